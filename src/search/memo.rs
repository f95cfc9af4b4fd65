//! What a solver remembers, within a limit on memory.
//!
//! The key is the whole position. The entries are spread over many tables, so that growing one, or
//! dropping its cheap entries, takes only a little memory beyond the limit.
//!
//! Most entries are cheap, and are asked for soon or never. Once the tables have outgrown the
//! processor's cache, such entries go to a small *nursery* instead, which is emptied when full.

use alloc::vec::Vec;
use core::hash::Hash;

use hashbrown::HashTable;

use super::{Meter, SearchError, allocated, hash_of};

const SHARDS: usize = 32;
/// The table after the shards.
const NURSERY: usize = SHARDS;
/// A shard of this many entries sends its cheap ones to the nursery.
const LARGE_SHARD: usize = 3500;
/// An entry is cheap if it took fewer moves than this. That bounds what forgetting it can cost.
const CHEAP: u64 = 96;
/// A cheap entry that took fewer moves than this is quicker to find again than to store.
const TRIVIAL: u64 = 4;
/// The number of different costs, each of which is the logarithm of a `u64`.
const COSTS: usize = u64::BITS as usize;
/// As many entries as fit a table of 2¹⁴ buckets.
const NURSERY_SIZE: usize = 14_336;

/// What a memo stores about a position.
pub(crate) trait MemoValue {
    /// Adds what another search has found out.
    fn merge(&mut self, other: Self);
}

#[derive(Clone)]
struct MemoEntry<Key, Known> {
    key: Key,
    known: Known,
    /// The logarithm of the moves that the entry took.
    cost: u8,
}

#[derive(Clone)]
pub(crate) struct Memo<Key, Known> {
    tables: [HashTable<MemoEntry<Key, Known>>; SHARDS + 1],
    /// The bytes of the tables, and of what their entries own.
    bytes: usize,
    heap_size: fn(&Key) -> usize,
}

impl<Key: Eq + Hash, Known: MemoValue> Memo<Key, Known> {
    /// `heap_size` tells what a key owns.
    pub fn new(heap_size: fn(&Key) -> usize) -> Self {
        Self { tables: [const { HashTable::new() }; SHARDS + 1], bytes: 0, heap_size }
    }

    /// `hash` must be the key's [`hash_of`].
    #[inline(always)]
    pub fn get(&self, hash: u64, key: &Key) -> Option<&Known> {
        self.get_lasting(hash, key).or_else(|| self.find(NURSERY, hash, key))
    }

    /// The same for what [`insert_lasting`](Self::insert_lasting) has stored.
    #[inline(always)]
    pub fn get_lasting(&self, hash: u64, key: &Key) -> Option<&Known> {
        self.find(shard_of(hash), hash, key)
    }

    #[inline(always)]
    fn find(&self, table: usize, hash: u64, key: &Key) -> Option<&Known> {
        self.tables[table].find(hash, |entry| entry.key == *key).map(|entry| &entry.known)
    }

    /// Remembers what took `work` moves to find, evicting cheap entries to stay within `limit`.
    pub fn insert(&mut self, hash: u64, key: Key, known: Known, work: u64, limit: usize) {
        let (mut shard, cost) = (shard_of(hash), work.max(1).ilog2() as u8);
        let is_cheap = work < CHEAP && self.tables[shard].len() >= LARGE_SHARD;
        if is_cheap && work < TRIVIAL {
            return;
        }
        for table in [shard, NURSERY].into_iter().take(1 + usize::from(is_cheap)) {
            if let Some(entry) = self.tables[table].find_mut(hash, |entry| entry.key == key) {
                entry.known.merge(known);
                entry.cost = entry.cost.max(cost);
                return;
            }
            shard = table;
        }
        if is_cheap && self.tables[NURSERY].len() >= NURSERY_SIZE {
            let owned: usize = self.tables[NURSERY].iter().map(|entry| self.owned_by(entry)).sum();
            self.bytes = self.bytes.saturating_sub(owned);
            self.tables[NURSERY].clear();
        }
        let entry = MemoEntry { key, known, cost };
        let owned = self.owned_by(&entry);
        if !self.has_room(shard, owned, limit) {
            self.evict(shard);
            if !self.has_room(shard, owned, limit) {
                return;
            }
        }
        let table = &mut self.tables[shard];
        let before = table.allocation_size();
        table.insert_unique(hash, entry, rehash);
        self.bytes += table.allocation_size() - before + owned;
    }

