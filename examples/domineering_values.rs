//! Conway's values of Domineering: Blue lays dominoes upright and Red across, and whoever cannot
//! loses. The board falls into regions, and each shape of region is solved once.

use graph_games::Color;
use graph_games::partizan::{Evaluator, Partizan};
use graph_games::search::{Budget, SearchError};

/// The rules, on up to 8 rows and 7 columns. Cell (row, column) is bit `8 * row + column`.
#[derive(Debug)]
pub struct Domineering;

impl Partizan for Domineering {
    /// Some empty cells.
    type Part = u64;
    /// The two cells of the domino.
    type Move = u64;

    fn moves(&self, &empty: &u64, mover: Color) -> impl Iterator<Item = u64> {
        let step = if mover == Color::Blue { 8 } else { 1 };
        let corners = empty & empty >> step;
        (0..64)
            .filter(move |cell| corners >> cell & 1 == 1)
            .map(move |cell| (1 | 1 << step) << cell)
    }

    fn after(&self, &empty: &u64, _: Color, domino: u64) -> impl Iterator<Item = u64> {
        regions(empty ^ domino).map(least_image)
    }
}

/// The empty board.
pub fn board(rows: u32, columns: u32) -> u64 {
    (0..rows).map(|row| ((1 << columns) - 1) << (8 * row)).sum()
}

fn regions(mut empty: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let (mut region, mut before) = (empty & empty.wrapping_neg(), 0);
        while region != before {
            before = region;
            region |= (region << 1 | region >> 1 | region << 8 | region >> 8) & empty;
        }
        empty ^= region;
        (region != 0).then_some(region)
    })
}

/// One form for a region and its mirror images, wherever they lie.
fn least_image(region: u64) -> u64 {
    let in_corner = |cells: u64| {
        let columns = cells.to_le_bytes().into_iter().fold(0, |all, row| all | row);
        cells >> (cells.trailing_zeros() / 8 * 8 + columns.trailing_zeros())
    };
    let turned = region.reverse_bits();
    [region, region.swap_bytes(), turned, turned.swap_bytes()]
        .map(in_corner)
        .into_iter()
        .fold(u64::MAX, u64::min)
}

fn main() -> Result<(), SearchError> {
    let mut solver = Evaluator::new(Domineering, Budget::default());
    for (rows, columns) in [(2, 2), (2, 3), (2, 4), (2, 5), (3, 3), (3, 4), (3, 5), (4, 4), (4, 5)]
    {
        let value = solver.value(&[board(rows, columns)])?;
        println!("{rows} x {columns}: temperature {:>4}, value {value}", value.temperature());
    }
    Ok(())
}
