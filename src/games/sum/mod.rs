//! What the games share whose graph falls into parts: Kayles, Snort and Col.
//!
//! | Part | Its job |
//! |---|---|
//! | `blocks` | cuts the caller's graph into small graphs, each some whole components |
//! | `parts` | gives each connected piece of a block a key that isomorphic pieces share |
//! | `rules` | what a game must say of one block |
//! | `table`, `choice` | the sum of all blocks, and the moves to make in it |
//! | `game` | that sum as a [`CombinatorialGame`](crate::CombinatorialGame) |

mod blocks;
mod choice;
mod game;
mod parts;
mod rules;
mod table;

pub(super) use blocks::{Blocks, Wide, by_width};
pub(super) use game::{SumGame, play_as_sum};
pub(super) use parts::{Part, Parts};
pub(super) use rules::Rules;
