//! Undirected vertex geography: a token that never returns to a vertex.
//!
//! The players take turns moving a token along an edge to a vertex that it has not visited. Whoever
//! cannot move loses. The mover wins exactly when every maximum matching of the remaining graph
//! covers the token's vertex, and wins by following a matched edge (Fraenkel, Scheinerman and
//! Ullman 1993).
//!
//! ```
//! use graph_games::petgraph::graph::NodeIndex;
//! use graph_games::{CombinatorialGame, GeographyGame, Outcome, Seat, graph};
//!
//! // A triangle 0-1-2 with the tail 2-3-4. Where should the first player ask to start?
//! let kite = graph::from_edges(5, [(0, 1), (1, 2), (2, 0), (2, 3), (3, 4)])?;
//! assert_eq!(GeographyGame::winning_starts(&kite), [NodeIndex::new(3)]);
//!
//! let mut game = GeographyGame::new(&kite, NodeIndex::new(3))?;
//! assert_eq!(game.outcome(), Outcome::Win(Seat::First));
//! assert_eq!(game.winning_moves(), [2, 4].map(NodeIndex::new));
//!
//! game.play(NodeIndex::new(2))?;
//! assert_eq!(game.token(), NodeIndex::new(2));
//! assert_eq!(game.path().collect::<Vec<_>>(), [3, 2].map(NodeIndex::new));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod certificate;
mod game;
mod strongest;

pub use certificate::Certificate;
pub use game::GeographyGame;
