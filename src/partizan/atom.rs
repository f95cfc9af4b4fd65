//! The values that are written without braces. They add and compare by arithmetic alone.

use alloc::vec::Vec;
use core::fmt;

use super::Number;
use super::error::ValueLimit;
use crate::graph::bits;
use crate::model::{ByColor, Color};

/// A *number-up-star* value: a number, plus a multiple of `^`, plus a nimber.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Atom {
    pub number: Number,
    pub ups: i32,
    pub star: u32,
}

impl Atom {
    #[inline]
    pub fn of(number: Number) -> Self {
        Self { number, ups: 0, star: 0 }
    }

    #[inline]
    pub fn as_number(self) -> Option<Number> {
        (self.ups == 0 && self.star == 0).then_some(self.number)
    }

    pub fn negated(self) -> Self {
        Self { number: self.number.negated(), ups: -self.ups, star: self.star }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Result<Self, ValueLimit> {
        let number = Number::from_units(self.number.units() + other.number.units())?;
        let ups = self.ups + other.ups;
        ValueLimit::UPS.check(ups.unsigned_abs() as usize)?;
        Ok(Self { number, ups, star: self.star ^ other.star })
    }

    /// Any difference of numbers outweighs all ups, and one up outweighs each nimber but `*`.
    #[inline]
    pub fn is_at_most(self, other: Self) -> bool {
        if self.number != other.number {
            return self.number < other.number;
        }
        match (other.ups - self.ups, self.star ^ other.star) {
            (0, star) => star == 0,
            (1, star) => star != 1,
            (ups, _) => ups > 0,
        }
    }

    /// One of a side's canonical options, in ascending order. A number is given none, since nobody
    /// needs to move in a number while anything else is left.
    #[inline]
    pub fn option(self, side: Color, index: u32) -> Option<Self> {
        let (plain, sign) = (Self::of(self.number), self.ups.signum());
        let is_ahead = (side == Color::Blue) == (sign > 0);
        match (self.ups.abs(), self.star, is_ahead) {
            (0, star, _) => (index < star).then_some(Self { star: index, ..plain }),
            // ^* is {0, *|0}.
            (1, 1, true) => (index < 2).then_some(Self { star: index, ..plain }),
            (_, _, true) => (index == 0).then_some(plain),
            (_, star, false) => {
                (index == 0).then_some(Self { ups: self.ups - sign, star: star ^ 1, ..plain })
            }
        }
    }

    /// The atom that has these options, each list without repeats. Any atom but a number is found
    /// from its canonical options.
    pub fn with_options(options: ByColor<&[Self]>) -> Result<Option<Self>, ValueLimit> {
        let ByColor([blue @ [first, ..], red @ [_, ..]]) = options else { return Ok(None) };
        let (plain, all) = (Self::of(first.number), || blue.iter().chain(red));
        if all().any(|atom| atom.number != plain.number) {
            return Ok(None);
        }
        if all().all(|atom| atom.ups == 0) {
            let star = least_missing(blue);
            if star == least_missing(red) {
                return Ok(Some(Self { star, ..plain }));
            }
        }
        for (side, ups) in [(Color::Blue, 1), (Color::Red, -1)] {
            let &[reply] = options[side.opponent()] else { continue };
            let is_usual = options[side] == [plain] && reply.ups * ups >= 0;
            let is_up_star = reply == plain
                && options[side].len() == 2
                && [0, 1].iter().all(|&star| options[side].contains(&Self { star, ..plain }));
            if is_usual || is_up_star {
                return reply.plus(Self { ups, star: 1, ..Self::default() }).map(Some);
            }
        }
        Ok(None)
    }
}

fn least_missing(atoms: &[Atom]) -> u32 {
    bits::mex(atoms.iter().map(|atom| atom.star), &mut Vec::new())
}

impl fmt::Display for Atom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.number != Number::default() || self.as_number().is_some() {
            write!(f, "{}", self.number)?;
        }
        let arrow = if self.ups > 0 { '^' } else { 'v' };
        [(arrow, self.ups.unsigned_abs()), ('*', self.star)].into_iter().try_for_each(|term| {
            match term {
                (_, 0) => Ok(()),
                (mark, 1) => write!(f, "{mark}"),
                (mark, count) => write!(f, "{mark}{count}"),
            }
        })
    }
}
