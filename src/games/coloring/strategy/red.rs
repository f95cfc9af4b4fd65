//! Red's strategy: the forests hold every edge between clumps, and the imagined edge.
//!
//! Those edges are in scope. A free one is in one forest. A blue one is in both, and so is the
//! imagined edge between two terminals, so blue edges never join those two. When Blue colors an
//! edge, it closes at most one cycle in the other forest, and Red cuts a free edge of that cycle.

use super::augmenting::AugmentingSearch;
use super::forest_pair::{Broken, Forest, ForestPair};
use crate::graph::Edge;

/// Red's flaw: an edge that belongs in both forests is in only one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surplus {
    pub edge: Edge,
    /// The forest in which it would close a cycle.
    pub forest: Forest,
    /// A free edge of that cycle.
    pub reply: Edge,
}

/// Brings an edge of one forest into the other too. Returns the surplus if it does not fit.
pub(super) fn double(forests: &mut ForestPair, edge: Edge) -> Option<Surplus> {
    if !forests.is_in_scope(edge) {
        return None;
    }
    let forest = forests.homes(edge).vacant();
    if forests.fits(edge, forest) {
        forests.add(edge, forest);
        return None;
    }
    // Some edge of the cycle crosses the cut that `edge` bridges in its own forest. That one is in
    // a single forest and in no clump, so it is free.
    let journal_len = forests.journal_len();
    forests.remove(edge, forest.other());
    let reply = forests.edge_across(forest.other(), forests.ends(edge));
    forests.roll_back(journal_len);
    Some(Surplus { edge, forest, reply })
}

/// Follows Red's own move, after which no surplus may be left.
pub(super) fn cut(
    forests: &mut ForestPair,
    surplus: Option<Surplus>,
    edge: Edge,
    search: &mut AugmentingSearch,
) -> Result<(), Broken> {
    if forests.is_in_scope(edge) {
        forests.homes(edge).iter().for_each(|forest| forests.remove(edge, forest));
    }
    let Some(surplus) = surplus else { return Ok(()) };
    if edge == surplus.reply {
        forests.add(surplus.edge, surplus.forest);
        return Ok(());
    }
    let Err(clump) = search.place(forests, surplus.edge) else { return Ok(()) };
    // Red gives the new clump up, unless it holds both terminals of the imagined edge.
    if clump.edges().any(|edge| edge == forests.imagined()) {
        return Err(Broken);
    }
    clump.edges().for_each(|edge| forests.drop_from_scope(edge));
    Ok(())
}
