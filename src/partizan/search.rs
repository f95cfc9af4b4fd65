//! Works out the value of one sum.
//!
//! It is a stack machine. Each task leaves its value among the adder's results, and is taken off
//! only once the budget has paid for it. So a search can go on where it was stopped, and ends
//! however little the memo keeps.

use alloc::vec::Vec;

use super::adder::Adder;
use super::collector::GarbageCollector;
use super::forms::FormTable;
use super::store::FormId;
use super::{Partizan, Value};
use crate::model::{ByColor, Color};
use crate::search::{KeyLookup, MemoValue, Meter, PartMemo, SearchError, SearchStack, hash_of};

/// The caches get the memory limit divided by this.
const CACHE_SHARE: usize = 8;
/// Garbage is collected once the forms take the memory limit divided by this. A collection briefly
/// takes as much again.
const FORMS_SHARE: usize = 3;

/// Values that are known, and parts to add to them.
type Terms<Part> = (Vec<Value>, Vec<Part>);

#[derive(Clone)]
enum ValueTask<Part> {
    /// Begins a sum with 0.
    Begin,
    Solve(Part),
    /// Adds the two latest results.
    Add,
}

/// A part whose options are being solved. When its tasks are done, they are the latest results.
#[derive(Clone)]
struct ValueFrame<Part> {
    part: Part,
    hash: u64,
    lookup: KeyLookup,
    /// The options that are listed.
    counts: ByColor<usize>,
}

impl MemoValue for FormId {
    fn merge(&mut self, _: Self) {}
}

#[derive(Clone)]
pub(crate) struct ValueSearch<R: Partizan> {
    pub rules: R,
    memo: PartMemo<R::Part, FormId>,
    forms: FormTable,
    /// During a collection all ids refer to the collector's old forms, so the search must wait for
    /// it.
    collector: Option<GarbageCollector>,
    /// The bytes of the forms that the line alone needed, at the last collection.
    needed: usize,
    /// The sum that is under way.
    question: Option<Terms<R::Part>>,
    stack: SearchStack<ValueFrame<R::Part>, ValueTask<R::Part>>,
    /// Whether the top frame has moves that are not listed yet.
    is_listing: bool,
    adder: Adder,
}

impl<R: Partizan> ValueSearch<R> {
    pub fn new(rules: R) -> Self {
        Self {
            rules,
            memo: PartMemo::new(R::heap_size),
            forms: FormTable::new(),
            collector: None,
            needed: 0,
            question: None,
            stack: SearchStack::new(),
            is_listing: false,
            adder: Adder::default(),
        }
    }

    pub fn sum(&mut self, terms: Terms<R::Part>, meter: &mut Meter) -> Result<Value, SearchError> {
        self.collect_garbage(meter)?;
        self.forms.limit_caches(meter.memory_beside(0) / CACHE_SHARE);
        if self.question.as_ref() != Some(&terms) {
            self.clear_line();
            for value in &terms.0 {
                self.adder.results.push(self.forms.import(&value.0));
                self.stack.push_child(ValueTask::Add);
            }
            plan_sum::<R>(&mut self.stack, terms.1.iter().rev().cloned());
            self.question = Some(terms);
        }
        let result = self.run(meter);
        if !result.as_ref().is_err_and(SearchError::is_pause) {
            self.clear_line();
        }
        result
    }

    /// Leaves half of the memory to another search.
    pub fn make_room(&mut self, meter: &Meter) {
        self.memo.shrink_to(self.memo_limit(meter).saturating_sub(meter.memory_beside(0) / 2));
    }

    fn clear_line(&mut self) {
        (self.question, self.stack, self.adder) = (None, SearchStack::new(), Adder::default());
        (self.is_listing, self.needed) = (false, 0);
    }

    fn run(&mut self, meter: &mut Meter) -> Result<Value, SearchError> {
        if self.is_listing {
            self.list_options(meter)?;
        }
        loop {
            while self.adder.is_busy() {
                meter.spend_node()?;
                self.adder.step(&mut self.forms)?;
                self.keep_to_memory(meter)?;
            }
            match self.stack.pop_child() {
                Some(ValueTask::Begin) => self.adder.results.push(FormTable::ZERO),
                Some(ValueTask::Solve(part)) => self.solve(part, meter)?,
                Some(ValueTask::Add) => self.adder.start(&mut self.forms)?,
                None => match self.stack.pop() {
                    Some((frame, work)) => self.close(frame, work, meter)?,
                    None => return Ok(Value::of(self.forms.store.extract(self.adder.results[0]))),
                },
            }
        }
    }

