//! Times the `cgt` crate on Snort or Col: `cgt-peer snort|col FILE` prints the seconds and the
//! value.
//!
//! `compare.py` builds it as a package of its own under `target/`, since `cgt` is under the AGPL
//! and must not be a dependency of this crate.

use std::time::Instant;

use cgt::graph::adjacency_matrix::undirected::UndirectedGraph;
use cgt::graph::{Graph, VertexIndex};
use cgt::short::partizan::games::{col, snort};
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

fn time(game: impl PartizanGame) {
    let (table, start) = (ParallelTranspositionTable::default(), Instant::now());
    let value = game.canonical_form(&table);
    println!("{} {value}", start.elapsed().as_secs_f64());
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let text = std::fs::read_to_string(&words[2]).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let edge = |ends: &[usize]| (VertexIndex { index: ends[0] }, VertexIndex { index: ends[1] });
    let edges: Vec<_> = numbers[2..].chunks(2).map(edge).collect();
    if words[1] == "snort" {
        let blank = vec![snort::VertexKind::Single(snort::VertexColor::Empty); numbers[0]];
        time(snort::Snort::new(UndirectedGraph::from_edges(&edges, &blank)));
    } else {
        let blank = vec![col::VertexColor::Empty; numbers[0]];
        time(col::Col::new(UndirectedGraph::from_edges(&edges, &blank)));
    }
}
