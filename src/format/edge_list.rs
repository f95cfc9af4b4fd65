//! Edge lists: one edge a line, by numbers or names.

use std::prelude::rust_2024::*;

use super::error::{Result, refuse, remark};
use super::fields::extra_words;
use super::layout::{Layout, named_in};
use super::line::{HashMarks, Line};
use super::lines::Lines;
use super::names::{self, Texts};
use super::options::ReaderOptions;
use super::table_check::TableCheck;
use super::{Format, GraphFile, Hint, header};
use crate::graph::Vertex;

/// Reads all the lines, which must have been recorded from the start.
pub(super) fn read(lines: &mut Lines, options: &ReaderOptions) -> Result<Option<GraphFile>> {
    lines.rewind();
    let (mut layout, mut notes, mut doubt) = (Layout::survey(lines, options)?, Vec::new(), None);
    let (last_title, header) = header::find(&layout, lines, options, &mut notes, &mut doubt)?;
    if let Some(header) = header.as_ref().filter(|_| options.columns.is_none()) {
        layout.columns = header.columns;
    }
    let (banner, mut check) = (layout.banner.unwrap_or_default(), TableCheck::default());
    // Gephi says of each edge whether it is an arc.
    let mut titles = header.iter().flat_map(|header| &header.names);
    let kind_column = titles.position(|name| name.eq_ignore_ascii_case("type"));
    let (mut texts, mut ends, mut two_way) = (Texts::default(), Vec::new(), Vec::new());
    // The line of each vertex's first mention, and the note on the first repeat of the header.
    let (mut mentions, mut repeat, mut comments) = (Vec::new(), None, Vec::new());
    // A title that is a number, with its line.
    let mut count = None;
    lines.rewind();
    while let Some(line) = lines.record()? {
        if line.number <= last_title {
            let number = line.text.trim().parse::<usize>().ok();
            count = count.or(Some(line.number).zip(number));
            continue;
        }
        comments.extend(ends_with_comment(&layout, line).map(|ends| (line.number, ends)));
        let open_quote = || line.which("has a quote that does not close at the end of its field");
        let fields = layout.fields(line.text).ok_or_else(open_quote)?;
        let is_header = header.as_ref().is_some_and(|header| header.names[..] == fields[..]);
        let [left, right] = if banner.is_two_sided { ["L", "R"] } else { ["", ""] };
        let mut vertex =
            |name: [&str; 2]| texts.insert_full(names::normalized(name.concat())).0 as Vertex;
        match layout.ends(&fields) {
            _ if line.text.is_empty() => {}
            _ if is_header && options.header_lines.is_none() => {
                _ = repeat.get_or_insert(line.skipped())
            }
            [u, _] if layout.is_lone_vertex(line, &fields) => _ = vertex([left, u]),
            ["", _] | [_, ""] => return Err(line.which("is not an edge, which needs two vertices")),
            ["-1", "-1"] if options.format.is_none() => {
                let error = remark!(line.number, "-1 -1 ends contest input, but no header fits");
                return Err(error.hinting([Format::Contest, Format::Edges].map(Hint::Format)));
            }
            [u, v] => {
                if options.columns.is_none() {
                    check.add_line(&layout, header.as_ref(), line, &fields)?;
                }
                let kind = kind_column.and_then(|column| fields.get(column)).filter(|_| u != v);
                let is_two_way = kind.is_some_and(|it| it.eq_ignore_ascii_case("undirected"));
                two_way.extend(is_two_way.then_some(ends.len()));
                ends.push([vertex([left, u]), vertex([right, v])]);
            }
        }
        mentions.resize(texts.len(), line.number);
    }
    comments.retain(|_| options.has_comments.is_none());
    let has_hashtags = || texts.iter().any(|name| name.starts_with('#'));
    let is_usual = lines.hash_marks == HashMarks::Usual;
    if is_usual && comments.iter().any(|it| it.1[0].starts_with('#')) && has_hashtags() {
        lines.hash_marks = HashMarks::Lone;
        return read(lines, options);
    }
    check.finish(layout.columns).and(doubt.map_or(Ok(()), Err))?;
    let first_line = match mentions.first() {
        None if layout.line_count == 0 => return Ok(None),
        None => refuse!(lines.place.line, "no edge follows the header"),
        Some(&line) => line,
    };
    let mut names = match names::as_numbers(&texts, ends.as_flattened_mut()) {
        Some(numbers) => numbers,
        None => {
            check_comments(&comments, &texts)?;
            names::as_texts(texts, ends.as_flattened_mut(), &mentions, options.spelling)?
        }
    };
    count.take_if(|&mut (_, n)| n == names.len() || n == ends.len());
    if let Some(counts) = layout.counts {
        banner.check_counts(counts, &mut names, &mut ends)?;
    } else if let Some((line, n)) = count.filter(|_| options.header_lines.is_none()) {
        let error = remark!(line, "{n} counts neither the vertices nor the edges");
        return Err(error.hinting([Hint::HeaderLines(last_title)]));
    }
    let back_arcs = two_way.into_iter().map(|at| [ends[at][1], ends[at][0]]).collect();
    let mut file = GraphFile::new(Format::Edges, first_line, names, ends)?;
    (file.back_arcs, file.is_undirected) = (back_arcs, banner.is_undirected);
    notes.extend(repeat);
    Ok(Some(file.noting(notes)))
}

/// The ends that a line would have if its `#` were part of a name, if it could be read so.
fn ends_with_comment(layout: &Layout, line: Line) -> Option<[String; 2]> {
    let comment = line.whole[line.text.len()..].trim().strip_prefix('#')?;
    let [kept, all] = [line.text, line.whole].map(|it| layout.fields(it).unwrap_or_default());
    let is_edge = !comment.starts_with(char::is_whitespace)
        && !layout.ends(&all).contains(&"")
        && (layout.is_table() || extra_words(&all) == 0)
        && named_in(&all, None).is_none();
    let is_name = layout.is_table() && layout.ends(&kept) != layout.ends(&all);
    let could_be_data = if line.text.is_empty() { is_edge } else { is_name };
    could_be_data.then(|| layout.ends(&all).map(String::from))
}

/// Refuses the first of the comments that may be data. One with a `#` before a known vertex is an
/// edge that was commented out, and one without any known vertex is prose.
fn check_comments(comments: &[(usize, [String; 2])], texts: &Texts) -> Result<()> {
    let doubtful = comments.iter().find(|(_, [u, v])| match u.strip_prefix('#') {
        Some(u) => !texts.contains(u) && (texts.contains(&**v) || v.starts_with('#')),
        None => true,
    });
    let Some(&(line, _)) = doubtful else { return Ok(()) };
    let error = remark!(line, "the # may start a comment, or be part of a name");
    Err(error.hinting([true, false].map(Hint::Comments)))
}
