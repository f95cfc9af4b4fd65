//! Settles the vertices of a directed graph backwards from its dead ends.

use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;

use super::Verdict;
use crate::graph::{self, Adjacency, DirectedGraph, GraphError, SettledArc, Vertex, backward_pass};

/// A graph's arcs, from both ends.
pub(super) struct Arcs {
    pub successors: Adjacency,
    pub predecessors: Adjacency,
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
pub(super) fn dead_ends(successors: &Adjacency) -> (Vec<u32>, Vec<Vertex>) {
    let degree = |vertex| successors.range(vertex).len() as u32;
    let vertices = successors.vertices();
    (vertices.clone().map(degree).collect(), vertices.filter(|&v| degree(v) == 0).collect())
}
