//! All winning moves of a position, from one maximum packing.

use alloc::vec::Vec;

use super::super::state::{ColoringState, EdgeState};
use super::copies::Copies;
use super::forest_pair::ForestPair;
use crate::graph::{Edge, Vertex};
use crate::model::Color;

/// The winning moves of a mover who wins, in ascending order. `earlier` are the forests of any
/// position of the game.
pub(super) fn moves(state: &ColoringState, earlier: &ForestPair) -> Vec<Edge> {
    let free_edges = |wins: &dyn Fn(Edge) -> bool| {
        state.edges(EdgeState::Free).map(|(edge, _)| edge).filter(|&edge| wins(edge)).collect()
    };
    let mut copies = Copies::repaired(state, earlier);
    let clumps = copies.clumps(state);
    // Unless exactly one imagined edge unites the terminals, the mover has a move to spare.
    let Some([first, other]) = terminals_apart(state, &clumps) else {
        return free_edges(&|_| true);
    };
    copies.packing.push([first, other]);
    let merged = copies.clumps(state);
    if terminals_apart(state, &merged).is_some() {
        return free_edges(&|_| true);
    }

    if state.turn == Color::Blue {
        // An edge does what the imagined one did if it runs between the clumps that merged.
        return free_edges(&|edge| {
            let [u, v] = state.ends(edge).map(|end| end as usize);
            [merged[u], merged[v]] == [merged[first as usize]; 2] && clumps[u] != clumps[v]
        });
    }
    // Losing an edge hurts Blue if the packing needs it, but would not with more edges between the
    // terminals. When those are all vertices, it would need none.
    let mut packing = copies.packing;
    let is_spare = packing.dispensable();
    let would_be_spare = (!state.network.is_spanning()).then(|| {
        for &terminal in &state.network.terminals[1..] {
            packing.push_unused([first, terminal]);
        }
        packing.dispensable()
    });
    free_edges(&|edge| {
        !is_spare[edge as usize] && would_be_spare.as_ref().is_none_or(|spare| spare[edge as usize])
    })
}

/// The first terminal and one in another clump, if there is one.
fn terminals_apart(state: &ColoringState, clumps: &[Vertex]) -> Option<[Vertex; 2]> {
    let (&first, others) = state.network.terminals.split_first()?;
    let is_apart = |&&other: &&Vertex| clumps[other as usize] != clumps[first as usize];
    others.iter().find(is_apart).map(|&other| [first, other])
}
