//! The solver for a user's own game that counts points.

use alloc::vec::Vec;
use core::fmt;

use super::alpha_beta::AlphaBeta;
use super::game_tree::{ByMargin, GameTree};
use super::{Answers, Budget, Meter, Replay, Scoring, SearchError, Stats};

/// Finds the best margin in a game that counts points, and remembers positions between calls.
///
/// ```
/// use graph_games::search::{Budget, MinimaxGame, Scored, Scorer, Scoring};
/// use graph_games::{CombinatorialGame, Outcome, Seat};
///
/// /// Coins lie in a row, and the players take turns to take one from either end.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Coins(&'static [i32], Seat);
///
/// impl Scoring for Coins {
///     type Move = usize;
///
///     fn mover(&self) -> Seat {
///         self.1
///     }
///
///     fn moves(&self) -> impl Iterator<Item = usize> {
///         (0..self.0.len()).filter(|&at| at == 0 || at + 1 == self.0.len())
///     }
///
///     fn after(&self, at: usize) -> (Self, i32) {
///         let left = if at == 0 { &self.0[1..] } else { &self.0[..at] };
///         (Coins(left, self.1.opponent()), self.0[at])
///     }
/// }
///
/// // The greater of the two ends would uncover the 9.
/// let (row, mut scorer) = (Coins(&[3, 9, 1, 2], Seat::First), Scorer::new(Budget::default()));
/// assert_eq!(scorer.margin(&row)?, 7);
/// assert_eq!(scorer.best_moves(&row)?, [3]);
///
/// // With the running lead, it is a game like any other.
/// let mut game = MinimaxGame::new(Scored::new(row));
/// game.play(0)?;
/// assert_eq!((game.position().lead(), game.outcome()), (3, Outcome::Win(Seat::Second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its memo, its stack and its budget work as those of [`Minimax`](super::Minimax) do. Moves that
/// earn more points are tried first, and otherwise the order is that of [`Scoring::moves`].
///
/// # Complexity
///
/// A margin m takes O(log m) searches, each of which asks whether some threshold can be reached.
#[derive(Clone)]
pub struct Scorer<S: Scoring> {
    meter: Meter,
    search: AlphaBeta<ByMargin<S>>,
    /// The position of a call, and the bounds that it has found.
    replay: Replay<S, i64>,
}

impl<S: Scoring> Scorer<S> {
    /// A solver with an empty memo.
    pub fn new(budget: Budget) -> Self {
        Self { meter: Meter::new(budget), search: AlphaBeta::new(), replay: Replay::new() }
    }

    /// Replaces the budget, and keeps what the solver has learned.
    pub fn set_budget(&mut self, budget: Budget) {
        self.meter.set_budget(budget);
    }

    /// The work of the latest call, whether or not it found an answer.
    pub fn stats(&self) -> Stats {
        self.meter.stats()
    }

    /// The mover's points from here on, less the other player's, with best play on both sides.
    ///
    /// # Errors
    ///
    /// The budget is spent, a position repeats on the current line, or the margin does not fit an
    /// `i32`. The solver can still be used. After a limit on nodes or time, or a cancellation, the
    /// same call goes on where it stopped.
    pub fn margin(&mut self, position: &S) -> Result<i32, SearchError> {
        self.meter.restart();
        let Self { meter, search, replay } = self;
        replay.run(position.clone(), |_, bounds| margin(position, search, bounds, meter))
    }

    /// Every move that reaches the [`margin`](Self::margin), in the order of [`Scoring::moves`].
    ///
    /// # Errors
    ///
    /// As for [`margin`](Self::margin).
    pub fn best_moves(&mut self, position: &S) -> Result<Vec<S::Move>, SearchError> {
        self.meter.restart();
        let Self { meter, search, replay } = self;
        replay.run(position.clone(), |_, bounds| {
            let (margin, mut best) = (margin(position, search, bounds, meter)?.into(), Vec::new());
            let root = ByMargin(position.clone());
            for mv in position.moves() {
                let ask = |meter: &mut _| {
                    search.bound(position.mover(), root.after(mv.clone()), margin, meter)
                };
                if bounds.next(meter, ask)? >= margin {
                    best.push(mv);
                }
            }
            Ok(best)
        })
    }
}

/// Steps away from 0 in strides that double until the margin is enclosed, and then bisects.
fn margin<S: Scoring>(
    position: &S,
    search: &mut AlphaBeta<ByMargin<S>>,
    bounds: &mut Answers<'_, i64>,
    meter: &mut Meter,
) -> Result<i32, SearchError> {
    let (mut lower, mut upper, mut stride) = (None, None, 0);
    let overflow = SearchError::TooLarge { limit: i32::MAX as usize, what: "points in its margin" };
    loop {
        let threshold = match (lower, upper) {
            _ if lower > Some(i32::MAX.into()) => return Err(overflow),
            (_, Some(upper)) if upper < i64::from(i32::MIN) => return Err(overflow),
            (Some(lower), Some(upper)) if lower >= upper => return Ok(lower as i32),
            (Some(lower), Some(upper)) => upper - (upper - lower) / 2,
            (Some(lower), None) => lower + 1 + stride / 4,
            (None, upper) => upper.unwrap_or(0) - stride / 4,
        };
        // The margin is what it would be worth to reach the position for no points.
        let root = (ByMargin(position.clone()), 0);
        let bound =
            bounds.next(meter, |meter| search.bound(position.mover(), root, threshold, meter))?;
        *(if bound >= threshold { &mut lower } else { &mut upper }) = Some(bound);
        stride = (2 * stride + 1).min(1 << 40);
    }
}

impl<S: Scoring> Default for Scorer<S> {
    fn default() -> Self {
        Self::new(Budget::default())
    }
}

impl<S: Scoring> fmt::Debug for Scorer<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.meter.debug_solver("Scorer", f)
    }
}
