//! Conway's values: what a position is worth when the players have different moves.
//!
//! Whoever cannot move loses. Blue is the theory's Left and likes values positive, and Red is
//! Right. A [`Value`] says all that matters about a position in any sum, so the parts of a position
//! are solved alone and then added.
//!
//! Write the two methods of [`Partizan`], and ask [`Evaluator`].
//!
//! ```
//! use graph_games::Color;
//! use graph_games::partizan::{Evaluator, Partizan, Value};
//! use graph_games::search::Budget;
//!
//! /// Cutcake: Blue cuts a cake between two rows, and Red between two columns.
//! struct Cutcake;
//!
//! impl Partizan for Cutcake {
//!     /// Rows and columns.
//!     type Part = (u32, u32);
//!     /// The rows or columns that are cut off.
//!     type Move = u32;
//!
//!     fn moves(&self, &(rows, columns): &(u32, u32), mover: Color) -> impl Iterator<Item = u32> {
//!         1..=if mover == Color::Blue { rows / 2 } else { columns / 2 }
//!     }
//!
//!     fn after(&self, cake: &(u32, u32), mover: Color, cut: u32) -> impl Iterator<Item = (u32, u32)> {
//!         let (rows, columns) = *cake;
//!         match mover {
//!             Color::Blue => [(cut, columns), (rows - cut, columns)].into_iter(),
//!             Color::Red => [(rows, cut), (rows, columns - cut)].into_iter(),
//!         }
//!     }
//! }
//!
//! // Blue is three moves ahead on one cake, and Red two on the other.
//! let mut solver = Evaluator::new(Cutcake, Budget::default());
//! assert_eq!(solver.value(&[(8, 2)])?, Value::from(3));
//! assert_eq!(solver.value(&[(8, 2), (1, 3)])?.winner(Color::Red), Color::Blue);
//! assert_eq!(solver.winner(&[(8, 2), (1, 3)], Color::Red)?, Color::Blue);
//! assert_eq!(solver.winning_moves(&[(8, 2), (1, 3)], Color::Blue)?, [(0, 2), (0, 4)]);
//! # Ok::<(), graph_games::search::SearchError>(())
//! ```
//!
//! [`SnortGame`](crate::SnortGame) and [`ColGame`](crate::ColGame) are two such games on graphs.

mod adder;
mod atom;
mod builder;
mod canonical;
mod collector;
mod duel;
mod error;
mod evaluator;
mod forms;
mod index;
mod number;
mod operators;
mod order;
mod parse;
mod print;
mod rules;
mod scanner;
mod search;
mod store;
#[cfg(feature = "serde")]
mod stored;
mod thermograph;
mod value;

pub use error::ValueError;
pub use evaluator::Evaluator;
pub use number::Number;
pub use rules::Partizan;
pub(crate) use search::ValueSearch;
pub use value::Value;
