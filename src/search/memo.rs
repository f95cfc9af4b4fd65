//! What minimax remembers, within a limit on memory.
//!
//! The key is the whole position. The entries are spread over many tables, so that growing one, or
//! sorting out its cheap entries, takes only a sliver of memory beyond the limit.

use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::HashTable;

use super::{Position, hash_of};

const SHARDS: usize = 32;

/// The least and the most that a position can be worth to its mover: -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i8,
    pub upper: i8,
}

impl Bounds {
    pub const OPEN: Self = Self { lower: -1, upper: 1 };

    /// The same bounds for the other player, unless it is the same player.
    #[inline]
    pub fn handed_over(self, same_mover: bool) -> Self {
        if same_mover {
            return self;
        }
        Self { lower: -self.upper, upper: -self.lower }
    }
}

#[derive(Clone)]
struct Entry<P> {
    position: P,
    bounds: Bounds,
    /// The logarithm of the nodes that the entry took.
    cost: u8,
}

#[derive(Clone)]
pub(super) struct Memo<P> {
    shards: [HashTable<Entry<P>>; SHARDS],
    /// The bytes of the tables, and of what their positions own.
    bytes: usize,
}

impl<P: Position> Memo<P> {
    pub fn new() -> Self {
        Self { shards: [const { HashTable::new() }; SHARDS], bytes: 0 }
    }

    #[inline]
    pub fn get(&self, hash: u64, position: &P) -> Option<Bounds> {
        let found = self.shards[shard_of(hash)].find(hash, |entry| entry.position == *position);
        found.map(|entry| entry.bounds)
    }

    /// Remembers bounds that took `nodes` nodes, evicting cheap entries to stay within `limit`.
    pub fn insert(&mut self, hash: u64, position: P, bounds: Bounds, nodes: u64, limit: usize) {
        let (shard, cost) = (shard_of(hash), nodes.max(1).ilog2() as u8);
        if let Some(known) = self.shards[shard].find_mut(hash, |entry| entry.position == position) {
            known.bounds.lower = known.bounds.lower.max(bounds.lower);
            known.bounds.upper = known.bounds.upper.min(bounds.upper);
            known.cost = known.cost.max(cost);
            return;
        }
        let owned = position.heap_size();
        if !self.has_room(shard, owned, limit) {
            self.evict(shard);
            if !self.has_room(shard, owned, limit) {
                return;
            }
        }
        let table = &mut self.shards[shard];
        let before = table.allocation_size();
        table.insert_unique(hash, Entry { position, bounds, cost }, rehash);
        self.bytes += table.allocation_size() - before + owned;
    }

    /// Gives memory back until at most `limit` bytes are in use.
    #[inline]
    pub fn shrink_to(&mut self, limit: usize) {
        while self.bytes > limit {
            let sizes = self.shards.iter().map(HashTable::allocation_size).zip(0..);
            let Some((before @ 1.., largest)) = sizes.max() else {
                return;
            };
            self.evict(largest);
            self.shards[largest].shrink_to_fit(rehash);
            self.bytes -= before - self.shards[largest].allocation_size();
        }
    }

    fn has_room(&self, shard: usize, owned: usize, limit: usize) -> bool {
        let table = &self.shards[shard];
        let growth = if table.len() == table.capacity() {
            table.allocation_size().max(4 * size_of::<Entry<P>>()).saturating_mul(2)
        } else {
            0
        };
        self.bytes.saturating_add(growth).saturating_add(owned) <= limit
    }

    /// Drops the half of a table that was cheaper to compute.
    fn evict(&mut self, shard: usize) {
        let table = &mut self.shards[shard];
        let mut entries: Vec<Entry<P>> = table.drain().collect();
        entries.sort_unstable_by_key(|entry| Reverse(entry.cost));
        for dropped in entries.drain(entries.len() / 2..) {
            self.bytes = self.bytes.saturating_sub(dropped.position.heap_size());
        }
        for entry in entries {
            table.insert_unique(rehash(&entry), entry, rehash);
        }
    }
}

/// Takes bits from the middle, because a table reads both ends of the hash.
#[inline]
fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

fn rehash<P: Position>(entry: &Entry<P>) -> u64 {
    hash_of(&entry.position)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::model::Status;

    /// A position with so many moves, and the given mover.
    #[derive(Clone, PartialEq, Eq, Hash)]
    pub struct Fan(pub u64, pub bool);

    impl Position for Fan {
        type Player = bool;
        type Move = u64;

        fn status(&self) -> Status<bool> {
            Status::ToMove(self.1)
        }

        fn moves(&self) -> impl Iterator<Item = u64> {
            0..self.0
        }

        fn after(&self, moves: u64) -> Self {
            Self(moves, !self.1)
        }
    }

    fn insert(memo: &mut Memo<Fan>, number: u64, nodes: u64, limit: usize) {
        let position = Fan(number, true);
        memo.insert(hash_of(&position), position, Bounds::OPEN, nodes, limit);
    }

    fn holds(memo: &Memo<Fan>, number: u64) -> bool {
        memo.get(hash_of(&Fan(number, true)), &Fan(number, true)).is_some()
    }

    #[test]
    fn it_fills_its_limit_and_never_passes_it() {
        for limit in [60, 100, 1000, 50_000, 150_000, 300_000] {
            let mut memo = Memo::new();
            for number in 0..30_000 {
                insert(&mut memo, number, 1, limit);
                assert!(memo.bytes <= limit && (limit < 50_000 || holds(&memo, number)));
            }
            assert_eq!(memo.bytes, memo.shards.iter().map(HashTable::allocation_size).sum());
            assert!(limit < 50_000 || memo.bytes > limit * 9 / 10);

            let full = memo.bytes;
            memo.shrink_to(full);
            assert_eq!(memo.bytes, full);
            memo.shrink_to(full / 3);
            assert!(memo.bytes <= full / 3);
        }
    }

    #[test]
    fn it_evicts_the_cheap_entries() {
        let mut memo = Memo::new();
        for number in 0..30_000 {
            insert(&mut memo, number, if number % 100 == 0 { 1000 } else { 1 }, 100_000);
        }
        assert!((0..30_000).step_by(100).all(|number| holds(&memo, number)));
    }
}
