//! Lists every reachable position, and solves them backwards from the ends.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashTable;

use super::{Limit, Meter, Players, Position, SearchError, allocated, hash_of};
use crate::model::{Outcome, Status};

/// The most positions, and the most moves, of a table.
const MAX_ENTRIES: usize = u32::MAX as usize - 1;

/// What is known of a position.
#[derive(Clone, Copy)]
pub(super) struct Verdict<Player> {
    pub status: Status<Player>,
    pub outcome: Outcome<Player>,
    /// The moves to the end, if somebody wins.
    pub distance: u32,
}

/// The graph of a game. Position 0 is the start.
pub(super) struct Table<P: Position> {
    pub positions: Vec<P>,
    pub verdicts: Vec<Verdict<P::Player>>,
    /// Where each position's successors start, and where the last one's end.
    starts: Vec<u32>,
    successors: Vec<u32>,
}

impl<P: Position> Table<P> {
    pub fn solve(start: P, meter: Meter) -> Result<Self, SearchError> {
        let mut table = Self::explore(start, meter)?;
        table.propagate_wins();
        Ok(table)
    }

    /// Where each of the position's moves leads, in their order.
    pub fn successors(&self, at: usize) -> &[u32] {
        &self.successors[self.starts[at] as usize..self.starts[at + 1] as usize]
    }

    fn explore(start: P, mut meter: Meter) -> Result<Self, SearchError> {
        let mut numbers: HashTable<u32> = HashTable::new();
        numbers.insert_unique(hash_of(&start), 0, |_| 0);
        let mut owned = allocated(start.heap_size());
        let mut table = Self {
            positions: vec![start],
            verdicts: Vec::new(),
            starts: vec![0],
            successors: Vec::new(),
        };
        let mut players = Players::new();
        while let Some(position) = table.positions.get(table.verdicts.len()).cloned() {
            meter.spend_node()?;
            let status = players.meet(position.status())?;
            let outcome = match status {
                Status::Over(outcome) => outcome,
                Status::ToMove(_) => Outcome::Draw,
            };
            table.verdicts.push(Verdict { status, outcome, distance: 0 });
            let first = table.successors.len();
            for mv in status.mover().into_iter().flat_map(|_| position.moves()) {
                let (child, positions) = (position.after(mv), &mut table.positions);
                let is_child = |&number: &u32| positions[number as usize] == child;
                let rehash = |&number: &u32| hash_of(&positions[number as usize]);
                let entry = numbers.entry(hash_of(&child), is_child, rehash);
                let number = *entry.or_insert(positions.len() as u32).get();
                if number as usize == positions.len() {
                    owned = owned.saturating_add(allocated(child.heap_size()));
                    positions.push(child);
                } else {
                    meter.count_hit();
                }
                table.successors.push(number);
                SearchError::check_size(table.successors.len(), MAX_ENTRIES, "moves")?;
                if table.bytes_when_solved().saturating_add(owned) > meter.memory_beside(0) {
                    return Err(meter.stopped_by(Limit::Memory));
                }
            }
            if !status.is_over() && table.successors.len() == first {
                return Err(SearchError::NO_MOVES);
            }
            table.starts.push(table.successors.len() as u32);
        }
        Ok(table)
    }

    /// The table, plus the larger of the index while exploring and the arrays that solve it.
    fn bytes_when_solved(&self) -> usize {
        let per_position = size_of::<P>() + size_of::<Verdict<P::Player>>() + 5 * size_of::<u32>();
        let moves = size_of_val(&*self.successors).saturating_mul(2);
        self.positions.len().saturating_mul(per_position).saturating_add(moves)
    }

    /// A position is won once one move wins, and lost once all moves lose. Breadth-first order
    /// gives the winner the shortest way and the loser the longest. What is never reached is drawn.
    fn propagate_wins(&mut self) {
        let count = self.positions.len();
        let (ends, predecessors) = self.predecessors();
        let mut open_moves: Vec<u32> = self.starts.windows(2).map(|at| at[1] - at[0]).collect();
        let is_won = |&at: &u32| self.verdicts[at as usize].outcome != Outcome::Draw;
        let mut queue: Vec<u32> = (0..count as u32).filter(is_won).collect();
        let mut done = 0;
        while let Some(&child) = queue.get(done) {
            done += 1;
            let child = child as usize;
            let Verdict { outcome, distance, .. } = self.verdicts[child];
            for &parent in &predecessors[ends[child] as usize..ends[child + 1] as usize] {
                let verdict = &mut self.verdicts[parent as usize];
                open_moves[parent as usize] -= 1;
                let is_decided =
                    verdict.status.mover() == outcome.winner() || open_moves[parent as usize] == 0;
                if is_decided && verdict.outcome == Outcome::Draw {
                    (verdict.outcome, verdict.distance) = (outcome, distance + 1);
                    queue.push(parent);
                }
            }
        }
    }

    /// The reverse of `starts` and `successors`.
    fn predecessors(&self) -> (Vec<u32>, Vec<u32>) {
        let mut starts = vec![0; self.starts.len()];
        for &child in &self.successors {
            starts[child as usize] += 1;
        }
        for at in 1..starts.len() {
            starts[at] += starts[at - 1];
        }
        let mut predecessors = vec![0; self.successors.len()];
        for parent in 0..self.positions.len() {
            for &child in self.successors(parent) {
                starts[child as usize] -= 1;
                predecessors[starts[child as usize] as usize] = parent as u32;
            }
        }
        (starts, predecessors)
    }
}
