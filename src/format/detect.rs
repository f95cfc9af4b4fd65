//! Tells a file's format by its mark or its grammar, and passes over the titles above it.

use std::prelude::rust_2024::*;

use super::error::{Note, Result, remark};
use super::fields::{Fields, Separator, numeric_fields};
use super::line::MAX_TITLES;
use super::lines::Lines;
use super::marks::{self, Kind};
use super::reader::Told;
use super::{Format, Hint, contest_or_list, dimacs, header, nauty};

/// Leaves `lines` at the graph's first line, unless it is an edge list. Only the columns of that
/// tell its titles from its edges.
pub(super) fn format(lines: &mut Lines, told: &Told, notes: &mut Vec<Note>) -> Result<Format> {
    let named = told.format;
    let (mut titles, mut skipped) = (Vec::<String>::new(), Vec::new());
    let max_titles = if told.header_lines.is_some() { 0 } else { MAX_TITLES };
    let (mut start, mut has_dimacs_comments) = (lines.place, false);
    while named != Some(Format::Edges) && titles.len() <= max_titles {
        let before = lines.place;
        let mark = marks::ahead(lines, &told.file_name, titles.is_empty());
        let Some(line) = lines.any()? else { break };
        let (text, note) = (String::from(line.text), line.skipped());
        let found = match (mark, numeric_fields(&text)) {
            _ if told.is_title(line.number) => {
                start = lines.place;
                continue;
            }
            (Some(Kind::Refused(name)), _) if named.is_none() => {
                let error = remark!(line.number, "this looks like {name}, which is not read");
                let error = error.and("export the graph as an edge list");
                return Err(error.hinting([Hint::Format(Format::Edges)]));
            }
            (Some(Kind::TwoSided | Kind::Read(Format::Edges)), _) if named.is_none() => break,
            (Some(Kind::Read(format)), _) if format != Format::Edges => Some(format),
            _ if text.is_empty() => continue,
            _ if dimacs::is_comment(&text) && named.is_none_or(|named| named == Format::Dimacs) => {
                has_dimacs_comments = true;
                continue;
            }
            (_, Some(numbers)) => {
                lines.place = before;
                let is_open =
                    named.is_none() && !has_dimacs_comments && !end_in_edges(&titles, &numbers);
                let is_contest = is_open && contest_or_list::is_contest(lines, notes)?;
                if !is_contest && named != Some(Format::Contest) {
                    break;
                }
                Some(Format::Contest)
            }
            _ if has_dimacs_comments || titles.iter().any(|title| nauty::is_one_word(title)) => {
                None
            }
            _ => nauty::starts_graphs(&text, lines, !titles.is_empty())?.then_some(Format::Graph6),
        };
        if let Some(found) = found {
            lines.place = before;
            notes.splice(0..0, skipped);
            return Ok(named.unwrap_or(found));
        }
        titles.push(text);
        skipped.push(note);
    }
    lines.place = start;
    Ok(named.unwrap_or(Format::Edges))
}

/// Whether the lines above a line of `numbers` show that it is an edge: they name the columns, or
/// are edges themselves.
fn end_in_edges(titles: &[String], numbers: &Fields) -> bool {
    let splits = |text| {
        let separators = Separator::MARKS.into_iter().chain([Separator::Spaces]);
        separators.filter_map(move |separator| separator.split(text, None))
    };
    let is_header = |fields: Fields| {
        header::named_in(&fields, Some(numbers)).is_some() || fields.iter().take(2).eq(["u", "v"])
    };
    // Numbers may also stand inside a quoted field, further below the header.
    let reach = if titles.concat().matches('"').count() % 2 == 1 { MAX_TITLES } else { 1 };
    titles.iter().rev().take(reach).any(|title| splits(title).any(is_header))
        || titles.len() > 1
            && titles.iter().all(|title| splits(title).any(|fields| fields.len() == 2))
}
