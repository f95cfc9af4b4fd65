//! The tests of a game that falls into parts.

use alloc::vec::Vec;

use super::key_law::{self, KeyLaw, Keyless, MOST_FAILURES};
use super::playout::{Checked, law};
use super::{Conformance, Violation, part_laws};
use crate::impartial::{Grundy, Impartial};
use crate::model::Color;
use crate::partizan::{Evaluator, Partizan};

impl Conformance {
    /// Tests the laws of [`Impartial`] from `start`. After each move it follows one of the parts
    /// that the move leaves.
    ///
    /// # Errors
    ///
    /// The first violation found.
    ///
    /// # Complexity
    ///
    /// Each part is compared with up to 2,048 earlier ones, and with those on its line. Two parts
    /// with equal keys are both solved without keys, unless that takes over 10,000 nodes. So is what
    /// a move leaves unsplit.
    pub fn check_impartial<R: Impartial>(
        &self,
        rules: &R,
        start: &R::Part,
    ) -> Result<(), Violation<R::Move>> {
        let options = |part: &R::Part| {
            rules.moves(part).map(|mv| (mv.clone(), rules.after(part, mv).collect())).collect()
        };
        let mut solver = Grundy::new(Keyless(rules), key_law::budget());
        let agree = |[one, other]: [R::Part; 2]| {
            Some(solver.nimber(&[one]).ok()? == solver.nimber(&[other]).ok()?)
        };
        let (mut keys, mut seen) = (KeyLaw::new(|part| rules.key(part), agree), Vec::new());
        let mut unsplit = unsplit_law(rules);
        self.repeat(|playout| {
            let check = |part: &R::Part| keys.check(part).and_then(|()| unsplit(part));
            part_laws::play_one(start.clone(), options, check, playout, &mut seen)
        })
    }

    /// Tests the laws of [`Partizan`] from `start`, as [`check_impartial`](Self::check_impartial)
    /// does. The players move in any order, so a violation names each move with its player.
    ///
    /// # Errors
    ///
    /// The first violation found.
    pub fn check_partizan<R: Partizan>(
        &self,
        rules: &R,
        start: &R::Part,
    ) -> Result<(), Violation<(Color, R::Move)>> {
        let options = |part: &R::Part| {
            let moves = |mover| rules.moves(part, mover).map(move |mv| (mover, mv));
            let option = |(mover, mv): (_, R::Move)| {
                ((mover, mv.clone()), rules.after(part, mover, mv).collect())
            };
            Color::BOTH.into_iter().flat_map(moves).map(option).collect()
        };
        let mut solver = Evaluator::new(Keyless(rules), key_law::budget());
        let agree = |[one, other]: [R::Part; 2]| {
            Some(solver.value(&[one]).ok()? == solver.value(&[other]).ok()?)
        };
        let (mut keys, mut seen) = (KeyLaw::new(|part| rules.key(part), agree), Vec::new());
        self.repeat(|playout| {
            part_laws::play_one(start.clone(), options, |part| keys.check(part), playout, &mut seen)
        })
    }
}

/// Checks that each option of a part is worth the same unsplit, unless it is too hard to solve.
fn unsplit_law<R: Impartial>(rules: &R) -> impl FnMut(&R::Part) -> Checked {
    let (mut solver, mut failures) = (Grundy::new(Keyless(rules), key_law::budget()), 0);
    move |part| {
        if failures == MOST_FAILURES {
            return Ok(());
        }
        for mv in rules.moves(part) {
            let Some((rest, heap)) = rules.unsplit(part, &mv) else { continue };
            let Ok(difference) =
                solver.nimber(&Vec::from_iter(rules.after(part, mv).chain([rest])))
            else {
                failures += 1;
                break;
            };
            law(difference == heap, "what a move leaves has the same nimber unsplit")?;
        }
        Ok(())
    }
}
