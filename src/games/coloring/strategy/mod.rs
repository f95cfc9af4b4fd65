//! The winner's strategy: two forests that prove the win, kept true from move to move.
//!
//! Only the edges *in scope* matter to the proof. The forests may keep others, whatever their
//! color. [`blue`] and [`red`] say what each player's forests hold, and what a *flaw* in them is.
//!
//! The invariant: the forests have no flaw, or they have one and the winner is to move. A move of
//! the loser makes at most one flaw, and the winner's *reply* mends it. If the winner plays
//! something else, a chain of exchanges may mend it. Failing that the proof is broken, and
//! [`analysis`] finds the winner anew. `docs/architecture.md` has a glossary and a worked move.

mod analysis;
mod augmenting;
mod blue;
mod chain;
mod copies;
mod forest_pair;
mod gap;
#[cfg(test)]
mod invariant;
mod plan;
mod proof;
mod red;
mod winning;

use alloc::vec::Vec;

use self::analysis::Analysis;
use self::augmenting::AugmentingSearch;
use self::forest_pair::{Broken, ForestPair};
use self::gap::GapSearch;
pub(super) use self::plan::Advice;
use self::plan::Plan;
use super::Certificate;
use super::cuts::Cuts;
use super::state::{ColoringState, EdgeState};
use crate::graph::Edge;
use crate::model::Color;

#[derive(Clone, Debug)]
pub(super) struct Strategy {
    forests: ForestPair,
    /// `None` once an undo has gone back past the last analysis. The forests are then only a good
    /// start for the next one.
    plan: Option<Plan>,
    /// For each move since the last analysis, the plan and the length of the forests' journal
    /// before it.
    earlier: Vec<(Plan, usize)>,
    augmenting: AugmentingSearch,
    gaps: GapSearch,
}

impl Strategy {
    pub fn new(state: &ColoringState) -> (Self, Advice) {
        let (forests, plan) = Analysis::first(state, &mut AugmentingSearch::default());
        let (earlier, augmenting, gaps) = Default::default();
        (Self { forests, plan: Some(plan), earlier, augmenting, gaps }, plan.advice())
    }

    /// Follows the move that has just colored `edge`.
    pub fn follow(&mut self, state: &ColoringState, cuts: &mut Cuts, edge: Edge) -> Advice {
        let followed = self.plan.ok_or(Broken).and_then(|plan| {
            self.earlier.push((plan, self.forests.journal_len()));
            self.adapt(plan, state, cuts, edge)
        });
        let plan = followed.unwrap_or_else(|Broken| {
            self.earlier.clear();
            Analysis::again(state, &mut self.forests, &mut self.augmenting)
        });
        self.plan = Some(plan);
        plan.advice()
    }

    fn adapt(
        &mut self,
        plan: Plan,
        state: &ColoringState,
        cuts: &mut Cuts,
        edge: Edge,
    ) -> Result<Plan, Broken> {
        let forests = &mut self.forests;
        Ok(match (plan, state.turn.opponent()) {
            (Plan::Blue(_), Color::Red) => Plan::Blue(blue::lose(state, forests, edge)),
            (Plan::Blue(gap), Color::Blue) => {
                blue::gain(state, forests, gap, edge, &mut self.gaps, cuts)?;
                Plan::Blue(None)
            }
            (Plan::Red(_), Color::Blue) => Plan::Red(red::double(forests, edge)),
            (Plan::Red(surplus), Color::Red) => {
                red::cut(forests, surplus, edge, &mut self.augmenting)?;
                Plan::Red(None)
            }
        })
    }

    /// Follows an undo. The proof that held before the move holds again, so nothing is searched.
    pub fn take_back(&mut self) {
        self.plan = self.earlier.pop().map(|(plan, journal_len)| {
            self.forests.roll_back(journal_len);
            plan
        });
    }

    pub fn is_in_scope(&self, edge: Edge) -> bool {
        self.forests.is_in_scope(edge)
    }

    /// The winning moves of a mover who wins, in ascending order.
    pub fn winning_moves(&self, state: &ColoringState) -> Vec<Edge> {
        match self.plan {
            Some(Plan::Blue(None) | Plan::Red(None)) => {
                state.edges(EdgeState::Free).map(|(edge, _)| edge).collect()
            }
            _ => winning::moves(state, &self.forests),
        }
    }

    pub fn certificate(&self, state: &ColoringState) -> Certificate {
        match self.plan.filter(|&plan| proof::can_write(state, &self.forests, plan)) {
            Some(plan) => proof::write(state, &self.forests, plan),
            None => {
                let mut forests = self.forests.clone();
                let plan = Analysis::again(state, &mut forests, &mut AugmentingSearch::default());
                proof::write(state, &forests, plan)
            }
        }
    }
}
