//! The clumps of a maximum packing: the maximal vertex sets that every forest spans.
//!
//! An edge whose ends are apart in another forest lies in no clump. Deleting such edges until none
//! is left leaves every forest with the same trees, and those are the clumps.

use alloc::vec;
use alloc::vec::Vec;

use super::leaves::Leaves;
use super::packing::{Packing, UNUSED};
use crate::graph::{DisjointSets, Edge, Incidence, TwoSidedSearch, Vertex};

/// Sweeps delete most edges cheaply, but a chain of nested clumps would take one sweep a link.
const MAX_SWEEPS: usize = 6;

/// A sweep that deletes less than one edge for every this many vertices has met such a chain.
const FEW: usize = 8;

type Forest = Vec<[Vertex; 2]>;

/// Labels each vertex with one member of its clump.
pub(super) fn labels(packing: &Packing) -> Vec<Vertex> {
    let bound = packing.vertex_bound;
    let mut forests: Vec<Forest> = vec![Vec::new(); packing.forest_count];
    for (&home, &ends) in packing.homes.iter().zip(&packing.ends) {
        if home != UNUSED {
            forests[home as usize].push(ends);
        }
    }
    let mut peeled = None;
    let is_settled = (0..MAX_SWEEPS).any(|_| {
        let deleted = sweep(bound, &mut forests);
        if deleted > 0 && deleted < bound / FEW && peeled.is_none() {
            peeled = Some(Leaves::peel(bound, &mut forests));
        }
        deleted == 0
    });
    if !is_settled {
        refine(bound, &mut forests);
    }
    let mut labels =
        forests.first().map_or_else(|| vec![0; bound], |forest| trees(bound, forest).leaders());
    peeled.inspect(|leaves| leaves.put_back(&mut labels));
    labels
}

fn trees(vertex_bound: usize, forest: &Forest) -> DisjointSets {
    let mut trees = DisjointSets::new(vertex_bound);
    for &ends in forest {
        trees.join(ends);
    }
    trees
}

/// Deletes each forest's edges between the trees of the one before it, and counts them.
fn sweep(vertex_bound: usize, forests: &mut [Forest]) -> usize {
    let mut deleted = 0;
    for before in 0..forests.len() {
        let mut trees = trees(vertex_bound, &forests[before]);
        let next = &mut forests[(before + 1) % forests.len()];
        let len = next.len();
        next.retain(|&ends| trees.are_joined(ends));
        deleted += len - next.len();
    }
    deleted
}

/// Deletes edges one at a time, and relabels the smaller half of the tree that each one splits. A
/// vertex is in the smaller half O(log m) times.
fn refine(vertex_bound: usize, forests: &mut [Forest]) {
    let count = forests.len();
    let ends = forests.concat();
    let graph = Incidence::of_ends(vertex_bound, &ends);
    let mut homes: Vec<u32> = (0..)
        .zip(&*forests)
        .flat_map(|(home, forest)| core::iter::repeat_n(home, forest.len()))
        .collect();
    let mut pieces: Vec<Vec<u32>> =
        forests.iter().map(|forest| trees(vertex_bound, forest).leaders()).collect();
    let mut doomed: Vec<Edge> = (0..ends.len() as Edge)
        .filter(|&edge| {
            let before = &pieces[(homes[edge as usize] as usize + count - 1) % count];
            let [u, v] = ends[edge as usize];
            before[u as usize] != before[v as usize]
        })
        .collect();

    let mut search = TwoSidedSearch::default();
    let mut new_piece = vertex_bound as u32;
    while let Some(edge) = doomed.pop() {
        let home = core::mem::replace(&mut homes[edge as usize], UNUSED);
        if home == UNUSED {
            continue;
        }
        let in_forest = |edge: Edge| homes[edge as usize] == home;
        let half = search.smaller_side(&graph, ends[edge as usize], in_forest);
        let half = half.unwrap_or_default();
        let pieces = &mut pieces[home as usize];
        for &vertex in half {
            pieces[vertex as usize] = new_piece;
        }
        let next = (home + 1) % count as u32;
        for &(far, edge) in half.iter().flat_map(|&vertex| graph.around(vertex)) {
            if homes[edge as usize] == next && pieces[far as usize] != new_piece {
                doomed.push(edge);
            }
        }
        new_piece += 1;
    }

    let mut homes = homes.into_iter();
    for forest in forests {
        forest.retain(|_| homes.next() != Some(UNUSED));
    }
}
