//! Disjoint forests over a list of edges, as plain data.

use alloc::vec::Vec;

use crate::graph::{Edge, NONE, Vertex};

/// The home of an edge that is in no forest.
pub(crate) const UNUSED: u32 = NONE;

/// A multigraph, and for each edge the forest that holds it. The forests are always acyclic.
#[derive(Clone, Debug)]
pub(crate) struct Packing {
    pub vertex_bound: usize,
    pub forest_count: usize,
    pub ends: Vec<[Vertex; 2]>,
    pub homes: Vec<u32>,
}

impl Packing {
    /// Adds an edge to the graph and to no forest.
    pub fn push_unused(&mut self, ends: [Vertex; 2]) -> Edge {
        self.ends.push(ends);
        self.homes.push(UNUSED);
        (self.ends.len() - 1) as Edge
    }

    /// The number of edges in the forests.
    pub fn edge_count(&self) -> usize {
        self.homes.iter().filter(|&&home| home != UNUSED).count()
    }

    /// The edges that are in no forest, but for the loops.
    pub(super) fn unused(&self) -> impl Iterator<Item = Edge> {
        let edges = (0..).zip(self.homes.iter().zip(&self.ends));
        edges.filter_map(|(edge, (&home, [u, v]))| (home == UNUSED && u != v).then_some(edge))
    }
}
