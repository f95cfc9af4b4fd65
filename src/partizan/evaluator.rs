//! The values and winning moves of sums.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::search::{Search, Terms};
use super::{Partizan, Value};
use crate::model::Color;
use crate::search::{Budget, Replay, SearchError, Stats};

/// Solves sums of one partizan game's parts, and remembers the parts between calls.
///
/// It owns the rules, so what it remembers cannot outlive them. The memo's key is the whole part,
/// never a hash of it. At the memory limit it forgets what was cheapest to compute, and carries on.
/// It keeps its own stack, so a line may be millions of moves deep. The [module](crate::partizan)
/// has an example.
///
/// # Complexity
///
/// While the memo fits, the moves of each part that can be reached are listed once. Adding the values
/// of an option's parts can cost more than that, so each sum whose moves are followed counts as a
/// node too. With a memo that is much too small the time can be exponential in the depth.
#[derive(Clone)]
pub struct Evaluator<R: Partizan> {
    rules: R,
    search: Search<R>,
    replay: Replay<Terms<R::Part>, Value>,
}

impl<R: Partizan> Evaluator<R> {
    /// A solver with an empty memo.
    pub fn new(rules: R, budget: Budget) -> Self {
        Self { rules, search: Search::new(budget), replay: Replay::new() }
    }

    /// The rules that it was given.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// Replaces the budget, and keeps what the solver has learned.
    pub fn set_budget(&mut self, budget: Budget) {
        self.search.meter.set_budget(budget);
    }

    /// The work of the latest call, whether or not it found an answer.
    pub fn stats(&self) -> Stats {
        self.search.meter.stats
    }

    /// The value of the sum of `parts`.
    ///
    /// # Errors
    ///
    /// The budget is spent, a part repeats on the current line, or a value is past its
    /// [limits](Value#limits). The solver stays sound. After a limit on nodes or time, or a
    /// cancellation, the same call goes on where it stopped.
    pub fn value(&mut self, parts: &[R::Part]) -> Result<Value, SearchError> {
        self.search.meter.restart();
        self.sum_on_same_budget(Vec::new(), parts.to_vec())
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
        self.search.meter.restart();
        let moves = self.moves_that_win(parts, mover);
        self.replay.end(moves)
    }

    /// The sum of some values and parts, on what the calls before it have left of the budget.
    pub(crate) fn sum_on_same_budget(
        &mut self,
        values: Vec<Value>,
        parts: Vec<R::Part>,
    ) -> Result<Value, SearchError> {
        self.search.sum(&self.rules, &(values, parts))
    }

    fn moves_that_win(
        &mut self,
        parts: &[R::Part],
        mover: Color,
    ) -> Result<Vec<(usize, R::Move)>, SearchError> {
        // The sums of the parts after each place, with the first place's on top.
        let mut later = vec![Value::default()];
        for (done, part) in parts.iter().skip(1).rev().enumerate() {
            later.push(self.sum(vec![later[done].clone()], vec![part.clone()])?);
        }
        let (mut earlier, mut winning) = (Value::default(), Vec::new());
        for (place, (part, later)) in parts.iter().zip(later.into_iter().rev()).enumerate() {
            let needed = -self.sum(vec![earlier.clone(), later], Vec::new())?;
            for mv in self.rules.moves(part, mover).collect::<Vec<_>>() {
                let option = self.rules.after(part, mover, mv.clone()).collect();
                if self.sum(Vec::new(), option)?.suits(mover, &needed) {
                    winning.push((place, mv));
                }
            }
            if place + 1 < parts.len() {
                earlier = self.sum(vec![earlier], vec![part.clone()])?;
            }
        }
        Ok(winning)
    }

    fn sum(&mut self, values: Vec<Value>, parts: Vec<R::Part>) -> Result<Value, SearchError> {
        self.replay.answer((values, parts), |terms| self.search.sum(&self.rules, terms))
    }
}

impl<R: Partizan> fmt::Debug for Evaluator<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.search.meter.debug_solver("Evaluator", f)
    }
}
