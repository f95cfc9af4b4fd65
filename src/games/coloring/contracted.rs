//! The contracted multigraph as a position for minimax. It knows nothing of Lehman's theorem.
//!
//! An extra move never hurts either player, so edges that a player can take care of by answering
//! are dropped. Each reduction is a pairing of two edges, and holds whoever is to move:
//!
//! - **Parallel edges are contracted.** Blue answers one with the other. So the graph stays simple,
//!   and a vertex's neighbors fit in one word.
//! - **A vertex of degree at most 2 that is no terminal is deleted.** Red answers one of its edges
//!   with the other, so no blue path crosses it.
//! - **A terminal of degree 2 between two terminals is deleted.** Blue answers to attach it, and
//!   Red answers to keep it from joining the two. It is *not* a win for Red.
//!
//! Red has won if the terminals are apart, or if there are too few edges: Blue needs one fewer than
//! there are terminals, and gets only every other one.

use smallvec::SmallVec;

use crate::model::{Color, Outcome, Status};
use crate::search::Position;

/// A set of vertices, one bit each.
type Set = u64;

pub(super) const MAX_VERTICES: usize = Set::BITS as usize;

/// A simple graph on the vertices `0..neighbors.len()`, exactly. This is the memo's key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Contracted {
    neighbors: SmallVec<[Set; 14]>,
    terminals: Set,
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
        let mut neighbors = SmallVec::from_elem(0, vertices);
        for [u, v] in edges.map(|ends| ends.map(usize::from)) {
            neighbors[u] |= 1 << v;
            neighbors[v] |= 1 << u;
        }
        Self {
            neighbors,
            terminals: Set::MAX >> (MAX_VERTICES - terminals),
            status: Status::ToMove(mover),
        }
    }

    fn won_by(winner: Color) -> Self {
        Self {
            neighbors: SmallVec::new(),
            terminals: 0,
            status: Status::Over(Outcome::Win(winner)),
        }
    }

    fn degree(&self, vertex: usize) -> u32 {
        self.neighbors[vertex].count_ones()
    }

    /// Takes away a vertex's edges, and returns its neighbors.
    fn delete(&mut self, vertex: usize) -> Set {
        let around = core::mem::take(&mut self.neighbors[vertex]);
        for far in members(around) {
            self.neighbors[far] &= !(1 << vertex);
        }
        self.terminals &= !(1 << vertex);
        around
    }

    /// Merges `absorbed` into `kept`, and then every vertex that has two edges to the result.
    fn contract(&mut self, kept: usize, absorbed: usize) {
        let mut pending: Set = 1 << absorbed;
        while let Some(vertex) = members(pending).next() {
            self.terminals |= (self.terminals >> vertex & 1) << kept;
            let around = self.delete(vertex) & !(1 << kept);
            pending = (pending | around & self.neighbors[kept]) & !(1 << vertex);
            self.neighbors[kept] |= around;
            for far in members(around) {
                self.neighbors[far] |= 1 << kept;
            }
        }
    }

    /// Deletes vertices of low degree for as long as any can go.
    fn prune(&mut self) {
        let mut pending = Set::MAX >> (MAX_VERTICES - self.neighbors.len());
        while let Some(vertex) = members(pending).next() {
            pending &= pending - 1;
            let can_go = if self.terminals >> vertex & 1 == 1 {
                self.degree(vertex) == 2 && self.neighbors[vertex] & !self.terminals == 0
            } else {
                self.degree(vertex) <= 2
            };
            if can_go {
                pending |= self.delete(vertex);
            }
        }
    }

    /// The vertices that the first terminal reaches.
    fn reachable(&self) -> Set {
        let (mut done, mut reached): (Set, Set) =
            (0, self.terminals & self.terminals.wrapping_neg());
        while let Some(vertex) = members(reached & !done).next() {
            done |= 1 << vertex;
            reached |= self.neighbors[vertex];
        }
        reached
    }

    /// Reduces the graph, decides it if that is easy, and renumbers what is left.
    fn reduced(mut self, mover: Color) -> Self {
        self.prune();
        let needed = self.terminals.count_ones() - 1;
        if needed == 0 {
            return Self::won_by(Color::Blue);
        }
        let kept = self.reachable();
        let edges = members(kept).map(|vertex| self.degree(vertex)).sum::<u32>() / 2;
        let blue_gets = (edges + u32::from(mover == Color::Blue)) / 2;
        if self.terminals & !kept != 0 || blue_gets < needed {
            return Self::won_by(Color::Red);
        }
        for gone in (0..self.neighbors.len()).rev().filter(|gone| kept >> gone & 1 == 0) {
            self.neighbors.remove(gone);
            let below: Set = (1 << gone) - 1;
            for set in self.neighbors.iter_mut().chain([&mut self.terminals]) {
                *set = *set & below | *set >> 1 & !below;
            }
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
        let hanging = members(self.terminals).find(|&terminal| self.degree(terminal) == 1);
        for (u, &around) in self.neighbors.iter().enumerate() {
            for v in members(around >> u << u) {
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
            next.neighbors[u] &= !(1 << v);
            next.neighbors[v] &= !(1 << u);
            next.reduced(Color::Blue)
        }
    }

    fn heap_size(&self) -> usize {
        usize::from(self.neighbors.spilled()) * self.neighbors.capacity() * size_of::<Set>()
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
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
        assert_eq!([heap(14), heap(20)], [0, 20 * size_of::<Set>()]);
    }
}
