//! Tables that would pass for edge lists, if all but two columns were ignored.

use super::Hint;
use super::error::{Result, remark};
use super::fields::{Fields, extra_words, integer, is_quantity};
use super::header::Header;
use super::layout::Layout;
use super::line::Line;
use crate::search::hash_of;

/// A second field like these stands for the edge, and not for its other end.
const CONNECTORS: &str = "- -- -> <- <-> – — → ← ↔ = => | : to";

/// What the lines so far have in common.
#[derive(Default)]
pub(super) struct TableCheck {
    rows: usize,
    first: Row,
    /// How many rows have a zero on the diagonal, and how many start with a name and a colon.
    matrix_rows: usize,
    colon_rows: usize,
    is_guess: bool,
    last_name: alloc::string::String,
    /// The hashes of all `u v` less those of all `v u`, if each row is a vertex and its neighbors.
    imbalance: u64,
    doubt: Option<super::FormatError>,
}

#[derive(Clone, Copy, Default)]
struct Row {
    line: usize,
    /// Without the row's name.
    width: usize,
    words: usize,
    is_numbers: bool,
}

impl TableCheck {
    /// Refuses the next line, if the fields at its ends may not be those of an edge.
    pub fn add_line(
        &mut self,
        layout: &Layout,
        header: Option<&Header>,
        line: Line,
        fields: &Fields,
    ) -> Result<()> {
        let cells = &fields[usize::from(header.is_some_and(|header| header.names[0].is_empty()))..];
        let is_numbers = fields.iter().all(|field| integer(field).is_some());
        let row =
            Row { line: line.number, width: cells.len(), words: extra_words(fields), is_numbers };
        let first = if self.rows == 0 { row } else { self.first };
        let ([u, v], [at, second]) = (layout.ends(fields), layout.columns);
        let (opening, closing) = (['(', '[', '{'], [')', ']', '}']);
        let has_spaces = !layout.is_table();
        let is_guess = header.is_none_or(|header| !header.is_named);
        let is_ragged = is_numbers && first.is_numbers && row.width != first.width;
        let columns = Hint::Columns(at, second);
        if header.is_some_and(|header| fields.len() > header.names.len()) {
            let error = line.which("has more fields than the header, or a name that needs quotes");
            return Err(error.hinting([columns]));
        } else if has_spaces && fields.len() > 2 && CONNECTORS.split(' ').any(|word| word == v) {
            let error = line.which("has a connector where the second vertex should stand");
            let points_back = matches!(v, "<-" | "←");
            let [tail, head] = if points_back { [second + 1, at] } else { [at, second + 1] };
            return Err(error.hinting([Hint::Columns(tail, head)]));
        } else if u.starts_with(opening) && !u.contains(closing) && v.contains(closing) {
            return Err(
                line.which("is in brackets; write just the vertices, or put each in quotes")
            );
        } else if v == "{}" || v.starts_with("{'") {
            return Err(line.which("belongs to a multiline adjacency list, which is not read"));
        } else if has_spaces && row.words != first.words && !(is_quantity(u) && is_quantity(v)) {
            return Err(
                line.which("has more or fewer words than the first edge; put names in quotes")
            );
        } else if has_spaces && is_guess && is_ragged {
            let error = line.which("has more or fewer numbers than the first edge");
            let hints = [Hint::HeaderLines(first.line), columns];
            return Err(error.and("adjacency lists and METIS are not read").hinting(hints));
        }
        if is_guess {
            let (name, rest) = line.text.trim_start().split_once(": ").unwrap_or((" ", ""));
            let has_zero = cells.get(self.rows).is_some_and(|diagonal| diagonal.parse() == Ok(0.0));
            self.matrix_rows += usize::from(has_zero && row.width == first.width);
            let is_new = core::mem::replace(&mut self.last_name, name.into()) != name;
            let is_name = name.chars().all(char::is_alphanumeric) && (has_spaces || is_new);
            self.colon_rows += usize::from(is_name && !rest.contains(':'));
            let arcs =
                cells.iter().skip(1).map(|far| hash_of(&(u, far)).wrapping_sub(hash_of(&(far, u))));
            self.imbalance = arcs.fold(self.imbalance, u64::wrapping_add);
            let is_word =
                |cell: &str| !cell.is_empty() && !is_quantity(cell) && !cell.starts_with('{');
            let third = (second + 1..fields.len()).find(|&column| is_word(&fields[column]));
            if let Some(third) = third.filter(|_| !(is_quantity(u) && is_quantity(v))) {
                let hints = [columns, Hint::Columns(at, third), Hint::Columns(second, third)];
                self.doubt.get_or_insert_with(|| {
                    line.which("has more than two columns of names").hinting(hints)
                });
            }
        }
        (self.rows, self.first, self.is_guess) = (self.rows + 1, first, is_guess);
        Ok(())
    }

    /// After the last line: refuses a whole that may be no edge list.
    pub fn finish(self, [u, v]: [usize; 2]) -> Result<()> {
        let Row { width, is_numbers, .. } = self.first;
        let kind = match self.rows {
            rows @ 3.. if rows == self.matrix_rows && rows == width => "an adjacency matrix",
            rows @ 2.. if rows == self.colon_rows => "an adjacency list",
            3.. if is_numbers && width > 2 && self.is_guess && self.imbalance == 0 => {
                "an adjacency list"
            }
            1 if is_numbers && width > 3 && self.is_guess => "several edges on one line",
            _ => return self.doubt.map_or(Ok(()), Err),
        };
        let error = remark!(self.first.line, "this looks like {kind}, which is not read");
        Err(error.hinting([Hint::Columns(u, v)]))
    }
}
