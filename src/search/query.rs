//! The trait that a game implements to be solved by search, and one query to such a game.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::fmt::Debug;

use super::{Meter, SearchError};
use crate::model::{IllegalMove, Outcome, Status};

/// A position that moves change in place, and the questions that its solver can answer.
///
/// Only the questions search, and none is asked once the game is over. One that the budget has
/// stopped must go on where it stopped when it is asked again. No answer depends on what the solver
/// remembers.
pub(crate) trait Searchable: Clone {
    type Player: Copy + Eq + Debug;
    type Move: Clone + Eq + Debug;
    type Solver: Clone;
    /// A proof in the making.
    type Prover;

    fn status(&self) -> Status<Self::Player>;

    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The moves in the order in which it is cheapest to search them all.
    fn moves_to_search(&self) -> impl Iterator<Item = Self::Move> {
        self.moves()
    }

    /// Whether all moves lead to the same position.
    fn is_forced(&self) -> bool {
        self.moves().nth(1).is_none()
    }

    /// A number for a legal move, or why the move is illegal. Two moves may share a number only if
    /// they lead to the same position, or to mirror images.
    fn move_id(&self, mv: &Self::Move) -> Result<usize, IllegalMove>;

    /// Makes a legal move. The solver may take note of it, but does not search.
    fn play(&mut self, mv: &Self::Move, solver: &mut Self::Solver);

    /// Takes back the last move.
    fn undo(&mut self, mv: &Self::Move, solver: &mut Self::Solver);

    /// As [`CombinatorialGame::allows_win_in_one`](crate::CombinatorialGame::allows_win_in_one),
    /// for a legal move.
    fn allows_win_in_one(&self, mv: &Self::Move) -> bool;

