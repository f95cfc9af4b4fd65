//! Tells the titles and the header of an edge list from its edges.

use std::prelude::rust_2024::*;

use unicode_normalization::UnicodeNormalization;

use super::Hint;
use super::error::{Note, Result};
use super::fields::{Fields, extra_words, integer, is_quantity};
use super::layout::{Layout, named_in};
use super::line::{Line, MAX_TITLES};
use super::lines::Lines;
use super::options::ReaderOptions;

/// A line that tells where the ends stand.
pub(super) struct Header {
    /// One for each column. The first is empty if it stands above the names of the rows.
    pub names: Vec<String>,
    pub columns: [usize; 2],
    /// Whether it names the two ends, and so accounts for the other columns.
    pub is_named: bool,
}

/// One of the first lines, which may be a title and so need not be well-formed.
struct Row<'a> {
    line: Line<'a>,
    fields: Fields<'a>,
}

/// The number of the last line above the edges, and the header. Notes what it took for titles.
pub(super) fn find(
    layout: &Layout,
    lines: &mut Lines,
    options: &ReaderOptions,
    notes: &mut Vec<Note>,
) -> Result<(usize, Option<Header>)> {
    let mut texts: Vec<(usize, String)> = Vec::new();
    lines.rewind();
    while let Some(line) = lines.record()?.filter(|_| texts.len() <= MAX_TITLES) {
        if !line.text.is_empty() {
            texts.retain(|_| !options.is_title(line.number));
            texts.push((line.number, line.text.into()));
        }
    }
    let line = texts.iter().map(|(number, text)| Line::new(*number, text, text.len()));
    let top: Vec<Row> = line
        .map(|line| Row { line, fields: layout.fields(line.text).unwrap_or_default() })
        .collect();
    let mut headers =
        (0..top.len()).filter_map(|at| Some((at, as_header(&top[at], top.get(at + 1))?)));
    if let Some(count) = options.header_lines {
        let header = headers.next().filter(|&(at, _)| options.is_title(top[at].line.number));
        return Ok((count, header.map(|(_, header)| header)));
    }
    let (titles, header) = match headers.next() {
        Some((at, header)) if !is_edge(layout, lines, &top[..=at], &header)? => (at, Some(header)),
        _ => (count_titles(layout, lines, &top, notes)?, None),
    };
    notes.splice(0..0, top[..titles].iter().map(|title| title.line.skipped()));
    let above = &top[..titles + usize::from(header.is_some())];
    Ok((above.last().map_or(0, |last| last.line.number), header))
}

/// The line as a header, if it names the ends or leaves room for the names of rows.
fn as_header(Row { line, fields }: &Row, below: Option<&Row>) -> Option<Header> {
    let (mut names, row) = (fields.clone(), below.map(|row| &row.fields));
    // R's write.table has no cell above the row names. It quotes them, and counts from 1.
    if let Some(below) = below.filter(|row| row.fields.len() == names.len() + 1 && names.len() > 1)
    {
        let is_quoted = line.text.starts_with('"') && below.line.text.starts_with('"');
        let is_first = below.fields[0] == "1" && !is_quantity(&below.fields[1]);
        let is_row_name = integer(&below.fields[0]).is_some() || named_in(fields, row).is_some();
        if is_quoted && is_row_name || is_first && !is_quantity(&names[0]) {
            names.insert(0, "".into());
        }
    }
    let has_row_names = matches!(&names[..], [first, second, _, ..] if first.is_empty() && !second.is_empty())
        && row.is_some_and(|row| (3..=names.len()).contains(&row.len()) && !row[0].is_empty());
    let named = named_in(&names, row);
    let columns = named.or(has_row_names.then_some([1, 2]))?;
    Some(Header {
        names: names.into_iter().map(String::from).collect(),
        columns,
        is_named: named.is_some(),
    })
}

/// Whether the last of the `rows` only looks like a header, since its words are names of vertices.
fn is_edge(layout: &Layout, lines: &mut Lines, rows: &[Row], header: &Header) -> Result<bool> {
    let Some((row, above)) = rows.split_last() else { return Ok(false) };
    let stem = |name: &str| String::from(name.trim_end_matches(|c: char| c.is_ascii_digit()));
    let stems = header.columns.map(|column| stem(&header.names[column]));
    let is_name = |name: &str| stems.contains(&stem(name));
    let mut alike = above.iter().filter(|above| above.fields.len() == row.fields.len());
    let is_above =
        alike.any(|above| !header.is_named || above.fields.iter().any(|name| is_name(name)));
    let is_below = |fields: &Fields, name: &str| *fields != row.fields && is_name(name);
    let has_ends = header.is_named || !row.fields[0].is_empty();
    Ok(is_above || has_ends && occurs_below(layout, lines, row, is_below)?)
}

/// Above numbers, a title is a line of anything else. Among names, it is a line that is shaped
/// unlike the edges and shares no name with them.
fn count_titles(
    layout: &Layout,
    lines: &mut Lines,
    top: &[Row],
    notes: &mut Vec<Note>,
) -> Result<usize> {
    let Some((last, above)) = top.split_last() else { return Ok(0) };
    let others = layout.line_count - layout.numeric_tail;
    if others <= layout.numeric_tail.min(MAX_TITLES) {
        let has_number =
            |row: &Row| row.fields.iter().take(2).any(|field| integer(field).is_some());
        let is_alike = |row: &&Row| row.fields.len() == top[others].fields.len() && has_number(row);
        let Some(&Row { line, .. }) = top[..others].iter().find(is_alike) else {
            return Ok(others);
        };
        let hints = [line.number, line.number - 1].map(Hint::HeaderLines);
        return Err(line.which("may be a title or an edge").hinting(hints));
    }
    for (at, row) in above.iter().enumerate() {
        let ends = layout.ends(&row.fields);
        let is_end = |name: &str| ends.iter().any(|end| end.nfc().eq(name.nfc()));
        if occurs_below(layout, lines, row, |_, name| !name.is_empty() && is_end(name))? {
            return Ok(at);
        }
        if !ends.contains(&"") && extra_words(&row.fields) <= extra_words(&last.fields) {
            let note = row.line.which("meets no other edge, and may be a title or header");
            notes.push(note.hinting([Hint::HeaderLines(row.line.number)]));
            return Ok(at);
        }
    }
    Ok(above.len())
}

/// Whether `is_it` holds for the fields of a later line and one of its two ends.
fn occurs_below(
    layout: &Layout,
    lines: &mut Lines,
    row: &Row,
    is_it: impl Fn(&Fields, &str) -> bool,
) -> Result<bool> {
    lines.rewind();
    while let Some(below) = lines.record()? {
        let fields = layout
            .fields(below.text)
            .filter(|_| below.number > row.line.number)
            .unwrap_or_default();
        if layout.columns.iter().filter_map(|&at| fields.get(at)).any(|name| is_it(&fields, name)) {
            return Ok(true);
        }
    }
    Ok(false)
}
