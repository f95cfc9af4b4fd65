//! The standard traits of [`Value`].

use alloc::string::String;
use core::cmp::Ordering;
use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};
use core::str::FromStr;

use super::atom::Atom;
use super::value::expect;
use super::{Number, Value, ValueError, parse, print};
use crate::impartial::Nimber;
use crate::model::Color;

/// 0, which the mover loses.
impl Default for Value {
    fn default() -> Self {
        Self::of_atom(Atom::default())
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        i64::from(number).into()
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Number::whole(number).into()
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Self::of_atom(Atom::of(number))
    }
}

impl From<Nimber> for Value {
    fn from(nimber: Nimber) -> Self {
        Self::of_atom(Atom { star: nimber.get(), ..Atom::default() })
    }
}

/// Greater is better for Blue. `None` means that whoever moves first wins the difference.
impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if self == other {
            return Some(Ordering::Equal);
        }
        let (mut forms, [ours, theirs]) = self.beside(other);
        if forms.prefers(Color::Blue, ours, theirs) {
            Some(Ordering::Greater)
        } else {
            forms.prefers(Color::Red, ours, theirs).then_some(Ordering::Less)
        }
    }
}

impl Neg for &Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value::of(self.0.negated().extract(self.0.last()))
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        -&self
    }
}

/// `+` and `-`, and their assignments, with a value or a reference on the left.
macro_rules! operators {
    ($right:ty) => {
        operators!($right, Value);
        operators!($right, &Value);

        impl AddAssign<$right> for Value {
            #[track_caller]
            fn add_assign(&mut self, other: $right) {
                *self = &*self + other;
            }
        }

        impl SubAssign<$right> for Value {
            #[track_caller]
            fn sub_assign(&mut self, other: $right) {
                *self = &*self - other;
            }
        }
    };
    ($right:ty, $left:ty) => {
        impl Add<$right> for $left {
            type Output = Value;

            #[track_caller]
            fn add(self, other: $right) -> Value {
                expect(self.plus(&other))
            }
        }

        impl Sub<$right> for $left {
            type Output = Value;

            #[track_caller]
            fn sub(self, other: $right) -> Value {
                expect(self.plus(&-other))
            }
        }
    };
}

operators!(Value);
operators!(&Value);

impl Sum for Value {
    fn sum<Values: Iterator<Item = Self>>(values: Values) -> Self {
        values.fold(Self::default(), Add::add)
    }
}

impl<'a> Sum<&'a Self> for Value {
    fn sum<Values: Iterator<Item = &'a Self>>(values: Values) -> Self {
        values.cloned().sum()
    }
}

impl FromStr for Value {
    type Err = ValueError;

    fn from_str(text: &str) -> Result<Self, ValueError> {
        parse::parse(text).map(Self::of)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_none() {
            return print::write(&self.0, f);
        }
        let mut text = String::new();
        print::write(&self.0, &mut text)?;
        super::number::pad(&text, f)
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
