//! The law that parts with equal keys have equal values, by a search that uses no key.

use core::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::playout::{Checked, MAX_SEEN, law};
use crate::graph::GraphKey;
use crate::impartial::Impartial;
use crate::model::Color;
use crate::partizan::Partizan;
use crate::search::Budget;

/// After this many parts that were too hard to solve, no more are tried.
pub(super) const MOST_FAILURES: usize = 50;

/// What one part may take to solve.
pub(super) fn budget() -> Budget {
    Budget::default().nodes(10_000).memory(64 << 20)
}

pub(super) struct KeyLaw<Part, Key, Agree> {
    key: Key,
    /// Whether two parts have equal values, if that can be found.
    agree: Agree,
    /// The first part that had each key.
    owners: HashMap<GraphKey, Part, FixedState>,
    failures: usize,
}

impl<Part, Key, Agree> KeyLaw<Part, Key, Agree>
where
    Part: Clone + Eq + Hash,
    Key: Fn(&Part) -> Option<GraphKey>,
    Agree: FnMut([Part; 2]) -> Option<bool>,
{
    pub fn new(key: Key, agree: Agree) -> Self {
        Self { key, agree, owners: HashMap::default(), failures: 0 }
    }

    pub fn check(&mut self, part: &Part) -> Checked {
        let Some(key) = (self.key)(part) else { return Ok(()) };
        match self.owners.get(&key) {
            Some(owner) if owner != part && self.failures < MOST_FAILURES => {
                let agree = (self.agree)([owner.clone(), part.clone()]);
                self.failures += usize::from(agree.is_none());
                return law(agree != Some(false), "parts with equal keys have equal values");
            }
            None if self.owners.len() < MAX_SEEN => _ = self.owners.insert(key, part.clone()),
            _ => {}
        }
        Ok(())
    }
}

/// The same rules without their keys, and with every option split.
pub(super) struct Keyless<'a, R>(pub &'a R);

impl<R: Impartial> Impartial for Keyless<'_, R> {
    type Part = R::Part;
    type Move = R::Move;

    fn moves(&self, part: &R::Part) -> impl Iterator<Item = R::Move> {
        self.0.moves(part)
    }

    fn after(&self, part: &R::Part, mv: R::Move) -> impl Iterator<Item = R::Part> {
        self.0.after(part, mv)
    }

    fn heap_size(part: &R::Part) -> usize {
        R::heap_size(part)
    }
}

impl<R: Partizan> Partizan for Keyless<'_, R> {
    type Part = R::Part;
    type Move = R::Move;

    fn moves(&self, part: &R::Part, mover: Color) -> impl Iterator<Item = R::Move> {
        self.0.moves(part, mover)
    }

    fn after(&self, part: &R::Part, mover: Color, mv: R::Move) -> impl Iterator<Item = R::Part> {
        self.0.after(part, mover, mv)
    }

    fn heap_size(part: &R::Part) -> usize {
        R::heap_size(part)
    }
}
