//! Games in which each vertex has an owner: reachability, safety, Büchi and parity games.
//!
//! A token moves along arcs, and the owner of its vertex moves it. The objective is
//! [`Player::Even`]'s, and [`Player::Odd`] wins otherwise. Whoever must move and cannot loses.
//!
//! | Objective | Even wins if | Takes |
//! |---|---|---|
//! | [`Arena::reach`] | the token comes to a target, which ends the game | linear time |
//! | [`Arena::safety`] | it never leaves the safe vertices; leaving ends the game | linear time |
//! | [`Arena::buchi`] | it visits accepting vertices infinitely often | as a parity game |
//! | [`Arena::parity`] | the highest priority that it sees infinitely often is even | tangle learning and priority promotion |
//!
//! A server must answer requests forever. It may do so at once, or after a detour on which the
//! network can hold it up.
//!
//! ```
//! use graph_games::arena::{Arena, Player};
//! use graph_games::petgraph::graph::DiGraph;
//! use graph_games::search::Budget;
//!
//! let mut states = DiGraph::<&str, ()>::new();
//! let [asked, answered, detour] = ["asked", "answered", "detour"].map(|it| states.add_node(it));
//! states.extend_with_edges([(asked, detour), (detour, detour), (detour, answered)]);
//! states.extend_with_edges([(asked, answered), (answered, asked)]);
//!
//! let owner = |state| if state == detour { Player::Odd } else { Player::Even };
//! let arena = Arena::buchi(&states, owner, |state| state == answered)?;
//! let solution = arena.solve(Budget::default())?;
//! arena.verify(&solution)?;
//! assert_eq!((solution.winner(asked), solution.choice(asked)), (Some(Player::Even), Some(answered)));
//! assert_eq!((solution.winner(detour), solution.choice(detour)), (Some(Player::Odd), Some(detour)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attractor;
mod board;
mod cycles;
mod game;
mod learning;
mod promotion;
mod rules;
mod solution;
mod solve;
mod solver;
mod tangles;
#[cfg(test)]
mod tests;
mod verify;

pub use board::Arena;
pub use game::ArenaGame;
pub use solution::Solution;

pub use crate::model::Player;
