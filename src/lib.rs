//! Exact solvers for two-player games on graphs. From any position you get the winner, a best
//! move, all winning moves, and a proof.
//!
//! # From nothing to a solved game
//!
//! An attacker cuts one link of a network each turn, and a defender then secures one for good. Can
//! the defender keep the network connected? This is Shannon's switching game, with Red as the
//! attacker and Blue as the defender.
//!
//! ```
//! use graph_games::petgraph::graph::UnGraph;
//! use graph_games::{Certified, Color, CombinatorialGame, EdgeColoringGame, Outcome};
//!
//! let mut network = UnGraph::<&str, ()>::new_undirected();
//! let [a, b, c] = ["Oslo", "Bergen", "Bodø"].map(|city| network.add_node(city));
//! network.extend_with_edges([(a, b), (b, c), (c, a)]);
//! assert_eq!(EdgeColoringGame::new(&network).outcome(), Outcome::Win(Color::Red));
//!
//! // One more link turns the game, and the answer comes with a proof.
//! network.add_edge(a, b, ());
//! let mut game = EdgeColoringGame::new(&network);
//! assert_eq!(game.verify(&game.certificate())?, Outcome::Win(Color::Blue));
//!
//! // Moves are your own edge indices. Red cuts a link to Bodø, so Blue must secure the other.
//! game.play(network.find_edge(b, c).unwrap())?;
//! assert_eq!(game.best_move(), network.find_edge(c, a));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every game is a [`CombinatorialGame`]. Import that trait to play, undo, ask for the outcome and
//! the winning moves, or review a record. Import [`Certified`] for proofs. [`Opponent`] plays any
//! of them against a person, at any strength.
//!
//! # Which type to pick
//!
//! | You have | Use |
//! |---|---|
//! | edges that one player cuts and the other secures | [`EdgeColoringGame`], with [`coloring::Rules`] for terminals and set-up positions |
//! | Bridg-It | [`coloring::BridgIt`] |
//! | a token that never revisits a vertex | [`GeographyGame`] |
//! | pieces that slide into one blank | [`GridMoveGame`] |
//! | a token that follows arcs, and may return | [`TokenGame`] |
//! | vertices with owners, and a goal to reach, keep or revisit | [`arena::Arena`], [`ArenaGame`] |
//! | a token on arcs that never returns to a vertex, or never takes an arc twice, as in a word chain | [`DirectedGeographyGame`], [`ArcGeographyGame`] |
//! | vertices that one player cuts and the other secures; Hex | [`HexGame`], [`hex::Board`] |
//! | cops who chase a robber | [`CopsAndRobberGame`], [`pursuit::cop_number`] |
//! | moves that take a vertex and its neighbors | [`NodeKaylesGame`] |
//! | moves that take an edge and its ends | [`ArcKaylesGame`] |
//! | vertices that two players paint | [`SnortGame`], [`ColGame`] |
//! | the rules of another game | [`search::Position`], solved by [`search::Minimax`] |
//! | the same, with positions that repeat | [`search::Tablebase`] |
//! | the same, to play against a person | [`search::MinimaxGame`] and [`Opponent::choose_within`] |
//! | a game that counts points | [`search::Scoring`], solved by [`search::Scorer`] |
//! | sets of vertices and keys for any of those | [`graph::SmallGraph`] |
//! | a game that falls into parts, with the same moves for both | [`impartial`] |
//! | the same, with different moves | [`partizan`] |
//! | no game, but a graph to match | [`matching::Matching`] |
//! | no game, but spanning trees to pack | [`forests::ForestPacking`] |
//!
//! The games of the first six rows are solved by a theorem, so they handle millions of vertices.
//! [`graph`] says how graphs come in, `format` reads them from files, [`draw`] makes
//! pictures, and [`conformance`] tests a game of your own.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | none | edge coloring, the grid game and geography; the traits, [`Opponent`], `graph`, `matching`, `forests` and `search` |
//! | `directed`, `pursuit`, `arena`, `hex` | the module of that name, with its games |
//! | `values` | `impartial` and `partizan`, both kinds of Kayles, Snort and Col |
//! | `draw`, `conformance` | the module of that name |
//! | `full` (default) | all of the above |
//! | `std` (default) | limits on time, and `Sync` for the games that search; without it the crate is `no_std` with `alloc` |
//! | `format` (default) | the module of that name, and `std` |
//! | `serde` | `Serialize` and `Deserialize` for moves, players, outcomes, rules, reviews, certificates and values |
//! | `cli` | the `graph-games` program |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The families share internals, and the docs link across them. Only a whole build uses them all.
#![cfg_attr(
    not(all(feature = "full", feature = "format")),
    allow(dead_code, unused_imports, unused_macros, rustdoc::broken_intra_doc_links)
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

#[cfg(feature = "conformance")]
pub mod conformance;
#[cfg(feature = "draw")]
pub mod draw;
pub mod forests;
#[cfg(feature = "format")]
pub mod format;
mod games;
pub mod graph;
#[cfg(feature = "values")]
pub mod impartial;
pub mod matching;
mod model;
mod opponent;
#[cfg(feature = "values")]
pub mod partizan;
pub mod search;

#[cfg(feature = "arena")]
#[doc(inline)]
pub use games::arena::{self, ArenaGame};
#[doc(inline)]
pub use games::coloring::{self, EdgeColoringGame};
#[cfg(feature = "directed")]
#[doc(inline)]
pub use games::directed::{self, ArcGeographyGame, DirectedGeographyGame, TokenGame};
#[doc(inline)]
pub use games::geography::{self, GeographyGame};
#[doc(inline)]
pub use games::grid::{self, GridMoveGame};
#[cfg(feature = "hex")]
#[doc(inline)]
pub use games::hex::{self, HexGame};
#[cfg(feature = "values")]
pub use games::kayles::{ArcKaylesGame, NodeKaylesGame};
#[cfg(feature = "values")]
pub use games::painting::{ColGame, SnortGame};
#[cfg(feature = "pursuit")]
#[doc(inline)]
pub use games::pursuit::{self, CopsAndRobberGame};
#[cfg(feature = "values")]
pub use games::sum::{Mirror, SumCertificate};
pub use model::{
    Cell, CertificateError, Certified, Color, CombinatorialGame, IllegalMove, Lookahead, Numbers,
    Outcome, PartialReview, Rating, Review, ReviewError, Seat, Side, Status, Step,
};
pub use opponent::Opponent;
/// The version of petgraph whose types this crate takes and returns.
pub use petgraph;

/// Runs the Rust blocks of the README and the manual as doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/architecture.md")]
#[doc = include_str!("../docs/arenas.md")]
#[doc = include_str!("../docs/chase.md")]
#[doc = include_str!("../docs/command-line.md")]
#[doc = include_str!("../docs/compatibility.md")]
#[doc = include_str!("../docs/contributing.md")]
#[doc = include_str!("../docs/edge-coloring.md")]
#[doc = include_str!("../docs/geography.md")]
#[doc = include_str!("../docs/hex.md")]
#[doc = include_str!("../docs/own-game.md")]
#[doc = include_str!("../docs/performance.md")]
#[doc = include_str!("../docs/proofs.md")]
#[doc = include_str!("../docs/values.md")]
mod manual {}
