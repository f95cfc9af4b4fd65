//! A test of the game laws, to call from your own tests.
//!
//! It plays seeded random games, and names the first law that breaks and the moves that led there.
//!
//! ```
//! use graph_games::conformance::Conformance;
//! use graph_games::search::Position;
//! use graph_games::{GridMoveGame, Seat, Status};
//!
//! let game: GridMoveGame = "XOX\nO.O\nXOX".parse()?;
//! Conformance::default().seed(7).games(20).max_plies(50).check_game(&game)?;
//!
//! /// A countdown that forgets to end.
//! #[derive(Clone, PartialEq, Eq, Hash)]
//! struct Countdown(u8);
//!
//! impl Position for Countdown {
//!     type Player = Seat;
//!     type Move = u8;
//!
//!     fn status(&self) -> Status<Seat> {
//!         Status::ToMove(Seat::First)
//!     }
//!
//!     fn moves(&self) -> impl Iterator<Item = u8> {
//!         self.0.checked_sub(1).into_iter()
//!     }
//!
//!     fn after(&self, next: u8) -> Self {
//!         Countdown(next)
//!     }
//! }
//!
//! let violation = Conformance::default().check_position(&Countdown(2)).unwrap_err();
//! assert_eq!(violation.law(), "a game has moves exactly while it is not over");
//! assert_eq!(violation.moves(), [1, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounded_laws;
mod game_laws;
#[cfg(feature = "values")]
mod key_law;
#[cfg(feature = "values")]
mod part_laws;
mod playout;
mod position_laws;
mod proof_laws;
#[cfg(feature = "values")]
mod sums;

use alloc::vec::Vec;

use self::playout::Playout;
use crate::model::{Certified, CombinatorialGame};
use crate::search::Position;

/// How much to test. The default plays 50 games of at most 200 moves each.
///
/// The [module](crate::conformance) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Conformance {
    seed: u64,
    games: usize,
    max_plies: usize,
}

impl Default for Conformance {
    fn default() -> Self {
        Self { seed: 0, games: 50, max_plies: 200 }
    }
}

impl Conformance {
    /// Sets the seed. The same seed plays the same games.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of random games.
    pub fn games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// Sets the number of moves after which a game is broken off, which is not a violation.
    pub fn max_plies(self, max_plies: usize) -> Self {
        Self { max_plies, ..self }
    }

    /// Tests the laws of [`CombinatorialGame`] from `start`. Also tests that the queries agree with
    /// what each move leads to, that an illegal move changes nothing, and that `undo` restores the
    /// position. Each `try_` query is stopped and resumed under small budgets, and must then agree
    /// with the same query without a budget.
    ///
    /// # Errors
    ///
    /// The first violation found.
    ///
    /// # Complexity
    ///
    /// Every legal move is played and undone at every ply, so keep the game small.
    ///
    /// # Panics
    ///
    /// If one of the game's own queries panics. So test a [`Position`] with
    /// [`check_position`](Self::check_position) before you test its
    /// [`MinimaxGame`](crate::search::MinimaxGame).
    pub fn check_game<G: CombinatorialGame + Clone>(
        &self,
        start: &G,
    ) -> Result<(), Violation<G::Move>> {
        self.repeat(|playout| game_laws::play_one(start.clone(), playout))
    }

    /// Tests a [`Certified`] game from `start`. Each position's certificate must prove its outcome,
    /// also when its making was stopped and resumed. In the other positions of the same game it must
    /// be refused, or prove what is true there.
    ///
    /// # Errors
    ///
    /// The first violation found.
    ///
    /// # Panics
    ///
    /// If one of the game's own queries panics.
    pub fn check_certified<G: Certified + Clone>(
        &self,
        start: &G,
    ) -> Result<(), Violation<G::Move>> {
        self.repeat(|playout| proof_laws::play_one(start.clone(), playout))
    }

    /// Tests the laws of [`Position`] from `start`.
    ///
    /// # Errors
    ///
    /// The first violation found.
    ///
    /// # Complexity
    ///
    /// Each position is compared with up to 2,048 earlier ones.
    pub fn check_position<P: Position>(&self, start: &P) -> Result<(), Violation<P::Move>> {
        let mut seen = Vec::new();
        self.repeat(|playout| position_laws::play_one(start.clone(), playout, &mut seen))
    }

    fn repeat<Player: Copy + Eq, Move: Clone>(
        &self,
        mut play_one: impl FnMut(&mut Playout<Player, Move>) -> playout::Checked,
    ) -> Result<(), Violation<Move>> {
        let mut playout = Playout::new(self.seed, self.max_plies);
        for _ in 0..self.games {
            playout.moves.clear();
            if let Err(law) = play_one(&mut playout) {
                return Err(Violation { law, moves: playout.moves });
            }
        }
        Ok(())
    }
}

/// A law that a game broke. The [module](crate::conformance) has an example.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("after the moves {moves:?}, the game breaks a law: {law}")]
pub struct Violation<Move> {
    law: &'static str,
    moves: Vec<Move>,
}

impl<Move> Violation<Move> {
    /// The law, in words.
    pub fn law(&self) -> &str {
        self.law
    }

    /// The moves from the start to where the law broke.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
