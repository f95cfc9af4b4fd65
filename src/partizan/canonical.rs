//! The one simplest form of a game, from canonical options.
//!
//! An option is *dominated* if its player has another that is at least as good. It is *reversible*
//! if the opponent can answer it with something at least as good, for the opponent, as the game
//! itself; then the answer's own options take its place. A form with neither kind is canonical.

use alloc::vec::Vec;
use core::ops::Bound;

use smallvec::SmallVec;

use super::Number;
use super::atom::Atom;
use super::error::ValueLimit;
use super::forms::FormTable;
use super::store::{Form, FormId};
use crate::model::{ByColor, Color};

impl FormTable {
    /// The value of the game with these options. It uses the lists up.
    pub fn canonical(&mut self, options: &mut ByColor<Vec<FormId>>) -> Result<FormId, ValueLimit> {
        ValueLimit::FORMS.check(self.store.size())?;
        options.0.iter_mut().for_each(sort_without_repeats);
        if let Some(atom) = self.as_atom(options)? {
            return Ok(self.atom(atom));
        }
        for side in Color::BOTH {
            self.drop_dominated(side, &mut options[side])?;
        }
        if let Some(known) = self.find(Form::Braces(options.as_slices())) {
            return Ok(known);
        }
        let stops = ByColor::new(|side| self.store.best_stop(side, &options[side]));
        if let Some(number) = self.as_number(stops, options)? {
            return Ok(self.atom(Atom::of(number)));
        }

        let game = self.draft(ByColor(stops.0.map(Option::unwrap_or_default)), options);
        for side in Color::BOTH {
            if self.bypass_reversible(side, game, &mut options[side]) {
                sort_without_repeats(&mut options[side]);
                self.drop_dominated(side, &mut options[side])?;
            }
        }
        let atom = self.as_atom(options)?;
        Ok(self.insert(atom.map_or(Form::Braces(options.as_slices()), Form::Atom)))
    }

    fn as_atom(&self, options: &ByColor<Vec<FormId>>) -> Result<Option<Atom>, ValueLimit> {
        let atom = |&option: &FormId| self.get(option).as_atom();
        if !options.0.iter().flatten().all(|option| atom(option).is_some()) {
            return Ok(None);
        }
        let atoms = |side| options[side].iter().filter_map(atom).collect::<SmallVec<[_; 8]>>();
        Atom::with_options(ByColor([&atoms(Color::Blue), &atoms(Color::Red)]))
    }

    /// The simplicity theorem: if some number is neither ≤ one of Blue's options nor ≥ one of
    /// Red's, the game is the simplest such number. `stops` are the best that each side's options
    /// have.
    fn as_number(
        &mut self,
        stops: ByColor<Option<Number>>,
        options: &ByColor<Vec<FormId>>,
    ) -> Result<Option<Number>, ValueLimit> {
        if matches!(stops, ByColor([Some(blue), Some(red)]) if blue > red) {
            return Ok(None);
        }
        let bounds = ByColor::new(|side| {
            let Some(stop) = stops[side] else { return Bound::Unbounded };
            let number = self.atom(Atom::of(stop));
            let is_reached = options[side].iter().any(|&option| self.prefers(side, option, number));
            if is_reached { Bound::Excluded(stop) } else { Bound::Included(stop) }
        });
        let is_excluded = bounds.0.iter().any(|bound| matches!(bound, Bound::Excluded(_)));
        if is_excluded && stops[Color::Blue] == stops[Color::Red] {
            return Ok(None);
        }
        Number::simplest(bounds[Color::Blue], bounds[Color::Red]).map(Some)
    }

    /// Keeps the order of the options, which must differ.
    fn drop_dominated(&mut self, side: Color, options: &mut Vec<FormId>) -> Result<(), ValueLimit> {
        let mut best = 0;
        for at in 0..options.len() {
            let option = options[at];
            self.get(option).check_star()?;
            if options[..best].iter().any(|&rival| self.prefers(side, rival, option)) {
                continue;
            }
            for at in 0..core::mem::take(&mut best) {
                options[best] = options[at];
                best += usize::from(!self.prefers(side, option, options[at]));
            }
            options[best] = option;
            best += 1;
        }
        options.truncate(best);
        Ok(())
    }

    /// Says whether there were any. An answer that is a number leaves nothing in the option's
    /// place: `game` is not a number, so it has another option that dominates the number's own.
    fn bypass_reversible(&mut self, side: Color, game: FormId, options: &mut Vec<FormId>) -> bool {
        let (mut bypassed, mut at) = (Vec::new(), 0);
        while let Some(&option) = options.get(at) {
            let Some(answer) = self.reversing_answer(side.opponent(), game, option) else {
                at += 1;
                continue;
            };
            bypassed.push(options.swap_remove(at));
            for next in self.options(answer, side) {
                if !options.contains(&next) && !bypassed.contains(&next) {
                    options.push(next);
                }
            }
        }
        !bypassed.is_empty()
    }

    fn reversing_answer(
        &mut self,
        opponent: Color,
        game: FormId,
        option: FormId,
    ) -> Option<FormId> {
        let mut index = 0;
        while let Some(answer) = self.option(option, opponent, index) {
            if self.prefers(opponent, answer, game) {
                return Some(answer);
            }
            index += 1;
        }
        None
    }
}

fn sort_without_repeats(options: &mut Vec<FormId>) {
    options.sort_unstable();
    options.dedup();
}
