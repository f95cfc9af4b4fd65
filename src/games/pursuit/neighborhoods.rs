//! The graph as the chase sees it: where one step can lead.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use crate::graph::{self, Adjacency, DisjointSets, GraphError, UndirectedGraph, Vertex};

/// A graph without holes. Each vertex lists itself and its neighbors, once and in ascending order.
pub(super) struct Neighborhoods(Adjacency);

impl Neighborhoods {
    /// The map, and the caller's index of each of its vertices, in ascending order.
    pub fn of<G: UndirectedGraph>(graph: &G) -> Result<(Self, Vec<Vertex>), GraphError> {
        graph::check_graph_size(graph)?;
        let vertices: Vec<Vertex> = G::vertices(graph).collect();
        Ok((Self(Adjacency::of(graph)).within(&vertices), vertices))
    }

    /// What is among these vertices, which ascend and are numbered by their places.
    pub fn within(&self, vertices: &[Vertex]) -> Self {
        let steps = (0..).zip(vertices).map(|(own, &vertex)| {
            let places = self.steps(vertex).iter().flat_map(|far| vertices.binary_search(far));
            let steps = graph::in_order(places.map(|place| place as Vertex).chain([own]));
            steps.map(|step| step.index() as Vertex)
        });
        Self(Adjacency::from_lists(vertices.len(), steps))
    }

    /// What `is_left` of each component, in the order of their least vertices.
    pub fn components(&self, is_left: &[bool]) -> Vec<Self> {
        let mut components = DisjointSets::new(self.len());
        for vertex in self.vertices() {
            self.steps(vertex).iter().for_each(|&far| _ = components.join([vertex, far]));
        }
        let mut groups = graph::group_by_label(&components.leaders(), is_left);
        groups.sort_unstable();
        let within = |group: Vec<NodeIndex>| {
            self.within(&Vec::from_iter(group.iter().map(|it| it.index() as Vertex)))
        };
        groups.into_iter().map(within).collect()
    }

    pub fn len(&self) -> usize {
        self.0.vertex_bound()
    }

    pub fn vertices(&self) -> core::ops::Range<Vertex> {
        self.0.vertices()
    }

    #[inline]
    pub fn steps(&self, vertex: Vertex) -> &[Vertex] {
        self.0.around(vertex)
    }

    pub fn is_step(&self, from: Vertex, to: Vertex) -> bool {
        self.steps(from).binary_search(&to).is_ok()
    }

    /// The steps to each vertex from the nearest source, or `NONE` if there is no way.
    pub fn distances(&self, sources: &[Vertex]) -> Vec<u32> {
        self.0.distances(sources, Some)
    }
}
