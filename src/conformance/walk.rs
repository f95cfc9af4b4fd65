//! A random line of play, and the laws that every kind of game shares.

use alloc::vec::Vec;

use crate::model::Status;
use crate::search::Players;

/// The error is the law that broke.
pub(super) type Checked = Result<(), &'static str>;

pub(super) fn law(holds: bool, law: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(law) }
}

pub(super) struct Walk<Player, Move> {
    pub moves: Vec<Move>,
    max_plies: usize,
    players: Players<Player>,
    random: u64,
}

impl<Player: Copy + Eq, Move: Clone> Walk<Player, Move> {
    pub fn new(seed: u64, max_plies: usize) -> Self {
        Self { moves: Vec::new(), max_plies, players: Players::new(), random: seed }
    }

    pub fn check_player(&mut self, status: Status<Player>) -> Checked {
        law(self.players.meet(status).is_ok(), "a game has at most two players")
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

    /// A random number below `bound`, from the high bits of Knuth's MMIX generator.
    pub fn below(&mut self, bound: usize) -> usize {
        self.random = self
            .random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        ((u128::from(self.random) * bound as u128) >> 64) as usize
    }
}
