//! The layout of an edge list: its separator, and the two columns to read.

use std::prelude::rust_2024::*;

use super::banner::Banner;
use super::error::Result;
use super::fields::{Fields, Separator, integer, is_cut_in_quotes, numeric_fields};
use super::line::{Line, MAX_TITLES};
use super::lines::Lines;
use super::options::ReaderOptions;

/// What headers call the two columns, in lower case and without punctuation.
const COLUMN_NAMES: &str = "source,target source,destination origin,destination from,to src,dst \
    src,dest node1,node2 nodea,nodeb vertex1,vertex2 endpoint1,endpoint2 parent,child";

pub(super) struct Layout {
    pub separator: Separator,
    pub columns: [usize; 2],
    /// How many cells a line has that needs no second look.
    width: Option<usize>,
    /// Whether a line that its tabs do not split may be split at spaces, since no name holds one.
    spaces_separate: bool,
    /// Whether the separator splits a line that names the ends.
    has_header: bool,
    pub banner: Option<Banner>,
    /// The line that counts the edges and the vertices, with those.
    pub counts: Option<(usize, [i64; 2])>,
    /// How many lines hold data of any kind, and how many of the last are numbers.
    pub line_count: usize,
    pub numeric_tail: usize,
}

impl Layout {
    /// Surveys the whole list. The separator is the one that most lines have, so that a broken line
    /// is the one to be blamed.
    pub fn survey(lines: &mut Lines, options: &ReaderOptions) -> Result<Self> {
        let (mut line_count, mut numeric_tail, mut banner, mut counts) = (0, 0, None, None);
        let (mut spaces_separate, mut has_header, mut lone_count) = (true, false, 0);
        // For each mark: the lines that it splits, the empty columns that all start with, the
        // width.
        let mut tallies = Separator::MARKS.map(|mark| (mark, 0, usize::MAX, None));
        while let Some(Line { number, text, whole }) = lines.record()? {
            if numeric_tail == 0 && line_count <= MAX_TITLES {
                banner = banner.or(Banner::of(whole));
                let line = Some(number).filter(|&number| !options.is_title(number));
                counts = counts.or_else(|| Some((line?, banner?.counts_in(whole)?)));
            }
            if text.is_empty() || options.is_title(number) {
                continue;
            }
            // A row such as `7,` may be a lone vertex among numbers.
            let first = text.trim_end_matches([',', ';']);
            let is_numbers =
                numeric_fields(text).is_some() || numeric_tail > 0 && integer(first).is_some();
            (line_count, numeric_tail) =
                (line_count + 1, if is_numbers { numeric_tail + 1 } else { 0 });
            lone_count +=
                usize::from(whole.ends_with([',', ';', '\t']) && !first.contains([',', ';', '\t']));
            let bare = text.split_once(" {").map_or(text, |(bare, _)| bare);
            let present = tallies.iter_mut().filter(|(mark, ..)| mark.occurs_in(bare));
            for (mark, votes, margin, width) in present {
                let (fields, cells) =
                    (mark.split(bare, None).unwrap_or_default(), mark.cells(text));
                let filled = fields.iter().filter(|field| !field.is_empty()).count();
                has_header |= line_count <= MAX_TITLES && named_in(&fields, None).is_some();
                if filled < 2 || !has_header && starts_with_edge(text, &fields) {
                    continue;
                }
                *votes += 1;
                *margin = fields.iter().take_while(|field| field.is_empty()).count().min(*margin);
                spaces_separate &= !fields[..2].iter().any(|field| field.contains(' '));
                if !cells.iter().take(2).any(|cell| cell.is_empty())
                    && !cells.iter().any(|cell| is_cut_in_quotes(cell) || cell.starts_with('\''))
                {
                    *width = Some(cells.len());
                }
            }
        }
        let most = tallies.into_iter().rev().max_by_key(|&(_, votes, ..)| votes);
        let common =
            most.filter(|&(_, votes, ..)| votes > 0 && 3 * votes + lone_count >= line_count);
        let (separator, _, margin, width) = common.unwrap_or((Separator::Spaces, 0, 0, None));
        let columns = options.columns.unwrap_or([margin, margin + 1]);
        Ok(Self {
            separator,
            columns,
            width,
            spaces_separate,
            has_header,
            banner,
            counts,
            line_count,
            numeric_tail,
        })
    }

