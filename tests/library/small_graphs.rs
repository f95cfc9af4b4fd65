//! Sets of vertices, keys, and the solvers' use of keys.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::panic::catch_unwind;

use graph_games::conformance::Conformance;
use graph_games::graph::{GraphKey, SmallGraph, VertexSet};
use graph_games::impartial::{Grundy, Impartial, Nimber};
use graph_games::partizan::{Evaluator, Partizan};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::search::Budget;
use graph_games::{Color, NodeKaylesGame};

use crate::impartial::until_done;
use crate::support::{for_seeds, graphs};

fn set<const W: usize>(vertices: impl IntoIterator<Item = usize>) -> VertexSet<W> {
    vertices.into_iter().map(NodeIndex::new).collect()
}

#[derive(Clone)]
struct Marked(SmallGraph, Vec<VertexSet>);

/// Whether the images of the first vertices extend to an isomorphism.
fn extends(one: &Marked, other: &Marked, images: &mut Vec<NodeIndex>) -> bool {
    let vertex = NodeIndex::new(images.len());
    if !one.0.vertices().contains(vertex) {
        return one.0.vertices() == other.0.vertices() && one.1.len() == other.1.len();
    }
    (other.0.vertices() - images.iter().copied().collect()).iter().any(|image| {
        images.push(image);
        let (ours, theirs) = (one.0.neighbors(vertex), other.0.neighbors(image));
        let fits = (0..).zip(&*images).all(|(v, &w)| ours.contains(v.into()) == theirs.contains(w))
            && one.1.iter().zip(&other.1).all(|(a, b)| a.contains(vertex) == b.contains(image))
            && extends(one, other, images);
        images.pop();
        fits
    })
}

fn assert_no_false_match(owners: &mut HashMap<GraphKey, Marked>, marked: Marked) {
    let key = marked.0.key(marked.0.vertices(), &marked.1);
    let owner = owners.entry(key).or_insert_with(|| marked.clone());
    assert!(extends(owner, &marked, &mut Vec::new()), "{:?} {:?}", marked.0, marked.1);
}

#[test]
fn equal_keys_never_join_two_marked_graphs_of_up_to_six_vertices_that_differ() {
    let mut owners = HashMap::new();
    for graph in (0..=6).flat_map(graphs::all_simple) {
        let small = SmallGraph::new(&graph).unwrap();
        for marked in 0..=graph.node_count() {
            assert_no_false_match(&mut owners, Marked(small.clone(), vec![set(0..marked)]));
        }
    }
    // A mark is as good as a loop, and OEIS A000666 counts the graphs with loops.
    let classes = 1 + 2 + 6 + 20 + 90 + 544 + 5096;
    assert!((classes..classes * 11 / 10).contains(&owners.len()), "{}", owners.len());
}

#[test]
fn keys_tell_loops_and_any_number_of_marks_apart() {
    let mut owners = HashMap::new();
    for_seeds(30_000, |rng| {
        let (n, m) = (rng.usize(1..5), rng.usize(..6));
        let graph = SmallGraph::new(&graphs::random(rng, n, m)).unwrap();
        let marks = (0..rng.usize(..4)).map(|_| set((0..n).filter(|_| rng.u8(..4) == 0))).collect();
        assert_no_false_match(&mut owners, Marked(graph, marks));
    });
}

fn assert_sets_work_up_to<const W: usize>(sizes: &[usize]) {
    for &n in sizes {
        let Ok(path) = SmallGraph::<W>::new(&graphs::path(n)) else {
            assert!(n > (64 * W).min(256));
            continue;
        };
        let (all, last) = (path.vertices(), NodeIndex::new(n - 1));
        assert!(all.len() == n && all.iter().eq((0..n).map(NodeIndex::new)));
        assert_eq!(path.neighbors(last), set([n - 2]));
        assert!(path.components(all - set([n - 2])).eq([set(0..n - 2), set([n - 1])]));
        assert_eq!(path.key(all - set([0]), &[]), path.key(all - set([n - 1]), &[]));
        assert_ne!(path.key(all - set([1]), &[]), path.key(all - set([2]), &[]));
        let complete = SmallGraph::<W>::new(&graphs::complete(n)).unwrap();
        assert_eq!(complete.key(all, &[set([0]), all]), complete.key(all, &[set([n - 1]), all]));
        for beyond in [n, n + 64, n + 256, 64 * W, 1 << 20].map(NodeIndex::new) {
            assert!(!all.contains(beyond) && path.neighbors(beyond).is_empty());
        }
        let everything = set(0..64 * W);
        assert!(
            path.components(everything).eq([all])
                && path.key(everything, &[]) == path.key(all, &[])
        );
    }
    assert_eq!(VertexSet::<W>::checked_of(NodeIndex::new(64 * W)), None);
    assert!(catch_unwind(|| set::<W>([64 * W])).is_err());
}