    #[inline]
    fn solve(&mut self, part: R::Part, meter: &mut Meter) -> Result<(), SearchError> {
        let hash = hash_of(&part);
        if let Some(value) = self.memo.get(hash, &part) {
            return self.recall(value, meter);
        }
        let size = Color::BOTH.map(|mover| self.rules.moves(&part, mover).take(128).count());
        let mut lookup = self.memo.lookup(size[0] + size[1]);
        if let Some(value) = self.memo.get_by_key(&mut lookup, || self.rules.key(&part), |_| true) {
            self.memo.insert_cheap(hash, part, value, self.memo_limit(meter));
            return self.recall(value, meter);
        }
        if let Err(stop) = meter.spend_node() {
            self.stack.push_child(ValueTask::Solve(part));
            return Err(stop);
        }
        let owned = lookup.heap_size();
        let frame = ValueFrame { part, hash, lookup, counts: ByColor([0; 2]) };
        self.stack.push_unique(hash, frame, |one, other| one.part == other.part)?;
        self.stack.count_owned(owned);
        self.list_options(meter)
    }

    #[inline]
    fn recall(&mut self, value: FormId, meter: &mut Meter) -> Result<(), SearchError> {
        meter.count_hit();
        self.adder.results.push(value);
        meter.step()
    }

    /// Plans a sum for each option of the top frame that has none yet.
    fn list_options(&mut self, meter: &mut Meter) -> Result<(), SearchError> {
        let (frame, _) = self.stack.top();
        let (part, counts) = (frame.part.clone(), frame.counts);
        self.is_listing = true;
        for mover in [Color::Red, Color::Blue] {
            for mv in self.rules.moves(&part, mover).skip(counts[mover]) {
                plan_sum::<R>(&mut self.stack, self.rules.after(&part, mover, mv));
                self.stack.top().0.counts[mover] += 1;
                self.stack.count_moves(1);
                meter.check_memory(self.line_bytes())?;
                meter.step()?;
            }
        }
        self.is_listing = false;
        self.keep_to_memory(meter)
    }

    fn close(
        &mut self,
        frame: ValueFrame<R::Part>,
        work: u64,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let value = self.adder.join(&mut self.forms, frame.counts)?;
        let ValueFrame { hash, part, lookup, .. } = frame;
        self.memo.insert((hash, part, lookup), value, work, self.memo_limit(meter));
        self.keep_to_memory(meter)?;
        meter.step()
    }

    #[inline]
    fn line_bytes(&self) -> usize {
        self.stack.bytes() + self.adder.bytes()
    }

    #[inline]
    fn memo_limit(&self, meter: &Meter) -> usize {
        let caches = meter.memory_beside(0) / CACHE_SHARE;
        meter.memory_beside(self.line_bytes() + 2 * self.forms.bytes() + caches)
    }

    #[inline]
    fn keep_to_memory(&mut self, meter: &mut Meter) -> Result<(), SearchError> {
        self.memo.shrink_to(self.memo_limit(meter));
        let share = meter.memory_beside(0) / FORMS_SHARE;
        // A collection also walks the line, so it waits until that is worth it.
        if self.forms.bytes() > share.max(2 * self.needed + self.line_bytes()) {
            self.start_collector();
            self.collect_garbage(meter)?;
        }
        meter.check_memory(self.line_bytes() + 2 * self.needed)
    }

    #[cold]
    fn start_collector(&mut self) {
        let roots = self.memo.known().chain(self.adder.ids()).map(|id| *id);
        self.collector = Some(GarbageCollector::new(&mut self.forms, roots));
    }

    /// Finishes the collection, if one is under way, and forgets parts until the forms fit in half
    /// their share.
    fn collect_garbage(&mut self, meter: &mut Meter) -> Result<(), SearchError> {
        while let Some(collector) = &mut self.collector {
            let names = collector.run(&mut self.forms, meter)?;
            self.memo.known().chain(self.adder.ids()).for_each(|id| *id = names[id.index()]);
            self.collector = None;
            self.needed = if self.memo.bytes() == 0 { self.forms.bytes() } else { 0 };
            if self.needed == 0 && self.forms.bytes() > meter.memory_beside(0) / FORMS_SHARE / 2 {
                self.memo.shrink_to(self.memo.bytes() / 2);
                self.start_collector();
            }
        }
        Ok(())
    }
}

#[inline]
fn plan_sum<R: Partizan>(
    stack: &mut SearchStack<ValueFrame<R::Part>, ValueTask<R::Part>>,
    parts: impl Iterator<Item = R::Part>,
) {
    for part in parts {
        stack.count_owned(R::heap_size(&part));
        stack.push_child(ValueTask::Add);
        stack.push_child(ValueTask::Solve(part));
    }
    stack.push_child(ValueTask::Begin);
}
