//! A graph that takes new vertices and edges, and whose clones share what has not changed.

use alloc::sync::Arc;
use alloc::vec::Vec;

use smallvec::SmallVec;

use crate::graph::{Adjacency, NONE, Vertex};

type List = SmallVec<[Vertex; 6]>;

/// A vertex has a list of its own from its first change on, and until then the original's.
#[derive(Clone, Debug)]
pub(super) struct Editable {
    original: Arc<Adjacency>,
    /// Each vertex's place in `lists`, or `NONE`. Empty until the first change.
    places: Vec<u32>,
    lists: Vec<List>,
}

impl Editable {
    pub fn new(original: Adjacency) -> Self {
        Self { original: Arc::new(original), places: Vec::new(), lists: Vec::new() }
    }

    /// The graph before any change.
    pub fn original(&self) -> &Adjacency {
        &self.original
    }

    pub fn vertex_bound(&self) -> usize {
        self.original.vertex_bound().max(self.places.len())
    }

    #[inline]
    pub fn around(&self, vertex: Vertex) -> &[Vertex] {
        match self.places.get(vertex as usize) {
            None | Some(&NONE) => self.original.around(vertex),
            Some(&place) => &self.lists[place as usize],
        }
    }

    /// Reads the shorter of the two lists.
    pub fn has_edge(&self, [u, v]: [Vertex; 2]) -> bool {
        let (near, far) = if self.around(u).len() < self.around(v).len() { (u, v) } else { (v, u) };
        self.around(near).contains(&far)
    }

    pub fn add_vertex(&mut self) {
        self.places.resize(self.vertex_bound(), NONE);
        self.places.push(self.lists.len() as u32);
        self.lists.push(List::new());
    }

    pub fn add_edge(&mut self, [u, v]: [Vertex; 2]) {
        self.list(u).push(v);
        self.list(v).push(u);
    }

    /// Removes the edge, and all that are parallel to it.
    pub fn remove_edge(&mut self, [u, v]: [Vertex; 2]) {
        self.list(u).retain(|far| *far != v);
        self.list(v).retain(|far| *far != u);
    }

    fn list(&mut self, vertex: Vertex) -> &mut List {
        self.places.resize(self.vertex_bound(), NONE);
        let place = &mut self.places[vertex as usize];
        if *place == NONE {
            *place = self.lists.len() as u32;
            self.lists.push(self.original.around(vertex).into());
        }
        &mut self.lists[*place as usize]
    }
}
