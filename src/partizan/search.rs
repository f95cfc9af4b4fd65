//! Works out the value of one sum.
//!
//! It is a stack machine. Each task leaves its value among the adder's results, and is taken off only
//! once the budget has paid for it. So a search can go on where it was stopped, and ends however
//! little the memo keeps.

use alloc::vec::Vec;

use super::adder::Adder;
use super::forms::Forms;
use super::store::Id;
use super::{Partizan, Sides, Value};
use crate::model::Color;
use crate::search::{
    Budget, Knowledge, Limit, Memo, Meter, SearchError, Trail, allocated, hash_of,
};

/// The caches get one in so many bytes of the budget.
const CACHE_SHARE: usize = 8;
/// The forms are sorted out once they take one in so many bytes. That briefly takes as many again.
const FORMS_SHARE: usize = 3;

/// Values that are known, and parts to add to them.
pub(super) type Terms<Part> = (Vec<Value>, Vec<Part>);

#[derive(Clone)]
enum Task<Part> {
    /// Begins a sum with 0.
    Begin,
    Solve(Part),
    /// Adds the two latest results.
    Add,
    /// Ends the deepest frame, whose options are the latest results.
    Close,
}

/// A part whose options are being solved.
#[derive(Clone)]
struct Frame<Part> {
    part: Part,
    hash: u64,
    counts: Sides<usize>,
    /// The work of the line before it.
    work: u64,
}

/// What is under way.
#[derive(Clone)]
struct Line<Part> {
    question: Option<Terms<Part>>,
    tasks: Vec<Task<Part>>,
    frames: Vec<Frame<Part>>,
    trail: Trail,
    adder: Adder,
    /// What the parts own on the heap.
    owned: usize,
    /// The options that have been listed.
    work: u64,
}

impl<Part> Line<Part> {
    fn new() -> Self {
        let (tasks, frames, trail, adder) = Default::default();
        Self { question: None, tasks, frames, trail, adder, owned: 0, work: 0 }
    }

    #[inline]
    fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.tasks) + size_of_val(&*self.frames);
        lists + self.trail.bytes() + self.adder.bytes() + self.owned
    }
}

impl Knowledge for Id {
    fn merge(&mut self, _: Self) {}
}

#[derive(Clone)]
pub(super) struct Search<R: Partizan> {
    pub meter: Meter,
    memo: Memo<R::Part, Id>,
    forms: Forms,
    /// The bytes of the forms that the line alone needed, when they were last sorted out.
    needed: usize,
    line: Line<R::Part>,
}

impl<R: Partizan> Search<R> {
    pub fn new(budget: Budget) -> Self {
        let (meter, memo) = (Meter::new(budget), Memo::new(R::heap_size));
        Self { meter, memo, forms: Forms::new(), needed: 0, line: Line::new() }
    }

    pub fn sum(&mut self, rules: &R, terms: &Terms<R::Part>) -> Result<Value, SearchError> {
        self.forms.limit_caches(self.share(CACHE_SHARE));
        if self.line.question.as_ref() != Some(terms) {
            self.set_out(terms);
        }
        let result = self.run(rules);
        let can_go_on = matches!(
            result,
            Err(SearchError::BudgetSpent { limit, .. }) if limit != Limit::Memory
        );
        if !can_go_on {
            (self.line, self.needed) = (Line::new(), 0);
        }
        result
    }

    fn set_out(&mut self, terms @ (values, parts): &Terms<R::Part>) {
        self.line = Line { question: Some(terms.clone()), ..Line::new() };
        for value in values {
            self.line.adder.results.push(self.forms.import(&value.0));
            self.line.tasks.push(Task::Add);
        }
        self.plan_sum(parts.iter().rev().cloned());
    }

    #[inline]
    fn plan_sum(&mut self, parts: impl Iterator<Item = R::Part>) {
        for part in parts {
            self.line.owned += allocated(R::heap_size(&part));
            self.line.tasks.extend([Task::Add, Task::Solve(part)]);
        }
        self.line.tasks.push(Task::Begin);
    }

