//! A board as text: one line a row, with `O`, `X` and `.`.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{BoardError, GridMoveGame};
use crate::model::{Cell, Side};

/// Reads one row, in either case and with any white space between the cells.
pub(crate) fn read_row(row: usize, line: &str) -> Result<Vec<Option<Side>>, BoardError> {
    let marks = line.chars().filter(|mark| !mark.is_whitespace());
    let read = |(column, mark): (usize, char)| match mark {
        'O' | 'o' => Ok(Some(Side::White)),
        'X' | 'x' => Ok(Some(Side::Black)),
        '.' => Ok(None),
        _ => {
            let cell = Cell::new(row, column);
            Err(BoardError::UnknownMark { cell, mark })
        }
    };
    marks.enumerate().map(read).collect()
}

/// The player of a line such as `Black to move`, in any case.
pub(crate) fn read_mover(line: &str) -> Option<Side> {
    let words = || line.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty());
    let says = |name| words().map(str::to_lowercase).eq([name, "to", "move"]);
    [("white", Side::White), ("black", Side::Black)]
        .into_iter()
        .find_map(|(name, side)| says(name).then_some(side))
}

/// Reads a board: one line a row, with `O`, `X` and `.`. White is to move, unless a line above or
/// below it says `Black to move`. Case, blank lines and white space between the cells do not matter.
impl FromStr for GridMoveGame {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        let lines: Vec<&str> = lines.filter(|line| !line.trim().is_empty()).collect();
        let above = lines.split_first().and_then(|(line, rows)| Some((read_mover(line)?, rows)));
        let below = lines.split_last().and_then(|(line, rows)| Some((read_mover(line)?, rows)));
        let (first, rows) = above.or(below).unwrap_or((Side::White, &lines));
        let rows = rows.iter().enumerate().map(|(row, line)| read_row(row, line));
        Self::with_first(rows.collect::<Result<Vec<_>, _>>()?, first)
    }
}

/// Prints the pieces where they now stand, and then the line `Black to move` if it is Black's turn,
/// even with no move left. No newline follows the last line.
impl fmt::Display for GridMoveGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            if row > 0 {
                f.write_char('\n')?;
            }
            for column in 0..self.columns() {
                f.write_char(match self.piece(Cell::new(row, column)) {
                    Some(Side::White) => 'O',
                    Some(Side::Black) => 'X',
                    None => '.',
                })?;
            }
        }
        if self.turn() == Side::Black { f.write_str("\nBlack to move") } else { Ok(()) }
    }
}
