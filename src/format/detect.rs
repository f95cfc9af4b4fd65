//! Tells a file's format by its mark or its grammar, and passes over the titles above it.

use std::prelude::rust_2024::*;

use super::banner::Banner;
use super::error::{Result, remark};
use super::fields::{Fields, Separator, numeric_fields};
use super::layout::named_in;
use super::line::MAX_TITLES;
use super::lines::Lines;
use super::options::ReaderOptions;
use super::{Format, Hint, contest_or_list, dimacs, marks, nauty};

/// What has stood above the graph so far.
#[derive(Default)]
struct Preamble {
    titles: Vec<String>,
    /// One for each title.
    skipped: Vec<String>,
    has_dimacs_comments: bool,
}

/// Leaves `lines` at the graph's first line, unless it is an edge list. Only the columns of that
/// tell its titles from its edges.
pub(super) fn format(
    lines: &mut Lines,
    options: &ReaderOptions,
    notes: &mut Vec<String>,
) -> Result<Format> {
    let mut start = lines.place;
    let mut is_list = options.format == Some(Format::Edges);
    while let Some(title) = lines.any()?.filter(|line| options.is_title(line.number)) {
        is_list |=
            Banner::of(title.whole).is_some_and(|it| it.format != Some(Format::MatrixMarket));
        start = lines.place;
    }
    lines.place = start;
    let (mut top, most_titles) =
        (Preamble::default(), options.header_lines.map_or(MAX_TITLES, |_| 0));
    while !is_list && top.titles.len() <= most_titles {
        let before = lines.place;
        match top.read_line(lines, options, notes)? {
            None => {}
            Some(Format::Edges) => break,
            Some(found) => {
                lines.place = before;
                notes.splice(0..0, top.skipped);
                return Ok(options.format.unwrap_or(found));
            }
        }
    }
    lines.place = start;
    Ok(options.format.unwrap_or(Format::Edges))
}

impl Preamble {
    /// The format of the graph that starts on the next line, or `None` for one more line above it.
    fn read_line(
        &mut self,
        lines: &mut Lines,
        options: &ReaderOptions,
        notes: &mut Vec<String>,
    ) -> Result<Option<Format>> {
        let (named, before) = (options.format, lines.place);
        let mark = marks::ahead(lines, &options.file_name, self.titles.is_empty());
        let Some(line) = lines.any()? else { return Ok(Some(Format::Edges)) };
        match mark {
            Some(Err(name)) if named.is_none() => {
                let error = remark!(line.number, "this looks like {name}, which is not read");
                let error = error.and("export the graph as an edge list");
                return Err(error.hinting([Hint::Format(Format::Edges)]));
            }
            Some(Ok(format)) if named.is_none() || format != Format::Edges => {
                return Ok(Some(format));
            }
            _ if line.text.is_empty() => return Ok(None),
            _ => {}
        }
        if dimacs::is_comment(line.text) && named.is_none_or(|named| named == Format::Dimacs) {
            self.has_dimacs_comments = true;
            return Ok(None);
        }
        let (text, skipped) = (String::from(line.text), line.skipped());
        if let Some(numbers) = numeric_fields(&text) {
            lines.place = before;
            let is_list = self.has_dimacs_comments || end_in_edges(&self.titles, &numbers);
            let is_contest = named == Some(Format::Contest)
                || named.is_none() && !is_list && contest_or_list::is_contest(lines, notes)?;
            return Ok(Some(if is_contest { Format::Contest } else { Format::Edges }));
        }
        let may_be_nauty =
            !self.has_dimacs_comments && !self.titles.iter().any(|title| nauty::is_one_word(title));
        if may_be_nauty && nauty::starts_graphs(&text, lines, !self.titles.is_empty())? {
            return Ok(Some(Format::Graph6));
        }
        self.titles.push(text);
        self.skipped.push(skipped);
        Ok(None)
    }
}

/// Whether the lines above a line of `numbers` show that it is an edge: they name the columns, or
/// are edges themselves.
fn end_in_edges(titles: &[String], numbers: &Fields) -> bool {
    let splits = |text| {
        let separators = Separator::MARKS.into_iter().chain([Separator::Spaces]);
        separators.filter_map(move |separator| separator.split(text, None))
    };
    let is_header = |fields: Fields| {
        named_in(&fields, Some(numbers)).is_some() || fields.iter().take(2).eq(["u", "v"])
    };
    // Numbers may also stand inside a quoted field, further below the header.
    let reach = if titles.concat().matches('"').count() % 2 == 1 { MAX_TITLES } else { 1 };
    titles.iter().rev().take(reach).any(|title| splits(title).any(is_header))
        || titles.len() > 1
            && titles.iter().all(|title| splits(title).any(|fields| fields.len() == 2))
}
