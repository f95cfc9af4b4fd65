//! The rules of an impartial game, as a user writes them.

use core::fmt::Debug;
use core::hash::Hash;

use super::Nimber;
use crate::graph::GraphKey;

/// The rules of a game in which both players have the same moves, and whoever has none loses. The
/// [module](crate::impartial) has an example.
///
/// `self` holds what never changes, such as a board. A position is a list of parts, and a move
/// replaces one part by any number of others. The finer [`after`](Self::after) splits, and the more
/// mirror images it turns into one, the less there is to search.
///
/// # Laws
///
/// - Equal parts have equal hashes, equal moves, and equal parts after each move.
/// - No line of play leads from a part to an equal one, or goes on forever.
/// - Parts with equal [keys](Self::key) have equal nimbers.
/// - What a move leaves has the same nimber [`unsplit`](Self::unsplit).
///
/// [`Conformance`](crate::conformance::Conformance::check_impartial) tests them.
pub trait Impartial {
    /// A piece of a position that moves elsewhere do not touch. The solver compares whole parts, so
    /// a poor hash costs time and never changes an answer.
    type Part: Clone + Eq + Hash;
    /// Names a move within a part.
    type Move: Clone + Eq + Debug;

    /// The legal moves in a part.
    fn moves(&self, part: &Self::Part) -> impl Iterator<Item = Self::Move>;

    /// The parts that one of [`moves`](Self::moves) leaves in this one's place. Those without moves
    /// may be left out.
    fn after(&self, part: &Self::Part, mv: Self::Move) -> impl Iterator<Item = Self::Part>;

    /// What a move leaves, as one part that is not split and a heap of Nim beside it. The default is
    /// `None`.
    ///
    /// Write it if [`after`](Self::after) spends its time on splitting. In small parts the solver looks this
    /// up first, and calls `after` only if it is new. The heap may stand for pieces whose nimbers are
    /// plain to see, so that fewer parts are new.
    fn unsplit(&self, _part: &Self::Part, _mv: &Self::Move) -> Option<(Self::Part, Nimber)> {
        None
    }

    /// How hard a part looks. Small parts are searched first, and this changes no answer. The
    /// default counts the moves.
    fn size(&self, part: &Self::Part) -> usize {
        self.moves(part).count()
    }

    /// A key that the part shares with others of the same nimber, usually the
    /// [`SmallGraph::key`](crate::graph::SmallGraph::key) of its vertices. The default is `None`.
    ///
    /// The solver asks for it only if it does not know the part itself, and stops asking for parts
    /// of a size at which keys seldom match.
    fn key(&self, _part: &Self::Part) -> Option<GraphKey> {
        None
    }

    /// The bytes that a part owns on the heap, as in
    /// [`Position::heap_size`](crate::search::Position::heap_size). The default is 0.
    fn heap_size(_part: &Self::Part) -> usize {
        0
    }
}
