//! The winner's strategy: two forests that prove the win, mended move by move.
//!
//! - Blue's forests both span the clump that holds the terminals. Red's move may open a *gap* in
//!   one, which an edge of the other closes.
//! - Red's forests hold every edge between clumps (a blue one in both), and an imagined edge
//!   between two terminals in both. Blue's move may leave a *surplus* edge that fits in neither,
//!   and an edge on its cycle makes room.
//!
//! So the invariant is: the forests have no flaw, or they have one and the winner is to move. Other
//! edges do not matter, and the forests may keep them whatever their color. A move that keeps the
//! invariant costs O(log² n). After any other, a chain of exchanges is tried, and failing that the
//! packing is made maximum again.

use alloc::vec::Vec;

use super::analysis::{Analysis, Shortfall};
use super::certificate::Certificate;
use super::exchange::{self, Search};
use super::forest_pair::ForestPair;
use super::state::{Mark, State};
use crate::graph::{self, DisjointSets, Edge, Incidence, Race, Vertex};
use crate::model::Color;

#[derive(Clone, Debug)]
pub(super) struct Strategy {
    pub scope: Scope,
    forests: ForestPair,
    flaw: Option<Flaw>,
}

/// The edges that matter.
#[derive(Clone, Debug)]
pub(super) enum Scope {
    /// Blue's: those within the flagged vertices.
    Within(Vec<bool>),
    /// Red's: those between the sets.
    Between(DisjointSets),
}

#[derive(Clone, Copy, Debug)]
enum Flaw {
    Gap { forest: usize, ends: [Vertex; 2] },
    Surplus(Edge),
}

impl Scope {
    fn within(state: &State, clumps: &[Vertex]) -> Self {
        let own = state.terminals.first().map(|&terminal| clumps[terminal as usize]);
        Self::Within(clumps.iter().map(|&clump| Some(clump) == own).collect())
    }

    fn between(clumps: &[Vertex]) -> Self {
        let mut sets = DisjointSets::new(clumps.len());
        for (vertex, &member) in (0..).zip(clumps) {
            sets.join([member, vertex]);
        }
        Self::Between(sets)
    }

    pub fn contains(&self, [u, v]: [Vertex; 2]) -> bool {
        match self {
            Self::Within(region) => region[u as usize] && region[v as usize],
            Self::Between(clumps) => clumps.find(u) != clumps.find(v),
        }
    }

    /// Gives up the vertices, or the edges among them.
    fn exclude(&mut self, vertices: &[Vertex]) {
        for &vertex in vertices {
            match self {
                Self::Within(region) => region[vertex as usize] = false,
                Self::Between(clumps) => drop(clumps.join([vertices[0], vertex])),
            }
        }
    }
}

impl Strategy {
    pub fn new(state: &State, analysis: Analysis) -> Self {
        let mut homes = analysis.homes(state);
        let imagined = analysis.imagined(state).unwrap_or_default();
        let (scope, flaw) = match (&analysis.shortfall, state.turn) {
            (Shortfall::Zero, _) => (Scope::within(state, &analysis.clumps), None),
            (Shortfall::One { merged }, Color::Blue) => {
                let home = core::mem::take(&mut homes[state.ends.len()]);
                let gap = Flaw::Gap { forest: usize::from(home.contains(1)), ends: imagined };
                (Scope::within(state, merged), Some(gap))
            }
            (Shortfall::One { .. }, Color::Red) => {
                (Scope::between(&analysis.clumps), Some(Flaw::Surplus(state.imagined_edge())))
            }
            (Shortfall::Two, _) => (Scope::between(&analysis.clumps), None),
        };
        Self { scope, forests: ForestPair::new(homes, imagined), flaw }
    }

    pub fn winner(&self) -> Color {
        match self.scope {
            Scope::Within(_) => Color::Blue,
            Scope::Between(_) => Color::Red,
        }
    }

    /// A maximum packing of the position, repaired from these forests.
    pub fn analyze(&self, state: &State) -> Analysis {
        Analysis::repaired(state, &self.forests)
    }

    /// Without a flaw, the winner wins even after wasting a move.
    pub fn has_flaw(&self) -> bool {
        self.flaw.is_some()
    }

    /// Follows a change of the edge's color from `before`.
    pub fn follow(
        &mut self,
        state: &State,
        tools: (&Incidence, &mut Race),
        edge: Edge,
        before: Mark,
    ) {
        let kept = if !self.scope.contains(state.ends[edge as usize]) {
            true
        } else if state.marks[edge as usize].copies() > before.copies() {
            self.gain_copy(state, edge)
        } else {
            self.lose_copy(state, edge)
        };
        if !(kept && (state.turn == self.winner() || self.mend(state, tools))) {
            *self = Self::new(state, self.analyze(state));
        }
    }

