//! Lehman's theorem, applied to one position: finds the winner, and makes the forests their proof.
//!
//! First the forests are made to hold as many copies of the game's edges as they can. Every copy
//! that is left over then lies in a clump. Next they are offered the imagined edge, between two
//! terminals. If there is no room for it, Blue wins. If there is room for it once, the mover wins,
//! and if twice, Red.

use alloc::vec::Vec;

use super::super::state::ColoringState;
use super::augmenting::{AugmentingSearch, Clump};
use super::copies::Copies;
use super::forest_pair::ForestPair;
use super::plan::Plan;
use super::{blue, red};
use crate::graph::{DisjointSets, Edge, Vertex};
use crate::model::Color;

/// The searches for spare copies may list this many edges for each vertex. Past that, one packing
/// of the whole graph is the cheaper way.
const STEPS_PER_VERTEX: usize = 8;

/// The edges within `clumps` need no search, and those that are known to be so are out of scope.
pub(super) struct Analysis<'a> {
    state: &'a ColoringState,
    forests: &'a mut ForestPair,
    search: &'a mut AugmentingSearch,
    clumps: DisjointSets,
}

/// The searches have cost more than their allowance.
struct TooLong;

impl<'a> Analysis<'a> {
    /// Analyzes a position from nothing. The clumps that it finds are maximal.
    pub fn first(state: &ColoringState, search: &mut AugmentingSearch) -> (ForestPair, Plan) {
        Self::conclude(state, Copies::packed(state), search)
    }

    /// Analyzes a position from the forests of another, usually the one before.
    pub fn again(
        state: &'a ColoringState,
        forests: &'a mut ForestPair,
        search: &'a mut AugmentingSearch,
    ) -> Plan {
        let clumps = DisjointSets::new(state.network.vertex_bound());
        let mut analysis = Self { state, forests, search, clumps };
        if analysis.place_spare_copies().is_ok() {
            return analysis.find_winner();
        }
        let Self { forests, search, .. } = analysis;
        let plan;
        (*forests, plan) = Self::conclude(state, Copies::repaired(state, forests), search);
        plan
    }

    fn conclude(
        state: &ColoringState,
        copies: Copies,
        search: &mut AugmentingSearch,
    ) -> (ForestPair, Plan) {
        let labels = copies.clumps(state);
        let mut forests = copies.into_forests(state);
        forests.set_scope(|[u, v]| labels[u as usize] != labels[v as usize]);
        let mut clumps = DisjointSets::new(labels.len());
        for (vertex, member) in (0..).zip(labels) {
            clumps.join([member, vertex]);
        }
        let plan = Analysis { state, forests: &mut forests, search, clumps }.find_winner();
        (forests, plan)
    }

    /// Takes out the copies that are gone, and offers the forests each one that they do not hold.
    fn place_spare_copies(&mut self) -> Result<(), TooLong> {
        let Self { state, forests, search, clumps } = self;
        forests.flatten();
        forests.forget_imagined();
        forests.set_scope(|_| true);
        let edges = (0..).zip(state.marks.iter().zip(forests.all_homes()));
        let changed = edges.filter(|(_, (mark, homes))| mark.copies() != homes.count());
        let changed: Vec<Edge> = changed.map(|(edge, _)| edge).collect();
        for &edge in &changed {
            for forest in forests.homes(edge).iter().skip(state.mark(edge).copies().into()) {
                forests.remove(edge, forest);
            }
        }
        let mut allowance = STEPS_PER_VERTEX * state.network.vertex_bound();
        for edge in changed {
            while forests.homes(edge).count() < state.mark(edge).copies()
                && !clumps.are_joined(state.ends(edge))
            {
                if let Err(clump) = search.place(forests, edge) {
                    merge(clumps, forests, &clump);
                }
                allowance = allowance.checked_sub(search.steps_taken()).ok_or(TooLong)?;
            }
        }
        Ok(())
    }

    fn find_winner(mut self) -> Plan {
        let imagined = self.forests.imagined();
        let Some([s, t]) = self.offer_imagined(None) else {
            self.scope_for_blue();
            return Plan::Blue(None);
        };
        if self.state.turn == Color::Red {
            self.scope_for_red();
            return Plan::Red(red::double(self.forests, imagined));
        }
        let Some([_, outside]) = self.offer_imagined(Some(t)) else {
            // Blue's trees need the imagined edge, so its place is the gap.
            self.scope_for_blue();
            return Plan::Blue(blue::lose(self.state, self.forests, imagined));
        };
        if outside != t {
            self.imagine_twice([[s, outside], [t, outside]]);
        }
        self.scope_for_red();
        Plan::Red(None)
    }

    /// Looks for room for an edge from the first terminal to another, and returns its ends. If
    /// there is none, one clump holds all terminals afterwards.
    ///
    /// The first copy of the imagined edge takes any room. The second is tried with the same end,
    /// `placed`, and takes no other.
    fn offer_imagined(&mut self, placed: Option<Vertex>) -> Option<[Vertex; 2]> {
        let Self { state, forests, search, clumps } = self;
        let (&first, others) = state.network.terminals.split_first()?;
        let fars = placed.into_iter().chain(others.iter().copied());
        let own = clumps.leader(first);
        let mut fars = fars.filter(|&far| clumps.find(far) != own).peekable();
        fars.peek()?;
        let room = search.find(forests, forests.imagined(), first, fars);
        let room = room.map_err(|clump| merge(clumps, forests, &clump)).ok()?;
        let ends = room.ends();
        if placed.is_none_or(|far| far == ends[1]) {
            forests.imagine(ends);
            room.fill(forests);
        }
        Some(ends)
    }

    /// Red's strategy needs two copies of one edge, but there was room only for one between s and t
    /// and then one between s and x. Then there is room for two between s and x, or between t and
    /// x.
    ///
    /// For if not, each two of s, t and x lie in a set that one more edge would make a clump. The
    /// three sets lack three edges and close a ring, which saves each tree one. So a single edge
    /// between s and t would make them one clump, and leave no room for x.
    fn imagine_twice(&mut self, pairs: [[Vertex; 2]; 2]) {
        let imagined = self.forests.imagined();
        for ends in pairs {
            self.forests.forget_imagined();
            self.forests.imagine(ends);
            let placed = (0..2).try_for_each(|_| self.search.place(self.forests, imagined).ok());
            if placed.is_some() {
                return;
            }
        }
    }

    fn scope_for_blue(&mut self) {
        let leaders = self.clumps.leaders();
        let own = self.state.network.terminals.first().map(|&first| leaders[first as usize]);
        let is_inside = |end: Vertex| Some(leaders[end as usize]) == own;
        self.forests.set_scope(|[u, v]| is_inside(u) & is_inside(v));
    }

    fn scope_for_red(&mut self) {
        let leaders = self.clumps.leaders();
        self.forests.set_scope(|[u, v]| leaders[u as usize] != leaders[v as usize]);
    }
}

fn merge(clumps: &mut DisjointSets, forests: &mut ForestPair, clump: &Clump<'_>) {
    for ends in clump.spanning_ends() {
        clumps.join(ends);
    }
    clump.edges().for_each(|edge| forests.drop_from_scope(edge));
}
