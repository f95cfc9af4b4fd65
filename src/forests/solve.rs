//! How a packing becomes maximum, and what can be asked of it then.

use alloc::vec;
use alloc::vec::Vec;

use super::packing::{Packing, UNUSED};
use super::phases::Phase;
use super::{clumps, elimination};
use crate::graph::{DisjointSets, Edge, Incidence, SMALL, Vertex};
use crate::model::Random;

impl Packing {
    /// A maximum packing. It takes memory for `forest_count` times `vertex_bound` vertices.
    ///
    /// A large graph is packed as a copy in breadth-first order, whose neighbors are close in
    /// memory.
    pub fn maximum(vertex_bound: usize, forest_count: usize, ends: Vec<[Vertex; 2]>) -> Self {
        if vertex_bound <= SMALL && forest_count <= 2 {
            return Self::in_given_order(vertex_bound, forest_count, ends);
        }
        let (originals, copy_ends) = in_breadth_first_order(vertex_bound, &ends, forest_count > 2);
        let copy = Self::in_given_order(vertex_bound, forest_count, copy_ends);
        let mut homes = vec![UNUSED; ends.len()];
        for (edge, home) in originals.into_iter().zip(copy.homes) {
            homes[edge as usize] = home;
        }
        Self { vertex_bound, forest_count, ends, homes }
    }

    fn in_given_order(vertex_bound: usize, forest_count: usize, ends: Vec<[Vertex; 2]>) -> Self {
        let homes = match forest_count {
            2 => elimination::two_forests(vertex_bound, &ends),
            _ => first_fit(vertex_bound, forest_count, &ends),
        };
        let mut packing = Self { vertex_bound, forest_count, ends, homes };
        packing.maximize();
        packing
    }

    /// Augments in phases, from all unused edges at once, until the packing is maximum.
    pub fn maximize(&mut self) {
        let mut room = self.forest_count * self.vertex_bound.saturating_sub(1) - self.edge_count();
        while room > 0 && self.unused().next().is_some() {
            let gain = Phase::new(self).augment(self.unused().collect(), room, self);
            if gain == 0 {
                break;
            }
            room -= gain;
        }
    }

    /// Adds an edge to a maximum packing, which stays maximum.
    pub fn push(&mut self, ends: [Vertex; 2]) {
        let edge = self.push_unused(ends);
        Phase::new(self).augment(vec![edge], 1, self);
    }

    /// For each edge of a maximum packing, whether some maximum packing does without it.
    pub fn dispensable(&self) -> Vec<bool> {
        let mut is_dispensable: Vec<bool> = self.homes.iter().map(|&home| home == UNUSED).collect();
        if self.unused().next().is_some() {
            for edge in Phase::new(self).reach(self.unused().collect(), self) {
                is_dispensable[edge as usize] = true;
            }
        }
        is_dispensable
    }

    /// In a maximum packing, labels each vertex with one member of its clump.
    pub fn clumps(&self) -> Vec<Vertex> {
        clumps::labels(self)
    }
}

/// The edges but for the loops, each with its old index and its new ends.
///
/// If all vertices list their neighbors alike, first fit makes each forest a star, which few later
/// edges fit. So it `shuffles` each vertex's edges.
fn in_breadth_first_order(
    vertex_bound: usize,
    ends: &[[Vertex; 2]],
    shuffles: bool,
) -> (Vec<Edge>, Vec<[Vertex; 2]>) {
    let (_, mut graph) =
        Incidence::of_ends(vertex_bound, ends).in_breadth_first_order(|(far, _)| far);
    let mut edges = (Vec::with_capacity(ends.len()), Vec::with_capacity(ends.len()));
    let mut random = Random::new(0);
    for vertex in graph.vertices() {
        if shuffles {
            let range = graph.range(vertex);
            random.shuffle(&mut graph.slots_mut()[range]);
        }
        let earlier = graph.around(vertex).iter().filter(|&&(far, _)| far < vertex);
        edges.extend(earlier.map(|&(far, edge)| (edge, [far, vertex])));
    }
    edges
}

/// Gives each edge to the first forest in which it closes no cycle.
fn first_fit(vertex_bound: usize, forest_count: usize, ends: &[[Vertex; 2]]) -> Vec<u32> {
    let mut trees = vec![DisjointSets::new(vertex_bound); forest_count];
    let place = |&ends: &[Vertex; 2]| {
        // What one forest joins, all before it join too. So the first fit is found by bisection.
        let (mut low, mut high) = (0, forest_count);
        while low < high {
            let middle = low.midpoint(high);
            if trees[middle].are_joined(ends) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        trees.get_mut(low).map_or(UNUSED, |forest| {
            forest.join(ends);
            low as u32
        })
    };
    ends.iter().map(place).collect()
}
