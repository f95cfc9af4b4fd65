//! Copies any petgraph graph into a type that the crate reads.

use alloc::vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use petgraph::EdgeType;
use petgraph::graph::NodeIndex;
use petgraph::stable_graph::{StableDiGraph, StableGraph, StableUnGraph};
use petgraph::visit::{EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeIndexable};

use super::{GraphError, check_size};

/// Copies any petgraph graph or view as an undirected one, whose weights are your own ids.
///
/// It takes a `DiGraph`, `GraphMap`, `Csr` or `MatrixGraph`, any index type, and filtered or
/// reversed views. So `copy[vertex]` and `copy[edge]` turn an answer back into your terms.
///
/// - A vertex keeps its `to_index`. One that is removed or filtered out is a hole.
/// - The edges are numbered from 0, in the order of `edge_references`. Each is there once, also
///   from an undirected `Csr`, which lists it from both ends, and from a filter that keeps
///   it in one direction only.
/// - An arc becomes an edge, so two opposite arcs become two parallel edges.
///
/// # Errors
///
/// The graph has more than 2²⁷ vertices or 2²⁹ edges.
///
/// # Complexity
///
/// Up to five readings of the graph.
///
/// # Example
///
/// ```
/// use graph_games::graph;
/// use graph_games::matching::Matching;
/// use graph_games::petgraph::graphmap::DiGraphMap;
///
/// let likes = DiGraphMap::<_, ()>::from_edges([("Ann", "Bo"), ("Cy", "Bo"), ("Cy", "Di")]);
/// let copy = graph::undirected(&likes)?;
/// let matching = Matching::maximum(&copy);
/// let pairs: Vec<_> = matching.pairs().map(|(u, v)| (copy[u], copy[v])).collect();
/// assert_eq!(pairs, [("Ann", "Bo"), ("Cy", "Di")]);
/// # Ok::<(), graph::GraphError>(())
/// ```
pub fn undirected<G>(graph: G) -> Result<StableUnGraph<G::NodeId, G::EdgeId>, GraphError>
where
    G: IntoNodeIdentifiers + IntoEdges + NodeIndexable + GraphProp,
{
    copy(graph)
}

/// Copies any petgraph graph or view as a directed one, whose weights are your own ids.
///
/// Vertices and arcs are numbered as by [`undirected`]. An edge becomes two opposite arcs in a row,
/// and a loop stays one.
///
/// # Errors
///
/// The copy would have more than 2²⁷ vertices or 2²⁹ arcs.
///
/// # Complexity
///
/// Up to five readings of the graph.
///
/// # Example
///
/// ```
/// use graph_games::petgraph::graphmap::DiGraphMap;
/// use graph_games::{CombinatorialGame, TokenGame, graph};
///
/// let flights = DiGraphMap::<_, ()>::from_edges([("Oslo", "Bodø"), ("Bodø", "Røst")]);
/// let copy = graph::directed(&flights)?;
/// let game = TokenGame::new(&copy, 1.into())?;
/// assert_eq!(game.best_move().map(|to| copy[to]), Some("Røst"));
/// # Ok::<(), graph::GraphError>(())
/// ```
pub fn directed<G>(graph: G) -> Result<StableDiGraph<G::NodeId, G::EdgeId>, GraphError>
where
    G: IntoNodeIdentifiers + IntoEdges + NodeIndexable + GraphProp,
{
    copy(graph)
}

fn copy<G, Kind: EdgeType>(graph: G) -> Result<StableGraph<G::NodeId, G::EdgeId, Kind>, GraphError>
where
    G: IntoNodeIdentifiers + IntoEdges + NodeIndexable + GraphProp,
{
    check_size(graph.node_bound(), 0)?;
    let mut ids = vec![None; graph.node_bound()];
    for id in graph.node_identifiers() {
        ids[graph.to_index(id)] = Some(id);
    }
    let mut copy = StableGraph::with_capacity(ids.len(), 0);
    // A hole can only be made by removing a vertex, which needs some weight until then.
    let Some(&stand_in) = ids.iter().flatten().next() else {
        return Ok(copy);
    };
    for id in &ids {
        copy.add_node(id.unwrap_or(stand_in));
    }
    copy.retain_nodes(|_, vertex| ids[vertex.index()].is_some());

    let is_listed_twice = listed_from_both_ends(graph);
    for edge in graph.edge_references() {
        let [u, v] = ends(graph, edge);
        let runs_back = Kind::is_directed() && !graph.is_directed() && u != v;
        let ways = if u > v && is_listed_twice([v, u]) { 0 } else { 1 + usize::from(runs_back) };
        for (from, to) in [(u, v), (v, u)].into_iter().take(ways) {
            check_size(ids.len(), copy.edge_count() + 1)?;
            copy.add_edge(NodeIndex::new(from), NodeIndex::new(to), edge.id());
        }
    }
    Ok(copy)
}

/// Tells of a lower and a higher vertex whether `edge_references` names the edge between them from
/// both ends, as a `Csr` does. From that list alone, this looks like two parallel edges. But those
/// would both be among the `edges` of the lower end. A filter may keep either naming of an edge
/// without the other, so each pair is judged on its own.
fn listed_from_both_ends<G>(graph: G) -> impl Fn([usize; 2]) -> bool
where
    G: IntoNodeIdentifiers + IntoEdges + NodeIndexable + GraphProp,
{
    let listed = || graph.edge_references().map(|edge| ends(graph, edge)).filter(|[u, v]| u != v);
    let by_vertex = || graph.node_identifiers().flat_map(|id| graph.edges(id));
    let upward = || by_vertex().map(|edge| ends(graph, edge)).filter(|[u, v]| u < v);
    // How many more times a pair is listed upwards than its lower end has it.
    let mut surplus = HashMap::<_, isize, _>::with_hasher(FixedState::default());
    if !graph.is_directed() && listed().count() != upward().count() {
        listed().filter(|[u, v]| u < v).for_each(|pair| *surplus.entry(pair).or_default() += 1);
        upward().for_each(|pair| _ = surplus.entry(pair).and_modify(|count| *count -= 1));
    }
    move |pair| surplus.get(&pair).is_some_and(|&count| count >= 0)
}

fn ends<G: IntoEdges + NodeIndexable>(graph: G, edge: G::EdgeRef) -> [usize; 2] {
    [edge.source(), edge.target()].map(|end| graph.to_index(end))
}
