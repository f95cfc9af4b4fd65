//! Lists every reachable position, and solves them backwards from the ends.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::RefCell;

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::{Limit, Meter, Players, Position, SearchError, allocated, capacity_bytes, push_tight};
use crate::graph::{Adjacency, SettledArc, backward_pass};
use crate::model::{Outcome, Status};

/// The most positions, and the most moves, of a table.
const MAX_ENTRIES: usize = u32::MAX as usize - 1;

/// What is known of a position.
#[derive(Clone, Copy)]
pub(super) struct SolvedPosition<Player> {
    pub status: Status<Player>,
    pub outcome: Outcome<Player>,
    /// The moves to the end, if somebody wins.
    pub distance: u32,
}

/// The graph of a game. Position 0 is the start.
pub(super) struct PositionTable<P: Position> {
    pub positions: IndexSet<P, FixedState>,
    pub verdicts: Vec<SolvedPosition<P::Player>>,
    /// Where each position's successors start, and where the last one's end.
    starts: Vec<u32>,
    successors: Vec<u32>,
}

impl<P: Position> PositionTable<P> {
    pub fn solve(start: P, mut meter: Meter) -> Result<Self, SearchError> {
        let mut table = Self::explore(start, &mut meter)?;
        table.propagate_wins(&mut meter)?;
        Ok(table)
    }

    /// Where each of the position's moves leads, in their order.
    pub fn successors(&self, at: usize) -> &[u32] {
        &self.successors[self.starts[at] as usize..self.starts[at + 1] as usize]
    }

    /// Numbers the positions in breadth-first order.
    fn explore(start: P, meter: &mut Meter) -> Result<Self, SearchError> {
        let mut owned = allocated(start.heap_size());
        let mut table = Self {
            positions: IndexSet::from_iter([start]),
            verdicts: Vec::new(),
            starts: vec![0],
            successors: Vec::new(),
        };
        let (mut players, mut ply, mut end_of_ply) = (Players::new(), 0, 1);
        while let Some(position) = table.positions.get_index(table.verdicts.len()).cloned() {
            if table.verdicts.len() == end_of_ply {
                (ply, end_of_ply) = (ply + 1, table.positions.len());
            }
            meter.spend_node()?;
            let status = players.meet(position.status(), ply)?;
            let outcome = match status {
                Status::Over(outcome) => outcome,
                Status::ToMove(_) => Outcome::Draw,
            };
            push_tight(&mut table.verdicts, SolvedPosition { status, outcome, distance: 0 });
            let first = table.successors.len();
            for mv in status.mover().into_iter().flat_map(|_| position.moves()) {
                let child = position.after(mv);
                let heap_size = allocated(child.heap_size());
                if table.add_successor(child)? {
                    owned = owned.saturating_add(heap_size);
                } else {
                    meter.count_hit();
                }
                if table.most_bytes().saturating_add(owned) > meter.memory_beside(0) {
                    return Err(meter.stopped_by(Limit::Memory));
                }
                meter.step()?;
            }
            if !status.is_over() && table.successors.len() == first {
                return Err(SearchError::no_moves(ply));
            }
            push_tight(&mut table.starts, table.successors.len() as u32);
        }
        Ok(table)
    }

    /// Says whether the position is new.
    #[inline]
    fn add_successor(&mut self, position: P) -> Result<bool, SearchError> {
        if self.positions.len() == self.positions.capacity() {
            self.positions.reserve_exact(self.positions.len() / 8 + 1);
        }
        let (number, is_new) = self.positions.insert_full(position);
        push_tight(&mut self.successors, number as u32);
        SearchError::check_size(self.successors.len(), MAX_ENTRIES, "moves").map(|()| is_new)
    }

    /// The table, with room for the arrays that solve it.
    #[inline]
    fn most_bytes(&self) -> usize {
        let buckets = (self.positions.capacity() / 7 * 8).next_power_of_two();
        let index = buckets.saturating_mul(size_of::<usize>() + 1);
        let per_position =
            size_of::<(usize, P)>() + size_of::<SolvedPosition<P::Player>>() + 4 * size_of::<u32>();
        let moves = capacity_bytes(&self.successors).saturating_add(size_of_val(&*self.successors));
        let positions = self.positions.capacity().saturating_mul(per_position);
        positions.saturating_add(moves).saturating_add(index)
    }

    /// A position is won once one move wins, and lost once all moves lose. The rest are drawn.
    fn propagate_wins(&mut self, meter: &mut Meter) -> Result<(), SearchError> {
        let predecessors = self.predecessors(meter)?;
        let open = self.starts.windows(2).map(|at| at[1] - at[0]).collect();
        let is_won = |&at: &u32| self.verdicts[at as usize].outcome != Outcome::Draw;
        let ends = predecessors.vertices().filter(is_won).collect();
        backward_pass(&predecessors, open, ends, |SettledArc { tail, head, distance, is_last }| {
            let outcome = self.verdicts[head as usize].outcome;
            let verdict = &mut self.verdicts[tail as usize];
            let settles = is_last || verdict.status.mover() == outcome.winner();
            if settles {
                (verdict.outcome, verdict.distance) = (outcome, distance);
            }
            meter.step().map(|()| settles)
        })
    }

    /// Once the budget is spent, the arcs are cut short and the result is thrown away.
    fn predecessors(&self, meter: &mut Meter) -> Result<Adjacency, SearchError> {
        let progress = RefCell::new(Ok(meter));
        let may_go_on = |_: &u32| {
            let mut progress = progress.borrow_mut();
            if let Ok(Err(spent)) = progress.as_mut().map(|meter| meter.step()) {
                *progress = Err(spent);
            }
            progress.is_ok()
        };
        let reversed = |tail| self.successors(tail as usize).iter().map(move |&head| (head, tail));
        let arcs = || (0..self.verdicts.len() as u32).take_while(may_go_on).flat_map(reversed);
        let predecessors = Adjacency::of_arcs(self.verdicts.len(), arcs);
        progress.into_inner().map(|_| predecessors)
    }
}
