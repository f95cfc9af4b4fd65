//! Keeps a bipartite matching maximum, with at most one augmenting path a change.
//!
//! The invariant is that of the [zones](super::zone), and that all open free vertices are on one
//! side. The barrier and the open vertices of the other side are then a König cover.

use alloc::vec;
use alloc::vec::Vec;

use super::mates::Mates;
use super::tree::Tree;
use super::zone::Zone;
use super::{karp_sipser, push_relabel};
use crate::graph::{Adjacency, Vertex};

/// About what push-relabel itself would cost.
const VISITS_PER_VERTEX: usize = 6;

/// The scans, for each waiting vertex, before their own search starts. Where many wait, one is
/// usually near.
const HEAD_START: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Bipartite {
    sides: Vec<bool>,
    zones: Vec<Zone>,
    /// The open free vertices, and some that have stopped being so.
    waiting: Vec<Vertex>,
    waiting_side: bool,
    /// The search from a new free vertex, and the one from the waiting ones.
    trees: [Tree; 2],
}

impl Bipartite {
    /// Makes an empty matching maximum.
    ///
    /// One search for each free vertex is the fastest way while the augmenting paths are short,
    /// since it stays in the cache. Once that has cost too much, push-relabel takes over.
    pub fn maximize(graph: &Adjacency, mates: &mut Mates, sides: Vec<bool>) -> Self {
        karp_sipser::match_greedily(graph, mates);
        let mut zones = vec![Zone::Open; graph.vertex_bound()];
        let mut free: [Vec<Vertex>; 2] = Default::default();
        for vertex in mates.free_vertices() {
            if graph.range(vertex).is_empty() {
                zones[vertex as usize] = Zone::Sealed;
            } else {
                free[usize::from(sides[vertex as usize])].push(vertex);
            }
        }
        let [waiting, roots] = free;
        let mut this =
            Self { sides, zones, waiting, waiting_side: false, trees: Default::default() };
        if !this.settle_while_cheap(graph, mates, &roots) {
            push_relabel::maximize(graph, mates, &this.sides, &this.zones);
            // No search will succeed now, but each one that fails adds to the proof.
            for root in mates.free_vertices().collect::<Vec<_>>() {
                if this.sides[root as usize] {
                    this.rematch(graph, mates, root);
                }
            }
        }
        Self { trees: Default::default(), ..this }
    }

    /// Settles the roots in turn, and returns whether it got through them. It gives up when the
    /// searches that succeed are long, on average or all together. The first few may cost a scan of
    /// the graph, because they are often the only ones.
    fn settle_while_cheap(
        &mut self,
        graph: &Adjacency,
        mates: &mut Mates,
        roots: &[Vertex],
    ) -> bool {
        let n = graph.vertex_bound();
        let (mut spent, mut allowance) = (0, n);
        for &root in roots {
            // The waiting vertices' search may find another root first.
            while mates.is_free(root) && self.settle(graph, mates, root) {
                spent += self.trees.iter().map(|tree| tree.visits.len()).sum::<usize>();
                allowance = (allowance + n / 100).min(VISITS_PER_VERTEX * n);
                if spent > allowance {
                    return false;
                }
            }
        }
        true
    }

    /// Whether the König cover holds a matched vertex.
    pub fn covers(&self, vertex: Vertex) -> bool {
        match self.zones[vertex as usize] {
            Zone::Open => self.sides[vertex as usize] != self.waiting_side,
            zone => zone == Zone::Barrier,
        }
    }

    /// Removes the vertex. Returns whether the matching shrank.
    pub fn remove(&mut self, graph: &Adjacency, mates: &mut Mates, vertex: Vertex) -> bool {
        self.zones[vertex as usize] = Zone::Removed;
        mates.remove(vertex).is_some_and(|mate| !self.rematch(graph, mates, mate))
    }

    /// Restores the vertex. Returns whether the matching grew.
    pub fn restore(&mut self, graph: &Adjacency, mates: &mut Mates, vertex: Vertex) -> bool {
        mates.restore(vertex);
        self.zones[vertex as usize] = Zone::Barrier;
        self.rematch(graph, mates, vertex)
    }

    /// Matches a vertex that has just become free, if there is an augmenting path.
    fn rematch(&mut self, graph: &Adjacency, mates: &mut Mates, root: Vertex) -> bool {
        match self.zones[root as usize] {
            Zone::Barrier => {
                self.rematch_guard(graph, mates, root) || self.settle(graph, mates, root)
            }
            Zone::Open => self.settle(graph, mates, root),
            Zone::Sealed | Zone::Removed => false,
        }
    }

    /// Matches a free barrier vertex by a path to a sealed free vertex. If there is none, all that
    /// it reaches opens.
    fn rematch_guard(&mut self, graph: &Adjacency, mates: &mut Mates, guard: Vertex) -> bool {
        let (tree, zones) = (&mut self.trees[0], &mut self.zones);
        tree.plant([guard]);
        while !tree.is_complete() {
            if let Some(free) = tree.scan(graph, mates, zones, [Zone::Sealed, Zone::Open]) {
                tree.unmark(zones, Zone::Sealed);
                tree.augment(mates, tree.scanned, free);
                return true;
            }
        }
        tree.move_even_vertices(zones, Zone::Open);
        false
    }

    /// Matches an open free vertex with a waiting one, or else seals the smaller of their searches.
    fn settle(&mut self, graph: &Adjacency, mates: &mut Mates, root: Vertex) -> bool {
        let Self { zones, waiting, trees, .. } = self;
        let side = self.sides[root as usize];
        trees[0].plant([root]);
        trees[1].plant([]);
        if side == self.waiting_side {
            if waiting.len() > zones.len() {
                drop_stale(waiting, mates, zones);
            }
            waiting.push(root);
            return false;
        }
        let (head_start, mut is_race) = (HEAD_START.saturating_mul(waiting.len()), false);
        loop {
            if !is_race && trees[0].scanned >= head_start {
                drop_stale(waiting, mates, zones);
                trees[1].plant(waiting.iter().copied());
                is_race = true;
            }
            let turn = usize::from(is_race && trees[1].visits.len() < trees[0].visits.len());
            if trees[turn].is_complete() {
                trees[turn].move_even_vertices(zones, Zone::Sealed);
                trees[1 - turn].unmark(zones, Zone::Open);
                if turn == 1 {
                    (*waiting, self.waiting_side) = (vec![root], side);
                }
                return false;
            }
            if let Some(far) = trees[turn].scan(graph, mates, zones, [Zone::Open, Zone::Barrier]) {
                trees.iter().for_each(|tree| tree.unmark(zones, Zone::Open));
                let (found, other) = (&trees[turn], &trees[1 - turn]);
                if let Some(met) = other.visits.iter().rposition(|visit| visit.vertex == far) {
                    other.augment(mates, met, found.visits[found.scanned].vertex);
                }
                found.augment(mates, found.scanned, far);
                while waiting.last().is_some_and(|&last| !mates.is_free(last)) {
                    waiting.pop();
                }
                return true;
            }
        }
    }
}

fn drop_stale(waiting: &mut Vec<Vertex>, mates: &Mates, zones: &[Zone]) {
    waiting.retain(|&vertex| mates.is_free(vertex) && zones[vertex as usize] == Zone::Open);
    waiting.sort_unstable();
    waiting.dedup();
}
