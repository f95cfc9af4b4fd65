//! A copying garbage collector for the table of forms. It drops those that nothing needs, a step at
//! a time so that a budget can stop it.

use alloc::vec;
use alloc::vec::Vec;

use super::forms::FormTable;
use super::store::{FormId, FormStore};
use crate::model::ByColor;
use crate::search::{Meter, SearchError};

#[derive(Clone)]
pub(super) struct GarbageCollector {
    old: FormStore,
    is_kept: Vec<bool>,
    /// The forms before this one have yet to mark their options as kept.
    unmarked: u32,
    /// The new id of each form that has been copied or dropped.
    names: Vec<FormId>,
}

impl GarbageCollector {
    /// Takes all forms out of the table, to put back those below `roots`.
    pub fn new(forms: &mut FormTable, roots: impl Iterator<Item = FormId>) -> Self {
        let old = forms.take_store();
        let (mut is_kept, names) = (vec![false; old.len()], Vec::with_capacity(old.len()));
        roots.for_each(|root| is_kept[root.index()] = true);
        Self { unmarked: old.len() as u32, old, is_kept, names }
    }

    /// Returns the new id of each form that is kept.
    pub fn run(
        &mut self,
        forms: &mut FormTable,
        meter: &mut Meter,
    ) -> Result<&[FormId], SearchError> {
        let Self { old, is_kept, unmarked, names } = self;
        while let Some(id) = unmarked.checked_sub(1).map(FormId) {
            if is_kept[id.index()] {
                old.get(id).all_inner().for_each(|option| is_kept[option.index()] = true);
            }
            *unmarked = id.0;
            meter.step()?;
        }
        let mut scratch = ByColor::default();
        while let Some(&is_kept) = is_kept.get(names.len()) {
            let form = old.get(FormId(names.len() as u32));
            let copy = || forms.insert(form.renamed(|option| names[option.index()], &mut scratch));
            let name = is_kept.then(copy).unwrap_or(FormTable::ZERO);
            names.push(name);
            meter.step()?;
        }
        Ok(names)
    }
}
