//! Writes the winner's forests down as a certificate.

use alloc::vec::Vec;

use petgraph::graph::EdgeIndex;

use super::super::Certificate;
use super::super::state::{ColoringState, EdgeState};
use super::blue::Gap;
use super::forest_pair::{Forest, ForestPair};
use super::plan::Plan;
use crate::graph::{self, DisjointSets, Edge};

/// A `Separation` cannot express a blue edge that is in only one forest. An analysis never leaves
/// one, since it places all of the game's edges before the imagined one.
pub(super) fn can_write(state: &ColoringState, forests: &ForestPair, plan: Plan) -> bool {
    match plan {
        Plan::Red(Some(surplus)) => {
            state.network.is_spanning() || surplus.edge == forests.imagined()
        }
        _ => true,
    }
}

pub(super) fn write(state: &ColoringState, forests: &ForestPair, plan: Plan) -> Certificate {
    match plan {
        Plan::Blue(_) if state.network.terminals.len() < 2 => {
            Certificate::Trees(Default::default())
        }
        Plan::Blue(gap) => trees(forests, gap),
        Plan::Red(_) => separation(state, forests),
    }
}

/// The reply stands in both trees.
fn trees(forests: &ForestPair, gap: Option<Gap>) -> Certificate {
    Certificate::Trees(Forest::BOTH.map(|forest| {
        let reply = gap.map(|gap| gap.reply);
        edges_in_scope(forests, |edge| forests.homes(edge).contains(forest) || Some(edge) == reply)
    }))
}

/// The parts are the clumps, joined further by the blue edges.
fn separation(state: &ColoringState, forests: &ForestPair) -> Certificate {
    let mut parts = DisjointSets::new(state.network.vertex_bound());
    for edge in 0..forests.imagined() {
        if !forests.is_in_scope(edge) || state.mark(edge) == EdgeState::Blue {
            parts.join(state.ends(edge));
        }
    }
    let partition = graph::group_by_label(&parts.leaders(), &state.network.exists);
    if state.network.is_spanning() {
        return Certificate::Partition(partition);
    }
    let imagined = forests.imagined();
    let first = if forests.homes(imagined).contains(Forest::A) { Forest::A } else { Forest::B };
    let free_edges_of = |forest: Forest| {
        edges_in_scope(forests, |edge| {
            forests.homes(edge).contains(forest) && state.mark(edge) == EdgeState::Free
        })
    };
    Certificate::Separation {
        partition,
        terminals: forests.ends(imagined).map(graph::node),
        forests: [first, first.other()].map(free_edges_of),
    }
}

fn edges_in_scope(forests: &ForestPair, is_wanted: impl Fn(Edge) -> bool) -> Vec<EdgeIndex> {
    let edges =
        (0..forests.imagined()).filter(|&edge| forests.is_in_scope(edge) && is_wanted(edge));
    edges.map(graph::edge_index).collect()
}
