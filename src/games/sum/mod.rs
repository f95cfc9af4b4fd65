//! What the games share whose graph falls into parts: Kayles, Snort and Col.
//!
//! | Part | Its job |
//! |---|---|
//! | `blocks` | cuts the caller's graph into small graphs, each some whole components |
//! | `rules` | what a game and its search must say of one block |
//! | `position` | what is left of all blocks, under moves and their undoing |
//! | `solver` | the values of the blocks and their sum, found when they are asked for |
//! | `choice` | which move to make |

mod blocks;
mod choice;
mod position;
mod rules;
mod solver;

pub(super) use blocks::{BlockSet, Blocks};
pub(super) use position::Sum;
pub(super) use rules::{BlockRules, BlockSearch, OpenVertices, SumValue};
