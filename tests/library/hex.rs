//! Hex, compared with a plain minimax and with the game on edges.

use std::collections::HashMap;

use fastrand::Rng;
use graph_games::Color::{self, Blue, Red};
use graph_games::conformance::Conformance;
use graph_games::graph::{self, GraphError, SmallGraph, VertexSet};
use graph_games::hex::{Board, Rules};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::search::{Budget, SearchError};
use graph_games::{
    CombinatorialGame, EdgeColoringGame, HexGame, Opponent, Outcome, Status, coloring, draw,
};

use crate::support::{for_seeds, graphs, with_memory};

/// Fills the graph up, and then looks whether Blue's vertices join the terminals.
struct Plain {
    graph: SmallGraph,
    terminals: VertexSet,
    memo: HashMap<(VertexSet, VertexSet, Color), bool>,
}

impl Plain {
    fn wins_by(
        &mut self,
        free: VertexSet,
        blue: VertexSet,
        mover: Color,
        vertex: NodeIndex,
    ) -> bool {
        let taken = VertexSet::of(vertex);
        !self.wins(free - taken, if mover == Blue { blue | taken } else { blue }, mover.opponent())
    }

    fn wins(&mut self, free: VertexSet, blue: VertexSet, mover: Color) -> bool {
        let joins = |set| {
            self.graph.components(set | self.terminals).any(|it| (self.terminals - it).is_empty())
        };
        if joins(blue) || !joins(blue | free) {
            return joins(blue) == (mover == Blue);
        }
        self.memo.get(&(free, blue, mover)).copied().unwrap_or_else(|| {
            let wins = free.iter().any(|vertex| self.wins_by(free, blue, mover, vertex));
            *self.memo.entry((free, blue, mover)).or_insert(wins)
        })
    }

    fn new(graph: SmallGraph, terminals: [NodeIndex; 2]) -> Self {
        Self { graph, terminals: terminals.into_iter().collect(), memo: HashMap::new() }
    }

    fn assert_agrees(&mut self, game: &HexGame) {
        let with = |color| {
            self.graph
                .vertices()
                .iter()
                .filter(|&it| game.color(it) == color)
                .collect::<VertexSet>()
        };
        let (free, blue) = (with(None) - self.terminals, with(Some(Blue)));
        let mover = game.status().mover().unwrap_or(Blue);
        let winner = if self.wins(free, blue, mover) { mover } else { mover.opponent() };
        assert_eq!(game.outcome(), Outcome::Win(winner), "{:?} {game:?}", self.graph);
        let winning =
            Vec::from_iter(game.legal_moves().filter(|&it| self.wins_by(free, blue, mover, it)));
        assert_eq!(game.winning_moves(), winning, "{:?} {game:?}", self.graph);
    }

    fn assert_agrees_along_random_play(&mut self, mut game: HexGame, rng: &mut Rng) {
        self.assert_agrees(&game);
        while let Some(vertex) = rng.choice(Vec::from_iter(game.legal_moves())) {
            game.play(vertex).unwrap();
            self.assert_agrees(&game);
        }
    }
}

fn any_memory(rng: &mut Rng) -> Budget {
    Budget::default().memory([0, 3000, 1 << 20][rng.usize(..3)])
}

#[test]
fn every_graph_of_up_to_seven_vertices_has_the_right_winning_moves_for_each_pair_of_terminals() {
    for graph in (1..=7).flat_map(graphs::all_shapes) {
        let pairs = graph.node_indices().flat_map(|u| graph.node_indices().map(move |v| [u, v]));
        let small = SmallGraph::new(&graph).unwrap();
        // Terminals that are equal or adjacent have a test of their own.
        for terminals in
            pairs.filter(|&[u, v]| u < v && (graph.node_count() < 6 || !graph.contains_edge(u, v)))
        {
            let mut plain = Plain::new(small.clone(), terminals);
            for first in [Blue, Red] {
                plain.assert_agrees(&HexGame::new(&graph, Rules::new(terminals, first)).unwrap());
            }
        }
    }
}

#[test]
fn random_play_on_larger_graphs_with_holes_loops_and_stones_agrees_under_any_memory() {
    for_seeds(600, |rng| {
        let (n, m) = (rng.usize(4..15), rng.usize(8..32));
        let graph =
            [graphs::random(rng, n, m), graphs::banded(rng, n, m, 1)][rng.usize(..2)].clone();
        let graph = graphs::with_random_holes(rng, &graph);
        let mut vertices = Vec::from_iter(graph.node_indices());
        rng.shuffle(&mut vertices);
        let Some((&terminals, others)) = vertices.split_first_chunk() else { return };
        let mut color = || [Blue, Red][rng.usize(..2)];
        let rules = Rules::new(terminals, color())
            .colored(others.iter().take(n % 3).map(|&it| (it, color())));
        let game = with_memory(HexGame::new(&graph, rules).unwrap(), any_memory(rng));
        Plain::new(SmallGraph::new(&graph).unwrap(), terminals)
            .assert_agrees_along_random_play(game, rng);
    });
}

