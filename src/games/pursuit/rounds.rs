//! Works out the chase round by round: for each placement, the set of vertices on which the robber
//! is lost.
//!
//! A round lets the cops step one at a time, which keeps it linear in the degree. With the last j
//! cops of a placement fixed, *stage* k - j holds for each placement of the others what those j can
//! achieve by their steps. The placements come in an order that changes the last cops most rarely,
//! so only one slice of each stage is kept, and the stages take little memory beside the table.
//!
//! If the sets of only a few placements have grown, a round just passes those on to the placements
//! that are one step away.

use alloc::vec;
use alloc::vec::Vec;

use super::neighborhoods::Neighborhoods;
use super::pieces::MAX_COPS;
use super::placements::{Placement, Placements, advance};
use crate::graph::bits;
use crate::search::{Limit, Meter, SearchError};

/// With more cops than the first number, the stages can be thousands of times the work of the
/// table. The second is the most sets that a round of theirs may then fill.
const MANY_COPS: (usize, usize) = (10, 1 << 30);
/// Finding a placement that is a step away takes about as long as joining this many words.
const WORDS_PER_LOOK_UP: usize = 24;
/// Clearing this many words is one step of work.
const WORDS_PER_STEP: usize = 1 << 14;

pub(super) struct RoundSolver<'a> {
    neighborhoods: &'a Neighborhoods,
    pub placements: Placements,
    /// The words of a set of vertices.
    pub words: usize,
    /// Where the robber is lost with the cops to move, within the rounds so far.
    pub caught: Vec<u64>,
    /// By size. The last is the same as `caught` with the robber to move.
    stages: Vec<Vec<u64>>,
    /// The placements whose last stage has grown since the latest round began. `None` before the
    /// first.
    grown: Option<Vec<u64>>,
    /// The words that a round by stages joins, roughly.
    round_work: usize,
    /// The memory that all this takes.
    pub bytes: usize,
}

impl<'a> RoundSolver<'a> {
    /// The state before any round. It is refused unless the budget also holds `spare` more tables
    /// like `caught`.
    pub fn new(
        neighborhoods: &'a Neighborhoods,
        cops: usize,
        spare: usize,
        meter: &mut Meter,
    ) -> Result<Self, SearchError> {
        SearchError::check_size(cops, MAX_COPS, "cops")?;
        let (counts, words) =
            (Placements::counts(neighborhoods.len(), cops), bits::words_for(neighborhoods.len()));
        SearchError::check_size(
            counts[cops],
            Placement::MAX as usize - 1,
            "ways to place the cops",
        )?;
        let stage = |size: usize| counts[size].saturating_mul(counts[cops - size]);
        let sets = (0..cops).map(stage).fold(0, usize::saturating_add);
        if cops > MANY_COPS.0 {
            SearchError::check_size(sets, MANY_COPS.1, "steps in a round of so many cops")?;
        }
        let mean_steps =
            neighborhoods.vertices().map(|v| neighborhoods.steps(v).len()).sum::<usize>()
                / neighborhoods.len().max(1);
        let round_work = sets.saturating_mul(mean_steps * words);
        let (full, smaller) = (counts[cops] as u128, counts[..cops].iter().map(|&c| c as u128));
        let (set, smaller) = (8 * words as u128, smaller.sum::<u128>());
        // Beside the sets, a word for each way to join a placement, and one for each placement's
        // first capture.
        let bytes =
            (2 * full + smaller) * set + 4 * (smaller * (neighborhoods.len() as u128 + 1) + full);
        if bytes + spare as u128 * full * set > meter.memory_beside(0) as u128 {
            return Err(meter.stopped_by(Limit::Memory));
        }
        let stages = counts.iter().map(|count| zeroed(count * words, meter));
        let mut stages = stages.collect::<Result<Vec<_>, _>>()?;
        let (mut caught, mut placement) = (zeroed(counts[cops] * words, meter)?, vec![0; cops]);
        let [sets, copies] = [&mut caught, &mut stages[cops]].map(|it| it.chunks_mut(words.max(1)));
        for (set, copy) in sets.zip(copies) {
            placement.iter().for_each(|&cop| bits::insert(set, cop));
            copy.copy_from_slice(set);
            advance(&mut placement, neighborhoods.len());
            meter.step()?;
        }
        let placements = Placements::new(neighborhoods.len(), counts, meter)?;
        Ok(Self {
            neighborhoods,
            placements,
            words,
            caught,
            stages,
            grown: None,
            round_work,
            bytes: bytes as usize,
        })
    }

    /// Gives the cops one more round. `gain` is called for each placement that then catches the
    /// robber on more vertices, with those and with whether that is now everywhere. Returns whether
    /// any did.
    pub fn next_round(
        &mut self,
        meter: &mut Meter,
        mut gain: impl FnMut(Placement, &[u64], bool),
    ) -> Result<bool, SearchError> {
        let mut improved = vec![0; bits::words_for(self.placements.count(self.placements.cops()))];
        let (mut grown, vertices) = (improved.clone(), self.neighborhoods.len());
        let note = |placement, new: &[u64], caught: &[u64]| {
            bits::insert(&mut improved, placement);
            gain(placement, new, bits::first_missing(caught) as usize == vertices);
        };
        match self.grown.take().filter(|grown| self.are_few(grown)) {
            Some(grown) => self.spread(&grown, meter, note)?,
            None => self.step_by_stages(meter, note)?,
        }
        for placement in bits::members(&improved) {
            bits::insert_if(&mut grown, placement, self.update_robber_turn(placement as usize));
            meter.step()?;
        }
        self.grown = Some(grown);
        Ok(improved.iter().any(|&word| word != 0))
    }

