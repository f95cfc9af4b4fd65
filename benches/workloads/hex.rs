//! Solving boards of Hex.

use graph_games::hex::{Board, Rules};
use graph_games::{Color, CombinatorialGame, HexGame, Outcome};

use super::Work;

/// A family is the stones on the board, as in `c3-d4`, or `empty`. Red starts.
pub fn work(task: &str, family: &str, size: usize) -> Work {
    let board = Board::new(size, size).unwrap();
    let mut graph = board.graph();
    if task == "graph" {
        // With one more vertex it is not a board, and Red has no graph to connect in.
        graph.add_node(());
    }
    let first = if task == "graph" { Color::Blue } else { Color::Red };
    let mut game = HexGame::new(&graph, Rules::new(board.shores(), first)).unwrap();
    family.split('-').filter_map(|name| board.find(name)).for_each(|cell| game.play(cell).unwrap());
    match task {
        "openings" => Box::new(move |_| game.clone().winning_moves().len()),
        _ => Box::new(move |_| usize::from(game.clone().outcome() == Outcome::Win(first))),
    }
}
