//! How much each vertex adds to the work of solving a part of Arc Kayles.

use alloc::vec::Vec;

use crate::graph::{SmallGraph, VertexSet};

/// The weights in the middle of a component and at its rim, as fitted on boards of Cram.
const MIDDLE: isize = 36;
const RIM: isize = -6;

/// The weight of each vertex. A part that still has the middle of its component falls apart later.
pub(super) fn weights<const W: usize>(graph: &SmallGraph<W>) -> Vec<i8> {
    let mut weights = alloc::vec![0; graph.vertices().len()];
    for VertexSet(component) in graph.components(graph.vertices()).filter(|it| it.len() > 2) {
        let totals: Vec<isize> =
            component.iter().map(|it| graph.total_distance(it) as isize).collect();
        let [least, most] =
            [totals.iter().min(), totals.iter().max()].map(|it| it.copied().unwrap_or(0));
        for (vertex, total) in component.iter().zip(totals) {
            weights[vertex] =
                (MIDDLE + (RIM - MIDDLE) * (total - least) / (most - least).max(1)) as i8;
        }
    }
    weights
}
