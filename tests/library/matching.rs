use std::collections::HashSet;

use graph_games::matching::{self, Matching};
use graph_games::petgraph::algo::maximum_matching;
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::petgraph::unionfind::UnionFind;
use graph_games::petgraph::visit::EdgeRef;

use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};

fn without(graph: &Graph, removed: &[bool]) -> Graph {
    let edges = graphs::edges(graph).into_iter();
    graphs::build(removed.len(), edges.filter(|&(u, v)| u != v && !removed[u] && !removed[v]))
}

/// Asserts that the matching is one, and that its barrier and cover prove it maximum.
fn assert_proved(matching: &Matching, graph: &Graph, removed: &[bool]) {
    let rest = without(graph, removed);
    assert_eq!(matching.pairs().count(), matching.len());
    for (u, v) in matching.pairs() {
        assert!(rest.contains_edge(u, v));
        assert_eq!((matching.mate(u), matching.mate(v)), (Some(v), Some(u)));
    }

    let (barrier, mut gone) = (matching.barrier(), removed.to_vec());
    barrier.iter().for_each(|vertex| gone[vertex.index()] = true);
    let mut components = UnionFind::new(gone.len());
    for (u, v) in graphs::edges(&without(graph, &gone)) {
        components.union(u, v);
    }
    let mut is_odd = vec![false; gone.len()];
    (0..gone.len()).filter(|&v| !gone[v]).for_each(|v| is_odd[components.find(v)] ^= true);
    let missed = removed.iter().filter(|&&removed| !removed).count() - 2 * matching.len();
    assert_eq!(matching.is_perfect(), missed == 0);
    assert_eq!(missed + barrier.len(), is_odd.iter().filter(|&&odd| odd).count());

    if let Some(cover) = matching.vertex_cover() {
        let cover: HashSet<_> = cover.into_iter().map(NodeIndex::index).collect();
        assert_eq!(cover.len(), matching.len());
        assert!(graphs::edges(&rest).iter().all(|(u, v)| cover.contains(u) || cover.contains(v)));
    }
}

#[test]
fn the_size_agrees_with_petgraph() {
    for_seeds(2000, |rng| {
        let graph = graphs::assorted(rng, 120, 3);
        let removed = vec![false; graph.node_count()];
        let matching = Matching::maximum(&graph);
        assert_eq!(matching.len(), maximum_matching(&without(&graph, &removed)).len());
        assert_proved(&matching, &graph, &removed);
    });
}

#[test]
fn graphs_that_take_many_phases_are_proved_maximum() {
    for_seeds(60, |rng| {
        let (n, m) = (rng.usize(2000..4000), rng.usize(3000..8000));
        let (step, is_banded) = (rng.usize(1..=2), rng.bool());
        let graph =
            if is_banded { graphs::banded(rng, n, m, step) } else { graphs::random(rng, n, m) };
        assert_proved(&Matching::maximum(&graph), &graph, &vec![false; n]);
    });
}

#[test]
fn boards_in_row_order_are_proved_maximum_however_many_cells_the_plain_start_strands() {
    for_seeds(80, |rng| {
        let (width, n, rarity) = (rng.usize(20..60), 3000, 1 << rng.u32(2..13));
        let steps = (0..n).flat_map(|cell| [(cell, cell + 1), (cell, cell + width)]);
        let kept = steps.filter(|&(_, far)| far < n && rng.u32(..rarity) > 0);
        let graph = graphs::build(n, kept.filter(|&(u, v)| v > u + 1 || v % width > 0));
        assert_proved(&Matching::maximum(&graph), &graph, &vec![false; n]);
    });
}

