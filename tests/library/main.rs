//! The library through its public API, each fast path compared with a naive oracle.

mod any_graph;
mod arena;
mod bounded;
mod certificates;
mod coloring;
mod conformance;
mod deep;
mod degenerate;
mod directed;
mod exhaustive;
mod forests;
mod formats;
mod geography;
mod grid;
mod hex;
mod impartial;
mod kayles;
mod known_games;
mod matching;
mod minimax_game;
mod notation;
mod opponent;
mod painting;
mod partizan;
mod printing;
mod pursuit;
mod scoring;
mod search;
mod set_up;
mod small_graphs;
#[cfg(feature = "serde")]
mod stored;
mod support;
mod token;
mod tree_search;
mod values;
