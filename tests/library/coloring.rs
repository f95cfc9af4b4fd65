use fastrand::Rng;
use graph_games::coloring::{BridgIt, Rules};
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::search::{Budget, Limit, SearchError};
use graph_games::{Cell, Certified, Color, CombinatorialGame, EdgeColoringGame, Outcome, Status};

use crate::support::brute::{Brute, random_step, wander_with_proofs};
use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};
use crate::support::rules::Coloring;

pub const COLORS: [Color; 2] = [Color::Red, Color::Blue];

pub fn random_rules(rng: &mut Rng, graph: &Graph) -> (Rules, Color) {
    let first = COLORS[rng.usize(..2)];
    let mut rules = Rules::default().first(first);
    if rng.u8(..3) > 0 {
        let count = [2, 3, rng.usize(..8)][rng.usize(..3)];
        rules =
            rules.terminals((0..count).map(|_| NodeIndex::new(rng.usize(..graph.node_count()))));
    }
    (rules, first)
}

pub fn random_game(rng: &mut Rng, graph: &Graph) -> (EdgeColoringGame, Color) {
    let (rules, first) = random_rules(rng, graph);
    (EdgeColoringGame::with_rules(graph, rules).unwrap(), first)
}

fn searched(game: &EdgeColoringGame) -> Outcome<Color> {
    game.minimax(Budget::default()).unwrap().outcome()
}

#[test]
fn both_engines_agree_with_brute_force_along_random_play() {
    for_seeds(1200, |rng| {
        let n = rng.usize(2..=7);
        let m = rng.usize(n..=(2 * n + 1).min(11));
        let graph =
            if rng.bool() { graphs::random(rng, n, m) } else { graphs::random_simple(rng, n, m) };
        let (edges, (game, first)) = (graphs::edges(&graph), random_game(rng, &graph));
        let start = Coloring::new(&edges, game.terminals(), first);
        Brute::new().wander(rng, (game, start), 25, |brute, game, position| {
            let solution = game.minimax(Budget::default()).unwrap();
            assert_eq!(solution.outcome(), game.outcome());
            brute.assert_best(position, solution.best_move().copied());
        });
    });
}

#[test]
fn the_engines_agree_on_every_simple_graph_of_up_to_six_vertices() {
    for graph in (0..=6).flat_map(graphs::all_simple) {
        let game = EdgeColoringGame::new(&graph);
        assert_eq!(searched(&game), game.outcome(), "{graph:?}");
    }
}

#[test]
fn the_engines_agree_at_the_contests_size() {
    for_seeds(300, |rng| {
        let m = rng.usize(14..=30);
        let graph =
            if rng.bool() { graphs::random(rng, 10, m) } else { graphs::random_simple(rng, 10, m) };
        let game = EdgeColoringGame::new(&graph);
        assert_eq!(searched(&game), game.outcome());
    });
}

#[test]
fn minimax_settles_14_vertices_and_28_edges_within_the_default_budget() {
    let squared_cycle =
        graphs::build(14, (0..14).flat_map(|v| [(v, (v + 1) % 14), (v, (v + 4) % 14)]));
    assert_eq!(searched(&EdgeColoringGame::new(&squared_cycle)), Outcome::Win(Color::Blue));
    for_seeds(10, |rng| {
        let game = EdgeColoringGame::new(&graphs::random_simple(rng, 14, 28));
        assert_eq!(searched(&game), game.outcome());
    });
}

#[test]
fn larger_games_prove_every_outcome_along_random_play() {
    for_seeds(300, |rng| {
        let graph = graphs::assorted(rng, 60, 4);
        let (game, _) = random_game(rng, &graph);
        wander_with_proofs(rng, game, 150);
    });
    for_seeds(30, |rng| {
        let game = BridgIt::new(rng.usize(3..12)).unwrap().game(COLORS[rng.usize(..2)]);
        wander_with_proofs(rng, game, 400);
    });
}

