//! Tells contest cases from an edge list and from METIS. All three are lines of numbers.

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

use super::contest::Cases;
use super::error::{Note, Result, counted, refuse, remark};
use super::fields::numbers;
use super::lines::Lines;
use super::{Format, FormatError, Hint};

/// This many bytes of cases, and at least two cases, are tried before the first is returned.
const LOOKAHEAD: usize = 1 << 20;

const BOTH: [Hint; 2] = [Hint::Format(Format::Contest), Hint::Format(Format::Edges)];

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

/// Whether the lines of numbers that come next are contest cases. Notes a doubt.
pub(super) fn is_contest(lines: &mut Lines, notes: &mut Vec<Note>) -> Result<bool> {
    let sample = Sample::read(lines)?;
    let (line, header) = &sample.rows[0];
    let (n, m) = match header[..] {
        [-1, -1] => return Ok(true),
        // No edge fits a graph without vertices, so a list may always start with `0 1`.
        [n, m] | [n, m, _, _, ..] if n.min(m) >= 0 && (n > 0 || m == 0) => (n, m),
        _ => return Ok(false),
    };
    let mut note = |reading| notes.push(remark!(*line, "read the file as {reading}").hinting(BOTH));
    let Err(Misfit { fitting, fault }) = try_cases(lines) else {
        sample.doubt_about_cases(n, m, lines).into_iter().for_each(note);
        return Ok(true);
    };
    match fault {
        _ if sample.is_metis() => refuse!(*line, "this looks like METIS, which is not read"),
        None if fitting == 0 => {}
        Some(_) if fitting < 2 && header.len() > 2 => {}
        Some(fault) if !sample.is_like_a_list(n) => {
            let [vertices, edges] = [counted(n, "vertex"), counted(m, "edge")];
            let fault = fault.and(format_args!(
                "that is if line {line} is a contest header for {vertices} and {edges}, but it may \
                 be the edge {n}-{m} of an edge list"
            ));
            return Err(fault.hinting(BOTH));
        }
        _ => note("an edge list, since it does not fit as contest cases"),
    }
    Ok(false)
}

fn try_cases(lines: &mut Lines) -> Result<(), Misfit> {
    let (mut cases, end) = (Cases::default(), lines.place.offset + LOOKAHEAD);
    let (mut fitting, mut has_edges) = (0, false);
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
    }
    Ok(())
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

    /// The other reading of cases that fit, if there is one. `lines` stands after the cases.
    fn doubt_about_cases(&self, n: i64, m: i64, lines: &Lines) -> Option<&'static str> {
        if self.is_terminated() {
            return lines.has_digits_in_hand().then_some("cases, and ignored all after -1 -1");
        }
        if self.is_metis() {
            return Some("a contest case, though it fits METIS, which is not read");
        }
        // As an edge, the header would leave no gap in the numbers, and no edge would be repeated.
        let (pairs, mut edges) = (self.pairs().filter(|_| m <= n + 1)?, BTreeSet::new());
        let is_list = pairs.iter().all(|&[u, v]| edges.insert([u.min(v), u.max(v)]));
        is_list.then_some("contest cases, though each line could be an edge")
    }

    /// The rows, if all are pairs.
    fn pairs(&self) -> Option<Vec<[i64; 2]>> {
        self.rows.iter().map(|(_, row)| row[..].try_into().ok()).collect()
    }

    /// Whether every line below the header has a vertex past its `n`, or the pairs ascend by one
    /// end and all have the same end first. No header would stand so.
    fn is_like_a_list(&self, n: i64) -> bool {
        let Some(pairs) = self.pairs().filter(|pairs| pairs.len() > 1) else { return false };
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
