//! `Display` and `Debug`.

use graph_games::coloring::BridgIt;
use graph_games::forests::ForestPacking;
use graph_games::matching::Matching;
use graph_games::search::{Budget, Limit, Minimax, Tablebase};
use graph_games::{Cell, Color, CombinatorialGame, GeographyGame, GridMoveGame, Outcome, Status};

use crate::known_games::Nim;
use crate::support::graphs;

#[test]
fn the_small_types_display_as_people_say_them() {
    assert_eq!(format!("{:>7}|{:5}|", Cell::new(0, 3), Color::Red), " (0, 3)|Red  |");
    assert_eq!(
        [Outcome::Win(Color::Red), Outcome::Draw].map(|outcome| outcome.to_string()),
        ["Red wins", "a draw"]
    );
    assert_eq!(
        [Limit::Nodes, Limit::Memory].map(|limit| limit.to_string()),
        ["node limit", "memory limit"]
    );
    assert_eq!(
        [Status::ToMove(0), Status::Over(Outcome::Draw)].map(|status| status.is_over()),
        [false, true]
    );
}

#[test]
fn debug_shows_the_position_and_not_the_solver() {
    let mut coloring = BridgIt::new(9).unwrap().game(Color::Blue);
    coloring.play(4.into()).unwrap();
    assert_eq!(
        format!("{coloring:?}"),
        "EdgeColoringGame { status: ToMove(Red), outcome: Win(Blue), history: [EdgeIndex(4)], .. }"
    );
    for (shown, part) in [
        (
            format!("{:?}", GeographyGame::new(&graphs::path(99), 7.into()).unwrap()),
            "history: [], token: NodeIndex(7)",
        ),
        (format!("{:?}", Matching::maximum(&graphs::path(2))), "pairs: [[0, 1]]"),
        (format!("{:?}", ForestPacking::maximum(&graphs::path(2), 1)), "[[EdgeIndex(0)]]"),
        (format!("{:?}", "O.".parse::<GridMoveGame>().unwrap()), "ToMove(White)"),
        (format!("{:?}", Minimax::<Nim>::new(Budget::default().nodes(5))), "nodes: 5"),
        (
            format!("{:?}", Tablebase::build(Nim::new([1]), Budget::default()).unwrap()),
            "position_count: 2",
        ),
    ] {
        assert!(shown.contains(part) && shown.len() < 200, "{shown}");
    }
}

#[test]
fn every_game_has_the_history_that_undo_takes_back_and_shows_it() {
    macro_rules! assert_history {
        ($($game:expr),+ $(,)?) => {$({
            let (mut game, mut played) = ($game, Vec::new());
            while let Some(best) = game.best_move() {
                played.push(best);
                game.play(best).unwrap();
            }
            assert!(format!("{game:?}").contains(&format!("history: {played:?}")), "{game:?}");
            while !played.is_empty() {
                assert_eq!(game.history().collect::<Vec<_>>(), played);
                assert_eq!(game.undo(), played.pop());
            }
            assert_eq!(game.history().count(), 0);
        })+};
    }
    let (path, start, budget) = (&graphs::path(6), 0.into(), Budget::default);
    let arcs = &graphs::as_arcs(path.clone());
    assert_history!(
        BridgIt::new(2).unwrap().game(Color::Blue),
        "XO.OXO".parse::<GridMoveGame>().unwrap(),
        GeographyGame::new(path, start).unwrap(),
        graph_games::TokenGame::new(arcs, start).unwrap(),
        graph_games::DirectedGeographyGame::new(arcs, start).unwrap(),
        graph_games::ArcGeographyGame::new(arcs, start).unwrap(),
        graph_games::CopsAndRobberGame::new(path, 1, budget()).unwrap(),
        graph_games::NodeKaylesGame::new(path).unwrap(),
        graph_games::ArcKaylesGame::new(path).unwrap(),
        graph_games::SnortGame::new(path, Color::Blue).unwrap(),
        graph_games::ColGame::new(path, Color::Blue).unwrap(),
        Tablebase::build(Nim::new([2, 3]), budget()).unwrap(),
    );
}
