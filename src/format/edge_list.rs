//! Edge lists: one edge a line, by numbers or names.

use std::prelude::rust_2024::*;

use super::error::{Note, Result, refuse, remark};
use super::fields::Separator;
use super::layout::{Layout, named_in};
use super::line::Line;
use super::lines::Lines;
use super::names::{self, Names, Texts};
use super::options::ReaderOptions;
use super::table_check::TableCheck;
use super::{Format, GraphFile, Hint, header};
use crate::graph::Vertex;

/// Reads all the lines, which must have been recorded from the start.
pub(super) fn read(lines: &mut Lines, options: &ReaderOptions) -> Result<Option<GraphFile>> {
    lines.rewind();
    let (mut layout, mut notes) = (Layout::survey(lines, options)?, Vec::new());
    let (last_title, header) = header::find(&layout, lines, options, &mut notes)?;
    if let Some(header) = header.as_ref().filter(|_| options.columns.is_none()) {
        layout.columns = header.columns;
    }
    let banner = layout.banner.unwrap_or_default();
    let (mut texts, mut ends, mut check) = (Texts::default(), Vec::new(), TableCheck::default());
    // Gephi says of each edge whether it is an arc.
    let mut titles = header.iter().flat_map(|header| &header.names);
    let kind_column = titles.position(|name| name.eq_ignore_ascii_case("type"));
    let mut two_way = Vec::new();
    // The line of each vertex's first mention, and the note on the first repeat of the header.
    let (mut mentions, mut repeat, mut comments) = (Vec::new(), None, Comments::default());
    lines.rewind();
    while let Some(line) = lines.record()? {
        comments.look_at(&layout, line, last_title);
        if line.text.is_empty() || line.number <= last_title {
            continue;
        }
        let open_quote = || line.which("has a quote that does not close at the end of its field");
        let fields = layout.fields(line.text).ok_or_else(open_quote)?;
        let is_header = header.as_ref().is_some_and(|header| header.names[..] == fields[..]);
        match layout.ends(&fields) {
            _ if is_header && options.header_lines.is_none() => {
                _ = repeat.get_or_insert(line.skipped())
            }
            ["", _] | [_, ""] => return Err(line.which("is not an edge, which needs two vertices")),
            ["-1", "-1"] if options.format.is_none() => {
                let error = remark!(line.number, "-1 -1 ends contest input, but no header fits");
                return Err(error.hinting([Format::Contest, Format::Edges].map(Hint::Format)));
            }
            [u, v] => {
                if options.columns.is_none() {
                    check.add_line(&layout, header.as_ref(), line, &fields)?;
                }
                let [left, right] = if banner.is_two_sided { ["L", "R"] } else { ["", ""] };
                let names = [[left, u], [right, v]].map(|name| names::normalized(name.concat()));
                let [u, v] = names.map(|name| texts.insert_full(name).0 as Vertex);
                ends.push([u, v]);
                let kind = kind_column.and_then(|column| fields.get(column));
                if u != v && kind.is_some_and(|kind| kind.eq_ignore_ascii_case("undirected")) {
                    two_way.push(ends.len() - 1);
                }
                mentions.resize(texts.len(), line.number);
            }
        }
    }
    match comments.names.iter().find(|(name, _)| texts.contains(&**name)) {
        Some((name, _)) if name.starts_with('#') && !lines.has_hashtags => {
            lines.has_hashtags = true;
            return read(lines, options);
        }
        Some(&(_, line)) => {
            notes.push(remark!(line, "this comment names a vertex; LGL is not read"))
        }
        None => {}
    }
    notes.extend(repeat.into_iter().chain(check.finish(layout.columns)?));
    let first_line = match mentions.first() {
        None if layout.line_count == 0 => return Ok(None),
        None => refuse!(lines.place.line, "no edge follows the header"),
        Some(&line) => line,
    };
    let mut names = names::as_numbers(&texts, &mut ends).unwrap_or_else(|| {
        notes.extend(names::doubts(&texts, &mentions).chain(comments.note));
        Names::Texts(texts.into())
    });
    if let Some(counts) = layout.counts {
        notes.extend(banner.check_counts(counts, &mut names, &mut ends)?);
    }
    let mut file = GraphFile::new(Format::Edges, first_line, names, ends)?;
    file.back_arcs = two_way.into_iter().map(|at| [file.ends[at][1], file.ends[at][0]]).collect();
    file.is_undirected = banner.is_undirected;
    Ok(Some(file.noting(notes)))
}

/// The comments that could be data.
#[derive(Default)]
struct Comments {
    /// What would be a vertex, with its line: `#tea` in `#tea,#milk`, or `tea` in LGL's `# tea`.
    names: Vec<(String, usize)>,
    /// On the first comment that could be an edge, or a part of one.
    note: Option<Note>,
}

impl Comments {
    fn look_at(&mut self, layout: &Layout, line: Line, last_title: usize) {
        let comment = line.whole[line.text.len()..].trim().strip_prefix('#');
        let Some(comment) = comment.filter(|_| line.number > last_title) else { return };
        let [kept, all] =
            [line.text, line.whole].map(|text| layout.fields(text).unwrap_or_default());
        let is_table = layout.separator != Separator::Spaces;
        let mut could_be_data = is_table && layout.ends(&kept) != layout.ends(&all);
        if line.text.is_empty() {
            let is_edge =
                !comment.starts_with(char::is_whitespace) && !layout.ends(&all).contains(&"");
            self.names.push((if is_edge { &all[0] } else { comment.trim() }.into(), line.number));
            could_be_data =
                is_edge && (is_table || all.len() == 2) && named_in(&all, None).is_none();
        }
        if could_be_data && self.note.is_none() {
            let whole = Line { text: line.whole, ..line };
            self.note =
                Some(whole.which("has a comment from its # on; put a name with one in quotes"));
        }
    }
}
