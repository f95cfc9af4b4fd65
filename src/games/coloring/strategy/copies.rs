//! A position as a multigraph for the `forests` module, which packs a whole graph at once.

use alloc::vec;
use alloc::vec::Vec;

use super::super::state::{ColoringState, EdgeState};
use super::forest_pair::{Forest, ForestPair, Homes};
use crate::forests::{Packing, UNUSED};
use crate::graph::{Edge, Vertex};

/// A maximum packing of the position, without any imagined edge.
///
/// Its edges are the *first copies*, which have the game's own indices, and after them a *second
/// copy* of each blue edge. The first copy of a red edge is a loop.
pub(super) struct Copies {
    pub packing: Packing,
    /// The edge of each second copy.
    doubled: Vec<Edge>,
}

impl Copies {
    /// Packs from nothing.
    pub fn packed(state: &ColoringState) -> Self {
        let (ends, doubled) = list(state);
        Self { packing: Packing::maximum(state.network.vertex_bound(), 2, ends), doubled }
    }

    /// Packs from what is left of the forests of another position.
    pub fn repaired(state: &ColoringState, earlier: &ForestPair) -> Self {
        let (ends, doubled) = list(state);
        let home = |edge: Edge, copy: u8| {
            let home = earlier.homes(edge).iter().nth(copy.into());
            home.filter(|_| copy < state.mark(edge).copies()).map_or(UNUSED, |home| home as u32)
        };
        let firsts = (0..state.marks.len() as Edge).map(|edge| home(edge, 0));
        let homes = firsts.chain(doubled.iter().map(|&edge| home(edge, 1))).collect();
        let vertex_bound = state.network.vertex_bound();
        let mut packing = Packing { vertex_bound, forest_count: 2, ends, homes };
        packing.maximize();
        Self { packing, doubled }
    }

    /// Labels each vertex with one member of its maximal clump.
    pub fn clumps(&self, state: &ColoringState) -> Vec<Vertex> {
        if self.packing.edge_count() + 2 == 2 * state.network.vertex_count {
            return vec![0; self.packing.vertex_bound];
        }
        self.packing.clumps()
    }

    pub fn into_forests(self, state: &ColoringState) -> ForestPair {
        let mut homes = vec![Homes::default(); state.marks.len()];
        let edges = (0..state.marks.len() as Edge).chain(self.doubled);
        for (edge, home) in edges.zip(self.packing.homes).filter(|&(_, home)| home != UNUSED) {
            homes[edge as usize].toggle(Forest::BOTH[home as usize]);
        }
        ForestPair::new(state.network.clone(), homes)
    }
}

/// The ends of all copies, and the edges of the second ones.
fn list(state: &ColoringState) -> (Vec<[Vertex; 2]>, Vec<Edge>) {
    let mut ends = state.network.ends.clone();
    state.edges(EdgeState::Red).for_each(|(edge, _)| ends[edge as usize] = [0; 2]);
    let (doubled, second_ends): (Vec<Edge>, Vec<[Vertex; 2]>) =
        state.edges(EdgeState::Blue).unzip();
    ends.extend(second_ends);
    (ends, doubled)
}
