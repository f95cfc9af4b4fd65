//! A solved table of positions, played as a game.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use super::retrograde::{PositionTable, SolvedPosition};
use super::{Budget, Meter, Position, SearchError, Strategy, StrategyProver, Unfinished};
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Status, debug_game,
};

/// Every position that a start can reach, solved, and a game in progress among them.
///
/// Positions may repeat, and endless play is a draw. The winner's
/// [`best_move`](CombinatorialGame::best_move) takes the shortest way to the end, and the loser's
/// the longest. Clones share the table. The [module](crate::search) has an example.
///
/// # Complexity
///
/// `status`, `outcome` and `undo` are O(1). The other methods list the current position's moves.
#[derive(Clone)]
pub struct Tablebase<P: Position> {
    table: Arc<PositionTable<P>>,
    at: usize,
    /// The earlier positions, each with the move that left it.
    history: Vec<(usize, P::Move)>,
    prover: Unfinished<StrategyProver<P>>,
}

impl<P: Position> Tablebase<P> {
    /// Solves every position that `start` can reach, and stands at `start`.
    ///
    /// # Errors
    ///
    /// The budget is spent (each position is one node), the game breaks a law, or its positions
    /// have more than 2³² - 2 moves in all.
    ///
    /// # Complexity
    ///
    /// Time and memory are linear in the reachable positions and their moves.
    #[doc(alias = "new")]
    pub fn build(start: P, budget: Budget) -> Result<Self, SearchError> {
        Ok(Self {
            table: Arc::new(PositionTable::solve(start, Meter::new(budget))?),
            at: 0,
            history: Vec::new(),
            prover: Unfinished::new(),
        })
    }

    /// The current position.
    pub fn position(&self) -> &P {
        &self.table.positions[self.at]
    }

    /// The number of positions that the start can reach, itself included.
    pub fn position_count(&self) -> usize {
        self.table.positions.len()
    }

    /// Every position that the start can reach: the start, and then the others by the fewest moves
    /// that lead to them.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = &P> {
        self.table.positions.iter()
    }

    /// The game that stands at `position` with no history, or `None` if the start cannot reach it.
    /// It shares the table, and takes O(1). The [module](crate::search) has an example.
    pub fn at(&self, position: &P) -> Option<Self> {
        let at = self.table.positions.get_index_of(position)?;
        Some(Self { table: self.table.clone(), at, history: Vec::new(), prover: Unfinished::new() })
    }

    /// The moves, of both players, until the game is won, if the winner hurries and the loser
    /// delays. `None` for a draw.
    pub fn distance(&self) -> Option<usize> {
        let SolvedPosition { outcome, distance, .. } = self.table.verdicts[self.at];
        outcome.winner().map(|_| distance as usize)
    }

    /// Each legal move, with the number of the position that it leads to.
    fn options(&self) -> impl Iterator<Item = (P::Move, usize)> {
        let successors = self.table.successors(self.at);
        let moves = successors.first().into_iter().flat_map(|_| self.position().moves());
        moves.zip(successors.iter().map(|&next| next as usize))
    }
}

impl<P: Position> CombinatorialGame for Tablebase<P> {
    type Player = P::Player;
    type Move = P::Move;

    fn status(&self) -> Status<P::Player> {
        self.table.verdicts[self.at].status
    }

    fn legal_moves(&self) -> impl Iterator<Item = P::Move> {
        self.options().map(|(mv, _)| mv)
    }

    fn history(&self) -> impl Iterator<Item = P::Move> {
        self.history.iter().map(|(_, mv)| mv.clone())
    }

    fn play(&mut self, mv: P::Move) -> Result<(), IllegalMove> {
        self.status().mover().ok_or_else(IllegalMove::game_over)?;
        let Some((_, next)) = self.options().find(|(legal, _)| *legal == mv) else {
            return Err(IllegalMove::not_listed(&mv));
        };
        self.history.push((self.at, mv));
        self.at = next;
        Ok(())
    }

    fn undo(&mut self) -> Option<P::Move> {
        let (before, mv) = self.history.pop()?;
        self.at = before;
        Some(mv)
    }

    fn try_outcome(&self, _: Budget) -> Result<Outcome<P::Player>, SearchError> {
        Ok(self.table.verdicts[self.at].outcome)
    }

    fn try_best_move(&self, _: Budget) -> Result<Option<P::Move>, SearchError> {
        let here = self.table.verdicts[self.at];
        let is_best = |&(_, next): &(P::Move, usize)| {
            let next = self.table.verdicts[next];
            next.outcome == here.outcome
                && (here.outcome == Outcome::Draw || next.distance + 1 == here.distance)
        };
        Ok(self.options().find(is_best).map(|(mv, _)| mv))
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<P::Move>, SearchError> {
        let mover = self.status().mover();
        let wins =
            |&(_, next): &(P::Move, usize)| self.table.verdicts[next].outcome.winner() == mover;
        Ok(self.options().filter(wins).map(|(mv, _)| mv).collect())
    }

    fn allows_win_in_one(&self, mv: &P::Move) -> Option<bool> {
        let (mover, (_, next)) = (self.status().mover()?, self.options().find(|it| it.0 == *mv)?);
        let SolvedPosition { status, outcome, distance } = self.table.verdicts[next];
        Some(outcome.value_for(&mover) < 0 && distance <= 1 && status.mover() != Some(mover))
    }
}

impl<P: Position> Certified for Tablebase<P> {
    type Certificate = Strategy;

    fn try_certificate(&self, budget: Budget) -> Result<Strategy, SearchError> {
        let PositionTable { positions, verdicts, .. } = &*self.table;
        let goal = (self.position().clone(), verdicts[self.at].outcome);
        self.prover.resume(budget, |unfinished, meter| {
            StrategyProver::prove(unfinished, goal, meter, |choice, _| {
                let solved = |option| Some(verdicts[positions.get_index_of(option)?]);
                let good = choice.options.iter().enumerate().filter_map(|(place, option)| {
                    Some((solved(option).filter(|it| choice.claim.is_met_by(it.outcome))?, place))
                });
                let nearest = good
                    .min_by_key(|(solved, _)| (solved.outcome == Outcome::Draw, solved.distance));
                nearest.map(|(_, place)| place).ok_or_else(SearchError::unsteady_moves)
            })
        })
    }

    fn verify(&self, proof: &Strategy) -> Result<Outcome<P::Player>, CertificateError> {
        proof.verify(self.position())
    }
}

impl<P: Position> fmt::Debug for Tablebase<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "Tablebase", f)
            .field("position_count", &self.position_count())
            .finish_non_exhaustive()
    }
}
