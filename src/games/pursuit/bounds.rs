//! Bounds on the cop number that need no table. [`cop_bounds`](super::cop_bounds) states them.

use alloc::collections::{BTreeSet, BinaryHeap, VecDeque};
use alloc::vec;
use alloc::vec::Vec;

use super::neighborhoods::Neighborhoods;
use crate::graph::Vertex;
use crate::search::{Meter, SearchError};

/// The walks of two steps that are followed at most. A graph with more has hubs, and few cops do.
const MAX_WALKS: usize = 1 << 28;

/// Takes corners away while there are any. Each look at a vertex is a node.
pub(super) fn remove_corners(
    neighborhoods: &Neighborhoods,
    is_left: &mut [bool],
    meter: &mut Meter,
) -> Result<(), SearchError> {
    let mut is_queued = vec![true; neighborhoods.len()];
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
    Ok(())
}

/// An upper bound for a connected graph.
pub(super) fn upper(graph: &Neighborhoods) -> usize {
    let edges = graph.vertices().map(|vertex| graph.steps(vertex).len() - 1).sum::<usize>() / 2;
    ((edges + 4 - graph.len()) / 2).min(dominating_set(graph).len())
}

/// A dominating set of this size, if it is the greedy one or the neighbors of one vertex.
pub(super) fn dominating_set_of(size: usize, graph: &Neighborhoods) -> Option<Vec<Vertex>> {
    let centers = graph.vertices().filter(|&center| graph.steps(center).len() == size + 1);
    let around = centers
        .map(|center| graph.steps(center).iter().copied().filter(|&it| it != center).collect());
    core::iter::once(dominating_set(graph)).chain(around).find(|posts: &Vec<Vertex>| {
        let guarded = posts.iter().flat_map(|&post| graph.steps(post));
        posts.len() == size && BTreeSet::from_iter(guarded).len() == graph.len()
    })
}

/// The set that takes whichever vertex dominates the most new ones, until none is left.
fn dominating_set(graph: &Neighborhoods) -> Vec<Vertex> {
    let mut gains: Vec<usize> = graph.vertices().map(|vertex| graph.steps(vertex).len()).collect();
    let mut best: BinaryHeap<(usize, Vertex)> = gains.iter().copied().zip(0..).collect();
    let (mut is_dominated, mut set) = (vec![false; graph.len()], Vec::new());
    while let Some((gain @ 1.., vertex)) = best.pop() {
        if gain > gains[vertex as usize] {
            best.push((gains[vertex as usize], vertex));
            continue;
        }
        set.push(vertex);
        for &near in graph.steps(vertex) {
            if !core::mem::replace(&mut is_dominated[near as usize], true) {
                graph.steps(near).iter().for_each(|&far| gains[far as usize] -= 1);
            }
        }
    }
    set
}

/// Raises the lower bound by the neighbors that a robber has to flee to, and lowers the upper one if
/// the neighbors of one vertex dominate the graph.
///
/// The robber keeps to a subgraph in which each vertex has d neighbors. If the cops together guard
/// fewer, there is always one to step to.
pub(super) fn narrow_by_degrees(
    graph: &Neighborhoods,
    [lower, upper]: &mut [usize; 2],
    meter: &mut Meter,
) -> Result<(), SearchError> {
    let walks = graph.vertices().map(|vertex| graph.steps(vertex).len().saturating_pow(2));
    if lower == upper || walks.fold(0, usize::saturating_add) > MAX_WALKS {
        return Ok(());
    }
    let (degree, is_inside) = densest_core(graph);
    let (mut guarded, mut most_guarded, mut posts) = (vec![0; graph.len()], 1, Vec::new());
    for robber in graph.vertices().filter(|&vertex| is_inside[vertex as usize]) {
        meter.spend_node()?;
        let ways = graph.steps(robber).iter().filter(|&&it| it != robber && is_inside[it as usize]);
        for &post in ways.clone().flat_map(|&way| graph.steps(way)).filter(|&&it| it != robber) {
            posts.extend((guarded[post as usize] == 0).then_some(post));
            guarded[post as usize] += 1;
        }
        if posts.len() + 1 == graph.len() {
            *upper = ways.count().min(*upper);
        }
        let counts = posts.drain(..).map(|post| core::mem::take(&mut guarded[post as usize]));
        most_guarded = counts.fold(most_guarded, usize::max);
    }
    *lower = degree.div_ceil(most_guarded).max(*lower);
    Ok(())
}

/// The greatest least degree of any subgraph, and which vertices are in that subgraph.
pub(super) fn densest_core(graph: &Neighborhoods) -> (usize, Vec<bool>) {
    let mut degrees: Vec<usize> = graph.vertices().map(|it| graph.steps(it).len() - 1).collect();
    let (mut is_left, mut left) = (vec![true; graph.len()], Vec::from_iter(graph.vertices()));
    let mut degree = 0;
    loop {
        // What is left has this least degree.
        let (mut peeled, mut next) =
            (Vec::from_iter(left.iter().copied().filter(|&it| degrees[it as usize] <= degree)), 0);
        peeled.iter().for_each(|&vertex| is_left[vertex as usize] = false);
        while let Some(&vertex) = peeled.get(next) {
            for &far in graph.steps(vertex) {
                if is_left[far as usize] {
                    degrees[far as usize] -= 1;
                    is_left[far as usize] = degrees[far as usize] > degree;
                    peeled.extend((!is_left[far as usize]).then_some(far));
                }
            }
            next += 1;
        }
        if peeled.len() == left.len() {
            peeled.into_iter().for_each(|vertex| is_left[vertex as usize] = true);
            return (degree, is_left);
        }
        left.retain(|&vertex| is_left[vertex as usize]);
        degree += 1;
    }
}
