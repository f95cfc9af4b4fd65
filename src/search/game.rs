//! The game in progress of every game that is solved by search: a position, a history and a solver.

use alloc::vec;
use alloc::vec::Vec;

use super::query::{Findings, Query, Searchable};
use super::{Budget, Meter, SearchError, Unfinished};
use crate::model::{IllegalMove, Lock, Outcome};

#[derive(Clone)]
pub(crate) struct SearchGame<S: Searchable> {
    position: S,
    /// The moves that have been played, and then those that have been taken back, each with its id.
    line: Vec<(S::Move, usize)>,
    /// How many of them have been played.
    ply: usize,
    knowledge: Lock<Knowledge<S>>,
}

/// What the queries change.
struct Knowledge<S: Searchable> {
    solver: S::Solver,
    prover: Unfinished<S::Prover>,
    /// For the start and each later position of the line. They are kept until a different move is
    /// played.
    findings: Vec<Findings<S>>,
    /// The limit on memory that a query has last given.
    memory: Option<usize>,
}

/// A derived clone would ask for one of the prover.
impl<S: Searchable> Clone for Knowledge<S> {
    fn clone(&self) -> Self {
        let (solver, findings) = (self.solver.clone(), self.findings.clone());
        Self { solver, prover: Unfinished::new(), findings, memory: self.memory }
    }
}

impl<S: Searchable> SearchGame<S> {
    pub fn new(position: S, solver: S::Solver) -> Self {
        let (prover, findings) = (Unfinished::new(), vec![Findings::new()]);
        let knowledge = Knowledge { solver, prover, findings, memory: None };
        Self { position, line: Vec::new(), ply: 0, knowledge: Lock::new(knowledge) }
    }

    pub fn position(&self) -> &S {
        &self.position
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = S::Move> {
        self.position.status().mover().into_iter().flat_map(|_| self.position.moves())
    }

    pub fn history(&self) -> impl Iterator<Item = S::Move> {
        self.line[..self.ply].iter().map(|(mv, _)| mv.clone())
    }

    pub fn allows_win_in_one(&self, mv: &S::Move) -> Option<bool> {
        self.position.status().mover()?;
        self.position.move_id(mv).ok().map(|_| self.position.allows_win_in_one(mv))
    }

    /// Makes a query about the current position.
    pub fn ask<T>(
        &self,
        budget: Budget,
        query: impl FnOnce(&mut Query<'_, S>) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let mut meter = Meter::new(budget);
        let mut knowledge = self.knowledge.lock(|| meter.check_wait())?;
        let Knowledge { solver, prover, findings, memory } = &mut *knowledge;
        meter.share_memory_limit(memory);
        query(&mut Query::new(
            &self.position,
            (solver, prover.get_mut()),
            &mut findings[self.ply],
            meter,
        ))
    }

    /// Makes a move, and passes down what is known of the position that it leads to.
    pub fn play(&mut self, mv: S::Move) -> Result<(), IllegalMove> {
        let mover = self.position.status().mover().ok_or_else(IllegalMove::game_over)?;
        let id = self.position.move_id(&mv)?;
        let Knowledge { solver, prover, findings, .. } = self.knowledge.get_mut();
        *prover.get_mut() = None;
        let here = &findings[self.ply];
        let is_certain = |it: &Outcome<_>| it.value_for(&mover) < 0 || self.position.is_forced();
        let outcome = here.outcome.filter(is_certain).or_else(|| *here.after.get(&id)?);

        self.position.play(&mv, solver);
        if self.line.get(self.ply).is_none_or(|(before, _)| *before != mv) {
            self.line.truncate(self.ply);
            self.line.push((mv, id));
            findings.truncate(self.ply + 1);
            findings.push(Findings::new());
        }
        self.ply += 1;
        findings[self.ply].outcome = findings[self.ply].outcome.or(outcome);
        Ok(())
    }

    /// Takes back a move, and passes up what is known of the position that it led to.
    pub fn undo(&mut self) -> Option<S::Move> {
        self.ply = self.ply.checked_sub(1)?;
        let (mv, id) = &self.line[self.ply];
        let Knowledge { solver, prover, findings, .. } = self.knowledge.get_mut();
        *prover.get_mut() = None;
        self.position.undo(mv, solver);
        if let Some(outcome) = findings[self.ply + 1].outcome {
            let here = &mut findings[self.ply];
            let is_win = outcome.winner() == self.position.status().mover();
            if is_win || self.position.is_forced() {
                here.outcome = Some(outcome);
            }
            here.after.insert(*id, Some(outcome));
        }
        Some(mv.clone())
    }
}

/// The items of [`CombinatorialGame`](crate::CombinatorialGame), for a newtype around a
/// [`SearchGame`].
macro_rules! forward_to_search_game {
    ($player:ty, $move:ty) => {
        type Player = $player;
        type Move = $move;

        fn status(&self) -> $crate::Status<$player> {
            $crate::search::Searchable::status(self.0.position())
        }

        fn legal_moves(&self) -> impl Iterator<Item = $move> {
            self.0.legal_moves()
        }

        fn history(&self) -> impl Iterator<Item = $move> {
            self.0.history()
        }

        fn play(&mut self, mv: $move) -> Result<(), $crate::IllegalMove> {
            self.0.play(mv)
        }

        fn undo(&mut self) -> Option<$move> {
            self.0.undo()
        }

        fn allows_win_in_one(&self, mv: &$move) -> Option<bool> {
            self.0.allows_win_in_one(mv)
        }

        fn try_outcome(&self, budget: Budget) -> Result<$crate::Outcome<$player>, SearchError> {
            self.0.ask(budget, |query| query.outcome())
        }

        fn try_best_move(&self, budget: Budget) -> Result<Option<$move>, SearchError> {
            self.0.ask(budget, |query| query.best_move())
        }

        fn try_strongest_move(&self, budget: Budget) -> Result<Option<$move>, SearchError> {
            self.0.ask(budget, |query| query.strongest_move())
        }

        fn try_winning_moves(&self, budget: Budget) -> Result<alloc::vec::Vec<$move>, SearchError> {
            self.0.ask(budget, |query| query.winning_moves())
        }

        fn try_optimal_moves(&self, budget: Budget) -> Result<alloc::vec::Vec<$move>, SearchError> {
            self.0.ask(budget, |query| query.optimal_moves())
        }
    };
}
pub(crate) use forward_to_search_game;
