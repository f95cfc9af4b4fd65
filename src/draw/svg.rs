//! A picture, usually of a board of square cells, with a headline above it and a key below.

use alloc::string::String;

use super::{GRAY, GREEN, INK};
use crate::model::Cell;

/// The side of a cell.
pub(super) const STEP: i64 = 40;
const MARGIN: i64 = 56;
const KEY_HEIGHT: i64 = 32;

pub(super) type Point = [i64; 2];

/// The center of a cell.
pub(super) fn center(cell: Cell) -> Point {
    [cell.column(), cell.row()]
        .map(|index| MARGIN + STEP / 2 + STEP * i64::from(u32::try_from(index).unwrap_or(u32::MAX)))
}

pub(super) struct Svg {
    body: String,
    /// The least coordinate on both axes.
    corner: i64,
    right: i64,
    bottom: i64,
}

impl Svg {
    /// Numbers the rows and columns from 1, `gap` outside the board.
    pub fn new(rows: usize, columns: usize, gap: i64, headline: &str) -> Self {
        let [right, bottom] = center(Cell::new(rows, columns));
        let corner = MARGIN - gap - 48;
        let mut svg =
            Self::blank(corner, [(right + gap - 16).max(corner + 300), bottom + gap], headline);
        let style = alloc::format!("font-size=\"12\" text-anchor=\"middle\" fill=\"{GRAY}\"");
        for row in 0..rows {
            svg.text([MARGIN - gap, center(Cell::new(row, 0))[1] + 4], &style, row + 1);
        }
        for column in 0..columns {
            svg.text([center(Cell::new(0, column))[0], MARGIN - gap + 4], &style, column + 1);
        }
        svg
    }

    /// A sheet with only its headline.
    pub fn blank(corner: i64, [right, bottom]: Point, headline: &str) -> Self {
        let mut svg = Self { body: String::new(), corner, right, bottom };
        svg.text([corner + 16, corner + 26], "font-size=\"16\" font-weight=\"bold\"", headline);
        svg
    }

    pub fn line(&mut self, [[x1, y1], [x2, y2]]: [Point; 2], color: &str, width: i64) {
        put!(
            self.body,
            r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{color}" stroke-width="{width}"/>"#
        );
    }

    pub fn dashed_line(&mut self, [[x1, y1], [x2, y2]]: [Point; 2], color: &str, width: i64) {
        put!(
            self.body,
            r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{color}" stroke-width="{width}" stroke-dasharray="8 4" stroke-linecap="butt"/>"#
        );
    }

    /// A level or upright line, with a head at its middle that points to its second end.
    pub fn arrow(&mut self, ends @ [[x1, y1], [x2, y2]]: [Point; 2], color: &str) {
        self.line(ends, color, 3);
        let ([x, y], [dx, dy]) =
            ([(x1 + x2) / 2, (y1 + y2) / 2], [x2 - x1, y2 - y1].map(i64::signum));
        let corner = |ahead, aside| [x + ahead * dx + aside * dy, y + ahead * dy + aside * dx];
        let [[ax, ay], [bx, by], [cx, cy]] = [corner(7, 0), corner(-5, 7), corner(-5, -7)];
        put!(self.body, r#"<polygon points="{ax},{ay} {bx},{by} {cx},{cy}" fill="{color}"/>"#);
    }

    pub fn disc(&mut self, [x, y]: Point, radius: i64, fill: &str, outline: &str) {
        put!(
            self.body,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{outline}" stroke-width="1.5"/>"#
        );
    }

    /// A hexagon on its point, which fills a row of cells that are [`STEP`] apart.
    pub fn hexagon(&mut self, [x, y]: Point, fill: &str) {
        put!(
            self.body,
            r#"<path d="M{x} {}l20 12v23l-20 12l-20 -12v-23z" fill="{fill}" stroke="{GRAY}"/>"#,
            y - 23
        );
    }

    pub fn square(&mut self, [x, y]: Point, reach: i64, fill: &str) {
        let (left, top, side) = (x - reach, y - reach, 2 * reach);
        put!(
            self.body,
            r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{fill}"/>"#
        );
    }

    /// The mark of a winning move.
    pub fn ring(&mut self, [x, y]: Point, radius: i64) {
        put!(
            self.body,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{GREEN}" stroke-width="4"/>"#
        );
    }

    /// `text` is the crate's own, and needs no escaping.
    pub fn text(&mut self, [x, y]: Point, style: &str, text: impl core::fmt::Display) {
        put!(self.body, r#"<text x="{x}" y="{y}" {style}>{text}</text>"#);
    }

    /// Adds a line to the key, and returns where to draw its sample.
    pub fn key(&mut self, meaning: &str) -> Point {
        let at = [self.corner + 40, self.bottom];
        self.text([at[0] + 32, at[1] + 5], "font-size=\"13\"", meaning);
        self.bottom += KEY_HEIGHT;
        at
    }

    /// Adds a line to the key, and returns the ends of its sample line.
    pub fn line_key(&mut self, meaning: &str) -> [Point; 2] {
        let [x, y] = self.key(meaning);
        [[x - 14, y], [x + 14, y]]
    }

    pub fn finish(self) -> String {
        let Self { body, corner, .. } = self;
        let [width, height] = [self.right, self.bottom - 8].map(|edge| edge - corner);
        alloc::format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{corner} {corner} {width} {height}\" font-family=\"sans-serif\" fill=\"{INK}\" stroke-linecap=\"round\">\n\
             <rect x=\"{corner}\" y=\"{corner}\" width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{body}</svg>\n"
        )
    }
}
