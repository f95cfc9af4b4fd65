//! graph6, sparse6 and digraph6, after Brendan McKay's description of the formats.
//!
//! A graph is one line of the characters `?` to `~`, each of which holds six bits. It starts with
//! the number of vertices, and before that with a colon in sparse6 and an ampersand in digraph6.

use std::prelude::rust_2024::*;

use super::error::{Result, counted, refuse};
use super::fields::integer;
use super::graph_file::counts;
use super::lines::Lines;
use super::names::Names;
use super::{Format, GraphFile};
use crate::graph::Vertex;

const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];
const ZERO: u8 = b'?';

/// Whether the line could be no edge of any list.
pub(super) fn is_one_word(text: &str) -> bool {
    let text = text.trim().trim_start_matches(';');
    !text.contains(|mark: char| mark.is_whitespace() || mark == ',' || mark == ';')
        && integer(text).is_none()
}

/// Whether the line, or its start, could be graph6 or sparse6.
pub(super) fn is_graph6_like(text: &str) -> bool {
    decode(1, text).is_ok()
        || text.len() > 40 && text.bytes().skip(1).all(|byte| (ZERO..=b'~').contains(&byte))
}

/// Whether `text`, the line just read, starts graphs. A word may be a title, but not if another
/// word or nothing follows. Below titles it must also be valid.
pub(super) fn starts_graphs(text: &str, lines: &mut Lines, has_titles: bool) -> Result<bool> {
    if !is_one_word(text) || (has_titles && decode(1, text.trim()).is_err()) {
        return Ok(false);
    }
    let after = lines.place;
    let is_among_words = lines.next()?.is_none_or(|next| is_one_word(next.text));
    lines.place = after;
    Ok(is_among_words)
}

pub(super) fn next_graph(lines: &mut Lines) -> Result<Option<GraphFile>> {
    while let Some(line) = lines.any()? {
        // A lone semicolon repeats the last graph, though it looks like a spreadsheet's empty row.
        let text = if line.whole.trim() == ";" { ";" } else { line.text.trim_start() };
        let text = HEADERS.iter().find_map(|header| text.strip_prefix(header)).unwrap_or(text);
        if !text.is_empty() {
            return decode(line.number, text.trim_start()).map(Some);
        }
    }
    Ok(None)
}

fn decode(line: usize, text: &str) -> Result<GraphFile> {
    let (format, name, data) = match text.split_at_checked(1) {
        Some((":", data)) => (Format::Sparse6, "sparse6", data),
        Some((";", _)) => {
            refuse!(line, "incremental sparse6 is not read; convert it with nauty's copyg -s")
        }
        Some(("+", _)) => refuse!(line, "GAP's old form of digraph6, after a +, is not read"),
        Some(("&", data)) => (Format::Digraph6, "digraph6", data),
        _ => (Format::Graph6, "graph6", text),
    };
    if let Some(stray) = data.chars().find(|mark| !('?'..='~').contains(mark)) {
        refuse!(line, "{stray:?} is not a character of {name}");
    }
    let mut bits = Bits { data: data.as_bytes(), read: 0 };
    let Some(n) = bits.vertex_count() else {
        refuse!(line, "the {name} line is cut short in its number of vertices");
    };
    let [len, _] = counts(line, [n as i64, 0])?;
    let ends = match format {
        Format::Sparse6 => sparse_edges(line, n, bits)?,
        // The whole adjacency matrix row by row, and in graph6 its upper triangle column by column.
        Format::Digraph6 => {
            let next =
                |[u, v]: [Vertex; 2]| if u64::from(v) + 1 == n { [u + 1, 0] } else { [u, v + 1] };
            dense_edges((line, name, n), bits, (n * n, [0, 0]), next)?
        }
        _ => {
            let next = |[u, v]: [Vertex; 2]| if u + 1 == v { [0, v + 1] } else { [u + 1, v] };
            dense_edges((line, name, n), bits, (n * n.saturating_sub(1) / 2, [0, 1]), next)?
        }
    };
    let mut file = GraphFile::new(format, line, Names::Range { first: 0, len }, ends)?;
    file.text = Some(text.into());
    Ok(file)
}

/// A bit for each pair, from the first, padded with zeros.
fn dense_edges(
    (line, name, n): (usize, &str, u64),
    bits: Bits<'_>,
    (pairs, mut pair): (u64, [Vertex; 2]),
    next: impl Fn([Vertex; 2]) -> [Vertex; 2],
) -> Result<Vec<[Vertex; 2]>> {
    let (needed, found) = (pairs.div_ceil(6), bits.left() / 6);
    if needed != found {
        let [size, needed] = [counted(n, "vertex"), counted(needed, "character")];
        refuse!(line, "{name} for {size} has {needed} of edges, and this line has {found}");
    }
    let data = &bits.data[bits.read as usize / 6..];
    let count = data.iter().map(|mark| (mark - ZERO).count_ones() as usize).sum();
    // Every pair is written down, and only an edge is kept, since a branch would be a coin toss.
    let (mut ends, mut len) = (alloc::vec![[0; 2]; count + 1], 0);
    for mark in data {
        for bit in [5, 4, 3, 2, 1, 0].map(|at| (mark - ZERO) >> at & 1) {
            (ends[len], len, pair) = (pair, len + usize::from(bit), next(pair));
        }
    }
    ends.truncate(count);
    if ends.last().is_some_and(|&[u, v]| u64::from(u.max(v)) >= n) {
        refuse!(line, "the {name} line is damaged: its padding is not zero");
    }
    Ok(ends)
}

/// Entries of one bit, which moves on to the next vertex, and a number, which is either a later
/// vertex to jump to or the other end of an edge. As in nauty, the first entry that is cut short or
/// passes the last vertex ends them. That is padding if it is ones, or less than a character.
fn sparse_edges(line: usize, n: u64, mut bits: Bits<'_>) -> Result<Vec<[Vertex; 2]>> {
    let width = u64::from(u64::BITS - n.saturating_sub(1).leading_zeros());
    let (mut ends, mut vertex, mut rest) = (Vec::new(), 0, bits);
    while let Some((step, other)) = bits.take(1).zip(bits.take(width)) {
        let current = vertex + step;
        if current.max(other) >= n {
            break;
        }
        ends.extend((other <= current).then_some([other as Vertex, current as Vertex]));
        (vertex, rest) = (current.max(other), bits);
    }
    let is_padding = rest.left() < 6 || core::iter::from_fn(|| rest.take(1)).all(|bit| bit == 1);
    if is_padding { Ok(ends) } else { refuse!(line, "the sparse6 line is cut short or damaged") }
}

#[derive(Clone, Copy)]
struct Bits<'a> {
    data: &'a [u8],
    read: u64,
}

impl Bits<'_> {
    fn left(&self) -> u64 {
        6 * self.data.len() as u64 - self.read
    }

    /// The next `count` bits as a number, the highest first.
    fn take(&mut self, count: u64) -> Option<u64> {
        let range = (count <= self.left()).then_some(self.read..self.read + count)?;
        self.read = range.end;
        Some(range.fold(0, |number, at| {
            number << 1 | u64::from((self.data[(at / 6) as usize] - ZERO) >> (5 - at % 6) & 1)
        }))
    }

    /// One character, or three after a `~`, or six after two.
    fn vertex_count(&mut self) -> Option<u64> {
        let marks = self.data.iter().take(2).take_while(|&&mark| mark == b'~').count();
        self.read = 6 * marks as u64;
        self.take([6, 18, 36][marks])
    }
}
