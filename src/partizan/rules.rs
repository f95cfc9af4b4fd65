//! The rules of a partizan game, as a user writes them.

use core::fmt::Debug;
use core::hash::Hash;

use crate::graph::GraphKey;
use crate::model::Color;

/// The rules of a game in which each player has moves of their own, and whoever has none loses. The
/// [module](crate::partizan) has an example.
///
/// `self` holds what never changes, such as a board. A position is a list of parts, and a move
/// replaces one part by any number of others. A part does not say whose turn it is: in a sum, a
/// player may move in it twice in a row. The finer [`after`](Self::after) splits, and the more
/// mirror images it turns into one, the less there is to search.
///
/// # Laws
///
/// - Equal parts have equal hashes, equal moves, and equal parts after each move.
/// - No run of moves, by either player in any order, leads from a part to an equal one or goes on
///   forever.
/// - Parts with equal [keys](Self::key) have equal values.
///
/// [`Conformance`](crate::conformance::Conformance::check_partizan) tests them.
pub trait Partizan {
    /// A piece of a position that moves elsewhere do not touch. The solver compares whole parts, so
    /// a poor hash costs time and never changes an answer.
    type Part: Clone + Eq + Hash;
    /// Names a move within a part.
    type Move: Clone + Eq + Debug;

    /// The legal moves of `mover` in a part.
    fn moves(&self, part: &Self::Part, mover: Color) -> impl Iterator<Item = Self::Move>;

    /// The parts that one of [`moves`](Self::moves) leaves in this one's place. Those in which
    /// nobody can move may be left out.
    fn after(
        &self,
        part: &Self::Part,
        mover: Color,
        mv: Self::Move,
    ) -> impl Iterator<Item = Self::Part>;

    /// A key that the part shares with others of the same value, usually the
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
