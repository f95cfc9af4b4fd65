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

/// Reads a board with White to move: one line a row, with `O`, `X` and `.`. Case, blank lines and
/// white space between the cells do not matter.
impl FromStr for GridMoveGame {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
        let rows = lines.filter(|line| !line.trim().is_empty()).enumerate();
        let rows = rows.map(|(row, line)| read_row(row, line));
        Self::from_rows(rows.collect::<Result<Vec<_>, _>>()?)
    }
}

/// Prints the pieces where they now stand, with no newline after the last row. The text does not
/// say whose turn it is.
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
        Ok(())
    }
}
