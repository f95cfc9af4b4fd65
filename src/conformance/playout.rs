//! A random line of play, and the laws that every kind of game shares.

use alloc::vec::Vec;

use crate::model::{Random, Status};
use crate::search::Players;

/// How many positions are kept to compare later ones with.
pub(super) const MAX_SEEN: usize = 2048;

/// The error is the law that broke.
pub(super) type Checked = Result<(), &'static str>;

pub(super) fn law(holds: bool, law: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(law) }
}

pub(super) struct Playout<Player, Move> {
    pub moves: Vec<Move>,
    max_plies: usize,
    players: Players<Player>,
    random: Random,
}

impl<Player: Copy + Eq, Move: Clone> Playout<Player, Move> {
    pub fn new(seed: u64, max_plies: usize) -> Self {
        Self { moves: Vec::new(), max_plies, players: Players::new(), random: Random::new(seed) }
    }

    pub fn check_player(&mut self, status: Status<Player>) -> Checked {
        law(self.players.meet(status, self.moves.len()).is_ok(), "a game has at most two players")
    }

    pub fn check_status(&mut self, status: Status<Player>, moves: &[Move]) -> Checked {
        self.check_player(status)?;
        law(moves.is_empty() == status.is_over(), "a game has moves exactly while it is not over")
    }

    /// Picks and records the next move, unless the line ends here.
    pub fn advance(&mut self, moves: &[Move]) -> Option<Move> {
        if moves.is_empty() || self.moves.len() == self.max_plies {
            return None;
        }
        let pick = moves[self.below(moves.len())].clone();
        self.moves.push(pick.clone());
        Some(pick)
    }

    /// A random number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound)
    }
}
