//! A board of Hex. Drawing never searches, since a game may be far too large to solve.

use alloc::format;
use alloc::string::String;

use petgraph::graph::NodeIndex;

use super::svg::{Point, STEP, Svg};
use super::{BLUE, GRAY, INK, RED};
use crate::hex::{Board, HexGame};
use crate::model::{Cell, Color, CombinatorialGame, Status};
use crate::search::Budget;

/// From one row of hexagons to the next.
const ROW_STEP: i64 = 35;

/// The board as SVG: the stones, a ring on each of the `winning_moves`, and a finished game's path.
///
/// `game` is one on this board's graph. The headline names the winner if that is known already.
///
/// ```
/// use graph_games::{Color, CombinatorialGame, draw, hex::Board};
///
/// let board = Board::new(3, 3)?;
/// let game = board.game(Color::Red);
/// assert!(draw::hex_svg(&board, &game, &game.winning_moves()).contains("Red to move, Red wins"));
/// assert!(draw::hex_text(&board, &game, &game.winning_moves()).contains("2 * * *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hex_svg(board: &Board, game: &HexGame, winning_moves: &[NodeIndex]) -> String {
    let [rows, columns] = [board.rows(), board.columns()].map(|count| count as i64);
    let at = |row: i64, column: i64| [80 + STEP * column + STEP / 2 * row, 100 + ROW_STEP * row];
    let center = |cell: Cell| at(cell.row() as i64, cell.column() as i64);
    let [right, bottom] = at(rows, columns);
    let mut svg = Svg::blank(0, [right.max(320), bottom + 30], &headline(game));

    let shifted = |[x, y]: Point, [dx, dy]: Point| [x + dx, y + dy];
    for (row, column, [dx, dy]) in [(0, 0, [-1, -1]), (rows - 1, columns - 1, [1, 1])] {
        svg.dashed_line(
            [at(row, 0), at(row, columns - 1)].map(|it| shifted(it, [0, 30 * dy])),
            RED,
            5,
        );
        svg.line(
            [at(0, column), at(rows - 1, column)].map(|it| shifted(it, [33 * dx, 0])),
            BLUE,
            5,
        );
    }
    let style = format!("font-size=\"12\" text-anchor=\"middle\" fill=\"{GRAY}\"");
    (0..rows).for_each(|row| svg.text(shifted(at(row, 0), [-50, 4]), &style, row + 1));
    (0..)
        .zip(letters(board))
        .for_each(|(column, it)| svg.text(shifted(at(0, column), [0, -40]), &style, it));
    for (vertex, cell) in (0..).map(NodeIndex::new).map_while(|it| Some((it, board.cell(it)?))) {
        svg.hexagon(center(cell), "#f4f1ea");
        game.color(vertex).inspect(|&color| stone(&mut svg, center(cell), color));
    }
    winning_moves
        .iter()
        .filter_map(|&it| board.cell(it))
        .for_each(|cell| svg.ring(center(cell), 9));
    let path = game.winning_path().unwrap_or_default();
    for step in
        path.windows(2).filter_map(|pair| Some([board.cell(pair[0])?, board.cell(pair[1])?]))
    {
        svg.line(step.map(center), INK, 4);
    }

    for (color, goal) in [(Color::Blue, "left and right"), (Color::Red, "top and bottom")] {
        let sample = svg.key(&format!("{color} joins {goal}"));
        stone(&mut svg, sample, color);
    }
    if !winning_moves.is_empty() {
        let sample = svg.key("a winning move");
        svg.ring(sample, 9);
    }
    svg.finish()
}

/// The board as text. `b` and `r` are stones, and those of a finished game's path are capitals. `*`
/// is one of the `winning_moves`, and a dot any other free cell. [`hex_svg`] has an example.
pub fn hex_text(board: &Board, game: &HexGame, winning_moves: &[NodeIndex]) -> String {
    let (path, mut text) = (game.winning_path().unwrap_or_default(), String::new());
    // Past `z`, a column shows only its last letter.
    put!(
        text,
        "   {}",
        letters(board).flat_map(|it| [Some(' '), it.chars().last()]).flatten().collect::<String>()
    );
    for row in 0..board.rows() {
        let vertices =
            (0..board.columns()).filter_map(|column| board.vertex(Cell::new(row, column)));
        let marks = vertices.map(|vertex| match (game.color(vertex), path.contains(&vertex)) {
            (Some(Color::Blue), true) => " B",
            (Some(Color::Blue), false) => " b",
            (Some(Color::Red), true) => " R",
            (Some(Color::Red), false) => " r",
            (None, _) if winning_moves.contains(&vertex) => " *",
            (None, _) => " .",
        });
        put!(text, "{:>width$}{}", row + 1, marks.collect::<String>(), width = 3 + row);
    }
    text
}

fn stone(svg: &mut Svg, center: Point, color: Color) {
    match color {
        Color::Blue => svg.disc(center, 13, BLUE, "none"),
        Color::Red => svg.square(center, 11, RED),
    }
}

fn letters(board: &Board) -> impl Iterator<Item = String> {
    let names = (0..board.columns()).filter_map(|column| board.name(NodeIndex::new(column)));
    names.map(|name| name.trim_end_matches('1').into())
}

fn headline(game: &HexGame) -> String {
    match (game.status(), game.try_outcome(Budget::default().nodes(0))) {
        (Status::ToMove(mover), Err(_)) => format!("{mover} to move"),
        _ => super::headline(game),
    }
}
