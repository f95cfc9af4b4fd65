//! The sliding rules, played as geography on the board's graph.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use super::board::{Board, BoardError};
use crate::games::geography::{Certificate, GeographyGame};
use crate::matching::Matching;
use crate::model::{
    Cell, CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Seat, Side, Status,
    allows_win_in_one, debug_game,
};
use crate::search::{Budget, SearchError};

/// The sliding game of NOI 2011, solved. A move is the cell whose piece slides into the blank.
///
/// It parses from text, in either case and with any spacing, and prints as text. White is to
/// move unless the text has the line `Black to move`, so what is printed reads back as the same
/// position. The [module](crate::grid) has the rules and an example.
///
/// # Complexity
///
/// | Call | Time |
/// |---|---|
/// | parsing, [`from_rows`](Self::from_rows) | that of [`Matching::maximum`] on the cells |
/// | `status`, `outcome`, `best_move`, `legal_moves` | O(1) |
/// | `play`, `undo` | at most one search for an augmenting path, O(cells) at worst |
/// | `winning_moves`, `strongest_move`, `certificate`, `verify` | one to three scans of the board |
#[derive(Clone)]
#[doc(alias("sliding game", "NOI 2011"))]
pub struct GridMoveGame {
    board: Board,
    /// The blank's walk on the graph of the starting board.
    walk: GeographyGame,
    first: Side,
}

impl GridMoveGame {
    /// The game on the given rows, with White to move. `None` is the blank.
    ///
    /// # Errors
    ///
    /// The rows differ in length, there is not exactly one blank, or there are more than 2²⁷ cells.
    ///
    /// # Example
    ///
    /// ```
    /// use graph_games::{GridMoveGame, Side};
    ///
    /// let (white, black) = (Some(Side::White), Some(Side::Black));
    /// let game = GridMoveGame::from_rows([[white, black], [None, white]])?;
    /// assert_eq!(game.to_string(), "OX\n.O");
    /// # Ok::<(), graph_games::grid::BoardError>(())
    /// ```
    #[doc(alias = "new")]
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<Side>>>,
    ) -> Result<Self, BoardError> {
        Self::with_first(rows, Side::White)
    }

    pub(crate) fn with_first(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<Side>>>,
        first: Side,
    ) -> Result<Self, BoardError> {
        Board::new(rows).map(|(board, blank)| Self::start(board, blank, first))
    }

    /// A new game on the pieces as they now stand, with `first` to move and nothing to undo. It
    /// costs as much as [`from_rows`](Self::from_rows).
    ///
    /// ```
    /// use graph_games::{GridMoveGame, Side};
    ///
    /// let game: GridMoveGame = "OO.X".parse()?;
    /// assert_eq!(game.restart(Side::Black).to_string(), "OO.X\nBlack to move");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn restart(&self, first: Side) -> Self {
        Self::start(self.board.clone(), self.blank(), first)
    }

    fn start(board: Board, blank: Cell, first: Side) -> Self {
        let exists = vec![true; board.rows * board.columns];
        let matching = Matching::of_adjacency(board.graph(first), exists);
        let walk = GeographyGame::with_matching(matching, board.number(blank));
        Self { board, walk, first }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.board.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.board.columns
    }

    /// The piece that now stands on the cell. `None` for the blank and off the board.
    pub fn piece(&self, cell: Cell) -> Option<Side> {
        self.board.piece(cell)
    }

    /// Where the blank now is.
    #[doc(alias = "token")]
    pub fn blank(&self) -> Cell {
        self.board.cell(self.walk.token())
    }

    /// Where the blank has been: its first cell, and then every move.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.walk.path().map(|vertex| self.board.cell(vertex))
    }

    fn in_order(&self, moves: impl IntoIterator<Item = NodeIndex>) -> SmallVec<[Cell; 4]> {
        let mut cells: SmallVec<_> = moves.into_iter().map(|to| self.board.cell(to)).collect();
        cells.sort_unstable();
        cells
    }

    /// Who is to move, or has lost for want of a move.
    pub(super) fn turn(&self) -> Side {
        match self.status() {
            Status::ToMove(mover) => mover,
            Status::Over(outcome) => outcome.winner().map_or(self.first, Side::opponent),
        }
    }

    fn side(&self, seat: Seat) -> Side {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.first.opponent(),
        }
    }

    fn by_side(&self, outcome: Outcome<Seat>) -> Outcome<Side> {
        outcome.winner().map_or(Outcome::Draw, |seat| Outcome::Win(self.side(seat)))
    }
}

