//! How to pass a graph to this crate.
//!
//! Every function that takes a graph takes a reference to petgraph's [`Graph`](petgraph::Graph) or
//! [`StableGraph`](petgraph::stable_graph::StableGraph) with the default `u32` indices: a directed
//! one for the [`directed`](mod@crate::directed) games, and an undirected one for all else. Weights
//! are ignored and the graph is not kept. Answers use your own `NodeIndex` and `EdgeIndex` values,
//! also when a `StableGraph` has *holes*, which are the indices of its removed vertices and edges.
//!
//! For any other petgraph graph or view, first make a copy with [`undirected`] or [`directed`].
//!
//! ```
//! use graph_games::petgraph::graph::UnGraph;
//! use graph_games::{EdgeColoringGame, graph};
//!
//! let mut network = UnGraph::<&str, f32>::new_undirected();
//! let [oslo, bergen] = ["Oslo", "Bergen"].map(|city| network.add_node(city));
//! network.add_edge(oslo, bergen, 305.0);
//! let game = EdgeColoringGame::new(&network);
//!
//! // Or, when the vertices are just numbers:
//! let game = EdgeColoringGame::new(&graph::from_edges(2, [(0, 1)])?);
//! # Ok::<(), graph::GraphError>(())
//! ```
//!
//! For the rules of a game of your own, [`SmallGraph`] has the neighbors of each vertex as a
//! [`VertexSet`], and gives isomorphic pieces one [`GraphKey`].

mod adjacency;
mod backward;
mod bit_graph;
mod bit_set;
pub(crate) mod bits;
mod byte_tables;
mod copy;
mod disjoint_sets;
mod input;
#[cfg(feature = "values")]
mod involution;
mod key;
mod small;
mod strong;
mod two_sided_search;
mod vertex_set;

use alloc::vec;
use alloc::vec::Vec;

pub(crate) use adjacency::{Adjacency, BATCH, Incidence, SMALL};
pub(crate) use backward::{SettledArc, backward_pass};
pub(crate) use bit_graph::BitGraph;
pub(crate) use bit_set::BitSet;
pub use copy::{directed, undirected};
pub(crate) use disjoint_sets::DisjointSets;
pub use input::{DirectedGraph, UndirectedGraph};
pub(crate) use input::{assert_size, check_graph_size, edge_ends, vertex_flags};
#[cfg(feature = "values")]
pub(crate) use involution::{Involutions, Marked};
pub use key::GraphKey;
use petgraph::graph::{EdgeIndex, NodeIndex, UnGraph};
pub use small::SmallGraph;
use smallvec::SmallVec;
pub(crate) use strong::strong_components;
pub(crate) use two_sided_search::TwoSidedSearch;
pub use vertex_set::{VertexSet, Vertices};

/// A vertex, by its index in the caller's graph.
pub(crate) type Vertex = u32;
/// An edge, by its index in a list of edges.
pub(crate) type Edge = u32;
/// Stands for no vertex or edge in the arrays of hot loops.
pub(crate) const NONE: u32 = u32::MAX;

/// The most vertices of a graph or cells of a board. The holes of a `StableGraph` count.
pub(crate) const MAX_VERTICES: usize = 1 << 27;
/// The most edges of a graph. With every edge doubled, the ends still have `u32` indices.
pub(crate) const MAX_EDGES: usize = 1 << 29;

/// A graph, vertex or edge that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// The graph has no such vertex.
    #[error("the graph has no vertex {vertex}")]
    #[non_exhaustive]
    UnknownVertex {
        /// The index that was given.
        vertex: usize,
    },
    /// The vertex cannot be removed or have its edges changed, because it is removed.
    #[error("vertex {vertex} is already removed")]
    #[non_exhaustive]
    AlreadyRemoved {
        /// The index that was given.
        vertex: usize,
    },
    /// The vertex cannot be restored, because it is not removed.
    #[error("vertex {vertex} is not removed")]
    #[non_exhaustive]
    NotRemoved {
        /// The index that was given.
        vertex: usize,
    },
    /// The graph has more than 2²⁷ vertices or 2²⁹ edges.
    #[error("the graph is too large: the limits are {MAX_VERTICES} vertices and {MAX_EDGES} edges")]
    #[non_exhaustive]
    TooLarge {},
    /// The graph has no such edge.
    #[error("the graph has no edge {edge}")]
    #[non_exhaustive]
    UnknownEdge {
        /// The index that was given.
        edge: usize,
    },
    /// A position gives an edge both colors.
    #[error("edge {edge} is both red and blue")]
    #[non_exhaustive]
    BothColors {
        /// The index that was given.
        edge: usize,
    },
    /// The graph must be acyclic, and is not.
    #[error("vertex {vertex} lies on a cycle")]
    #[non_exhaustive]
    Cycle {
        /// The index of a vertex on a cycle.
        vertex: usize,
    },
    /// A position gives a vertex both colors, or colors a terminal.
    #[error("vertex {vertex} is a terminal or has the other color, and cannot be colored")]
    #[non_exhaustive]
    CannotColor {
        /// The index that was given.
        vertex: usize,
    },
    /// The graph does not fit a [`SmallGraph`], or a game that is played on one.
    #[error("the graph has {vertices} vertices, holes included, and the limit here is {limit}")]
    #[non_exhaustive]
    TooManyVertices {
        /// One more than the graph's greatest index.
        vertices: usize,
        /// The most that would fit.
        limit: usize,
    },
}

