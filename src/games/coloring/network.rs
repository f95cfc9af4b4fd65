//! What no move changes: the graph and its terminals.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use crate::graph::{self, Edge, GraphError, Incidence, UndirectedGraph, Vertex};

#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Network {
    /// For each index, whether it is a vertex.
    pub exists: Vec<bool>,
    pub vertex_count: usize,
    /// In ascending order, without repeats.
    pub terminals: Vec<Vertex>,
    /// By edge. A hole reads as a loop.
    pub ends: Vec<[Vertex; 2]>,
    /// The indices that no edge has.
    pub holes: Vec<Edge>,
}

impl Network {
    /// Without `terminals`, every vertex is one.
    pub fn new<G: UndirectedGraph>(
        graph: &G,
        terminals: Option<Vec<NodeIndex>>,
    ) -> Result<Self, GraphError> {
        graph::check_graph_size(graph)?;
        let exists = graph::vertex_flags(graph);
        let mut terminals: Vec<Vertex> = match terminals {
            None => G::vertices(graph).collect(),
            Some(named) => {
                let known = named.into_iter().map(|vertex| graph::known(&exists, vertex));
                known.collect::<Result<_, _>>()?
            }
        };
        terminals.sort_unstable();
        terminals.dedup();

        let (mut holes, mut expected) = (Vec::new(), 0);
        for (edge, _) in G::edges(graph) {
            holes.extend(expected..edge);
            expected = edge + 1;
        }
        let (vertex_count, ends) = (G::vertices(graph).count(), graph::edge_ends(graph));
        Ok(Self { exists, vertex_count, terminals, ends, holes })
    }

    pub fn vertex_bound(&self) -> usize {
        self.exists.len()
    }

    pub fn incidence(&self) -> Incidence {
        Incidence::of_ends(self.vertex_bound(), &self.ends)
    }

    pub fn is_terminal(&self, vertex: Vertex) -> bool {
        self.terminals.binary_search(&vertex).is_ok()
    }

    /// Whether every vertex is a terminal.
    pub fn is_spanning(&self) -> bool {
        self.terminals.len() == self.vertex_count
    }

    /// Whether the vertices hold some terminals but not all.
    pub fn splits_terminals(&self, vertices: &[Vertex]) -> bool {
        let is_terminal = |&&vertex: &&Vertex| self.is_terminal(vertex);
        (1..self.terminals.len()).contains(&vertices.iter().filter(is_terminal).count())
    }
}
