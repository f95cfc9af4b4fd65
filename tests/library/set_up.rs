//! Edge coloring from any position, and the rules alone as a `Position`.

use fastrand::Rng;
use graph_games::coloring::{BridgIt, Rules};
use graph_games::conformance::Conformance;
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::petgraph::stable_graph::StableUnGraph;
use graph_games::search::{Budget, Minimax, Position};
use graph_games::{Certified, Color, CombinatorialGame, EdgeColoringGame, draw};

use crate::coloring::{COLORS, random_rules};
use crate::support::brute::{Brute, random_step, wander_with_proofs};
use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};
use crate::support::rules::Coloring;

fn random_colors(rng: &mut Rng, graph: &Graph) -> Vec<(EdgeIndex, Color)> {
    let free = rng.usize(..12);
    let color = |edge| Some((edge, *COLORS.get(rng.usize(..2 + free))?));
    graph.edge_indices().filter_map(color).collect()
}

#[test]
fn a_set_up_game_and_its_position_agree_with_brute_force_along_random_play() {
    for_seeds(1000, |rng| {
        let n = rng.usize(2..=7);
        let m = rng.usize(n..=(2 * n + 2).min(12));
        let graph = graphs::random(rng, n, m);
        let ((rules, first), colored) = (random_rules(rng, &graph), random_colors(rng, &graph));
        let game = EdgeColoringGame::with_rules(&graph, rules.colored(colored.clone())).unwrap();
        let edges = graphs::edges(&graph);
        let start = Coloring::new(&edges, game.terminals(), first).with_colored(&colored);
        Brute::new().wander(rng, (game, start), 15, |brute, game, rules| {
            let solution = game.minimax(Budget::default()).unwrap();
            assert_eq!(solution.outcome(), game.outcome());
            brute.assert_best(rules, solution.best_move().copied());

            let position = game.position();
            assert_eq!(position.status(), rules.status());
            assert!(position.moves().eq(rules.moves()));
            assert!(
                rules.moves().all(|mv| position.after(mv).status() == rules.after(mv).status())
            );
        });
    });
}

#[test]
fn on_larger_graphs_a_playout_keeps_step_with_the_game_and_every_outcome_is_proved() {
    for_seeds(200, |rng| {
        let graph = graphs::assorted(rng, 90, 4);
        let rules = random_rules(rng, &graph).0.colored(random_colors(rng, &graph));
        let mut game = EdgeColoringGame::with_rules(&graph, rules).unwrap();
        wander_with_proofs(rng, game.clone(), 20);
        let mut position = game.position();
        while let Some(mv) = rng.choice(position.moves().collect::<Vec<_>>()) {
            game.play(mv).unwrap();
            position = position.after(mv);
            assert_eq!((position.status(), &position), (game.status(), &game.position()));
        }
        assert!(game.status().is_over());
    });
}

#[test]
fn the_colors_of_a_game_in_progress_set_up_the_same_position() {
    for_seeds(200, |rng| {
        let graph = graphs::assorted(rng, 30, 3);
        let (rules, _) = random_rules(rng, &graph);
        let mut game = EdgeColoringGame::with_rules(&graph, rules.clone()).unwrap();
        (0..rng.usize(..30)).for_each(|_| _ = random_step(rng, &mut game));
        let Some(mover) = game.status().mover() else { return };
        let colors = game.edges().filter_map(|edge| Some((edge, game.color(edge)?)));
        let twin =
            EdgeColoringGame::with_rules(&graph, rules.first(mover).colored(colors)).unwrap();
        assert_eq!(
            (twin.position(), twin.winning_moves()),
            (game.position(), game.winning_moves())
        );
        assert_eq!(twin.verify(&game.certificate()), Ok(game.outcome()));
    });
}

#[test]
fn one_solver_serves_the_positions_of_many_graphs() {
    let (mut solver, mut seen) = (Minimax::new(Budget::default()), Vec::new());
    for_seeds(200, |rng| {
        let graph = graphs::random(rng, 4, 7);
        let game = EdgeColoringGame::with_rules(&graph, random_rules(rng, &graph).0).unwrap();
        assert_eq!(solver.solve(&game.position()).unwrap().outcome(), game.outcome());
        assert_eq!(solver.winning_moves(&game.position()).unwrap(), game.winning_moves());
        Conformance::default().games(2).check_position(&game.position()).unwrap();
        assert!(!seen.contains(&game.position()));
        seen.push(game.position());
    });
}

#[test]
fn a_position_ignores_an_illegal_move_and_reports_its_heap() {
    let start = BridgIt::new(2).unwrap().game(Color::Blue).position();
    let next = start.after(0.into());
    assert_ne!(next, start);
    assert!([0, 5, 64, u32::MAX].into_iter().all(|edge| next.after(edge.into()) == next));
    assert_eq!(
        format!("{next:?}"),
        "EdgeColoringPosition { status: ToMove(Red), free: [1, 2, 3, 4], blue: [0], .. }"
    );
    // 761 edges and 382 vertices.
    let large = BridgIt::new(20).unwrap().game(Color::Blue).position();
    assert_eq!([start.heap_size(), large.heap_size()], [0, (3 * 12 + 6) * 8]);
}

#[test]
fn a_hole_is_no_edge_and_an_edge_has_one_color() {
    let mut graph = StableUnGraph::from(graphs::build(4, [(0, 1), (1, 2), (3, 2), (2, 0)]));
    graph.remove_node(NodeIndex::new(1));
    let set_up = |colors: &[(u32, Color)]| {
        let colors = colors.iter().map(|&(edge, color)| (edge.into(), color));
        EdgeColoringGame::with_rules(&graph, Rules::default().colored(colors))
            .map_err(|error| error.to_string())
    };
    assert_eq!(set_up(&[(1, Color::Red)]).unwrap_err(), "the graph has no edge 1");
    assert_eq!(set_up(&[(4, Color::Red)]).unwrap_err(), "the graph has no edge 4");
    let both = set_up(&[(2, Color::Red), (2, Color::Blue)]);
    assert_eq!(both.unwrap_err(), "edge 2 is both red and blue");

    let game = set_up(&[(2, Color::Blue), (2, Color::Blue)]).unwrap();
    assert!(game.vertices().eq([0, 2, 3].map(NodeIndex::new)));
    assert!(game.edges().eq([2, 3].map(EdgeIndex::new)));
    assert!((0..5).map(EdgeIndex::new).all(|edge| game.ends(edge) == graph.edge_endpoints(edge)));
    assert_eq!(draw::coloring_dot(&game, NodeIndex::index).matches("penwidth=5").count(), 1);
}
