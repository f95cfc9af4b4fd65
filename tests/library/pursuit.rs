//! Cops and robbers against a tablebase over the plain rules, and against published numbers.

use std::collections::HashSet;

use graph_games::conformance::Conformance;
use graph_games::petgraph::algo::{connected_components, is_isomorphic};
use graph_games::pursuit::{cop_bounds, cop_number};
use graph_games::search::{Budget, Limit, SearchError};
use graph_games::{CombinatorialGame, CopsAndRobberGame, Outcome, Seat, Status};

use self::plain_chase::Chase;
use crate::support::brute::random_step;
use crate::support::for_seeds;
use crate::support::graphs::{self, Graph};

#[path = "../../benches/workloads/plain_chase.rs"]
mod plain_chase;

fn number(graph: &Graph) -> usize {
    cop_number(graph, Budget::default()).unwrap()
}

fn chase(graph: &Graph, cops: usize) -> CopsAndRobberGame {
    CopsAndRobberGame::new(graph, cops, Budget::default()).unwrap()
}

/// The rounds that `left` more moves touch, after `played` with this many pieces.
fn rounds(played: usize, left: usize, pieces: usize) -> usize {
    let cops_moves = (played..played + left).filter(|ply| ply % pieces != pieces - 1);
    cops_moves.map(|ply| ply / pieces).filter(|&round| round > 0).collect::<HashSet<_>>().len()
}

#[test]
fn every_answer_is_that_of_the_tablebase() {
    for_seeds(400, |rng| {
        let cops = rng.u8(..4);
        let graph = graphs::assorted(rng, [6, 18, 13, 9][usize::from(cops)], 2);
        let graph = graphs::with_random_holes(rng, &graph);
        if graph.node_count() == 0 {
            return;
        }
        let mut game = CopsAndRobberGame::new(&graph, cops.into(), Budget::default()).unwrap();
        Conformance::default().games(2).max_plies(16).check_game(&game).unwrap();
        let (mut table, pieces) = (Chase::new(&graph, cops).solve(), usize::from(cops) + 1);
        for _ in 0..50 {
            assert_eq!((game.status(), game.outcome()), (table.status(), table.outcome()));
            assert!(game.legal_moves().eq(table.legal_moves()));
            assert_eq!(game.winning_moves(), table.winning_moves());
            let played = game.history().count();
            let time = table.distance().map(|left| rounds(played, left, pieces));
            assert_eq!(game.capture_time(), time);
            // Either player's choice leaves the chase as long as the tablebase says.
            for best in [game.best_move(), game.strongest_move()].into_iter().flatten() {
                table.play(best).unwrap();
                assert_eq!(table.distance().map(|left| rounds(played, left + 1, pieces)), time);
                table.undo();
            }
            match random_step(rng, &mut game) {
                Some(to) => table.play(to).unwrap(),
                None => drop(table.undo()),
            }
        }
    });
}

#[test]
fn a_long_chase_costs_what_its_rounds_change_and_lasts_as_the_tablebase_says() {
    // By stages alone, each of some 75 rounds would take a node for each of 11,325 squads.
    let ring = CopsAndRobberGame::new(&graphs::cycle(150), 2, Budget::default().nodes(200_000));
    assert_eq!(ring.unwrap().capture_time(), Some(37));
    for_seeds(6, |rng| {
        let chords = [(); 2].map(|()| (rng.usize(..30), rng.usize(..30)));
        let graph = graphs::build(30, graphs::edges(&graphs::cycle(30)).into_iter().chain(chords));
        let graph = graphs::with_random_holes(rng, &graph);
        let (mut game, mut table) = (
            CopsAndRobberGame::new(&graph, 2, Budget::default()).unwrap(),
            Chase::new(&graph, 2).solve(),
        );
        for _ in 0..300 {
            let time = table.distance().map(|left| rounds(game.history().count(), left, 3));
            assert_eq!(game.capture_time(), time);
            match random_step(rng, &mut game) {
                Some(to) => table.play(to).unwrap(),
                None => drop(table.undo()),
            }
        }
    });
}

#[test]
fn the_cop_number_is_that_of_the_tablebase_and_of_the_game() {
    for_seeds(150, |rng| {
        let graph = graphs::assorted(rng, 10, 2);
        let graph = graphs::with_random_holes(rng, &graph);
        let cops = cop_number(&graph, Budget::default()).unwrap();
        if cops > 0 {
            assert_eq!(plain_chase::cop_number(&graph), Some(cops).filter(|&cops| cops <= 3));
        }
        for tried in cops.saturating_sub(1)..=cops {
            let game = CopsAndRobberGame::new(&graph, tried, Budget::default()).unwrap();
            assert_eq!(game.outcome() == Outcome::Draw, tried < cops);
        }
    });
}

#[test]
fn one_cop_wins_on_16_68_and_403_of_the_connected_graphs_on_5_6_and_7_vertices() {
    for (n, count) in [(5, 16), (6, 68), (7, 403)] {
        let mut found = std::collections::HashMap::<_, Vec<Graph>>::new();
        for graph in graphs::all_shapes(n).filter(|graph| connected_components(graph) == 1) {
            let is_won = number(&graph) == 1;
            assert_eq!(is_won, chase(&graph, 1).outcome() != Outcome::Draw);
            let degrees: Vec<_> = graph.node_indices().map(|v| graph.edges(v).count()).collect();
            let alike = found.entry(degrees).or_default();
            if is_won && !alike.iter().any(|known| is_isomorphic(known, &graph)) {
                alike.push(graph);
            }
        }
        assert_eq!(found.values().map(Vec::len).sum::<usize>(), count);
    }
}

