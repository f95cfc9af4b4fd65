use std::collections::{HashSet, VecDeque};

use graph_games::forests::{self, ForestPacking};
use graph_games::petgraph::stable_graph::StableUnGraph;
use graph_games::petgraph::unionfind::UnionFind;

use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};

type Edges = [(usize, usize)];

/// The edges of `forest` on its path from `from` to `to`.
fn path_in(
    edges: &Edges,
    homes: &[Option<usize>],
    forest: usize,
    (from, to): (usize, usize),
) -> Option<Vec<usize>> {
    let mut open = vec![(from, Vec::new())];
    while let Some((at, path)) = open.pop() {
        if at == to {
            return Some(path);
        }
        for (edge, &(u, v)) in edges.iter().enumerate() {
            if homes[edge] == Some(forest) && (u == at || v == at) && path.last() != Some(&edge) {
                open.push((u + v - at, [&path[..], &[edge]].concat()));
            }
        }
    }
    None
}

/// The textbook matroid union: one breadth-first search for each edge.
fn textbook_size(edges: &Edges, k: usize) -> usize {
    let mut homes = vec![None; edges.len()];
    for source in 0..edges.len() {
        let mut replaced_by = vec![None; edges.len()];
        let mut queue = VecDeque::from([source]);
        'search: while let Some(edge) = queue.pop_front() {
            for forest in 0..k {
                let Some(cycle) = path_in(edges, &homes, forest, edges[edge]) else {
                    let (mut moving, mut home) = (Some(edge), Some(forest));
                    while let Some(edge) = moving {
                        (moving, home) =
                            (replaced_by[edge], std::mem::replace(&mut homes[edge], home));
                    }
                    break 'search;
                };
                for other in cycle {
                    if replaced_by[other].is_none() {
                        replaced_by[other] = Some(edge);
                        queue.push_back(other);
                    }
                }
            }
        }
    }
    homes.iter().flatten().count()
}

/// Asserts that the forests are disjoint forests, and that the clumps prove them maximum.
fn assert_proved(graph: &Graph, k: usize) -> ForestPacking {
    let (packing, edges, n) =
        (ForestPacking::maximum(graph, k), graphs::edges(graph), graph.node_count());
    let mut used = HashSet::new();
    assert_eq!(packing.forests().len(), k);
    for forest in packing.forests().take_while(|forest| !forest.is_empty()) {
        let ends = forest.iter().flat_map(|edge| <[usize; 2]>::from(edges[edge.index()]));
        let mut trees = UnionFind::new(ends.max().unwrap() + 1);
        assert!(forest.is_sorted());
        assert!(
            forest.iter().all(|edge| used.insert(edge)
                && trees.union(edges[edge.index()].0, edges[edge.index()].1))
        );
    }
    assert_eq!(used.len(), packing.edge_count());

    let (clumps, mut clump_of) = (packing.clumps(), vec![None; n]);
    for (number, clump) in clumps.iter().enumerate() {
        assert!(clump.iter().all(|vertex| clump_of[vertex.index()].replace(number).is_none()));
    }
    assert!(clumps.is_sorted() && clump_of.iter().all(Option::is_some));
    let between = edges.iter().filter(|&&(u, v)| clump_of[u] != clump_of[v]).count();
    assert_eq!(packing.edge_count(), k * (n - clumps.len()) + between);
    assert_eq!(packing.is_spanning(), clumps.len() == 1);
    packing
}

#[test]
fn the_size_agrees_with_the_textbook_algorithm() {
    for_seeds(1500, |rng| {
        let k = [2, rng.usize(..6)][rng.usize(..2)];
        let graph = graphs::assorted(rng, 14, k + 1);
        assert_eq!(assert_proved(&graph, k).edge_count(), textbook_size(&graphs::edges(&graph), k));
    });
}

#[test]
fn two_vertices_share_a_clump_exactly_if_an_edge_between_them_is_of_no_use() {
    for_seeds(400, |rng| {
        let k = rng.usize(1..4);
        let graph = graphs::assorted(rng, 9, k + 1);
        let packing = ForestPacking::maximum(&graph, k);
        let clumps = packing.clumps();
        for (u, v) in graph.node_indices().flat_map(|u| graph.node_indices().map(move |v| (u, v))) {
            let mut more = graph.clone();
            more.add_edge(u, v, ());
            let is_useless = ForestPacking::maximum(&more, k).edge_count() == packing.edge_count();
            assert_eq!(
                clumps.iter().any(|clump| clump.contains(&u) && clump.contains(&v)),
                is_useless
            );
        }
    });
}

