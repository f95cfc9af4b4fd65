//! The public set of vertices, which checks each vertex that comes in.

use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};

use petgraph::graph::NodeIndex;

use super::BitSet;

/// A set of the vertices below 64 × `WORDS`, one bit each. `|`, `&` and `-` are union, intersection
/// and difference. [`SmallGraph`](super::SmallGraph) has an example.
///
/// Each operation takes O(`WORDS`) and allocates nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct VertexSet<const WORDS: usize = 1>(pub(crate) BitSet<WORDS>);

impl<const WORDS: usize> VertexSet<WORDS> {
    /// The set without a vertex.
    pub const EMPTY: Self = Self(BitSet::EMPTY);

    /// The set of one vertex.
    ///
    /// # Panics
    ///
    /// The vertex is not below 64 × `WORDS`. Every vertex of a `SmallGraph<WORDS>` is.
    #[inline]
    #[track_caller]
    pub fn of(vertex: NodeIndex) -> Self {
        let Some(set) = Self::checked_of(vertex) else {
            panic!("vertex {} does not fit a VertexSet<{WORDS}>", vertex.index());
        };
        set
    }

    /// The set of one vertex, or `None` if the vertex is not below 64 × `WORDS`.
    #[inline]
    pub fn checked_of(vertex: NodeIndex) -> Option<Self> {
        (vertex.index() < BitSet::<WORDS>::CAPACITY).then(|| Self(BitSet::of(vertex.index())))
    }

    /// Whether it holds the vertex. One that is out of range gives `false`.
    #[inline]
    pub fn contains(self, vertex: NodeIndex) -> bool {
        vertex.index() < BitSet::<WORDS>::CAPACITY && self.0.contains(vertex.index())
    }

    /// The number of vertices.
    #[inline]
    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Whether it has no vertex.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The vertices in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = NodeIndex> {
        self.0.iter().map(NodeIndex::new)
    }
}

impl<const WORDS: usize> Default for VertexSet<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Panics as [`VertexSet::of`] does.
impl<const WORDS: usize> FromIterator<NodeIndex> for VertexSet<WORDS> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = NodeIndex>>(vertices: I) -> Self {
        vertices.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl<const WORDS: usize> fmt::Debug for VertexSet<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.iter()).finish()
    }
}

macro_rules! forward {
    ($($operator:ident $method:ident),+) => {$(
        impl<const WORDS: usize> $operator for VertexSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )+};
}

forward!(BitAnd bitand, BitOr bitor, Sub sub);