#[test]
fn published_cop_numbers_and_capture_times_hold() {
    let (petersen, dodecahedron) = (graphs::petersen(5, 2), graphs::petersen(10, 2));
    assert_eq!([&petersen, &dodecahedron, &graphs::grid(9, 9)].map(number), [3, 3, 2]);
    for_seeds(3, |rng| {
        let parts = [petersen.clone(), graphs::cycle(70), graphs::path(9), graphs::path(1)];
        assert_eq!(number(&graphs::shuffled_union(rng, &parts)), 3 + 2 + 1 + 1);
    });
    // Two cops take ⌊(m + n) / 2⌋ - 1 rounds on a grid (arXiv 1008.4424), and one a path's radius.
    for (m, n) in [(2, 2), (3, 4), (5, 5), (7, 10), (3, 44)] {
        assert_eq!(chase(&graphs::grid(m, n), 2).capture_time(), Some((m + n) / 2 - 1));
    }
    for n in [1, 2, 64, 65, 256, 600] {
        assert_eq!(chase(&graphs::path(n), 1).capture_time(), Some(n / 2));
    }
}

#[test]
fn the_pieces_stand_where_they_were_moved_and_the_cops_move_in_a_row() {
    let mut game = chase(&graphs::cycle(8), 2);
    for (to, next_cop) in [(0, Some(1)), (1, None), (4, Some(0)), (7, Some(1)), (1, None)] {
        game.play(to.into()).unwrap();
        assert_eq!(game.next_cop(), next_cop);
    }
    assert!(game.cops().eq([7.into(), 1.into()]) && game.robber() == Some(4.into()));
    for (to, cause) in
        [(6, "no edge leads there from the robber"), (8, "the graph has no vertex 8")]
    {
        assert_eq!(game.play(to.into()).unwrap_err().to_string(), cause);
    }
    assert_eq!(game.history().count(), 5);
}

#[test]
fn a_cop_who_cannot_win_still_gives_chase() {
    let mut game = chase(&graphs::cycle(9), 1);
    [0, 6].into_iter().for_each(|to| game.play(to.into()).unwrap());
    assert_eq!(game.strongest_move(), Some(8.into()));
    game.play(8.into()).unwrap();
    assert_eq!(game.strongest_move(), Some(5.into()));
}

#[test]
fn on_no_vertices_the_cops_have_won() {
    for cops in 0..3 {
        let game = chase(&graphs::path(0), cops);
        assert_eq!(game.status(), Status::Over(Outcome::Win(Seat::First)));
        Conformance::default().check_game(&game).unwrap();
    }
    assert_eq!(number(&graphs::path(0)), 0);
}

#[test]
fn a_table_that_is_too_large_is_refused_before_any_node() {
    let refusal =
        |n, cops, budget| CopsAndRobberGame::new(&graphs::cycle(n), cops, budget).unwrap_err();
    for error in
        [refusal(200, 4, Budget::default()), refusal(60, 2, Budget::default().memory(50_000))]
    {
        assert!(matches!(error, SearchError::BudgetSpent { limit: Limit::Memory, nodes: 0, .. }));
    }
    for (n, cops) in [(1, usize::MAX), (1000, 1000), (5000, 3), (5, 40), (8, 25)] {
        let error = refusal(n, cops, Budget::default().memory(usize::MAX));
        assert!(matches!(error, SearchError::TooLarge { .. }));
    }
    let stopped = cop_number(&graphs::petersen(20, 3), Budget::default().nodes(1000));
    assert!(matches!(stopped, Err(SearchError::BudgetSpent { limit: Limit::Nodes, .. })));
    assert_eq!(chase(&graphs::path(3), 40).capture_time(), Some(0));
}

/// The fewest cops whose table has them win.
fn by_tables(graph: &graphs::Graph) -> usize {
    let win = |&cops: &usize| {
        CopsAndRobberGame::new(graph, cops, Budget::default()).unwrap().capture_time().is_some()
    };
    (1..).find(win).unwrap()
}

fn assert_bounded(graph: &graphs::Graph, rng: &mut fastrand::Rng) {
    let (cops, all) = (by_tables(graph), Budget::default);
    assert_eq!(cop_bounds(graph, all()), Ok(cops..=cops));
    for budget in [all().memory(0), all().nodes(rng.u64(..40))] {
        assert!(cop_bounds(graph, budget).unwrap().contains(&cops), "{graph:?}");
    }
}

#[test]
fn the_bounds_hold_the_tables_answer() {
    let rng = &mut fastrand::Rng::with_seed(0);
    (1..=6).flat_map(graphs::all_shapes).for_each(|graph| assert_bounded(&graph, rng));
    for size in 5..11 {
        assert_bounded(&graphs::petersen(size, 2), rng);
        assert_bounded(&graphs::random(rng, 14, 3 * size), rng);
    }
}

#[test]
#[ignore = "needs nauty"]
fn the_bounds_hold_the_tables_answer_on_every_connected_graph_of_up_to_eight_vertices() {
    let (rng, mut count) = (&mut fastrand::Rng::with_seed(0), 0);
    for vertices in ["7", "8"] {
        let graphs =
            std::process::Command::new("nauty-geng").args(["-c", vertices]).output().unwrap();
        for file in graph_games::format::GraphReader::new(&graphs.stdout[..]) {
            assert_bounded(&file.unwrap().graph(), rng);
            count += 1;
        }
    }
    assert_eq!(count, 853 + 11_117);
}

#[test]
fn some_cop_numbers_need_no_table() {
    let rng = &mut fastrand::Rng::with_seed(0);
    let graph = graphs::shuffled_union(
        rng,
        &[graphs::petersen(5, 2), graphs::cycle(5000), graphs::path(9)],
    );
    assert_eq!(cop_number(&graph, Budget::default().memory(0)), Ok(3 + 2 + 1));
}
