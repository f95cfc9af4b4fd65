//! The position by the rules alone: the graph, the colors, and what the blue edges join.

use alloc::vec;
use alloc::vec::Vec;

use super::Rules;
use crate::graph::{self, DisjointSets, Edge, GraphError, UndirectedGraph, Vertex};
use crate::model::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Free,
    Red,
    Blue,
    /// No edge has this index.
    Hole,
}

impl Mark {
    /// How many of two forests may hold the edge. Red cannot cut a blue edge, so it serves both.
    pub(super) fn copies(self) -> u32 {
        match self {
            Self::Red | Self::Hole => 0,
            Self::Free => 1,
            Self::Blue => 2,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    /// For each index, whether it is a vertex.
    pub exists: Vec<bool>,
    pub vertex_count: usize,
    /// In ascending order, without repeats.
    pub terminals: Vec<Vertex>,
    pub ends: Vec<[Vertex; 2]>,
    pub marks: Vec<Mark>,
    pub turn: Color,
    /// Each move, with the component that it hung below another.
    history: Vec<(Edge, Option<Vertex>)>,
    /// The components of the blue edges: a union-find without path compression, so that it can be
    /// undone.
    components: Vec<Component>,
}

#[derive(Clone, Copy, Debug)]
struct Component {
    parent: Vertex,
    size: u32,
    terminals: u32,
}

impl State {
    pub(super) fn new<G: UndirectedGraph>(graph: &G, rules: Rules) -> Result<Self, GraphError> {
        graph::check_graph_size(graph)?;
        let exists = graph::vertex_flags(graph);
        let mut terminals: Vec<Vertex> = match rules.terminals {
            None => G::vertices(graph).collect(),
            Some(named) => {
                let known = named.into_iter().map(|vertex| graph::known(&exists, vertex));
                known.collect::<Result<_, _>>()?
            }
        };
        terminals.sort_unstable();
        terminals.dedup();

        let ends = graph::edge_ends(graph);
        let mut marks = vec![Mark::Hole; ends.len()];
        G::edges(graph).for_each(|(edge, _)| marks[edge as usize] = Mark::Free);
        let alone = |parent: Vertex| Component { parent, size: 1, terminals: 0 };
        let mut components: Vec<Component> = (0..exists.len() as Vertex).map(alone).collect();
        for &terminal in &terminals {
            components[terminal as usize].terminals = 1;
        }
        Ok(Self {
            vertex_count: G::vertices(graph).count(),
            exists,
            terminals,
            ends,
            marks,
            turn: rules.first,
            history: Vec::new(),
            components,
        })
    }

    pub fn vertex_bound(&self) -> usize {
        self.exists.len()
    }

    /// The index after all the graph's edges, which stands for an imagined one.
    pub(super) fn imagined_edge(&self) -> Edge {
        self.ends.len() as Edge
    }

    pub fn is_terminal(&self, vertex: Vertex) -> bool {
        self.terminals.binary_search(&vertex).is_ok()
    }

    /// Whether every vertex is a terminal.
    pub fn is_spanning(&self) -> bool {
        self.terminals.len() == self.vertex_count
    }

    /// The edges with the given mark, and their ends, in ascending order.
    pub fn edges(&self, mark: Mark) -> impl Iterator<Item = (Edge, [Vertex; 2])> {
        let edges = (0..).zip(self.marks.iter().zip(&self.ends));
        edges.filter_map(move |(edge, (&found, &ends))| (found == mark).then_some((edge, ends)))
    }

    pub(super) fn history(&self) -> impl Iterator<Item = Edge> {
        self.history.iter().map(|&(edge, _)| edge)
    }

    /// Colors a free edge for the player whose turn it is.
    pub(super) fn color(&mut self, edge: Edge) {
        let (mark, hung) = match self.turn {
            Color::Red => (Mark::Red, None),
            Color::Blue => (Mark::Blue, self.join(self.ends[edge as usize])),
        };
        self.marks[edge as usize] = mark;
        self.history.push((edge, hung));
        self.turn = self.turn.opponent();
    }

    /// Frees the edge that was colored last.
    pub(super) fn uncolor(&mut self) -> Option<Edge> {
        let (edge, hung) = self.history.pop()?;
        if let Some(hung) = hung {
            let Component { parent, size, terminals } = self.components[hung as usize];
            self.components[parent as usize].size -= size;
            self.components[parent as usize].terminals -= terminals;
            self.components[hung as usize].parent = hung;
        }
        self.marks[edge as usize] = Mark::Free;
        self.turn = self.turn.opponent();
        Some(edge)
    }

    /// The vertex that stands for all that blue edges join to `vertex`.
    pub(super) fn blue_leader(&self, mut vertex: Vertex) -> Vertex {
        while self.components[vertex as usize].parent != vertex {
            vertex = self.components[vertex as usize].parent;
        }
        vertex
    }

    pub(super) fn blue_has_won(&self) -> bool {
        self.terminals.first().is_none_or(|&terminal| {
            let joined = self.components[self.blue_leader(terminal) as usize].terminals;
            joined as usize == self.terminals.len()
        })
    }

    /// Whether the edges that are not red still join the terminals, by a scan of the graph.
    pub(super) fn blue_can_win(&self) -> bool {
        let mut components = DisjointSets::new(self.vertex_bound());
        for (_, ends) in self.edges(Mark::Free).chain(self.edges(Mark::Blue)) {
            components.join(ends);
        }
        self.terminals.windows(2).all(|pair| components.are_joined([pair[0], pair[1]]))
    }

    /// Whether the vertices hold some terminals but not all.
    pub(super) fn splits_terminals(&self, vertices: &[Vertex]) -> bool {
        let is_terminal = |&&vertex: &&Vertex| self.is_terminal(vertex);
        (1..self.terminals.len()).contains(&vertices.iter().filter(is_terminal).count())
    }

    fn join(&mut self, ends: [Vertex; 2]) -> Option<Vertex> {
        let mut leaders = ends.map(|end| self.blue_leader(end));
        leaders.sort_unstable_by_key(|&leader| self.components[leader as usize].size);
        let [smaller, larger] = leaders;
        (smaller != larger).then(|| {
            let Component { size, terminals, .. } = self.components[smaller as usize];
            self.components[smaller as usize].parent = larger;
            self.components[larger as usize].size += size;
            self.components[larger as usize].terminals += terminals;
            smaller
        })
    }
}
