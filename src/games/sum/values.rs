//! The values of the blocks and their sum, found when they are asked for.
//!
//! A move only notes that its block has changed. Each search or addition that brings the sum up to
//! date is saved before the next begins, so the budget may stop any of them.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::{BlockRules, BlockSearch, Blocks, OpenVertices, SumValue};
use crate::model::Color;
use crate::search::{Meter, SearchError};

/// The value of what was `open` of a block, when that was last solved.
#[derive(Clone)]
struct Term<Value> {
    open: OpenVertices,
    value: Value,
    is_in_total: bool,
}

#[derive(Clone)]
pub(super) struct BlockValues<R: BlockRules> {
    pub search: Box<dyn BlockSearch<R::Value>>,
    terms: Vec<Option<Term<R::Value>>>,
    total: R::Value,
    /// The blocks whose terms may be out of date, or missing from the total.
    changed: BTreeSet<usize>,
    /// The total without one block's term, until the total changes.
    others: Option<(usize, R::Value)>,
    /// Each [class](SumValue::classes) and block, for the terms in the total that have moves.
    classes: BTreeSet<(u32, usize)>,
}

impl<R: BlockRules> BlockValues<R> {
    pub(super) fn new(blocks: &Blocks) -> Self {
        Self {
            search: match blocks.width() {
                ..=64 => R::search::<1>(blocks),
                65..=128 => R::search::<2>(blocks),
                _ => R::search::<4>(blocks),
            },
            terms: vec![None; blocks.all().len()],
            total: R::Value::default(),
            changed: (0..blocks.all().len()).collect(),
            others: None,
            classes: BTreeSet::new(),
        }
    }

    pub(super) fn note_change(&mut self, block: usize) {
        self.changed.insert(block);
    }

    pub(super) fn make_room(&mut self, meter: &Meter) {
        self.search.make_room(meter);
    }

    pub(super) fn known_total(&self) -> Option<&R::Value> {
        self.changed.is_empty().then_some(&self.total)
    }

    /// The value of the position in which `all` is left of the blocks.
    pub(super) fn total(
        &mut self,
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<&R::Value, SearchError> {
        self.update(None, all, meter).map(|()| &self.total)
    }

    /// Whether the mover loses, now or with one block `replaced`. One block need not be solved in
    /// full for that.
    pub(super) fn loses(
        &mut self,
        mover: Color,
        replaced: Option<(usize, OpenVertices)>,
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        let last_changed = self.changed.last().map(|&block| (block, all[block]));
        let Some((block, open)) = replaced.or(last_changed) else {
            return Ok(self.total.is_lost_for(mover));
        };
        self.update(Some(block), all, meter)?;
        let others = self.others(block, meter)?;
        self.search.loses_beside((block, open), &others, mover, meter)
    }

    /// The first block from `start` on in which to look for a winning move. The total is up to
    /// date.
    pub(super) fn promising_block(&self, start: usize) -> Option<usize> {
        let class = self.total.winning_class();
        self.classes.range((class, start)..=(class, usize::MAX)).next().map(|&(_, block)| block)
    }

    /// Brings the terms of all blocks but one up to date.
    fn update(
        &mut self,
        but: Option<usize>,
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let next = |changed: &BTreeSet<_>| changed.iter().copied().find(|&it| Some(it) != but);
        while let Some(block) = next(&self.changed) {
            self.update_term(block, all[block], meter)?;
            self.changed.remove(&block);
            meter.step()?;
        }
        Ok(())
    }

    fn update_term(
        &mut self,
        block: usize,
        open: OpenVertices,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        if self.terms[block].as_ref().is_some_and(|term| term.open != open) {
            self.total = self.others(block, meter)?;
            self.others = None;
            for class in self.terms[block].take().iter().flat_map(classes_of) {
                self.classes.remove(&(class, block));
            }
        }
        let term = match &mut self.terms[block] {
            Some(term) => term,
            missing => {
                let value = self.search.value(block, open, meter)?;
                missing.insert(Term { open, value, is_in_total: false })
            }
        };
        if !term.is_in_total {
            let total = self.search.plus([&self.total, &term.value], meter)?;
            self.others = Some((block, core::mem::replace(&mut self.total, total)));
            term.is_in_total = true;
            self.classes.extend(classes_of(term).map(|class| (class, block)));
        }
        Ok(())
    }

    /// The total without one block's term.
    fn others(&mut self, block: usize, meter: &mut Meter) -> Result<R::Value, SearchError> {
        let others = match (&self.others, self.terms[block].as_ref().filter(|it| it.is_in_total)) {
            (_, None) => return Ok(self.total.clone()),
            (Some((known, others)), _) if *known == block => return Ok(others.clone()),
            (_, Some(term)) if term.value == self.total => R::Value::default(),
            (_, Some(term)) => self.search.plus([&self.total, &term.value.negative()], meter)?,
        };
        self.others = Some((block, others.clone()));
        Ok(others)
    }
}

fn classes_of<Value: SumValue>(term: &Term<Value>) -> impl Iterator<Item = u32> {
    let is_spent = term.open.0.iter().all(|open| open.is_empty());
    let classes = if is_spent { 0 } else { term.value.classes() };
    (0..u32::BITS - classes.leading_zeros()).filter(move |class| classes >> class & 1 == 1)
}
