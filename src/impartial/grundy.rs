//! The nimbers and winning moves of sums.

use alloc::vec::Vec;
use core::fmt;

use super::known::{Known, Question};
use super::search::Search;
use super::{Impartial, Nimber};
use crate::search::{Budget, Replay, SearchError, Stats};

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
    rules: R,
    search: Search<R>,
    replay: Replay<(R::Part, Question), Known>,
}

impl<R: Impartial> Grundy<R> {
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

    /// The nimber of the sum of `parts`. The mover wins unless it is 0.
    ///
    /// # Errors
    ///
    /// The budget is spent, or a part repeats on the current line. The solver stays sound. After a
    /// limit on nodes or time, or a cancellation, the same call goes on where it stopped.
    pub fn nimber(&mut self, parts: &[R::Part]) -> Result<Nimber, SearchError> {
        self.search.meter.restart();
        self.nimber_on_same_budget(parts)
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
        self.search.meter.restart();
        let moves = self.moves_to_zero(parts);
        self.replay.end(moves)
    }

    /// As [`nimber`](Self::nimber), on what the calls before it have left of the budget.
    pub(crate) fn nimber_on_same_budget(
        &mut self,
        parts: &[R::Part],
    ) -> Result<Nimber, SearchError> {
        let sum = self.sum(parts);
        self.replay.end(sum)
    }

    /// Whether the sum of `parts` is worth `guess`, which is cheaper to learn than what it is worth.
    pub(crate) fn is_worth(
        &mut self,
        parts: Vec<R::Part>,
        guess: Nimber,
    ) -> Result<bool, SearchError> {
        let verdict = self.sums_to(parts, guess);
        self.replay.end(verdict)
    }

    fn moves_to_zero(&mut self, parts: &[R::Part]) -> Result<Vec<(usize, R::Move)>, SearchError> {
        let nimbers: Vec<Nimber> =
            parts.iter().map(|part| self.solve(part)).collect::<Result<_, _>>()?;
        let (total, mut winning) = (nimbers.iter().copied().sum::<Nimber>(), Vec::new());
        if total == Nimber::ZERO {
            return Ok(winning);
        }
        for (place, (part, nimber)) in parts.iter().zip(nimbers).enumerate() {
            for mv in self.rules.moves(part).collect::<Vec<_>>() {
                let option = self.rules.after(part, mv.clone()).collect();
                if self.sums_to(option, total + nimber)? {
                    winning.push((place, mv));
                }
            }
        }
        Ok(winning)
    }

    fn sums_to(&mut self, mut parts: Vec<R::Part>, guess: Nimber) -> Result<bool, SearchError> {
        parts.sort_by_cached_key(|part| self.rules.size(part));
        let Some((largest, others)) = parts.split_last() else {
            return Ok(guess == Nimber::ZERO);
        };
        let guess = guess + self.sum(others)?;
        Ok(self.ask(largest, Question::about(guess))?.nimber() == Some(guess))
    }

    fn sum(&mut self, parts: &[R::Part]) -> Result<Nimber, SearchError> {
        parts.iter().map(|part| self.solve(part)).sum()
    }

    fn solve(&mut self, part: &R::Part) -> Result<Nimber, SearchError> {
        Ok(self.ask(part, Question::Which)?.nimber().expect("only a nimber answers which"))
    }

    fn ask(&mut self, part: &R::Part, question: Question) -> Result<Known, SearchError> {
        let search = |_: &_| self.search.ask(&self.rules, part, question);
        self.replay.answer((part.clone(), question), search)
    }
}

impl<R: Impartial> fmt::Debug for Grundy<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.search.meter.debug_solver("Grundy", f)
    }
}
