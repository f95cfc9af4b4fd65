//! How long every chase lasts.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::neighborhoods::Neighborhoods;
use super::placements::{Placement, Placements};
use super::rounds::{self, RoundSolver};
use crate::graph::{Vertex, bits};
use crate::search::{Limit, Meter, SearchError};

/// The rounds in which the cops have yet to step, until the robber is caught.
pub(super) type Rounds = u32;
pub(super) const NEVER: Rounds = Rounds::MAX;

pub(super) struct ChaseTable {
    pub neighborhoods: Arc<Neighborhoods>,
    /// The caller's index of each vertex, in ascending order.
    pub names: Vec<Vertex>,
    pub placements: Placements,
    words: usize,
    /// For each placement, where the robber is lost with the cops to move.
    caught: Vec<u64>,
    /// Laid out alike, the binary digits of the rounds that this takes.
    digits: Vec<Vec<u64>>,
    /// For each size and placement, the rounds if the other cops and the robber are yet to be
    /// placed.
    openings: Vec<Vec<Rounds>>,
}

impl ChaseTable {
    pub fn solve(
        (neighborhoods, names): (Arc<Neighborhoods>, Vec<Vertex>),
        cops: usize,
        meter: &mut Meter,
    ) -> Result<Self, SearchError> {
        // Room is asked for 2n rounds. Only graphs that are built for it take longer.
        let mut solver = RoundSolver::new(
            &neighborhoods,
            cops,
            (2 * neighborhoods.len()).max(1).ilog2() as usize + 1,
            meter,
        )?;
        let (words, len) = (solver.words, solver.caught.len());
        let is_full = |set: &[u64]| bits::first_missing(set) as usize == neighborhoods.len();
        let at_once = |at| if is_full(&solver.caught[at * words..][..words]) { 0 } else { NEVER };
        let mut placed = for_each_placement(solver.placements.count(cops), at_once, meter)?;
        let mut digits: Vec<Vec<u64>> = Vec::new();
        for round in 1..NEVER {
            if round.is_power_of_two() {
                if (digits.len() + 1).saturating_mul(8 * len) > meter.memory_beside(solver.bytes) {
                    return Err(meter.stopped_by(Limit::Memory));
                }
                digits.push(rounds::zeroed(len, meter)?);
            }
            let note = |placement: Placement, new: &[u64], is_everywhere: bool| {
                for digit in bits::members(&[round.into()]) {
                    let set = &mut digits[digit as usize][placement as usize * words..];
                    set.iter_mut().zip(new).for_each(|(word, new)| *word |= new);
                }
                if is_everywhere {
                    placed[placement as usize] = round;
                }
            };
            if !solver.next_round(meter, note)? {
                break;
            }
        }
        let RoundSolver { placements, caught, .. } = solver;
        let openings = openings(&neighborhoods, &placements, placed, meter)?;
        Ok(Self { neighborhoods, names, placements, words, caught, digits, openings })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.caught) * (1 + self.digits.len())
    }

    /// With these cops placed, and not yet the robber.
    pub fn opening(&self, placed: &[Vertex]) -> Rounds {
        self.openings[placed.len()][self.placements.of(placed) as usize]
    }

    /// With the first `moved` cops done for this round, and none on the robber's vertex.
    pub fn rounds(&self, cops: &[Vertex], moved: usize, robber: Vertex) -> Rounds {
        if moved == 0 {
            return self.cops_to_move(self.placements.of(cops), robber);
        }
        if cops[moved..].iter().any(|&cop| self.neighborhoods.is_step(cop, robber)) {
            return 1;
        }
        let ends = self.placements.after_steps(&self.neighborhoods, cops, moved);
        let flee = |&end: &Placement| {
            self.neighborhoods.steps(robber).iter().map(|&to| self.cops_to_move(end, to)).max()
        };
        let later = ends.iter().filter_map(flee).min().unwrap_or(NEVER);
        later.saturating_add((moved < cops.len()).into())
    }

    fn cops_to_move(&self, placement: Placement, robber: Vertex) -> Rounds {
        let has = |sets: &[u64]| bits::contains(&sets[placement as usize * self.words..], robber);
        if !has(&self.caught) {
            return NEVER;
        }
        self.digits.iter().rev().fold(0, |rounds, digit| 2 * rounds + Rounds::from(has(digit)))
    }
}

/// Works back from the rounds of the full placements: the next cop is placed where they are fewest.
fn openings(
    neighborhoods: &Neighborhoods,
    placements: &Placements,
    full: Vec<Rounds>,
    meter: &mut Meter,
) -> Result<Vec<Vec<Rounds>>, SearchError> {
    let mut openings = vec![Vec::new(); placements.cops()];
    openings.push(full);
    for size in (0..placements.cops()).rev() {
        let best = |placement: usize| {
            let joined = neighborhoods
                .vertices()
                .map(|vertex| placements.joined_by(size, vertex)[placement]);
            joined.map(|larger| openings[size + 1][larger as usize]).min().unwrap_or(0)
        };
        openings[size] = for_each_placement(placements.count(size), best, meter)?;
    }
    Ok(openings)
}

fn for_each_placement(
    count: usize,
    rounds: impl Fn(usize) -> Rounds,
    meter: &mut Meter,
) -> Result<Vec<Rounds>, SearchError> {
    let mut all = Vec::with_capacity(count);
    (0..count).try_for_each(|placement| meter.step().map(|()| all.push(rounds(placement))))?;
    Ok(all)
}