impl fmt::Debug for GridMoveGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "GridMoveGame", f).field("blank", &self.blank()).finish_non_exhaustive()
    }
}

impl CombinatorialGame for GridMoveGame {
    type Player = Side;
    type Move = Cell;

    fn status(&self) -> Status<Side> {
        match self.walk.status() {
            Status::ToMove(seat) => Status::ToMove(self.side(seat)),
            Status::Over(outcome) => Status::Over(self.by_side(outcome)),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.in_order(self.walk.legal_moves()).into_iter()
    }

    fn history(&self) -> impl Iterator<Item = Cell> {
        self.path().skip(1)
    }

    fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let mover = self.status().mover().ok_or_else(IllegalMove::game_over)?;
        let Some(from) = self.board.vertex(cell) else {
            return Err(IllegalMove::new("the cell is off the board"));
        };
        let blank = self.blank();
        if blank.row().abs_diff(cell.row()) + blank.column().abs_diff(cell.column()) != 1 {
            return Err(IllegalMove::new("the cell is not next to the blank"));
        }
        if self.piece(cell) != Some(mover) {
            let reason = alloc::format!("it is {mover}'s turn, and the piece is not {mover}'s");
            return Err(IllegalMove::new(reason));
        }
        self.walk.play(from)?;
        self.board.swap(cell, blank);
        Ok(())
    }

    fn undo(&mut self) -> Option<Cell> {
        let cell = self.board.cell(self.walk.undo()?);
        self.board.swap(cell, self.blank());
        Some(cell)
    }

    #[inline]
    fn try_outcome(&self, _: Budget) -> Result<Outcome<Side>, SearchError> {
        Ok(self.by_side(self.walk.outcome()))
    }

    #[inline]
    fn try_best_move(&self, _: Budget) -> Result<Option<Cell>, SearchError> {
        Ok(self.walk.best_move().map(|to| self.board.cell(to)))
    }

    /// A winner takes the winning move that leaves the fewest replies.
    fn try_strongest_move(&self, _: Budget) -> Result<Option<Cell>, SearchError> {
        Ok(self.walk.strongest_move().map(|to| self.board.cell(to)))
    }

    fn allows_win_in_one(&self, cell: &Cell) -> Option<bool> {
        allows_win_in_one(self, cell)
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<Cell>, SearchError> {
        Ok(self.in_order(self.walk.winning_moves()).into_vec())
    }
}

/// The certificate is geography's, on the graph of the starting board and with the blank as token.
impl Certified for GridMoveGame {
    type Certificate = Certificate<Cell>;

    fn try_certificate(&self, _: Budget) -> Result<Certificate<Cell>, SearchError> {
        let Certificate { matching, barrier } = self.walk.certificate();
        let cell = |vertex| self.board.cell(vertex);
        Ok(Certificate {
            matching: matching.into_iter().map(|(u, v)| (cell(u), cell(v))).collect(),
            barrier: barrier.into_iter().map(cell).collect(),
        })
    }

    fn verify(&self, proof: &Certificate<Cell>) -> Result<Outcome<Side>, CertificateError> {
        let outcome = self.walk.verify_named(proof, |cell| self.board.vertex(cell));
        outcome.map(|outcome| self.by_side(outcome))
    }
}
