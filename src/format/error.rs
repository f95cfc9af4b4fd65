//! What is wrong with a file, where, and what would settle it.

use std::io;
use std::prelude::rust_2024::*;

use super::Hint;

/// A file that cannot be read, or could be read in two ways. It displays as the line, the cause,
/// and the call for each reading.
///
/// ```
/// use graph_games::format::{Format, GraphReader, Hint};
///
/// let error = GraphReader::new("3 2\n0 1".as_bytes()).next().unwrap().unwrap_err();
/// assert!(error.to_string().starts_with("line 2: the input ends after 1 of the 2 edges"));
/// assert_eq!(error.hints(), [Format::Contest, Format::Edges].map(Hint::Format));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}{}", Hint::advice(hints))]
pub struct FormatError {
    line: usize,
    cause: String,
    hints: Vec<Hint>,
    io_kind: Option<io::ErrorKind>,
}

pub(super) type Result<T, E = FormatError> = core::result::Result<T, E>;

impl FormatError {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong, without the line and the hints.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Why the input could not be read. `None` if the fault lies in what was read.
    pub fn io_error_kind(&self) -> Option<io::ErrorKind> {
        self.io_kind
    }

    /// The ways to read the file after all, one for each reading that the cause names.
    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    pub(super) fn new(line: usize, cause: impl ToString) -> Self {
        Self { line: line.max(1), cause: cause.to_string(), hints: Vec::new(), io_kind: None }
    }

    pub(super) fn of_reading(line: usize, error: &io::Error) -> Self {
        Self { io_kind: Some(error.kind()), ..Self::new(line, error) }
    }

    /// The same error, with more said about its cause.
    pub(super) fn and(self, more: impl core::fmt::Display) -> Self {
        Self { cause: alloc::format!("{}; {more}", self.cause), ..self }
    }

    pub(super) fn hinting(self, hints: impl Into<Vec<Hint>>) -> Self {
        Self { hints: hints.into(), ..self }
    }
}

/// An error about a line, with a formatted cause.
macro_rules! remark {
    ($line:expr, $($cause:tt)+) => {
        $crate::format::FormatError::new($line, format_args!($($cause)+))
    };
}

/// Returns a [`remark`] as an error.
macro_rules! refuse {
    ($($remark:tt)+) => { return Err($crate::format::error::remark!($($remark)+)) };
}
pub(super) use {refuse, remark};

/// The start of a text for a message: in quotes, and with nothing that a terminal would obey.
pub(super) fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(40).map_or(text.len(), |(end, _)| end);
    alloc::format!("{:?}{}", &text[..end], if end < text.len() { "..." } else { "" })
}

/// A number with its noun, as in "1 edge" and "2 edges".
pub(super) fn counted(count: impl ToString, noun: &str) -> String {
    match (count.to_string(), noun) {
        (count, _) if count == "1" => alloc::format!("1 {noun}"),
        (count, "vertex") => count + " vertices",
        (count, _) => alloc::format!("{count} {noun}s"),
    }
}
