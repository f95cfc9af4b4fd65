//! The graph, its owners and its objective.
//!
//! Every objective is kept in one form: priorities, and *ends* at which the game is over.

use alloc::vec::Vec;

use super::Player;
use crate::graph::{Adjacency, Vertex};

pub(super) struct ArenaRules {
    pub exists: Vec<bool>,
    pub successors: Adjacency,
    pub owners: Vec<Player>,
    pub priorities: Vec<u32>,
    /// Who has won when the token comes to a vertex. A hole is a dead end.
    pub ends: Vec<Option<Player>>,
}

impl ArenaRules {
    /// The vertex's arcs, unless the game ends there.
    #[inline]
    pub fn moves(&self, vertex: Vertex) -> &[Vertex] {
        if self.ends[vertex as usize].is_some() { &[] } else { self.successors.around(vertex) }
    }

    pub fn predecessors(&self) -> Adjacency {
        let vertices = self.successors.vertices();
        let arcs =
            || vertices.clone().flat_map(|v| self.moves(v).iter().map(move |&head| (head, v)));
        Adjacency::of_arcs(self.exists.len(), arcs)
    }
}
