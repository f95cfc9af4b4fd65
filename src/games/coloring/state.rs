//! The position by the rules alone: the colors, and what the blue edges join.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::Rules;
use super::network::Network;
use crate::graph::{DisjointSets, Edge, GraphError, UndirectedGraph, Vertex};
use crate::model::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EdgeState {
    Free,
    Red,
    Blue,
    /// No edge has this index.
    Hole,
}

impl EdgeState {
    /// How many of two forests may hold the edge. Red cannot cut a blue edge, so it serves both.
    #[inline]
    pub fn copies(self) -> u8 {
        match self {
            Self::Red | Self::Hole => 0,
            Self::Free => 1,
            Self::Blue => 2,
        }
    }
}

impl From<Color> for EdgeState {
    fn from(color: Color) -> Self {
        match color {
            Color::Red => Self::Red,
            Color::Blue => Self::Blue,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct ColoringState {
    pub network: Arc<Network>,
    pub marks: Vec<EdgeState>,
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

impl ColoringState {
    pub fn new(graph: &impl UndirectedGraph, rules: Rules) -> Result<Self, GraphError> {
        let network = Network::new(graph, rules.terminals)?;
        let mut marks = vec![EdgeState::Free; network.ends.len()];
        for &hole in &network.holes {
            marks[hole as usize] = EdgeState::Hole;
        }
        let alone = |parent: Vertex| Component { parent, size: 1, terminals: 0 };
        let mut components: Vec<_> = (0..network.vertex_bound() as Vertex).map(alone).collect();
        for &terminal in &network.terminals {
            components[terminal as usize].terminals = 1;
        }
        let network = Arc::new(network);
        let mut state = Self { network, marks, turn: rules.first, history: Vec::new(), components };
        for (edge, color) in rules.colored {
            let edge = edge.index();
            match state.marks.get(edge) {
                None | Some(EdgeState::Hole) => return Err(GraphError::UnknownEdge { edge }),
                Some(EdgeState::Free) => drop(state.paint(edge as Edge, color)),
                Some(&mark) if mark == color.into() => {}
                Some(_) => return Err(GraphError::BothColors { edge }),
            }
        }
        Ok(state)
    }

    #[inline]
    pub fn mark(&self, edge: Edge) -> EdgeState {
        self.marks[edge as usize]
    }

    #[inline]
    pub fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.network.ends[edge as usize]
    }

    /// The edges with the given mark, and their ends, in ascending order.
    pub fn edges(&self, mark: EdgeState) -> impl Iterator<Item = (Edge, [Vertex; 2])> {
        let edges = (0..).zip(self.marks.iter().zip(&self.network.ends));
        edges.filter_map(move |(edge, (&found, &ends))| (found == mark).then_some((edge, ends)))
    }

    pub fn history(&self) -> impl Iterator<Item = Edge> {
        self.history.iter().map(|&(edge, _)| edge)
    }

    /// Colors a free edge for the player whose turn it is.
    pub fn color(&mut self, edge: Edge) {
        let hung = self.paint(edge, self.turn);
        self.history.push((edge, hung));
        self.turn = self.turn.opponent();
    }

    /// Frees the edge that was colored last.
    pub fn uncolor(&mut self) -> Option<Edge> {
        let (edge, hung) = self.history.pop()?;
        if let Some(hung) = hung {
            let Component { parent, size, terminals } = self.components[hung as usize];
            self.components[parent as usize].size -= size;
            self.components[parent as usize].terminals -= terminals;
            self.components[hung as usize].parent = hung;
        }
        self.marks[edge as usize] = EdgeState::Free;
        self.turn = self.turn.opponent();
        Some(edge)
    }

    /// The vertex that stands for all that blue edges join to `vertex`.
    pub fn blue_leader(&self, mut vertex: Vertex) -> Vertex {
        while self.components[vertex as usize].parent != vertex {
            vertex = self.components[vertex as usize].parent;
        }
        vertex
    }

    pub fn blue_has_won(&self) -> bool {
        self.network.terminals.first().is_none_or(|&terminal| {
            let joined = self.components[self.blue_leader(terminal) as usize].terminals;
            joined as usize == self.network.terminals.len()
        })
    }

    /// Whether the edges that are not red still join the terminals, by a scan of the graph.
    pub fn blue_can_win(&self) -> bool {
        let mut components = DisjointSets::new(self.network.vertex_bound());
        for (_, ends) in self.edges(EdgeState::Free).chain(self.edges(EdgeState::Blue)) {
            components.join(ends);
        }
        self.network.terminals.windows(2).all(|pair| components.are_joined([pair[0], pair[1]]))
    }

    /// Colors the edge, and returns the component that this hung below another.
    fn paint(&mut self, edge: Edge, color: Color) -> Option<Vertex> {
        self.marks[edge as usize] = color.into();
        (color == Color::Blue).then(|| self.join(self.ends(edge)))?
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
