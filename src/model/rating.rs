//! How good a move is, or looks.

use super::{Outcome, Random};

/// A move, with its outcome if that is proved, and a score to order the guesses.
/// [`Opponent::analyze`](crate::Opponent::analyze) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating<Player, Move> {
    pub(crate) mv: Move,
    pub(crate) outcome: Option<Outcome<Player>>,
    pub(crate) score: i32,
}

impl<Player: Copy, Move> Rating<Player, Move> {
    /// A guess at how good the move is for its player.
    pub fn guess(mv: Move, score: i32) -> Self {
        Self { mv, outcome: None, score }
    }

    /// The move.
    pub fn mv(&self) -> &Move {
        &self.mv
    }

    /// How the game ends after the move under perfect play, if that is proved.
    pub fn outcome(&self) -> Option<Outcome<Player>> {
        self.outcome
    }

    /// How good the move looks for its player. It is in the units of
    /// [`Position::estimate`](crate::search::Position::estimate) if there is one, and else between
    /// -1,000 and 1,000. A proved win has `i32::MAX`, a proved draw 0 and a proved loss `i32::MIN`.
    pub fn score(&self) -> i32 {
        self.score
    }
}

/// What an [`Opponent`](crate::Opponent) asks of
/// [`rate_moves`](super::CombinatorialGame::rate_moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lookahead {
    /// How far its level sees. The top level has `usize::MAX`.
    pub plies: usize,
    /// If there is a seed, only the best move is wanted, and the seed may choose among good ones.
    pub seed: Option<u64>,
}

impl Lookahead {
    /// Random errors of judgment, each below this many 1,024ths. Without a seed they are all 0.
    pub(crate) fn errors(self, bound: usize) -> impl FnMut() -> i64 {
        let mut random = self.seed.map(Random::new);
        move || random.as_mut().map_or(0, |random| random.below(bound) as i64)
    }
}
