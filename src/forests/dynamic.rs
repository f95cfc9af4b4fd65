//! A forest that is linked and cut, in whichever of two forms is the faster.
//!
//! It starts as plain parent pointers, where a step up costs one load, but a path can be long. Once
//! its walks have cost more than link-cut trees would have, it turns into those. So every operation
//! is O(log n) amortized, and a shallow forest never pays for splaying.

use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::link_cut::LinkCutForest;
use super::parents::{ParentForest, ParentLink};
use crate::graph::{Edge, Vertex};

/// About the plain steps that one operation on link-cut trees costs.
const STEPS_PER_OPERATION: u64 = 128;
/// About the plain steps, for each vertex, that building link-cut trees costs.
const STEPS_PER_VERTEX: u64 = 16;

#[derive(Clone, Debug)]
pub(crate) enum DynamicForest {
    Plain {
        forest: ParentForest,
        /// The steps that the forest may have walked before it turns.
        allowance: u64,
    },
    Splayed {
        forest: LinkCutForest,
        /// The edge between two neighbors, the lower one first.
        edges: HashMap<[Vertex; 2], Edge, FixedState>,
    },
}

impl DynamicForest {
    /// The forest with the given edges, in O(n).
    pub fn new(vertex_bound: usize, edges: impl Iterator<Item = (Edge, [Vertex; 2])>) -> Self {
        let mut this = Self::Plain { forest: ParentForest::new(vertex_bound, edges), allowance: 0 };
        this.flatten();
        this
    }

    /// Goes back to plain pointers, for work that will climb through much of the forest. This may
    /// change the roots.
    pub fn flatten(&mut self) {
        match self {
            Self::Plain { forest, allowance } => {
                *allowance = forest.steps() + STEPS_PER_VERTEX * forest.vertex_bound() as u64
            }
            Self::Splayed { forest, edges } => {
                let edges = edges.iter().map(|(&ends, &edge)| (edge, ends));
                *self = Self::new(forest.vertex_bound(), edges);
            }
        }
    }

    pub fn are_joined(&mut self, [u, v]: [Vertex; 2]) -> bool {
        let mut top = self.top(u);
        self.is_with(&mut top, v)
    }

    /// Whether the two are in different trees, where that is cheaper to ask than to find out by
    /// climbing. Otherwise false.
    #[inline]
    pub fn are_known_apart(&mut self, ends: [Vertex; 2]) -> bool {
        matches!(self, Self::Splayed { .. }) && !self.are_joined(ends)
    }

    /// The next step on the way to the root.
    #[inline]
    pub fn parent(&mut self, vertex: Vertex) -> Option<ParentLink> {
        match self {
            Self::Plain { forest, .. } => forest.parent(vertex),
            Self::Splayed { forest, edges } => {
                let parent = forest.parent(vertex)?;
                Some(ParentLink { parent, edge: edges[&key([vertex, parent])] })
            }
        }
    }

    /// The vertex stays its tree's root until the forest is changed, flattened or bisected.
    pub fn make_root(&mut self, vertex: Vertex) {
        match self.adapted() {
            Self::Plain { forest, .. } => forest.make_root(vertex),
            Self::Splayed { forest, .. } => forest.make_root(vertex),
        }
    }

    /// Adds an edge between two trees.
    pub fn link(&mut self, edge: Edge, ends: [Vertex; 2]) {
        match self.adapted() {
            Self::Plain { forest, .. } => forest.link(edge, ends),
            Self::Splayed { forest, edges } => {
                forest.link(ends);
                edges.insert(key(ends), edge);
            }
        }
    }

    /// Removes an edge of the forest.
    pub fn cut(&mut self, ends: [Vertex; 2]) {
        match self {
            Self::Plain { forest, .. } => forest.cut(ends),
            Self::Splayed { forest, edges } => {
                forest.cut(ends);
                edges.remove(&key(ends));
            }
        }
    }

    /// An edge on the path from `from` to `to` that leads out of `from`'s tree in `other`, found by
    /// bisection. The two must be joined here and apart there.
    pub fn edge_across(&mut self, [from, to]: [Vertex; 2], other: &mut Self) -> Edge {
        let mut home = other.top(from);
        let is_home = |vertex: Vertex| other.is_with(&mut home, vertex);
        match self.adapted() {
            Self::Plain { forest, .. } => forest.bisect([from, to], is_home),
            Self::Splayed { forest, edges } => edges[&key(forest.bisect([from, to], is_home))],
        }
    }

    /// A vertex that stands for the tree, for as long as only [`is_with`](Self::is_with) is called.
    fn top(&mut self, vertex: Vertex) -> Vertex {
        match self.adapted() {
            Self::Plain { forest, .. } => forest.root(vertex),
            Self::Splayed { forest, .. } => {
                forest.lift(vertex);
                vertex
            }
        }
    }