    fn outcome(&self, query: &mut Query<'_, Self>) -> Result<Outcome<Self::Player>, SearchError>;

    /// The outcome after a legal move, or `None` if the search has shown only that it is worse for
    /// the mover than `hoped`. That is a win or a draw, and no move does better.
    fn outcome_after(
        &self,
        mv: &Self::Move,
        hoped: Outcome<Self::Player>,
        solver: &mut Self::Solver,
        meter: &mut Meter,
    ) -> Result<Option<Outcome<Self::Player>>, SearchError>;

    /// A move that keeps the `outcome`, which is a win or a draw for the mover.
    fn best_move(
        &self,
        outcome: Outcome<Self::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<Self::Move>, SearchError>;

    fn strongest_move(
        &self,
        outcome: Outcome<Self::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<Self::Move>, SearchError>;
}

/// What has been found out about one position of a game.
#[derive(Clone)]
pub(super) struct Findings<S: Searchable> {
    pub outcome: Option<Outcome<S::Player>>,
    pub best_move: Option<S::Move>,
    pub strongest_move: Option<S::Move>,
    /// By the id of a move, as [`Searchable::outcome_after`] gave it.
    pub after: BTreeMap<usize, Option<Outcome<S::Player>>>,
    /// The answers to [`Query::measure`], in order.
    measures: Vec<usize>,
}

impl<S: Searchable> Findings<S> {
    pub fn new() -> Self {
        let (after, measures) = Default::default();
        Self { outcome: None, best_move: None, strongest_move: None, after, measures }
    }
}

/// One query of a game. It keeps every answer, so the same query gets further each time.
pub(crate) struct Query<'a, S: Searchable> {
    position: &'a S,
    solver: &'a mut S::Solver,
    prover: &'a mut Option<S::Prover>,
    findings: &'a mut Findings<S>,
    meter: Meter,
    has_searched: bool,
    next_measure: usize,
}

impl<'a, S: Searchable> Query<'a, S> {
    pub(super) fn new(
        position: &'a S,
        (solver, prover): (&'a mut S::Solver, &'a mut Option<S::Prover>),
        findings: &'a mut Findings<S>,
        meter: Meter,
    ) -> Self {
        Self { position, solver, prover, findings, meter, has_searched: false, next_measure: 0 }
    }

    /// The solver, for what takes no search.
    pub fn solver(&mut self) -> &mut S::Solver {
        self.solver
    }

    /// Keeps an outcome that was found along with something else.
    pub fn note_outcome(&mut self, outcome: Outcome<S::Player>) {
        self.findings.outcome = Some(outcome);
    }

    /// Hands out the solver, if anything is left of the budget. Nothing of what it finds is kept.
    pub fn search(&mut self) -> Result<(&mut S::Solver, &mut Meter), SearchError> {
        self.meter.check_start()?;
        *self.prover = None;
        Ok((self.solver, &mut self.meter))
    }

    /// The same with the position's unfinished proof, which any other search drops.
    #[expect(clippy::type_complexity, reason = "the doc names the parts")]
    pub fn prove(
        &mut self,
    ) -> Result<(&mut Option<S::Prover>, &mut S::Solver, &mut Meter), SearchError> {
        self.meter.check_start().map(|()| (&mut *self.prover, &mut *self.solver, &mut self.meter))
    }

    /// One of the figures by which [`Searchable::strongest_move`] chooses. It must ask for the same
    /// ones in the same order each time.
    pub fn measure(
        &mut self,
        find: impl FnOnce(&mut S::Solver, &mut Meter) -> Result<usize, SearchError>,
    ) -> Result<usize, SearchError> {
        if self.next_measure == self.findings.measures.len() {
            let measure = self.search_to_keep(find)?;
            self.findings.measures.push(measure);
        }
        self.next_measure += 1;
        Ok(self.findings.measures[self.next_measure - 1])
    }

    /// Whether a legal move leads to the outcome `hoped`, which must be the best that any move can
    /// reach.
    pub fn achieves(
        &mut self,
        mv: &S::Move,
        hoped: Outcome<S::Player>,
    ) -> Result<bool, SearchError> {
        let position = self.position;
        let id = position.move_id(mv).map_err(|_| SearchError::unsteady_moves())?;
        if let Some(&known) = self.findings.after.get(&id) {
            return Ok(known == Some(hoped));
        }
        let found =
            self.search_to_keep(|solver, meter| position.outcome_after(mv, hoped, solver, meter))?;
        self.findings.after.insert(id, found);
        Ok(found == Some(hoped))
    }

    /// The first of the moves that [`achieves`](Self::achieves) the outcome.
    pub fn first_to_achieve(
        &mut self,
        moves: impl IntoIterator<Item = S::Move>,
        hoped: Outcome<S::Player>,
    ) -> Result<Option<S::Move>, SearchError> {
        for mv in moves {
            if self.achieves(&mv, hoped)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    pub fn outcome(&mut self) -> Result<Outcome<S::Player>, SearchError> {
        let outcome = match (self.position.status(), self.findings.outcome) {
            (Status::Over(outcome), _) | (_, Some(outcome)) => outcome,
            (Status::ToMove(_), None) => self.position.outcome(self)?,
        };
        Ok(*self.findings.outcome.insert(outcome))
    }

    pub fn best_move(&mut self) -> Result<Option<S::Move>, SearchError> {
        if self.position.status().is_over() {
            return Ok(None);
        }
        if self.position.is_forced() || self.is_lost()? {
            return Ok(self.position.moves().next());
        }
        if self.findings.best_move.is_none() {
            let outcome = self.outcome()?;
            let best = self.position.best_move(outcome, self)?;
            self.findings.best_move = self.note_that_it_keeps(best, outcome)?;
        }
        Ok(self.findings.best_move.clone())
    }

    pub fn strongest_move(&mut self) -> Result<Option<S::Move>, SearchError> {
        if self.position.status().is_over() || self.position.is_forced() {
            return self.best_move();
        }
        if self.findings.strongest_move.is_none() {
            let outcome = self.outcome()?;
            let strongest = self.position.strongest_move(outcome, self)?;
            self.findings.strongest_move = self.note_that_it_keeps(strongest, outcome)?;
        }
        Ok(self.findings.strongest_move.clone())
    }

    pub fn winning_moves(&mut self) -> Result<Vec<S::Move>, SearchError> {
        let is_won = self.outcome()?.winner() == self.position.status().mover();
        if is_won { self.optimal_moves() } else { Ok(Vec::new()) }
    }

    pub fn optimal_moves(&mut self) -> Result<Vec<S::Move>, SearchError> {
        let (position, outcome) = (self.position, self.outcome()?);
        if position.status().is_over() {
            return Ok(Vec::new());
        }
        if position.is_forced() || self.is_lost()? {
            return Ok(position.moves().collect());
        }
        position.moves_to_search().try_for_each(|mv| self.achieves(&mv, outcome).map(|_| ()))?;
        Ok(position.moves().filter(|mv| self.achieves(mv, outcome) == Ok(true)).collect())
    }

    fn is_lost(&mut self) -> Result<bool, SearchError> {
        let winner = self.outcome()?.winner();
        Ok(winner.is_some() && winner != self.position.status().mover())
    }

    /// Remembers that the move keeps the outcome. There always is such a move, unless the rules
    /// list different moves from call to call.
    fn note_that_it_keeps(
        &mut self,
        mv: Option<S::Move>,
        outcome: Outcome<S::Player>,
    ) -> Result<Option<S::Move>, SearchError> {
        let id = mv.as_ref().and_then(|mv| self.position.move_id(mv).ok());
        self.findings.after.insert(id.ok_or_else(SearchError::unsteady_moves)?, Some(outcome));
        Ok(mv)
    }

    /// A search whose answer the caller keeps, which is progress even if it takes no node.
    fn search_to_keep<T>(
        &mut self,
        find: impl FnOnce(&mut S::Solver, &mut Meter) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        if core::mem::replace(&mut self.has_searched, true) {
            self.meter.step()?;
        }
        self.search().and_then(|(solver, meter)| find(solver, meter))
    }
}
