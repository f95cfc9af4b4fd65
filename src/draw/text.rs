//! Boards as plain text, for a terminal.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use crate::games::coloring::{BridgIt, EdgeColoringGame};
use crate::games::grid::GridMoveGame;
use crate::model::{Cell, Color, Side};

/// The board as text, with its rows and columns numbered from 1.
///
/// ```
/// let game = "O.X".parse()?;
/// assert!(graph_games::draw::grid_text(&game).ends_with("1  O  .  X\n"));
/// # Ok::<(), graph_games::grid::BoardError>(())
/// ```
pub fn grid_text(game: &GridMoveGame) -> String {
    table(&labels(game.rows()), &labels(game.columns()), |row, column| {
        match game.piece(Cell::new(row, column)) {
            Some(Side::White) => " O ",
            Some(Side::Black) => " X ",
            None => " . ",
        }
    })
}

/// The board as text, with its rows and columns numbered from 1. `B` and `r` are the players'
/// posts, and a dot is a free place. `game` is one that [`BridgIt::game`] made for this board.
///
/// ```
/// use graph_games::{Color, coloring::BridgIt, draw};
///
/// let board = BridgIt::new(2)?;
/// assert!(draw::bridg_it_text(&board, &board.game(Color::Red)).contains("1  B  .  B  .  B"));
/// # Ok::<(), graph_games::graph::GraphError>(())
/// ```
pub fn bridg_it_text(board: &BridgIt, game: &EdgeColoringGame) -> String {
    // The outermost posts stand one step outside the numbered cells.
    let labels = [vec![String::new()], labels(board.width()), vec![String::new()]].concat();
    let is_inside = |index: usize| !labels[index].is_empty();
    table(&labels, &labels, |row, column| {
        let cell = (row > 0 && column > 0).then(|| Cell::new(row - 1, column - 1));
        let bridge = cell.and_then(|cell| board.edge(cell)).map(|edge| game.color(edge));
        match (bridge, row % 2, column % 2) {
            (Some(None), ..) => " . ",
            (Some(Some(Color::Blue)), 1, _) => "===",
            (Some(Some(Color::Blue)), ..) => " # ",
            (Some(Some(Color::Red)), 1, _) => " | ",
            (Some(Some(Color::Red)), ..) => "---",
            (None, 1, 0) if is_inside(row) => " B ",
            (None, 0, 1) if is_inside(column) => " r ",
            (None, ..) => "   ",
        }
    })
}

/// Lays out marks three characters wide, under and beside their labels.
fn table(
    rows: &[String],
    columns: &[String],
    mark: impl Fn(usize, usize) -> &'static str,
) -> String {
    let head: String = columns.iter().map(|label| format!("{label:>2} ")).collect();
    let mut text = format!("    {}\n", head.trim_end());
    for (row, label) in rows.iter().enumerate() {
        let marks: String = (0..columns.len()).map(|column| mark(row, column)).collect();
        text += format!("{label:>3} {marks}").trim_end();
        text += "\n";
    }
    text
}

fn labels(count: usize) -> Vec<String> {
    (1..=count).map(|number| number.to_string()).collect()
}
