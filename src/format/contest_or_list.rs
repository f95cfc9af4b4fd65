//! Tells contest cases from an edge list and from METIS. All three are lines of numbers.

use std::collections::BTreeSet;
use std::format;
use std::prelude::rust_2024::*;

use super::contest::Cases;
use super::error::{Result, counted, refuse, remark};
use super::fields::numbers;
use super::lines::Lines;
use super::{Format, FormatError, Hint};

/// This many bytes of cases, and at least two cases, are tried before the first is returned.
const LOOKAHEAD: usize = 1 << 20;

/// Why the lines are not contest cases.
struct Misfit {
    /// The cases that fit before it.
    fitting: usize,
    /// `None` if the case fits neither in count nor in range, and no case before it had an edge.
    fault: Option<FormatError>,
}

/// The lines of numbers within the look-ahead, up to a `-1 -1`.
struct Sample {
    /// Each line's number, and its fields. There is one at least.
    rows: Vec<(usize, Vec<i64>)>,
    is_whole_file: bool,
}

/// Whether the lines of numbers that come next are contest cases.
pub(super) fn is_contest(lines: &mut Lines, notes: &mut Vec<String>) -> Result<bool> {
    let sample = Sample::read(lines)?;
    let (line, header) = &sample.rows[0];
    let (n, m) = match header[..] {
        [-1, -1] => return Ok(true),
        // No edge fits a graph without vertices, so a list may always start with `0 1`.
        [n, m, ..] if n.min(m) >= 0 && (n > 0 || m == 0) => (n, m),
        _ => return Ok(false),
    };
    let [vertices, edges] = [counted(n, "vertex"), counted(m, "edge")];
    let as_header = format!("line {line} is a contest header for {vertices} and {edges}");
    let doubt = match try_cases(lines) {
        Ok(_) if sample.is_terminated() => {
            notes.extend(lines.has_digits_in_hand().then(|| "skipped what follows -1 -1".into()));
            return Ok(true);
        }
        Ok(_) if sample.is_metis() => {
            remark!(*line, "this may be METIS, which is not read, unless {as_header}")
        }
        Ok(is_like_a_list) if is_like_a_list || header.len() == 3 => {
            remark!(*line, "either {as_header}, or it is the edge {n}-{m} of an edge list")
        }
        Ok(_) => return Ok(true),
        Err(_) if sample.is_metis() => refuse!(*line, "this looks like METIS, which is not read"),
        Err(Misfit { fitting, fault: Some(fault) })
            if (fitting > 1 || header.len() == 2)
                && header.len() != 3
                && !sample.is_like_a_list(n) =>
        {
            fault.and(format_args!(
                "that is if {as_header}, but it may be the edge {n}-{m} of an edge list"
            ))
        }
        Err(_) => return Ok(false),
    };
    Err(doubt.hinting([Format::Contest, Format::Edges].map(Hint::Format)))
}

/// If the cases fit, whether they could all be edges as well.
fn try_cases(lines: &mut Lines) -> Result<bool, Misfit> {
    let (mut cases, end) = (Cases::default(), lines.place.offset + LOOKAHEAD);
    let (mut fitting, mut has_edges, mut is_like_a_list) = (0, false, true);
    while fitting < 2 || lines.place.offset < end {
        let case = cases.next_case(lines).map_err(|it| Misfit { fitting, fault: Some(it) })?;
        let Some(case) = case else { break };
        if let Some(fault) = case.fault() {
            let next = cases.next_case(lines).map(|next| next.and_then(|next| next.fault()));
            let is_miscounted = case.count_fault.is_some() || next != Ok(None);
            let is_no_case = !has_edges && is_miscounted && case.range_fault.is_some();
            return Err(Misfit { fitting, fault: (!is_no_case).then_some(fault) });
        }
        (fitting, has_edges) = (fitting + 1, has_edges || case.header[1] > 0);
        is_like_a_list &= case.is_like_a_list();
    }
    Ok(is_like_a_list)
}

impl Sample {
    /// Leaves the lines unread.
    fn read(lines: &mut Lines) -> Result<Self> {
        let (start, mut sample) = (lines.place, Self { rows: Vec::new(), is_whole_file: true });
        while sample.is_whole_file && !sample.is_terminated() {
            let Some(line) = lines.next()? else { break };
            sample.rows.push((line.number, numbers(line.text)));
            sample.is_whole_file = lines.place.offset < start.offset + LOOKAHEAD;
        }
        lines.place = start;
        Ok(sample)
    }

    fn is_terminated(&self) -> bool {
        self.rows.last().is_some_and(|(_, row)| row.ends_with(&[-1, -1]))
    }

    /// Whether every line below the header has a vertex past its `n`, or the pairs ascend by one
    /// end and all have the same end first. No header would stand so.
    fn is_like_a_list(&self, n: i64) -> bool {
        let pairs: Option<Vec<[i64; 2]>> =
            self.rows.iter().map(|it| it.1[..].try_into().ok()).collect();
        let Some(pairs) = pairs.filter(|pairs| pairs.len() > 1) else { return false };
        pairs[1..].iter().all(|&[u, v]| u.max(v) > n)
            || pairs.is_sorted_by(|[a, b], [u, v]| a.cmp(b) == u.cmp(v))
                && (pairs.is_sorted_by(|one, next| one < next)
                    || pairs.is_sorted_by(|[a, b], [u, v]| (b, a) < (v, u)))
    }

    /// Whether line i below the header lists the neighbors of vertex i, and they list i in return.
    fn is_metis(&self) -> bool {
        let Self { rows, is_whole_file } = self;
        let vertex = |line: usize| (line - rows[0].0) as i64;
        let arcs = rows[1..].iter().flat_map(|(at, row)| row.iter().map(|&far| (vertex(*at), far)));
        let last = if *is_whole_file { i64::MAX } else { vertex(rows[rows.len() - 1].0) };
        let arcs: BTreeSet<(i64, i64)> = arcs.filter(|&(_, far)| far <= last).collect();
        let is_counted = |[n, m]: [i64; 2]| {
            arcs.last().is_some_and(|&(near, _)| near <= n)
                && (!is_whole_file || arcs.len() as i64 / 2 == m)
        };
        rows[0].1.first_chunk().is_some_and(|&header| arcs.len() > 2 && is_counted(header))
            && arcs.iter().all(|&(near, far)| near != far && arcs.contains(&(far, near)))
    }
}