#[test]
fn larger_packings_are_proved_maximum() {
    for_seeds(300, |rng| {
        let k = [2, rng.usize(1..5)][rng.usize(..2)];
        assert_proved(&graphs::assorted(rng, 600, k + 1), k);
    });
}

#[test]
fn long_thin_graphs_with_hubs_are_proved_maximum() {
    for_seeds(12, |rng| {
        let (n, m) = (6000, rng.usize(4000..14_000));
        let mut edges = graphs::edges(&graphs::banded(rng, n, m, 1));
        for _ in 0..rng.usize(..4) {
            let hub = rng.usize(..n);
            edges.extend((0..1500).map(|_| (hub, rng.usize(..n))));
        }
        assert_proved(&graphs::build(n, edges), rng.usize(2..4));
    });
}

#[test]
fn a_long_chain_of_nested_clumps_falls_apart_with_its_first_link() {
    // Each vertex hangs on the k before it. The chain is one clump only if its start is.
    for k in [2, 3] {
        let chain = |skip| {
            graphs::build(
                300,
                (1..300_usize)
                    .flat_map(|v| (1..=k).map(move |back| (v.saturating_sub(back), v)))
                    .skip(skip),
            )
        };
        assert_eq!(assert_proved(&chain(0), k).clumps().len(), 1);
        assert!(assert_proved(&chain(k * k), k).clumps().len() > 290);
    }
}

#[test]
fn the_complete_graph_packs_half_as_many_trees_as_it_has_vertices() {
    for n in 2..=40 {
        assert!(assert_proved(&graphs::complete(n), n / 2).is_spanning());
        assert!(!assert_proved(&graphs::complete(n), n / 2 + 1).is_spanning());
    }
}

#[test]
fn any_number_of_forests_will_do() {
    let heavy = graphs::build(50_000, vec![(0, 1); 50_000]);
    for k in [0, 1, 2, 25_000, 50_000, usize::MAX] {
        assert_eq!(assert_proved(&heavy, k).edge_count(), k.min(50_000));
    }
}

#[test]
fn the_two_numbers_are_where_a_loop_over_packings_stops() {
    for_seeds(1500, |rng| {
        // Dense spots that are thinly joined hide from the degrees.
        let (spots, size) = (rng.usize(1..5), rng.usize(2..7));
        let mut edges = graphs::edges(&graphs::assorted(rng, spots * size, 4));
        for first in (0..spots).map(|spot| spot * size) {
            let count = rng.usize(..8 * size);
            let spot = graphs::edges(&graphs::random(rng, size, count));
            edges.extend(spot.into_iter().map(|(u, v)| (first + u, first + v)));
        }
        let links = edges.iter().filter(|(u, v)| u != v).count();
        let graph = graphs::build(spots * size, edges);
        let mut holed = StableUnGraph::from(graph.clone());
        let hole = holed.add_node(());
        holed.add_edge(hole, 0.into(), ());
        holed.remove_node(hole);

        let pack = |k| ForestPacking::maximum(&graph, k);
        let trees = (0..).find(|k| !pack(k + 1).is_spanning()).unwrap();
        let cover = (0..).find(|&k| pack(k).edge_count() == links).unwrap();
        assert_eq!([forests::packing_number(&graph), forests::packing_number(&holed)], [trees; 2]);
        assert_eq!([forests::arboricity(&graph), forests::arboricity(&holed)], [cover; 2]);
    });
}

#[test]
fn the_two_numbers_of_complete_and_trivial_graphs_are_the_known_ones() {
    let numbers = |graph: Graph| (forests::packing_number(&graph), forests::arboricity(&graph));
    for n in 2..40 {
        assert_eq!(numbers(graphs::complete(n)), (n / 2, n.div_ceil(2)));
    }
    assert_eq!(numbers(graphs::build(0, [])), (usize::MAX, 0));
    assert_eq!(numbers(graphs::build(1, [(0, 0)])), (usize::MAX, 0));
    assert_eq!(numbers(graphs::build(2, [(1, 1)])), (0, 0));
    let mut holed = StableUnGraph::from(graphs::complete(7));
    holed.remove_node(0.into());
    assert_eq!((forests::packing_number(&holed), forests::arboricity(&holed)), (3, 3));
}
