//! A board of Bridg-It.

use alloc::string::String;

use super::svg::{STEP, Svg, center};
use super::{BLUE, RED, headline};
use crate::games::coloring::{BridgIt, EdgeColoringGame};
use crate::model::{Cell, Color, CombinatorialGame};

/// The board as SVG: both players' posts and bridges, and the winning moves.
///
/// `game` is one that [`BridgIt::game`] made for this board; any other gives a meaningless
/// picture. The [module](crate::draw) has an
/// example.
pub fn bridg_it_svg(board: &BridgIt, game: &EdgeColoringGame) -> String {
    let width = board.width();
    let mut svg = Svg::new(width, width, STEP + 4, &headline(game));
    // Posts stand between the cells and one step outside them. Blue's are in the even rows.
    let [left, top] = center(Cell::new(0, 0));
    let post = |row: i64, column: i64| [left + STEP * column, top + STEP * row];
    let cells = (0..width).flat_map(|row| (0..width).map(move |column| Cell::new(row, column)));
    for (cell, edge) in cells.filter_map(|cell| Some((cell, board.edge(cell)?))) {
        let [x, y] = center(cell);
        let ends = |is_across: bool| {
            if is_across { [[x - STEP, y], [x + STEP, y]] } else { [[x, y - STEP], [x, y + STEP]] }
        };
        match game.color(edge) {
            Some(Color::Blue) => svg.line(ends(cell.row() % 2 == 0), BLUE, 8),
            Some(Color::Red) => svg.dashed_line(ends(cell.row() % 2 == 1), RED, 8),
            None => svg.disc([x, y], 2, "#cccccc", "none"),
        }
    }
    for (along, across) in (0..width as i64)
        .step_by(2)
        .flat_map(|along| (-1..=width as i64).step_by(2).map(move |across| (along, across)))
    {
        svg.disc(post(along, across), 8, BLUE, "none");
        svg.square(post(across, along), 7, RED);
    }
    for cell in game.winning_moves().into_iter().filter_map(|edge| board.cell(edge)) {
        svg.ring(center(cell), 9);
    }

    let sample = svg.line_key("Blue joins left and right");
    svg.line(sample, BLUE, 8);
    let sample = svg.line_key("Red joins top and bottom");
    svg.dashed_line(sample, RED, 8);
    let sample = svg.key("a winning move");
    svg.ring(sample, 9);
    svg.finish()
}