/// Refuses a graph of this size if it is past the limits.
pub(crate) fn check_size(vertices: usize, edges: usize) -> Result<(), GraphError> {
    if vertices > MAX_VERTICES || edges > MAX_EDGES {
        return Err(GraphError::TooLarge {});
    }
    Ok(())
}

/// The vertex, if `exists` says that the graph has it.
pub(crate) fn known(exists: &[bool], vertex: NodeIndex) -> Result<Vertex, GraphError> {
    let vertex = vertex.index();
    match exists.get(vertex) {
        Some(true) => Ok(vertex as Vertex),
        _ => Err(GraphError::UnknownVertex { vertex }),
    }
}

/// The vertices whose flag is set, in ascending order.
pub(crate) fn flagged(flags: &[bool]) -> impl Iterator<Item = NodeIndex> {
    (0..).zip(flags).filter(|&(_, &is_set)| is_set).map(|(vertex, _)| node(vertex))
}

/// The vertices in ascending order, each once.
pub(crate) fn in_order(vertices: impl Iterator<Item = Vertex>) -> impl Iterator<Item = NodeIndex> {
    let mut vertices: SmallVec<[Vertex; 8]> = vertices.collect();
    vertices.sort_unstable();
    vertices.dedup();
    vertices.into_iter().map(node)
}

/// The bytes that a list has on the heap, which are none while it is inline.
#[inline]
pub(crate) fn spilled_bytes<A: smallvec::Array>(list: &SmallVec<A>) -> usize {
    usize::from(list.spilled()) * list.capacity() * size_of::<A::Item>()
}

/// The vertex as petgraph names it.
pub(crate) fn node(vertex: Vertex) -> NodeIndex {
    NodeIndex::from(vertex)
}

/// The edge as petgraph names it.
pub(crate) fn edge_index(edge: Edge) -> EdgeIndex {
    EdgeIndex::from(edge)
}

/// Groups the existing vertices by label, in ascending order within and between the groups. Each
/// label is below the number of labels.
pub(crate) fn group_by_label(labels: &[u32], exists: &[bool]) -> Vec<Vec<NodeIndex>> {
    let mut group_of_label = vec![NONE; labels.len()];
    let mut groups: Vec<Vec<NodeIndex>> = Vec::new();
    for (vertex, &label) in (0..).zip(labels).filter(|&(v, _)| exists[v as usize]) {
        let group = &mut group_of_label[label as usize];
        if *group == NONE {
            *group = groups.len() as u32;
            groups.push(vec![node(vertex)]);
        } else {
            groups[*group as usize].push(node(vertex));
        }
    }
    groups
}

/// Builds the graph on the vertices `0..vertex_count` whose edge `i` joins the `i`th pair.
///
/// Loops, parallel edges and isolated vertices are all kept.
///
/// # Errors
///
/// A pair names a vertex outside the range, or there are more than 2²⁷ vertices or 2²⁹ edges.
///
/// # Complexity
///
/// O(n + m).
///
/// # Example
///
/// ```
/// use graph_games::graph;
///
/// let path = graph::from_edges(4, [(0, 1), (1, 2)])?;
/// assert_eq!((path.node_count(), path.edge_count()), (4, 2));
///
/// let error = graph::from_edges(2, [(0, 2)]).unwrap_err();
/// assert_eq!(error.to_string(), "the graph has no vertex 2");
/// # Ok::<(), graph::GraphError>(())
/// ```
pub fn from_edges(
    vertex_count: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
) -> Result<UnGraph<(), ()>, GraphError> {
    let edges = edges.into_iter();
    let edge_count = edges.size_hint().0;
    check_size(vertex_count, edge_count)?;
    let mut graph = UnGraph::with_capacity(vertex_count, edge_count);
    for _ in 0..vertex_count {
        graph.add_node(());
    }
    for (u, v) in edges {
        if let Some(vertex) = [u, v].into_iter().find(|&end| end >= vertex_count) {
            return Err(GraphError::UnknownVertex { vertex });
        }
        check_size(vertex_count, graph.edge_count() + 1)?;
        graph.add_edge(NodeIndex::new(u), NodeIndex::new(v), ());
    }
    Ok(graph)
}
