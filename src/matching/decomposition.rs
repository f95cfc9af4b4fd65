//! The Gallai-Edmonds decomposition, read off a maximum matching.

use alloc::vec;
use alloc::vec::Vec;

use super::editable::EditableGraph;
use super::edmonds::{AlternatingForest, Label};
use super::mates::Mates;
use crate::graph::{Adjacency, Vertex};

/// What the maximum matchings do with a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Some maximum matching misses it.
    Avoidable,
    /// It is always matched, and next to an avoidable vertex.
    Barrier,
    /// It is always matched, to another of its kind.
    Paired,
    /// It is not in the graph.
    Absent,
}

impl Role {
    /// Whether every maximum matching covers the vertex.
    pub fn is_essential(self) -> bool {
        matches!(self, Self::Barrier | Self::Paired)
    }
}

/// Without a free vertex there is nothing to search from.
pub(super) fn of_perfect(graph: &EditableGraph, mates: &Mates) -> Vec<Role> {
    let role = |vertex| if mates.is_absent(vertex) { Role::Absent } else { Role::Paired };
    (0..graph.vertex_bound() as Vertex).map(role).collect()
}

/// Without odd cycles there are no blossoms, so a plain walk from the free vertices will do.
pub(super) fn of_bipartite(graph: &Adjacency, mates: &Mates) -> Vec<Role> {
    let mut roles = vec![Role::Paired; graph.vertex_bound()];
    let mut queue: Vec<Vertex> = Vec::new();
    for (vertex, role) in graph.vertices().zip(&mut roles) {
        if mates.is_absent(vertex) {
            *role = Role::Absent;
        } else if mates.is_free(vertex) {
            *role = Role::Avoidable;
            queue.push(vertex);
        }
    }
    let mut scanned = 0;
    while let Some(&avoidable) = queue.get(scanned) {
        scanned += 1;
        for &far in graph.around(avoidable) {
            if roles[far as usize] != Role::Paired {
                continue;
            }
            roles[far as usize] = Role::Barrier;
            if let Some(mate) = mates.get(far) {
                roles[mate as usize] = Role::Avoidable;
                queue.push(mate);
            }
        }
    }
    roles
}

/// The labels of the complete alternating forest are the decomposition.
pub(super) fn of_any(graph: &EditableGraph, mates: &Mates) -> Vec<Role> {
    let mut forest = AlternatingForest::default();
    forest.plant(graph, mates.free_vertices());
    while let Some(even) = forest.next_to_scan() {
        let path = forest.scan(graph, mates, even, |far| !mates.is_absent(far));
        debug_assert_eq!(path, None, "the matching is maximum");
    }
    let role = |vertex: Vertex| match forest.label(vertex) {
        Label::Even | Label::Absorbed => Role::Avoidable,
        Label::Odd => Role::Barrier,
        Label::Outside if mates.is_absent(vertex) => Role::Absent,
        Label::Outside => Role::Paired,
    };
    (0..graph.vertex_bound() as Vertex).map(role).collect()
}
