//! The public type of the module. It picks the algorithm, and uses the caller's indices.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::bipartite::BipartiteProof;
use super::editable::EditableGraph;
use super::general::GeneralProof;
use super::mates::Mates;
use super::sides;
use crate::graph::{self, Adjacency, GraphError, UndirectedGraph, Vertex, node};

/// A maximum matching that stays maximum as vertices and edges come and go.
///
/// It has as many pairs as possible, and **ignores weights**.
///
/// In every method, a loop is never matched, parallel edges count as one, an isolated vertex is
/// never matched, and a hole of a `StableGraph` is not a vertex. Lists are in ascending order. The
/// costs are for n vertices and m edges. A clone shares the graph, and copies O(n) and the lists of
/// the vertices whose edges have changed. The [module](crate::matching) has an example.
#[derive(Clone)]
pub struct Matching {
    pub(super) graph: EditableGraph,
    /// For each index, whether it is a vertex of the graph, removed or not.
    pub(super) exists: Arc<Vec<bool>>,
    pub(super) mates: Mates,
    pub(super) proof: Proof,
    pub(super) len: usize,
    /// The vertices that are not removed.
    pub(super) present: usize,
}

/// Why the matching is maximum. Keeping this true is what repairs the matching.
#[derive(Clone)]
pub(super) enum Proof {
    /// Only while the graph is the original.
    Bipartite(BipartiteProof),
    General(GeneralProof),
}

impl Matching {
    /// Finds a maximum matching: a Karp-Sipser start, then augmenting paths and push-relabel on a
    /// bipartite graph, and Edmonds's blossoms on any other.
    ///
    /// # Panics
    ///
    /// The graph has more than 2²⁷ vertices or 2²⁹ edges.
    ///
    /// # Complexity
    ///
    /// O(n + m) memory. The time is O(n m) at worst, with a factor log n for blossoms. It is a few
    /// scans of the graph unless the last augmenting paths cross all of it.
    pub fn maximum(graph: &impl UndirectedGraph) -> Self {
        graph::assert_size(graph);
        Self::of_adjacency(Adjacency::of(graph), graph::vertex_flags(graph))
    }

    pub(crate) fn of_adjacency(graph: Adjacency, exists: Vec<bool>) -> Self {
        let mut mates = Mates::new(exists.iter().copied());
        let graph = EditableGraph::new(graph);
        let proof =
            match sides::sides(graph.vertex_bound(), |vertex| graph.original().around(vertex)) {
                Some(sides) => {
                    Proof::Bipartite(BipartiteProof::maximize(graph.original(), &mut mates, sides))
                }
                None => Proof::General(GeneralProof::maximize(&graph, &mut mates)),
            };
        Self {
            graph,
            present: exists.iter().filter(|&&exists| exists).count(),
            exists: Arc::new(exists),
            len: mates.pairs().count(),
            mates,
            proof,
        }
    }

    /// The number of matched pairs, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether no pair is matched, in O(1).
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching};
    /// assert!(Matching::maximum(&graph::from_edges(1, [(0, 0)])?).is_empty());
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether every vertex that is not removed is matched, in O(1). It is so without vertices.
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching};
    /// assert!(Matching::maximum(&graph::from_edges(2, [(0, 1)])?).is_perfect());
    /// assert!(!Matching::maximum(&graph::from_edges(3, [(0, 1)])?).is_perfect());
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn is_perfect(&self) -> bool {
        2 * self.len == self.present
    }

    /// The vertex's mate, in O(1). `None` if it is unmatched, removed or not in the graph.
    pub fn mate(&self, vertex: NodeIndex) -> Option<NodeIndex> {
        self.mates.get(self.known(vertex).ok()?).map(node)
    }

    /// Each matched pair once, the lower index first, in O(n).
    pub fn pairs(&self) -> impl Iterator<Item = (NodeIndex, NodeIndex)> {
        self.mates.pairs().map(|[u, v]| (node(u), node(v)))
    }

    /// For each matched pair, the first edge of `graph` that joins it, in O(n + m).
    ///
    /// Give the graph that the matching was made from, with any edges that you have added since. A
    /// pair that it does not join is left out.
    ///
    /// ```
    /// # use graph_games::{matching::Matching, petgraph::graph::UnGraph};
    /// let desks = UnGraph::<(), &str>::from_edges([(0, 1, "door"), (1, 2, "hall"), (2, 3, "bay")]);
    /// let taken = Matching::maximum(&desks).edges(&desks);
    /// assert!(taken.iter().map(|&edge| desks[edge]).eq(["door", "bay"]));
    /// ```
    pub fn edges<G: UndirectedGraph>(&self, graph: &G) -> Vec<EdgeIndex> {
        let mut is_listed = alloc::vec![false; self.exists.len()];
        let matched = G::edges(graph).filter(|&(_, [u, v])| {
            self.mate(node(u)) == Some(node(v))
                && !core::mem::replace(&mut is_listed[u.min(v) as usize], true)
        });
        matched.map(|(edge, _)| graph::edge_index(edge)).collect()
    }

    /// The graph of a game, which changes no edge.
    pub(crate) fn graph(&self) -> &Adjacency {
        self.graph.original()
    }

    /// For each index, whether it is a vertex of the graph, removed or not.
    pub(crate) fn vertex_flags(&self) -> &[bool] {
        &self.exists
    }

    /// The vertex, if the graph has it, removed or not.
    pub(crate) fn known(&self, vertex: NodeIndex) -> Result<Vertex, GraphError> {
        graph::known(&self.exists, vertex)
    }

    pub(crate) fn is_present(&self, vertex: Vertex) -> bool {
        !self.mates.is_absent(vertex)
    }

    /// The neighbors that are present, some of them perhaps more than once.
    pub(crate) fn neighbors(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> {
        self.graph.around(vertex).iter().copied().filter(|&far| self.is_present(far))
    }
}

impl fmt::Debug for Matching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<[Vertex; 2]> = self.mates.pairs().collect();
        let mut matching = f.debug_struct("Matching");
        matching.field("pairs", &pairs).finish_non_exhaustive()
    }
}
