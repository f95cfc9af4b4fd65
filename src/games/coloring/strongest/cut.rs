//! The edges of the smallest cuts between two shores, from a maximum flow (Dinic 1970).

use alloc::vec;
use alloc::vec::Vec;

use super::remaining::Shores;
use crate::graph::{Adjacency, Edge, NONE, Vertex, strong_components};

/// Each phase is two scans of the graph. A flow that needs more is still a good guide.
const MAX_PHASES: usize = 16;

/// For each edge: 0 if some smallest cut holds it, else 1 if it carries flow, else 2.
pub(super) fn ranks(shores: &Shores) -> Vec<u32> {
    let mut flow = Flow { shores, heads: vec![NONE; shores.ends.len()] };
    for _ in 0..MAX_PHASES {
        let levels = shores.distances(shores.near, |edge, to| flow.has_room(edge, to));
        if levels[shores.far as usize] == NONE {
            break;
        }
        flow.fill_shortest_ways(&levels);
    }
    // A full edge is in a smallest cut unless its flow has a detour (Picard and Queyranne 1980).
    let components = flow.residual_components();
    let rank = |(&head, &[u, v]): (&Vertex, &[Vertex; 2])| match head {
        NONE => 2,
        _ => u32::from(components[u as usize] == components[v as usize]),
    };
    flow.heads.iter().zip(&shores.ends).map(rank).collect()
}

/// Every edge can carry one unit, either way.
struct Flow<'a> {
    shores: &'a Shores,
    /// For each edge, the end that it carries flow to, or `NONE`.
    heads: Vec<Vertex>,
}

impl Flow<'_> {
    fn has_room(&self, edge: Edge, to: Vertex) -> bool {
        self.heads[edge as usize] != to
    }

    /// Sends flow along ways that gain one level a step, until none is left.
    fn fill_shortest_ways(&mut self, levels: &[u32]) {
        let Shores { graph, near, far, .. } = self.shores;
        let mut untried: Vec<_> =
            graph.vertices().map(|vertex| graph.around(vertex).iter()).collect();
        let mut way: Vec<(Vertex, Edge)> = Vec::new();
        loop {
            let at = way.last().map_or(*near, |&(vertex, _)| vertex);
            if at == *far {
                for (to, edge) in way.drain(..) {
                    let head = &mut self.heads[edge as usize];
                    *head = if *head == NONE { to } else { NONE };
                }
                continue;
            }
            let leads_on = |&&(to, edge): &&(Vertex, Edge)| {
                levels[to as usize] == levels[at as usize] + 1 && self.has_room(edge, to)
            };
            match untried[at as usize].find(leads_on) {
                Some(&step) => way.push(step),
                None if at == *near => return,
                None => drop(way.pop()),
            }
        }
    }

    /// Labels each vertex with its strong component along the edges that have room.
    fn residual_components(&self) -> Vec<u32> {
        let graph = &self.shores.graph;
        let lists = graph.vertices().map(|vertex| {
            let arcs = graph.around(vertex).iter();
            arcs.filter_map(|&(to, edge)| self.has_room(edge, to).then_some(to))
        });
        strong_components(&Adjacency::from_lists(graph.vertex_bound(), lists))
    }
}
