//! Drops the forms that nothing needs, a step at a time so that a budget can stop it.

use alloc::vec;
use alloc::vec::Vec;

use super::Sides;
use super::forms::Forms;
use super::store::{Id, Store};
use crate::search::{Meter, SearchError};

#[derive(Clone)]
pub(super) struct Sieve {
    old: Store,
    is_kept: Vec<bool>,
    /// The forms before this one have yet to mark their options as kept.
    unmarked: u32,
    /// The new id of each form that has been copied or dropped.
    names: Vec<Id>,
}

impl Sieve {
    /// Takes all forms out of the table, to put back those below `roots`.
    pub fn new(forms: &mut Forms, roots: impl Iterator<Item = Id>) -> Self {
        let old = forms.take_store();
        let (mut is_kept, names) = (vec![false; old.len()], Vec::with_capacity(old.len()));
        roots.for_each(|root| is_kept[root.index()] = true);
        Self { unmarked: old.len() as u32, old, is_kept, names }
    }

    /// Returns the new id of each form that is kept.
    pub fn run(&mut self, forms: &mut Forms, meter: &mut Meter) -> Result<&[Id], SearchError> {
        let Self { old, is_kept, unmarked, names } = self;
        while let Some(id) = unmarked.checked_sub(1).map(Id) {
            if is_kept[id.index()] {
                old.get(id).all_inner().for_each(|option| is_kept[option.index()] = true);
            }
            *unmarked = id.0;
            meter.step()?;
        }
        let mut room = Sides::default();
        while let Some(&is_kept) = is_kept.get(names.len()) {
            let form = old.get(Id(names.len() as u32));
            let copy = || forms.insert(form.renamed(|option| names[option.index()], &mut room));
            let name = is_kept.then(copy).unwrap_or(Forms::ZERO);
            names.push(name);
            meter.step()?;
        }
        Ok(names)
    }
}
