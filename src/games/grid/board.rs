//! The pieces as they stand, and the graph that they make.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use crate::graph::{self, Adjacency, Vertex};
use crate::model::{Cell, Side};

/// A board that the game cannot be played on. Its fields count from 0, and its messages from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A character is not a piece.
    #[error("row {}, column {} holds {mark:?}, and only O, X and . are allowed", cell.row() + 1, cell.column() + 1)]
    #[non_exhaustive]
    UnknownMark {
        /// Where it stands.
        cell: Cell,
        /// The character.
        mark: char,
    },
    /// The rows differ in length.
    #[error("row {} has length {found}, not {expected}", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// The first row that differs from the top one.
        row: usize,
        /// Its length.
        found: usize,
        /// The top row's length.
        expected: usize,
    },
    /// No cell is blank.
    #[error("the board has no blank (.)")]
    #[non_exhaustive]
    NoBlank {},
    /// Several cells are blank.
    #[error("row {}, column {} is a second blank, and a board has one", cell.row() + 1, cell.column() + 1)]
    #[non_exhaustive]
    SecondBlank {
        /// Where the second one stands.
        cell: Cell,
    },
    /// The board has more than 2²⁷ cells.
    #[error("the board is too large: the limit is {} cells", graph::MAX_VERTICES)]
    #[non_exhaustive]
    TooLarge {},
}

/// The graph numbers the cells in upright strips of this many columns, each row by row. Cells that
/// are close on a wide board are then close in memory, which makes searches several times as fast.
const STRIP: usize = 32;

/// The pieces row by row. Exactly one cell is `None`, the blank.
#[derive(Clone, Debug)]
pub(super) struct Board {
    pub rows: usize,
    pub columns: usize,
    pieces: Vec<Option<Side>>,
}

impl Board {
    /// Checks the rows, and returns the board with its blank.
    pub fn new<Row: IntoIterator<Item = Option<Side>>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<(Self, Cell), BoardError> {
        let (mut pieces, mut columns, mut blank) = (Vec::new(), None, None);
        for (row, marks) in rows.into_iter().enumerate() {
            let start = pieces.len();
            for (column, piece) in marks.into_iter().enumerate() {
                if pieces.len() == graph::MAX_VERTICES {
                    return Err(BoardError::TooLarge {});
                }
                if piece.is_none() && blank.replace(Cell::new(row, column)).is_some() {
                    let cell = Cell::new(row, column);
                    return Err(BoardError::SecondBlank { cell });
                }
                pieces.push(piece);
            }
            let found = pieces.len() - start;
            let expected = *columns.get_or_insert(found);
            if found != expected {
                return Err(BoardError::Ragged { row, found, expected });
            }
        }
        let (columns, blank) = columns.zip(blank).ok_or(BoardError::NoBlank {})?;
        Ok((Self { rows: pieces.len() / columns, columns, pieces }, blank))
    }

    /// `None` for the blank and off the board.
    pub fn piece(&self, cell: Cell) -> Option<Side> {
        self.contains(cell).then(|| self.pieces[self.place(cell)])?
    }

    pub fn swap(&mut self, a: Cell, b: Cell) {
        let (a, b) = (self.place(a), self.place(b));
        self.pieces.swap(a, b);
    }

    pub fn cell(&self, vertex: NodeIndex) -> Cell {
        let left = vertex.index() / (STRIP * self.rows) * STRIP;
        let (within, width) = (vertex.index() - left * self.rows, self.strip_width(left));
        Cell::new(within / width, left + within % width)
    }

    /// `None` off the board.
    pub fn vertex(&self, cell: Cell) -> Option<NodeIndex> {
        self.contains(cell).then(|| NodeIndex::from(self.number(cell)))
    }

    /// The vertex of a cell on the board.
    pub fn number(&self, cell: Cell) -> Vertex {
        let left = cell.column() / STRIP * STRIP;
        (left * self.rows + cell.row() * self.strip_width(left) + cell.column() - left) as Vertex
    }

    /// Joins adjacent cells of different colors. The blank counts as a piece of whoever is second.
    pub fn graph(&self, first: Side) -> Adjacency {
        let strip = |left: usize| {
            let columns = left..left + self.strip_width(left);
            (0..self.rows).flat_map(move |row| columns.clone().map(move |at| Cell::new(row, at)))
        };
        let is_first = |cell: Cell| self.pieces[self.place(cell)] == Some(first);
        let neighbors = |cell: Cell| {
            let (row, column) = (cell.row(), cell.column());
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let around = [(up, column), (row, left), (row, column + 1), (row + 1, column)];
            let others = around.into_iter().map(|(row, column)| Cell::new(row, column));
            others
                .filter(move |&other| self.contains(other) && is_first(other) != is_first(cell))
                .map(|other| self.number(other))
        };
        let cells = (0..self.columns).step_by(STRIP).flat_map(strip);
        Adjacency::from_lists(self.pieces.len(), cells.map(neighbors))
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.rows && cell.column() < self.columns
    }

    fn place(&self, cell: Cell) -> usize {
        cell.row() * self.columns + cell.column()
    }

    fn strip_width(&self, left: usize) -> usize {
        STRIP.min(self.columns - left)
    }
}
