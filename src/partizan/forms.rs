//! The table in which values are worked out. Each value is in it once, so equal ones have equal
//! ids.
//!
//! An operation on [`Value`](super::Value)s makes a table for itself, and an
//! [`Evaluator`](super::Evaluator) keeps one. `order`, `canonical` and `adder` hold its algorithms.

use alloc::vec::Vec;

use super::Number;
use super::atom::Atom;
use super::index::FormIndex;
use super::store::{Form, FormId, FormStore};
use crate::model::{ByColor, Color};
use crate::search::Cache;

/// The slots of each cache, under any budget.
const SLOTS: [usize; 2] = [1 << 10, 1 << 22];
/// The ids from here on are those of drafts.
const FIRST_DRAFT: FormId = FormId(1 << 31);

#[derive(Clone)]
pub(super) struct FormTable {
    pub store: FormStore,
    index: FormIndex,
    draft: Draft,
    /// Whether the first of a pair is at most the second.
    pub verdicts: Cache<(FormId, FormId), bool>,
    pub sums: Cache<(FormId, FormId), FormId>,
    cache_slots: usize,
    /// How often it has compared or added two forms.
    pub work: usize,
    /// Empty between comparisons.
    pub comparisons: Vec<Comparison>,
}

/// A form that is not canonical yet, but can be compared. Each gets a new id, so that the cache
/// holds no stale comparison of it.
#[derive(Clone)]
struct Draft {
    id: FormId,
    stops: ByColor<Number>,
    options: ByColor<Vec<FormId>>,
}

impl FormTable {
    /// Every table starts with 0.
    pub const ZERO: FormId = FormId(0);

    pub fn new() -> Self {
        let [_, cache_slots] = SLOTS;
        let mut forms = Self {
            store: FormStore::default(),
            index: FormIndex::default(),
            draft: Draft {
                id: FIRST_DRAFT,
                stops: ByColor::default(),
                options: ByColor::default(),
            },
            verdicts: Cache::new(cache_slots),
            sums: Cache::new(cache_slots),
            cache_slots,
            work: 0,
            comparisons: Vec::new(),
        };
        forms.atom(Atom::default());
        forms
    }

    /// Keeps the two caches within `bytes`.
    pub fn limit_caches(&mut self, bytes: usize) {
        let slots = bytes / (2 * Cache::<(FormId, FormId), FormId>::BYTES_PER_SLOT);
        let slots = slots.clamp(SLOTS[0], SLOTS[1]);
        if slots != self.cache_slots {
            self.empty_caches(slots);
        }
    }

    fn empty_caches(&mut self, slots: usize) {
        (self.verdicts, self.sums) = (Cache::new(slots), Cache::new(slots));
        self.cache_slots = slots;
    }

    /// The bytes that it takes, not counting the caches.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.store.bytes() + self.index.bytes()
    }

    #[inline]
    pub fn get(&self, id: FormId) -> Form<'_> {
        if id < FIRST_DRAFT {
            self.store.get(id)
        } else {
            Form::Braces(self.draft.options.as_slices())
        }
    }

    #[inline]
    pub fn stops(&self, id: FormId) -> ByColor<Number> {
        if id < FIRST_DRAFT { self.store.stops(id) } else { self.draft.stops }
    }

    /// One of a side's options. A number has none here, as [`Atom::option`] explains.
    #[inline]
    pub fn option(&mut self, id: FormId, side: Color, index: u32) -> Option<FormId> {
        match self.get(id) {
            Form::Atom(atom) => atom.option(side, index).map(|option| self.atom(option)),
            Form::Braces(options) => options[side].get(index as usize).copied(),
        }
    }

    pub fn options(&mut self, id: FormId, side: Color) -> impl Iterator<Item = FormId> {
        (0..).map_while(move |index| self.option(id, side, index))
    }

    #[inline]
    pub fn find(&self, form: Form<'_>) -> Option<FormId> {
        self.index.find(&self.store, form)
    }

    pub fn atom(&mut self, atom: Atom) -> FormId {
        self.insert(Form::Atom(atom))
    }

    /// The id of a form that is canonical.
    #[inline]
    pub fn insert(&mut self, form: Form<'_>) -> FormId {
        self.find(form).unwrap_or_else(|| {
            let id = self.store.push(form);
            self.index.add_last(&self.store);
            id
        })
    }

    /// An id for a game that is not a number, which holds until the next draft.
    pub fn draft(&mut self, stops: ByColor<Number>, options: &ByColor<Vec<FormId>>) -> FormId {
        self.draft.id = self.draft.id.0.checked_add(1).map_or(FIRST_DRAFT, FormId);
        if self.draft.id == FIRST_DRAFT {
            self.empty_caches(self.cache_slots);
        }
        self.draft.stops = stops;
        self.draft.options.0.clone_from(&options.0);
        self.draft.id
    }

    /// Takes in the last form of another store.
    pub fn import(&mut self, store: &FormStore) -> FormId {
        let (mut names, mut scratch) = (Vec::with_capacity(store.len()), ByColor::default());
        for form in store.iter() {
            let name = self.insert(form.renamed(|option| names[option.index()], &mut scratch));
            names.push(name);
        }
        names[store.last().index()]
    }

    /// Starts the table anew, and returns the forms that it had.
    pub fn take_store(&mut self) -> FormStore {
        let Self { store, cache_slots, .. } = core::mem::replace(self, Self::new());
        self.empty_caches(cache_slots);
        store
    }
}

/// A pair that is being compared, and the option that challenges it next.
#[derive(Clone)]
pub(super) struct Comparison {
    pub pair: (FormId, FormId),
    pub side: Color,
    pub index: u32,
}
