//! `graph::undirected` and `graph::directed` on every petgraph type, against the same graph built
//! by hand.

use std::collections::BTreeSet;

use graph_games::graph::{self, GraphError};
use graph_games::matching::Matching;
use graph_games::{CombinatorialGame, EdgeColoringGame};
use petgraph::acyclic::Acyclic;
use petgraph::adj::List;
use petgraph::csr::Csr;
use petgraph::graph::{DiGraph, Frozen, Graph, UnGraph};
use petgraph::graphmap::GraphMap;
use petgraph::matrix_graph::MatrixGraph;
use petgraph::stable_graph::StableGraph;
use petgraph::visit::{
    EdgeFiltered, EdgeRef, GraphProp, IntoEdges, IntoNodeIdentifiers, NodeFiltered, NodeIndexable,
    Reversed, UndirectedAdaptor,
};
use petgraph::{Directed, EdgeType, Undirected};

use crate::support::{for_seeds, graphs};

type Edges = Vec<(usize, usize)>;

fn normal(edges: impl IntoIterator<Item = (usize, usize)>) -> Edges {
    let mut edges: Edges = edges.into_iter().map(|(u, v)| (u.min(v), u.max(v))).collect();
    edges.sort_unstable();
    edges
}

/// A copy's vertices, and the ends of its edges in their order.
type Lists = (Vec<usize>, Edges);

fn lists<N, E, Ty: EdgeType>(copy: &StableGraph<N, E, Ty>) -> Lists {
    let (mut vertices, mut edges) = Lists::default();
    for vertex in copy.node_indices() {
        vertices.push(vertex.index());
    }
    for edge in copy.edge_indices() {
        let (u, v) = copy.edge_endpoints(edge).unwrap();
        edges.push((u.index(), v.index()));
    }
    (vertices, edges)
}

/// Asserts that the copy has these vertices and edges, and that its weights lead back to them. It
/// is compiled for some thirty types, so all that need not be generic is in `assert_lists`.
fn assert_copies<G>(graph: G, vertices: impl IntoIterator<Item = usize>, edges: &Edges)
where
    G: IntoNodeIdentifiers + IntoEdges + NodeIndexable + GraphProp,
{
    let copy = graph::undirected(graph).unwrap();
    for vertex in copy.node_indices() {
        assert_eq!(graph.to_index(copy[vertex]), vertex.index());
    }
    for edge in copy.edge_indices() {
        let (u, v) = copy.edge_endpoints(edge).unwrap();
        let own = graph.edge_references().find(|own| own.id() == copy[edge]).unwrap();
        assert!((own.source(), own.target()) == (copy[u], copy[v]));
    }
    let copies = [lists(&copy), lists(&graph::directed(graph).unwrap())];
    assert_lists(copies, graph.is_directed(), Vec::from_iter(vertices), edges);
}

fn assert_lists([copy, arcs]: [Lists; 2], is_directed: bool, vertices: Vec<usize>, edges: &Edges) {
    assert_eq!([&copy.0, &arcs.0], [&vertices; 2]);
    assert_eq!(normal(copy.1.clone()), normal(edges.clone()));

    // As arcs, they are the same and in the same order, each edge followed by its way back.
    let ways = |&(u, v)| [(u, v), (v, u)].into_iter().take(1 + usize::from(!is_directed && u != v));
    assert!(arcs.1.into_iter().eq(copy.1.iter().flat_map(ways)));
}

