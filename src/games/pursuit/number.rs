//! The fewest cops that catch the robber.

use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;

use super::neighborhoods::Neighborhoods;
use super::rounds::RoundSolver;
use crate::graph::{self, DisjointSets, UndirectedGraph, Vertex};
use crate::search::{Budget, Meter, SearchError};

/// The fewest cops that catch the robber. It is the sum over the graph's components, and so 0 for a
/// graph without vertices. The [module](super) has the rules and an example.
///
/// # Errors
///
/// The budget is spent, or its memory cannot hold the table for the next number of cops. Or that
/// number can stand in more than 2³² - 2 ways, or the graph has more than 2²⁷ vertices or 2²⁹
/// edges.
///
/// # Complexity
///
/// A vertex whose every step a neighbor also has is a *corner*, and taking it away keeps the cop
/// number. That alone settles each component on which one cop wins, such as a tree of any size.
/// What is left of the others [costs](super#cost) two bits for each placement and vertex.
pub fn cop_number(graph: &impl UndirectedGraph, budget: Budget) -> Result<usize, SearchError> {
    let ((neighborhoods, _), mut meter) = (Neighborhoods::of(graph)?, Meter::new(budget));
    let is_left = without_corners(&neighborhoods, &mut meter)?;
    let mut components = DisjointSets::new(neighborhoods.len());
    for vertex in neighborhoods.vertices() {
        neighborhoods.steps(vertex).iter().for_each(|&far| _ = components.join([vertex, far]));
    }
    let mut total = 0;
    for core in graph::group_by_label(&components.leaders(), &is_left) {
        let core =
            neighborhoods.within(&core.iter().map(|v| v.index() as Vertex).collect::<Vec<_>>());
        let mut cops = core.len().min(2);
        while cops > 1 && !are_enough(&core, cops, &mut meter)? {
            cops += 1;
        }
        total += cops;
    }
    Ok(total)
}

fn are_enough(
    neighborhoods: &Neighborhoods,
    cops: usize,
    meter: &mut Meter,
) -> Result<bool, SearchError> {
    let (mut solver, mut has_won) = (RoundSolver::new(neighborhoods, cops, 0, meter)?, false);
    while solver.next_round(meter, |_, _, is_everywhere| has_won |= is_everywhere)? && !has_won {}
    Ok(has_won)
}

/// Which vertices are left when corners are taken away while there are any. One cop wins exactly if
/// that leaves one vertex of the component. Each look at a vertex is a node.
fn without_corners(
    neighborhoods: &Neighborhoods,
    meter: &mut Meter,
) -> Result<Vec<bool>, SearchError> {
    let (mut is_left, mut is_queued) =
        (vec![true; neighborhoods.len()], vec![true; neighborhoods.len()]);
    let mut queue: VecDeque<Vertex> = neighborhoods.vertices().collect();
    while let Some(vertex) = queue.pop_front() {
        meter.spend_node()?;
        is_queued[vertex as usize] = false;
        let steps: Vec<Vertex> = neighborhoods
            .steps(vertex)
            .iter()
            .copied()
            .filter(|&far| is_left[far as usize])
            .collect();
        let covers =
            |&far: &Vertex| far != vertex && steps.iter().all(|&to| neighborhoods.is_step(far, to));
        if steps.iter().any(covers) {
            is_left[vertex as usize] = false;
            let waiting = |far: &&Vertex| !core::mem::replace(&mut is_queued[**far as usize], true);
            queue.extend(steps.iter().filter(|&&far| far != vertex).filter(waiting));
        }
    }
    Ok(is_left)
}
