//! Strongly connected components, by Tarjan's algorithm on a stack of its own.

use alloc::vec;
use alloc::vec::Vec;

use super::{Adjacency, Vertex};

/// Labels each vertex with its component, in O(n + m). The labels are below the number of vertices,
/// and no arc leads to a higher label.
pub(crate) fn strong_components(successors: &Adjacency) -> Vec<u32> {
    let bound = successors.vertex_bound() as u32;
    // A vertex has 0 until it is visited, and then the earliest visit that it reaches, counted
    // from 1. When its component is complete it gets `bound` plus a label, which is greater than
    // any visit.
    let mut low = vec![0; bound as usize];
    let (mut visits, mut labels, mut open) = (0, 0, Vec::new());
    // Each vertex of the path with its visit, and the successors that it has not tried.
    let mut path: Vec<(Vertex, u32, &[Vertex])> = Vec::new();
    for root in successors.vertices() {
        let mut next = Some(root).filter(|&root| low[root as usize] == 0);
        loop {
            if let Some(vertex) = next.take() {
                visits += 1;
                low[vertex as usize] = visits;
                path.push((vertex, visits, successors.around(vertex)));
                open.push(vertex);
            }
            let Some((vertex, visit, heads)) = path.last_mut() else { break };
            let mut least = low[*vertex as usize];
            while let (None, [head, rest @ ..]) = (next, *heads) {
                match low[*head as usize] {
                    0 => next = Some(*head),
                    reached => (least, *heads) = (least.min(reached), rest),
                }
            }
            low[*vertex as usize] = least;
            if next.is_some() {
                continue;
            }
            if least == *visit {
                labels += 1;
                let first = open.iter().rposition(|member| member == vertex).unwrap_or(0);
                open.drain(first..).for_each(|member| low[member as usize] = bound + labels);
            }
            path.pop();
        }
    }
    low.iter_mut().for_each(|label| *label -= bound + 1);
    low
}
