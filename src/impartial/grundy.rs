//! The nimbers and winning moves of sums.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::{GrundySearch, Impartial, Nimber, NimberProof, NimberProver};
use crate::search::{Budget, Meter, Replay, SearchError, Stats, Unfinished};

/// Solves sums of one impartial game's parts, and remembers the parts between calls.
///
/// It owns the rules, so what it remembers cannot outlive them. The memo's key is the whole part,
/// never a hash of it. At the memory limit it forgets what was cheapest to compute, and carries on.
/// It keeps its own stack, so a line may be millions of moves deep. The [module](crate::impartial)
/// has an example.
///
/// # Complexity
///
/// While the memo fits, the moves of each part are listed at most 17 times, and those of most large
/// parts never. With a memo that is much too small the time can be exponential in the depth.
#[derive(Clone)]
pub struct Grundy<R: Impartial> {
    meter: Meter,
    search: GrundySearch<R>,
    /// A call for winning moves. Its answers are each part's nimber, and then 0 for each move that
    /// wins.
    replay: Replay<Vec<R::Part>, Option<Nimber>>,
    prover: Unfinished<NimberProver<R::Part>>,
}

impl<R: Impartial> Grundy<R> {
    /// A solver with an empty memo.
    pub fn new(rules: R, budget: Budget) -> Self {
        let (meter, search) = (Meter::new(budget), GrundySearch::new(rules));
        Self { meter, search, replay: Replay::new(), prover: Unfinished::new() }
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

    /// The nimber of the sum of `parts`. The mover wins unless it is 0.
    ///
    /// # Errors
    ///
    /// The budget is spent, or a part repeats on the current line. The solver can still be used.
    /// After a limit on nodes or time, or a cancellation, the same call goes on where it stopped.
    pub fn nimber(&mut self, parts: &[R::Part]) -> Result<Nimber, SearchError> {
        self.meter.restart();
        *self.prover.get_mut() = None;
        self.search.nimber(parts.to_vec(), &mut self.meter)
    }

    /// A proof of the [`nimber`](Self::nimber), which does not rest on [`Impartial::key`].
    ///
    /// # Errors
    ///
    /// As for `nimber`, or the proof needs more than three quarters of the limit on memory.
    pub fn prove(&mut self, parts: &[R::Part]) -> Result<NimberProof, SearchError> {
        self.meter.restart();
        let goal = (parts.to_vec(), false);
        NimberProver::prove(self.prover.get_mut(), goal, &mut self.search, &mut self.meter)
    }

    /// Every move after which the mover wins the sum of `parts`, each with the place of its part.
    /// They come in the order of the parts, and then of [`Impartial::moves`].
    ///
    /// # Errors
    ///
    /// As for [`nimber`](Self::nimber).
    pub fn winning_moves(
        &mut self,
        parts: &[R::Part],
    ) -> Result<Vec<(usize, R::Move)>, SearchError> {
        self.meter.restart();
        let Self { meter, search, replay, prover } = self;
        *prover.get_mut() = None;
        replay.run(parts.to_vec(), |_, answers| {
            let (mut nimbers, mut winning) = (Vec::new(), Vec::new());
            for part in parts {
                let solve = |meter: &mut _| search.nimber(vec![part.clone()], meter).map(Some);
                nimbers.extend(answers.next(meter, solve)?);
            }
            let total: Nimber = nimbers.iter().copied().sum();
            for (place, part) in parts.iter().enumerate().filter(|_| total != Nimber::ZERO) {
                for mv in search.rules.moves(part).collect::<Vec<_>>() {
                    let judge = |meter: &mut _| {
                        let option = search.rules.after(part, mv.clone()).collect();
                        let wins = search.is_worth(option, total + nimbers[place], meter)?;
                        Ok(wins.then_some(Nimber::ZERO))
                    };
                    winning.extend(answers.next(meter, judge)?.map(|_| (place, mv)));
                }
            }
            Ok(winning)
        })
    }
}

impl<R: Impartial> fmt::Debug for Grundy<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.meter.debug_solver("Grundy", f)
    }
}
