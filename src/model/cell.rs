//! A place on a rectangular board.

use core::fmt;

/// A place on a board, counted from 0 at the top left. Cells are ordered row by row.
///
/// It also displays from 0. Only files, pictures and messages for players count from 1.
///
/// ```
/// use graph_games::Cell;
///
/// let cell = Cell::new(0, 3);
/// assert_eq!((cell.row(), cell.column()), (0, 3));
/// assert_eq!(cell.to_string(), "(0, 3)");
/// assert!(cell < Cell::new(1, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    row: usize,
    column: usize,
}

impl Cell {
    /// The cell in the given row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The row, 0 at the top.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, 0 at the left.
    pub const fn column(self) -> usize {
        self.column
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("({}, {})", self.row, self.column))
    }
}
