//! One line: its data, and its comment.

use std::prelude::rust_2024::*;

use super::FormatError;
use super::error::{excerpt, remark};
use super::fields::{Separator, quoted_len};

/// More lines than this above the data are data.
pub(super) const MAX_TITLES: usize = 20;

/// Which `#` start a comment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum HashMarks {
    /// One that starts a line, or stands alone.
    #[default]
    Usual,
    Lone,
    None,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// Without the comment and the white space at its end.
    pub text: &'a str,
    pub whole: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, whole: &'a str, data_len: usize) -> Self {
        Self { number, text: &whole[..data_len], whole }
    }

    /// How much of a line is data. A spreadsheet's empty row has none.
    pub fn data_len(line: &str, marks: HashMarks) -> usize {
        let start = line.trim_start();
        let is_lone = |at: usize| line[at + 1..].chars().next().is_none_or(char::is_whitespace);
        if start.starts_with('#') && marks == HashMarks::Usual
            || marks != HashMarks::None
                && start.starts_with(['#', '%'])
                && is_lone(line.len() - start.len())
            || start.split([',', ';', '\t']).all(|cell| matches!(cell.trim(), "" | "\"\""))
        {
            return 0;
        }
        // A comment after data stands apart, so that "Room #1" and "C#" stay names.
        let mut is_quoted = false;
        let comment = line.bytes().enumerate().position(|(at, byte)| {
            is_quoted ^= byte == b'"';
            byte == b'#' && !is_quoted && line[..at].ends_with([' ', '\t']) && is_lone(at)
        });
        line[..comment.filter(|_| marks != HashMarks::None).unwrap_or(line.len())].trim_end().len()
    }

    /// Whether its last field opens a double quote, and the line ends within it.
    pub fn ends_in_quotes(self) -> bool {
        let is_open = |cell: &str| cell.starts_with('"') && quoted_len(cell).is_none();
        self.text.matches('"').count() % 2 == 1
            && Separator::MARKS.iter().any(|mark| mark.cells(self.text).pop().is_some_and(is_open))
    }

    /// An error that quotes the line, and then says something of it.
    pub fn which(self, predicate: impl core::fmt::Display) -> FormatError {
        remark!(self.number, "{} {predicate}", excerpt(self.text))
    }

    pub fn is_not(self, expected: &str) -> FormatError {
        remark!(self.number, "expected {expected}, found {}", excerpt(self.text))
    }

    pub fn skipped(self) -> String {
        remark!(self.number, "skipped {} as a title or header", excerpt(self.text.trim()))
            .to_string()
    }
}
