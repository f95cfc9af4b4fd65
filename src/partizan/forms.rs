//! The table in which values are worked out. Each value is in it once, so equal ones have equal ids.
//!
//! An operation on [`Value`](super::Value)s makes a table for itself, and an
//! [`Evaluator`](super::Evaluator) keeps one. `order`, `canonical` and `adder` hold its algorithms.

use alloc::vec::Vec;

use super::atom::Atom;
use super::index::Index;
use super::order::Comparison;
use super::store::{Form, Id, Store};
use super::{Number, Sides};
use crate::model::Color;
use crate::search::Recent;

/// The slots of each cache, under any budget.
const SLOTS: [usize; 2] = [1 << 10, 1 << 22];
/// The ids from here on are those of drafts.
const FIRST_DRAFT: Id = Id(1 << 31);

#[derive(Clone)]
pub(super) struct Forms {
    pub store: Store,
    index: Index,
    draft: Draft,
    /// Whether the first of a pair is at most the second.
    pub verdicts: Recent<(Id, Id), bool>,
    pub sums: Recent<(Id, Id), Id>,
    cache_slots: usize,
    /// Empty between comparisons.
    pub comparisons: Vec<Comparison>,
}

/// A form that is not canonical yet, but can be compared. Each has a new id, for the sake of the cache.
#[derive(Clone)]
struct Draft {
    id: Id,
    stops: Sides<Number>,
    options: Sides<Vec<Id>>,
}

impl Forms {
    /// Every table starts with 0.
    pub const ZERO: Id = Id(0);

    pub fn new() -> Self {
        let [_, cache_slots] = SLOTS;
        let mut forms = Self {
            store: Store::default(),
            index: Index::default(),
            draft: Draft { id: FIRST_DRAFT, stops: Sides::default(), options: Sides::default() },
            verdicts: Recent::new(cache_slots),
            sums: Recent::new(cache_slots),
            cache_slots,
            comparisons: Vec::new(),
        };
        forms.atom(Atom::default());
        forms
    }

    /// Keeps the two caches within so many bytes.
    pub fn limit_caches(&mut self, bytes: usize) {
        let slots = bytes / (2 * Recent::<(Id, Id), Id>::BYTES_PER_SLOT);
        let slots = slots.clamp(SLOTS[0], SLOTS[1]);
        if slots != self.cache_slots {
            self.empty_caches(slots);
        }
    }

    fn empty_caches(&mut self, slots: usize) {
        (self.verdicts, self.sums) = (Recent::new(slots), Recent::new(slots));
        self.cache_slots = slots;
    }

    /// Without the caches.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.index.bytes()
    }

    #[inline]
    pub fn get(&self, id: Id) -> Form<'_> {
        if id < FIRST_DRAFT {
            self.store.get(id)
        } else {
            Form::Braces(self.draft.options.as_slices())
        }
    }

    #[inline]
    pub fn stops(&self, id: Id) -> Sides<Number> {
        if id < FIRST_DRAFT { self.store.stops(id) } else { self.draft.stops }
    }

    /// One of a side's options. A number has none here, as [`Atom::option`] explains.
    #[inline]
    pub fn option(&mut self, id: Id, side: Color, index: u32) -> Option<Id> {
        match self.get(id) {
            Form::Atom(atom) => atom.option(side, index).map(|option| self.atom(option)),
            Form::Braces(options) => options[side].get(index as usize).copied(),
        }
    }

    pub fn options(&mut self, id: Id, side: Color) -> impl Iterator<Item = Id> {
        (0..).map_while(move |index| self.option(id, side, index))
    }

    #[inline]
    pub fn find(&self, form: Form<'_>) -> Option<Id> {
        self.index.find(&self.store, form)
    }

    pub fn atom(&mut self, atom: Atom) -> Id {
        self.insert(Form::Atom(atom))
    }

    /// The id of a form that is canonical.
    #[inline]
    pub fn insert(&mut self, form: Form<'_>) -> Id {
        self.find(form).unwrap_or_else(|| {
            let id = self.store.push(form);
            self.index.add_last(&self.store);
            id
        })
    }

    /// An id for a game that is not a number, which holds until the next draft.
    pub fn draft(&mut self, stops: Sides<Number>, options: &Sides<Vec<Id>>) -> Id {
        self.draft.id = self.draft.id.0.checked_add(1).map_or(FIRST_DRAFT, Id);
        if self.draft.id == FIRST_DRAFT {
            self.empty_caches(self.cache_slots);
        }
        self.draft.stops = stops;
        self.draft.options.0.clone_from(&options.0);
        self.draft.id
    }

    /// Takes in the last form of another store.
    pub fn import(&mut self, store: &Store) -> Id {
        let (mut names, mut room) = (Vec::with_capacity(store.len()), Sides::default());
        for form in store.iter() {
            let name = self.insert(form.renamed(|option| names[option.index()], &mut room));
            names.push(name);
        }
        names[store.last().index()]
    }

    /// Starts the table anew, and returns the forms that it had.
    pub fn take_store(&mut self) -> Store {
        let Self { store, cache_slots, .. } = core::mem::replace(self, Self::new());
        self.empty_caches(cache_slots);
        store
    }
}