#[test]
fn winning_moves_are_those_that_one_solve_a_move_finds() {
    for_seeds(400, |rng| {
        let graph = graphs::assorted(rng, 20, 3);
        let (mut game, _) = random_game(rng, &graph);
        for _ in 0..10 {
            let wins = |&edge: &EdgeIndex| {
                let mut next = game.clone();
                next.play(edge).unwrap();
                next.outcome().winner() == game.status().mover()
            };
            assert_eq!(game.winning_moves(), game.legal_moves().filter(wins).collect::<Vec<_>>());
            random_step(rng, &mut game);
        }
    });
}

#[test]
fn graphs_that_trip_up_shortcuts_get_the_right_winner() {
    let k4 = graphs::edges(&graphs::complete(4));
    let with_k4 = |more: &[(usize, usize)]| [&k4, more].concat();
    let cases = [
        ("a pair either way round", 2, vec![(0, 1), (1, 0)], Color::Blue),
        ("loops are no help", 2, vec![(0, 1), (1, 1), (0, 0)], Color::Red),
        ("a short cascade", 3, vec![(0, 1), (1, 2), (2, 0), (0, 2)], Color::Blue),
        (
            "a long cascade",
            5,
            vec![(3, 4), (2, 4), (1, 3), (2, 3), (0, 2), (1, 2), (0, 1), (0, 1)],
            Color::Blue,
        ),
        (
            "many edges but a bridge",
            4,
            [vec![(0, 1); 3], vec![(2, 3); 3], vec![(1, 2)]].concat(),
            Color::Red,
        ),
        ("many edges but an isolated vertex", 5, with_k4(&[(0, 1), (2, 3)]), Color::Red),
        ("degree two is no win for Red", 5, with_k4(&[(4, 0), (4, 1)]), Color::Blue),
        ("two in a row are", 6, with_k4(&[(4, 0), (4, 5), (5, 1), (2, 3)]), Color::Red),
    ];
    for (name, n, edges, winner) in cases {
        let game = EdgeColoringGame::new(&graphs::build(n, edges));
        assert_eq!([game.outcome(), searched(&game)], [Outcome::Win(winner); 2], "{name}");
    }
}

#[test]
fn a_graph_too_large_for_minimax_is_an_error() {
    let too_large = EdgeColoringGame::new(&graphs::cycle(65)).minimax(Budget::default());
    assert!(matches!(too_large, Err(SearchError::TooLarge { limit: 64, .. })));
    assert_eq!(searched(&EdgeColoringGame::new(&graphs::cycle(64))), Outcome::Win(Color::Red));

    let spent = EdgeColoringGame::new(&graphs::complete(9)).minimax(Budget::default().nodes(3));
    assert!(matches!(spent, Err(SearchError::BudgetSpent { limit: Limit::Nodes, nodes: 3, .. })));
}

#[test]
fn minimax_contracts_a_large_graph_and_names_the_callers_edge() {
    let doubled = graphs::build(5000, (1..5000).flat_map(|v| [(v - 1, v); 2]));
    let mut game = EdgeColoringGame::new(&doubled);
    game.play(EdgeIndex::new(7000)).unwrap();
    assert_eq!(game.minimax(Budget::default()).unwrap().best_move(), Some(&EdgeIndex::new(7001)));
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut game = EdgeColoringGame::new(&graphs::cycle(4));
    let refusal = |game: &mut EdgeColoringGame, edge| {
        game.play(EdgeIndex::new(edge)).unwrap_err().to_string()
    };
    game.play(EdgeIndex::new(0)).unwrap();
    game.play(EdgeIndex::new(1)).unwrap();
    assert_eq!(refusal(&mut game, 0), "the edge is already red");
    assert_eq!(refusal(&mut game, 1), "the edge is already blue");
    assert_eq!(refusal(&mut game, 4), "the graph has no edge 4");
    let colors = [0, 1, 2, 4].map(|edge| game.color(EdgeIndex::new(edge)));
    assert_eq!(colors, [Some(Color::Red), Some(Color::Blue), None, None]);
    game.play(EdgeIndex::new(2)).unwrap();
    assert_eq!(refusal(&mut game, 3), "the game is over");
}

