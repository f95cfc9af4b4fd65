//! The DIMACS format: `c` comments, `p edge n m`, and m lines `e u v` with vertices from 1.

use std::prelude::rust_2024::*;

use super::error::{Result, counted, refuse};
use super::fields::integer;
use super::graph_file::{counts, vertex_from_one};
use super::lines::Lines;
use super::names::Names;
use super::options::ReaderOptions;
use super::{Format, GraphFile, mirrors};

/// The words after a `p` that stand for an undirected graph, in DIMACS and in the PACE challenges.
const UNDIRECTED: [&str; 8] = ["edge", "edges", "col", "clq", "tw", "td", "tdp", "ds"];

/// A `p` line: its number, the vertices and edges that it announces, and whether they are
/// undirected.
pub(super) type Problem = (usize, [usize; 2], bool);

pub(super) fn is_comment(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("c"))
}

/// Whether this is a `p` line, or an `e` line that should have had one above it.
pub(super) fn starts_graph(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    match text.split_whitespace().take_while(|&word| word != "#").collect::<Vec<_>>()[..] {
        ["p", "edge" | "edges" | "col", _, ..] => true,
        ["p", kind, n, m] => integer(kind).is_none() && integer(n).and(integer(m)).is_some(),
        ["e", u, v] => integer(u).and(integer(v)).is_some(),
        _ => false,
    }
}

/// `next` is the `p` line that ended the last graph, and becomes the one that ends this.
pub(super) fn next_graph(
    lines: &mut Lines,
    next: &mut Option<Problem>,
    options: &ReaderOptions,
) -> Result<Option<GraphFile>> {
    let (mut problem, mut ends, mut has_arcs) = (next.take(), Vec::new(), false);
    while let Some(line) = lines.next()? {
        let kind = line.text.split_whitespace().next().unwrap_or_default();
        let pair_at = |at: usize| {
            let mut numbers = line.text.split_whitespace().skip(at).map(integer);
            let pair = numbers.next().flatten().zip(numbers.next().flatten());
            pair.map(<[i64; 2]>::from).ok_or_else(|| line.is_not("`p edge n m` or `e u v`"))
        };
        let [u, v] = match kind {
            // Comments, weights, and the geometry and parameters that the graph was made from.
            "c" | "C" | "n" | "N" | "d" | "D" | "v" | "V" | "x" | "X" => continue,
            "p" | "P" => {
                let name = line.text.split_whitespace().nth(1).unwrap_or_default().to_lowercase();
                let counts = counts(line.number, pair_at(2)?)?;
                *next = Some((line.number, counts, UNDIRECTED.contains(&&*name)));
                if problem.is_some() {
                    break;
                }
                problem = next.take();
                continue;
            }
            "e" | "E" | "a" | "A" => pair_at(1)?,
            // The PACE challenges leave the `e` out.
            _ => pair_at(0)?,
        };
        let Some((_, [len, _], _)) = problem else {
            refuse!(line.number, "a DIMACS edge comes before the line `p edge n m`");
        };
        let vertex = |number| vertex_from_one(line.number, number, len as i64);
        ends.push([vertex(u)?, vertex(v)?]);
        has_arcs |= matches!(kind, "a" | "A");
    }
    let Some((line, [len, announced], says_undirected)) = problem else { return Ok(None) };
    let is_undirected = says_undirected && !has_arcs;
    let found = ends.len();
    // A file may give both directions and count one, or give one and count both.
    let is_counted_twice =
        announced == 2 * found && found > 0 && (is_undirected || !options.is_directed);
    if found != announced
        && !is_counted_twice
        && !(found == 2 * announced && mirrors::all_are_mirrored(&ends))
    {
        refuse!(
            line,
            "this line announces {}, but the graph has {found}",
            counted(announced, "edge")
        );
    }
    let mut file = GraphFile::new(Format::Dimacs, line, Names::Range { first: 1, len }, ends)?;
    file.is_undirected = is_undirected;
    Ok(Some(file))
}
