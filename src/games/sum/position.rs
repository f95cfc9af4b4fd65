//! What is left of all blocks, with moves and undo.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::marker::PhantomData;

use super::solver::SumSolver;
use super::{BlockRules, BlockSet, Blocks, OpenVertices, SumValue};
use crate::model::{ByColor, Color, IllegalMove, Outcome, Status};
use crate::search::{Meter, Query, SearchError, SearchGame, Searchable};

/// No move takes more moves away than those at two vertices.
const MOST_MOVES_CLOSED: usize = 2 * BlockSet::CAPACITY;

#[derive(Clone)]
pub(crate) struct Sum<R> {
    pub(super) blocks: Arc<Blocks>,
    pub(super) open: Vec<OpenVertices>,
    pub(super) turn: Turn,
    /// For each side, a move before which it has no legal one.
    first_moves: ByColor<u32>,
    /// What each move has replaced.
    earlier: Vec<(MoveEffect, ByColor<u32>)>,
    rules: PhantomData<R>,
}

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub mover: Color,
    /// How many moves each side would have, if it were to move.
    pub moves: ByColor<usize>,
}

/// What a move changes.
#[derive(Clone, Copy)]
pub(super) struct MoveEffect {
    pub block: usize,
    pub open: OpenVertices,
    pub turn: Turn,
}

impl<R: BlockRules> Sum<R> {
    /// The game on these blocks, without any search.
    pub fn game(blocks: Blocks, mover: Color) -> SearchGame<Self> {
        let graphs = || blocks.all().iter().map(|block| &block.graph);
        let moves = graphs().map(|it| R::count_moves(it, it.vertices(), it.vertices())).sum();
        let solver = SumSolver::new(&blocks);
        let sum = Self {
            open: graphs().map(|graph| ByColor([graph.vertices(); 2])).collect(),
            blocks: Arc::new(blocks),
            turn: Turn { mover, moves: ByColor([moves; 2]) },
            first_moves: ByColor([0; 2]),
            earlier: Vec::new(),
            rules: PhantomData,
        };
        SearchGame::new(sum, solver)
    }

    /// What the position is worth.
    pub fn value(&self, query: &mut Query<'_, Self>) -> Result<R::Value, SearchError> {
        let total = match query.solver().values.known_total().cloned() {
            Some(total) => total,
            None if self.is_mirrored(query)? => R::Value::default(),
            None => query.search().and_then(|(solver, meter)| solver.total(&self.open, meter))?,
        };
        query.note_outcome(self.outcome_if(total.is_lost_for(self.turn.mover)));
        Ok(total)
    }

    pub fn blocks(&self) -> &Arc<Blocks> {
        &self.blocks
    }

    pub fn open(&self) -> &[OpenVertices] {
        &self.open
    }

    pub fn mover(&self) -> Color {
        self.turn.mover
    }

    /// Who has made the move at this ply of the history.
    pub fn mover_at(&self, ply: usize) -> Color {
        self.earlier[ply].0.turn.mover
    }

    /// What a legal move leads to.
    pub(super) fn step(&self, mv: R::Move) -> MoveEffect {
        let (block, ends) = self.blocks.place(R::index(mv)).expect("the move is legal");
        self.step_from(MoveEffect { block, open: self.open[block], turn: self.turn }, ends)
    }

    /// The legal moves in one block, in ascending order.
    pub(super) fn moves_in(&self, block: usize) -> impl Iterator<Item = R::Move> {
        let moves = self.blocks.all()[block].moves.iter().copied();
        moves.filter(|&mv| self.is_open(mv as usize, self.turn.mover)).map(R::Move::from)
    }

    /// Whether a legal move wins.
    pub(super) fn wins_by(
        &self,
        mv: R::Move,
        solver: &mut SumSolver<R>,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        if solver.mirrors.is_led_to_by(&mv) {
            return Ok(true);
        }
        let MoveEffect { block, open, turn } = self.step(mv);
        solver.loses(turn.mover, Some((block, open)), &self.open, meter)
    }

    fn step_from(
        &self,
        MoveEffect { block, open: before, turn }: MoveEffect,
        ends: [usize; 2],
    ) -> MoveEffect {
        let graph = &self.blocks.all()[block].graph;
        let open = R::after(graph, before, turn.mover, ends);
        let closed = |side| R::count_moves(graph, before[side], before[side] - open[side]);
        let moves = ByColor::new(|side| turn.moves[side] - closed(side));
        MoveEffect { block, open, turn: Turn { mover: turn.mover.opponent(), moves } }
    }

    #[inline]
    fn is_open(&self, mv: usize, side: Color) -> bool {
        let place = self.blocks.place(mv);
        place.is_some_and(|(block, ends)| has_ends(self.open[block][side], ends))
    }

