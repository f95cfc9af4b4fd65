//! Matrix Market's coordinate format: a banner, `rows columns entries`, and one entry a line.

use std::prelude::rust_2024::*;

use super::banner::Banner;
use super::error::{Result, counted, refuse};
use super::fields::numbers;
use super::graph_file::{counts, vertex_from_one};
use super::lines::Lines;
use super::names::Names;
use super::{Format, GraphFile};

pub(super) fn read(lines: &mut Lines) -> Result<Option<GraphFile>> {
    let mut banner = None;
    let size = next_numbers(lines, |comment| banner = banner.or(Banner::of(comment)))?;
    let Some((line, size)) = size else { return Ok(None) };
    let [rows, columns, entries] = size[..] else {
        refuse!(line, "expected Matrix Market's `rows columns entries`; a dense array is not read");
    };
    // The columns are vertices of their own, unless the matrix is square.
    let offset = if rows == columns { 0 } else { counts(line, [rows, columns])?[0] as u32 };
    let ([len, entries], mut ends) =
        (counts(line, [i64::from(offset) + columns, entries])?, Vec::new());
    while let Some((at, entry)) = next_numbers(lines, |_| ())? {
        let [row, column, ..] = entry[..] else { refuse!(at, "expected a row and a column") };
        ends.push([
            vertex_from_one(at, row, rows)?,
            vertex_from_one(at, column, columns)? + offset,
        ]);
    }
    if ends.len() != entries {
        let (announced, found) = (counted(entries, "value"), ends.len());
        refuse!(line, "this line announces {announced}, but the matrix has {found}");
    }
    let mut file =
        GraphFile::new(Format::MatrixMarket, line, Names::Range { first: 1, len }, ends)?;
    file.is_undirected = banner.is_some_and(|banner| banner.is_undirected);
    Ok(Some(file))
}

/// The next line that is not a comment, as its number and its fields. `skip` sees those before it.
fn next_numbers(
    lines: &mut Lines,
    mut skip: impl FnMut(&str),
) -> Result<Option<(usize, Vec<i64>)>> {
    while let Some(line) = lines.any()? {
        if !line.text.is_empty() && !line.text.trim_start().starts_with('%') {
            return Ok(Some((line.number, numbers(line.text))));
        }
        skip(line.whole);
    }
    Ok(None)
}
