//! Tells the titles and the header of an edge list from its edges.

use std::prelude::rust_2024::*;

use unicode_normalization::UnicodeNormalization;

use super::error::Result;
use super::fields::{Fields, extra_words, integer, is_quantity};
use super::layout::{Layout, named_in, plain};
use super::line::{Line, MAX_TITLES};
use super::lines::Lines;
use super::options::ReaderOptions;
use super::{FormatError, Hint};

/// What a table calls a column that numbers its rows.
const ROW_NAMES: [&str; 8] = ["id", "edge", "edgeid", "index", "key", "no", "nr", "row"];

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

/// The number of the last line above the edges, and the header. Notes what it took for titles. A
/// line that may be one is left among the edges, since they may have a plainer fault than that `doubt`.
pub(super) fn find(
    layout: &Layout,
    lines: &mut Lines,
    options: &ReaderOptions,
    notes: &mut Vec<String>,
    doubt: &mut Option<FormatError>,
) -> Result<(usize, Option<Header>)> {
    let mut texts: Vec<(usize, String)> = Vec::new();
    lines.rewind();
    while let Some(line) = lines.record()?.filter(|_| texts.len() <= MAX_TITLES) {
        if !line.text.is_empty() {
            texts.retain(|_| !options.is_title(line.number));
            texts.push((line.number, line.text.into()));
        }
    }
    let lines_above = texts.iter().map(|(number, text)| Line::new(*number, text, text.len()));
    let top =
        lines_above.map(|line| Row { line, fields: layout.fields(line.text).unwrap_or_default() });
    let top: Vec<Row> = top.collect();
    let mut headers =
        (0..top.len()).filter_map(|at| Some((at, as_header(&top[at], top.get(at + 1))?)));
    if let Some(count) = options.header_lines {
        let header = headers.next().filter(|&(at, _)| options.is_title(top[at].line.number));
        return Ok((count, header.map(|(_, header)| header)));
    }
    let (titles, header) = match headers.next() {
        Some((at, header)) if !is_edge(layout, lines, &top[..=at], &header)? => (at, Some(header)),
        _ => count_titles(layout, lines, &top, options, doubt)?,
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
    let names = names.into_iter().map(String::from).collect();
    Some(Header { names, columns, is_named: named.is_some() })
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
/// unlike the edges and shares no name with them. A header such as `person1,person2` may follow.
fn count_titles(
    layout: &Layout,
    lines: &mut Lines,
    top: &[Row],
    options: &ReaderOptions,
    doubt: &mut Option<FormatError>,
) -> Result<(usize, Option<Header>)> {
    let mut doubt = |at: usize| {
        let (line, cause) = (top[at].line, "may be a title or header, or a part of the graph");
        *doubt =
            Some(line.which(cause).hinting([line.number, line.number - 1].map(Hint::HeaderLines)));
        Ok((at, None))
    };
    let others = layout.line_count - layout.numeric_tail;
    if others <= layout.numeric_tail.min(MAX_TITLES) && others < top.len() {
        let width = top[others].fields.len();
        let alike = || top[..others].iter().zip(0..).filter(|(row, _)| row.fields.len() == width);
        for (row, at) in alike() {
            let (ends, is_table) =
                (layout.ends(&row.fields), width > 2 && options.columns.is_none());
            if alike().any(|it| it.1 > at && it.0.fields.iter().any(|name| ends.contains(&&**name)))
            {
                return Ok((at, None));
            } else if ends.into_iter().any(|end| integer(end).is_some()) {
                return doubt(at);
            } else if is_table && ROW_NAMES.contains(&&*plain(ends[0])) {
                let error = row.line.which("may number the edges in its first column");
                return Err(error.hinting([Hint::Columns(1, 2), Hint::Columns(0, 1)]));
            }
        }
        return Ok((others, None));
    }
    for (at, row) in top.iter().enumerate().take(top.len().saturating_sub(1)) {
        let ends = layout.ends(&row.fields);
        let is_end = |name: &str| ends.iter().any(|end| end.nfc().eq(name.nfc()));
        let stem = common_stem(ends).filter(|_| !row.fields.iter().any(|it| is_quantity(it)));
        let is_kin = |name: &str| stem.is_some_and(|stem| without_last(name).0 == stem);
        let is_variable = matches!(ends, ["u", "v"] | ["x", "y"] | ["i", "j"]);
        let meets = |it: &str| !it.is_empty() && (is_end(it) || is_kin(it) && !is_variable);
        if occurs_below(layout, lines, row, |_, name| meets(name))? {
            return Ok((at, None));
        } else if stem.is_some() && !occurs_below(layout, lines, row, |_, name| is_kin(name))? {
            let names = row.fields.iter().map(|name| name.to_string()).collect();
            return Ok((at, Some(Header { names, columns: layout.columns, is_named: true })));
        }
        let last = &top[top.len() - 1].fields;
        let is_wider = layout.is_table() && row.fields.len() > last.len();
        if layout.is_lone_vertex(row.line, &row.fields) && ends[0] != "sep="
            || !ends.contains(&"") && (is_wider || extra_words(&row.fields) <= extra_words(last))
        {
            return doubt(at);
        }
    }
    Ok((top.len().saturating_sub(1), None))
}

/// What two names share, if they differ as `site_a` and `site_b` or `person1` and `person2` do.
fn common_stem(names: [&str; 2]) -> Option<&str> {
    let [(stem, first), (other, second)] = names.map(without_last);
    (stem == other && u32::from(first?) + 1 == second?.into()).then_some(stem)
}

/// A name without the number or the letter at its end, and its last character.
fn without_last(name: &str) -> (&str, Option<char>) {
    let (mut marks, stem) = (name.chars(), name.trim_end_matches(|it: char| it.is_ascii_digit()));
    let last = marks.next_back();
    (if stem.len() < name.len() { stem } else { marks.as_str() }, last)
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
        let fields = layout.fields(below.text).filter(|_| below.number > row.line.number);
        let Some(fields) = fields else { continue };
        if layout.columns.iter().filter_map(|&at| fields.get(at)).any(|name| is_it(&fields, name)) {
            return Ok(true);
        }
    }
    Ok(false)
}
