//! Shannon's switching game on vertices, which on a rhombus of hexagons is Hex.
//!
//! Blue and Red take turns to color a vertex other than the two terminals. Blue wins on joining the
//! terminals through blue vertices, and Red once that is impossible. To name the winner is
//! PSPACE-complete, so [`HexGame`] is [solved by
//! search](crate::CombinatorialGame#games-solved-by-search).
//!
//! ```
//! use graph_games::hex::Board;
//! use graph_games::{Color, CombinatorialGame};
//!
//! // On 4 × 4, only the short diagonal wins.
//! let board = Board::new(4, 4)?;
//! let openings = board.game(Color::Red).winning_moves();
//! assert!(openings.iter().filter_map(|&vertex| board.name(vertex)).eq(["d1", "c2", "b3", "a4"]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod certificate;
mod connections;
mod derivation;
mod game;
mod groups;
mod guess;
mod inference;
mod lemmas;
mod position;
mod prover;
mod reduced;
mod resistance;
mod rules;
mod search;
mod solver;
mod stones;
mod swap;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use certificate::Certificate;
pub use game::HexGame;
pub use rules::Rules;
pub use swap::SwapGame;
