//! What is wrong with a file or in doubt, where, and what would settle it.

use std::io;
use std::prelude::rust_2024::*;

use super::{BothDirections, Format};

/// A file that cannot be read, or could be read in two ways. It displays as the line and the cause.
///
/// ```
/// use graph_games::format::{Format, GraphReader, Hint};
///
/// let error = GraphReader::new("3 2\n0 1".as_bytes()).next().unwrap().unwrap_err();
/// assert!(error.to_string().starts_with("line 2: the input ends after 1 of the 2 edges"));
/// assert_eq!(error.hints(), [Format::Contest, Format::Edges].map(Hint::Format));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct FormatError {
    line: usize,
    cause: String,
    hints: Vec<Hint>,
    io_kind: Option<io::ErrorKind>,
}

/// A way to settle a doubt about a file. Most are a call on [`GraphReader`](super::GraphReader),
/// with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// Name this format.
    Format(Format),
    /// Take this many lines for titles and headers.
    HeaderLines(usize),
    /// Read these columns, counted from 0.
    Columns(usize, usize),
    /// Give both directions of an edge this meaning.
    BothDirections(BothDirections),
    /// Decode the input to UTF-8 first, if it is in another encoding than the one that was tried.
    Encoding,
}

pub(super) type Result<T, E = FormatError> = core::result::Result<T, E>;

/// A note says what an error says, but the reading goes on.
pub(super) type Note = FormatError;

impl FormatError {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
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

/// An error or note about a line, with a formatted cause.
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