#[test]
fn sets_end_where_their_words_end_and_never_wrap() {
    let sizes = [63, 64, 65, 127, 128, 129, 255, 256, 257];
    assert_sets_work_up_to::<1>(&sizes);
    assert_sets_work_up_to::<2>(&sizes);
    assert_sets_work_up_to::<3>(&sizes);
    assert_sets_work_up_to::<4>(&sizes);
    assert_sets_work_up_to::<5>(&sizes);
}

/// Node Kayles, with one of several ways to make a key. It counts its keys.
struct Kayles(SmallGraph, fn(&SmallGraph, VertexSet) -> Option<GraphKey>, Cell<u64>);

const NO_KEY: fn(&SmallGraph, VertexSet) -> Option<GraphKey> = |_, _| None;
const TRUE_KEY: fn(&SmallGraph, VertexSet) -> Option<GraphKey> = |it, part| Some(it.key(part, &[]));

impl Impartial for Kayles {
    type Part = VertexSet;
    type Move = NodeIndex;

    fn moves(&self, part: &VertexSet) -> impl Iterator<Item = NodeIndex> {
        part.iter()
    }

    fn after(&self, part: &VertexSet, taken: NodeIndex) -> impl Iterator<Item = VertexSet> {
        self.0.components(*part - self.0.neighbors(taken) - VertexSet::of(taken))
    }

    fn key(&self, part: &VertexSet) -> Option<GraphKey> {
        self.2.set(self.2.get() + 1);
        self.1(&self.0, *part)
    }
}

impl Partizan for Kayles {
    type Part = VertexSet;
    type Move = NodeIndex;

    fn moves(&self, part: &VertexSet, _: Color) -> impl Iterator<Item = NodeIndex> {
        part.iter()
    }

    fn after(&self, part: &VertexSet, _: Color, mv: NodeIndex) -> impl Iterator<Item = VertexSet> {
        Impartial::after(self, part, mv)
    }

    fn key(&self, part: &VertexSet) -> Option<GraphKey> {
        Impartial::key(self, part)
    }
}

#[test]
fn keys_change_no_answer_under_any_memory() {
    for_seeds(200, |rng| {
        let graph = graphs::assorted(rng, 15, 2);
        let graph = graphs::with_random_holes(rng, &graph);
        let small = SmallGraph::new(&graph).unwrap();
        let (all, rules) = ([small.vertices()], |key| Kayles(small.clone(), key, Cell::new(0)));
        let budget = Budget::default().memory([0, 4000, 1 << 20][rng.usize(..3)]);
        let nimber = Grundy::new(rules(NO_KEY), Budget::default()).nimber(&all).unwrap();
        assert_eq!(Grundy::new(rules(TRUE_KEY), budget).nimber(&all), Ok(nimber));
        assert_eq!(
            Evaluator::new(rules(TRUE_KEY), Budget::default()).value(&all),
            Ok(nimber.into())
        );
        assert_eq!(NodeKaylesGame::new(&graph).unwrap().nimber(), nimber);
    });
}

#[test]
fn keys_spare_searches_where_they_match_and_are_dropped_where_they_do_not() {
    let work = |key| {
        let graph = SmallGraph::new(&graphs::grid(5, 7)).unwrap();
        let all = [graph.vertices()];
        let mut solver = Grundy::new(Kayles(graph, key, Cell::new(0)), Budget::default());
        solver.nimber(&all).unwrap();
        (solver.stats().nodes(), solver.rules().2.get())
    };
    let (plain, _) = work(NO_KEY);
    assert!(work(TRUE_KEY).0 < plain / 2);

    // With each vertex as a mark of its own, no two parts have one key.
    let (nodes, keys) = work(|graph, part| {
        Some(graph.key(part, &Vec::from_iter(graph.vertices().iter().map(VertexSet::of))))
    });
    assert!(nodes == plain && keys < nodes, "{keys} of {nodes}");
}

