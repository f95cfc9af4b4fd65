//! A graph that takes new vertices and edges, and whose clones share what has not changed.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use smallvec::SmallVec;

use crate::graph::{Adjacency, NONE, Vertex};

/// A list that is longer than this gets an index at its first removal.
const LONG: usize = 64;

/// The neighbors of one vertex.
#[derive(Clone, Debug, Default)]
struct NeighborList {
    far: SmallVec<[Vertex; 6]>,
    /// The place of each neighbor, none of which is then listed twice.
    index: Option<Box<HashMap<Vertex, u32, FixedState>>>,
}

impl NeighborList {
    /// The vertex must not be listed yet.
    fn push(&mut self, vertex: Vertex) {
        if let Some(index) = &mut self.index {
            index.insert(vertex, self.far.len() as u32);
        }
        self.far.push(vertex);
    }

    fn remove(&mut self, vertex: Vertex) {
        if self.index.is_none() && self.far.len() > LONG {
            let mut index =
                HashMap::with_capacity_and_hasher(self.far.len(), FixedState::default());
            self.far.retain(|far| {
                let place = index.len() as u32;
                *index.entry(*far).or_insert(place) == place
            });
            self.index = Some(Box::new(index));
        }
        let Some(index) = &mut self.index else { return self.far.retain(|far| *far != vertex) };
        if let Some(place) = index.remove(&vertex) {
            self.far.swap_remove(place as usize);
            index.extend(self.far.get(place as usize).map(|&moved| (moved, place)));
        }
    }
}

/// A vertex has a list of its own from its first change on, and until then the original's.
#[derive(Clone, Debug)]
pub(super) struct EditableGraph {
    original: Arc<Adjacency>,
    /// Each vertex's place in `lists`, or `NONE`. Empty until the first change.
    places: Vec<u32>,
    lists: Vec<NeighborList>,
}

impl EditableGraph {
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
            Some(&place) => &self.lists[place as usize].far,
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
        self.lists.push(NeighborList::default());
    }

    pub fn add_edge(&mut self, [u, v]: [Vertex; 2]) {
        self.list(u).push(v);
        self.list(v).push(u);
    }

    /// Removes the edge, and all that are parallel to it.
    pub fn remove_edge(&mut self, [u, v]: [Vertex; 2]) {
        self.list(u).remove(v);
        self.list(v).remove(u);
    }

    fn list(&mut self, vertex: Vertex) -> &mut NeighborList {
        self.places.resize(self.vertex_bound(), NONE);
        let place = &mut self.places[vertex as usize];
        if *place == NONE {
            *place = self.lists.len() as u32;
            self.lists.push(NeighborList { far: self.original.around(vertex).into(), index: None });
        }
        &mut self.lists[*place as usize]
    }
}
