//! Keeps a bipartite matching maximum, with at most one augmenting path a change.
//!
//! The invariant is that of the [zones](super::zone), and that all open free vertices are on one
//! side. The barrier and the open vertices of the other side are then a König cover.

use alloc::vec;
use alloc::vec::Vec;

use super::mates::Mates;
use super::tree::AlternatingTree;
use super::zone::Zone;
use super::{greedy, push_relabel};
use crate::graph::{Adjacency, Vertex};

/// About the work that push-relabel itself would take.
const VISITS_PER_VERTEX: usize = 6;

/// The scans, for each waiting vertex, before their own search starts. Where many wait, one is
/// usually near.
const HEAD_START: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct BipartiteProof {
    sides: Vec<bool>,
    zones: Vec<Zone>,
    /// The open free vertices, and some that have stopped being so.
    waiting: Vec<Vertex>,
    waiting_side: bool,
    /// The search from a new free vertex.
    forward: AlternatingTree,
    /// The search from the waiting vertices, which comes to meet it.
    backward: AlternatingTree,
}

/// How a search ended.
enum SearchEnd {
    Augmented,
    ForwardComplete,
    BackwardComplete,
}

impl BipartiteProof {
    /// Makes an empty matching maximum.
    ///
    /// One search for each free vertex is the fastest way while the augmenting paths are short,
    /// since it stays in the cache. Once that has cost too much, push-relabel takes over.
    pub fn maximize(graph: &Adjacency, mates: &mut Mates, sides: Vec<bool>) -> Self {
        let (mut this, roots) = Self::start(graph, mates, sides);
        if !this.settle_while_cheap(graph, mates, &roots) {
            push_relabel::maximize(graph, mates, &this.sides, &this.zones);
            // No search will succeed now, but each one that fails adds to the proof.
            for root in mates.free_vertices().collect::<Vec<_>>() {
                if this.sides[root as usize] {
                    this.rematch(graph, mates, root);
                }
            }
        }
        Self { forward: AlternatingTree::default(), backward: AlternatingTree::default(), ..this }
    }

    /// Matches greedily. The free vertices of one side wait, and the other side's are the roots.
    fn start(graph: &Adjacency, mates: &mut Mates, sides: Vec<bool>) -> (Self, Vec<Vertex>) {
        greedy::start(graph, mates);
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
        let (forward, backward) = Default::default();
        (Self { sides, zones, waiting, waiting_side: false, forward, backward }, roots)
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
                spent += self.forward.len() + self.backward.len();
                allowance = (allowance + n / 100).min(VISITS_PER_VERTEX * n);
                if spent > allowance {
                    return false;
                }
            }
        }
        true
    }

    pub fn zones(&self) -> &[Zone] {
        &self.zones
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
            Zone::Sealed | Zone::Removed | Zone::Reached => false,
        }
    }

    /// Matches a free barrier vertex by a path to a sealed free vertex. If there is none, all that
    /// it reaches opens.
    fn rematch_guard(&mut self, graph: &Adjacency, mates: &mut Mates, guard: Vertex) -> bool {
        let (tree, zones) = (&mut self.forward, &mut self.zones);
        tree.plant([guard]);
        while !tree.is_complete() {
            if let Some(free) = tree.scan(graph, mates, zones, Zone::Sealed) {
                tree.release(zones, Zone::Sealed);
                tree.augment(mates, free, &AlternatingTree::default());
                return true;
            }
        }
        tree.conclude(zones, Zone::Open, Zone::Open);
        false
    }

    /// Matches an open free vertex with a waiting one, or else seals the smaller of their searches.
    fn settle(&mut self, graph: &Adjacency, mates: &mut Mates, root: Vertex) -> bool {
        let side = self.sides[root as usize];
        if side == self.waiting_side {
            if self.waiting.len() > self.zones.len() {
                self.drop_stale(mates);
            }
            self.waiting.push(root);
            return false;
        }
        let end = self.search(graph, mates, root);
        let Self { zones, waiting, forward, backward, .. } = self;
        match end {
            SearchEnd::Augmented => {
                forward.release(zones, Zone::Open);
                backward.release(zones, Zone::Open);
                while waiting.last().is_some_and(|&last| !mates.is_free(last)) {
                    waiting.pop();
                }
            }
            SearchEnd::ForwardComplete => {
                forward.conclude(zones, Zone::Barrier, Zone::Sealed);
                backward.release(zones, Zone::Open);
            }
            SearchEnd::BackwardComplete => {
                backward.conclude(zones, Zone::Barrier, Zone::Sealed);
                forward.release(zones, Zone::Open);
                (*waiting, self.waiting_side) = (vec![root], side);
            }
        }
        matches!(end, SearchEnd::Augmented)
    }

    /// Searches forward from the root. After a head start, the smaller of the two searches goes on.
    fn search(&mut self, graph: &Adjacency, mates: &mut Mates, root: Vertex) -> SearchEnd {
        self.forward.plant([root]);
        self.backward.plant([]);
        while self.forward.scanned() < HEAD_START.saturating_mul(self.waiting.len()) {
            if self.forward.is_complete() {
                return SearchEnd::ForwardComplete;
            }
            if step(graph, mates, &mut self.zones, &mut self.forward, &self.backward) {
                return SearchEnd::Augmented;
            }
        }
        self.drop_stale(mates);
        self.backward.plant(self.waiting.iter().copied());
        loop {
            let (smaller, larger, end) = if self.backward.len() < self.forward.len() {
                (&mut self.backward, &self.forward, SearchEnd::BackwardComplete)
            } else {
                (&mut self.forward, &self.backward, SearchEnd::ForwardComplete)
            };
            if smaller.is_complete() {
                return end;
            }
            if step(graph, mates, &mut self.zones, smaller, larger) {
                return SearchEnd::Augmented;
            }
        }
    }

    fn drop_stale(&mut self, mates: &Mates) {
        let zones = &self.zones;
        self.waiting
            .retain(|&vertex| mates.is_free(vertex) && zones[vertex as usize] == Zone::Open);
        self.waiting.sort_unstable();
        self.waiting.dedup();
    }
}

