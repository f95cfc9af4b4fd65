//! Hex with the swap rule.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::{Board, Certificate, HexGame, Rules};
use crate::graph::GraphError;
use crate::model::{
    Cell, CertificateError, Certified, Color, CombinatorialGame, IllegalMove, Lookahead, Outcome,
    Rating, Status,
};
use crate::search::{Budget, SearchError};

/// Hex on a square board, where the second player may *swap* in place of a first move. That replaces
/// the one stone by their own, on the cell with the row and the column exchanged.
///
/// So the second player can take either side of any opening, and wins. As a query, that counts as
/// known only once the search has found out which side to take.
///
/// ```
/// use graph_games::hex::{Board, SwapGame};
/// use graph_games::{Color, CombinatorialGame};
///
/// let board = Board::new(4, 4)?;
/// let mut game = SwapGame::new(board, Color::Red).unwrap();
/// game.play(board.find("c2").unwrap())?;
/// assert_eq!(game.winning_moves(), [game.swap()]);
///
/// game.play(game.swap())?;
/// assert_eq!(game.position().color(board.find("b3").unwrap()), Some(Color::Blue));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SwapGame {
    board: Board,
    first: Color,
    /// The game without the swap, which has the search. After a swap it is the mirror image of the real
    /// one, with the colors exchanged.
    plain: HexGame,
    /// The game since the swap.
    swapped: Option<HexGame>,
}

impl SwapGame {
    /// A new game. `None` unless the board is a square of at least two rows.
    pub fn new(board: Board, first: Color) -> Option<Self> {
        let is_square = board.rows() == board.columns() && board.rows() > 1;
        is_square.then(|| Self { board, first, plain: board.game(first), swapped: None })
    }

    /// The move that swaps, which is the vertex of a shore.
    pub fn swap(&self) -> NodeIndex {
        self.board.shores()[0]
    }

    /// The stones as they lie, as a game without the rule.
    pub fn position(&self) -> &HexGame {
        self.swapped.as_ref().unwrap_or(&self.plain)
    }

    /// The number of moves so far, up to 2.
    fn ply(&self) -> usize {
        self.history().take(2).count()
    }

    /// How far an opening lies from those that lose, as the solved boards show: 0 on the opener's
    /// own shore, 1 where the game is about even, and 2 where it is worth swapping.
    fn strength(&self, opening: NodeIndex) -> u8 {
        let (last, cell) =
            (self.board.rows() - 1, self.board.cell(opening).unwrap_or(Cell::new(0, 0)));
        let [mut along, mut across] = [cell.row(), cell.column()];
        if self.first == Color::Blue {
            core::mem::swap(&mut along, &mut across);
        }
        if along + across > last {
            (along, across) = (last - along, last - across);
        }
        match (along, across) {
            _ if along + across == last => 2,
            (0, _) => 0,
            (1 | 2, 0) => 1,
            (1, 3..) if across + 3 <= last => 1,
            _ => 2,
        }
    }

    /// Turns a move of the real game into one of the plain game, or back.
    fn image(&self, mv: NodeIndex) -> NodeIndex {
        self.swapped.as_ref().and_then(|_| self.board.transposed(mv)).unwrap_or(mv)
    }

    /// The answer of the game without the rule, or the swap where that is lost.
    fn or_swap(
        &self,
        budget: Budget,
        mv: Option<NodeIndex>,
    ) -> Result<Option<NodeIndex>, SearchError> {
        let swaps = self.ply() == 1 && self.plain.try_outcome(budget)? == Outcome::Win(self.first);
        Ok(if swaps { Some(self.swap()) } else { mv.map(|mv| self.image(mv)) })
    }
}

impl Board {
    /// The rules of the game after `first` has opened on this cell and the other player has swapped.
    ///
    /// # Errors
    ///
    /// The board is not a square, or has no such cell.
    pub fn swapped(&self, first: Color, opening: NodeIndex) -> Result<Rules, GraphError> {
        let image =
            self.transposed(opening).ok_or(GraphError::CannotColor { vertex: opening.index() })?;
        Ok(Rules::new(self.shores(), first).colored([(image, first.opponent())]))
    }

    fn transposed(&self, vertex: NodeIndex) -> Option<NodeIndex> {
        let cell = self.cell(vertex).filter(|_| self.rows() == self.columns())?;
        self.vertex(Cell::new(cell.column(), cell.row()))
    }
}

impl CombinatorialGame for SwapGame {
    type Player = Color;
    type Move = NodeIndex;

    fn status(&self) -> Status<Color> {
        self.position().status()
    }

    fn legal_moves(&self) -> impl Iterator<Item = NodeIndex> {
        self.position().legal_moves().chain((self.ply() == 1).then(|| self.swap()))
    }

