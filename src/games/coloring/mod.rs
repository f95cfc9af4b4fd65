//! The edge-coloring game, also known as Shannon's switching game.
//!
//! Red and Blue take turns coloring a free edge of a multigraph. Blue wins once the blue edges join
//! all terminals, and Red wins once that has become impossible. By default every vertex is a
//! terminal and Red starts. [`Rules`] changes both and sets up a position, and [`BridgIt`] is the
//! classic board.
//!
//! Blue wins even as second player exactly when two disjoint trees span one set of vertices that
//! holds the terminals (Lehman 1964): whenever Red cuts one tree, Blue mends it from the other.
//!
//! ```
//! use graph_games::petgraph::graph::EdgeIndex;
//! use graph_games::{Color, CombinatorialGame, EdgeColoringGame, Outcome, graph};
//!
//! let k4 = graph::from_edges(4, [(0, 1), (0, 2), (1, 2), (3, 0), (3, 1), (3, 2)])?;
//! let mut game = EdgeColoringGame::new(&k4);
//! assert_eq!(game.outcome(), Outcome::Win(Color::Blue));
//! assert_eq!(game.terminals().count(), 4);
//!
//! game.play(EdgeIndex::new(0))?;
//! let reply = game.best_move().unwrap();
//! game.play(reply)?;
//! assert!(game.history().eq([EdgeIndex::new(0), reply]));
//! assert_eq!(game.color(reply), Some(Color::Blue));
//! assert_eq!(game.outcome(), Outcome::Win(Color::Blue));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bridg_it;
mod certificate;
mod contracted;
mod contraction;
mod cuts;
mod game;
mod network;
mod position;
mod rules;
mod state;
mod strategy;
mod strongest;

pub use bridg_it::BridgIt;
pub use certificate::Certificate;
pub use game::EdgeColoringGame;
pub use position::EdgeColoringPosition;
pub use rules::Rules;
