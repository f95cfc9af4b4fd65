//! The five changes of a matching's graph, each with its repair.

use alloc::sync::Arc;

use petgraph::graph::NodeIndex;

use super::editable::EditableGraph;
use super::general::GeneralProof;
use super::mates::Mates;
use super::maximum::{Matching, Proof};
use crate::graph::{self, GraphError, Vertex, node};

impl Matching {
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
        self.remove(self.present(vertex)?);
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

    /// Adds an isolated vertex, whose index is one more than any so far, holes included.
    ///
    /// # Errors
    ///
    /// The graph has 2²⁷ vertices already. Nothing changes then.
    ///
    /// # Complexity
    ///
    /// O(1) amortized. The first change of the graph itself also takes about one scan of it.
    pub fn add_vertex(&mut self) -> Result<NodeIndex, GraphError> {
        let vertex = self.exists.len();
        graph::check_size(vertex + 1, 0)?;
        self.edit(|proof, graph, mates| proof.add_vertex(graph, mates));
        Arc::make_mut(&mut self.exists).push(true);
        self.present += 1;
        Ok(node(vertex as Vertex))
    }

    /// Joins two vertices, and repairs the matching. Returns whether the edge is new. A loop could
    /// never be matched, and is not added.
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching};
    /// let mut matching = Matching::maximum(&graph::from_edges(3, [(0, 1), (1, 2)])?);
    /// let newcomer = matching.add_vertex()?;
    /// assert!(matching.add_edge(newcomer, 0.into())?);
    /// assert!(matching.is_perfect());
    /// assert!(matching.remove_edge(1.into(), 2.into())?);
    /// assert_eq!(matching.len(), 1);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// One of the two is not in the graph, or is removed. Nothing changes then.
    ///
    /// # Complexity
    ///
    /// As for [`remove_vertex`](Self::remove_vertex).
    pub fn add_edge(&mut self, u: NodeIndex, v: NodeIndex) -> Result<bool, GraphError> {
        let ends = [self.present(u)?, self.present(v)?];
        let is_new = u != v && !self.graph.has_edge(ends);
        if is_new {
            let grew = self.edit(|proof, graph, mates| proof.add_edge(graph, mates, ends));
            self.len += usize::from(grew);
        }
        Ok(is_new)
    }

    /// Takes away every edge between two vertices, and repairs the matching. Returns whether there
    /// was one, loops aside.
    ///
    /// # Errors
    ///
    /// One of the two is not in the graph, or is removed. Nothing changes then.
    ///
    /// # Complexity
    ///
    /// As for [`remove_vertex`](Self::remove_vertex).
    pub fn remove_edge(&mut self, u: NodeIndex, v: NodeIndex) -> Result<bool, GraphError> {
        let ends = [self.present(u)?, self.present(v)?];
        let exists = self.graph.has_edge(ends);
        if exists {
            let shrank = self.edit(|proof, graph, mates| proof.remove_edge(graph, mates, ends));
            self.len -= usize::from(shrank);
        }
        Ok(exists)
    }

    /// Removes a present vertex. If every maximum matching covered it, returns its mate, which some
    /// maximum matching of the rest misses.
    pub(crate) fn remove(&mut self, vertex: Vertex) -> Option<Vertex> {
        let mate = self.mates.get(vertex);
        let shrank = match &mut self.proof {
            Proof::Bipartite(proof) => proof.remove(self.graph.original(), &mut self.mates, vertex),
            Proof::General(proof) => proof.remove(&self.graph, &mut self.mates, vertex),
        };
        self.len -= usize::from(shrank);
        self.present -= 1;
        mate.filter(|_| shrank)
    }

    /// Restores a removed vertex.
    pub(crate) fn restore(&mut self, vertex: Vertex) {
        let grew = match &mut self.proof {
            Proof::Bipartite(proof) => {
                proof.restore(self.graph.original(), &mut self.mates, vertex)
            }
            Proof::General(proof) => proof.restore(&self.graph, &mut self.mates, vertex),
        };
        self.len += usize::from(grew);
        self.present += 1;
    }

    fn present(&self, vertex: NodeIndex) -> Result<Vertex, GraphError> {
        let known = Some(self.known(vertex)?).filter(|&known| self.is_present(known));
        known.ok_or(GraphError::AlreadyRemoved { vertex: vertex.index() })
    }

    /// Changes the graph under the general proof, since any new edge may close an odd cycle.
    fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut GeneralProof, &mut EditableGraph, &mut Mates) -> T,
    ) -> T {
        match &mut self.proof {
            Proof::General(proof) => change(proof, &mut self.graph, &mut self.mates),
            Proof::Bipartite(proof) => {
                let mut proof =
                    GeneralProof::of_zones(&self.graph, &mut self.mates, proof.zones().into());
                let result = change(&mut proof, &mut self.graph, &mut self.mates);
                self.proof = Proof::General(proof);
                result
            }
        }
    }
}
