//! Reads petgraph's graph types through two traits, one for each kind of edge.

use alloc::vec;
use alloc::vec::Vec;

use petgraph::graph::{DiGraph, UnGraph};
use petgraph::stable_graph::{StableDiGraph, StableUnGraph};
use petgraph::visit::{EdgeIndexable, EdgeRef, IntoEdgeReferences, NodeIndexable};

use super::{Edge, GraphError, Vertex, check_size};

/// An undirected petgraph `Graph` or `StableGraph` with `u32` indices and any weights, or a
/// reference to one. [`undirected`](super::undirected) makes one of any other petgraph graph.
///
/// The trait is sealed: only this crate implements it.
///
/// ```compile_fail
/// // A directed graph is never taken for an undirected one in silence.
/// let arcs = graph_games::petgraph::graph::DiGraph::<(), ()>::new();
/// graph_games::EdgeColoringGame::new(&arcs);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an `UnGraph` or `StableUnGraph` with `u32` indices",
    label = "copy this with `graph_games::graph::undirected`",
    note = "`graph_games::graph::undirected(&graph)?` takes any petgraph graph or view, and makes each arc an edge"
)]
pub trait UndirectedGraph: Sealed {}

impl<N, E> UndirectedGraph for UnGraph<N, E> {}
impl<N, E> UndirectedGraph for StableUnGraph<N, E> {}
impl<G: UndirectedGraph> UndirectedGraph for &G {}
impl<G: UndirectedGraph> UndirectedGraph for &mut G {}

/// A directed petgraph `Graph` or `StableGraph` with `u32` indices and any weights, or a reference
/// to one. [`directed`](super::directed) makes one of any other petgraph graph.
///
/// The trait is sealed: only this crate implements it.
///
/// ```compile_fail
/// // An edge is never taken for one arc in silence.
/// let edges = graph_games::petgraph::graph::UnGraph::<(), ()>::from_edges([(0, 1)]);
/// graph_games::TokenGame::new(&edges, 0.into());
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a `DiGraph` or `StableDiGraph` with `u32` indices",
    label = "copy this with `graph_games::graph::directed`",
    note = "`graph_games::graph::directed(&graph)?` takes any petgraph graph or view, and makes each edge two arcs"
)]
pub trait DirectedGraph: Sealed {}

impl<N, E> DirectedGraph for DiGraph<N, E> {}
impl<N, E> DirectedGraph for StableDiGraph<N, E> {}
impl<G: DirectedGraph> DirectedGraph for &G {}
impl<G: DirectedGraph> DirectedGraph for &mut G {}

/// What the crate reads of a graph. These are not methods, so that they cannot shadow petgraph's
/// own in a user's generic code.
pub trait Sealed {
    /// One more than the greatest vertex index, and the same for edges.
    #[doc(hidden)]
    fn bounds(graph: &Self) -> [usize; 2];
    #[doc(hidden)]
    fn vertices(graph: &Self) -> impl Iterator<Item = Vertex>;
    #[doc(hidden)]
    fn edges(graph: &Self) -> impl Iterator<Item = (Edge, [Vertex; 2])>;
}

macro_rules! read {
    ($($graph:ident),+) => {$(
        impl<N, E> Sealed for $graph<N, E> {
            fn bounds(graph: &Self) -> [usize; 2] {
                [graph.node_bound(), graph.edge_bound()]
            }

            fn vertices(graph: &Self) -> impl Iterator<Item = Vertex> {
                graph.node_indices().map(|vertex| vertex.index() as Vertex)
            }

            fn edges(graph: &Self) -> impl Iterator<Item = (Edge, [Vertex; 2])> {
                graph.edge_references().map(|edge| {
                    let ends = [edge.source(), edge.target()].map(|end| end.index() as Vertex);
                    (edge.id().index() as Edge, ends)
                })
            }
        }
    )+};
}

read!(UnGraph, StableUnGraph, DiGraph, StableDiGraph);

macro_rules! read_through {
    ($($reference:ty),+) => {$(
        impl<G: Sealed> Sealed for $reference {
            fn bounds(graph: &Self) -> [usize; 2] {
                G::bounds(graph)
            }

            fn vertices(graph: &Self) -> impl Iterator<Item = Vertex> {
                G::vertices(graph)
            }

            fn edges(graph: &Self) -> impl Iterator<Item = (Edge, [Vertex; 2])> {
                G::edges(graph)
            }
        }
    )+};
}

read_through!(&G, &mut G);

/// Refuses a graph that is past the size limits.
pub(crate) fn check_graph_size<G: Sealed>(graph: &G) -> Result<(), GraphError> {
    let [vertices, edges] = G::bounds(graph);
    check_size(vertices, edges)
}

/// The size check of the constructors that return no `Result`.
#[track_caller]
pub(crate) fn assert_size(graph: &impl UndirectedGraph) {
    if let Err(error) = check_graph_size(graph) {
        panic!("{error}");
    }
}

/// For each vertex index, whether it is a vertex and no hole.
pub(crate) fn vertex_flags<G: Sealed>(graph: &G) -> Vec<bool> {
    let mut exists = vec![false; G::bounds(graph)[0]];
    G::vertices(graph).for_each(|vertex| exists[vertex as usize] = true);
    exists
}

/// The ends of each edge, by index. A hole reads as a loop, which no algorithm uses.
pub(crate) fn edge_ends<G: UndirectedGraph>(graph: &G) -> Vec<[Vertex; 2]> {
    let mut all_ends = vec![[0; 2]; G::bounds(graph)[1]];
    G::edges(graph).for_each(|(edge, ends)| all_ends[edge as usize] = ends);
    all_ends
}
