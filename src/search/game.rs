//! The game in progress of every game that is solved by search: a position, a history and a solver.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;

use super::query::{Findings, Query, Searchable};
use super::{Budget, Meter, SearchError};
use crate::model::{IllegalMove, Outcome};

#[derive(Clone)]
pub(crate) struct SearchGame<S: Searchable> {
    position: S,
    /// The moves that have been played, and then those that have been taken back, each with its id.
    line: Vec<(S::Move, usize)>,
    /// How many of them have been played.
    ply: usize,
    /// For the start and each later position of the line. They are kept until a different move is
    /// played.
    findings: RefCell<Vec<Findings<S>>>,
    solver: RefCell<S::Solver>,
    memory: usize,
}

impl<S: Searchable> SearchGame<S> {
    /// Of the budget, it keeps the limit on memory.
    pub fn new(position: S, solver: S::Solver, budget: &Budget) -> Self {
        Self {
            position,
            line: Vec::new(),
            ply: 0,
            findings: RefCell::new(vec![Findings::new()]),
            solver: RefCell::new(solver),
            memory: budget.memory_limit(),
        }
    }

    pub fn position(&self) -> &S {
        &self.position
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
        let (mut solver, mut findings) = (self.solver.borrow_mut(), self.findings.borrow_mut());
        let meter = Meter::new(budget.memory(self.memory));
        query(&mut Query::new(&self.position, &mut solver, &mut findings[self.ply], meter))
    }

    /// Makes a move, and passes down what is known of the position that it leads to.
    pub fn play(&mut self, mv: S::Move) -> Result<(), IllegalMove> {
        let mover = self.position.status().mover().ok_or_else(IllegalMove::game_over)?;
        let (id, findings) = (self.position.move_id(&mv)?, self.findings.get_mut());
        let here = &findings[self.ply];
        let is_certain = |it: &Outcome<_>| it.value_for(&mover) < 0 || self.position.is_forced();
        let outcome = here.outcome.filter(is_certain).or_else(|| *here.after.get(&id)?);

        self.position.play(&mv, self.solver.get_mut());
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
        let ((mv, id), findings) = (&self.line[self.ply], self.findings.get_mut());
        self.position.undo(mv, self.solver.get_mut());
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

/// The answer of a query that no budget stops.
///
/// # Panics
///
/// The rules break a law or repeat a position, or a value is past its limits.
#[track_caller]
pub(crate) fn unstoppable<T>(query: impl FnOnce(Budget) -> Result<T, SearchError>) -> T {
    match query(Budget::unstoppable()) {
        Ok(answer) => answer,
        Err(error) => panic!("{error}"),
    }
}

/// The items of [`CombinatorialGame`](crate::CombinatorialGame), for a newtype around a
/// [`SearchGame`].
macro_rules! forward_to_search_game {
    (@query $plain:ident, $bounded:ident -> $answer:ty) => {
        fn $plain(&self) -> $answer {
            $crate::search::unstoppable(|budget| self.$bounded(budget))
        }

        fn $bounded(
            &self,
            budget: $crate::search::Budget,
        ) -> Result<$answer, $crate::search::SearchError> {
            self.0.ask(budget, |query| query.$plain())
        }
    };
    ($player:ty, $move:ty) => {
        type Player = $player;
        type Move = $move;

        fn status(&self) -> $crate::Status<$player> {
            $crate::search::Searchable::status(self.0.position())
        }

        fn legal_moves(&self) -> impl Iterator<Item = $move> {
            let mover = self.status().mover();
            mover.into_iter().flat_map(|_| $crate::search::Searchable::moves(self.0.position()))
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

        forward_to_search_game!(@query outcome, try_outcome -> $crate::Outcome<$player>);
        forward_to_search_game!(@query best_move, try_best_move -> Option<$move>);
        forward_to_search_game!(@query strongest_move, try_strongest_move -> Option<$move>);
        forward_to_search_game!(@query winning_moves, try_winning_moves -> alloc::vec::Vec<$move>);
        forward_to_search_game!(@query optimal_moves, try_optimal_moves -> alloc::vec::Vec<$move>);
    };
}
pub(crate) use forward_to_search_game;