    /// The free edge that mends the flaw, if there is a flaw.
    pub fn reply(&mut self, state: &State, graph: &Incidence) -> Option<Edge> {
        match self.flaw? {
            Flaw::Gap { forest, ends } => {
                let mend = self.forests.edge_across(state, graph, forest, ends);
                if state.marks[mend as usize] == Mark::Free {
                    return Some(mend);
                }
                // A blue edge that was in one forest only can serve both at once.
                self.gain_copy(state, mend);
                None
            }
            Flaw::Surplus(edge) if state.marks.get(edge as usize) == Some(&Mark::Free) => {
                Some(edge)
            }
            Flaw::Surplus(edge) => {
                // Blue and imagined edges are in both forests, so an edge across is neither.
                let forest = self.forests.homes(edge).iter().next()?;
                let ends = self.forests.ends(state, edge);
                self.forests.remove(state, edge, forest);
                let across = self.forests.edge_across(state, graph, forest, ends);
                self.forests.fit(state, edge, forest);
                Some(across)
            }
        }
    }

    /// Tries to be rid of the flaw without a move. Returns whether none is left.
    fn mend(&mut self, state: &State, tools: (&Incidence, &mut Race)) -> bool {
        let search = match self.flaw.take() {
            None => Search::Mended,
            Some(Flaw::Surplus(edge)) => {
                exchange::place_surplus(&mut self.forests, state, tools.0, edge)
            }
            Some(Flaw::Gap { forest, ends }) => {
                let matter = |edge: Edge| self.scope.contains(state.ends[edge as usize]);
                exchange::close_gap(&mut self.forests, state, tools, (forest, ends), matter)
            }
        };
        if let Search::Stuck(vertices) = &search {
            self.scope.exclude(vertices);
        }
        !matches!(search, Search::GaveUp)
    }

    /// Returns whether there is still at most one flaw.
    fn gain_copy(&mut self, state: &State, edge: Edge) -> bool {
        match (self.winner(), self.flaw) {
            (Color::Blue, Some(Flaw::Gap { forest, .. }))
                if self.forests.fit(state, edge, forest) =>
            {
                self.flaw = None
            }
            (Color::Blue, _) => {}
            (Color::Red, _) if (0..2).any(|forest| self.forests.fit(state, edge, forest)) => {}
            (Color::Red, _) => return self.flaw.replace(Flaw::Surplus(edge)).is_none(),
        }
        true
    }

    /// Returns whether there is still at most one flaw.
    fn lose_copy(&mut self, state: &State, edge: Edge) -> bool {
        let homes = self.forests.homes(edge);
        if homes.count() <= state.marks[edge as usize].copies() {
            // No forest held the lost copy. For Red, it was the surplus.
            self.flaw = self.flaw.filter(|_| self.winner() == Color::Blue);
            return true;
        }
        let (forest, ends) = (usize::from(homes.contains(1)), state.ends[edge as usize]);
        self.forests.remove(state, edge, forest);
        match (self.winner(), self.flaw) {
            (Color::Blue, _) => return self.flaw.replace(Flaw::Gap { forest, ends }).is_none(),
            (_, Some(Flaw::Surplus(surplus))) if self.forests.fit(state, surplus, forest) => {
                self.flaw = None
            }
            _ => {}
        }
        true
    }

    /// The forests as a proof. `reply` is the one for the current flaw.
    pub fn certificate(&self, state: &State, reply: Option<Edge>) -> Certificate {
        let imagined = state.imagined_edge();
        let edges_of = |forest: usize| {
            let mend = reply.filter(
                |_| matches!(self.flaw, Some(Flaw::Gap { forest: cut, .. }) if cut == forest),
            );
            (0..imagined).filter(move |&edge| {
                let is_held = self.forests.homes(edge).contains(forest) || Some(edge) == mend;
                is_held && self.scope.contains(state.ends[edge as usize])
            })
        };
        let Scope::Between(clumps) = &self.scope else {
            let edges = |forest: usize| edges_of(forest).filter(|_| state.terminals.len() > 1);
            return Certificate::Trees(
                [0, 1].map(|forest| edges(forest).map(graph::edge_index).collect()),
            );
        };
        if !state.is_spanning()
            && matches!(self.flaw, Some(Flaw::Surplus(edge)) if edge != imagined)
        {
            // The proof must hold the surplus edge too, in place of an imagined one.
            return Self::new(state, self.analyze(state)).certificate(state, None);
        }

        let mut parts = clumps.clone();
        for (_, ends) in state.edges(Mark::Blue) {
            parts.join(ends);
        }
        let partition = graph::group_by_label(&parts.into_leaders(), &state.exists);
        if state.is_spanning() {
            return Certificate::Partition(partition);
        }
        let first = usize::from(!self.forests.homes(imagined).contains(0));
        let is_free = |&edge: &Edge| state.marks[edge as usize] == Mark::Free;
        Certificate::Separation {
            partition,
            terminals: self.forests.imagined.map(graph::node),
            forests: [first, 1 - first]
                .map(|forest| edges_of(forest).filter(is_free).map(graph::edge_index).collect()),
        }
    }
}
