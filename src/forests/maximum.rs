//! The public type of the module, which uses the caller's indices.

use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::core_graph;
use super::packing::{Packing, UNUSED};
use crate::graph::{self, UndirectedGraph, Vertex};

/// k edge-disjoint forests that together hold as many edges as possible.
///
/// In every method, a loop is in no forest, parallel edges are distinct edges, an isolated vertex
/// counts as a vertex, and a hole of a `StableGraph` is neither vertex nor edge. The costs are for
/// n vertices and m edges. The [module](crate::forests) has an example.
#[derive(Clone)]
pub struct ForestPacking {
    k: usize,
    /// The forests that have an edge.
    forests: Vec<Vec<EdgeIndex>>,
    exists: Vec<bool>,
    vertex_count: usize,
    /// The packing of the part of the graph that can hold a clump of several vertices.
    core: Packing,
    /// The caller's index of each vertex of `core`.
    core_vertices: Vec<Vertex>,
}

impl ForestPacking {
    /// Packs `k` forests. Any `k` will do, 0 and `usize::MAX` included.
    ///
    /// # Panics
    ///
    /// The graph has more than 2²⁷ vertices or 2²⁹ edges.
    ///
    /// # Complexity
    ///
    /// O(n + m) memory for every `k`. The time is O((n + m) log n) for a start and for each phase
    /// of augmentation. There can be as many phases as edges, and there are few in practice: for
    /// `k` = 2 the start is often maximum already.
    pub fn maximum(graph: &impl UndirectedGraph, k: usize) -> Self {
        graph::assert_size(graph);
        let exists = graph::vertex_flags(graph);
        let ends = graph::edge_ends(graph);
        let (forests, core, core_vertices);
        if k <= 2 {
            core = Packing::maximum(exists.len(), k, ends);
            core_vertices = (0..exists.len() as Vertex).collect();
            forests = group_by_home(&core.homes);
        } else {
            let (mut homes, peeled) = core_graph::peel(exists.len(), k, &ends);
            let forest_count = k.min(peeled.edges.len());
            core = Packing::maximum(peeled.vertices.len(), forest_count, peeled.ends);
            for (&edge, &home) in peeled.edges.iter().zip(&core.homes) {
                homes[edge as usize] = home;
            }
            core_vertices = peeled.vertices;
            forests = group_by_home(&homes);
        }
        Self {
            k,
            forests,
            vertex_count: exists.iter().filter(|&&exists| exists).count(),
            exists,
            core,
            core_vertices,
        }
    }

    /// The edges of each forest, in ascending order, in O(1) a forest.
    ///
    /// There are exactly k forests, and the empty ones come last. So for a huge k, stop at the
    /// first empty one.
    pub fn forests(&self) -> impl ExactSizeIterator<Item = &[EdgeIndex]> {
        (0..self.k).map(|forest| self.forests.get(forest).map_or(&[][..], Vec::as_slice))
    }

    /// The number of edges in all forests together, in O(1) a non-empty forest.
    pub fn edge_count(&self) -> usize {
        self.forests.iter().map(Vec::len).sum()
    }

    /// Whether every forest is a spanning tree, at the cost of [`edge_count`](Self::edge_count). It
    /// is so for k = 0, and for fewer than two vertices.
    pub fn is_spanning(&self) -> bool {
        self.k.checked_mul(self.vertex_count.saturating_sub(1)) == Some(self.edge_count())
    }

    /// The maximal vertex sets that k disjoint trees span, single vertices included, in ascending
    /// order.
    ///
    /// They partition the vertices, and prove the packing maximum: with c clumps, k forests hold at
    /// most k (n - c) edges inside them, plus the edges between them. This packing holds them all.
    ///
    /// # Complexity
    ///
    /// O(n + m log m).
    pub fn clumps(&self) -> Vec<Vec<NodeIndex>> {
        let mut labels: Vec<Vertex> = (0..self.exists.len() as Vertex).collect();
        for (&vertex, member) in self.core_vertices.iter().zip(self.core.clumps()) {
            labels[vertex as usize] = self.core_vertices[member as usize];
        }
        graph::group_by_label(&labels, &self.exists)
    }
}

fn group_by_home(homes: &[u32]) -> Vec<Vec<EdgeIndex>> {
    let mut forests: Vec<Vec<EdgeIndex>> = Vec::new();
    for (edge, &home) in (0..).zip(homes).filter(|&(_, &home)| home != UNUSED) {
        if forests.len() <= home as usize {
            forests.resize(home as usize + 1, Vec::new());
        }
        forests[home as usize].push(graph::edge_index(edge));
    }
    forests
}

impl fmt::Debug for ForestPacking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ForestPacking")
            .field("k", &self.k)
            .field("forests", &self.forests)
            .finish_non_exhaustive()
    }
}