    fn run(&mut self, rules: &R) -> Result<Value, SearchError> {
        loop {
            while self.line.adder.is_busy() {
                self.meter.spend_node()?;
                self.line.adder.step(&mut self.forms)?;
                self.keep_to_memory()?;
            }
            match self.line.tasks.pop() {
                Some(Task::Begin) => self.line.adder.results.push(Forms::ZERO),
                Some(Task::Solve(part)) => self.solve(rules, part)?,
                Some(Task::Add) => self.line.adder.start(&mut self.forms)?,
                Some(Task::Close) => self.close()?,
                None => return Ok(Value::of(self.forms.store.extract(self.line.adder.results[0]))),
            }
        }
    }

    #[inline]
    fn solve(&mut self, rules: &R, part: R::Part) -> Result<(), SearchError> {
        let hash = hash_of(&part);
        if let Some(&value) = self.memo.get(hash, &part) {
            self.meter.count_hit();
            self.release(&part);
            self.line.adder.results.push(value);
            return Ok(());
        }
        if let Err(stop) = self.meter.spend_node() {
            self.line.tasks.push(Task::Solve(part));
            return Err(stop);
        }
        self.line.trail.push(hash, |depth| self.line.frames[depth].part == part)?;
        self.line.tasks.push(Task::Close);
        let (mut counts, work) = (Sides([0; 2]), self.line.work);
        for mover in [Color::Red, Color::Blue] {
            for mv in rules.moves(&part, mover) {
                self.plan_sum(rules.after(&part, mover, mv));
                self.meter.check_line(self.line.bytes())?;
                counts[mover] += 1;
                self.line.work += 1;
            }
        }
        self.line.frames.push(Frame { part, hash, counts, work });
        self.keep_to_memory()
    }

    fn close(&mut self) -> Result<(), SearchError> {
        let Frame { part, hash, counts, work } = self.line.frames.pop().expect("a frame is open");
        let value = self.line.adder.join(&mut self.forms, counts)?;
        self.line.trail.pop();
        self.release(&part);
        self.memo.insert_lasting(hash, part, value, self.line.work - work, self.memo_limit());
        self.keep_to_memory()
    }

    #[inline]
    fn release(&mut self, part: &R::Part) {
        self.line.owned = self.line.owned.saturating_sub(allocated(R::heap_size(part)));
    }

    #[inline]
    fn share(&self, share: usize) -> usize {
        self.meter.memory_beside(0) / share
    }

    #[inline]
    fn memo_limit(&self) -> usize {
        self.meter
            .memory_beside(self.line.bytes() + 2 * self.forms.bytes() + self.share(CACHE_SHARE))
    }

    #[inline]
    fn keep_to_memory(&mut self) -> Result<(), SearchError> {
        self.memo.shrink_to(self.memo_limit());
        // Sorting out also walks the line, so it waits until that is worth it.
        if self.forms.bytes() > self.share(FORMS_SHARE).max(2 * self.needed + self.line.bytes()) {
            self.sort_out();
        }
        self.meter.check_line(self.line.bytes() + 2 * self.needed)
    }

    /// Drops the forms that nothing needs, and forgets parts until that frees half of their share.
    #[cold]
    fn sort_out(&mut self) {
        loop {
            let Self { memo, forms, line, .. } = self;
            let names = forms.keep_only(memo.known().chain(line.adder.ids()).map(|id| *id));
            memo.known().chain(line.adder.ids()).for_each(|id| *id = names[id.index()]);
            self.needed = if self.memo.bytes() == 0 { self.forms.bytes() } else { 0 };
            if self.needed > 0 || self.forms.bytes() <= self.share(2 * FORMS_SHARE) {
                return;
            }
            self.memo.shrink_to(self.memo.bytes() / 2);
        }
    }
}
