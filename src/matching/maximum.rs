//! The public face of the module: picks the algorithm, and speaks in the caller's indices.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::bipartite::Bipartite;
use super::decomposition::{self, Role};
use super::general::General;
use super::mates::Mates;
use super::sides;
use crate::graph::{self, Adjacency, GraphError, UndirectedGraph, Vertex, node};

/// A maximum matching that stays maximum as vertices are removed and restored.
///
/// In every method, a loop is never matched, parallel edges count as one, an isolated vertex is
/// never matched, and a hole of a `StableGraph` is no vertex. Lists are in ascending order. The
/// costs are for n vertices and m edges. The [module](crate::matching) has an example.
#[derive(Clone)]
pub struct Matching {
    graph: Arc<Adjacency>,
    /// For each index, whether it is a vertex of the graph, removed or not.
    exists: Arc<Vec<bool>>,
    mates: Mates,
    len: usize,
    proof: Proof,
}

/// Why the matching is maximum. Keeping this true is what repairs the matching.
#[derive(Clone)]
enum Proof {
    Bipartite(Bipartite),
    General(General),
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
        let proof = match sides::sides(&graph) {
            Some(sides) => Proof::Bipartite(Bipartite::maximize(&graph, &mut mates, sides)),
            None => Proof::General(General::maximize(&graph, &mut mates)),
        };
        Self {
            graph: Arc::new(graph),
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

    /// The vertex's mate, in O(1). `None` if it is unmatched, removed or not in the graph.
    pub fn mate(&self, vertex: NodeIndex) -> Option<NodeIndex> {
        self.mates.get(self.known(vertex).ok()?).map(node)
    }

    /// Each matched pair once, the lower index first, in O(n).
    pub fn pairs(&self) -> impl Iterator<Item = (NodeIndex, NodeIndex)> {
        self.mates.pairs().map(|[u, v]| (node(u), node(v)))
    }

    /// Takes a vertex and its edges out of the graph, and repairs the matching.
    ///
    /// # Errors
    ///
    /// The vertex is not in the graph, or is removed already. Nothing changes then.
    ///
    /// # Complexity
    ///
    /// About one scan of the graph at worst. The search stops at the nearest augmenting path, and
    /// skips what earlier searches have ruled out.
    pub fn remove_vertex(&mut self, vertex: NodeIndex) -> Result<(), GraphError> {
        if !self.is_present(self.known(vertex)?) {
            let vertex = vertex.index();
            return Err(GraphError::AlreadyRemoved { vertex });
        }
        self.remove(vertex.index() as Vertex);
        Ok(())
    }

    /// Puts a removed vertex back with its edges, and repairs the matching. Vertices may return in
    /// any order.
    ///
    /// # Errors
    ///
    /// The vertex is not in the graph, or is not removed. Nothing changes then.
    ///
    /// # Complexity
    ///
    /// As for [`remove_vertex`](Self::remove_vertex).
    pub fn restore_vertex(&mut self, vertex: NodeIndex) -> Result<(), GraphError> {
        if self.is_present(self.known(vertex)?) {
            let vertex = vertex.index();
            return Err(GraphError::NotRemoved { vertex });
        }
        self.restore(vertex.index() as Vertex);
        Ok(())
    }

    /// The vertices that every maximum matching covers, in about one scan of the graph.
    pub fn essential_vertices(&self) -> Vec<NodeIndex> {
        self.vertices_whose_role(Role::is_essential)
    }

    /// The Tutte-Berge barrier of the Gallai-Edmonds decomposition, in about one scan of the graph.
    ///
    /// It proves the matching maximum. Without the barrier's b vertices the graph falls into
    /// components, q of them of odd size. Any matching misses at least q - b vertices, and this one
    /// misses exactly so many.
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching, petgraph::graph::NodeIndex};
    /// // Without its center, a star has three odd components. So two vertices go unmatched.
    /// let star = graph::from_edges(4, [(0, 1), (0, 2), (0, 3)])?;
    /// assert_eq!(Matching::maximum(&star).barrier(), [NodeIndex::new(0)]);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn barrier(&self) -> Vec<NodeIndex> {
        self.vertices_whose_role(|role| role == Role::Barrier)
    }

    /// A König cover, in O(n): one vertex of each pair, such that every edge but the loops has an
    /// end among them. It is a minimum vertex cover, and proves the matching maximum.
    ///
    /// `None` if the graph, with its removed vertices and without its loops, is not bipartite.
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching, petgraph::graph::NodeIndex};
    /// let path = graph::from_edges(3, [(0, 1), (1, 2)])?;
    /// assert_eq!(Matching::maximum(&path).vertex_cover(), Some(vec![NodeIndex::new(1)]));
    ///
    /// let triangle = graph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
    /// assert_eq!(Matching::maximum(&triangle).vertex_cover(), None);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn vertex_cover(&self) -> Option<Vec<NodeIndex>> {
        let Proof::Bipartite(proof) = &self.proof else {
            return None;
        };
        let covers = |&vertex: &Vertex| self.mates.get(vertex).is_some() && proof.covers(vertex);
        Some(self.graph.vertices().filter(covers).map(node).collect())
    }

    fn vertices_whose_role(&self, fits: impl Fn(Role) -> bool) -> Vec<NodeIndex> {
        let roles = (0..).zip(self.roles());
        let fitting = roles.filter(|&(_, role)| fits(role));
        fitting.map(|(vertex, _)| node(vertex)).collect()
    }

    pub(crate) fn graph(&self) -> &Adjacency {
        &self.graph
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

    /// The Gallai-Edmonds role of each vertex index.
    pub(crate) fn roles(&self) -> Vec<Role> {
        match self.proof {
            Proof::Bipartite(_) => decomposition::of_bipartite(&self.graph, &self.mates),
            Proof::General(_) => decomposition::of_any(&self.graph, &self.mates),
        }
    }

    /// Removes a present vertex. If every maximum matching covered it, returns its mate, which some
    /// maximum matching of the rest misses.
    pub(crate) fn remove(&mut self, vertex: Vertex) -> Option<Vertex> {
        let mate = self.mates.get(vertex);
        let shrank = match &mut self.proof {
            Proof::Bipartite(proof) => proof.remove(&self.graph, &mut self.mates, vertex),
            Proof::General(proof) => proof.remove(&self.graph, &mut self.mates, vertex),
        };
        self.len -= usize::from(shrank);
        mate.filter(|_| shrank)
    }

    /// Restores a removed vertex.
    pub(crate) fn restore(&mut self, vertex: Vertex) {
        let grew = match &mut self.proof {
            Proof::Bipartite(proof) => proof.restore(&self.graph, &mut self.mates, vertex),
            Proof::General(proof) => proof.restore(&self.graph, &mut self.mates, vertex),
        };
        self.len += usize::from(grew);
    }
}

impl fmt::Debug for Matching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<[Vertex; 2]> = self.mates.pairs().collect();
        let mut matching = f.debug_struct("Matching");
        matching.field("pairs", &pairs).finish_non_exhaustive()
    }
}
