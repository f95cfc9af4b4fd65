//! Cops and robbers: how many cops it takes to catch someone who sees them coming.
//!
//! The cops, who are [`Seat::First`](crate::Seat::First), are placed one by one, and then the
//! robber is. In each *round* every cop steps along an edge or stays, one after the other, and then
//! the robber does. The cops win once one of them shares the robber's vertex. Escape forever is a
//! draw (Nowakowski and Winkler 1983).
//!
//! ```
//! use graph_games::search::Budget;
//! use graph_games::{CombinatorialGame, CopsAndRobberGame, Outcome, graph, pursuit};
//!
//! let ring = graph::from_edges(8, (0..8).map(|v| (v, (v + 1) % 8)))?;
//! assert_eq!(pursuit::cop_number(&ring, Budget::default())?, 2);
//! assert_eq!(CopsAndRobberGame::new(&ring, 1, Budget::default())?.outcome(), Outcome::Draw);
//!
//! let mut chase = CopsAndRobberGame::new(&ring, 2, Budget::default())?;
//! assert_eq!(chase.capture_time(), Some(2));
//! while let Some(best) = chase.best_move() {
//!     chase.play(best)?;
//! }
//! assert!(chase.cops().any(|cop| Some(cop) == chase.robber()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Cost
//!
//! k cops can stand on n vertices in p = C(n + k - 1, k) ways, called *placements*. Each round of
//! the solver keeps n bits for each placement, and takes O(k p m / 64) time or a little more. There
//! are as many rounds as the longest chase has, but one that changes few placements costs only
//! those.
//!
//! Many cops on few vertices are the exception: a round then takes C(2n + k - 1, k) steps. With
//! more than 10 cops, over 2³⁰ of those are refused.
//!
//! Against the budget, a node is one placement in one round.

mod bounds;
mod certificate;
mod game;
mod neighborhoods;
mod number;
mod pieces;
mod placements;
mod proving;
mod rounds;
mod table;

pub use certificate::{ComponentCertificate, CopCertificate, Escape};
pub use game::CopsAndRobberGame;
pub use number::{cop_bounds, cop_number};
pub use proving::cop_certificate;
