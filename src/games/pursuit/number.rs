//! The fewest cops that catch the robber.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::bounds;
use super::neighborhoods::Neighborhoods;
use super::rounds::RoundSolver;
use crate::graph::UndirectedGraph;
use crate::search::{Budget, Meter, SearchError};

/// The fewest cops that catch the robber. It is the sum over the graph's components, and so 0 for a
/// graph without vertices. The [module](super) has the rules and an example.
///
/// # Errors
///
/// The [`cop_bounds`] do not meet: the budget is spent, or its memory cannot hold the table for the
/// next number of cops, or that number can stand in more than 2³² - 2 ways. Or the graph has more
/// than 2²⁷ vertices or 2²⁹ edges.
///
/// # Complexity
///
/// That of [`cop_bounds`].
pub fn cop_number(graph: &impl UndirectedGraph, budget: Budget) -> Result<usize, SearchError> {
    exactly(&Neighborhoods::of(graph)?.0, &mut Meter::new(budget))
}

pub(super) fn exactly(graph: &Neighborhoods, meter: &mut Meter) -> Result<usize, SearchError> {
    let (range, stop) = narrow(graph, meter);
    stop.filter(|_| range.start() < range.end()).map_or(Ok(*range.start()), Err)
}

/// As narrow a range for the [`cop_number`] as the budget allows. For each component:
///
/// | The cops are | Since |
/// |---|---|
/// | as many as without a *corner*, whose every step a neighbor also has; so one if that leaves one vertex, and else two or more | Nowakowski and Winkler 1983 |
/// | at least d / c, if in some subgraph each vertex has d neighbors and one cop guards at most c of them; so the least degree if no cycle is shorter than 5 | Aigner and Fromme 1984 |
/// | at most a dominating set | they catch the robber at once |
/// | at most (m - n) / 2 + 2, since the treewidth is at most m - n + 2 | Joret, Kamiński and Theis 2010 |
///
/// Tables then settle one number after another, from below.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{graph, pursuit};
///
/// let ring = graph::from_edges(100_000, (0..100_000).map(|v| (v, (v + 1) % 100_000)))?;
/// assert_eq!(pursuit::cop_bounds(&ring, Budget::default())?, 2..=2);
/// assert_eq!(pursuit::cop_bounds(&ring, Budget::default().nodes(10))?, 1..=2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The graph has more than 2²⁷ vertices or 2²⁹ edges.
///
/// # Complexity
///
/// The upper bounds take O(m log n) whatever the budget, and the others about the sum of the squares
/// of the degrees. A table [costs](super#cost) two bits for each placement and vertex.
pub fn cop_bounds(
    graph: &impl UndirectedGraph,
    budget: Budget,
) -> Result<RangeInclusive<usize>, SearchError> {
    Ok(narrow(&Neighborhoods::of(graph)?.0, &mut Meter::new(budget)).0)
}

/// The range, and what has kept it from being narrower.
fn narrow(
    graph: &Neighborhoods,
    meter: &mut Meter,
) -> (RangeInclusive<usize>, Option<SearchError>) {
    let mut is_left = alloc::vec![true; graph.len()];
    let mut stop = bounds::remove_corners(graph, &mut is_left, meter).err();
    let least = if stop.is_none() { 2 } else { 1 };
    let mut cores = Vec::new();
    for core in graph.components(&is_left) {
        let mut range = [least.min(core.len()), bounds::upper(&core)];
        stop = stop.or_else(|| bounds::narrow_by_degrees(&core, &mut range, meter).err());
        cores.push((core, range));
    }
    // The small tables come first, since the first that fails ends the work.
    cores.sort_by_key(|(core, _)| core.len());
    for (core, [lower, upper]) in &mut cores {
        while lower < upper && stop.is_none() {
            match are_enough(core, *lower, meter) {
                Ok(true) => *upper = *lower,
                Ok(false) => *lower += 1,
                Err(error) => stop = Some(error),
            }
        }
    }
    let [lower, upper] = [0, 1].map(|end| cores.iter().map(|(_, range)| range[end]).sum());
    (lower..=upper, stop)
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
