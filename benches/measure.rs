//! One measurement a process, for `compare.py`.
//!
//! - `measure list` prints each job and its usual size. A job may also end in `-seed-N`.
//! - `measure time JOB SIZE` prints the answer, the seconds, the seconds of a pass, and the peak
//!   memory in bytes, input included.
//! - `measure graph JOB SIZE` prints the job's graph in the contest format, or its parity game.
//! - `measure board JOB SIZE` does the same for its board and record.
//! - `measure value FILE` prints the file's Conway value as this crate spells it.

mod workloads;

use std::hint::black_box;
use std::io::{self, BufWriter, Write};
use std::time::Instant;

use graph_games::partizan::Value;
use workloads::{Job, jobs, pass};

/// The least of three runs. Runs of seconds are made once or twice, and short ones more often.
fn best_time(mut work: impl FnMut() -> usize) -> (usize, f64) {
    let (mut answer, mut best, mut runs, first) = (0, f64::INFINITY, 0, Instant::now());
    while first.elapsed().as_secs_f64() < if runs < 3 { 1.5 } else { 0.1 } {
        let start = Instant::now();
        answer = black_box(work());
        best = best.min(start.elapsed().as_secs_f64());
        runs += 1;
    }
    (answer, best)
}

/// The process's peak since the last call, on Linux.
fn peak_bytes() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    std::fs::write("/proc/self/clear_refs", "5").ok()?;
    let kilobytes: usize =
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}

fn main() -> io::Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    if let [_, path] = &words[..] {
        let value: Value = std::fs::read_to_string(path)?.parse().map_err(io::Error::other)?;
        return writeln!(out, "{value}");
    }
    let [verb, name, size] = &words[..] else {
        return jobs().iter().try_for_each(|job| writeln!(out, "{job} {}", job.size));
    };
    let (task, family) = name.split_once('/').expect("a task and a family");
    let job = Job { task: task.into(), family: family.into(), size: size.parse().expect("a size") };
    if let Some(board) = job.board().filter(|_| verb == "board") {
        let side = job.size.isqrt();
        writeln!(out, "{side} {side}\n{}\n{}", board.text(), board.record().count().div_ceil(2))?;
        return board
            .record()
            .try_for_each(|cell| writeln!(out, "{} {}", cell.row() + 1, cell.column() + 1));
    }
    if let Some(game) = job.parity_game().filter(|_| verb == "graph") {
        return out.write_all(game.as_bytes());
    }
    let (graph, mut work) = job.set_up();
    if verb == "graph" {
        writeln!(out, "{} {}", graph.node_count(), graph.edge_count())?;
        let mut edges = graph.raw_edges().iter();
        return edges.try_for_each(|edge| {
            writeln!(out, "{} {}", edge.source().index(), edge.target().index())
        });
    }
    // The better of two passes, one on either side of the work, evens out a machine's moods.
    let (_, pass_before) = best_time(|| pass(&graph));
    peak_bytes();
    let (answer, seconds) = best_time(|| work(&graph));
    let peak = peak_bytes().unwrap_or(0);
    let pass = best_time(|| pass(&graph)).1.min(pass_before);
    writeln!(out, "{answer} {seconds:.6} {pass:.9} {peak}")
}
