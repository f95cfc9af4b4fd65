//! What a solver of sums remembers of parts: by the part itself, and where that pays by its key.
//!
//! A key costs as much as several moves. So it is made only for a part that is about to be
//! searched, and only while the keys of parts of that size have saved more work than they took.

use alloc::vec::Vec;
use core::hash::Hash;

use super::{Memo, MemoValue, allocated, hash_of};
use crate::graph::GraphKey;

/// What a key costs, in moves.
const KEY_COST: u64 = 24;
/// So a part that takes long to search always gets its key.
const ASSUMED_HITS: u64 = 8;
/// This many keys of each size are made in any case, since the first ones have nothing to match.
const FIRST_KEYS: u64 = 16;
/// After that, one of this many parts gets a key in any case.
const PARTS_PER_SAMPLE: u64 = 256;

#[derive(Clone)]
pub(crate) struct PartMemo<Part, Known> {
    by_part: Memo<Part, Known>,
    by_key: Memo<GraphKey, Known>,
    by_size: Vec<KeyStats>,
}

/// How often the keys of one size have hit, and what a search of that size has cost.
#[derive(Clone, Copy, Default)]
struct KeyStats {
    keys: u64,
    hits: u64,
    searches: u64,
    /// The moves of all those searches.
    work: u64,
}

/// The key and size that a look-up has used. The search hands them back with its result.
#[derive(Clone)]
pub(crate) struct KeyLookup {
    key: Option<GraphKey>,
    /// Its place in `by_size`.
    class: usize,
}

impl KeyLookup {
    pub fn heap_size(&self) -> usize {
        allocated(self.key.as_ref().map_or(0, GraphKey::heap_size))
    }
}

impl<Part: Clone + Eq + Hash, Known: MemoValue + Copy> PartMemo<Part, Known> {
    pub fn new(heap_size: fn(&Part) -> usize) -> Self {
        let (by_part, by_key) = (Memo::new(heap_size), Memo::new(GraphKey::heap_size));
        Self { by_part, by_key, by_size: Vec::new() }
    }

    /// `hash` must be the part's [`hash_of`].
    #[inline]
    pub fn get(&self, hash: u64, part: &Part) -> Option<Known> {
        self.by_part.get_lasting(hash, part).copied()
    }

    /// Begins the look-up of a part that is about to be searched.
    #[inline]
    pub fn lookup(&mut self, size: usize) -> KeyLookup {
        // Sizes that are within a sixteenth of each other count as one.
        let shift = (size | 16).ilog2() as usize - 4;
        let class = 16 * shift + (size >> shift);
        if class >= self.by_size.len() {
            self.by_size.resize(class + 1, KeyStats::default());
        }
        KeyLookup { key: None, class }
    }

    /// What is known by a part's key, if keys pay at its size and it `is_new`.
    #[inline]
    pub fn get_by_key(
        &mut self,
        lookup: &mut KeyLookup,
        key: impl FnOnce() -> Option<GraphKey>,
        is_new: impl FnOnce(&Known) -> bool,
    ) -> Option<Known> {
        let (smaller, [stats, ..]) = self.by_size.split_at_mut(lookup.class) else { return None };
        // Hits come late, so a size whose smaller neighbor has them is about to get some too.
        let wants_key = stats.keys < FIRST_KEYS + stats.searches / PARTS_PER_SAMPLE
            || stats.pays(ASSUMED_HITS)
            || smaller.last().is_some_and(|smaller| smaller.pays(0));
        lookup.key = wants_key.then(key).flatten();
        let key = lookup.key.as_ref()?;
        let known = self.by_key.get_lasting(hash_of(key), key).copied().filter(is_new);
        (stats.keys, stats.hits) = (stats.keys + 1, stats.hits + u64::from(known.is_some()));
        known
    }

    /// Whether searches of parts of this size have taken at most this many moves on average.
    #[inline]
    pub fn is_quick(&self, lookup: &KeyLookup, moves: u64) -> bool {
        let KeyStats { searches, work, .. } = self.by_size[lookup.class];
        searches > 0 && self.by_part.bytes() > 0 && work <= searches.saturating_mul(moves)
    }

    /// Whether the keys of parts of this size have saved more than they took.
    #[inline]
    pub fn keys_pay(&self, lookup: &KeyLookup) -> bool {
        self.by_size[lookup.class].pays(0)
    }

    /// Counts a search that was given up after this many moves.
    pub fn count_work(&mut self, lookup: &KeyLookup, work: u64) {
        let stats = &mut self.by_size[lookup.class];
        stats.work = stats.work.saturating_add(work);
    }

    /// Remembers what was cheap to find, under the part alone.
    #[inline]
    pub fn insert_cheap(&mut self, hash: u64, part: Part, known: Known, limit: usize) {
        self.by_part.insert_lasting(
            hash,
            part,
            known,
            0,
            limit.saturating_sub(self.by_key.bytes()),
        );
    }

    /// Remembers what took `work` moves to find.
    #[inline]
    pub fn insert(
        &mut self,
        (hash, part, lookup): (u64, Part, KeyLookup),
        known: Known,
        work: u64,
        limit: usize,
    ) {
        let stats = &mut self.by_size[lookup.class];
        (stats.searches, stats.work) = (stats.searches + 1, stats.work.saturating_add(work));
        if let Some(key) = lookup.key {
            // The keys may push the parts down to half of the memory, since they stand for many.
            let limit = limit.saturating_sub(self.by_part.bytes()).max(limit / 2);
            self.by_key.insert_lasting(hash_of(&key), key, known, work, limit);
        }
        self.shrink_to(limit);
        self.by_part.insert_lasting(
            hash,
            part,
            known,
            work,
            limit.saturating_sub(self.by_key.bytes()),
        );
    }

    pub fn bytes(&self) -> usize {
        self.by_part.bytes() + self.by_key.bytes()
    }

    /// Every stored value.
    pub fn known(&mut self) -> impl Iterator<Item = &mut Known> {
        self.by_part.known().chain(self.by_key.known())
    }

    /// Gives memory back until at most `limit` bytes are in use.
    #[inline]
    pub fn shrink_to(&mut self, limit: usize) {
        if self.bytes() > limit {
            self.by_part.shrink_to(limit.saturating_sub(self.by_key.bytes()).max(limit / 2));
            self.by_key.shrink_to(limit.saturating_sub(self.by_part.bytes()));
        }
    }
}

impl KeyStats {
    /// Whether the keys have saved more than they took, if `assumed` more had hit. A hit saves about
    /// two searches, since the part is then known wherever else it is listed.
    #[inline]
    fn pays(&self, assumed: u64) -> bool {
        let saved = u128::from(2 * self.hits + assumed) * u128::from(self.work);
        saved > u128::from(self.keys * KEY_COST) * u128::from(self.searches)
    }
}
