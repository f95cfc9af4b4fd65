//! What the games share whose graph falls into parts: Kayles, Snort and Col.
//!
//! | Part | Its job |
//! |---|---|
//! | `blocks` | cuts the caller's graph into small graphs, each some whole components |
//! | `rules` | the traits for a game's rules and its search, within one block |
//! | `position` | what is left of all blocks, with moves and undo |
//! | `values` | the values of the blocks and their sum, found when they are asked for |
//! | `mirror`, `certificate` | the mirror strategy, and its checker |
//! | `solver` | the winner, by whichever way is the fastest |
//! | `choice` | which move to make |

mod blocks;
mod certificate;
mod choice;
mod mirror;
mod position;
mod rules;
mod solver;
#[cfg(test)]
mod tests;
mod values;

pub(super) use blocks::{BlockSet, Blocks};
pub use certificate::{Mirror, SumCertificate};
pub(super) use position::Sum;
pub(super) use rules::{BlockRules, BlockSearch, OpenVertices, SumValue, WholeSearch};
