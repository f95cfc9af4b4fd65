//! Adds values, a step at a time so that a budget can stop it.
//!
//! A move in G + H is a move in G or one in H.

use alloc::vec::Vec;

use super::error::ValueLimit;
use super::forms::FormTable;
use super::store::{Form, FormId};
use crate::model::{ByColor, Color};

#[derive(Clone)]
struct SumTask {
    pair: [FormId; 2],
    /// Once it is open: the numbers of its options, whose sums will then be the latest results.
    counts: Option<ByColor<usize>>,
}

/// A stack of results, and the sums that are still to be put on it.
#[derive(Clone, Default)]
pub(super) struct Adder {
    pub results: Vec<FormId>,
    tasks: Vec<SumTask>,
    scratch: ByColor<Vec<FormId>>,
}

impl Adder {
    /// The sum, without a budget.
    pub fn sum(forms: &mut FormTable, pair: [FormId; 2]) -> Result<FormId, ValueLimit> {
        let mut adder = Self { results: pair.into(), ..Self::default() };
        adder.start(forms)?;
        while adder.is_busy() {
            adder.step(forms)?;
        }
        Ok(adder.results[0])
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.results) + size_of_val(&*self.tasks)
    }

    /// Every id that it holds.
    pub fn ids(&mut self) -> impl Iterator<Item = &mut FormId> {
        self.results.iter_mut().chain(self.tasks.iter_mut().flat_map(|task| &mut task.pair))
    }

    #[inline]
    pub fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }

    /// Sets out to replace the two latest results by their sum.
    #[inline]
    pub fn start(&mut self, forms: &mut FormTable) -> Result<(), ValueLimit> {
        let pair = [(); 2].map(|()| self.results.pop().expect("a sum has two terms"));
        self.tasks.push(SumTask { pair, counts: None });
        self.settle(forms)
    }

    /// Follows the moves of one sum.
    pub fn step(&mut self, forms: &mut FormTable) -> Result<(), ValueLimit> {
        let at = self.tasks.len() - 1;
        let [one, other] = self.tasks[at].pair;
        for term in [one, other] {
            forms.get(term).check_star()?;
        }
        let [red, blue] = [Color::Red, Color::Blue].map(|side| {
            let before = self.tasks.len();
            for [moved, kept] in [[one, other], [other, one]] {
                let task = |option| SumTask { pair: [option, kept], counts: None };
                self.tasks.extend(forms.options(moved, side).map(task));
            }
            self.tasks.len() - before
        });
        self.tasks[at].counts = Some(ByColor([blue, red]));
        self.settle(forms)
    }

    /// Replaces the latest results, which are a game's options, by the game.
    pub fn join(
        &mut self,
        forms: &mut FormTable,
        counts: ByColor<usize>,
    ) -> Result<FormId, ValueLimit> {
        self.take_options(counts);
        let game = forms.canonical(&mut self.scratch)?;
        self.results.push(game);
        Ok(game)
    }

    fn take_options(&mut self, counts: ByColor<usize>) {
        for side in [Color::Red, Color::Blue] {
            self.scratch[side].clear();
            self.scratch[side].extend(self.results.drain(self.results.len() - counts[side]..));
        }
    }

    /// Does the tasks up to the first whose moves must be followed.
    #[inline]
    fn settle(&mut self, forms: &mut FormTable) -> Result<(), ValueLimit> {
        while let Some(&SumTask { pair: [one, other], counts }) = self.tasks.last() {
            forms.work = forms.work.saturating_add(1);
            let pair = (one.min(other), one.max(other));
            if let Some(counts) = counts {
                let sum = self.close(forms, pair, counts)?;
                forms.sums.insert(pair, sum);
            } else {
                let Some(sum) = known_sum(forms, pair)? else { break };
                self.results.push(sum);
            }
            self.tasks.pop();
        }
        Ok(())
    }

    /// A number only shifts the other term, whose form stays canonical.
    fn close(
        &mut self,
        forms: &mut FormTable,
        pair: (FormId, FormId),
        counts: ByColor<usize>,
    ) -> Result<FormId, ValueLimit> {
        let is_number = |term| forms.get(term).as_number().is_some();
        if !is_number(pair.0) && !is_number(pair.1) {
            return self.join(forms, counts);
        }
        ValueLimit::FORMS.check(forms.store.size())?;
        self.take_options(counts);
        self.scratch.0.iter_mut().for_each(|options| options.sort_unstable());
        let sum = forms.insert(Form::Braces(self.scratch.as_slices()));
        self.results.push(sum);
        Ok(sum)
    }
}

#[inline]
fn known_sum(
    forms: &mut FormTable,
    pair @ (lesser, greater): (FormId, FormId),
) -> Result<Option<FormId>, ValueLimit> {
    if lesser == FormTable::ZERO {
        return Ok(Some(greater));
    }
    Ok(match (forms.get(lesser), forms.get(greater)) {
        (Form::Atom(one), Form::Atom(other)) => Some(forms.atom(one.plus(other)?)),
        _ => forms.sums.get(&pair).copied(),
    })
}
