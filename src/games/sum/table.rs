//! A position as the sum of its blocks, each with its value.

use alloc::vec::Vec;
use core::cell::RefCell;

use super::{Blocks, Rules};
use crate::model::IllegalMove;
use crate::search::{Budget, SearchError};

/// What does not change in play, but for what the solver learns.
#[derive(Clone)]
pub(super) struct Table<R> {
    pub blocks: Blocks,
    solver: RefCell<R>,
}

#[derive(Clone)]
pub(super) struct Position<R: Rules> {
    pub blocks: Vec<(R::State, R::Value)>,
    /// The sum of the blocks' values.
    pub total: R::Value,
    pub turn: Turn<R::Player>,
}

#[derive(Clone, Copy)]
pub(super) struct Turn<Player> {
    pub mover: Player,
    pub waiter: Player,
    /// The numbers of moves that the mover has, and that the other would have.
    pub moves: [usize; 2],
}

/// A legal move, and all that it leads to without a search.
pub(super) struct Step<R: Rules> {
    pub mv: u32,
    pub block: usize,
    pub state: R::State,
    pub turn: Turn<R::Player>,
}

/// What a move has replaced.
#[derive(Clone)]
pub(super) struct Undo<R: Rules> {
    pub mv: u32,
    block: (usize, (R::State, R::Value)),
    total: R::Value,
    pub turn: Turn<R::Player>,
}

impl<R: Rules> Table<R> {
    /// Solves the starting position. `later` is the budget of all searches after that.
    pub fn set_up(
        blocks: Blocks,
        mut solver: R,
        mover: R::Player,
        later: Budget,
    ) -> Result<(Self, Position<R>), SearchError> {
        let waiter = R::PLAYERS[usize::from(mover == R::PLAYERS[0])];
        let turn = Turn { mover, waiter, moves: [0; 2] };
        let mut start = Position { blocks: Vec::new(), total: R::Value::default(), turn };
        for (at, block) in blocks.all().iter().enumerate() {
            let state = R::start(&block.graph);
            let value = solver.value(at, state)?;
            start.total = solver.plus(&start.total, &value)?;
            start.blocks.push((state, value));
            for (count, player) in start.turn.moves.iter_mut().zip([mover, waiter]) {
                *count += R::count_moves(&block.graph, state, player);
            }
        }
        solver.set_budget(later);
        Ok((Self { blocks, solver: RefCell::new(solver) }, start))
    }

    /// The block of a move and its state afterwards, or why the move is illegal.
    pub fn try_move(&self, from: &Position<R>, mv: u32) -> Result<(usize, R::State), IllegalMove> {
        let unknown = || IllegalMove::new(alloc::format!("the graph has no {} {mv}", R::MOVE));
        let (block, ends) = self.blocks.place(mv).ok_or_else(unknown)?;
        let (graph, state) = (&self.blocks.all()[block].graph, from.blocks[block].0);
        Ok((block, R::after(graph, state, from.turn.mover, ends).map_err(IllegalMove::new)?))
    }

    pub fn step(&self, from: &Position<R>, mv: u32) -> Result<Step<R>, IllegalMove> {
        let (block, state) = self.try_move(from, mv)?;
        let (graph, before) = (&self.blocks.all()[block].graph, from.blocks[block].0);
        let Turn { mover, waiter, moves: [ours, theirs] } = from.turn;
        let moves = [(waiter, theirs), (mover, ours)].map(|(player, count)| {
            count + R::count_moves(graph, state, player) - R::count_moves(graph, before, player)
        });
        Ok(Step { mv, block, state, turn: Turn { mover: waiter, waiter: mover, moves } })
    }

    pub fn take(&self, position: &mut Position<R>, step: &Step<R>) -> Undo<R> {
        let others = self.others(position, step.block);
        let value = self.search(|solver| solver.value(step.block, step.state));
        let total = self.search(|solver| solver.plus(&others, &value));
        let replaced = core::mem::replace(&mut position.blocks[step.block], (step.state, value));
        Undo {
            mv: step.mv,
            block: (step.block, replaced),
            total: core::mem::replace(&mut position.total, total),
            turn: core::mem::replace(&mut position.turn, step.turn),
        }
    }

    /// Those of the moves that win for the player who makes them. The sum of the other blocks can be
    /// dear, so moves of one block in a row share it.
    pub fn winning_among(
        &self,
        from: &Position<R>,
        steps: impl Iterator<Item = Step<R>>,
    ) -> impl Iterator<Item = u32> {
        let mut latest: Option<(usize, R::Value)> = None;
        steps.filter_map(move |Step { mv, block, state, turn }| {
            latest.take_if(|(known, _)| *known != block);
            let (_, others) = latest.get_or_insert_with(|| (block, self.others(from, block)));
            self.search(|solver| solver.loses_beside(block, state, others, turn.mover))
                .then_some(mv)
        })
    }

    /// The sum of all blocks but one.
    fn others(&self, position: &Position<R>, block: usize) -> R::Value {
        if position.blocks.len() == 1 {
            return R::Value::default();
        }
        self.search(|solver| solver.minus(&position.total, &position.blocks[block].1))
    }

    fn search<T>(&self, ask: impl FnOnce(&mut R) -> Result<T, SearchError>) -> T {
        ask(&mut self.solver.borrow_mut()).expect("nothing stops a search after the first")
    }
}

impl<R: Rules> Position<R> {
    pub fn is_lost(&self) -> bool {
        R::loses(&self.total, self.turn.mover)
    }

    pub fn take_back(&mut self, undo: Undo<R>) {
        let (block, before) = undo.block;
        (self.blocks[block], self.total, self.turn) = (before, undo.total, undo.turn);
    }
}
