//! Which move to make. No choice depends on what the solver happens to remember.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Rules;
use super::table::{Position, Step, Table};

/// A lost player counts the winning replies only if both sides together have no more moves.
const ENDGAME: usize = 48;

impl<R: Rules> Table<R> {
    /// The legal moves in ascending order.
    pub fn moves(&self, from: &Position<R>) -> impl Iterator<Item = u32> {
        self.blocks.moves().filter(|&mv| self.try_move(from, mv).is_ok())
    }

    /// Those of the moves that are legal, with what they lead to.
    fn steps(
        &self,
        from: &Position<R>,
        moves: impl Iterator<Item = u32>,
    ) -> impl Iterator<Item = Step<R>> {
        moves.filter_map(|mv| self.step(from, mv).ok())
    }

    pub fn winning_moves(&self, from: &Position<R>) -> Vec<u32> {
        if from.is_lost() {
            return Vec::new();
        }
        let by_block = self.blocks.all().iter().flat_map(|block| &block.moves).copied();
        let mut winning: Vec<u32> = self.winning_among(from, self.steps(from, by_block)).collect();
        winning.sort_unstable();
        winning
    }

    pub fn best_move(&self, from: &Position<R>) -> Option<u32> {
        if from.is_lost() {
            return self.moves(from).next();
        }
        let blocks = self.blocks.all().iter().zip(&from.blocks);
        let mut promising = blocks.filter(|(_, (_, value))| R::is_promising(value, &from.total));
        promising.find_map(|(block, _)| self.quickest_win(from, block.moves.iter().copied()))
    }

    pub fn strongest_move(&self, from: &Position<R>) -> Option<u32> {
        if !from.is_lost() {
            return self.quickest_win(from, self.blocks.moves());
        }
        // A long game gives the opponent the most room to go wrong.
        let mut steps: Vec<Step<R>> = self.steps(from, self.blocks.moves()).collect();
        steps.sort_by_key(|step| Reverse(step.turn.moves[1]));
        let mut trial = from.clone();
        let chosen = if from.turn.moves.iter().sum::<usize>() <= ENDGAME {
            steps.iter().min_by_key(|step| {
                let allows_end = self.allows_end(&mut trial, step);
                let undo = self.take(&mut trial, step);
                let replies = self.winning_moves(&trial).len();
                trial.take_back(undo);
                (allows_end, replies)
            })
        } else {
            steps.iter().find(|step| !self.allows_end(&mut trial, step)).or(steps.first())
        };
        chosen.map(|step| step.mv)
    }

    /// The winning move that leaves the fewest replies, which also tends to be the cheapest to prove.
    fn quickest_win(&self, from: &Position<R>, moves: impl Iterator<Item = u32>) -> Option<u32> {
        let mut steps: Vec<Step<R>> = self.steps(from, moves).collect();
        steps.sort_by_key(|step| step.turn.moves[0]);
        self.winning_among(from, steps.into_iter()).next()
    }

    /// Whether the opponent can end the game after this move. `trial` is left as it was.
    fn allows_end(&self, trial: &mut Position<R>, step: &Step<R>) -> bool {
        let state = core::mem::replace(&mut trial.blocks[step.block].0, step.state);
        let turn = core::mem::replace(&mut trial.turn, step.turn);
        let can_end = self.steps(trial, self.blocks.moves()).any(|reply| reply.turn.moves[0] == 0);
        (trial.blocks[step.block].0, trial.turn) = (state, turn);
        can_end
    }
}