#[test]
fn it_stays_maximum_as_vertices_leave_and_return_in_any_order() {
    for_seeds(1000, |rng| {
        let graph = graphs::assorted(rng, 50, 3);
        let mut matching = Matching::maximum(&graph);
        let (mut removed, mut gone) = (vec![false; graph.node_count()], Vec::new());
        for _ in 0..60 {
            let mut vertex = rng.usize(..removed.len());
            if removed[vertex] || (rng.usize(..8) < gone.len()) {
                vertex = gone.swap_remove(rng.usize(..gone.len()));
                matching.restore_vertex(NodeIndex::new(vertex)).unwrap();
            } else {
                gone.push(vertex);
                matching.remove_vertex(NodeIndex::new(vertex)).unwrap();
            }
            removed[vertex] ^= true;
            assert_proved(&matching, &graph, &removed);
        }
    });
}

#[test]
fn any_mix_of_the_five_updates_agrees_with_petgraph_after_every_step() {
    for_seeds(1500, |rng| {
        let start = graphs::assorted(rng, 30, 2);
        let (mut matching, mut edges) = (Matching::maximum(&start), graphs::edges(&start));
        let (mut removed, keeps_sides) = (vec![false; start.node_count()], rng.bool());
        let untouched = matching.clone();
        for _ in 0..60 {
            let any = (rng.usize(..removed.len()), rng.usize(..removed.len()));
            let kind = rng.u8(..12);
            let (u, v) = rng.choice(&edges).filter(|_| kind < 4).map_or(any, |&edge| edge);
            let ([a, b], is_it) =
                ([u, v].map(NodeIndex::new), |e: &_| [(u, v), (v, u)].contains(e));
            let (exists, is_refused) = (edges.iter().any(is_it), removed[u] || removed[v]);
            match kind {
                0..5 if is_refused => assert!(matching.remove_edge(a, b).is_err()),
                0..5 => {
                    assert_eq!(matching.remove_edge(a, b), Ok(exists && u != v));
                    edges.retain(|edge| !is_it(edge));
                }
                5..10 if is_refused => assert!(matching.add_edge(a, b).is_err()),
                5..10 if !keeps_sides || (u + v) % 2 == 1 => {
                    assert_eq!(matching.add_edge(a, b), Ok(!exists && u != v));
                    edges.push((u, v));
                }
                10 => {
                    assert_eq!(matching.add_vertex(), Ok(NodeIndex::new(removed.len())));
                    removed.push(false);
                }
                _ => {
                    let flip =
                        if removed[u] { Matching::restore_vertex } else { Matching::remove_vertex };
                    flip(&mut matching, a).unwrap();
                    removed[u] ^= true;
                }
            }
            let graph = graphs::build(removed.len(), edges.iter().copied());
            assert_eq!(matching.len(), maximum_matching(&without(&graph, &removed)).len());
            assert_proved(&matching, &graph, &removed);
            let mut rebuilt = Matching::maximum(&graph);
            assert_eq!(matching.vertex_cover().is_some(), rebuilt.vertex_cover().is_some());
            for gone in graph.node_indices().filter(|vertex| removed[vertex.index()]) {
                rebuilt.remove_vertex(gone).unwrap();
            }
            assert_eq!(matching.essential_vertices(), rebuilt.essential_vertices());
        }
        assert_proved(&untouched, &start, &vec![false; start.node_count()]);
    });
}

#[test]
fn the_edges_of_hubs_come_and_go_with_their_parallels() {
    for_seeds(10, |rng| {
        let mut edges: Vec<_> = (0..500).map(|_| (rng.usize(..3), rng.usize(..120))).collect();
        let mut matching = Matching::maximum(&graphs::build(120, edges.clone()));
        for step in 0..3000 {
            let (u, v) = (rng.usize(..3), rng.usize(..120));
            let is_it = |edge: &_| [(u, v), (v, u)].contains(edge);
            let (exists, [a, b]) = (edges.iter().any(is_it), [u, v].map(NodeIndex::new));
            if step < 600 && rng.bool() {
                assert_eq!(matching.add_edge(a, b), Ok(!exists && u != v));
                edges.push((u, v));
            } else {
                assert_eq!(matching.remove_edge(a, b), Ok(exists && u != v));
                edges.retain(|edge| !is_it(edge));
            }
            if step % 50 == 0 {
                assert_proved(&matching, &graphs::build(120, edges.clone()), &[false; 120]);
            }
        }
    });
}