    /// The same without the nursery, for a part: even the cheapest turns up again in other sums.
    pub fn insert_lasting(&mut self, hash: u64, key: Key, known: Known, work: u64, limit: usize) {
        self.insert(hash, key, known, work.saturating_add(CHEAP), limit);
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Every stored value.
    pub fn known(&mut self) -> impl Iterator<Item = &mut Known> {
        self.tables.iter_mut().flatten().map(|entry| &mut entry.known)
    }

    /// Forgets everything, a table at a time so that the budget can stop it.
    pub fn clear(&mut self, meter: &mut Meter) -> Result<(), SearchError> {
        while let Some(full) = self.tables.iter_mut().find(|table| table.allocation_size() > 0) {
            let table = core::mem::take(full);
            let owned: usize = table.iter().map(|entry| self.owned_by(entry)).sum();
            self.bytes = self.bytes.saturating_sub(table.allocation_size() + owned);
            meter.step()?;
        }
        Ok(())
    }

    /// Gives memory back until at most `limit` bytes are in use.
    #[inline]
    pub fn shrink_to(&mut self, limit: usize) {
        while self.bytes > limit {
            let sizes = self.tables.iter().map(HashTable::allocation_size).zip(0..);
            let Some((before @ 1.., largest)) = sizes.max() else {
                return;
            };
            self.evict(largest);
            self.tables[largest].shrink_to_fit(rehash);
            self.bytes -= before - self.tables[largest].allocation_size();
        }
    }

    fn owned_by(&self, entry: &MemoEntry<Key, Known>) -> usize {
        allocated((self.heap_size)(&entry.key))
    }

    fn has_room(&self, shard: usize, owned: usize, limit: usize) -> bool {
        let table = &self.tables[shard];
        let growth = if table.len() == table.capacity() {
            table.allocation_size().max(4 * size_of::<MemoEntry<Key, Known>>()).saturating_mul(2)
        } else {
            0
        };
        self.bytes.saturating_add(growth).saturating_add(owned) <= limit
    }

    /// Drops the half of a table that was cheaper to compute.
    fn evict(&mut self, shard: usize) {
        let entries: Vec<MemoEntry<Key, Known>> = self.tables[shard].drain().collect();
        let mut quotas = [0; COSTS];
        entries.iter().for_each(|entry| quotas[usize::from(entry.cost)] += 1);
        keep_costly_half(&mut quotas);
        for entry in entries {
            let quota = &mut quotas[usize::from(entry.cost)];
            if *quota > 0 {
                *quota -= 1;
                self.tables[shard].insert_unique(rehash(&entry), entry, rehash);
            } else {
                self.bytes = self.bytes.saturating_sub(self.owned_by(&entry));
            }
        }
    }
}

/// Turns the number of entries of each cost into the number to keep.
fn keep_costly_half(counts: &mut [usize; COSTS]) {
    let mut room = counts.iter().sum::<usize>() / 2;
    for count in counts.iter_mut().rev() {
        *count = room.min(*count);
        room -= *count;
    }
}

/// Takes bits from the middle, because a table reads both ends of the hash.
#[inline]
fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

fn rehash<Key: Hash, Known>(entry: &MemoEntry<Key, Known>) -> u64 {
    hash_of(&entry.key)
}

#[cfg(test)]
mod tests {
    use super::super::bounds::Bounds;
    use super::*;

    fn insert(memo: &mut Memo<u64, Bounds<i8>>, number: u64, nodes: u64, limit: usize) {
        memo.insert(hash_of(&number), number, Bounds::open(), nodes, limit);
    }

    fn holds(memo: &Memo<u64, Bounds<i8>>, number: u64) -> bool {
        memo.get(hash_of(&number), &number).is_some()
    }

    #[test]
    fn it_fills_its_limit_and_never_passes_it() {
        for limit in [60, 100, 1000, 50_000, 150_000, 300_000] {
            let mut memo = Memo::new(|_| 0);
            for number in 0..30_000 {
                insert(&mut memo, number, 1, limit);
                assert!(memo.bytes <= limit && (limit < 50_000 || holds(&memo, number)));
            }
            assert_eq!(memo.bytes, memo.tables.iter().map(HashTable::allocation_size).sum());
            assert!(limit < 50_000 || memo.bytes > limit * 9 / 10);

            let full = memo.bytes;
            memo.shrink_to(full);
            assert_eq!(memo.bytes, full);
            memo.shrink_to(full / 3);
            assert!(memo.bytes <= full / 3);
        }
    }

    #[test]
    fn a_crowded_memo_keeps_the_costly_entries_and_the_latest_cheap_ones() {
        let mut memo = Memo::new(|_| 40);
        for number in 0..400_000 {
            insert(&mut memo, number, if number % 10 == 0 { CHEAP } else { TRIVIAL }, usize::MAX);
            assert!(holds(&memo, number));
        }
        assert!((0..400_000).step_by(10).all(|number| holds(&memo, number)));
        assert!(!holds(&memo, 300_001));
        let bytes = |table: &HashTable<_>| table.allocation_size() + 48 * table.len();
        assert_eq!(memo.bytes, memo.tables.iter().map(bytes).sum());
    }

    #[test]
    fn it_evicts_the_cheap_entries() {
        let mut memo = Memo::new(|_| 0);
        for number in 0..30_000 {
            insert(&mut memo, number, if number % 100 == 0 { 1000 } else { 1 }, 100_000);
        }
        assert!((0..30_000).step_by(100).all(|number| holds(&memo, number)));
    }
}
