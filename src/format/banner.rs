//! What the comments at the top of a file say of its graph: Matrix Market's, KONECT's and SNAP's.

use std::prelude::rust_2024::*;

use super::error::{Result, counted, remark};
use super::graph_file::counts;
use super::names::Names;
use super::{Format, Hint};
use crate::graph::Vertex;

/// Only a file's first banner counts. A later one is a comment like any other.
#[derive(Clone, Copy, Default)]
pub(super) struct Banner {
    /// `None` for SNAP's, whose words may stand above a file of any format.
    pub format: Option<Format>,
    pub is_undirected: bool,
    /// Whether the two columns number two sets of vertices.
    pub is_two_sided: bool,
}

impl Banner {
    pub fn of(line: &str) -> Option<Self> {
        let is_symmetric = |word: &&str| word.ends_with("symmetric") || *word == "hermitian";
        let (mark, text) = comment(line)?;
        let words: Vec<&str> = text.split_whitespace().collect();
        let (format, is_undirected) = match (mark, &words[..]) {
            ('%', ["matrixmarket", rest @ ..]) => {
                (Some(Format::MatrixMarket), rest.iter().any(is_symmetric))
            }
            ('%', [kind @ ("sym" | "asym" | "bip"), ..]) => (Some(Format::Edges), *kind != "asym"),
            ('#', [kind @ ("undirected" | "directed"), "graph" | "graph:", ..]) => {
                (None, *kind == "undirected")
            }
            _ => return None,
        };
        Some(Self { format, is_undirected, is_two_sided: words[0] == "bip" })
    }

    /// The edges and the vertices, if the line counts them in the way that goes with this banner.
    pub fn counts_in(self, line: &str) -> Option<[i64; 2]> {
        let ((_, text), number) = (comment(line)?, |word: &str| word.parse::<u32>().map(i64::from));
        let (edges, sides) = match (self.format, &text.split_whitespace().collect::<Vec<_>>()[..]) {
            (Some(_), &[edges, left, right]) if self.is_two_sided => (edges, [left, right]),
            (Some(_), &[edges, vertices, again]) if vertices == again => (edges, [vertices, "0"]),
            (None, &["nodes:", vertices, "edges:", edges]) => (edges, [vertices, "0"]),
            _ => return None,
        };
        Some([number(edges).ok()?, number(sides[0]).ok()? + number(sides[1]).ok()?])
    }

    /// Checks an edge list against the counts on a line. KONECT numbers its vertices from 1, so
    /// those without an edge are added. SNAP's may count an edge's two lines as one.
    pub fn check_counts(
        self,
        (line, [edges, vertices]): (usize, [i64; 2]),
        names: &mut Names,
        ends: &mut [[Vertex; 2]],
    ) -> Result<()> {
        let (found, is_snap) = (ends.len() as i64, self.format.is_none());
        match names {
            Names::Numbers(numbers)
                if !is_snap && numbers.iter().all(|it| (1..=vertices).contains(it)) =>
            {
                let [len, _] = counts(line, [vertices, edges])?;
                let ends = ends.as_flattened_mut().iter_mut();
                ends.for_each(|end| *end = numbers[*end as usize] as Vertex - 1);
                *names = Names::Range { first: 1, len };
            }
            _ => {}
        }
        let ([n, m], read) = ([counted(vertices, "vertex"), counted(edges, "edge")], names.len());
        let fits = vertices == read as i64 && (edges == found || is_snap && 2 * edges == found);
        let error =
            remark!(line, "this line announces {n} and {m}, but the list has {read} and {found}");
        if fits { Ok(()) } else { Err(error.hinting([Hint::HeaderLines(line)])) }
    }
}

/// The mark of a line that is a comment, and its text in lower case.
fn comment(line: &str) -> Option<(char, String)> {
    let mark = line.trim_start().chars().next().filter(|mark| matches!(mark, '%' | '#'))?;
    Some((mark, line.trim_start().trim_start_matches(mark).to_lowercase()))
}
