//! Finds a form in its store.
//!
//! Growing a table of millions takes a large part of a second, in which no budget could stop the
//! search. So the forms move to the larger table a few at a time.

use core::ops::Range;

use hashbrown::HashTable;

use super::store::{Form, FormId, FormStore};
use crate::search::hash_of;

/// This many forms move with each new one.
const BATCH: usize = 64;

#[derive(Clone, Default)]
pub(super) struct FormIndex {
    table: HashTable<FormId>,
    /// The table before, while some of its forms have yet to move.
    outgrown: HashTable<FormId>,
    unmoved: Range<u32>,
}

impl FormIndex {
    #[inline]
    pub fn bytes(&self) -> usize {
        self.table.allocation_size() + self.outgrown.allocation_size()
    }

    #[inline]
    pub fn find(&self, store: &FormStore, form: Form<'_>) -> Option<FormId> {
        let hash = hash_of(&form);
        let find =
            |table: &HashTable<FormId>| table.find(hash, |&id| store.get(id) == form).copied();
        find(&self.table).or_else(|| find(&self.outgrown))
    }

    /// Takes in the last form of the store, which is the only one that it lacks.
    pub fn add_last(&mut self, store: &FormStore) {
        if self.table.len() == self.table.capacity() {
            let larger = HashTable::with_capacity(2 * store.last().index().max(1));
            self.outgrown = core::mem::replace(&mut self.table, larger);
            self.unmoved = 0..store.last().0;
        }
        let hash = |&id: &FormId| hash_of(&store.get(id));
        for id in self.unmoved.by_ref().take(BATCH).map(FormId).chain([store.last()]) {
            self.table.insert_unique(hash(&id), id, hash);
        }
        if self.unmoved.is_empty() {
            self.outgrown = HashTable::new();
        }
    }
}
