//! Tells contest cases from an edge list and from METIS. All three are lines of numbers.

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

use super::contest::Cases;
use super::error::{Note, Result, counted, refuse, remark};
use super::fields::numbers;
use super::lines::Lines;
use super::{Format, FormatError, Hint};

/// So many bytes of cases, and at least two cases, are tried before the first is given out.
const LOOKAHEAD: usize = 1 << 20;

const BOTH: [Hint; 2] = [Hint::Format(Format::Contest), Hint::Format(Format::Edges)];

/// How the lines fit as contest cases.
enum Fit {
    /// All that was tried fits.
    Well,
    /// They fit up to a `-1 -1`, which is the format's own mark.
    Marked,
    /// So many cases fit before this fault.
    Broken(usize, FormatError),
    /// After so many cases without edges, one fits neither in count nor in range.
    Not(usize),
}

/// A line's number, and its fields.
type Row = (usize, Vec<i64>);

/// Whether the lines of numbers that come next are contest cases.
pub(super) fn is_contest(lines: &mut Lines, notes: &mut Vec<Note>) -> Result<bool> {
    let (start, mut rows) = (lines.place, Vec::<Row>::new());
    let is_in_reach = |lines: &Lines| lines.place.offset < start.offset + LOOKAHEAD;
    while is_in_reach(lines) && rows.last().is_none_or(|(_, row)| !row.ends_with(&[-1, -1])) {
        let Some(line) = lines.next()? else { break };
        rows.push((line.number, numbers(line.text)));
    }
    let (is_metis, (line, header)) = (is_metis(&rows, is_in_reach(lines)), &rows[0]);
    let (n, m) = match header[..] {
        [-1, -1] => return Ok(true),
        // No edge fits a graph without vertices, so a list may always start with `0 1`.
        [n, m] | [n, m, _, _, ..] if n.min(m) >= 0 && (n > 0 || m == 0) => (n, m),
        _ => return Ok(false),
    };
    lines.place = start;
    let (is_contest, reading) = match fit(lines) {
        Fit::Marked if lines.has_digits_in_hand() => (true, "cases, and ignored all after -1 -1"),
        Fit::Well if is_metis => (true, "a contest case, though it fits METIS, which is not read"),
        Fit::Well if all_pairs(&rows, |_, [u, v]| u > v) && n > m => {
            (true, "contest cases, though each line could be an edge")
        }
        Fit::Well | Fit::Marked => return Ok(true),
        _ if is_metis => refuse!(*line, "this looks like METIS, which is not read"),
        Fit::Not(0) => return Ok(false),
        Fit::Broken(0 | 1, _) if header.len() > 2 => return Ok(false),
        Fit::Broken(_, fault) if !is_sorted(&rows) => {
            let [vertices, edges] = [counted(n, "vertex"), counted(m, "edge")];
            let readings = format_args!(
                "that is if line {line} is a contest header for {vertices} and {edges}, but it may \
                 be the edge {n}-{m} of an edge list"
            )
            .to_string();
            return Err(fault.and(readings).hinting(BOTH));
        }
        _ => (false, "an edge list, since it does not fit as contest cases"),
    };
    notes.push(remark!(*line, "read the file as {reading}").hinting(BOTH));
    Ok(is_contest)
}

fn fit(lines: &mut Lines) -> Fit {
    let (mut cases, end) = (Cases::default(), lines.place.offset + LOOKAHEAD);
    let (mut fitting, mut has_edges) = (0, false);
    while fitting < 2 || lines.place.offset < end {
        let case = match cases.next_case(lines) {
            Ok(Some(case)) => case,
            Ok(None) => break,
            Err(fault) => return Fit::Broken(fitting, fault),
        };
        if let Some(fault) = case.fault() {
            let next = cases.next_case(lines).map(|next| next.and_then(|next| next.fault()));
            let is_miscounted = case.count_fault.is_some() || next != Ok(None);
            let is_no_case = !has_edges && is_miscounted && case.range_fault.is_some();
            return if is_no_case { Fit::Not(fitting) } else { Fit::Broken(fitting, fault) };
        }
        (fitting, has_edges) = (fitting + 1, has_edges || case.header[1] > 0);
    }
    if cases.has_terminator { Fit::Marked } else { Fit::Well }
}

/// Whether there are several rows, all are pairs, and each stands so to the one before it.
fn all_pairs(rows: &[Row], stands: impl Fn([i64; 2], [i64; 2]) -> bool) -> bool {
    let follows = |two: &[Row]| matches!((&*two[0].1, &*two[1].1), (&[a, b], &[u, v]) if stands([a, b], [u, v]));
    rows.len() > 1 && rows.windows(2).all(follows)
}

/// Whether the pairs ascend by one end, all with the same end first. No header would stand so.
fn is_sorted(rows: &[Row]) -> bool {
    all_pairs(rows, |[a, b], [u, v]| a.cmp(&b) == u.cmp(&v))
        && (all_pairs(rows, |a, b| a < b) || all_pairs(rows, |[a, b], [u, v]| (b, a) < (v, u)))
}

/// Whether line i below the header lists the neighbors of vertex i, and they list i in return.
fn is_metis(rows: &[Row], is_whole_file: bool) -> bool {
    let vertex = |line: usize| (line - rows[0].0) as i64;
    let arcs = rows[1..].iter().flat_map(|(line, row)| row.iter().map(|&far| (vertex(*line), far)));
    let last = if is_whole_file { i64::MAX } else { vertex(rows[rows.len() - 1].0) };
    let arcs: BTreeSet<(i64, i64)> = arcs.filter(|&(_, far)| far <= last).collect();
    let is_counted = |[n, m]: [i64; 2]| {
        arcs.last().is_some_and(|&(near, _)| near <= n)
            && (!is_whole_file || arcs.len() as i64 / 2 == m)
    };
    rows[0].1.first_chunk().is_some_and(|&header| arcs.len() > 2 && is_counted(header))
        && arcs.iter().all(|&(near, far)| near != far && arcs.contains(&(far, near)))
}
