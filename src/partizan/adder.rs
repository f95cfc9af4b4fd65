//! Adds values, a step at a time so that a budget can stop it.
//!
//! A move in G + H is a move in G or one in H.

use alloc::vec::Vec;

use super::Sides;
use super::error::Excess;
use super::forms::Forms;
use super::store::{Form, Id};
use crate::model::Color;

#[derive(Clone)]
struct Task {
    pair: [Id; 2],
    /// Once it is open: the numbers of its options, whose sums will then be the latest results.
    counts: Option<Sides<usize>>,
}

/// A stack of results, and the sums that are still to be put on it.
#[derive(Clone, Default)]
pub(super) struct Adder {
    pub results: Vec<Id>,
    tasks: Vec<Task>,
    room: Sides<Vec<Id>>,
}

impl Adder {
    /// The sum, without a budget.
    pub fn sum(forms: &mut Forms, pair: [Id; 2]) -> Result<Id, Excess> {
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
    pub fn ids(&mut self) -> impl Iterator<Item = &mut Id> {
        self.results.iter_mut().chain(self.tasks.iter_mut().flat_map(|task| &mut task.pair))
    }

    #[inline]
    pub fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }

    /// Sets out to replace the two latest results by their sum.
    #[inline]
    pub fn start(&mut self, forms: &mut Forms) -> Result<(), Excess> {
        let pair = [(); 2].map(|()| self.results.pop().expect("a sum has two terms"));
        self.tasks.push(Task { pair, counts: None });
        self.settle(forms)
    }

    /// Follows the moves of one sum.
    pub fn step(&mut self, forms: &mut Forms) -> Result<(), Excess> {
        let at = self.tasks.len() - 1;
        let [one, other] = self.tasks[at].pair;
        for term in [one, other] {
            forms.get(term).check_star()?;
        }
        let [red, blue] = [Color::Red, Color::Blue].map(|side| {
            let before = self.tasks.len();
            for [moved, kept] in [[one, other], [other, one]] {
                let task = |option| Task { pair: [option, kept], counts: None };
                self.tasks.extend(forms.options(moved, side).map(task));
            }
            self.tasks.len() - before
        });
        self.tasks[at].counts = Some(Sides([blue, red]));
        self.settle(forms)
    }

    /// Replaces the latest results, which are a game's options, by the game.
    pub fn join(&mut self, forms: &mut Forms, counts: Sides<usize>) -> Result<Id, Excess> {
        self.take_options(counts);
        let game = forms.canonical(&mut self.room)?;
        self.results.push(game);
        Ok(game)
    }

    fn take_options(&mut self, counts: Sides<usize>) {
        for side in [Color::Red, Color::Blue] {
            self.room[side].clear();
            self.room[side].extend(self.results.drain(self.results.len() - counts[side]..));
        }
    }

    /// Does the tasks up to the first whose moves must be followed.
    #[inline]
    fn settle(&mut self, forms: &mut Forms) -> Result<(), Excess> {
        while let Some(&Task { pair: [one, other], counts }) = self.tasks.last() {
            let pair = (one.min(other), one.max(other));
            if let Some(counts) = counts {
                let sum = self.close(forms, pair, counts)?;
                forms.sums.insert(pair, sum);
            } else {
                let Some(sum) = at_a_glance(forms, pair)? else { break };
                self.results.push(sum);
            }
            self.tasks.pop();
        }
        Ok(())
    }

    /// A number only shifts the other term, whose form stays canonical.
    fn close(
        &mut self,
        forms: &mut Forms,
        pair: (Id, Id),
        counts: Sides<usize>,
    ) -> Result<Id, Excess> {
        let is_number = |term| forms.get(term).as_number().is_some();
        if !is_number(pair.0) && !is_number(pair.1) {
            return self.join(forms, counts);
        }
        Excess::FORMS.check(forms.store.size())?;
        self.take_options(counts);
        self.room.0.iter_mut().for_each(|options| options.sort_unstable());
        let sum = forms.insert(Form::Braces(self.room.as_slices()));
        self.results.push(sum);
        Ok(sum)
    }
}

#[inline]
fn at_a_glance(
    forms: &mut Forms,
    pair @ (lesser, greater): (Id, Id),
) -> Result<Option<Id>, Excess> {
    if lesser == Forms::ZERO {
        return Ok(Some(greater));
    }
    Ok(match (forms.get(lesser), forms.get(greater)) {
        (Form::Atom(one), Form::Atom(other)) => Some(forms.atom(one.plus(other)?)),
        _ => forms.sums.get(&pair).copied(),
    })
}
