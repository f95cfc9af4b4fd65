//! Games in which a token follows arcs, and whoever cannot move it loses.
//!
//! | Game | The token | Solved |
//! |---|---|---|
//! | [`TokenGame`] | may return, and endless play is a draw | in linear time, with a proof |
//! | [`DirectedGeographyGame`] | never returns to a vertex | by search |
//! | [`ArcGeographyGame`] | never uses an arc again | by search |
//!
//! The two geographies are PSPACE-complete (Schaefer 1978; Lichtenstein and Sipser 1980). A word
//! chain is the second, with an arc from each word's first letter to its last:
//!
//! ```
//! use graph_games::petgraph::graph::DiGraph;
//! use graph_games::{ArcGeographyGame, CombinatorialGame};
//!
//! let words = ["oslo", "ottawa", "athens", "sarajevo"];
//! let letter = |byte: u8| u32::from(byte - b'a');
//! let arcs = words.map(str::as_bytes).map(|word| (letter(word[0]), letter(word[word.len() - 1])));
//! let chain = ArcGeographyGame::from_any_arc(&DiGraph::<(), ()>::from_edges(arcs))?;
//!
//! let openings: Vec<_> = chain.winning_moves().iter().map(|arc| words[arc.index()]).collect();
//! assert_eq!(openings, ["athens"]);
//! # Ok::<(), graph_games::search::SearchError>(())
//! ```

mod backward;
mod certificate;
mod geography;
#[cfg(feature = "values")]
mod nimbers;
mod token;

pub use certificate::{Certificate, Verdict};
pub use geography::{ArcGeographyGame, DirectedGeographyGame};
pub use token::TokenGame;