#[test]
fn random_play_on_boards_of_up_to_four_by_four_agrees_under_any_memory() {
    for (rows, columns) in (0..25).map(|at| (at / 5, at % 5)).chain([(2, 7), (5, 3)]) {
        let board = Board::new(rows, columns).unwrap();
        let mut plain = Plain::new(SmallGraph::new(&board.graph()).unwrap(), board.shores());
        for_seeds(12, |rng| {
            let game = with_memory(board.game([Blue, Red][rng.usize(..2)]), any_memory(rng));
            plain.assert_agrees_along_random_play(game, rng);
        });
    }
}

#[test]
fn on_a_line_graph_it_is_the_game_on_edges() {
    for_seeds(150, |rng| {
        let (n, m, first) = (rng.usize(5..12), rng.usize(8..22), [Blue, Red][rng.usize(..2)]);
        let graph = graphs::random(rng, n, m);
        // Each terminal becomes a loop, which touches the edges at it.
        let ends = [graphs::edges(&graph), vec![(0, 0), (1, 1)]].concat();
        let meet = |&(a, b): &(usize, usize)| {
            [ends[a].0, ends[a].1].iter().any(|&it| it == ends[b].0 || it == ends[b].1)
        };
        let line =
            graphs::build(m + 2, (0..m + 2).flat_map(|a| (0..a).map(move |b| (a, b))).filter(meet));
        let rules = coloring::Rules::default().first(first).terminals([0.into(), 1.into()]);
        let on_edges = EdgeColoringGame::with_rules(&graph, rules).unwrap();
        let rules = Rules::new([m, m + 1].map(NodeIndex::new), first);
        let game = HexGame::new(&line, rules).unwrap();
        assert_eq!(game.outcome(), on_edges.outcome());
        assert!(
            game.winning_moves()
                .iter()
                .map(|it| it.index())
                .eq(on_edges.winning_moves().iter().map(|it| it.index()))
        );
    });
}

fn openings(size: usize) -> String {
    let board = Board::new(size, size).unwrap();
    let game = board.game(Red);
    let picture = draw::hex_text(&board, &game, &game.winning_moves());
    let rows = picture
        .lines()
        .skip(1)
        .map(|row| row.replace('*', "W").replace(|it| !"W.".contains(it), ""));
    rows.collect::<Vec<_>>().join("/")
}

#[test]
fn the_winning_openings_of_six_by_six_are_the_published_ones() {
    assert_eq!(openings(6), ".....W/.WWWWW/WWWWWW/WWWWWW/WWWWW./W.....");
}

#[test]
fn wider_sets_give_the_same_answers() {
    let board = Board::new(4, 4).unwrap();
    let winning = board.game(Red).winning_moves();
    for shift in [46, 47, 110, 111, 238] {
        let edges = graphs::edges(&board.graph()).into_iter().map(|(u, v)| (u + shift, v + shift));
        let shifted = |vertex: NodeIndex| NodeIndex::new(vertex.index() + shift);
        let rules = Rules::new(board.shores().map(shifted), Red);
        let game = HexGame::new(&graphs::build(18 + shift, edges), rules).unwrap();
        assert!(game.winning_moves().into_iter().eq(winning.iter().copied().map(shifted)));
    }
}

#[test]
fn the_game_keeps_the_laws() {
    let game = Board::new(3, 4).unwrap().game(Blue);
    Conformance::default().games(10).check_game(&game).unwrap();
    for_seeds(40, |rng| {
        let rules = Rules::new([0.into(), 1.into()], Red);
        let game = with_memory(
            HexGame::new(&graphs::random(rng, 11, 20), rules).unwrap(),
            any_memory(rng),
        );
        Conformance::default().games(3).check_game(&game).unwrap();
    });
}

#[test]
fn a_game_may_be_over_at_its_start_and_bad_rules_are_errors() {
    let start = |n, [u, v]: [u32; 2], colored: &[(u32, Color)]| {
        let rules = Rules::new([u.into(), v.into()], Red)
            .colored(colored.iter().map(|&(it, color)| (it.into(), color)));
        HexGame::new(&graphs::build(n, [(0, 1), (1, 2)]), rules).map(|it| it.status())
    };
    let won = |color| Ok(Status::Over(Outcome::Win(color)));
    assert_eq!(
        [start(4, [1, 1], &[]), start(4, [0, 1], &[]), start(256, [0, 255], &[])],
        [Blue, Blue, Red].map(won)
    );
    assert_eq!(start(3, [0, 2], &[(1, Blue), (1, Blue)]), won(Blue));
    for colored in [&[(1, Blue), (1, Red)][..], &[(1, Red), (1, Blue)], &[(0, Red)], &[(2, Blue)]] {
        assert!(matches!(
            start(3, [0, 2], colored),
            Err(SearchError::Graph(GraphError::CannotColor { .. }))
        ));
    }
    assert!(
        start(257, [0, 2], &[]).is_err()
            && start(3, [0, 256], &[]).is_err()
            && start(3, [0, 2], &[(257, Red)]).is_err()
    );
    assert!(
        Board::new(15, 15).is_ok()
            && Board::new(16, 16).is_err()
            && Board::new(usize::MAX, 0).is_err()
    );
}