    fn history(&self) -> impl Iterator<Item = NodeIndex> {
        let later =
            self.swapped.iter().flat_map(|game| [self.swap()].into_iter().chain(game.history()));
        self.plain.history().take(self.swapped.as_ref().map_or(usize::MAX, |_| 1)).chain(later)
    }

    fn play(&mut self, mv: NodeIndex) -> Result<(), IllegalMove> {
        if mv != self.swap() {
            self.swapped.iter_mut().try_for_each(|game| game.play(mv))?;
            return self.plain.play(self.image(mv));
        }
        let opening = self.plain.history().next().filter(|_| self.ply() == 1);
        let opening = opening.ok_or(IllegalMove::new("only the second move can be a swap"))?;
        let rules = self.board.swapped(self.first, opening).map_err(IllegalMove::because)?;
        self.swapped =
            Some(HexGame::new(&self.board.graph(), rules).map_err(IllegalMove::because)?);
        Ok(())
    }

    fn undo(&mut self) -> Option<NodeIndex> {
        let Some(swapped) = &mut self.swapped else { return self.plain.undo() };
        swapped
            .undo()
            .inspect(|_| _ = self.plain.undo())
            .or_else(|| self.swapped.take().map(|_| self.swap()))
    }

    fn try_outcome(&self, budget: Budget) -> Result<Outcome<Color>, SearchError> {
        match self.ply() {
            0 => self.plain.try_winning_moves(budget).map(|_| Outcome::Win(self.first.opponent())),
            1 => self.plain.try_outcome(budget).map(|_| Outcome::Win(self.first.opponent())),
            _ => {
                let winner = self.plain.try_outcome(budget)?.winner();
                Ok(winner.map_or(Outcome::Draw, |it| {
                    Outcome::Win(it.or_opponent(self.swapped.is_none()))
                }))
            }
        }
    }

    fn try_best_move(&self, budget: Budget) -> Result<Option<NodeIndex>, SearchError> {
        self.or_swap(budget.clone(), self.plain.try_best_move(budget)?)
    }

    /// The opening is the most even one of those that are not worth swapping.
    fn try_strongest_move(&self, budget: Budget) -> Result<Option<NodeIndex>, SearchError> {
        if self.ply() > 0 {
            return self.or_swap(budget.clone(), self.plain.try_strongest_move(budget)?);
        }
        let winning = self.plain.try_winning_moves(budget)?;
        Ok(self
            .legal_moves()
            .filter(|it| !winning.contains(it))
            .max_by_key(|&it| self.strength(it)))
    }

    fn try_winning_moves(&self, budget: Budget) -> Result<Vec<NodeIndex>, SearchError> {
        let mut winning = self.plain.try_winning_moves(budget.clone())?;
        winning.iter_mut().for_each(|mv| *mv = self.image(*mv));
        winning.sort_unstable();
        winning.extend(self.or_swap(budget, None)?);
        Ok(if self.ply() == 0 { Vec::new() } else { winning })
    }

    fn allows_win_in_one(&self, mv: &NodeIndex) -> Option<bool> {
        if *mv != self.swap() {
            return self.position().allows_win_in_one(mv);
        }
        (self.ply() == 1).then_some(false)
    }

    fn rate_moves(&self, ahead: Lookahead, budget: Budget) -> Vec<Rating<Color, NodeIndex>> {
        let (mut rated, mut error) = (Vec::new(), ahead.errors(64));
        match (self.ply(), self.history().next()) {
            (_, None) => {
                let mut score =
                    |cell| -500 * i32::from(self.strength(cell).abs_diff(1)) - error() as i32;
                rated.extend(self.legal_moves().map(|cell| Rating::guess(cell, score(cell))));
            }
            (1, Some(opening)) => {
                let score = if self.strength(opening) == 2 { 1000 } else { -1000 };
                rated.push(Rating::guess(self.swap(), score));
                rated.extend(self.plain.rate_moves(ahead, budget));
            }
            _ => return self.position().rate_moves(ahead, budget),
        }
        rated.sort_by_cached_key(|it| -it.score());
        rated
    }
}

/// Until the second move the outcome follows from the rule, and takes no lemma.
impl Certified for SwapGame {
    type Certificate = Certificate;

    fn try_certificate(&self, budget: Budget) -> Result<Certificate, SearchError> {
        match self.ply() {
            ..2 => Ok(Certificate { winner: self.first.opponent(), lemmas: Default::default() }),
            _ => self.position().try_certificate(budget),
        }
    }

    fn verify(&self, proof: &Certificate) -> Result<Outcome<Color>, CertificateError> {
        if self.ply() < 2 {
            Ok(Outcome::Win(self.first.opponent()))
        } else {
            self.position().verify(proof)
        }
    }
}
