//! A line as fields: separators, quotes and numbers.

use std::borrow::Cow;
use std::cell::RefCell;
use std::prelude::rust_2024::*;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use smallvec::SmallVec;

pub(super) type Fields<'a> = SmallVec<[Cow<'a, str>; 4]>;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

std::thread_local! {
    /// One for each of [`Separator::MARKS`]. Building one takes far longer than a line does.
    static READERS: RefCell<[Reader; 3]> = RefCell::new(
        b"\t;,".map(|mark| ReaderBuilder::new().delimiter(mark).terminator(Terminator::Any(0)).build())
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Comma,
    /// Any run of white space.
    Spaces,
}

impl Separator {
    /// In the order of preference: a name or number may hold a comma, but no tab.
    pub const MARKS: [Self; 3] = [Self::Tab, Self::Semicolon, Self::Comma];

    fn matches(self, mark: char) -> bool {
        ['\t', ';', ','].get(self as usize).map_or(mark.is_whitespace(), |&own| own == mark)
    }

    /// Whether it stands in the text outside double quotes.
    pub fn occurs_in(self, text: &str) -> bool {
        text.split('"').step_by(2).any(|part| part.contains(|mark| self.matches(mark)))
    }

    /// A table's cells by RFC 4180, trimmed and still in their quotes.
    pub fn cells(self, text: &str) -> SmallVec<[&str; 4]> {
        READERS.with_borrow_mut(|readers| {
            let (reader, unused) = (&mut readers[self as usize], &mut [0; 64]);
            let (mut cells, mut start, mut end) = (SmallVec::new(), 0, 0);
            reader.reset();
            while end < text.len() {
                let (result, read, _) = reader.read_field(&text.as_bytes()[end..], unused);
                end += read;
                if let ReadFieldResult::Field { .. } = result {
                    cells.push(text[core::mem::replace(&mut start, end)..end - 1].trim());
                }
            }
            cells.push(text[start..].trim());
            cells
        })
    }

    /// The fields, unquoted and without the empty ones at the end. `None` if a double quote opens a
    /// field and does not end it.
    ///
    /// People also put a separator in quotes that RFC 4180 does not know, or a space before a
    /// quote. Such quotes count, but not apostrophes in a line that has the table's `width` without
    /// them.
    pub fn split(self, text: &str, width: Option<usize>) -> Option<Fields<'_>> {
        let cells = (self != Self::Spaces).then(|| self.cells(text));
        let cells = cells.filter(|cells| {
            let has_width = Some(cells.len()) == width;
            cells.iter().all(|cell| !is_cut_in_quotes(cell) || has_width && cell.starts_with('\''))
        });
        let unquote = |cell| unquoted(cell).unwrap_or(Cow::Borrowed(cell));
        let mut fields: Fields =
            cells.or_else(|| self.words(text))?.into_iter().map(unquote).collect();
        while fields.last().is_some_and(|field| field.is_empty()) {
            fields.pop();
        }
        Some(fields)
    }

    /// The cells as people type them: any kind of quotes holds one together.
    fn words(self, mut rest: &str) -> Option<SmallVec<[&str; 4]>> {
        let (mut words, has_spaces) = (SmallVec::new(), self == Self::Spaces);
        loop {
            rest = rest.trim_start_matches(|c: char| {
                c.is_whitespace() && (has_spaces || !self.matches(c))
            });
            // After two fields, the rest of a line with spaces may be a comment or NetworkX's data.
            if rest.is_empty() || has_spaces && words.len() > 1 && rest.starts_with(['#', '{']) {
                return Some(words);
            }
            let end_after =
                |at| rest[at..].find(|c| self.matches(c)).map_or(rest.len(), |len| at + len);
            let quoted =
                quoted_len(rest).filter(|&len| rest[len..end_after(len)].trim().is_empty());
            let end = end_after(quoted.or((!rest.starts_with('"')).then_some(0))?);
            words.push(rest[..end].trim_end());
            rest = rest[end..].strip_prefix(|c| self.matches(c)).unwrap_or("");
        }
    }
}

/// How far the quotes reach that the text starts with. A doubled quote does not close them.
pub(super) fn quoted_len(text: &str) -> Option<usize> {
    let (mut rest, close) =
        QUOTES.into_iter().find_map(|(open, close)| Some((text.strip_prefix(open)?, close)))?;
    loop {
        let after = rest.split_once(close)?.1;
        let Some(after_doubled) = after.strip_prefix(close) else {
            return Some(text.len() - after.len());
        };
        rest = after_doubled;
    }
}

/// What stands between the quotes, if the whole cell is in them.
fn unquoted(cell: &str) -> Option<Cow<'_, str>> {
    let close = cell.chars().last().filter(|_| quoted_len(cell) == Some(cell.len()))?;
    let inner = &cell[close.len_utf8()..cell.len() - close.len_utf8()];
    Some(inner.replace(&String::from_iter([close; 2]), &close.to_string()).into())
}

/// Whether a quote opens the cell, and does not end it.
pub(super) fn is_cut_in_quotes(cell: &str) -> bool {
    cell.starts_with(QUOTES.map(|(open, _)| open)) && quoted_len(cell) != Some(cell.len())
}

/// A whole number, such as a spreadsheet's `7.0`. One that is too large comes back as the largest.
pub(super) fn integer(field: &str) -> Option<i64> {
    let field = field.strip_suffix(".0").unwrap_or(field);
    let is_digits = || !field.is_empty() && field.bytes().all(|byte| byte.is_ascii_digit());
    field.parse().ok().or_else(|| is_digits().then_some(i64::MAX))
}

/// The fields of a line whose first two are whole numbers, under whichever separator makes them so.
pub(super) fn numeric_fields(text: &str) -> Option<Fields<'_>> {
    let text = text.trim_start_matches([',', ';']);
    let separators = [Separator::Spaces, Separator::Semicolon, Separator::Comma].into_iter();
    let mut splits = separators.filter_map(|separator| separator.split(text, None));
    splits
        .find(|fields| fields.len() > 1 && fields[..2].iter().all(|field| integer(field).is_some()))
}

/// The fields of a line as whole numbers. A field that is not a number becomes `i64::MIN`, which is
/// in no range.
pub(super) fn numbers(text: &str) -> Vec<i64> {
    let fields = numeric_fields(text).unwrap_or_else(|| [text.trim().into()].into_iter().collect());
    fields.iter().map(|field| integer(field).unwrap_or(i64::MIN)).collect()
}

/// Whether a field reads as a weight or the like, in anybody's notation.
pub(super) fn is_quantity(field: &str) -> bool {
    field.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit())
}

/// How many fields after the first two are not quantities.
pub(super) fn extra_words(fields: &Fields) -> usize {
    fields.iter().skip(2).filter(|field| !is_quantity(field)).count()
}
