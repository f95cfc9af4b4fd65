//! Node Kayles and Arc Kayles against a plain mex, and against the published values.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use fastrand::Rng;
use graph_games::conformance::Conformance;
use graph_games::impartial::Nimber;
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::petgraph::stable_graph::StableUnGraph;
use graph_games::search::{Budget, Limit, Position, SearchError};
use graph_games::{ArcKaylesGame, CombinatorialGame, NodeKaylesGame, Outcome, Seat, Status};

use crate::opponent::assert_strong;
use crate::support::brute::{Brute, assert_plays_out};
use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};
use crate::support::with_memory;

/// A move, the vertices that it needs, and those that it takes.
type Rule<Move> = (Move, u64, u64);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain<Move> {
    /// The moves that are still legal.
    rules: Vec<Rule<Move>>,
    mover: Seat,
}

impl<Move: Copy + Eq + Hash + Debug> Position for Plain<Move> {
    type Player = Seat;
    type Move = Move;

    fn status(&self) -> Status<Seat> {
        match self.rules[..] {
            [] => Status::Over(Outcome::Win(self.mover.opponent())),
            _ => Status::ToMove(self.mover),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.rules.iter().map(|rule| rule.0)
    }

    fn after(&self, mv: Move) -> Self {
        let (.., taken) = self.rules.iter().find(|rule| rule.0 == mv).unwrap();
        let rules = self.rules.iter().filter(|(_, needed, _)| needed & taken == 0);
        Self { rules: rules.copied().collect(), mover: self.mover.opponent() }
    }
}

fn mex<P: Position>(position: &P, memo: &mut HashMap<P, u32>) -> u32 {
    if let Some(&nimber) = memo.get(position) {
        return nimber;
    }
    let options: Vec<u32> = position.moves().map(|mv| mex(&position.after(mv), memo)).collect();
    let nimber = (0..).find(|nimber| !options.contains(nimber)).unwrap();
    memo.insert(position.clone(), nimber);
    nimber
}

fn set(vertices: impl IntoIterator<Item = NodeIndex>) -> u64 {
    vertices.into_iter().fold(0, |set, vertex| set | 1 << vertex.index())
}

/// Compares both games with the plain rules, for this many steps of random play with undo.
fn assert_both(rng: &mut Rng, graph: &StableUnGraph<(), ()>, budget: Budget, steps: usize) {
    fn assert_one<G: CombinatorialGame<Player = Seat, Move: Copy + Hash>>(
        rng: &mut Rng,
        (game, nimber): (G, fn(&G) -> Nimber),
        rules: impl Iterator<Item = Rule<G::Move>>,
        steps: usize,
    ) {
        let (start, mut memo) =
            (Plain { rules: rules.collect(), mover: Seat::First }, HashMap::new());
        Brute::new().wander_unproved(rng, (game, start), steps, |_, game, here| {
            assert_eq!(nimber(game).get(), mex(here, &mut memo));
        });
    }

    let rules = graph.node_indices().map(|v| (v, set([v]), set(graph.neighbors(v).chain([v]))));
    let game = with_memory(NodeKaylesGame::new(graph).unwrap(), budget.clone());
    assert_one(rng, (game, NodeKaylesGame::nimber), rules, steps);

    let ends = |edge| set(<[_; 2]>::from(graph.edge_endpoints(edge).unwrap()));
    let rules = graph.edge_indices().map(|edge| (edge, ends(edge), ends(edge)));
    let game = with_memory(ArcKaylesGame::new(graph).unwrap(), budget);
    assert_one(rng, (game, ArcKaylesGame::nimber), rules, steps);
}

#[test]
fn both_games_are_right_on_every_graph_of_up_to_seven_vertices() {
    let rng = &mut Rng::with_seed(0);
    for graph in (0..=7).flat_map(graphs::all_shapes) {
        assert_both(rng, &graph.into(), Budget::default(), 1);
    }
}

#[test]
fn both_games_are_right_in_play_on_multigraphs_with_holes() {
    for_seeds(400, |rng| {
        let graph = graphs::assorted(rng, 15, 3);
        let graph = graphs::with_random_holes(rng, &graph);
        assert_both(rng, &graph, Budget::default(), 15);
    });
}

/// A graph of over 16 vertices is split by tables, and a board has many vertices that look alike.
#[test]
fn both_games_are_right_on_larger_boards_with_holes_and_stray_edges() {
    for_seeds(12, |rng| {
        let mut board = StableUnGraph::from(graphs::grid(4, 5));
        let [u, v, hole, other_hole] = [(); 4].map(|()| NodeIndex::new(rng.usize(..20)));
        board.add_edge(u, v, ());
        board.retain_nodes(|_, cell| cell != hole && cell != other_hole);
        assert_both(rng, &board, Budget::default(), 4);
    });
}

#[test]
fn a_tiny_memo_changes_no_answer() {
    for_seeds(200, |rng| {
        let (graph, memory) = (graphs::assorted(rng, 11, 3), rng.usize(..8000));
        let graph = graphs::with_random_holes(rng, &graph);
        assert_both(rng, &graph, Budget::default().memory(memory), 15);
    });
}

fn node_nimber(graph: &Graph) -> u32 {
    NodeKaylesGame::new(graph).unwrap().nimber().get()
}

fn arc_nimber(graph: &Graph) -> u32 {
    ArcKaylesGame::new(graph).unwrap().nimber().get()
}

/// The nimbers of Dawson's chess, which is Node Kayles on a path.
fn path_nimbers(count: usize) -> Vec<u32> {
    let mut nimbers: Vec<u32> = Vec::new();
    for n in 0..count {
        let after = |v: usize| nimbers[v.saturating_sub(1)] ^ nimbers[n.saturating_sub(v + 2)];
        nimbers.push((0..).find(|&nimber| (0..n).all(|v| after(v) != nimber)).unwrap());
    }
    nimbers
}

#[test]
fn paths_and_cycles_are_right_in_every_width_of_set() {
    let (rng, nimbers) = (&mut Rng::with_seed(0), path_nimbers(257));
    // OEIS A002187.
    assert_eq!(nimbers[..21], [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3, 0]);
    for n in (1..=20).chain([63, 64, 65, 128, 129, 256]) {
        let path = graphs::shuffled_union(rng, &[graphs::path(n)]);
        assert_eq!([node_nimber(&path), arc_nimber(&path)], [nimbers[n], nimbers[n - 1]], "{n}");
    }
    for n in [3, 7, 66, 141] {
        assert_eq!(node_nimber(&graphs::cycle(n)), u32::from(nimbers[n - 3] == 0));
    }
}

#[test]
fn many_components_add_up_and_perfect_play_in_them_ends_as_foretold() {
    for_seeds(6, |rng| {
        let mut parts: Vec<Graph> = (0..40).map(|_| graphs::assorted(rng, 9, 2)).collect();
        parts.push(graphs::path([1, 70, 130][rng.usize(..3)]));
        let (whole, budget) = (graphs::shuffled_union(rng, &parts), Budget::default);
        let sum = |nimber: fn(&Graph) -> u32| parts.iter().fold(0, |sum, part| sum ^ nimber(part));
        assert_eq!([node_nimber(&whole), arc_nimber(&whole)], [sum(node_nimber), sum(arc_nimber)]);
        assert_plays_out(rng, with_memory(NodeKaylesGame::new(&whole).unwrap(), budget()));
        assert_plays_out(rng, with_memory(ArcKaylesGame::new(&whole).unwrap(), budget()));
    });
}

/// OEIS A316632 up to 3 × 16, and then the values of yuzhouren2000/nodekayles.
const THREE_ROWS: [u32; 34] = [
    2, 1, 1, 0, 3, 3, 2, 2, 2, 3, 3, 5, 2, 4, 1, 3, 2, 2, 1, 1, 5, 0, 1, 1, 3, 0, 2, 5, 1, 0, 2, 6,
    1, 5,
];
/// OEIS A316533, from n = 5.
const PETERSEN: [u32; 22] = [1, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0];
/// From the README of the `igs` crate.
const CRAM: [(usize, usize, u32); 6] =
    [(4, 5, 2), (5, 5, 0), (4, 7, 3), (5, 6, 2), (4, 9, 1), (5, 7, 1)];

fn assert_published(grids: usize, petersens: usize, crams: usize) {
    for (n, &nimber) in (1..).zip(&THREE_ROWS[..grids]) {
        assert_eq!(node_nimber(&graphs::grid(3, n)), nimber, "3 x {n}");
    }
    for (n, &nimber) in (5..).zip(&PETERSEN[..petersens]) {
        assert_eq!(node_nimber(&graphs::petersen(n, 2)), nimber, "Petersen ({n}, 2)");
    }
    for &(rows, columns, nimber) in &CRAM[..crams] {
        assert_eq!(arc_nimber(&graphs::grid(rows, columns)), nimber, "Cram {rows} x {columns}");
    }
}

#[test]
fn the_small_published_values_come_out() {
    assert_published(18, 17, 3);
}

#[test]
#[ignore = "slow without optimization"]
fn all_published_values_come_out() {
    assert_published(THREE_ROWS.len(), PETERSEN.len(), CRAM.len());
}

#[test]
fn both_games_keep_the_laws_and_play_strongly() {
    for_seeds(60, |rng| {
        let graph = graphs::assorted(rng, 20, 2);
        let node = NodeKaylesGame::new(&graph).unwrap();
        let arc = ArcKaylesGame::new(&graph).unwrap();
        let conformance = Conformance::default().seed(rng.u64(..)).games(2);
        assert_eq!(conformance.check_game(&node), Ok(()));
        assert_eq!(conformance.check_game(&arc), Ok(()));
        assert_strong(rng, node);
        assert_strong(rng, arc);
    });
}

#[test]
fn strong_play_does_not_depend_on_having_few_moves() {
    for_seeds(20, |rng| {
        let graph = graphs::random_simple(rng, 40, 500);
        assert_strong(rng, NodeKaylesGame::new(&graph).unwrap());
    });
}

#[test]
fn a_querys_budget_holds_for_the_whole_graph() {
    let paths: Vec<Graph> = (1..60).map(graphs::path).collect();
    let graph = graphs::shuffled_union(&mut Rng::with_seed(0), &paths);
    let stopped = NodeKaylesGame::new(&graph).unwrap().try_outcome(Budget::default().nodes(50));
    assert!(matches!(
        stopped,
        Err(SearchError::BudgetSpent { limit: Limit::Nodes, nodes: 50, .. })
    ));
}

#[test]
fn a_component_past_the_limit_and_an_illegal_move_say_what_is_wrong() {
    let error = ArcKaylesGame::new(&graphs::path(257)).unwrap_err();
    assert!(error.to_string().ends_with("more than 256 vertices in one component"));

    let mut node = NodeKaylesGame::new(&graphs::path(5)).unwrap();
    let mut arc = ArcKaylesGame::new(&graphs::path(5)).unwrap();
    node.play(0.into()).and(arc.play(0.into())).unwrap();
    let refusals = [
        node.play(NodeIndex::new(1)),
        node.play(NodeIndex::end()),
        arc.play(EdgeIndex::new(1)),
        arc.play(EdgeIndex::new(4)),
    ];
    assert_eq!(
        refusals.map(|refusal| refusal.unwrap_err().to_string()),
        [
            "that vertex or one of its neighbors has been taken",
            "the graph has no vertex 4294967295",
            "an end of that edge has been taken",
            "the graph has no edge 4"
        ]
    );
}
