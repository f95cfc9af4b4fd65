//! Two forests over the game's edges and one imagined edge, with queries on their paths.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::state::State;
use crate::forests::LinkCutForest;
use crate::graph::{Edge, Incidence, Vertex};

/// Which of the two forests hold an edge, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Homes(u8);

impl Homes {
    pub fn contains(self, forest: usize) -> bool {
        self.0 >> forest & 1 == 1
    }

    pub fn toggle(&mut self, forest: usize) {
        self.0 ^= 1 << forest;
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..2).filter(move |&forest| self.contains(forest))
    }
}

#[derive(Clone, Debug)]
pub(super) struct ForestPair {
    /// For each edge, and last for the imagined one.
    homes: Vec<Homes>,
    pub imagined: [Vertex; 2],
    /// Built when the first query needs them.
    trees: Option<Box<[LinkCutForest; 2]>>,
}

impl ForestPair {
    pub fn new(homes: Vec<Homes>, imagined: [Vertex; 2]) -> Self {
        Self { homes, imagined, trees: None }
    }

    pub fn homes(&self, edge: Edge) -> Homes {
        self.homes[edge as usize]
    }

    pub fn ends(&self, state: &State, edge: Edge) -> [Vertex; 2] {
        state.ends.get(edge as usize).copied().unwrap_or(self.imagined)
    }

    /// Adds the edge to the forest, unless it closes a cycle there.
    pub fn fit(&mut self, state: &State, edge: Edge, forest: usize) -> bool {
        let ends = self.ends(state, edge);
        if self.homes(edge).contains(forest) || self.tree(state, forest).are_joined(ends) {
            return false;
        }
        self.tree(state, forest).link(ends);
        self.homes[edge as usize].toggle(forest);
        true
    }

    /// Takes the edge out of a forest that holds it.
    pub fn remove(&mut self, state: &State, edge: Edge, forest: usize) {
        let ends = self.ends(state, edge);
        self.tree(state, forest).cut(ends);
        self.homes[edge as usize].toggle(forest);
    }

    /// An edge of the other forest, on its path between `ends`, that joins two trees of `forest`.
    pub fn edge_across(
        &mut self,
        state: &State,
        graph: &Incidence,
        forest: usize,
        ends: [Vertex; 2],
    ) -> Edge {
        let [first, second] = self.trees(state);
        let across = match forest {
            0 => second.edge_across(ends, first),
            _ => first.edge_across(ends, second),
        };
        self.edge_between(state, graph, 1 - forest, across)
    }

    /// The edge by which two neighbors in the forest are joined.
    pub fn edge_between(
        &self,
        state: &State,
        graph: &Incidence,
        forest: usize,
        mut ends: [Vertex; 2],
    ) -> Edge {
        ends.sort_unstable_by_key(|&end| graph.range(end).len());
        let is_it =
            |&&(far, edge): &&(Vertex, Edge)| far == ends[1] && self.homes(edge).contains(forest);
        graph.around(ends[0]).iter().find(is_it).map_or(state.imagined_edge(), |&(_, edge)| edge)
    }

    pub fn tree(&mut self, state: &State, forest: usize) -> &mut LinkCutForest {
        &mut self.trees(state)[forest]
    }

    fn trees(&mut self, state: &State) -> &mut [LinkCutForest; 2] {
        self.trees.get_or_insert_with(|| {
            Box::new([0, 1].map(|forest| {
                let edges = self.homes.iter().zip(state.ends.iter().chain([&self.imagined]));
                let held = edges.filter(|(homes, _)| homes.contains(forest));
                LinkCutForest::new(state.vertex_bound(), held.map(|(_, &ends)| ends))
            }))
        })
    }
}
