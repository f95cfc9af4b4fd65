//! The contracted multigraph as a position for minimax. It knows nothing of Lehman's theorem.
//!
//! An extra move never hurts either player, so edges that a player can take care of by answering
//! are dropped. Each reduction is a pairing of two edges, and holds whoever is to move:
//!
//! - **Parallel edges are contracted.** Blue answers one with the other. So the graph stays simple,
//!   and a vertex's neighbors fit in one word.
//! - **A vertex of degree at most 2 that is not a terminal is deleted.** Red answers one of its
//!   edges with the other, so no blue path crosses it.
//! - **A terminal of degree 2 between two terminals is deleted.** Blue answers to attach it, and
//!   Red answers to keep it from joining the two. It is *not* a win for Red.
//!
//! Red has won if the terminals are apart, or if there are too few edges: Blue needs one fewer than
//! there are terminals, and gets only every other one.

use smallvec::SmallVec;

use crate::graph::{BitGraph, BitSet};
use crate::model::{Color, Outcome, Status};
use crate::search::Position;

type Vertices = BitSet<1>;

pub(super) const MAX_VERTICES: usize = Vertices::CAPACITY;

/// A simple graph, exactly. This is the memo's key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Contracted {
    graph: BitGraph<1>,
    terminals: Vertices,
    status: Status<Color>,
}

impl Contracted {
    /// A connected graph whose first vertices, at least two, are the terminals. It is not reduced,
    /// so that each of its moves is one of `edges`.
    pub fn new(
        vertices: usize,
        terminals: usize,
        edges: impl Iterator<Item = [u8; 2]>,
        mover: Color,
    ) -> Self {
        let mut graph = BitGraph::new(vertices);
        edges.for_each(|[u, v]| graph.join(u.into(), v.into()));
        Self { graph, terminals: Vertices::below(terminals), status: Status::ToMove(mover) }
    }

    fn won_by(winner: Color) -> Self {
        let status = Status::Over(Outcome::Win(winner));
        Self { graph: BitGraph::new(0), terminals: Vertices::EMPTY, status }
    }

    fn degree(&self, vertex: usize) -> usize {
        self.graph.around(vertex).len()
    }

    /// Takes away a vertex's edges, and returns its neighbors.
    fn delete(&mut self, vertex: usize) -> Vertices {
        self.terminals.remove(vertex);
        self.graph.isolate(vertex)
    }

    /// Merges `absorbed` into `kept`, and then every vertex that has two edges to the result.
    fn contract(&mut self, kept: usize, absorbed: usize) {
        let mut pending = Vertices::of(absorbed);
        while let Some(vertex) = pending.pop() {
            if self.terminals.contains(vertex) {
                self.terminals.insert(kept);
            }
            let around = self.delete(vertex) - Vertices::of(kept);
            pending = pending | around & self.graph.around(kept);
            around.iter().for_each(|far| self.graph.join(kept, far));
        }
    }

    /// Deletes vertices of low degree for as long as any can go.
    fn prune(&mut self) {
        let mut pending = self.graph.vertices();
        while let Some(vertex) = pending.pop() {
            let can_go = if self.terminals.contains(vertex) {
                self.degree(vertex) == 2 && (self.graph.around(vertex) - self.terminals).is_empty()
            } else {
                self.degree(vertex) <= 2
            };
            if can_go {
                pending = pending | self.delete(vertex);
            }
        }
    }

    /// Reduces the graph, decides it if that is easy, and renumbers what is left.
    fn reduced(mut self, mover: Color) -> Self {
        self.prune();
        let needed = self.terminals.len() - 1;
        let Some(first) = self.terminals.first().filter(|_| needed > 0) else {
            return Self::won_by(Color::Blue);
        };
        let kept = self.graph.vertices().reached_from(first, |vertex| self.graph.around(vertex));
        let edges = kept.iter().map(|vertex| self.degree(vertex)).sum::<usize>() / 2;
        let blue_gets = (edges + usize::from(mover == Color::Blue)) / 2;
        if !(self.terminals - kept).is_empty() || blue_gets < needed {
            return Self::won_by(Color::Red);
        }
        for gone in (0..self.graph.len()).rev().filter(|&vertex| !kept.contains(vertex)) {
            self.graph.remove_and_renumber(gone);
            self.terminals = self.terminals.renumbered_without(gone);
        }
        self.status = Status::ToMove(mover);
        self
    }
}

impl Position for Contracted {
    type Player = Color;
    /// The ends of an edge, the lower first.
    type Move = [u8; 2];

    fn status(&self) -> Status<Color> {
        self.status
    }

    /// The edges at vertices of low degree come first, since that is where the graph can break. A
    /// terminal's last edge is the only move worth a look: Red wins by it, so Blue must take it.
    fn moves(&self) -> impl Iterator<Item = [u8; 2]> {
        let mut moves: SmallVec<[(u8, u8, [u8; 2]); 64]> = SmallVec::new();
        let hanging = self.terminals.iter().find(|&terminal| self.degree(terminal) == 1);
        for u in 0..self.graph.len() {
            for v in (self.graph.around(u) - Vertices::below(u)).iter() {
                if hanging.is_none_or(|terminal| terminal == u || terminal == v) {
                    let [a, b] = [u, v].map(|end| self.degree(end) as u8);
                    moves.push((a.min(b), a.max(b), [u as u8, v as u8]));
                }
            }
        }
        moves.sort_unstable();
        moves.into_iter().map(|(_, _, ends)| ends)
    }

    fn after(&self, ends: [u8; 2]) -> Self {
        let [u, v] = ends.map(usize::from);
        let mut next = self.clone();
        if self.status == Status::ToMove(Color::Blue) {
            next.contract(u, v);
            next.reduced(Color::Red)
        } else {
            next.graph.cut(u, v);
            next.reduced(Color::Blue)
        }
    }

    fn heap_size(&self) -> usize {
        self.graph.heap_size()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complete(vertices: core::ops::Range<u8>) -> impl Iterator<Item = [u8; 2]> {
        vertices.clone().flat_map(move |v| (vertices.start..v).map(move |u| [u, v]))
    }

    #[test]
    fn terminals_of_degree_two_go_in_cascade() {
        let edges = complete(1..5).chain([[0, 1], [0, 2], [0, 5], [3, 5], [4, 5]]);
        let after = Contracted::new(6, 6, edges, Color::Red).after([4, 5]);
        assert_eq!(after, Contracted::new(4, 4, complete(0..4), Color::Blue));
    }

    #[test]
    fn too_few_edges_end_the_search() {
        let star = Contracted::new(5, 5, (1..5).map(|leaf| [0, leaf]), Color::Blue);
        assert_eq!(star.after([0, 1]), Contracted::won_by(Color::Red));
    }

    #[test]
    fn a_large_graph_reports_what_it_holds_on_the_heap() {
        let heap = |n: u8| Contracted::new(n.into(), 2, complete(0..n), Color::Red).heap_size();
        assert_eq!([heap(14), heap(20)], [0, 20 * size_of::<Vertices>()]);
    }
}
