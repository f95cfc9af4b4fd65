//! The Bridg-It board as a graph with two terminals.

use petgraph::graph::{EdgeIndex, NodeIndex, UnGraph};

use super::{EdgeColoringGame, Rules};
use crate::graph::{self, GraphError};
use crate::model::{Cell, Color};

/// The board of Gale's Bridg-It. Blue builds bridges to join the left shore to the right, and Red
/// to join the top to the bottom, which is to cut Blue off. Whoever starts wins.
///
/// A board of size n is drawn on 2n - 1 rows and columns. A bridge can stand on each cell whose row
/// and column add up to an even number. In an even row Blue's bridge lies across and Red's upright,
/// and in an odd row the other way round. Size 3 has 13 places, numbered as edges row by row.
/// [`draw::bridg_it_text`](crate::draw::bridg_it_text) shows a game in this way:
///
/// ```text
///  column   0  1  2  3  4
///           r     r     r
///  row 0 B  0  B  1  B  2  B      B  Blue's posts; each shore is one vertex
///      1    r  3  r  4  r         r  Red's posts
///      2 B  5  B  6  B  7  B
///      3    r  8  r  9  r
///      4 B 10  B 11  B 12  B
///           r     r     r
/// ```
///
/// ```
/// use graph_games::coloring::BridgIt;
/// use graph_games::petgraph::graph::EdgeIndex;
/// use graph_games::{Cell, Color, CombinatorialGame, Outcome};
///
/// let board = BridgIt::new(3)?;
/// assert_eq!((board.size(), board.graph().edge_count()), (3, 13));
/// assert_eq!(board.cell(EdgeIndex::new(4)), Some(Cell::new(1, 3)));
///
/// let mut game = board.game(Color::Blue);
/// assert!(game.terminals().eq(board.shores()));
/// game.play(board.edge(Cell::new(2, 2)).unwrap())?;
/// assert_eq!(game.outcome(), Outcome::Win(Color::Blue));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BridgIt {
    size: usize,
}

impl BridgIt {
    /// The board on which each player needs `size` bridges to cross. The classic one has size 5.
    /// Size 0 has no place for a bridge, and Blue has lost it already.
    ///
    /// # Errors
    ///
    /// The graph would have more than 2²⁷ vertices, so `size` is over 11,585.
    pub fn new(size: usize) -> Result<Self, GraphError> {
        graph::check_size(size.saturating_mul(size.saturating_sub(1)).saturating_add(2), 0)?;
        Ok(Self { size })
    }

    /// The number of bridges in the shortest crossing.
    pub fn size(&self) -> usize {
        self.size
    }

    /// A new game on this board, at the cost of [`EdgeColoringGame::new`].
    pub fn game(&self, first: Color) -> EdgeColoringGame {
        let rules = Rules::default().first(first).terminals(self.shores());
        EdgeColoringGame::with_rules(&self.graph(), rules).expect("the board is within the limits")
    }

    /// Blue's posts and the bridges between them, in O(size²).
    pub fn graph(&self) -> UnGraph<(), ()> {
        let cells = (0..).map_while(|edge| self.cell(EdgeIndex::new(edge)));
        let edges = cells.map(|cell| {
            let (row, column) = (cell.row() / 2, cell.column() / 2);
            match cell.row() % 2 {
                0 => (self.post(row, column), self.post(row, column + 1)),
                _ => (self.post(row, column + 1), self.post(row + 1, column + 1)),
            }
        });
        let posts = self.size * self.size.saturating_sub(1) + 2;
        graph::from_edges(posts, edges).expect("the board is within the limits")
    }

    /// The left and the right shore, which are the terminals.
    pub fn shores(&self) -> [NodeIndex; 2] {
        [0, 1].map(NodeIndex::new)
    }

    /// Where the edge's bridge stands, in O(1). `None` if the board has no such edge.
    pub fn cell(&self, edge: EdgeIndex) -> Option<Cell> {
        let (at, width) = (edge.index().checked_mul(2)?, self.width());
        (at < width * width).then(|| Cell::new(at / width, at % width))
    }

    /// The edge whose bridge stands on the cell, in O(1). `None` for a post, and off the board.
    pub fn edge(&self, cell: Cell) -> Option<EdgeIndex> {
        let (row, column, width) = (cell.row(), cell.column(), self.width());
        (row < width && column < width && row % 2 == column % 2)
            .then(|| EdgeIndex::new((row * width + column) / 2))
    }

    /// The number of rows, and of columns: 2n - 1 for size n.
    pub fn width(&self) -> usize {
        (2 * self.size).saturating_sub(1)
    }

    /// The vertex of Blue's post. Columns 0 and `size` are the shores.
    fn post(&self, row: usize, column: usize) -> usize {
        match column {
            0 => 0,
            _ if column == self.size => 1,
            _ => 2 + row * (self.size - 1) + column - 1,
        }
    }
}
