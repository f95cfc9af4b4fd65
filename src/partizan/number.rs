//! The numbers that a short game can be worth.

use core::fmt;
use core::ops::Bound;

use super::error::ValueLimit;
use crate::model::Color;

const PLACES: u32 = ValueLimit::PLACES.limit as u32;
/// 1, in the units of a number.
const ONE: i128 = 1 << PLACES;

/// A fraction whose denominator is a power of two: a stop, mean or temperature of a
/// [`Value`](super::Value). For arithmetic, convert it to one.
///
/// ```
/// use graph_games::partizan::Value;
///
/// let mean = "{2|-1/2}".parse::<Value>()?.mean();
/// assert_eq!((mean.numerator(), mean.denominator(), mean.to_f64()), (3, 4, 0.75));
/// assert_eq!((Value::from(mean) + Value::from(1)).to_string(), "7/4");
/// # Ok::<(), graph_games::partizan::ValueError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "dyadic")]
pub struct Number {
    /// In steps of 2⁻⁶⁰. Three bits are to spare, so a few numbers add without overflow.
    units: i128,
}

impl Number {
    /// The numerator in lowest terms.
    pub fn numerator(self) -> i128 {
        self.units >> self.spare_places()
    }

    /// The denominator in lowest terms.
    pub fn denominator(self) -> u64 {
        1 << (PLACES - self.spare_places())
    }

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.units as f64 / ONE as f64
    }

    fn spare_places(self) -> u32 {
        self.units.trailing_zeros().min(PLACES)
    }

    pub(super) fn whole(number: i64) -> Self {
        Self { units: i128::from(number) << PLACES }
    }

    /// `numerator` / 2^`places`.
    pub(super) fn fraction(numerator: i128, places: u32) -> Result<Self, ValueLimit> {
        let unit = ONE.checked_shr(places).filter(|&unit| unit > 0).ok_or(ValueLimit::PLACES)?;
        Self::from_units(numerator.checked_mul(unit).ok_or(ValueLimit::DIGITS)?)
    }

    #[inline]
    pub(super) fn from_units(units: i128) -> Result<Self, ValueLimit> {
        let fits = units.unsigned_abs() >> PLACES >> ValueLimit::DIGITS.limit == 0;
        if fits { Ok(Self { units }) } else { Err(ValueLimit::DIGITS) }
    }

    #[inline]
    pub(crate) fn units(self) -> i128 {
        self.units
    }

    pub(super) fn negated(self) -> Self {
        Self { units: -self.units }
    }

    /// A side's canonical option, if it has one.
    pub(super) fn option(self, side: Color) -> Option<Self> {
        let (step, sign) = (1 << self.spare_places(), if side == Color::Blue { 1 } else { -1 });
        (sign * self.units > 0 || step < ONE).then_some(Self { units: self.units - sign * step })
    }

    /// -1 over the denominator, which is what a move in the number gains.
    pub(super) fn temperature(self) -> Self {
        Self { units: -1 << self.spare_places() }
    }

    /// The number between the bounds that has the least denominator, and then is nearest to 0. The
    /// bounds must leave room for some real number.
    pub(super) fn simplest(lower: Bound<Self>, upper: Bound<Self>) -> Result<Self, ValueLimit> {
        let inmost = |bound: Bound<Self>, inward: i128| match bound {
            Bound::Included(number) => number.units,
            Bound::Excluded(number) => number.units + inward,
            Bound::Unbounded => -inward * i128::MAX,
        };
        let (least, most) = (inmost(lower, 1), inmost(upper, -1));
        let nearest_to_zero = |step: i128| match (least, most) {
            (1.., _) => (least + step - 1) & -step,
            (_, ..0) => most & -step,
            _ => 0,
        };
        let mut candidates = (0..=PLACES).map(|places| nearest_to_zero(ONE >> places));
        let simplest = candidates.find(|units| (least..=most).contains(units));
        Self::from_units(simplest.ok_or(ValueLimit::PLACES)?)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator() {
            1 => self.numerator().fmt(f),
            denominator => pad(&alloc::format!("{}/{denominator}", self.numerator()), f),
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Aligns text as a number is. Unlike a string, it is not cut short by a precision.
pub(super) fn pad(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.pad_integral(!text.starts_with('-'), "", text.trim_start_matches('-'))
}
