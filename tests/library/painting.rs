//! Snort and Col against the plain rules, and against the published values.

use std::collections::HashMap;

use fastrand::Rng;
use graph_games::Color::{self, Blue, Red};
use graph_games::conformance::Conformance;
use graph_games::partizan::Value;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::petgraph::stable_graph::StableUnGraph;
use graph_games::search::{Budget, Limit, Position, SearchError};
use graph_games::{ColGame, CombinatorialGame, Outcome, SnortGame, Status};

use crate::opponent::assert_strong;
use crate::support::brute::{Brute, assert_plays_out};
use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};
use crate::support::with_memory;
use crate::values::value;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain<'a> {
    /// `None` for a hole.
    neighbors: &'a [Option<Vec<usize>>],
    is_snort: bool,
    colors: Vec<Option<Color>>,
    mover: Color,
}

impl Position for Plain<'_> {
    type Player = Color;
    type Move = NodeIndex;

    fn status(&self) -> Status<Color> {
        let over = Status::Over(Outcome::Win(self.mover.opponent()));
        self.moves().next().map_or(over, |_| Status::ToMove(self.mover))
    }

    fn moves(&self) -> impl Iterator<Item = NodeIndex> {
        let barring = if self.is_snort { self.mover.opponent() } else { self.mover };
        let is_clear = move |far: &Vec<usize>| far.iter().all(|&v| self.colors[v] != Some(barring));
        (0..self.colors.len())
            .filter(move |&v| {
                self.colors[v].is_none() && self.neighbors[v].as_ref().is_some_and(is_clear)
            })
            .map(NodeIndex::new)
    }

    fn after(&self, vertex: NodeIndex) -> Self {
        let mut next = Self { mover: self.mover.opponent(), ..self.clone() };
        next.colors[vertex.index()] = Some(self.mover);
        next
    }
}

impl Plain<'_> {
    fn value(&self, memo: &mut HashMap<Vec<Option<Color>>, Value>) -> Value {
        if !memo.contains_key(&self.colors) {
            let [blue, red] = [Blue, Red].map(|mover| {
                let here = Self { mover, ..self.clone() };
                here.moves().map(|mv| here.after(mv).value(memo)).collect::<Vec<_>>()
            });
            memo.insert(self.colors.clone(), Value::from_options(blue, red).unwrap());
        }
        memo[&self.colors].clone()
    }
}

/// Compares both games with the plain rules, for this many steps of random play with undo.
fn assert_both(rng: &mut Rng, graph: &StableUnGraph<(), ()>, budget: Budget, steps: usize) {
    let mut neighbors = vec![None; graph.node_indices().map(|v| v.index() + 1).max().unwrap_or(0)];
    for vertex in graph.node_indices() {
        neighbors[vertex.index()] = Some(graph.neighbors(vertex).map(NodeIndex::index).collect());
    }
    macro_rules! assert_one {
        ($game:ident, $is_snort:expr) => {
            let (mut memo, mut brute) = (HashMap::new(), Brute::new());
            for mover in [Blue, Red] {
                let colors = vec![None; neighbors.len()];
                let start = Plain { neighbors: &neighbors, is_snort: $is_snort, colors, mover };
                let game = with_memory($game::new(graph, mover).unwrap(), budget.clone());
                brute.wander_unproved(rng, (game, start), steps, |_, game, here| {
                    assert_eq!(game.value(), here.value(&mut memo));
                    assert!(
                        (0..).zip(&here.colors).all(|(v, &color)| game.color(v.into()) == color)
                    );
                });
            }
        };
    }
    assert_one!(SnortGame, true);
    assert_one!(ColGame, false);
}

#[test]
fn both_games_are_right_on_every_graph_of_up_to_six_vertices_for_both_first_players() {
    let rng = &mut Rng::with_seed(0);
    for graph in (0..=6).flat_map(graphs::all_shapes) {
        assert_both(rng, &graph.into(), Budget::default(), 3);
    }
}