#[test]
fn each_cell_has_a_name_of_its_own_and_a_finished_game_shows_its_path() {
    let wide = Board::new(2, 127).unwrap();
    assert!((0..254).map(NodeIndex::new).all(|it| wide.find(&wide.name(it).unwrap()) == Some(it)));
    assert_eq!(wide.name(26.into()).unwrap(), "aa1");

    let board = Board::new(2, 3).unwrap();
    let mut game = board.game(Red);
    for name in ["c1", "a1", "a2", "b1", "b2"] {
        game.play(board.find(name).unwrap()).unwrap();
    }
    assert_eq!(draw::hex_text(&board, &game, &[]), "    a b c\n  1 b b R\n   2 r R .\n");
    assert!(draw::hex_svg(&board, &game, &[]).contains("Red has won"));
}

#[test]
fn the_winning_path_on_a_board_is_a_chain_between_the_winners_two_sides() {
    for_seeds(200, |rng| {
        let board = Board::new(rng.usize(1..8), rng.usize(1..8)).unwrap();
        let (graph, mut game) = (board.graph(), board.game(Red));
        while let Some(vertex) = rng.choice(Vec::from_iter(game.legal_moves())) {
            assert_eq!(game.winning_path(), None);
            game.play(vertex).unwrap();
        }
        let (winner, path) = (game.outcome().winner(), game.winning_path().unwrap());
        assert!(path.iter().all(|&vertex| game.color(vertex) == winner));
        assert!(path.windows(2).all(|pair| graph.contains_edge(pair[0], pair[1])));
        let [first, last] = [path[0], path[path.len() - 1]].map(|it| board.cell(it).unwrap());
        if winner == Some(Red) {
            assert_eq!((first.row(), last.row() + 1), (0, board.rows()));
        } else {
            assert_eq!((first.column(), last.column() + 1), (0, board.columns()));
        }
    });
}

#[test]
fn off_the_board_only_blue_has_a_winning_path() {
    let path = |terminals: [u32; 2], color| {
        let graph = graph::from_edges(4, [(0, 1), (1, 2), (2, 3)]).unwrap();
        let rules = Rules::new(terminals.map(NodeIndex::from), Red).colored([(1.into(), color)]);
        HexGame::new(&graph, rules).unwrap().winning_path()
    };
    assert_eq!(path([0, 2], Blue), Some(vec![1.into()]));
    assert_eq!(path([0, 2], Red), None);
    assert_eq!(path([2, 3], Red), Some(vec![]));
}

/// With one node, the solver can prove a win only by a connection that it sees at once.
#[test]
fn an_opponent_without_any_time_never_loses_a_game_in_which_it_has_a_connection() {
    let mut connected = 0;
    for_seeds(150, |rng| {
        let (size, ours) = (rng.usize(5..10), [Blue, Red][rng.usize(..2)]);
        let mut game = Board::new(size, size).unwrap().game(Red);
        let (mut has_won, mut opponent) = (false, Opponent::new(Opponent::TOP_LEVEL));
        while let Status::ToMove(mover) = game.status() {
            let is_ours = mover == ours;
            has_won |= is_ours
                && game.clone().try_outcome(Budget::default().nodes(1)) == Ok(Outcome::Win(ours));
            let chosen = match rng.u8(..4) {
                0 if !(is_ours && has_won) => rng.choice(Vec::from_iter(game.legal_moves())),
                _ => opponent.choose_within(&mut game, Budget::default().nodes(0)),
            };
            game.play(chosen.unwrap()).unwrap();
        }
        assert!(!has_won || game.outcome() == Outcome::Win(ours), "{game:?}");
        connected += usize::from(has_won);
    });
    assert!(connected > 40);
}

#[test]
fn every_limit_stops_a_search_and_the_same_call_goes_on() {
    let is_stopped = |error: SearchError| matches!(error, SearchError::BudgetSpent { .. });
    let cancelled = Budget::default().cancel_flag(std::sync::Arc::new(true.into()));
    let tightest = [
        Budget::default().nodes(1),
        #[cfg(feature = "std")]
        Budget::default().time(std::time::Duration::ZERO),
    ];
    let new = |size| Board::new(size, size).unwrap().game(Red);
    assert!(new(15).try_best_move(cancelled).is_err_and(is_stopped));
    for budget in tightest {
        assert!(new(15).try_winning_moves(budget.clone()).is_err_and(is_stopped));
        let game = new(4);
        let found = (0..10_000).find_map(|_| game.try_winning_moves(budget.clone()).ok());
        assert_eq!(found, Some(new(4).winning_moves()));
    }
}
