//! The public set of vertices, which checks each vertex that comes in.

use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use petgraph::graph::NodeIndex;

use super::BitSet;

/// A set of the vertices below 64 × `WORDS`, one bit each. `|`, `&`, `-` and `^` are union,
/// intersection, difference and symmetric difference. The order of sets is a fixed total one, for
/// sorting, and is not inclusion. [`SmallGraph`](super::SmallGraph) has an example.
///
/// Each operation takes O(`WORDS`) and allocates nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// Whether `other` holds all of its vertices.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The vertices in ascending order.
    #[inline]
    pub fn iter(self) -> Vertices<WORDS> {
        Vertices(self)
    }
}

/// The vertices of a [`VertexSet`], in ascending order.
#[derive(Clone, Debug)]
pub struct Vertices<const WORDS: usize = 1>(VertexSet<WORDS>);

impl<const WORDS: usize> Iterator for Vertices<WORDS> {
    type Item = NodeIndex;

    #[inline]
    fn next(&mut self) -> Option<NodeIndex> {
        self.0.0.pop().map(NodeIndex::new)
    }
}

impl<const WORDS: usize> IntoIterator for VertexSet<WORDS> {
    type Item = NodeIndex;
    type IntoIter = Vertices<WORDS>;

    #[inline]
    fn into_iter(self) -> Vertices<WORDS> {
        self.iter()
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
    ($($operator:ident $method:ident $assigning:ident $assign:ident),+) => {$(
        impl<const WORDS: usize> $operator for VertexSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl<const WORDS: usize> $assigning for VertexSet<WORDS> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )+};
}

forward!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign,
    Sub sub SubAssign sub_assign
);
