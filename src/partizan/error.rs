//! Why there is no value.

use core::fmt;

use crate::search::SearchError;

/// Text that is not a [`Value`](super::Value), or a value past the [limits](super::Value#limits).
///
/// ```
/// use graph_games::partizan::Value;
///
/// let error = "{1|1/3}".parse::<Value>().unwrap_err();
/// assert_eq!(error.to_string(), "expected a power of two, at byte 5");
/// assert_eq!(error.offset(), Some(5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ValueError {
    pub(super) fault: Fault,
    pub(super) offset: Option<usize>,
}

impl ValueError {
    /// Where in the text the fault is, in bytes from 0. `None` if there was no text.
    pub fn offset(&self) -> Option<usize> {
        self.offset
    }
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fault {
            Fault::Expected(what) => write!(f, "expected {what}")?,
            Fault::Past(ValueLimit { limit, what }) => {
                write!(f, "the value has more than {limit} {what}")?;
            }
        }
        self.offset.map_or(Ok(()), |offset| write!(f, ", at byte {offset}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Expected(&'static str),
    Past(ValueLimit),
}

/// One of the limits of values. As an error, it says that this limit has been exceeded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ValueLimit {
    pub limit: usize,
    what: &'static str,
}

impl ValueLimit {
    pub const DIGITS: Self = Self { limit: 64, what: "binary digits in a whole number" };
    pub const PLACES: Self = Self { limit: 60, what: "binary places in a fraction" };
    pub const UPS: Self = Self { limit: 1000, what: "ups or downs" };
    pub const STAR_DIGITS: Self = Self { limit: 32, what: "binary digits in a nimber" };
    pub const STAR: Self = Self { limit: 255, what: "in a nimber within braces" };
    pub const FORMS: Self = Self { limit: 1 << 30, what: "options in all" };
    pub const BYTES: Self = Self { limit: 1 << 24, what: "bytes of text" };
    pub const NESTING: Self = Self { limit: 1000, what: "levels of nesting" };
    pub const OPTIONS: Self = Self { limit: 1000, what: "options on one side" };
    pub const WORK: Self = Self { limit: 1 << 22, what: "steps of arithmetic to work out" };

    #[inline]
    pub fn check(self, count: usize) -> Result<(), Self> {
        if count <= self.limit { Ok(()) } else { Err(self) }
    }

    pub fn at(self, offset: usize) -> ValueError {
        ValueError { offset: Some(offset), ..self.into() }
    }
}

impl From<ValueLimit> for ValueError {
    fn from(limit: ValueLimit) -> Self {
        Self { fault: Fault::Past(limit), offset: None }
    }
}

impl From<ValueLimit> for SearchError {
    fn from(ValueLimit { limit, what }: ValueLimit) -> Self {
        Self::TooLarge { limit, what }
    }
}