#[test]
fn the_best_move_wastes_no_time_on_edges_that_do_not_matter() {
    // Blue cannot lose between 0 and 1, and the triangle is beside the point.
    let graph = graphs::build(5, [(2, 3), (3, 4), (4, 2), (2, 3), (0, 0), (0, 1), (0, 1)]);
    let rules = Rules::default().first(Color::Blue).terminals([0, 1].map(NodeIndex::new));
    assert_eq!(
        EdgeColoringGame::with_rules(&graph, rules).unwrap().best_move(),
        Some(EdgeIndex::new(5))
    );
}

#[test]
fn the_first_player_wins_bridg_it_against_random_and_perfect_play() {
    let mut rng = Rng::with_seed(1);
    for size in 1..=30 {
        for (first, is_random) in
            COLORS.into_iter().flat_map(|first| [(first, true), (first, false)])
        {
            let mut game = BridgIt::new(size).unwrap().game(first);
            let mut shuffled: Vec<_> = game.legal_moves().collect();
            rng.shuffle(&mut shuffled);
            while let Status::ToMove(mover) = game.status() {
                let random =
                    std::iter::from_fn(|| shuffled.pop()).find(|&edge| game.color(edge).is_none());
                let mv = if mover != first && is_random { random } else { game.best_move() };
                shuffled.extend(random);
                game.play(mv.unwrap()).unwrap();
            }
            assert_eq!(game.status(), Status::Over(Outcome::Win(first)), "size {size}");
            assert_eq!(game.verify(&game.certificate()), Ok(Outcome::Win(first)));
        }
    }
}

#[test]
fn bridg_it_maps_edges_to_cells_and_back() {
    for size in 0..6 {
        let board = BridgIt::new(size).unwrap();
        let edges: Vec<_> = board.graph().edge_indices().collect();
        assert_eq!(board.size(), size);
        assert_eq!(edges.len(), size * size + size.saturating_sub(1).pow(2));
        let cells = (0..12).flat_map(|row| (0..12).map(move |column| Cell::new(row, column)));
        assert_eq!(cells.filter_map(|cell| board.edge(cell)).collect::<Vec<_>>(), edges);
        assert!(edges.iter().all(|&edge| board.edge(board.cell(edge).unwrap()) == Some(edge)));
        assert_eq!(board.cell(EdgeIndex::new(edges.len())), None);
    }
    assert!(BridgIt::new(11_585).is_ok());
    assert!(BridgIt::new(11_586).is_err() && BridgIt::new(usize::MAX).is_err());
}

#[test]
fn a_row_of_bridges_wins_bridg_it_for_blue_and_a_column_for_red() {
    let board = BridgIt::new(3).unwrap();
    let finish = |first, cells: [(usize, usize); 5]| {
        let mut game = board.game(first);
        for (row, column) in cells {
            game.play(board.edge(Cell::new(row, column)).unwrap()).unwrap();
        }
        game.status()
    };
    assert_eq!(
        finish(Color::Blue, [(2, 0), (0, 0), (2, 2), (0, 2), (2, 4)]),
        Status::Over(Outcome::Win(Color::Blue))
    );
    assert_eq!(
        finish(Color::Red, [(0, 2), (0, 0), (2, 2), (2, 0), (4, 2)]),
        Status::Over(Outcome::Win(Color::Red))
    );
}

#[test]
fn the_winner_alone_is_the_winner_of_the_game() {
    let check = |graph: &graphs::Graph, rules: Rules| {
        let game = EdgeColoringGame::with_rules(graph, rules.clone()).unwrap();
        assert_eq!(EdgeColoringGame::winner(graph, rules).ok(), game.outcome().winner());
    };
    (0..=6).flat_map(graphs::all_simple).for_each(|graph| check(&graph, Rules::default()));
    for_seeds(3000, |rng| {
        let (size, first) =
            ([6, 12, 70][rng.usize(..3)], [Color::Red, Color::Blue][rng.usize(..2)]);
        let graph = graphs::assorted(rng, size, 6);
        check(&graph, Rules::default().first(first));

        let mut holed = graph_games::petgraph::stable_graph::StableUnGraph::from(graph);
        holed.remove_node(NodeIndex::new(rng.usize(..holed.node_count())));
        let winner = EdgeColoringGame::winner(&holed, Rules::default());
        assert_eq!(winner.ok(), EdgeColoringGame::new(&holed).outcome().winner());
    });
}
