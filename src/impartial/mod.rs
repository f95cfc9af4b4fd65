//! Sprague-Grundy values: what a position is worth when both players have the same moves.
//!
//! Whoever cannot move loses. Such a game often falls into independent *parts*, and each part acts
//! like one heap of Nim. The size of that heap is the part's [`Nimber`]: the least that none of its
//! options has. The nimbers of parts add without carry, and the mover wins unless the sum is 0. So
//! a search need never look at two parts together.
//!
//! Write the two methods of [`Impartial`], and ask [`Grundy`].
//!
//! ```
//! use graph_games::impartial::{Grundy, Impartial, Nimber};
//! use graph_games::search::Budget;
//!
//! /// Split a heap into two of different sizes.
//! struct Splitting;
//!
//! impl Impartial for Splitting {
//!     type Part = u32;
//!     /// The smaller of the new heaps.
//!     type Move = u32;
//!
//!     fn moves(&self, &heap: &u32) -> impl Iterator<Item = u32> {
//!         1..heap.div_ceil(2)
//!     }
//!
//!     fn after(&self, &heap: &u32, smaller: u32) -> impl Iterator<Item = u32> {
//!         [smaller, heap - smaller].into_iter()
//!     }
//! }
//!
//! let mut solver = Grundy::new(Splitting, Budget::default());
//! assert_eq!(solver.nimber(&[13])?, Nimber::new(3));
//! assert_eq!(solver.nimber(&[13, 5])?, Nimber::new(3) + Nimber::new(2));
//!
//! // Of the heaps 7 and 5, one can split 2 off the first, or 1 off the second.
//! assert_eq!(solver.winning_moves(&[7, 5])?, [(0, 2), (1, 1)]);
//!
//! // A proof is checked by the rules alone.
//! assert_eq!(solver.prove(&[13])?.verify(&Splitting, &[13])?, Nimber::new(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`NodeKaylesGame`](crate::NodeKaylesGame) and [`ArcKaylesGame`](crate::ArcKaylesGame) are two
//! such games on graphs. Misère play, in which the last move loses, does not add like this: write a
//! [`Position`](crate::search::Position) for it.

mod frame;
mod grundy;
mod known;
mod nimber;
mod proof;
mod prover;
mod quick;
mod rules;
mod search;

pub use grundy::Grundy;
pub use nimber::Nimber;
pub(crate) use proof::Fact;
pub use proof::NimberProof;
pub(crate) use prover::{Adviser, NimberProver};
pub use rules::Impartial;
pub(crate) use search::GrundySearch;
