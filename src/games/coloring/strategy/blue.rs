//! Blue's strategy: both forests span a set of vertices that holds the terminals.
//!
//! The edges within that set are in scope. When Red cuts one tree, an edge of the other joins the
//! two halves. Blue colors it, and from then on it serves both trees.

use super::super::cuts::Cuts;
use super::super::state::{ColoringState, EdgeState};
use super::forest_pair::{Broken, Forest, ForestPair};
use super::gap::GapSearch;
use crate::graph::{Edge, Vertex};

/// Blue's flaw: one tree is in two halves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    pub forest: Forest,
    /// A vertex of each half.
    pub ends: [Vertex; 2],
    /// A free edge of the other tree that joins the halves.
    pub reply: Edge,
}

/// Takes an edge that Blue can no longer count on out of its tree. Returns the gap that is left.
pub(super) fn lose(state: &ColoringState, forests: &mut ForestPair, edge: Edge) -> Option<Gap> {
    let forest = forests.homes(edge).iter().next().filter(|_| forests.is_in_scope(edge))?;
    forests.remove(edge, forest);
    let ends = forests.ends(edge);
    let reply = forests.edge_across(forest, ends);
    if state.mark(reply) == EdgeState::Blue {
        // It was in one tree only, and serves both without a move.
        forests.add(reply, forest);
        return None;
    }
    Some(Gap { forest, ends, reply })
}

/// Follows Blue's own move, after which no gap may be left.
pub(super) fn gain(
    state: &ColoringState,
    forests: &mut ForestPair,
    gap: Option<Gap>,
    edge: Edge,
    search: &mut GapSearch,
    cuts: &mut Cuts,
) -> Result<(), Broken> {
    let Some(gap) = gap else { return Ok(()) };
    if edge == gap.reply || forests.is_in_scope(edge) && forests.fits(edge, gap.forest) {
        forests.add(edge, gap.forest);
        return Ok(());
    }
    search.close(state, forests, cuts, gap.forest, gap.ends)
}
