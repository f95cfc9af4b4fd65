//! The graph that is left to play on, and how near its end the game is.

use alloc::vec;
use alloc::vec::Vec;

use super::super::state::{ColoringState, EdgeState};
use crate::graph::{Edge, Incidence, NONE, Vertex};
use crate::model::Color;

/// The free edges of an unfinished game, between the leaders of the blue components. Edges keep
/// their indices, and any that is not free is a loop.
pub(super) struct Remaining {
    ends: Vec<[Vertex; 2]>,
    graph: Incidence,
    /// At least two, in ascending order.
    terminals: Vec<Vertex>,
}

/// The same graph with two terminals: the one with the fewest edges, and all others as one vertex.
pub(super) struct Shores {
    pub ends: Vec<[Vertex; 2]>,
    pub graph: Incidence,
    pub near: Vertex,
    pub far: Vertex,
}

impl Remaining {
    pub fn of(state: &ColoringState) -> Self {
        let mut ends = vec![[0; 2]; state.marks.len()];
        for (edge, own) in state.edges(EdgeState::Free) {
            ends[edge as usize] = own.map(|end| state.blue_leader(end));
        }
        let mut terminals: Vec<Vertex> =
            state.network.terminals.iter().map(|&terminal| state.blue_leader(terminal)).collect();
        terminals.sort_unstable();
        terminals.dedup();
        Self { graph: Incidence::of_ends(state.network.vertex_bound(), &ends), ends, terminals }
    }

    pub fn is_loop(&self, edge: usize) -> bool {
        self.ends[edge][0] == self.ends[edge][1]
    }

    /// An edge by which the player would win at once.
    pub fn finishing_move(&self, player: Color) -> Option<Edge> {
        match (player, &self.terminals[..]) {
            (Color::Blue, &[s, t]) => {
                self.graph.around(s).iter().find(|&&(far, _)| far == t).map(|&(_, edge)| edge)
            }
            (Color::Blue, _) => None,
            (Color::Red, _) => self.bridge_between_terminals(),
        }
    }

    /// Searches depth first from a terminal. The edge to a vertex is a bridge if no other edge
    /// leads from its subtree to an earlier vertex.
    fn bridge_between_terminals(&self) -> Option<Edge> {
        struct Visit {
            vertex: Vertex,
            entered_by: Edge,
            tried: usize,
            /// The earliest vertex that its subtree has an edge to.
            earliest: u32,
            has_terminal: bool,
        }
        let mut numbers = vec![NONE; self.graph.vertex_bound()];
        let mut count = 0;
        let mut enter = |vertex: Vertex, entered_by: Edge, numbers: &mut [u32]| {
            (numbers[vertex as usize], count) = (count, count + 1);
            let has_terminal = self.terminals.binary_search(&vertex).is_ok();
            Visit { vertex, entered_by, tried: 0, earliest: count - 1, has_terminal }
        };
        let mut path = vec![enter(self.terminals[0], NONE, &mut numbers)];
        loop {
            let visit = path.last_mut()?;
            if let Some(&(far, edge)) = self.graph.around(visit.vertex).get(visit.tried) {
                visit.tried += 1;
                match numbers[far as usize] {
                    NONE => path.push(enter(far, edge, &mut numbers)),
                    _ if edge == visit.entered_by => {}
                    number => visit.earliest = visit.earliest.min(number),
                }
                continue;
            }
            let (done, parent) = (path.pop()?, path.last_mut()?);
            if done.has_terminal && done.earliest == numbers[done.vertex as usize] {
                return Some(done.entered_by);
            }
            parent.earliest = parent.earliest.min(done.earliest);
            parent.has_terminal |= done.has_terminal;
        }
    }

    pub fn shores(&self) -> Shores {
        let mut terminals = self.terminals.clone();
        terminals.sort_by_key(|&terminal| self.graph.range(terminal).len());
        let (near, far) = (terminals[0], terminals[1]);
        let mut names: Vec<Vertex> = self.graph.vertices().collect();
        terminals[1..].iter().for_each(|&other| names[other as usize] = far);
        let ends: Vec<_> =
            self.ends.iter().map(|ends| ends.map(|end| names[end as usize])).collect();
        Shores { graph: Incidence::of_ends(names.len(), &ends), ends, near, far }
    }
}

impl Shores {
    /// For each edge, the length of the shortest way between the shores once it is blue, if that
    /// way takes it.
    pub fn ways_through(&self) -> Vec<u32> {
        let [near, far] = [self.near, self.far].map(|shore| self.distances(shore, |_, _| true));
        let way = |u: Vertex, v: Vertex| near[u as usize].saturating_add(far[v as usize]);
        self.ends.iter().map(|&[u, v]| way(u, v).min(way(v, u))).collect()
    }

    /// The distance of each vertex from `start`, or `NONE`. `can_pass` is asked about an edge and
    /// the vertex that it leads to.
    pub fn distances(&self, start: Vertex, can_pass: impl Fn(Edge, Vertex) -> bool) -> Vec<u32> {
        self.graph.distances(&[start], |(far, edge)| can_pass(edge, far).then_some(far))
    }
}
