//! The lemmas of a proof in the making. The checker derives each one as it is added.

use alloc::vec;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::certificate::{Certificate, Lemma, derive};
use super::inference::Inference;
use super::stones::HexGraphs;
use crate::graph::BitSet;
use crate::model::{Color, Numbers};
use crate::search::{SearchError, capacity_bytes};

/// A vertex to take, and the lemma that holds then.
pub(super) type Answer = (usize, usize);

pub(super) struct Lemmas {
    pub graphs: HexGraphs<4>,
    pub winner: Color,
    pub all: Vec<Lemma>,
    inferences: Vec<Inference>,
    places: HashMap<Lemma, usize, FixedState>,
}

impl Lemmas {
    pub fn new(graphs: HexGraphs<4>, winner: Color) -> Self {
        Self { graphs, winner, all: Vec::new(), inferences: Vec::new(), places: HashMap::default() }
    }

    /// The place of the lemma, which may be there already.
    pub fn add(&mut self, inference: Inference) -> Result<usize, SearchError> {
        let lemma = derive(&inference, &self.all, &self.graphs, self.winner);
        let lemma = lemma.map_err(SearchError::unprovable)?;
        let place = *self.places.entry(lemma).or_insert(self.all.len());
        if place == self.all.len() {
            self.all.push(lemma);
            self.inferences.push(inference);
        }
        Ok(place)
    }

    /// Where the opponent can spoil an answer.
    pub fn reach(&self, (key, lemma): Answer) -> BitSet<4> {
        self.all[lemma].zone | BitSet::of(key)
    }

    /// The lemma of as few of the answers as leave no move of the `free` ones unanswered.
    pub fn combine(
        &mut self,
        mut answers: Vec<Answer>,
        free: BitSet<4>,
    ) -> Result<usize, SearchError> {
        drop_spare(&mut answers, free, |&answer| self.reach(answer));
        self.add(Inference::Answer(answers))
    }

    /// The lemma with two of the `own` stones free again, each of which can stand in for the other.
    pub fn release(
        &mut self,
        place: usize,
        [u, v]: [usize; 2],
        own: BitSet<4>,
    ) -> Result<usize, SearchError> {
        let lemma = self.all[place];
        if !lemma.stones.contains(u) && !lemma.stones.contains(v) {
            return Ok(place);
        }
        let pair = BitSet::of(u) | BitSet::of(v);
        let will_do = |added: BitSet<4>| {
            let stones = (lemma.stones | added) - pair;
            let weaker = Lemma { stones, zone: (lemma.zone | pair) - stones, ..lemma };
            weaker.needs_one_of([u, v], &self.graphs, self.winner)
        };
        let mut added =
            if will_do(BitSet::EMPTY) { BitSet::EMPTY } else { own - lemma.stones - pair };
        for stone in added.iter().map(BitSet::of) {
            added = if will_do(added - stone) { added - stone } else { added };
        }
        self.add(Inference::Pair(place, [u, v], added.iter().collect()))
    }

    /// The proof that ends in this lemma, without those that it does not rest on.
    pub fn certificate(&self, last: usize) -> Certificate {
        let mut is_needed = vec![false; last + 1];
        is_needed[last] = true;
        for place in (0..=last).rev() {
            if is_needed[place] {
                self.inferences[place].premises().into_iter().for_each(|it| is_needed[it] = true);
            }
        }
        let (mut lemmas, mut new_places) = (Numbers::default(), vec![0; last + 1]);
        for (count, place) in (0..=last).filter(|&place| is_needed[place]).enumerate() {
            new_places[place] = count;
            self.inferences[place].write(&mut lemmas, |earlier| count - 1 - new_places[earlier]);
        }
        Certificate { winner: self.winner, lemmas }
    }

    pub fn bytes(&self) -> usize {
        let lists = capacity_bytes(&self.all) + capacity_bytes(&self.inferences);
        lists + self.places.allocation_size() + 64 * self.all.len()
    }
}

/// Sorts the answers by their `reach`, and drops those without which no move of the `free` ones spoils
/// all the others. The widest go first, and one always stays.
pub(super) fn drop_spare<T>(
    answers: &mut Vec<T>,
    free: BitSet<4>,
    reach: impl Fn(&T) -> BitSet<4>,
) {
    answers.sort_by_key(|answer| reach(answer).len());
    for spare in (0..answers.len()).rev() {
        let others = answers.iter().enumerate().filter(|it| it.0 != spare);
        if answers.len() > 1 && others.fold(free, |open, (_, it)| open & reach(it)).is_empty() {
            answers.remove(spare);
        }
    }
}
