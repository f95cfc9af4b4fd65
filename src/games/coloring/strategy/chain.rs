//! A chain of exchanges: each edge moves to the other forest, into the place that the next leaves.
//!
//! Both searches for one are breadth-first and name each edge once. So no exchange of a chain
//! spoils another, and all can be made at once.

use super::forest_pair::{Forest, ForestPair};
use crate::graph::{Edge, NONE, Vertex};

/// An edge that a search would like to move into `target`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exchange {
    pub edge: Edge,
    pub ends: [Vertex; 2],
    pub target: Forest,
    pub found_from: Origin,
}

/// The place in the search's list of the step that another was found from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Origin(u32);

impl Origin {
    /// Found from the flaw itself.
    pub const START: Self = Self(NONE);

    #[inline]
    pub fn at(place: usize) -> Self {
        Self(place as u32)
    }
}

/// The step at `last`, and those that led to it.
pub(super) fn leading_to(
    steps: &[Exchange],
    last: usize,
) -> impl Iterator<Item = &Exchange> + Clone {
    core::iter::successors(steps.get(last), |step| steps.get(step.found_from.0 as usize))
}

/// Moves the `movers` to their targets, and then adds a copy of an edge that leaves no forest.
pub(super) fn shift<'a>(
    forests: &mut ForestPair,
    movers: impl Iterator<Item = &'a Exchange> + Clone,
    newcomer: &'a Exchange,
) {
    for step in movers.clone() {
        forests.remove(step.edge, step.target.other());
    }
    for step in movers.chain([newcomer]) {
        forests.add(step.edge, step.target);
    }
}
