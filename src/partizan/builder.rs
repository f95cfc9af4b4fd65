//! Computes the value that a text stands for, within a limit on the work.
//!
//! A text of atoms and braces takes work that its length bounds, and is never refused for it. With
//! sums and powers a short text can mean a huge value, so from the first of those on the work is
//! counted.

use alloc::vec;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::adder::Adder;
use super::atom::Atom;
use super::error::ValueLimit;
use super::forms::FormTable;
use super::print;
use super::scanner::Power;
use super::store::{Form, FormId, FormStore};
use crate::model::{ByColor, Color};

const COMPARISONS_PER_STEP: usize = 4;

pub(super) struct ValueBuilder {
    forms: FormTable,
    negatives: HashMap<FormId, FormId, FixedState>,
    /// The steps of all sums and powers, once there is one.
    steps: Option<usize>,
}

impl ValueBuilder {
    pub fn new() -> Self {
        Self { forms: FormTable::new(), negatives: HashMap::default(), steps: None }
    }

    /// The value, which must have a text of its own within the limits.
    pub fn finish(self, root: FormId) -> Result<FormStore, ValueLimit> {
        let store = self.forms.store.extract(root);
        self.steps.map(|_| print::within_limits(&store)).transpose()?;
        Ok(store)
    }

    pub fn atom(&mut self, atom: Atom) -> FormId {
        self.forms.atom(atom)
    }

    pub fn game(&mut self, mut options: ByColor<Vec<FormId>>) -> Result<FormId, ValueLimit> {
        self.steps.map(|_| self.step()).transpose()?;
        self.forms.canonical(&mut options)
    }

    /// `{A, B|-A, -B}`.
    pub fn switch(&mut self, options: Vec<FormId>) -> Result<FormId, ValueLimit> {
        if options.iter().any(|&option| self.forms.get(option).as_atom().is_none()) {
            self.step()?;
        }
        let negatives = options.iter().map(|&option| self.negative(option)).collect();
        self.game(ByColor([options, negatives]))
    }

    pub fn sum(&mut self, pair: [FormId; 2]) -> Result<FormId, ValueLimit> {
        let mut adder = Adder::default();
        adder.results.extend(pair);
        adder.start(&mut self.forms)?;
        while adder.is_busy() {
            self.step()?;
            adder.step(&mut self.forms)?;
        }
        Ok(adder.results[0])
    }

    /// `{0|{0|-G}}`.
    pub fn tiny(&mut self, game: FormId) -> Result<FormId, ValueLimit> {
        self.step()?;
        let threat = self.negative(game);
        let reply = self.game(ByColor([vec![FormTable::ZERO], vec![threat]]))?;
        self.game(ByColor([vec![FormTable::ZERO], vec![reply]]))
    }

    /// `^[n]` is `{^[n-1]|*}`, and `^<n>` is `{0|v[n-1]*}`, where `v[n]*` is `{0|0, v[n-1]*}`.
    pub fn power(
        &mut self,
        Power { exponent, is_down, is_sum }: Power,
    ) -> Result<FormId, ValueLimit> {
        self.step()?;
        let (zero, star) = (FormTable::ZERO, self.atom(Atom { star: 1, ..Atom::default() }));
        let mut game = if is_sum { zero } else { star };
        for left in (0..exponent).rev() {
            game = self.game(ByColor(match left {
                _ if is_sum => [vec![game], vec![star]],
                0 => [vec![zero], vec![game]],
                _ => [vec![zero], vec![zero, game]],
            }))?;
        }
        Ok(if is_down { self.negative(game) } else { game })
    }

    /// Each form is negated once, so all negatives together cost as much as all forms.
    pub fn negative(&mut self, game: FormId) -> FormId {
        let mut waiting = vec![game];
        while let Some(&id) = waiting.last() {
            let negative = match self.forms.get(id) {
                _ if self.negatives.contains_key(&id) => self.negatives[&id],
                Form::Atom(atom) => self.forms.atom(atom.negated()),
                Form::Braces(options) => {
                    let (count, all) = (waiting.len(), options.0.into_iter().flatten());
                    waiting.extend(all.filter(|&option| !self.negatives.contains_key(option)));
                    if waiting.len() > count {
                        continue;
                    }
                    let mut turned = ByColor::new(|side: Color| {
                        Vec::from_iter(options[side.opponent()].iter().map(|it| self.negatives[it]))
                    });
                    turned.0.iter_mut().for_each(|options| options.sort_unstable());
                    self.forms.insert(Form::Braces(turned.as_slices()))
                }
            };
            self.negatives.insert(id, negative);
            waiting.pop();
        }
        self.negatives[&game]
    }

    /// Counts a step. Each option of a form counts as one too, and so do a few comparisons.
    fn step(&mut self) -> Result<(), ValueLimit> {
        let steps = *self.steps.insert(self.steps.unwrap_or(0) + 1);
        let forms = self.forms.store.size().saturating_add(self.forms.work / COMPARISONS_PER_STEP);
        ValueLimit::WORK.check(steps.saturating_add(forms))
    }
}
