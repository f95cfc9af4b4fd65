//! The values and winning moves of sums.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::duel::{SumDuel, SumState};
use super::{Partizan, Value, ValueSearch};
use crate::model::Color;
use crate::search::{
    Answers, Budget, Meter, Method, Race, Replay, SearchError, Stats, WinnerSearch,
};

/// Solves sums of one partizan game's parts, and remembers the parts between calls.
///
/// It owns the rules, so what it remembers cannot outlive them. The memo's key is the whole part,
/// never a hash of it. At the memory limit it forgets what was cheapest to compute, and carries on.
/// It keeps its own stack, so a line may be millions of moves deep. The [module](crate::partizan)
/// has an example.
///
/// # Complexity
///
/// While the memo fits, the moves of each part that can be reached are listed once. Adding the
/// values of an option's parts can cost more than that, so each sum whose moves are followed counts
/// as a node too. With a memo that is much too small the time can be exponential in the depth.
#[derive(Clone)]
pub struct Evaluator<R: Partizan> {
    meter: Meter,
    search: ValueSearch<R>,
    winners: WinnerSearch<SumState<R>>,
    race: Race,
    /// A call for winning moves, and the sums that it has found.
    replay: Replay<(Vec<R::Part>, Color), Value>,
}

impl<R: Partizan> Evaluator<R> {
    /// A solver with an empty memo.
    pub fn new(rules: R, budget: Budget) -> Self {
        let (search, winners) = (ValueSearch::new(rules), WinnerSearch::new::<SumDuel<R>>());
        Self {
            meter: Meter::new(budget),
            search,
            winners,
            race: Race::default(),
            replay: Replay::new(),
        }
    }

    /// The rules that it was given.
    pub fn rules(&self) -> &R {
        &self.search.rules
    }

    /// Replaces the budget, and keeps what the solver has learned.
    pub fn set_budget(&mut self, budget: Budget) {
        self.meter.set_budget(budget);
    }

    /// The work of the latest call, whether or not it found an answer.
    pub fn stats(&self) -> Stats {
        self.meter.stats()
    }

    /// The value of the sum of `parts`.
    ///
    /// # Errors
    ///
    /// The budget is spent, a part repeats on the current line, or a value is past its
    /// [limits](Value#limits). The solver can still be used. After a limit on nodes or time, or a
    /// cancellation, the same call goes on where it stopped.
    pub fn value(&mut self, parts: &[R::Part]) -> Result<Value, SearchError> {
        self.start_on_values();
        self.search.sum((Vec::new(), parts.to_vec()), &mut self.meter)
    }

    /// Who wins the sum of `parts` if `mover` starts. In a large part that seldom splits, this is far
    /// cheaper than the [`value`](Self::value).
    ///
    /// A plain search for the winner takes turns with the one for the value, and each has half of
    /// the memory. Whichever answers first gets most of the turns of the next call.
    ///
    /// # Errors
    ///
    /// As for [`value`](Self::value).
    pub fn winner(&mut self, parts: &[R::Part], mover: Color) -> Result<Color, SearchError> {
        self.meter.restart();
        let Self { meter, search, winners, race, .. } = self;
        search.make_room(meter);
        // Every move in a sum of many parts would copy them all.
        race.favorite = race.favorite.or((parts.len() > 1).then_some(Method::Values));
        race.run(meter, |method, meter| match method {
            Method::Values => Ok(search.sum((Vec::new(), parts.to_vec()), meter)?.winner(mover)),
            Method::Winner => {
                let duel = SumDuel(&search.rules);
                let wins =
                    winners.wins(&duel, duel.position(parts.iter().cloned(), mover).1, meter)?;
                Ok(mover.or_opponent(wins))
            }
        })
    }

    /// Every move with which `mover` wins the sum of `parts`, each with the place of its part. They
    /// come in the order of the parts, and then of [`Partizan::moves`].
    ///
    /// # Errors
    ///
    /// As for [`value`](Self::value).
    pub fn winning_moves(
        &mut self,
        parts: &[R::Part],
        mover: Color,
    ) -> Result<Vec<(usize, R::Move)>, SearchError> {
        self.start_on_values();
        self.replay.run((parts.to_vec(), mover), |_, sums| {
            moves_that_win(parts, mover, &mut self.search, sums, &mut self.meter)
        })
    }

    /// Starts a call in which the values have all of the memory.
    fn start_on_values(&mut self) {
        self.meter.restart();
        self.winners = WinnerSearch::new::<SumDuel<R>>();
    }
}

fn moves_that_win<R: Partizan>(
    parts: &[R::Part],
    mover: Color,
    search: &mut ValueSearch<R>,
    sums: &mut Answers<'_, Value>,
    meter: &mut Meter,
) -> Result<Vec<(usize, R::Move)>, SearchError> {
    let mut sum = |search: &mut ValueSearch<R>, values, parts| {
        sums.next(meter, |meter| search.sum((values, parts), meter))
    };
    // The sums of the parts after each place, with the first place's on top.
    let mut later = vec![Value::default()];
    for (done, part) in parts.iter().skip(1).rev().enumerate() {
        later.push(sum(search, vec![later[done].clone()], vec![part.clone()])?);
    }
    let (mut earlier, mut winning) = (Value::default(), Vec::new());
    for (place, (part, later)) in parts.iter().zip(later.into_iter().rev()).enumerate() {
        let needed = -sum(search, vec![earlier.clone(), later], Vec::new())?;
        for mv in search.rules.moves(part, mover).collect::<Vec<_>>() {
            let option = search.rules.after(part, mover, mv.clone()).collect();
            if sum(search, Vec::new(), option)?.is_as_good_for(mover, &needed) {
                winning.push((place, mv));
            }
        }
        if place + 1 < parts.len() {
            earlier = sum(search, vec![earlier], vec![part.clone()])?;
        }
    }
    Ok(winning)
}

impl<R: Partizan> fmt::Debug for Evaluator<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.meter.debug_solver("Evaluator", f)
    }
}
