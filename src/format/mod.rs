//! Reads the files that people have: graphs in seven formats, boards with their records, and parity
//! games.
//!
//! ```
//! use graph_games::format::GraphReader;
//! use graph_games::{EdgeColoringGame, GeographyGame};
//!
//! let csv = "from,to,km\nOslo,Bergen,305\nBergen,\"Mo i Rana\",780\n";
//! for file in GraphReader::new(csv.as_bytes()) {
//!     let file = file?;
//!     // A note says what the reader had to guess, such as whether a line is a header.
//!     file.notes().iter().for_each(|note| eprintln!("{note}"));
//!     let starts = GeographyGame::winning_starts(&file.graph());
//!     assert_eq!(file.name(starts[0]).unwrap().to_string(), "Bergen");
//! }
//! # Ok::<(), graph_games::format::FormatError>(())
//! ```
//!
#![doc = include_str!("../../docs/formats.md")]

mod banner;
mod contest;
mod contest_or_list;
mod detect;
mod dimacs;
mod directions;
mod edge_list;
mod error;
mod fields;
mod graph_file;
mod grid_file;
mod header;
mod layout;
mod line;
mod lines;
mod marks;
mod matrix_market;
mod mirrors;
mod names;
mod nauty;
mod options;
#[cfg(feature = "arena")]
mod parity_file;
mod reader;
#[cfg(feature = "arena")]
mod statements;
mod table_check;
mod text_lines;

pub use error::{FormatError, Hint};
pub use graph_file::GraphFile;
pub use grid_file::GridFile;
pub use names::{Name, NameError};
pub use options::{BothDirections, Format};
#[cfg(feature = "arena")]
pub use parity_file::ParityFile;
pub use reader::GraphReader;
pub use text_lines::{TextLine, TextLines};
