//! Exact search, for any game that you can write the rules of.
//!
//! Write one [`Position`], with no hash function and no evaluator. Then ask [`Minimax`] for the
//! outcome of one position, or [`Tablebase`] for all of them. Only the tablebase takes games in
//! which positions repeat. A search that cannot finish is a [`SearchError`], and never a guess.
//!
//! To play the game, however large it is, make it a [`MinimaxGame`] and ask an
//! [`Opponent`](crate::Opponent) for moves.
//!
//! A game that counts points is a [`Scoring`], and [`Scorer`] finds its margin.
//!
//! ```
//! use graph_games::search::{Budget, Minimax, Position, Tablebase};
//! use graph_games::{CombinatorialGame, Outcome, Seat, Status};
//!
//! /// Take one, two or three stones. Whoever takes the last one wins.
//! #[derive(Clone, PartialEq, Eq, Hash)]
//! struct Pile(u32, Seat);
//!
//! impl Position for Pile {
//!     type Player = Seat;
//!     type Move = u32;
//!
//!     fn status(&self) -> Status<Seat> {
//!         match *self {
//!             Pile(0, mover) => Status::Over(Outcome::Win(mover.opponent())),
//!             Pile(_, mover) => Status::ToMove(mover),
//!         }
//!     }
//!
//!     fn moves(&self) -> impl Iterator<Item = u32> {
//!         1..=self.0.min(3)
//!     }
//!
//!     fn after(&self, taken: u32) -> Self {
//!         Pile(self.0 - taken, self.1.opponent())
//!     }
//! }
//!
//! let mut solver = Minimax::new(Budget::default());
//! let solution = solver.solve(&Pile(21, Seat::First))?;
//! assert_eq!(solution.outcome(), Outcome::Win(Seat::First));
//! assert_eq!(solution.best_move(), Some(&1));
//! assert!(solution.stats().nodes() > 0 && solution.stats().memo_hits() > 0);
//! assert_eq!(solver.winning_moves(&Pile(19, Seat::Second))?, [3]);
//!
//! // A search that runs out of budget goes on where it stopped.
//! solver.set_budget(Budget::default().nodes(100));
//! assert!(solver.solve(&Pile(1000, Seat::First)).is_err());
//! assert_eq!(solver.stats().nodes(), 100);
//! solver.set_budget(Budget::default());
//! assert_eq!(solver.solve(&Pile(1000, Seat::First))?.outcome(), Outcome::Win(Seat::Second));
//!
//! let mut game = Tablebase::build(Pile(5, Seat::First), Budget::default())?;
//! assert_eq!((game.position_count(), game.distance()), (10, Some(3)));
//! game.play(1)?;
//! assert_eq!(game.position().0, 4);
//!
//! // The table answers for all of its positions. Which of them are won in one move?
//! let is_won_in_one = |pile: &&Pile| game.at(pile).is_some_and(|it| it.distance() == Some(1));
//! assert!(game.positions().filter(is_won_in_one).all(|pile| pile.0 <= 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod bounds;
mod cache;
mod deepening;
mod frame;
mod game;
mod game_tree;
mod horizon;
mod memo;
mod memory;
mod minimax;
mod minimax_game;
mod order;
#[cfg(feature = "values")]
mod part_memo;
mod position;
#[cfg(any(feature = "directed", feature = "hex"))]
mod proof_number;
mod query;
#[cfg(feature = "values")]
mod race;
mod repetition;
mod replay;
mod retrograde;
mod scorer;
mod scoring;
mod solution;
mod stack;
mod strategy;
mod strategy_prover;
mod tablebase;
mod unfinished;
#[cfg(feature = "values")]
mod winner;

pub(crate) use cache::Cache;
pub(crate) use game::{SearchGame, forward_to_search_game};
pub(crate) use memo::{Memo, MemoValue};
pub(crate) use memory::{allocated, capacity_bytes, push_tight};
pub use minimax::Minimax;
pub use minimax_game::MinimaxGame;
#[cfg(feature = "values")]
pub(crate) use part_memo::{KeyLookup, PartMemo};
pub use position::Position;
pub(crate) use position::{Players, hash_of};
#[cfg(any(feature = "directed", feature = "hex"))]
pub(crate) use proof_number::{ProofResult, ProofSearch, Provable};
pub(crate) use query::{Query, Searchable};
#[cfg(feature = "values")]
pub(crate) use race::{Method, Race};
pub(crate) use replay::{Answers, Replay};
pub use scorer::Scorer;
pub use scoring::{Scored, Scoring};
pub use solution::Solution;
pub(crate) use stack::SearchStack;
pub use strategy::Strategy;
pub(crate) use strategy_prover::{Choice, StrategyProver};
pub use tablebase::Tablebase;
pub(crate) use unfinished::Unfinished;
#[cfg(feature = "values")]
pub(crate) use winner::{Duel, Lead, WinnerSearch};

pub use crate::model::{Budget, Limit, Meter, SearchError, Stats};