#[test]
fn both_games_are_right_in_play_on_multigraphs_with_holes_and_under_a_tiny_memo() {
    for_seeds(100, |rng| {
        let (graph, memory) = (graphs::assorted(rng, 8, 2), [1 << 20, rng.usize(..20_000)]);
        let (graph, memory) = (graphs::with_random_holes(rng, &graph), memory[rng.usize(..2)]);
        assert_both(rng, &graph, Budget::default().memory(memory), 12);
    });
}

fn snort(graph: &Graph) -> Value {
    SnortGame::new(graph, Blue).unwrap().value()
}

fn col(graph: &Graph) -> Value {
    ColGame::new(graph, Blue).unwrap().value()
}

/// arXiv 2406.02107.
#[test]
fn snort_on_a_star_is_as_hot_as_it_has_leaves() {
    for leaves in 1..=40 {
        let star = graphs::build(leaves + 1, (1..=leaves).map(|leaf| (0, leaf)));
        assert_eq!(snort(&star).temperature().to_string(), leaves.to_string());
    }
}

#[test]
fn every_position_of_col_is_a_number_or_a_number_and_a_star() {
    for_seeds(40, |rng| {
        let mut game = ColGame::new(&graphs::assorted(rng, 12, 2), Red).unwrap();
        while let Some(mv) = rng.choice(game.legal_moves().collect::<Vec<_>>()) {
            game.play(mv).unwrap();
            assert!(
                ["0", "*"].map(value).contains(&(game.value() - Value::from(game.value().mean())))
            );
        }
    });
}

#[test]
fn every_width_of_set_is_right() {
    for n in [64, 65, 129] {
        // Whoever begins on a complete graph owns the rest in Snort, and in Col each moves once.
        assert_eq!(snort(&graphs::complete(n)), value(&format!("±{}", n - 1)));
        assert_eq!(col(&graphs::complete(n)), 0.into());
    }
}

#[test]
fn many_components_add_up_and_perfect_play_in_them_ends_as_foretold() {
    for_seeds(4, |rng| {
        let parts: Vec<Graph> = (0..45).map(|_| graphs::assorted(rng, 3, 2)).collect();
        let whole = graphs::shuffled_union(rng, &parts);
        assert!(whole.node_count() > 64);
        assert_eq!(snort(&whole), parts.iter().map(snort).sum());
        assert_eq!(col(&whole), parts.iter().map(col).sum());
        assert_plays_out(rng, SnortGame::new(&whole, Red).unwrap());
        assert_plays_out(rng, ColGame::new(&whole, Red).unwrap());
    });
}

#[test]
fn both_games_keep_the_laws_and_play_strongly() {
    for_seeds(40, |rng| {
        let (graph, first) = (graphs::assorted(rng, 10, 2), [Blue, Red][rng.usize(..2)]);
        let snort = SnortGame::new(&graph, first).unwrap();
        let col = ColGame::new(&graph, first).unwrap();
        let conformance = Conformance::default().seed(rng.u64(..)).games(2);
        assert_eq!(conformance.check_game(&snort), Ok(()));
        assert_eq!(conformance.check_game(&col), Ok(()));
        assert_strong(rng, snort);
        assert_strong(rng, col);
    });
}

#[test]
fn a_spent_budget_and_an_illegal_move_say_what_is_wrong() {
    let stopped =
        SnortGame::new(&graphs::grid(3, 5), Blue).unwrap().try_value(Budget::default().nodes(50));
    assert!(matches!(
        stopped,
        Err(SearchError::BudgetSpent { limit: Limit::Nodes, nodes: 50, .. })
    ));

    let mut snort = SnortGame::new(&graphs::path(5), Blue).unwrap();
    let mut col = ColGame::new(&graphs::path(5), Blue).unwrap();
    snort.play(0.into()).and(col.play(0.into())).and(col.play(4.into())).unwrap();
    assert!(snort.play(1.into()).unwrap_err().to_string().ends_with("the opponent's color"));
    assert!(col.play(1.into()).unwrap_err().to_string().ends_with("the mover's color"));
    std::thread::spawn(move || col.play(2.into())).join().unwrap().unwrap();
}
