//! Looks for the smaller side of a cut in the game's graph.

use alloc::sync::Arc;

use super::state::{ColoringState, EdgeState};
use crate::graph::{Edge, Incidence, TwoSidedSearch};

/// The adjacency lists, and a search on them. The lists are built when a move first needs them,
/// since most graphs are only asked for their outcome.
#[derive(Clone, Debug, Default)]
pub(super) struct Cuts {
    graph: Option<Arc<Incidence>>,
    search: TwoSidedSearch,
}

impl Cuts {
    pub fn graph_and_search(&mut self, state: &ColoringState) -> (&Incidence, &mut TwoSidedSearch) {
        (self.graph.get_or_insert_with(|| Arc::new(state.network.incidence())), &mut self.search)
    }

    /// Whether coloring this edge red has cut the terminals apart.
    pub fn has_parted_terminals(&mut self, state: &ColoringState, edge: Edge) -> bool {
        let [u, v] = state.ends(edge);
        if u == v {
            return false;
        }
        let (graph, search) = self.graph_and_search(state);
        let side = search.smaller_side(graph, [u, v], |edge| state.mark(edge) != EdgeState::Red);
        side.is_some_and(|side| state.network.splits_terminals(side))
    }
}
