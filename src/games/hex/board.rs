//! The Hex board as a graph with two terminals.

use alloc::format;
use alloc::string::String;

use petgraph::graph::{NodeIndex, UnGraph};

use crate::graph::{self, GraphError, GraphKey};
use crate::model::{Cell, Color};

const LETTERS: usize = 26;

/// The board of Hex. Blue joins the left shore to the right, and Red the top to the bottom, which
/// is to cut Blue off.
///
/// Each row is set half a cell further right than the one above it. So the cell (r, c) touches (r -
/// 1, c), (r - 1, c + 1), (r, c ± 1), (r + 1, c - 1) and (r + 1, c). The cells are the vertices,
/// row by row, and the two shores come last.
///
/// ```text
///  a b c
/// 1 0 1 2
///  2 3 4 5
///   3 6 7 8
/// ```
///
/// ```
/// use graph_games::Cell;
/// use graph_games::hex::Board;
///
/// let board = Board::new(3, 4)?;
/// let vertex = board.vertex(Cell::new(0, 1)).unwrap();
/// assert_eq!((board.name(vertex).unwrap(), board.find("B1")), ("b1".into(), Some(vertex)));
/// assert_eq!((board.rows(), board.columns(), board.graph().node_count()), (3, 4, 14));
/// assert_eq!(board.cell(board.shores()[0]), None);
/// # Ok::<(), graph_games::graph::GraphError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: usize,
    columns: usize,
}

impl Board {
    /// The board with the given numbers of rows and columns. If it has no cell, Blue has lost it
    /// already.
    ///
    /// # Errors
    ///
    /// It has more than 254 cells, rows or columns. The largest square board is 15 × 15.
    pub fn new(rows: usize, columns: usize) -> Result<Self, GraphError> {
        let vertices = rows.saturating_mul(columns).max(rows).max(columns).saturating_add(2);
        if vertices > GraphKey::VERTICES {
            return Err(GraphError::TooManyVertices { vertices, limit: GraphKey::VERTICES });
        }
        Ok(Self { rows, columns })
    }

    /// The number of rows, which Red must cross.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, which Blue must cross.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The cells and the two shores. [`HexGame`](super::HexGame) recognizes this graph as a board,
    /// and solves it faster than others of its size.
    pub fn graph(&self) -> UnGraph<(), ()> {
        let edges = self.edges(Color::Blue).map(<(usize, usize)>::from);
        graph::from_edges(self.cell_count() + 2, edges).expect("the board is within the limits")
    }

    /// The left and the right shore, which are the terminals.
    pub fn shores(&self) -> [NodeIndex; 2] {
        [0, 1].map(|shore| NodeIndex::new(self.cell_count() + shore))
    }

    /// Where the vertex lies. `None` for a shore, or if the board has no such vertex.
    pub fn cell(&self, vertex: NodeIndex) -> Option<Cell> {
        let at = vertex.index();
        (at < self.cell_count()).then(|| Cell::new(at / self.columns, at % self.columns))
    }

    /// The cell's vertex. `None` off the board.
    pub fn vertex(&self, cell: Cell) -> Option<NodeIndex> {
        let is_inside = cell.row() < self.rows && cell.column() < self.columns;
        is_inside.then(|| NodeIndex::new(cell.row() * self.columns + cell.column()))
    }

    /// The cell's name, such as `c4`: its column as letters, with `aa` after `z`, and its row
    /// from 1. `None` for a shore, or if the board has no such vertex.
    pub fn name(&self, vertex: NodeIndex) -> Option<String> {
        let cell = self.cell(vertex)?;
        let letters = [(cell.column() / LETTERS).checked_sub(1), Some(cell.column() % LETTERS)];
        let letters: String =
            letters.into_iter().flatten().map(|it| char::from(b'a' + it as u8)).collect();
        Some(format!("{letters}{}", cell.row() + 1))
    }

    /// The vertex that has this [`name`](Self::name), in either case.
    pub fn find(&self, name: &str) -> Option<NodeIndex> {
        let mut vertices = (0..self.cell_count()).map(NodeIndex::new);
        vertices.find(|&vertex| self.name(vertex).is_some_and(|it| it.eq_ignore_ascii_case(name)))
    }

    /// The boards with at least one cell whose graph has the given number of vertices.
    pub(super) fn all_of_size(vertices: usize) -> impl Iterator<Item = Self> {
        let cells = vertices.saturating_sub(2);
        (1..=cells)
            .filter(move |rows| cells % rows == 0)
            .map(move |rows| Self { rows, columns: cells / rows })
    }

    /// The edges of the graph in which the shores are those of `side`.
    pub(super) fn edges(self, side: Color) -> impl Iterator<Item = [usize; 2]> {
        let Self { rows, columns } = self;
        (0..self.cell_count()).flat_map(move |at| {
            let (row, column) = (at / columns, at % columns);
            let (along, length) = if side == Color::Blue { (column, columns) } else { (row, rows) };
            let neighbors = [
                (column + 1 < columns, at + 1),
                (row + 1 < rows && column > 0, at + columns - 1),
                (row + 1 < rows, at + columns),
                (along == 0, rows * columns),
                (along + 1 == length, rows * columns + 1),
            ];
            neighbors.into_iter().filter_map(move |(exists, far)| exists.then_some([at, far]))
        })
    }

    fn cell_count(&self) -> usize {
        self.rows * self.columns
    }
}
