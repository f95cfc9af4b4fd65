//! A proof of a nimber, and its checker, which uses the rules and no solver.

use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::{Impartial, Nimber};
use crate::model::{CertificateError, Numbers, ensure};

/// A proof of what a sum is worth, from [`Grundy::prove`](super::Grundy::prove).
///
/// It is a list of steps about the part that is on top of a stack. The checker derives each part by
/// the rules, and reads none from the proof. Moves and parts go by their places, from 0.
///
/// | Numbers | Step |
/// |---|---|
/// | 0, m, p | Put part p of what move m leaves on the stack. On an empty stack, m is 0 and leaves the sum itself. |
/// | 1, k | The part *is* worth k: some move leads to each smaller nimber, and none to k. |
/// | 2, m | The part *is not* worth what move m leads to. |
/// | 3, e, n, n places | The part is *the same* as the eth of which something was proved, by this map of its vertices. Only in Kayles. |
///
/// All but the first take the part off the stack.
///
/// # Why acceptance means truth
///
/// A part's nimber is the least that no move leads to, and a sum's is that of its parts added
/// (Sprague 1935, Grundy 1939). Each step checks that definition against what earlier steps have
/// proved, so each is true by induction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct NimberProof(pub Numbers);

pub(super) const ENTER: usize = 0;
pub(super) const IS: usize = 1;
pub(super) const IS_NOT: usize = 2;
pub(super) const SAME: usize = 3;

impl NimberProof {
    /// The nimber that it proves for the sum of `parts`.
    ///
    /// # Errors
    ///
    /// It does not prove one there.
    ///
    /// # Complexity
    ///
    /// Each step makes the moves of at most one part.
    pub fn verify<R: Impartial>(
        &self,
        rules: &R,
        parts: &[R::Part],
    ) -> Result<Nimber, CertificateError> {
        self.check(rules, parts, |_, _, _| false)?.nimber()
    }

    /// What it proves of the sum. `is_same` tests a map from one part to another.
    pub(crate) fn check<R: Impartial>(
        &self,
        rules: &R,
        parts: &[R::Part],
        is_same: impl Fn(&R::Part, &R::Part, &[usize]) -> bool,
    ) -> Result<Fact, CertificateError> {
        let (mut numbers, mut facts, mut stack) = (self.0.reader(), Facts::new(), Vec::new());
        let missing =
            || CertificateError::new("a step is about a move or a part that is not there");
        while !numbers.is_empty() {
            let (step, number) = (numbers.next()?, numbers.next()?);
            if step == ENTER {
                let place = numbers.next()?;
                let part = match stack.last() {
                    None => parts.get(place).filter(|_| number == 0).cloned(),
                    Some(top) => {
                        rules.moves(top).nth(number).and_then(|mv| rules.after(top, mv).nth(place))
                    }
                };
                stack.push(part.ok_or_else(missing)?);
                continue;
            }
            let part = stack.pop().ok_or_else(missing)?;
            let fact = |mv| facts.of_sum(rules.after(&part, mv));
            match step {
                IS => {
                    let (claimed, mut smaller) = (Nimber::new(number as u32), Vec::new());
                    for option in rules.moves(&part).map(fact) {
                        ensure!(option.rules_out(claimed), "a move may lead to {claimed}");
                        smaller.extend(option.exact.filter(|&nimber| nimber < claimed));
                    }
                    smaller.sort_unstable();
                    smaller.dedup();
                    ensure!(smaller.len() == number, "no move leads to a nimber below {claimed}");
                    facts.entry(part).exact = Some(claimed);
                }
                IS_NOT => {
                    let reached = rules.moves(&part).nth(number).map(fact).ok_or_else(missing)?;
                    facts.entry(part).ruled_out |= bit(reached.nimber()?);
                }
                SAME => {
                    let (earlier, _) = facts.proved.get(number).ok_or_else(missing)?;
                    ensure!(
                        is_same(&part, earlier, &numbers.list()?),
                        "two parts are not the same"
                    );
                    facts.places.insert(part, number);
                }
                _ => return Err(CertificateError::new("a step is of no known kind")),
            }
        }
        Ok(facts.of_sum(parts.iter().cloned()))
    }
}

/// What is proved of a part or a sum.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fact {
    pub exact: Option<Nimber>,
    /// The [`bit`] of each nimber that a part is not worth.
    pub(super) ruled_out: u64,
    /// What the other parts of the sum add to that part.
    pub(super) others: Nimber,
}

/// A nimber from 64 on has none, and so cannot be ruled out.
pub(super) fn bit(nimber: Nimber) -> u64 {
    1_u64.checked_shl(nimber.get()).unwrap_or(0)
}

impl Fact {
    pub fn nimber(self) -> Result<Nimber, CertificateError> {
        self.exact.ok_or_else(|| CertificateError::new("the nimber of a sum is not proved"))
    }

    pub fn rules_out(self, nimber: Nimber) -> bool {
        self.exact.map_or(self.ruled_out & bit(nimber + self.others) != 0, |it| it != nimber)
    }

    /// The fact about the sum of two. At most one of them may be inexact.
    pub(super) fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self { exact: Some(term), .. }, rest) | (rest, Self { exact: Some(term), .. }) => {
                Self { exact: rest.exact.map(|it| it + term), others: rest.others + term, ..rest }
            }
            _ => Self::default(),
        }
    }

    pub fn of_sum(terms: impl Iterator<Item = Self>) -> Self {
        terms.fold(Self { exact: Some(Nimber::ZERO), ..Self::default() }, Self::plus)
    }
}

/// What the steps so far have proved. Parts that are the same share a place.
pub(super) struct Facts<Part> {
    pub places: HashMap<Part, usize, FixedState>,
    pub proved: Vec<(Part, Fact)>,
}

impl<Part: Clone + Eq + core::hash::Hash> Facts<Part> {
    pub fn new() -> Self {
        Self { places: HashMap::default(), proved: Vec::new() }
    }

    pub fn of(&self, part: &Part) -> Fact {
        self.places.get(part).map(|&place| self.proved[place].1).unwrap_or_default()
    }

    pub fn of_sum(&self, parts: impl Iterator<Item = Part>) -> Fact {
        Fact::of_sum(parts.map(|part| self.of(&part)))
    }

    pub fn entry(&mut self, part: Part) -> &mut Fact {
        let place = *self.places.entry(part.clone()).or_insert(self.proved.len());
        self.proved.extend((place == self.proved.len()).then(|| (part, Fact::default())));
        &mut self.proved[place].1
    }
}
