//! The sliding game of NOI 2011, on any rectangular board.
//!
//! The board holds white pieces `O`, black pieces `X` and one blank `.`. White starts. A move
//! slides a piece of the mover's color into the blank from a side-adjacent cell, and is named by
//! that cell. Whoever cannot move loses.
//!
//! Count the blank as black, and join adjacent cells of different colors. The blank then walks
//! that bipartite graph and never returns to a cell, so the game is
//! [geography](crate::geography).
//!
//! ```
//! use graph_games::{Cell, CombinatorialGame, GridMoveGame, Outcome, Side};
//!
//! let mut game: GridMoveGame = "XO.OXO".parse()?;
//! assert_eq!(game.outcome(), Outcome::Win(Side::White));
//! assert_eq!(game.winning_moves(), [Cell::new(0, 3)]);
//!
//! game.play(Cell::new(0, 3))?;
//! assert_eq!(game.to_string(), "XOO.XO\nBlack to move");
//! assert_eq!((game.rows(), game.columns()), (1, 6));
//! assert_eq!(game.blank(), Cell::new(0, 3));
//! assert_eq!(game.piece(Cell::new(0, 2)), Some(Side::White));
//! assert_eq!(game.path().collect::<Vec<_>>(), [Cell::new(0, 2), Cell::new(0, 3)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod game;
mod text;

pub use board::BoardError;
pub use game::GridMoveGame;
pub(crate) use text::{read_mover, read_row};
