//! Makes room in the forests for one more edge (Roskind and Tarjan 1985).
//!
//! An edge that closes a cycle in a forest could replace any edge of that cycle, which then needs
//! room in the other forest. Both forests hang from one end of the new edge, and in each the edges
//! found so far form a subtree at the root. So a cycle's new edges are found by climbing until that
//! subtree is reached, and a search costs only what it finds.

use alloc::vec::Vec;

use super::chain::{self, Exchange, Origin};
use super::forest_pair::{Forest, ForestPair, Homes};
use crate::forests::{DynamicForest, ParentLink};
use crate::graph::{Edge, Vertex};

/// The forests are flattened once a search has taken one step for every this many vertices.
const LONG_SEARCH: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct AugmentingSearch {
    /// For each vertex, the forests whose subtree holds it.
    reached: Vec<Homes>,
    /// The first end of each is the one that is farther from the root.
    steps: Vec<Exchange>,
}

/// Why there is no room: both forests span the ends of these edges.
pub(super) struct Clump<'a>(&'a [Exchange]);

impl Clump<'_> {
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        self.0.iter().map(|step| step.edge)
    }

    /// The ends of enough of the edges to connect them all, given those that were out of scope.
    pub fn spanning_ends(&self) -> impl Iterator<Item = [Vertex; 2]> {
        self.0.iter().filter(|step| step.target == Forest::A).map(|step| step.ends)
    }
}

/// A chain that makes room, which has not been shifted yet.
pub(super) struct AugmentingChain<'a> {
    steps: &'a [Exchange],
    last: usize,
}

impl AugmentingChain<'_> {
    fn newcomer(&self) -> &Exchange {
        chain::leading_to(self.steps, self.last).last().unwrap_or(&self.steps[self.last])
    }

    /// The ends that there is room for, the root first.
    pub fn ends(&self) -> [Vertex; 2] {
        let [far, root] = self.newcomer().ends;
        [root, far]
    }

    /// Shifts the chain, and adds the edge. It must have these [`ends`](Self::ends) by now.
    pub fn fill(self, forests: &mut ForestPair) {
        let movers = chain::leading_to(self.steps, self.last);
        chain::shift(
            forests,
            movers.filter(|step| step.found_from != Origin::START),
            self.newcomer(),
        );
    }
}

impl AugmentingSearch {
    /// Adds one more copy of the edge to the forests, if a chain makes room for it.
    pub fn place(&mut self, forests: &mut ForestPair, edge: Edge) -> Result<(), Clump<'_>> {
        let [root, far] = forests.ends(edge);
        self.find(forests, edge, root, [far]).map(|room| room.fill(forests))
    }

    /// The edges that the last search listed.
    pub fn steps_taken(&self) -> usize {
        self.steps.len()
    }

    /// Looks for room for one more copy of `edge`, were it to join `root` to each of `fars` in
    /// turn.
    ///
    /// Both forests must span every component of the edges that are out of scope. Such an edge can
    /// only be exchanged for another of its kind, so the search climbs over them.
    pub fn find(
        &mut self,
        forests: &mut ForestPair,
        edge: Edge,
        root: Vertex,
        fars: impl IntoIterator<Item = Vertex>,
    ) -> Result<AugmentingChain<'_>, Clump<'_>> {
        self.reached.resize(forests.vertex_bound(), Homes::default());
        let (target, long) = (forests.homes(edge).vacant(), self.reached.len() / LONG_SEARCH);
        let (trees, in_scope) = forests.trees_and_scope();
        self.steps.clear();
        for forest in Forest::BOTH {
            trees[forest as usize].make_root(root);
            self.reached[root as usize].toggle(forest);
        }
        let (mut fars, mut next) = (fars.into_iter(), 0);
        let last = loop {
            if next == self.steps.len() {
                let Some(far) = fars.next() else { break None };
                self.steps.push(Exchange {
                    edge,
                    ends: [far, root],
                    target,
                    found_from: Origin::START,
                });
            }
            if next == long {
                for tree in trees.iter_mut() {
                    tree.flatten();
                    tree.make_root(root);
                }
            }
            if in_scope[self.steps[next].edge as usize] && !self.list_cycle(trees, next) {
                break Some(next);
            }
            next += 1;
        };
        for vertex in self.steps.iter().map(|step| step.ends[0]).chain([root]) {
            self.reached[vertex as usize] = Homes::default();
        }
        let steps = &self.steps;
        last.map(|last| AugmentingChain { steps, last }).ok_or(Clump(steps))
    }

    /// Lists the new edges on the cycle that the step closes, or returns false if it closes none.
    #[inline]
    fn list_cycle(&mut self, trees: &mut [DynamicForest; 2], place: usize) -> bool {
        let Exchange { ends: [far, near], target, .. } = self.steps[place];
        let tree = &mut trees[target as usize];
        if tree.are_known_apart([far, near]) {
            return false;
        }
        // The near end is in the subtree already, unless the search climbed over edges to it.
        for mut below in [near, far] {
            let first_new = self.steps.len();
            while !self.reached[below as usize].contains(target) {
                let Some(ParentLink { parent, edge }) = tree.parent(below) else { return false };
                self.reached[below as usize].toggle(target);
                let (target, found_from) = (target.other(), Origin::at(place));
                self.steps.push(Exchange { edge, ends: [below, parent], target, found_from });
                below = parent;
            }
            // From the top down, each edge has its near end in the other subtree when its turn
            // comes.
            self.steps[first_new..].reverse();
        }
        true
    }
}