#[test]
fn the_matched_edges_are_the_first_that_join_their_pairs() {
    for_seeds(300, |rng| {
        let graph = graphs::assorted(rng, 12, 3);
        let matching = Matching::maximum(&graph);
        let first = |(u, v)| graph.edges_connecting(u, v).map(|edge| edge.id()).min().unwrap();
        let mut expected: Vec<EdgeIndex> = matching.pairs().map(first).collect();
        expected.sort_unstable();
        assert_eq!(matching.edges(&graph), expected);
    });
    assert_eq!(Matching::maximum(&graphs::path(2)).edges(&graphs::path(9)), [0.into()]);
}

#[test]
fn two_lists_match_as_their_graph_does() {
    for_seeds(300, |rng| {
        let allowed = graphs::edges(&graphs::assorted(rng, 20, 2));
        let graph = graphs::build(40, allowed.iter().map(|&(left, right)| (left, 20 + right)));
        let chosen = matching::bipartite(allowed.clone()).unwrap();
        let (lefts, rights): (HashSet<_>, HashSet<_>) = chosen.iter().copied().unzip();
        assert_eq!([chosen.len(), lefts.len(), rights.len()], [maximum_matching(&graph).len(); 3]);
        let mut rest = allowed.iter();
        assert!(chosen.iter().all(|pair| rest.any(|allowed| allowed == pair)));
    });
}

#[test]
fn a_vertex_is_essential_exactly_if_its_loss_shrinks_the_matching() {
    for_seeds(500, |rng| {
        let graph = graphs::assorted(rng, 25, 2);
        let matching = Matching::maximum(&graph);
        let shrinks = |&lost: &NodeIndex| {
            let removed: Vec<_> = graph.node_indices().map(|vertex| vertex == lost).collect();
            maximum_matching(&without(&graph, &removed)).len() < matching.len()
        };
        assert_eq!(
            matching.essential_vertices(),
            graph.node_indices().filter(shrinks).collect::<Vec<_>>()
        );
        let (essential, avoidable): (Vec<_>, Vec<_>) = graph.node_indices().partition(shrinks);
        let borders = |&vertex: &_| graph.neighbors(vertex).any(|far| avoidable.contains(&far));
        assert_eq!(
            (matching.barrier(), matching.paired_vertices()),
            essential.into_iter().partition(borders)
        );
        assert_eq!(matching.avoidable_vertices(), avoidable);
    });
}

#[test]
fn exactly_the_bipartite_graphs_have_a_koenig_cover() {
    for n in 2..9 {
        assert_eq!(Matching::maximum(&graphs::cycle(n)).vertex_cover().is_some(), n % 2 == 0);
    }
}

#[test]
fn a_refused_change_names_the_vertex_and_changes_nothing() {
    let mut matching = Matching::maximum(&graphs::path(4));
    let [first, second, unknown] = [0, 1, 4].map(NodeIndex::new);
    matching.remove_vertex(first).unwrap();
    assert_eq!(
        matching.remove_vertex(first).unwrap_err().to_string(),
        "vertex 0 is already removed"
    );
    assert_eq!(matching.restore_vertex(second).unwrap_err().to_string(), "vertex 1 is not removed");
    assert_eq!(
        matching.remove_vertex(unknown).unwrap_err().to_string(),
        "the graph has no vertex 4"
    );
    assert_eq!(
        matching.restore_vertex(unknown).unwrap_err().to_string(),
        "the graph has no vertex 4"
    );
    for (end, cause) in
        [(first, "vertex 0 is already removed"), (unknown, "the graph has no vertex 4")]
    {
        for result in [matching.add_edge(second, end), matching.remove_edge(end, second)] {
            assert_eq!(result.unwrap_err().to_string(), cause);
        }
    }
    assert_eq!((matching.len(), matching.mate(first), matching.mate(unknown)), (1, None, None));
}
