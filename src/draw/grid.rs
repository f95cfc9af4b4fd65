//! A board of the grid game.

use alloc::string::String;

use super::svg::{Point, STEP, Svg, center};
use super::{INK, RED, headline};
use crate::games::grid::GridMoveGame;
use crate::model::{Cell, Certified, CombinatorialGame, Side, Step};

const BOARD: &str = "#f3f0e8";
/// A light shade of the palette's sky blue, light enough for the marks on top of it.
const PAIR: &str = "#aad9f4";

/// The board as SVG: its pieces, a maximum matching and the winning moves.
///
/// `record` is the [`steps`](crate::Review::steps) of a review from this position, or empty. It is
/// drawn as the blank's path in arrows, with each mistake marked. The [module](crate::draw) has an
/// example.
pub fn grid_svg(game: &GridMoveGame, record: &[Step<Side, Cell>]) -> String {
    let mut svg = Svg::new(game.rows(), game.columns(), 14, &headline(game));
    let cells = || {
        (0..game.rows())
            .flat_map(|row| (0..game.columns()).map(move |column| Cell::new(row, column)))
    };
    for cell in cells() {
        svg.square(center(cell), STEP / 2 - 1, BOARD);
    }
    for (a, b) in game.certificate().matching {
        svg.line([a, b].map(center), PAIR, 30);
    }
    for (cell, side) in cells().filter_map(|cell| Some((cell, game.piece(cell)?))) {
        svg.disc(center(cell), 11, if side == Side::White { "white" } else { INK }, INK);
    }
    for cell in game.winning_moves() {
        svg.ring(center(cell), 17);
    }
    let sample = svg.line_key("a pair of a maximum matching");
    svg.line(sample, PAIR, 18);
    let sample = svg.key("a winning move");
    svg.ring(sample, 10);

    if !record.is_empty() {
        let mut blank = center(game.blank());
        svg.disc(blank, 5, RED, RED);
        for step in record {
            let from = core::mem::replace(&mut blank, center(*step.played()));
            svg.arrow([from, blank], RED);
        }
        for step in record.iter().filter(|step| step.is_mistake()) {
            mark_mistake(&mut svg, center(*step.played()));
        }
        let sample = svg.line_key("the blank's path in the record");
        svg.arrow(sample, RED);
        let sample = svg.key("a mistake");
        mark_mistake(&mut svg, sample);
    }
    svg.finish()
}

fn mark_mistake(svg: &mut Svg, [x, y]: Point) {
    svg.square([x, y], 7, RED);
    svg.text(
        [x, y + 5],
        r#"font-size="13" font-weight="bold" text-anchor="middle" fill="white""#,
        '?',
    );
}
