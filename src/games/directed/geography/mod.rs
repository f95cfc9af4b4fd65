//! Geography on a directed graph, by vertices or by arcs. One search serves both.
//!
//! | Part | Its job |
//! |---|---|
//! | `links` | the graph with parallel arcs counted, and what a move uses up |
//! | `board` | a position without all that cannot matter, under moves and their undoing |
//! | `solver` | proof-number search on the board |
//! | `walk` | the real position, and the questions about it |
//! | `starts` | every start of a graph, component by component |
//! | `by_vertex`, `by_arc` | the two games, in the caller's indices |

mod by_arc;
mod by_vertex;
mod links;
mod reduced;
mod solver;
mod starts;
mod walk;

pub use by_arc::ArcGeographyGame;
pub use by_vertex::DirectedGeographyGame;
