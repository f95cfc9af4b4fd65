//! The rules of a game, as a user writes them.

use core::fmt::Debug;
use core::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;

use super::SearchError;
use crate::model::{Outcome, Status};

/// The rules of a game as a plain value. The [module](crate::search) has an example.
///
/// The value must hold all that the rest of the game depends on, the player to move included.
/// Derive `Eq` and `Hash`: the solvers compare whole positions, so a poor hash costs time and never
/// changes an answer.
///
/// <div class="warning">
///
/// If positions refer to a shared board or graph, it must take part in `Eq` too. A solver remembers
/// positions between calls, and would answer for one graph what it learned on another. Comparing
/// the references with [`core::ptr::eq`] or `Arc::ptr_eq` is enough, and the hash may leave it out.
///
/// </div>
///
/// # Laws
///
/// - A game has at most two players. The same player may move twice in a row.
/// - A position that is not over has a move.
/// - Equal positions have equal hashes, status and moves, and equal positions after each move.
///
/// [`Conformance`](crate::conformance::Conformance) tests them. Nothing in this crate asks a
/// finished position for its moves, so it does not matter what it would list.
pub trait Position: Clone + Eq + Hash {
    /// Names the two players. [`Seat`](crate::Seat) will do.
    type Player: Copy + Eq + Debug;
    /// Names a move.
    type Move: Clone + Eq + Debug;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status<Self::Player>;

    /// The legal moves, the likeliest to be good first.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after one of [`moves`](Self::moves).
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self;

    /// How good the position looks to its mover: 0 if it is even, and more the better, on any scale.
    /// The default is `None`.
    ///
    /// With it, an [`Opponent`](crate::Opponent) looks ahead by alpha-beta instead of playing random
    /// games out. It is never asked once the game is over, and no exact query reads it.
    #[doc(alias("evaluate", "heuristic"))]
    fn estimate(&self) -> Option<i32> {
        None
    }

    /// The bytes that a position owns on the heap, which count against
    /// [`Budget::memory`](super::Budget::memory). The default is 0. If your position holds a `Vec`,
    /// return its capacity times the size of an element. The solvers add what the allocator takes
    /// for one block, so add 16 for each further one.
    fn heap_size(&self) -> usize {
        0
    }
}

/// The seed is fixed, so that the same input gives the same output.
#[inline]
pub(crate) fn hash_of(position: &impl Hash) -> u64 {
    FixedState::default().hash_one(position)
}

/// The players that a solver has met.
#[derive(Clone, Debug)]
pub(crate) struct Players<Player>([Option<Player>; 2]);

impl<Player: Copy + Eq> Players<Player> {
    pub fn new() -> Self {
        Self([None; 2])
    }

    /// Notes the player that the status at this ply names, and passes the status on.
    #[inline]
    pub fn meet(
        &mut self,
        status: Status<Player>,
        ply: usize,
    ) -> Result<Status<Player>, SearchError> {
        let (Status::ToMove(player) | Status::Over(Outcome::Win(player))) = status else {
            return Ok(status);
        };
        if self.0.iter_mut().any(|seat| *seat.get_or_insert(player) == player) {
            Ok(status)
        } else {
            Err(SearchError::third_player(ply))
        }
    }

    /// The outcome that is worth `value` to `mover`. A loss is only ever found through a win of the
    /// opponent, who has therefore been met.
    pub fn outcome(&self, mover: Player, value: i8) -> Outcome<Player> {
        let winner = match value {
            0 => None,
            1.. => Some(mover),
            _ => self.0.into_iter().flatten().find(|&other| other != mover),
        };
        winner.map_or(Outcome::Draw, Outcome::Win)
    }
}
