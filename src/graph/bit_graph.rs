//! A small graph that a search may change: one set of neighbors for each vertex.

use smallvec::SmallVec;

use super::BitSet;

/// A graph on the vertices `0..len()`, at most 64 × `W`, without parallel edges. A vertex with a
/// loop is its own neighbor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BitGraph<const W: usize> {
    neighbors: SmallVec<[BitSet<W>; 14]>,
}

impl<const W: usize> BitGraph<W> {
    /// A graph without edges.
    #[inline]
    pub fn new(vertices: usize) -> Self {
        Self { neighbors: SmallVec::from_elem(BitSet::EMPTY, vertices) }
    }

    /// The same graph in another number of words, which must be enough.
    pub fn resized<const V: usize>(&self) -> BitGraph<V> {
        BitGraph { neighbors: self.neighbors.iter().map(|set| set.resized()).collect() }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.neighbors.len()
    }

    #[inline]
    pub fn vertices(&self) -> BitSet<W> {
        BitSet::below(self.len())
    }

    #[inline]
    pub fn around(&self, vertex: usize) -> BitSet<W> {
        self.neighbors[vertex]
    }

    /// The neighbors of any of these vertices.
    #[inline]
    pub fn around_all(&self, vertices: BitSet<W>) -> BitSet<W> {
        vertices.iter().fold(BitSet::EMPTY, |all, vertex| all | self.around(vertex))
    }

    #[inline]
    pub fn join(&mut self, u: usize, v: usize) {
        self.neighbors[u].insert(v);
        self.neighbors[v].insert(u);
    }

    #[inline]
    pub fn cut(&mut self, u: usize, v: usize) {
        self.neighbors[u].remove(v);
        self.neighbors[v].remove(u);
    }

    /// Takes away a vertex's edges, and returns its neighbors.
    #[inline]
    pub fn isolate(&mut self, vertex: usize) -> BitSet<W> {
        let around = core::mem::replace(&mut self.neighbors[vertex], BitSet::EMPTY);
        around.iter().for_each(|far| self.neighbors[far].remove(vertex));
        around
    }

    /// The bytes that it owns on the heap.
    #[inline]
    pub fn heap_size(&self) -> usize {
        super::spilled_bytes(&self.neighbors)
    }
}

impl BitGraph<1> {
    /// Removes a vertex, and numbers each greater one a step lower.
    #[inline]
    pub fn remove_and_renumber(&mut self, gone: usize) {
        self.neighbors.remove(gone);
        self.neighbors.iter_mut().for_each(|set| *set = set.renumbered_without(gone));
    }
}