    /// Whether passing on the sets of these placements is less work than a round by stages, by a
    /// sample of them.
    fn are_few(&self, grown: &[u64]) -> bool {
        let (grown, mut cops) = (bits::members(grown), vec![0; self.placements.cops()]);
        let stride = grown.len() / 1024 + 1;
        let works = grown.step_by(stride).map(|placement| {
            self.placements.decode(placement, &mut cops);
            let steps = cops.iter().map(|&cop| self.neighborhoods.steps(cop).len());
            steps.fold(stride * (self.words + WORDS_PER_LOOK_UP), usize::saturating_mul)
        });
        works.fold(0, usize::saturating_add) < self.round_work
    }

    /// `note` is called with a placement, the vertices on which it newly catches the robber, and
    /// all vertices on which it does.
    fn spread(
        &mut self,
        grown: &[u64],
        meter: &mut Meter,
        mut note: impl FnMut(Placement, &[u64], &[u64]),
    ) -> Result<(), SearchError> {
        let (mut cops, mut new) = (vec![0; self.placements.cops()], vec![0; self.words]);
        for placement in bits::members(grown) {
            meter.spend_node()?;
            self.placements.decode(placement, &mut cops);
            let lost_to_move = &self.stages[cops.len()][placement as usize * self.words..];
            for near in self.placements.after_steps(self.neighborhoods, &cops, 0) {
                let caught = &mut self.caught[near as usize * self.words..][..self.words];
                if add(caught, lost_to_move, &mut new) {
                    note(near, &new, caught);
                }
            }
        }
        Ok(())
    }

    fn step_by_stages(
        &mut self,
        meter: &mut Meter,
        mut note: impl FnMut(Placement, &[u64], &[u64]),
    ) -> Result<(), SearchError> {
        let (cops, words) = (self.placements.cops(), self.words);
        let (mut placement, mut changed, mut new) = (vec![0; cops], cops, vec![0; words]);
        for (at, caught) in (0..).zip(self.caught.chunks_exact_mut(words.max(1))) {
            meter.spend_node()?;
            for size in (0..changed).rev() {
                let (smaller, larger) = self.stages.split_at_mut(size + 1);
                smaller[size].fill(0);
                for &step in self.neighborhoods.steps(placement[size]) {
                    gather(
                        &mut smaller[size],
                        &larger[0],
                        self.placements.joined_by(size, step),
                        words,
                    );
                }
            }
            if add(caught, &self.stages[0], &mut new) {
                note(at, &new, caught);
            }
            changed = advance(&mut placement, self.neighborhoods.len());
        }
        Ok(())
    }

    /// A robber who is to move is lost where every step leads to a loss. Says whether there are
    /// more such vertices now.
    fn update_robber_turn(&mut self, placement: usize) -> bool {
        let (words, cops, mut grew) = (self.words, self.placements.cops(), false);
        let caught = &self.caught[placement * words..][..words];
        for (at, lost_to_move) in
            self.stages[cops][placement * words..][..words].iter_mut().enumerate()
        {
            for bit in bits::members(&[caught[at] & !*lost_to_move]) {
                let steps = self.neighborhoods.steps(at as u32 * u64::BITS + bit);
                let is_lost = steps.iter().all(|&to| bits::contains(caught, to));
                (*lost_to_move, grew) = (*lost_to_move | u64::from(is_lost) << bit, grew | is_lost);
            }
        }
        grew
    }
}

/// Adds `more` to the set, and leaves in `new` what it lacked. Says whether it lacked anything.
#[inline]
fn add(set: &mut [u64], more: &[u64], new: &mut [u64]) -> bool {
    let mut any = 0;
    for ((new, word), more) in new.iter_mut().zip(set).zip(more) {
        (*new, *word) = (more & !*word, more | *word);
        any |= *new;
    }
    any != 0
}

/// A list of zeros, or an error if the machine has no room for what the budget allows.
pub(super) fn zeroed(words: usize, meter: &mut Meter) -> Result<Vec<u64>, SearchError> {
    let mut zeroed = Vec::new();
    zeroed.try_reserve_exact(words).map_err(|_| meter.stopped_by(Limit::Memory))?;
    while zeroed.len() < words {
        zeroed.resize(words.min(zeroed.len() + WORDS_PER_STEP), 0);
        meter.step()?;
    }
    Ok(zeroed)
}

/// Adds to each set of `into` the set of `from` that `places` names for it.
#[inline]
fn gather(into: &mut [u64], from: &[u64], places: &[Placement], words: usize) {
    // A constant width lets the compiler unroll the inner loop.
    match words {
        1 => gather_words(into, from, places, 1),
        2 => gather_words(into, from, places, 2),
        3 => gather_words(into, from, places, 3),
        4 => gather_words(into, from, places, 4),
        _ => gather_words(into, from, places, words),
    }
}

#[inline(always)]
fn gather_words(into: &mut [u64], from: &[u64], places: &[Placement], words: usize) {
    for (set, &place) in into.chunks_exact_mut(words).zip(places) {
        let other = &from[place as usize * words..][..words];
        (0..words).for_each(|at| set[at] |= other[at]);
    }
}
