//! What a file calls its vertices.

use core::fmt;
use std::prelude::rust_2024::*;

use foldhash::fast::FixedState;
use indexmap::IndexSet;
use unicode_normalization::UnicodeNormalization;

use super::error::{Result, excerpt, remark};
use super::{Hint, Spelling};
use crate::graph::Vertex;

/// A vertex as its file names it. It displays, and serializes, as the bare number or text.
///
/// [`GraphFile`](super::GraphFile) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
pub enum Name<'a> {
    /// The file numbers all its vertices.
    Number(i64),
    /// It does not. The text may hold any character, control characters included.
    Text(&'a str),
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum Names {
    /// The numbers from `first` on.
    Range {
        first: i64,
        len: usize,
    },
    /// In ascending order.
    Numbers(Vec<i64>),
    Texts(Box<Texts>),
}

impl Names {
    pub fn len(&self) -> usize {
        match self {
            Self::Range { len, .. } => *len,
            Self::Numbers(numbers) => numbers.len(),
            Self::Texts(texts) => texts.len(),
        }
    }

    pub fn name(&self, vertex: usize) -> Option<Name<'_>> {
        (vertex < self.len()).then(|| match self {
            Self::Range { first, .. } => Name::Number(first + vertex as i64),
            Self::Numbers(numbers) => Name::Number(numbers[vertex]),
            Self::Texts(texts) => Name::Text(&texts[vertex]),
        })
    }

    pub fn vertex(&self, name: &str) -> Option<usize> {
        let number = name.trim().parse::<i64>().ok();
        match self {
            Self::Range { first, len } => {
                usize::try_from(number?.checked_sub(*first)?).ok().filter(|vertex| vertex < len)
            }
            Self::Numbers(numbers) => numbers.binary_search(&number?).ok(),
            Self::Texts(texts) => texts.get_index_of(&normalized(name.into())),
        }
    }
}

/// Distinct texts, numbered in the order in which they came.
pub(super) type Texts = IndexSet<Box<str>, FixedState>;

/// One spelling for `é` as a letter and as `e` with an accent.
pub(super) fn normalized(name: String) -> Box<str> {
    if name.is_ascii() { name } else { name.nfc().collect() }.into()
}

/// If every text spells a number, these numbers, and the `ends` are renumbered to suit them.
pub(super) fn as_numbers(texts: &Texts, ends: &mut [Vertex]) -> Option<Names> {
    let spelled: Vec<i64> = texts.iter().map(|name| number(name)).collect::<Option<_>>()?;
    let mut numbers = spelled.clone();
    numbers.sort_unstable();
    numbers.dedup();
    let place = |number| numbers.partition_point(|lower| *lower < number) as Vertex;
    let vertices: Vec<Vertex> = spelled.into_iter().map(place).collect();
    ends.iter_mut().for_each(|end| *end = vertices[*end as usize]);
    Some(Names::Numbers(numbers))
}

/// The vertices of names that are not all numbers. Unless a `spelling` is given, it refuses a name
/// that looks like another, and one that stands just once among numbers, as `Total` might.
/// `mentions` has the line on which each first stands.
pub(super) fn as_texts(
    texts: Texts,
    ends: &mut [Vertex],
    mentions: &[usize],
    spelling: Option<Spelling>,
) -> Result<Names> {
    let (name, mut outlines) = (|vertex: usize| excerpt(&texts[vertex]), Texts::default());
    if spelling.is_none() && 2 * texts.iter().filter_map(|text| number(text)).count() > texts.len()
    {
        let mut degrees = alloc::vec![0; texts.len()];
        ends.iter().for_each(|&end| degrees[end as usize] += 1);
        if let Some(at) =
            (0..texts.len()).find(|&at| degrees[at] < 2 && number(&texts[at]).is_none())
        {
            let error =
                remark!(mentions[at], "{} stands among numbers, and may be no vertex", name(at));
            return Err(error.hinting([Hint::Spelling(Spelling::Exact)]));
        }
    }
    let (mut kept, mut vertices) = (Texts::default(), Vec::new());
    for (at, text) in texts.iter().enumerate().filter(|_| spelling != Some(Spelling::Exact)) {
        let plain: String = if text.is_ascii() { text.to_string() } else { text.nfkc().collect() };
        let outline = plain.trim_start_matches(['0', '+']).trim_end_matches('.').to_lowercase();
        let (vertex, is_new) =
            outlines.insert_full(outline.replace(char::is_whitespace, "").into());
        if !is_new && spelling.is_none() {
            let [name, twin] = [at, vertex].map(name);
            let error = remark!(mentions[at], "{name} and {twin} may be one vertex or two");
            return Err(error.hinting([Spelling::Loose, Spelling::Exact].map(Hint::Spelling)));
        }
        kept.extend((is_new && spelling.is_some()).then(|| text.clone()));
        vertices.push(vertex as Vertex);
    }
    if spelling != Some(Spelling::Loose) {
        return Ok(Names::Texts(texts.into()));
    }
    ends.iter_mut().for_each(|end| *end = vertices[*end as usize]);
    Ok(Names::Texts(kept.into()))
}

/// The whole number that a name spells. `7.0` is a spreadsheet's 7, but `007` is a text.
fn number(name: &str) -> Option<i64> {
    let name = name.strip_suffix(".0").unwrap_or(name);
    let is_plain = name == "0" || !name.trim_start_matches('-').starts_with(['0', '+']);
    name.parse().ok().filter(|_| is_plain)
}
