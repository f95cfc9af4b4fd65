//! The ways to read a file that could be read in two.

use std::format;
use std::prelude::rust_2024::*;

use super::{BothDirections, Format, Spelling};

/// One reading of a file that was refused. Most are a call on [`GraphReader`](super::GraphReader),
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
    /// Compare names in this way.
    Spelling(Spelling),
    /// Say whether the file has comments.
    Comments(bool),
    /// [Decode](super::Encoding::decode) the input first.
    Encoding,
}

impl Hint {
    /// For each hint, its call.
    pub(super) fn advice(hints: &[Self]) -> String {
        let calls = hints.iter().map(|hint| match hint {
            Self::Format(format) => format!("`format(Format::{format:?})`"),
            Self::HeaderLines(count) => format!("`header_lines({count})`"),
            Self::Columns(u, v) => format!("`columns({u}, {v})`"),
            Self::BothDirections(it) => format!("`both_directions(BothDirections::{it:?})`"),
            Self::Spelling(spelling) => format!("`spelling(Spelling::{spelling:?})`"),
            Self::Comments(has_comments) => format!("`comments({has_comments})`"),
            Self::Encoding => "`Encoding::decode`, for example with windows-1252".into(),
        });
        String::from(if hints.is_empty() { "" } else { "; call " })
            + &Vec::from_iter(calls).join(" or ")
    }
}
