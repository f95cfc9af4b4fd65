//! Closes a gap in one of Blue's trees that Blue's move has ignored.
//!
//! Any edge across the gap could close it. If it has a copy that no forest holds, that is all. If
//! not, it would leave a gap in the other tree, and the search goes on from there. Each gap is
//! looked at from its smaller half.

use alloc::vec::Vec;

use super::super::cuts::Cuts;
use super::super::state::ColoringState;
use super::chain::{self, Exchange, Origin};
use super::forest_pair::{Broken, Forest, ForestPair};
use crate::graph::{Edge, Incidence, TwoSidedSearch, Vertex};

/// A search may always look at this many edges.
const MIN_LOOKS: usize = 32;
/// A new analysis is cheaper than looking at more than the edges divided by this.
const LONG_SEARCH: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct GapSearch {
    progress: Vec<EdgeProgress>,
    steps: Vec<Exchange>,
    /// The smaller halves of all gaps so far.
    split_off: Vec<Vertex>,
    looks: usize,
}

/// What the search has done with an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EdgeProgress {
    Unseen,
    Listed,
    /// It counts as gone from its tree, so later halves are ever smaller.
    TakenOut,
}

impl GapSearch {
    /// Closes the gap between `ends` by a chain. If there is none, both trees still span what was
    /// never split off, and Blue falls back on that if it holds all terminals.
    pub fn close(
        &mut self,
        state: &ColoringState,
        forests: &mut ForestPair,
        cuts: &mut Cuts,
        forest: Forest,
        ends: [Vertex; 2],
    ) -> Result<(), Broken> {
        self.restart(state);
        let (graph, search) = cuts.graph_and_search(state);
        let (mut gap, mut next) = ((forest, ends, Origin::START), 0);
        loop {
            if let Some(spare) = self.list_edges_across(state, forests, (graph, search), gap)? {
                let movers = chain::leading_to(&self.steps, spare).skip(1);
                chain::shift(forests, movers, &self.steps[spare]);
                return Ok(());
            }
            let Some(step) = self.steps.get(next) else { break };
            self.progress[step.edge as usize] = EdgeProgress::TakenOut;
            gap = (step.target.other(), step.ends, Origin::at(next));
            next += 1;
        }
        if self.split_off.iter().any(|&vertex| state.network.is_terminal(vertex)) {
            return Err(Broken);
        }
        for &(_, edge) in self.split_off.iter().flat_map(|&vertex| graph.around(vertex)) {
            forests.drop_from_scope(edge);
        }
        Ok(())
    }

    fn restart(&mut self, state: &ColoringState) {
        self.progress.resize(state.marks.len(), EdgeProgress::Unseen);
        for step in self.steps.drain(..) {
            self.progress[step.edge as usize] = EdgeProgress::Unseen;
        }
        self.split_off.clear();
        self.looks = 0;
    }

    /// Lists the new edges across a gap, up to the first with a spare copy, whose place it returns.
    fn list_edges_across(
        &mut self,
        state: &ColoringState,
        forests: &ForestPair,
        (graph, search): (&Incidence, &mut TwoSidedSearch),
        (target, ends, found_from): (Forest, [Vertex; 2], Origin),
    ) -> Result<Option<usize>, Broken> {
        if self.looks > MIN_LOOKS + state.marks.len() / LONG_SEARCH {
            return Err(Broken);
        }
        let is_in_tree = |edge: Edge| {
            forests.homes(edge).contains(target)
                & forests.is_in_scope(edge)
                & (self.progress[edge as usize] != EdgeProgress::TakenOut)
        };
        let first_new = self.split_off.len();
        self.split_off.extend(search.smaller_side(graph, ends, is_in_tree).ok_or(Broken)?);
        for &near in &self.split_off[first_new..] {
            self.looks += graph.around(near).len();
            for &(far, edge) in graph.around(near) {
                if search.is_on_smaller_side(far)
                    || self.progress[edge as usize] != EdgeProgress::Unseen
                {
                    continue;
                }
                let (homes, copies) = (forests.homes(edge), state.mark(edge).copies());
                if copies > 0 && forests.is_in_scope(edge) {
                    self.progress[edge as usize] = EdgeProgress::Listed;
                    self.steps.push(Exchange { edge, ends: [near, far], target, found_from });
                    if homes.count() < copies {
                        return Ok(Some(self.steps.len() - 1));
                    }
                }
            }
        }
        Ok(None)
    }
}
