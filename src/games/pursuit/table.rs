//! How long every chase lasts.

use alloc::vec;
use alloc::vec::Vec;

use super::map::Map;
use super::rounds::{self, RoundSolver};
use super::squads::{Squad, Squads};
use crate::graph::{Vertex, bits};
use crate::search::{Limit, Meter, SearchError};

/// The rounds in which the cops have yet to step, until the robber is caught.
pub(super) type Rounds = u32;
pub(super) const NEVER: Rounds = Rounds::MAX;

pub(super) struct Table {
    pub map: Map,
    /// The caller's index of each vertex, in ascending order.
    pub names: Vec<Vertex>,
    pub squads: Squads,
    words: usize,
    /// For each squad, where the robber is lost with the cops to move.
    caught: Vec<u64>,
    /// Laid out alike, the binary digits of the rounds that this takes.
    digits: Vec<Vec<u64>>,
    /// For each size and squad, the rounds if the other cops and the robber are yet to be placed.
    openings: Vec<Vec<Rounds>>,
}

impl Table {
    pub fn solve(
        (map, names): (Map, Vec<Vertex>),
        cops: usize,
        mut meter: Meter,
    ) -> Result<Self, SearchError> {
        // Room is asked for 2n rounds. Only graphs that are built for it take longer.
        let mut solver =
            RoundSolver::new(&map, cops, (2 * map.len()).max(1).ilog2() as usize + 1, &mut meter)?;
        let (words, len) = (solver.words, solver.caught.len());
        let is_full = |set: &[u64]| bits::first_missing(set) as usize == map.len();
        let at_once = |at| if is_full(&solver.caught[at * words..][..words]) { 0 } else { NEVER };
        let mut placed = for_each_squad(solver.squads.count(cops), at_once, &mut meter)?;
        let mut digits: Vec<Vec<u64>> = Vec::new();
        for round in 1..NEVER {
            if round.is_power_of_two() {
                if (digits.len() + 1).saturating_mul(8 * len) > meter.memory_beside(solver.bytes) {
                    return Err(meter.stopped_by(Limit::Memory));
                }
                digits.push(rounds::blank(len, &mut meter)?);
            }
            let note = |squad: Squad, new: &[u64], is_everywhere: bool| {
                for digit in bits::members(&[round.into()]) {
                    let set = &mut digits[digit as usize][squad as usize * words..];
                    set.iter_mut().zip(new).for_each(|(word, new)| *word |= new);
                }
                if is_everywhere {
                    placed[squad as usize] = round;
                }
            };
            if !solver.next_round(&mut meter, note)? {
                break;
            }
        }
        let RoundSolver { squads, caught, .. } = solver;
        let openings = openings(&map, &squads, placed, &mut meter)?;
        Ok(Self { map, names, squads, words, caught, digits, openings })
    }

    /// With these cops placed, and not yet the robber.
    pub fn opening(&self, placed: &[Vertex]) -> Rounds {
        self.openings[placed.len()][self.squads.of(placed) as usize]
    }

    /// With the first `moved` cops done for this round, and none on the robber's vertex.
    pub fn rounds(&self, cops: &[Vertex], moved: usize, robber: Vertex) -> Rounds {
        if moved == 0 {
            return self.cops_to_move(self.squads.of(cops), robber);
        }
        if cops[moved..].iter().any(|&cop| self.map.is_step(cop, robber)) {
            return 1;
        }
        let ends = self.squads.after_steps(&self.map, cops, moved);
        let flee = |&end: &Squad| {
            self.map.steps(robber).iter().map(|&to| self.cops_to_move(end, to)).max()
        };
        let later = ends.iter().filter_map(flee).min().unwrap_or(NEVER);
        later.saturating_add((moved < cops.len()).into())
    }

    fn cops_to_move(&self, squad: Squad, robber: Vertex) -> Rounds {
        let has = |sets: &[u64]| bits::contains(&sets[squad as usize * self.words..], robber);
        if !has(&self.caught) {
            return NEVER;
        }
        self.digits.iter().rev().fold(0, |rounds, digit| 2 * rounds + Rounds::from(has(digit)))
    }
}

/// Works back from the rounds of the full squads: the next cop is placed where they are fewest.
fn openings(
    map: &Map,
    squads: &Squads,
    full: Vec<Rounds>,
    meter: &mut Meter,
) -> Result<Vec<Vec<Rounds>>, SearchError> {
    let mut openings = vec![Vec::new(); squads.cops()];
    openings.push(full);
    for size in (0..squads.cops()).rev() {
        let best = |squad: usize| {
            let joined = map.vertices().map(|vertex| squads.joined_by(size, vertex)[squad]);
            joined.map(|larger| openings[size + 1][larger as usize]).min().unwrap_or(0)
        };
        openings[size] = for_each_squad(squads.count(size), best, meter)?;
    }
    Ok(openings)
}

fn for_each_squad(
    count: usize,
    rounds: impl Fn(usize) -> Rounds,
    meter: &mut Meter,
) -> Result<Vec<Rounds>, SearchError> {
    let mut all = Vec::with_capacity(count);
    (0..count).try_for_each(|squad| meter.step().map(|()| all.push(rounds(squad))))?;
    Ok(all)
}
