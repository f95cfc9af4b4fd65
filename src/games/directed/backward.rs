//! Settles the vertices of a directed graph backwards from its dead ends.

use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;

use super::Verdict;
use crate::graph::{
    self, Adjacency, DirectedGraph, GraphError, SettledArc, Vertex, backward_pass, bits,
};
use crate::impartial::Nimber;

/// A graph's arcs, from both ends.
pub(super) struct Arcs {
    pub successors: Adjacency,
    predecessors: Adjacency,
}

impl Arcs {
    pub fn of<G: DirectedGraph>(graph: &G) -> Result<Self, GraphError> {
        graph::check_graph_size(graph)?;
        let [bound, _] = G::bounds(graph);
        let arcs = || G::edges(graph).map(|(_, [tail, head])| (tail, head));
        Ok(Self {
            successors: Adjacency::of_arcs(bound, arcs),
            predecessors: Adjacency::of_arcs(bound, || arcs().map(|(tail, head)| (head, tail))),
        })
    }

    pub fn verdicts(&self) -> Vec<Verdict> {
        verdicts(&self.successors, &self.predecessors)
    }

    /// Each vertex's nimber, worked out once all its successors have theirs.
    pub fn nimbers(&self) -> Result<Vec<Nimber>, GraphError> {
        let mut nimbers = vec![Nimber::ZERO; self.successors.vertex_bound()];
        let ((mut open, mut ready), mut scratch) = (dead_ends(&self.successors), Vec::new());
        while let Some(vertex) = ready.pop() {
            let heads = self.successors.around(vertex).iter();
            let options = heads.map(|&head| nimbers[head as usize].get());
            nimbers[vertex as usize] = Nimber::new(bits::mex(options, &mut scratch));
            for &tail in self.predecessors.around(vertex) {
                open[tail as usize] -= 1;
                ready.extend((open[tail as usize] == 0).then_some(tail));
            }
        }
        match self.on_cycle(&open) {
            Some(vertex) => Err(GraphError::Cycle { vertex: vertex as usize }),
            None => Ok(nimbers),
        }
    }

    /// Every vertex that is left open has an arc to another, so a walk among them comes back.
    fn on_cycle(&self, open: &[u32]) -> Option<Vertex> {
        let is_open = |vertex: &Vertex| open[*vertex as usize] > 0;
        let mut vertex = self.successors.vertices().find(is_open)?;
        let mut is_visited = vec![false; open.len()];
        while !core::mem::replace(&mut is_visited[vertex as usize], true) {
            vertex = self.successors.around(vertex).iter().copied().find(is_open)?;
        }
        Some(vertex)
    }
}

/// A vertex is won once one arc leads to a loss, and lost once all lead to wins. The rest is drawn.
pub(super) fn verdicts(successors: &Adjacency, predecessors: &Adjacency) -> Vec<Verdict> {
    let (open, ends) = dead_ends(successors);
    let mut verdicts = vec![Verdict::Draw; open.len()];
    ends.iter().for_each(|&end| verdicts[end as usize] = Verdict::Loss(0));
    let Ok(()) = backward_pass(predecessors, open, ends, |arc| {
        let SettledArc { tail, distance, is_last, .. } = arc;
        // A win is an odd number of moves from the end.
        verdicts[tail as usize] = match distance % 2 {
            1 => Verdict::Win(distance),
            _ if is_last => Verdict::Loss(distance),
            _ => return Ok(false),
        };
        Ok::<_, Infallible>(true)
    });
    verdicts
}

/// The number of arcs out of each vertex, and the vertices that have none.
fn dead_ends(successors: &Adjacency) -> (Vec<u32>, Vec<Vertex>) {
    let degree = |vertex| successors.range(vertex).len() as u32;
    let vertices = successors.vertices();
    (vertices.clone().map(degree).collect(), vertices.filter(|&v| degree(v) == 0).collect())
}
