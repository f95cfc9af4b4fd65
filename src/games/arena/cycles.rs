//! Finds a cycle whose highest priority is the wrong player's, by halving the priorities.
//!
//! Take the strong components of the steps up to a middle priority. A cycle whose highest priority
//! is lower lies within one of them. For a higher one, each of them can be contracted to a point.
//! So every step goes to one of two smaller graphs, each with at most half of the bad steps.

use alloc::vec;
use alloc::vec::Vec;

use crate::graph::{Adjacency, NONE, Vertex, strong_components};

/// An arc that a play may take, with the priority of its tail.
#[derive(Clone, Copy)]
pub(super) struct PlayArc {
    pub ends: [Vertex; 2],
    /// The tail's name in the arena.
    pub from: Vertex,
    pub priority: u32,
    /// Whether no cycle may have this step as its highest.
    pub is_bad: bool,
}

/// A bad step that lies on a cycle of steps with no higher priority.
pub(super) fn find_bad(vertex_bound: usize, steps: Vec<PlayArc>) -> Option<PlayArc> {
    let mut graphs = vec![(vertex_bound, steps)];
    while let Some((bound, mut steps)) = graphs.pop() {
        let mut bad: Vec<u32> =
            steps.iter().filter(|step| step.is_bad).map(|step| step.priority).collect();
        let Some(&highest) = bad.iter().max() else { continue };
        let half = bad.len() / 2;
        let middle = *bad.select_nth_unstable(half).1;
        let low =
            || steps.iter().filter(|step| step.priority <= middle).map(|step| step.ends.into());
        let labels = strong_components(&Adjacency::of_arcs(bound, low));

        let (mut lower, mut found) = (Vec::new(), None);
        steps.retain_mut(|step| {
            let ends @ [tail, head] = step.ends.map(|end| labels[end as usize]);
            if tail == head && step.priority < middle {
                lower.push(*step);
            } else if tail == head && step.is_bad {
                found = Some(*step);
            }
            (step.ends, step.is_bad) = (ends, step.is_bad && step.priority > middle);
            tail != head && step.priority <= highest && middle < highest
        });
        if found.is_some() {
            return found;
        }
        graphs.extend([steps, lower].map(|steps| renumbered(bound, steps)));
    }
    None
}

/// Drops the vertices that have no step, and counts the others.
fn renumbered(bound: usize, mut steps: Vec<PlayArc>) -> (usize, Vec<PlayArc>) {
    let (mut numbers, mut count) = (vec![NONE; bound], 0);
    for end in steps.iter_mut().flat_map(|step| &mut step.ends) {
        let number = &mut numbers[*end as usize];
        if *number == NONE {
            (*number, count) = (count, count + 1);
        }
        *end = *number;
    }
    (count as usize, steps)
}
