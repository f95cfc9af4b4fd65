//! Geography on a directed graph, by vertices or by arcs. One search serves both.
//!
//! | Part | Its job |
//! |---|---|
//! | `links` | the graph with parallel arcs counted, and what a move uses up |
//! | `reduced` | a position without the arcs that cannot change its winner, with moves and undo |
//! | `solver` | proof-number search on that position |
//! | `trail` | the position as a proof sees it |
//! | `walk` | the real position, and the questions about it |
//! | `starts` | every start of a graph, component by component |
//! | `by_vertex`, `by_arc` | the two games, in the caller's indices |

mod by_arc;
mod by_vertex;
mod links;
mod reduced;
mod solver;
mod starts;
mod trail;
mod walk;

pub use by_arc::ArcGeographyGame;
pub use by_vertex::DirectedGeographyGame;