    pub fn outcome_if(&self, mover_loses: bool) -> Outcome<R::Player> {
        Outcome::Win(R::PLAYERS[self.turn.mover.or_opponent(!mover_loses)])
    }

    fn take(&mut self, step: MoveEffect, solver: &mut SumSolver<R>) -> MoveEffect {
        solver.note_change(step.block);
        MoveEffect {
            block: step.block,
            open: core::mem::replace(&mut self.open[step.block], step.open),
            turn: core::mem::replace(&mut self.turn, step.turn),
        }
    }
}

#[inline]
fn has_ends(open: BlockSet, [u, v]: [usize; 2]) -> bool {
    open.contains(u) && open.contains(v)
}

impl<R: BlockRules> Searchable for Sum<R> {
    type Player = R::Player;
    type Move = R::Move;
    type Solver = SumSolver<R>;
    type Prover = R::Prover;

    fn status(&self) -> Status<R::Player> {
        match self.turn.moves[self.turn.mover] {
            0 => Status::Over(self.outcome_if(true)),
            _ => Status::ToMove(R::PLAYERS[self.turn.mover]),
        }
    }

    fn moves(&self) -> impl Iterator<Item = R::Move> {
        let moves = self.first_moves[self.turn.mover]..self.blocks.move_bound();
        moves.filter(|&mv| self.is_open(mv as usize, self.turn.mover)).map(R::Move::from)
    }

    /// The moves of one block share the sum of the other blocks, which can be expensive.
    fn moves_to_search(&self) -> impl Iterator<Item = R::Move> {
        (0..self.open.len()).flat_map(|block| self.moves_in(block))
    }

    fn is_forced(&self) -> bool {
        self.turn.moves[self.turn.mover] == 1
    }

    fn move_id(&self, &mv: &R::Move) -> Result<usize, IllegalMove> {
        match R::index(mv) {
            mv if self.is_open(mv, self.turn.mover) => Ok(mv),
            mv if self.blocks.place(mv).is_some() => Err(IllegalMove::new(R::NOT_OPEN)),
            mv => Err(IllegalMove::new(alloc::format!("the graph has no {} {mv}", R::MOVE))),
        }
    }

    fn play(&mut self, &mv: &R::Move, solver: &mut SumSolver<R>) {
        let before = self.take(self.step(mv), solver);
        self.earlier.push((before, self.first_moves));
        self.first_moves = ByColor::new(|side| {
            let mut moves = self.first_moves[side]..self.blocks.move_bound();
            moves.find(|&mv| self.is_open(mv as usize, side)).unwrap_or(moves.end)
        });
    }

    fn undo(&mut self, _: &R::Move, solver: &mut SumSolver<R>) {
        if let Some((before, first_moves)) = self.earlier.pop() {
            self.take(before, solver);
            self.first_moves = first_moves;
        }
    }

    fn allows_win_in_one(&self, &mv: &R::Move) -> bool {
        let (mover, after) = (self.turn.mover, self.step(mv));
        let ends_game = |(block, ends)| {
            let open = if block == after.block { after.open } else { self.open[block] };
            has_ends(open[mover.opponent()], ends)
                && self.step_from(MoveEffect { block, open, ..after }, ends).turn.moves[mover] == 0
        };
        let replies = self.first_moves[mover.opponent()]..self.blocks.move_bound();
        after.turn.moves[mover] <= MOST_MOVES_CLOSED
            && replies.filter_map(|reply| self.blocks.place(reply as usize)).any(ends_game)
    }

    fn outcome(&self, query: &mut Query<'_, Self>) -> Result<Outcome<R::Player>, SearchError> {
        if self.is_mirrored(query)? || !self.moves_to_mirrors(query)?.is_empty() {
            return Ok(self.outcome_if(self.is_mirrored(query)?));
        }
        let (solver, meter) = query.search()?;
        Ok(self.outcome_if(solver.loses(self.turn.mover, None, &self.open, meter)?))
    }

    fn outcome_after(
        &self,
        &mv: &R::Move,
        _: Outcome<R::Player>,
        solver: &mut SumSolver<R>,
        meter: &mut Meter,
    ) -> Result<Option<Outcome<R::Player>>, SearchError> {
        Ok(Some(self.outcome_if(!self.wins_by(mv, solver, meter)?)))
    }

    fn best_move(
        &self,
        win: Outcome<R::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<R::Move>, SearchError> {
        self.first_win(win, query)
    }

    fn strongest_move(
        &self,
        outcome: Outcome<R::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<R::Move>, SearchError> {
        if outcome == self.outcome_if(true) {
            return self.hardest_to_answer(query);
        }
        match self.win_by_mirror(query)? {
            None => self.quickest_win(self.moves(), outcome, query),
            found => Ok(found),
        }
    }
}
