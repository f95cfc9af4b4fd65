//! Which move to make. No choice depends on what the solver happens to remember.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{BlockRules, Sum};
use crate::model::{ByColor, Outcome};
use crate::search::{Query, SearchError, Searchable};

/// A lost player counts the winning replies only if both sides together have no more moves.
const ENDGAME: usize = 48;

impl<R: BlockRules> Sum<R> {
    /// A win that is cheap to find: by a mirror, or in the first promising block that has one.
    pub(super) fn first_win(
        &self,
        win: Outcome<R::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<R::Move>, SearchError> {
        if let Some(mv) = self.win_by_mirror(query)? {
            return Ok(Some(mv));
        } else if !query.solver().needs_values() {
            let (mut moves, mover) = (Vec::from_iter(self.moves()), self.turn.mover);
            let edge =
                |moves: ByColor<usize>| moves[mover.opponent()] as isize - moves[mover] as isize;
            moves.sort_by_cached_key(|&mv| edge(self.step(mv).turn.moves));
            return query.first_to_achieve(moves, win);
        } else if self.open.len() == 1 {
            return self.quickest_win(self.moves(), win, query);
        }
        self.value(query)?;
        let mut start = 0;
        while let Some(block) = query.solver().values.promising_block(start) {
            if let Some(mv) = self.quickest_win(self.moves_in(block), win, query)? {
                return Ok(Some(mv));
            }
            start = block + 1;
        }
        Ok(None)
    }

    /// If some moves lead to a mirror, the one of them that leaves the fewest replies. A move that
    /// leaves none comes first.
    pub(super) fn win_by_mirror(
        &self,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<R::Move>, SearchError> {
        let replies = |&mv: &R::Move| self.step(mv).turn.moves[self.turn.mover.opponent()];
        let best = self.moves_to_mirrors(query)?.into_iter().min_by_key(replies);
        Ok(best.map(|best| self.moves().find(|mv| replies(mv) == 0).unwrap_or(best)))
    }

    /// The winning move that leaves the fewest replies, which also tends to be the cheapest to
    /// prove.
    pub(super) fn quickest_win(
        &self,
        moves: impl Iterator<Item = R::Move>,
        win: Outcome<R::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<R::Move>, SearchError> {
        let mut moves: Vec<R::Move> = moves.collect();
        moves.sort_by_cached_key(|&mv| self.step(mv).turn.moves[self.turn.mover.opponent()]);
        query.first_to_achieve(moves, win)
    }

    /// The move of a lost player. A long game gives the opponent the most room to go wrong.
    pub(super) fn hardest_to_answer(
        &self,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<R::Move>, SearchError> {
        let mut moves: Vec<R::Move> = self.moves().collect();
        moves.sort_by_cached_key(|&mv| Reverse(self.step(mv).turn.moves[self.turn.mover]));
        if self.turn.moves.0.iter().sum::<usize>() > ENDGAME {
            for &mv in &moves {
                if query.measure(|_, _| Ok(self.allows_win_in_one(&mv).into()))? == 0 {
                    return Ok(Some(mv));
                }
            }
            return Ok(moves.first().copied());
        }
        let (mut trial, mut dangers) = (self.clone(), Vec::new());
        for mv in moves {
            trial.play(&mv, query.solver());
            let wins =
                |reply| query.measure(|it, meter| trial.wins_by(reply, it, meter).map(Into::into));
            let winning_replies: Result<usize, _> = trial.moves_to_search().map(wins).sum();
            trial.undo(&mv, query.solver());
            dangers.push(((self.allows_win_in_one(&mv), winning_replies?), mv));
        }
        Ok(dangers.into_iter().min_by_key(|&(danger, _)| danger).map(|(_, mv)| mv))
    }
}
