//! What a solver of sums remembers of parts: by the part itself, and where that pays by its key.
//!
//! A key costs as much as several moves. So it is made only for a part that is about to be
//! searched, and only while the keys of parts of that size have saved more work than they took.

use alloc::vec::Vec;
use core::hash::Hash;

use super::{Memo, MemoValue, allocated, hash_of};
use crate::graph::GraphKey;

/// What a key costs, in moves.
const KEY_COST: u64 = 6;
/// A hit saves about this many searches, since the part is then known wherever else it is listed.
const SEARCHES_PER_HIT: u64 = 4;
/// Of this many keys, one is assumed to hit later.
const KEYS_PER_ASSUMED_HIT: u64 = 6;
/// This many keys of each size are made in any case, since the first ones have nothing to match.
const FIRST_KEYS: u64 = 512;
/// After that, one of this many parts gets a key in any case.
const PARTS_PER_SAMPLE: u64 = 32;
/// A search of no more moves than this is short.
const SHORT_SEARCH: u64 = 256;
/// Greater sizes count as this one.
const LARGEST_SIZE: usize = 255;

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
    size: usize,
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
        self.by_part.get(hash, part).copied()
    }

    /// What is known by a part's key, if keys pay at its `size`.
    #[inline]
    pub fn get_by_key(
        &mut self,
        size: usize,
        key: impl FnOnce() -> Option<GraphKey>,
    ) -> (Option<Known>, KeyLookup) {
        let size = size.min(LARGEST_SIZE);
        if size >= self.by_size.len() {
            self.by_size.resize(size + 1, KeyStats::default());
        }
        let key = self.by_size[size].wants_key().then(key).flatten();
        self.by_size[size].keys += u64::from(key.is_some());
        let known = key.as_ref().and_then(|key| self.by_key.get(hash_of(key), key).copied());
        self.by_size[size].hits += u64::from(known.is_some());
        (known, KeyLookup { key, size })
    }

    /// Whether searches of parts of this size have been short.
    #[inline]
    pub fn is_quick(&self, lookup: &KeyLookup) -> bool {
        let KeyStats { searches, work, .. } = self.by_size[lookup.size];
        self.by_part.bytes() > 0 && work <= searches.saturating_mul(SHORT_SEARCH)
    }

    /// Stores under the part itself what was found under its key.
    #[inline]
    pub fn insert_alias(&mut self, hash: u64, part: Part, known: Known, limit: usize) {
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
        let stats = &mut self.by_size[lookup.size];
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
    /// The searches that are saved are taken to be of average length. Hits come late, so a share of
    /// the keys count as hits in advance, and a part that takes long to search always gets its key.
    #[inline]
    fn wants_key(&self) -> bool {
        let saved = u128::from(SEARCHES_PER_HIT * self.hits + self.keys / KEYS_PER_ASSUMED_HIT)
            * u128::from(self.work);
        self.keys < FIRST_KEYS + self.searches / PARTS_PER_SAMPLE
            || saved > u128::from(self.keys * KEY_COST) * u128::from(self.searches)
    }
}