/// Scans one vertex of `tree` in the open zone. Returns whether that augmented the matching.
#[inline]
fn step(
    graph: &Adjacency,
    mates: &mut Mates,
    zones: &mut [Zone],
    tree: &mut AlternatingTree,
    other: &AlternatingTree,
) -> bool {
    let far = tree.scan(graph, mates, zones, Zone::Open);
    far.inspect(|&far| tree.augment(mates, far, other)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph;

    /// Layers of pairs, in which most ways onward end before the last layer.
    fn dead_ends(rng: &mut fastrand::Rng, pairs: usize) -> Adjacency {
        let width = rng.usize(60..120);
        let mut edges: Vec<_> = (0..pairs).map(|pair| (pair, pair)).collect();
        for pair in (0..pairs).flat_map(|pair| [pair; 3]) {
            let onward = (pair / width + 1) * width + rng.usize(..width);
            edges.push((pair, if onward < pairs { onward } else { pair - rng.usize(..width) }));
            edges.extend((pair < width).then(|| (pair, rng.usize(..width))));
        }
        edges.retain(|_| rng.u16(..2000) > 0);
        rng.shuffle(&mut edges);
        let edges = edges.into_iter().map(|(left, right)| (2 * left, 2 * right + 1));
        Adjacency::of(&graph::from_edges(2 * pairs, edges).unwrap())
    }

    #[test]
    fn long_searches_hand_over_to_push_relabel_which_leaves_a_proof() {
        let mut hand_overs = 0;
        for seed in 0..12 {
            let graph = dead_ends(&mut fastrand::Rng::with_seed(seed), 20_000);
            let sides: Vec<bool> = graph.vertices().map(|vertex| vertex % 2 == 1).collect();
            let empty = Mates::new(graph.vertices().map(|_| true));

            let mut mates = empty.clone();
            let (mut started, roots) = BipartiteProof::start(&graph, &mut mates, sides.clone());
            hand_overs += usize::from(!started.settle_while_cheap(&graph, &mut mates, &roots));

            let mut mates = empty;
            let proof = BipartiteProof::maximize(&graph, &mut mates, sides);
            let covers = |vertex| !mates.is_free(vertex) && proof.covers(vertex);
            assert_eq!(
                graph.vertices().filter(|&vertex| covers(vertex)).count(),
                mates.pairs().count()
            );
            for vertex in graph.vertices().filter(|&vertex| !covers(vertex)) {
                assert!(graph.around(vertex).iter().all(|&far| covers(far)));
            }
        }
        assert!(hand_overs >= 3, "only {hand_overs} graphs reach push-relabel");
    }
}
