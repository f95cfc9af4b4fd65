//! One phase of matroid-union augmentation, from many unused edges at once.
//!
//! The forests are rooted and frozen. Scanning an edge against a forest labels the unlabelled edges
//! of the cycle that it closes there, each of which it could replace, and queues them against the
//! next forest. An edge that closes no cycle ends an augmenting chain.
//!
//! An edge is labelled by the first scan whose cycle holds it. So the exchanges of all chains
//! together form a triangular system, and none spoils another. If a phase gains nothing, the
//! labelled edges connect the ends of every source in every forest: the packing is maximum.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;

use super::packing::{Packing, UNUSED};
use super::rooted::{Rooted, root_forest};
use crate::graph::{DisjointSets, Edge, NONE, Vertex};

/// Replaces a vertex's edge to its parent once that is labelled. `parent` may then skip ahead.
const LABELLED: Edge = NONE;

/// How many new labels a source follows up in its turn. They lie close together, so a long turn
/// stays in the cache, but it also takes ground from the other sources.
const TURN: usize = 64;

pub(super) struct Phase {
    /// All forests interleaved, since a search goes back and forth between them: vertex v of
    /// forest f is `v * forest_count + f`.
    nodes: Vec<Rooted>,
    queue: Vec<EdgeLabel>,
}

#[derive(Clone, Copy)]
struct EdgeLabel {
    edge: Edge,
    /// The place in the queue of the edge that could replace this one. A source has its own.
    by: u32,
    /// Its ends as vertices of the target.
    ends: [Vertex; 2],
    /// The forest that the edge would move to.
    target: u32,
}

impl Phase {
    pub fn new(packing: &Packing) -> Self {
        let edges = (0..).zip(packing.homes.iter().zip(&packing.ends));
        let used = edges.filter(|&(_, (&home, _))| home != UNUSED);
        let nodes = root_forest(
            packing.forest_count * packing.vertex_bound,
            used.map(|(edge, (&home, &ends))| (edge, ends_in(packing, home, ends))),
        );
        let queue = Vec::new();
        Self { nodes, queue }
    }

    /// Brings up to `room` of the `sources` into the forests, and returns how many.
    pub fn augment(mut self, sources: Vec<Edge>, room: usize, packing: &mut Packing) -> usize {
        let mut trees = DisjointSets::new(self.nodes.len());
        // For each source still searching, its places in the queue that are not scanned yet.
        let mut turns: VecDeque<Range<usize>> = (0..sources.len()).map(|at| at..at + 1).collect();
        let mut gain = 0;
        self.start(sources, packing);
        while let Some(waiting) = turns.pop_front().filter(|_| gain < room) {
            let fresh = self.queue.len()..self.queue.len() + TURN;
            if let Some(end) = self.find_end(waiting.chain(fresh.clone()), &mut trees, packing) {
                self.shift_chain(end, packing);
                gain += 1;
            } else if fresh.end < self.queue.len() {
                turns.push_back(fresh.end..self.queue.len());
            }
        }
        gain
    }

    /// Scans as many of the `places` as the queue comes to have. Stops at an edge that joins two
    /// trees, unless an earlier chain has joined them.
    #[inline]
    fn find_end(
        &mut self,
        places: impl Iterator<Item = usize>,
        trees: &mut DisjointSets,
        packing: &Packing,
    ) -> Option<usize> {
        for place in places {
            if place == self.queue.len() {
                break;
            }
            if self.scan(place, packing).is_some_and(|roots| trees.join(roots)) {
                return Some(place);
            }
        }
        None
    }

    /// The `sources` and all edges that they could replace, at once or through a chain.
    pub fn reach(
        mut self,
        sources: Vec<Edge>,
        packing: &Packing,
    ) -> impl Iterator<Item = Edge> + use<> {
        self.start(sources, packing);
        let mut scanned = 0;
        while scanned < self.queue.len() {
            self.scan(scanned, packing);
            scanned += 1;
        }
        self.queue.into_iter().map(|label| label.edge)
    }

    fn start(&mut self, sources: Vec<Edge>, packing: &Packing) {
        self.queue.extend((0..).zip(sources).map(|(place, edge)| EdgeLabel {
            edge,
            by: place,
            ends: ends_in(packing, 0, packing.ends[edge as usize]),
            target: 0,
        }));
    }

    /// Labels the cycle of the queued edge. If it closes none, returns the roots that it joins.
    #[inline]
    fn scan(&mut self, place: usize, packing: &Packing) -> Option<[Vertex; 2]> {
        let label = self.queue[place];
        let [u, v] = label.ends;
        let roots = [self.nodes[u as usize].root, self.nodes[v as usize].root];
        if roots[0] != roots[1] {
            return Some(roots);
        }
        let next = label.target + 1;
        let target = if next as usize == packing.forest_count { 0 } else { next };
        let (mut deeper, mut other) = (self.top(u), self.top(v));
        while deeper != other {
            if self.nodes[deeper as usize].depth < self.nodes[other as usize].depth {
                core::mem::swap(&mut deeper, &mut other);
            }
            let node = &mut self.nodes[deeper as usize];
            self.queue.push(EdgeLabel {
                edge: core::mem::replace(&mut node.edge, LABELLED),
                by: place as u32,
                ends: [deeper, node.parent].map(|end| end - label.target + target),
                target,
            });
            deeper = self.top(deeper);
        }
        None
    }

    /// The highest vertex that labelled edges lead up to.
    #[inline]
    fn top(&mut self, mut vertex: Vertex) -> Vertex {
        while self.nodes[vertex as usize].edge == LABELLED {
            let parent = self.nodes[vertex as usize].parent;
            let above = self.nodes[parent as usize];
            if above.edge != LABELLED {
                return parent;
            }
            self.nodes[vertex as usize].parent = above.parent;
            vertex = above.parent;
        }
        vertex
    }

    /// Moves each edge of the chain that ends at `place` to its target.
    fn shift_chain(&self, mut place: usize, packing: &mut Packing) {
        loop {
            let label = self.queue[place];
            packing.homes[label.edge as usize] = label.target;
            if label.by as usize == place {
                return;
            }
            place = label.by as usize;
        }
    }
}

/// The ends as vertices of the given forest.
#[inline]
fn ends_in(packing: &Packing, forest: u32, [u, v]: [Vertex; 2]) -> [Vertex; 2] {
    [u, v].map(|end| end * packing.forest_count as u32 + forest)
}
