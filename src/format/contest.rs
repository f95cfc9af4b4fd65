//! The contest format: cases of `n m` and then m pairs, up to `-1 -1` or the end.

use std::collections::VecDeque;
use std::prelude::rust_2024::*;

use super::error::{Result, counted, remark};
use super::fields::{integer, numeric_fields};
use super::graph_file::{counts, out_of_range};
use super::lines::Lines;
use super::names::Names;
use super::{Format, FormatError, GraphFile};
use crate::graph::Vertex;

/// Reads one case after another.
#[derive(Debug, Default)]
pub(super) struct Cases {
    /// The pairs that are left of the current line.
    pending: VecDeque<[i64; 2]>,
    /// Whether the user has named the format.
    pub is_named: bool,
}

/// A case as far as it could be read.
pub(super) struct Case {
    pub line: usize,
    pub header: [i64; 2],
    /// As the file numbers them. They mean nothing if there is a fault.
    ends: Vec<[Vertex; 2]>,
    is_one_based: bool,
    /// The header is impossible, or its m pairs do not follow.
    pub count_fault: Option<FormatError>,
    /// A pair names a vertex that is not among its n.
    pub range_fault: Option<FormatError>,
}

impl Case {
    /// Whether its lines could as well be edges: it has none, or it never uses 0 and its header
    /// would be a new edge.
    pub fn is_like_a_list(&self) -> bool {
        let [n, m] = self.header.map(|count| count as Vertex);
        let is_new = || !self.ends.iter().any(|&ends| ends == [n, m] || ends == [m, n]);
        m == 0 || m < n && !self.ends.as_flattened().contains(&0) && is_new()
    }

    pub fn fault(&self) -> Option<FormatError> {
        let header_fault = counts(self.line, self.header).err();
        header_fault.or_else(|| self.range_fault.clone()).or_else(|| self.count_fault.clone())
    }
}

impl Cases {
    pub fn next_graph(&mut self, lines: &mut Lines) -> Result<Option<GraphFile>> {
        let Some(mut case) = self.next_case(lines)? else { return Ok(None) };
        case.fault().map_or(Ok(()), Err)?;
        let (first, len) = (Vertex::from(case.is_one_based), case.header[0] as usize);
        case.ends.as_flattened_mut().iter_mut().for_each(|end| *end -= first);
        let names = Names::Range { first: first.into(), len };
        Ok(Some(GraphFile::new(Format::Contest, case.line, names, case.ends)?))
    }

    pub fn next_case(&mut self, lines: &mut Lines) -> Result<Option<Case>> {
        let Some(header @ [n, m]) = self.next_pair(lines)? else { return Ok(None) };
        let (line, mut ends) = (lines.place.line, Vec::new());
        let mut count_fault = counts(line, header.map(|count| count.min(0))).err();
        if header == [0, 0] && !self.is_named && self.pending.is_empty() && lines.is_at_end()? {
            count_fault =
                Some(remark!(line, "0 0 may be an empty graph, or stand for the final -1 -1"));
        }
        let (mut range_fault, mut uses_zero, mut first_use_of_n) = (None, false, None);
        for read in 0..m {
            let (pair, here) = (self.next_pair(lines), lines.place.line);
            let Ok(Some(pair)) = pair else {
                let all = counted(m, "edge");
                let end = remark!(
                    here,
                    "the input ends after {read} of the {all} that line {line} announces"
                );
                count_fault = pair.err().or(Some(end));
                break;
            };
            uses_zero |= pair.contains(&0);
            first_use_of_n = first_use_of_n.or(pair.contains(&n).then_some(here));
            if let Some(stray) = pair.into_iter().find(|vertex| !(0..=n).contains(vertex)) {
                let first = i64::from(first_use_of_n.is_some() && !uses_zero);
                range_fault.get_or_insert_with(|| out_of_range(here, stray, first, n));
            }
            ends.push(pair.map(|vertex| vertex as Vertex));
        }
        let uses_both = first_use_of_n.filter(|_| uses_zero);
        let range_fault = range_fault.or_else(|| Some(out_of_range(uses_both?, n, 0, n)));
        let is_one_based = first_use_of_n.is_some();
        Ok(Some(Case { line, header, ends, is_one_based, count_fault, range_fault }))
    }

    /// The next two numbers, or `None` at the end. A line holds a pair and at most one more field,
    /// or else several pairs.
    fn next_pair(&mut self, lines: &mut Lines) -> Result<Option<[i64; 2]>> {
        if self.pending.is_empty() {
            let Some(line) = lines.next()? else { return Ok(None) };
            let fields = numeric_fields(line.text).unwrap_or_default();
            let pairs = fields.chunks_exact(2);
            self.pending
                .extend(pairs.map_while(|pair| Some([integer(&pair[0])?, integer(&pair[1])?])));
            let is_weighted = fields.len() == 3;
            if self.pending.is_empty() || fields.len() != 2 * self.pending.len() && !is_weighted {
                return Err(line.is_not("two whole numbers"));
            }
        }
        Ok(self.pending.pop_front().filter(|&pair| pair != [-1, -1]))
    }
}