fn assert_all_types<Ty: EdgeType>(n: usize, edges: &Edges) {
    let is_kept = |vertex: usize| vertex % 3 != 1;
    let kept = || (0..n).filter(|&vertex| is_kept(vertex));
    let among_kept = |edges: &Edges| -> Edges {
        edges.iter().copied().filter(|&(u, v)| is_kept(u) && is_kept(v)).collect()
    };

    let mut small = Graph::<(), (), Ty, u8>::default();
    (0..n).for_each(|_| _ = small.add_node(()));
    small.extend_with_edges(edges.iter().map(|&(u, v)| (u as u8, v as u8)));
    assert_copies(&small, 0..n, edges);
    assert_copies(Reversed(&small), 0..n, edges);
    assert_copies(
        &NodeFiltered::from_fn(&small, |v| is_kept(v.index())),
        kept(),
        &among_kept(edges),
    );
    let even = EdgeFiltered::from_fn(&small, |edge| edge.id().index() % 2 == 0);
    assert_copies(&even, 0..n, &edges.iter().copied().step_by(2).collect());
    let falling = EdgeFiltered::from_fn(&small, |edge| edge.source() > edge.target());
    assert_copies(&falling, 0..n, &edges.iter().copied().filter(|(u, v)| u > v).collect());
    let from_kept = EdgeFiltered::from_fn(&small, |edge| is_kept(edge.source().index()));
    assert_copies(&from_kept, 0..n, &edges.iter().copied().filter(|&(u, _)| is_kept(u)).collect());
    let from_1 = EdgeFiltered::from_fn(&small, |edge| edge.source().index() == 1);
    assert_copies(&from_1, 0..n, &edges.iter().copied().filter(|&(u, _)| u == 1).collect());
    assert_copies(&Frozen::new(&mut &small), 0..n, edges);
    let mut stable = StableGraph::from(small);
    stable.retain_nodes(|_, vertex| is_kept(vertex.index()));
    assert_copies(&stable, kept(), &among_kept(edges));

    // The other types have no parallel edges.
    let simple = if Ty::is_directed() { edges.clone() } else { normal(edges.clone()) };
    let simple: Edges = BTreeSet::from_iter(simple).into_iter().collect();
    let mut map = GraphMap::<usize, (), Ty, std::hash::RandomState>::default();
    let mut csr = Csr::<(), (), Ty, usize>::with_nodes(n);
    let mut matrix = MatrixGraph::<(), (), std::hash::RandomState, Ty>::with_capacity(n);
    let ids: Vec<_> = (0..n).map(|_| matrix.add_node(())).collect();
    (0..n).for_each(|vertex| _ = map.add_node(vertex));
    for &(u, v) in &simple {
        map.add_edge(v, u, ());
        csr.add_edge(u, v, ());
        matrix.add_edge(ids[u], ids[v], ());
    }
    assert_copies(&map, 0..n, &simple);
    assert_copies(&csr, 0..n, &simple);
    assert_copies(&NodeFiltered::from_fn(&csr, is_kept), kept(), &among_kept(&simple));
    let is_listed = |&(u, v): &(usize, usize)| is_kept(u) || is_kept(v) && !Ty::is_directed();
    let from_kept = EdgeFiltered::from_fn(&csr, |edge| is_kept(edge.source()));
    assert_copies(&from_kept, 0..n, &simple.iter().copied().filter(is_listed).collect());
    assert_copies(&matrix, 0..n, &simple);
    (0..n).filter(|&vertex| !is_kept(vertex)).for_each(|vertex| matrix.remove_node(ids[vertex]));
    assert_copies(&matrix, kept(), &among_kept(&simple));
}

#[test]
fn every_type_and_view_is_copied_as_the_same_graph() {
    for_seeds(200, |rng| {
        let n = rng.usize(1..8);
        let m = rng.usize(..3 * n);
        let mut edges = graphs::edges(&graphs::random(rng, n, m));
        if rng.bool() {
            // This is how a `Csr` lists its edges, but here they are parallel.
            edges.extend(edges.clone().into_iter().map(|(u, v)| (v, u)));
        }
        assert_all_types::<Directed>(n, &edges);
        assert_all_types::<Undirected>(n, &edges);

        let arcs = |edges: &Edges| {
            let mut arcs = DiGraph::<(), (), usize>::default();
            (0..n).for_each(|_| _ = arcs.add_node(()));
            arcs.extend_with_edges(edges);
            arcs
        };
        assert_copies(UndirectedAdaptor(&arcs(&edges)), 0..n, &edges);
        let rising: Edges = edges.iter().copied().filter(|(u, v)| u < v).collect();
        assert_copies(&Acyclic::try_from_graph(arcs(&rising)).unwrap(), 0..n, &rising);
        let mut list = List::<(), usize>::new();
        (0..n).for_each(|_| _ = list.add_node());
        edges.iter().for_each(|&(u, v)| _ = list.add_edge(u, v, ()));
        assert_copies(&list, 0..n, &edges);
    });
}

#[test]
fn a_copy_with_holes_is_solved_like_the_graph_built_by_hand() {
    for_seeds(200, |rng| {
        let (n, m) = (rng.usize(2..8), rng.usize(..24));
        let whole = graphs::random(rng, n, m);
        let copy = graph::undirected(&NodeFiltered::from_fn(&whole, |v| v.index() > 0)).unwrap();
        let kept = graphs::edges(&whole).into_iter().filter(|&(u, v)| u > 0 && v > 0);
        let by_hand = graphs::build(n - 1, kept.map(|(u, v)| (u - 1, v - 1)));
        let outcome = EdgeColoringGame::new(&by_hand).outcome();
        assert_eq!(EdgeColoringGame::new(&copy).outcome(), outcome);
        assert_eq!(Matching::maximum(&&copy).len(), Matching::maximum(&by_hand).len());
    });
}

#[test]
fn a_plain_graph_keeps_its_edge_indices_and_an_empty_one_is_empty() -> Result<(), GraphError> {
    let copy = graph::undirected(&UnGraph::<(), (), u16>::from_edges([(2, 1), (0, 2), (1, 0)]))?;
    assert!(copy.edge_indices().all(|edge| copy[edge].index() == edge.index()));
    let nothing = NodeFiltered::from_fn(&copy, |_| false);
    assert_eq!(graph::undirected(&nothing)?.node_count(), 0);
    Ok(())
}