    /// `None` if a double quote does not close at the end of its field.
    pub fn fields<'a>(&self, text: &'a str) -> Option<Fields<'a>> {
        let is_plain = self.columns == [0, 1];
        let numbers = || numeric_fields(text).filter(|_| is_plain && !text.starts_with([',', ';']));
        let words = || Separator::Spaces.split(text, None);
        if self.separator == Separator::Spaces {
            return numbers().or_else(words);
        }
        let fields = self.separator.split(text, self.width)?;
        let has_width = || Some(self.separator.cells(text).len()) == self.width;
        let lacks_end = self.ends(&fields).contains(&"") && !has_width();
        if !lacks_end && (self.has_header && has_width() || !starts_with_edge(text, &fields)) {
            return Some(fields);
        }
        // A line that does not fit the table may have been typed with another separator.
        let may_be_words = is_plain && self.separator == Separator::Tab && self.spaces_separate;
        numbers().or_else(|| if may_be_words { words() } else { Some(fields) })
    }

    pub fn is_table(&self) -> bool {
        self.separator != Separator::Spaces
    }

    /// Whether the row has a first end, and nothing in the cells after it.
    pub fn is_lone_vertex(&self, line: Line, fields: &Fields) -> bool {
        let is_null = |cell: &str| matches!(cell, "" | "NULL" | "\\N");
        let [first, second] = self.columns;
        let mut others = fields.iter().enumerate().filter(|&(at, _)| at > first || at == second);
        !is_null(self.ends(fields)[0])
            && others.all(|(_, cell)| is_null(cell))
            && self.is_table()
            && self.separator.cells(line.whole).len() > second
    }

    /// The two vertices of a line. A missing one is empty.
    pub fn ends<'a>(&self, fields: &'a Fields<'_>) -> [&'a str; 2] {
        self.columns.map(|column| fields.get(column).map_or("", |field| field))
    }
}

/// A column's name in lower case and without punctuation.
pub(super) fn plain(field: &str) -> String {
    field.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

/// Where the fields name the two ends of an edge. The line `below` must have those columns, or
/// "Roads from A to B" would be a header.
pub(super) fn named_in(fields: &Fields, below: Option<&Fields>) -> Option<[usize; 2]> {
    let plain: Vec<String> = fields.iter().map(|field| plain(field)).collect();
    let find = |name, suffix| plain.iter().position(|it| it.strip_prefix(name) == Some(suffix));
    // Both ends are of one kind: a name does not go with an id.
    let both = |(u, v), suffix| Some([find(u, suffix)?, find(v, suffix)?]);
    let mut names = COLUMN_NAMES.split(' ').filter_map(|pair| pair.split_once(','));
    let suffixes = ["", "name", "node", "id", "nodeid"];
    let columns = names.find_map(|pair| suffixes.into_iter().find_map(|it| both(pair, it)));
    // A broken line says nothing against the header, and is refused in its turn.
    let width = below.map(Fields::len).filter(|&width| width >= 2);
    columns.filter(|&[u, v]| width.is_none_or(|width| u.max(v) < width))
}

/// Whether the first field is a whole edge, as in `0 5 1,5`, and the second no name of that kind.
fn starts_with_edge(text: &str, fields: &Fields) -> bool {
    let is_edge = |field: &str| integer(field).is_none() && numeric_fields(field).is_some();
    matches!(&fields[..], [first, second, ..] if is_edge(first) && !is_edge(second) && is_edge(text))
}
