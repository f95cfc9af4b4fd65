//! The answer of a search.

use super::Stats;
use crate::model::Outcome;

/// A solved position. The [module](crate::search) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<Player, Move> {
    pub(crate) outcome: Outcome<Player>,
    pub(crate) best_move: Option<Move>,
    pub(crate) stats: Stats,
}

impl<Player: Copy, Move> Solution<Player, Move> {
    /// How the game ends under perfect play.
    pub fn outcome(&self) -> Outcome<Player> {
        self.outcome
    }

    /// A move that keeps the outcome. `None` exactly when the game is over.
    pub fn best_move(&self) -> Option<&Move> {
        self.best_move.as_ref()
    }

    /// The work that the answer took.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}
