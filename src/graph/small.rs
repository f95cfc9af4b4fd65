//! The public small graph, on which a user writes the rules of a game.

use alloc::boxed::Box;
use core::fmt;
use core::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use super::byte_tables::ByteTables;
use super::{BitGraph, BitSet, GraphError, GraphKey, UndirectedGraph, VertexSet};

/// A graph of at most 64 × `WORDS` vertices, and at most 256, with the neighbors of each as a set.
///
/// It never changes. What is left of it in a game is a [`VertexSet`], so vertices keep the names
/// that they have in your graph. Parallel edges count as one, and a vertex with a loop is its own
/// neighbor. Every method ignores a vertex that the graph does not have.
///
/// ```
/// use graph_games::graph::{self, SmallGraph, VertexSet};
///
/// let path: SmallGraph = SmallGraph::new(&graph::from_edges(5, [(0, 1), (1, 2), (2, 3), (3, 4)])?)?;
/// let ends: Vec<_> = path.components(path.vertices() - VertexSet::of(2.into())).collect();
/// assert_eq!(format!("{ends:?}"), "[{0, 1}, {3, 4}]");
///
/// // The two ends are the same graph, until a vertex of one is marked.
/// assert_eq!(path.key(ends[0], &[]), path.key(ends[1], &[]));
/// let marks = [path.neighbors(4.into())];
/// assert_ne!(path.key(ends[0], &marks), path.key(ends[1], &marks));
/// # Ok::<(), graph::GraphError>(())
/// ```
///
/// A position may hold a reference to it and derive `Eq` and `Hash`. Hashing takes O(1), and so
/// does comparing a graph with itself.
#[derive(Clone)]
pub struct SmallGraph<const WORDS: usize = 1> {
    /// By vertex, up to the last.
    neighbors: Box<[BitSet<WORDS>]>,
    vertices: BitSet<WORDS>,
    loops: BitSet<WORDS>,
    hash: u64,
    tables: Option<ByteTables>,
}

impl<const WORDS: usize> SmallGraph<WORDS> {
    /// Copies a graph, in O(n + m).
    ///
    /// # Errors
    ///
    /// The graph has too many vertices. The holes of a `StableGraph` count.
    pub fn new<G: UndirectedGraph>(graph: &G) -> Result<Self, GraphError> {
        let (vertices, limit) =
            (G::bounds(graph)[0], GraphKey::VERTICES.min(BitSet::<WORDS>::CAPACITY));
        if vertices > limit {
            return Err(GraphError::TooManyVertices { vertices, limit });
        }
        let mut edges = BitGraph::new(vertices);
        G::edges(graph).for_each(|(_, [u, v])| edges.join(u as usize, v as usize));
        Ok(Self::of(&edges, G::vertices(graph).map(|vertex| vertex as usize).collect())
            .with_tables())
    }

    /// Spends up to 16 KiB on faster [`components`](Self::components), where that pays.
    pub(crate) fn with_tables(self) -> Self {
        let pays = WORDS == 1 && self.neighbors.len() > 16;
        Self { tables: pays.then(|| ByteTables::new(&self.neighbors)), ..self }
    }

    pub(crate) fn of(edges: &BitGraph<WORDS>, vertices: BitSet<WORDS>) -> Self {
        let neighbors = (0..edges.len()).map(|vertex| edges.around(vertex)).collect();
        let loops = vertices.iter().filter(|&v| edges.around(v).contains(v)).collect();
        Self {
            hash: FixedState::default().hash_one(edges),
            neighbors,
            vertices,
            loops,
            tables: None,
        }
    }

    /// All vertices.
    #[inline]
    pub fn vertices(&self) -> VertexSet<WORDS> {
        VertexSet(self.vertices)
    }

    /// The vertices that an edge joins to this one.
    #[inline]
    pub fn neighbors(&self, vertex: NodeIndex) -> VertexSet<WORDS> {
        VertexSet(self.around(vertex.index()))
    }

    /// The connected components of the subgraph on `part`, by their least vertices. All of them
    /// together take O(n).
    #[inline]
    pub fn components(&self, part: VertexSet<WORDS>) -> impl Iterator<Item = VertexSet<WORDS>> {
        self.components_beside(part.0 & self.vertices, self.vertices).map(VertexSet)
    }

    /// The same for a part of which each component has a vertex `near` some that were removed. A flood
    /// can then end as soon as it has joined those.
    #[inline]
    pub(crate) fn components_beside(
        &self,
        mut left: BitSet<WORDS>,
        near: BitSet<WORDS>,
    ) -> impl Iterator<Item = BitSet<WORDS>> {
        core::iter::from_fn(move || {
            let start = (left & near).first()?;
            let component = match self.tables.as_ref().filter(|_| WORDS == 1) {
                Some(tables) => {
                    let first = (self.around(start) | BitSet::of(start)) & left;
                    let [first, within, goal] = [first, left, left & near].map(BitSet::first_word);
                    BitSet::of_word(tables.reached_from(first, within, goal))
                }
                None => left.reached_from(start, |vertex| self.around(vertex)),
            };
            left = left - component;
            Some(component)
        })
    }

    /// The key of the subgraph on `part`, with each vertex labelled by which of the `marks` hold
    /// it. A mark outside the part is ignored. The part need not be connected.
    ///
    /// # Complexity
    ///
    /// A few scans of the subgraph. The key has up to one bit for each pair of its vertices.
    pub fn key(&self, part: VertexSet<WORDS>, marks: &[VertexSet<WORDS>]) -> GraphKey {
        let marks: SmallVec<[_; 4]> = marks.iter().map(|mark| mark.0).collect();
        GraphKey::new(part.0 & self.vertices, self.loops, &marks, |vertex| self.around(vertex))
    }

    #[inline]
    pub(crate) fn around(&self, vertex: usize) -> BitSet<WORDS> {
        self.neighbors.get(vertex).copied().unwrap_or(BitSet::EMPTY)
    }

    /// The neighbors of any of these vertices.
    #[inline]
    pub(crate) fn around_all(&self, vertices: BitSet<WORDS>) -> BitSet<WORDS> {
        match self.tables.as_ref().filter(|_| WORDS == 1) {
            Some(tables) => BitSet::of_word(tables.around_all(vertices.first_word())),
            None => vertices.iter().fold(BitSet::EMPTY, |all, vertex| all | self.around(vertex)),
        }
    }

    /// The sum of the distances within the vertex's component, which is least in its middle.
    pub(crate) fn total_distance(&self, vertex: usize) -> usize {
        let (mut front, mut total) = (BitSet::of(vertex), 0);
        let mut far = self.vertices.reached_from(vertex, |it| self.around(it)) - front;
        while !far.is_empty() {
            total += far.len();
            front = self.around_all(front) & far;
            far = far - front;
        }
        total
    }

    pub(crate) fn loops(&self) -> VertexSet<WORDS> {
        VertexSet(self.loops)
    }
}

impl<const WORDS: usize> PartialEq for SmallGraph<WORDS> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
            || (self.vertices, &self.neighbors) == (other.vertices, &other.neighbors)
    }
}

impl<const WORDS: usize> Eq for SmallGraph<WORDS> {}

impl<const WORDS: usize> Hash for SmallGraph<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl<const WORDS: usize> fmt::Debug for SmallGraph<WORDS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lists = self.vertices().iter().map(|vertex| (vertex.index(), self.neighbors(vertex)));
        f.debug_map().entries(lists).finish()
    }
}
