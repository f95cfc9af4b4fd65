//! A small graph that a search may change: one set of neighbors for each vertex.

use smallvec::SmallVec;

use super::Set;

/// A graph on the vertices `0..len()`, at most 64 × `W`, without parallel edges. A vertex with a
/// loop is its own neighbor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BitGraph<const W: usize> {
    neighbors: SmallVec<[Set<W>; 14]>,
}

impl<const W: usize> BitGraph<W> {
    /// A graph without edges.
    #[inline]
    pub fn new(vertices: usize) -> Self {
        Self { neighbors: SmallVec::from_elem(Set::EMPTY, vertices) }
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
    pub fn vertices(&self) -> Set<W> {
        Set::below(self.len())
    }

    #[inline]
    pub fn around(&self, vertex: usize) -> Set<W> {
        self.neighbors[vertex]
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
    pub fn isolate(&mut self, vertex: usize) -> Set<W> {
        let around = core::mem::replace(&mut self.neighbors[vertex], Set::EMPTY);
        around.iter().for_each(|far| self.neighbors[far].remove(vertex));
        around
    }

    /// The bytes that it owns on the heap.
    #[inline]
    pub fn heap_size(&self) -> usize {
        usize::from(self.neighbors.spilled()) * self.neighbors.capacity() * size_of::<Set<W>>()
    }
}

impl BitGraph<1> {
    /// Removes a vertex, and numbers each greater one a step lower.
    #[inline]
    pub fn close_over(&mut self, gone: usize) {
        self.neighbors.remove(gone);
        self.neighbors.iter_mut().for_each(|set| *set = set.closed_over(gone));
    }
}
