//! The solver for a user's own positions.

use alloc::vec::Vec;
use core::fmt;

use super::alpha_beta::AlphaBeta;
use super::horizon::{Horizon, MinimaxSearches};
use super::{Answers, Budget, Meter, Position, Replay, SearchError, Solution, Stats};

/// Solves positions of one game by depth-first search, and remembers them between calls.
///
/// The memo's key is the whole position, never a hash of it. At the memory limit it drops the
/// entries that were cheapest to compute. The search keeps its own stack, so a line may be millions
/// of moves deep. The [module](crate::search) has an example.
///
/// A solver that is used on several boards or graphs relies on their positions being unequal, as
/// [`Position`] explains.
///
/// Moves are tried in the order of [`Position::moves`]. If that order keeps proving wrong where
/// leaving the opponent fewer replies would have been right, such moves go first instead.
///
/// # Complexity
///
/// While the memo fits, each reachable position is searched at most a few times, and most not at
/// all. Only one that takes under a hundred moves to solve may be solved again, since that is
/// faster than a large table. With a memo that is much too small the time can be exponential in the
/// depth.
#[derive(Clone)]
pub struct Minimax<P: Position> {
    meter: Meter,
    searches: MinimaxSearches<P>,
    /// A call for winning moves, with its limit on plies if it has one, and its verdict on each
    /// move.
    replay: Replay<(P, Option<usize>), bool>,
}

impl<P: Position> Minimax<P> {
    /// A solver with an empty memo.
    pub fn new(budget: Budget) -> Self {
        Self { meter: Meter::new(budget), searches: MinimaxSearches::new(), replay: Replay::new() }
    }

    /// Replaces the budget, and keeps what the solver has learned.
    pub fn set_budget(&mut self, budget: Budget) {
        self.meter.set_budget(budget);
    }

    /// The work of the latest call, whether or not it found an answer.
    pub fn stats(&self) -> Stats {
        self.meter.stats()
    }

    /// The outcome and a best move.
    ///
    /// A best move keeps the outcome, but need not be the quickest way to it.
    ///
    /// # Errors
    ///
    /// The budget is spent, a position repeats on the current line, or the game breaks a law. The
    /// solver can still be used. After a limit on nodes or time, or a cancellation, the same call
    /// goes on where it stopped.
    pub fn solve(&mut self, position: &P) -> Result<Solution<P::Player, P::Move>, SearchError> {
        self.meter.restart();
        let (outcome, index) = self.searches.exact(&self.meter).solve(position, &mut self.meter)?;
        let best = |index| position.moves().nth(index).ok_or_else(SearchError::unsteady_moves);
        Ok(Solution { outcome, best_move: index.map(best).transpose()?, stats: self.meter.stats() })
    }

    /// Every move after which the mover wins, in the order of [`Position::moves`].
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn winning_moves(&mut self, position: &P) -> Result<Vec<P::Move>, SearchError> {
        self.meter.restart();
        let search = self.searches.exact(&self.meter);
        self.replay.run((position.clone(), None), |_, verdicts| {
            winning_moves(position, search, verdicts, &mut self.meter)
        })
    }

    /// Every move that forces a win within `plies` moves of both players, itself included, in the
    /// order of [`Position::moves`]. A "mate in two" is a win within 3 plies.
    ///
    /// It looks no further, so it serves games that are far too large to solve, and games whose
    /// positions repeat. [`MinimaxGame`](super::MinimaxGame) has an example.
    ///
    /// # Errors
    ///
    /// The budget is spent, or the game breaks a law. It goes on as [`solve`](Self::solve) does.
    ///
    /// # Complexity
    ///
    /// Exponential in `plies`. A position is searched anew for each number of plies that are left.
    #[doc(alias("mate in", "puzzle"))]
    pub fn wins_within(&mut self, position: &P, plies: usize) -> Result<Vec<P::Move>, SearchError> {
        self.meter.restart();
        let search = self.searches.limited(&self.meter);
        self.replay.run((position.clone(), Some(plies)), |_, verdicts| {
            let start = Horizon { position: position.clone(), plies };
            winning_moves(&start, search, verdicts, &mut self.meter)
        })
    }
}

fn winning_moves<P: Position>(
    position: &P,
    search: &mut AlphaBeta<P>,
    verdicts: &mut Answers<'_, bool>,
    meter: &mut Meter,
) -> Result<Vec<P::Move>, SearchError> {
    let mut winning = Vec::new();
    let Some(mover) = position.status().mover() else { return Ok(winning) };
    position.moves().next().ok_or_else(|| SearchError::no_moves(0))?;
    for mv in position.moves() {
        let wins = |meter: &mut _| search.reaches((mover, position.after(mv.clone())), 1, meter);
        if verdicts.next(meter, wins)? {
            winning.push(mv);
        }
    }
    Ok(winning)
}

impl<P: Position> Default for Minimax<P> {
    fn default() -> Self {
        Self::new(Budget::default())
    }
}

impl<P: Position> fmt::Debug for Minimax<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.meter.debug_solver("Minimax", f)
    }
}
