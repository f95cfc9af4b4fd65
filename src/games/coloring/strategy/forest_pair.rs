//! Two forests over the game's edges and one imagined edge, with a journal of their changes.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::super::network::Network;
use crate::forests::DynamicForest;
use crate::graph::{Edge, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Forest {
    A,
    B,
}

impl Forest {
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// A set of forests, such as those that hold an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Homes(u8);

impl Homes {
    #[inline]
    pub fn contains(self, forest: Forest) -> bool {
        self.0 >> forest as u8 & 1 == 1
    }

    #[inline]
    pub fn toggle(&mut self, forest: Forest) {
        self.0 ^= 1 << forest as u8;
    }

    #[inline]
    pub fn count(self) -> u8 {
        self.0.div_ceil(2)
    }

    pub fn iter(self) -> impl Iterator<Item = Forest> {
        Forest::BOTH.into_iter().filter(move |&forest| self.contains(forest))
    }

    /// A forest that is not in the set, which must not hold both.
    pub fn vacant(self) -> Forest {
        if self.contains(Forest::A) { Forest::B } else { Forest::A }
    }
}

/// The capacity that an emptied journal keeps.
const KEPT_JOURNAL: usize = 1 << 14;

/// Both forests are always acyclic. The imagined edge has the index after the game's own edges.
#[derive(Clone, Debug)]
pub(super) struct ForestPair {
    network: Arc<Network>,
    imagined_ends: [Vertex; 2],
    homes: Vec<Homes>,
    in_scope: Vec<bool>,
    /// Built when the first query needs them.
    trees: Option<Box<[DynamicForest; 2]>>,
    journal: Vec<Change>,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Toggled(Edge, Forest),
    LeftScope(Edge),
}

impl ForestPair {
    /// `homes` are those of the game's own edges. Every edge is in scope.
    pub fn new(network: Arc<Network>, mut homes: Vec<Homes>) -> Self {
        homes.push(Homes::default());
        let in_scope = vec![true; homes.len()];
        Self { network, imagined_ends: [0; 2], homes, in_scope, trees: None, journal: Vec::new() }
    }

    pub fn vertex_bound(&self) -> usize {
        self.network.vertex_bound()
    }

    pub fn imagined(&self) -> Edge {
        self.network.ends.len() as Edge
    }

    /// Takes the imagined edge out of the forests.
    pub fn forget_imagined(&mut self) {
        let imagined = self.imagined();
        self.homes(imagined).iter().for_each(|forest| self.remove(imagined, forest));
    }

    /// Sets the ends of the imagined edge, which no forest may hold.
    pub fn imagine(&mut self, ends: [Vertex; 2]) {
        self.imagined_ends = ends;
    }

    pub fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.network.ends.get(edge as usize).copied().unwrap_or(self.imagined_ends)
    }

    #[inline]
    pub fn homes(&self, edge: Edge) -> Homes {
        self.homes[edge as usize]
    }

    /// The homes of each edge in turn.
    pub fn all_homes(&self) -> &[Homes] {
        &self.homes
    }

    #[inline]
    pub fn is_in_scope(&self, edge: Edge) -> bool {
        self.in_scope[edge as usize]
    }

    pub fn drop_from_scope(&mut self, edge: Edge) {
        if core::mem::take(&mut self.in_scope[edge as usize]) {
            self.journal.push(Change::LeftScope(edge));
        }
    }

    /// Puts exactly those of the game's edges in scope whose ends qualify, and empties the journal.
    pub fn set_scope(&mut self, qualifies: impl Fn([Vertex; 2]) -> bool) {
        for (in_scope, &ends) in self.in_scope.iter_mut().zip(&self.network.ends) {
            *in_scope = qualifies(ends);
        }
        let imagined = self.imagined();
        self.in_scope[imagined as usize] = true;
        self.journal.clear();
        self.journal.shrink_to(KEPT_JOURNAL);
    }

    /// Whether the edge would close no cycle in the forest.
    pub fn fits(&mut self, edge: Edge, forest: Forest) -> bool {
        let ends = self.ends(edge);
        !self.trees()[forest as usize].are_joined(ends)
    }

    /// Adds an edge that fits.
    pub fn add(&mut self, edge: Edge, forest: Forest) {
        debug_assert!(!self.homes(edge).contains(forest));
        self.toggle(edge, forest);
        self.journal.push(Change::Toggled(edge, forest));
    }

    /// Takes the edge out of a forest that holds it.
    pub fn remove(&mut self, edge: Edge, forest: Forest) {
        debug_assert!(self.homes(edge).contains(forest));
        self.toggle(edge, forest);
        self.journal.push(Change::Toggled(edge, forest));
    }

    pub fn journal_len(&self) -> usize {
        self.journal.len()
    }

    /// Takes back every change since the journal had this length.
    pub fn roll_back(&mut self, journal_len: usize) {
        for place in (journal_len..self.journal.len()).rev() {
            match self.journal[place] {
                Change::Toggled(edge, forest) => self.toggle(edge, forest),
                Change::LeftScope(edge) => self.in_scope[edge as usize] = true,
            }
        }
        self.journal.truncate(journal_len);
    }

    /// An edge of the other forest, on its path between `ends`, that joins two trees of `forest`.
    /// The ends must be apart in `forest` and joined in the other.
    pub fn edge_across(&mut self, forest: Forest, ends: [Vertex; 2]) -> Edge {
        let [a, b] = self.trees();
        match forest {
            Forest::A => b.edge_across(ends, a),
            Forest::B => a.edge_across(ends, b),
        }
    }

    /// Prepares for work that will climb through much of the forests.
    pub fn flatten(&mut self) {
        self.trees().iter_mut().for_each(DynamicForest::flatten);
    }

    pub fn trees(&mut self) -> &mut [DynamicForest; 2] {
        self.trees_and_scope().0
    }

    /// The trees to climb, and for each edge whether it is in scope.
    pub fn trees_and_scope(&mut self) -> (&mut [DynamicForest; 2], &[bool]) {
        let trees = self.trees.get_or_insert_with(|| {
            Box::new(Forest::BOTH.map(|forest| {
                let ends = self.network.ends.iter().copied().chain([self.imagined_ends]);
                let held =
                    (0..).zip(ends).filter(|&(edge, _)| self.homes[edge as usize].contains(forest));
                DynamicForest::new(self.network.vertex_bound(), held)
            }))
        });
        (trees, &self.in_scope)
    }

    fn toggle(&mut self, edge: Edge, forest: Forest) {
        let (ends, is_held) = (self.ends(edge), self.homes(edge).contains(forest));
        let tree = &mut self.trees()[forest as usize];
        if is_held {
            tree.cut(ends);
        } else {
            tree.link(edge, ends);
        }
        self.homes[edge as usize].toggle(forest);
    }
}

/// The forests no longer prove anything. The winner may have changed.
pub(super) struct Broken;