#[test]
fn conformance_finds_a_key_that_joins_parts_of_different_values() {
    let graph = SmallGraph::new(&graphs::grid(3, 4)).unwrap();
    let (all, rules) = (graph.vertices(), |key| Kayles(graph.clone(), key, Cell::new(0)));
    Conformance::default().check_impartial(&rules(TRUE_KEY), &all).unwrap();
    Conformance::default().check_partizan(&rules(TRUE_KEY), &all).unwrap();

    let by_size = rules(|graph, part| Some(graph.key(set([0]), &vec![part - part; part.len()])));
    let law = "parts with equal keys have equal values";
    assert_eq!(Conformance::default().check_impartial(&by_size, &all).unwrap_err().law(), law);
    assert_eq!(Conformance::default().check_partizan(&by_size, &all).unwrap_err().law(), law);
}

#[test]
fn the_operations_on_sets_are_those_of_ordered_sets() {
    for_seeds(100, |rng| {
        let [a, b] = [3, 150]
            .map(|most| BTreeSet::from_iter((0..rng.usize(..most)).map(|_| rng.usize(..130))));
        let (ours, other) = (set::<4>(a.clone()), set(b.clone()));
        let mut results = [ours; 4];
        results[0] |= other;
        results[1] &= other;
        results[2] -= other;
        results[3] ^= other;
        assert_eq!(results, [&a | &b, &a & &b, &a - &b, &a ^ &b].map(set));
        assert_eq!(ours.is_subset(other), a.is_subset(&b));
        assert_eq!(ours.cmp(&other).is_eq(), a == b);
        assert!(other.into_iter().map(NodeIndex::index).eq(b));
    });
}

/// Node Kayles again. Unsplit, it leaves out the isolated vertices, and takes each for this heap.
struct Unsplit(SmallGraph, u32, Cell<u64>);

impl Impartial for Unsplit {
    type Part = VertexSet;
    type Move = NodeIndex;

    fn moves(&self, part: &VertexSet) -> impl Iterator<Item = NodeIndex> {
        part.iter()
    }

    fn after(&self, part: &VertexSet, taken: NodeIndex) -> impl Iterator<Item = VertexSet> {
        self.0.components(*part - self.0.neighbors(taken) - VertexSet::of(taken))
    }

    fn unsplit(&self, part: &VertexSet, &taken: &NodeIndex) -> Option<(VertexSet, Nimber)> {
        self.2.set(self.2.get() + 1);
        let left = *part - self.0.neighbors(taken) - VertexSet::of(taken);
        let rest: VertexSet =
            left.iter().filter(|&it| !(self.0.neighbors(it) & left).is_empty()).collect();
        Some((rest, Nimber::new((left - rest).len() as u32 % 2 * self.1)))
    }
}

#[test]
fn unsplit_options_change_no_answer_under_any_memory_or_with_stops() {
    let asked = Cell::new(0);
    for_seeds(200, |rng| {
        let small = SmallGraph::new(&graphs::assorted(rng, 18, 2)).unwrap();
        let (all, plain) = ([small.vertices()], Kayles(small.clone(), NO_KEY, Cell::new(0)));
        let budget =
            Budget::default().memory([4000, 1 << 20][rng.usize(..2)]).nodes(rng.u64(1..200));
        let mut solver = Grundy::new(Unsplit(small, 1, Cell::new(0)), budget);
        assert_eq!(
            Ok(until_done(|| solver.nimber(&all)).0),
            Grundy::new(plain, Budget::default()).nimber(&all)
        );
        asked.set(asked.get() + solver.rules().2.get());
    });
    assert!(asked.get() > 1000);
}

#[test]
fn conformance_finds_an_option_that_is_worth_something_else_unsplit() {
    let graph = SmallGraph::new(&graphs::grid(3, 4)).unwrap();
    let check = |heap| {
        Conformance::default()
            .check_impartial(&Unsplit(graph.clone(), heap, Cell::new(0)), &graph.vertices())
    };
    assert!(check(1).is_ok());
    assert_eq!(check(2).unwrap_err().law(), "what a move leaves has the same nimber unsplit");
}