    /// Whether the vertex is in the tree that `top` stands for. It keeps `top` up to date.
    fn is_with(&mut self, top: &mut Vertex, vertex: Vertex) -> bool {
        match self.adapted() {
            Self::Plain { forest, .. } => forest.root(vertex) == *top,
            Self::Splayed { forest, .. } => {
                let is_with = forest.displaces(vertex, *top);
                *top = if is_with { vertex } else { *top };
                is_with
            }
        }
    }

    /// The form for one more operation. Turning keeps the roots.
    #[inline]
    fn adapted(&mut self) -> &mut Self {
        if let Self::Plain { forest, allowance } = self {
            *allowance += STEPS_PER_OPERATION;
            if forest.steps() > *allowance {
                *self = Self::splayed(forest);
            }
        }
        self
    }

    #[cold]
    fn splayed(plain: &ParentForest) -> Self {
        let vertices = 0..plain.vertex_bound() as Vertex;
        let links = vertices.map(|vertex| (vertex, plain.parent(vertex)));
        let edges: Vec<_> = links
            .clone()
            .filter_map(|(vertex, link)| link.map(|link| (key([vertex, link.parent]), link.edge)))
            .collect();
        let forest = LinkCutForest::new(links.map(|(_, link)| Some(link?.parent)));
        Self::Splayed { forest, edges: HashMap::from_iter(edges) }
    }
}

fn key([u, v]: [Vertex; 2]) -> [Vertex; 2] {
    [u.min(v), u.max(v)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::DisjointSets;

    impl DynamicForest {
        /// Takes the form that only large graphs reach on their own.
        pub fn splay(&mut self) {
            if let Self::Plain { forest, .. } = self {
                *self = Self::splayed(forest);
            }
        }
    }

    type List = Vec<(Edge, [Vertex; 2])>;

    fn joins(list: &List, ends: [Vertex; 2]) -> bool {
        let mut trees = DisjointSets::new(20);
        list.iter().for_each(|&(_, ends)| assert!(trees.join(ends)));
        trees.are_joined(ends)
    }

    fn climbs_to(forest: &mut DynamicForest, list: &List, [mut at, root]: [Vertex; 2]) -> bool {
        forest.make_root(root);
        while let Some(ParentLink { parent, edge }) = forest.parent(at) {
            assert!(list.contains(&(edge, [at, parent])) || list.contains(&(edge, [parent, at])));
            at = parent;
        }
        at == root
    }

    #[test]
    fn both_forms_agree_with_plain_lists_of_edges() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut lists = [alloc::vec![(0, [0, 1]), (1, [2, 1]), (2, [1, 3])], Vec::new()];
        let mut forests = lists.each_ref().map(|list| DynamicForest::new(20, list.iter().copied()));
        for new_edge in 3..20_000 {
            let (ends, list) = ([rng.u32(..20), rng.u32(..20)], &mut lists[0]);
            let [forest, other] = &mut forests;
            match rng.u8(..100) {
                0 => forest.splay(),
                1 => forest.flatten(),
                _ => {}
            }
            let is_splayed = matches!(forest, DynamicForest::Splayed { .. });
            assert_eq!(forest.are_known_apart(ends), is_splayed && !joins(list, ends));
            assert_eq!(forest.are_joined(ends), joins(list, ends));
            assert_eq!(climbs_to(forest, list, ends), joins(list, ends));
            if !joins(list, ends) {
                forest.link(new_edge, ends);
                list.push((new_edge, ends));
            } else if !other.are_joined(ends) {
                let across = forest.edge_across(ends, other);
                let place = list.iter().position(|&(edge, _)| edge == across).unwrap();
                let (_, [u, v]) = list.swap_remove(place);
                assert_ne!(other.are_joined([ends[0], u]), other.are_joined([ends[0], v]));
                assert!(!joins(list, ends));
                forest.cut([u, v]);
            } else if !list.is_empty() {
                forest.cut(list.swap_remove(rng.usize(..list.len())).1);
            }
            lists.reverse();
            forests.reverse();
        }
    }

    #[test]
    fn long_walks_turn_it_and_short_ones_never_do() {
        let is_turned_by = |length: Vertex, walks: usize| {
            let mut path = DynamicForest::new(5000, (0..length).map(|v| (v, [v, v + 1])));
            (0..walks).for_each(|walk| path.make_root([0, length][walk % 2]));
            matches!(path, DynamicForest::Splayed { .. })
        };
        assert!(is_turned_by(4999, 30));
        assert!(!is_turned_by(4999, 10) && !is_turned_by(50, 50_000));
    }
}
