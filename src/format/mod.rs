//! Reads the files that people have: graphs in seven formats, boards with their records, games of
//! Hex, and parity games.
//!
//! ```
//! use graph_games::format::GraphReader;
//! use graph_games::{EdgeColoringGame, GeographyGame};
//!
//! let csv = "from,to,km\nOslo,Bergen,305\nBergen,\"Mo i Rana\",780\n";
//! for file in GraphReader::new(csv.as_bytes()) {
//!     let file = file?;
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
mod encoding;
mod error;
mod fields;
mod graph_file;
mod grid_file;
mod header;
#[cfg(feature = "hex")]
mod hex_file;
mod hint;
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
#[cfg(feature = "hex")]
mod sgf;
#[cfg(feature = "arena")]
mod statements;
mod table_check;
mod text_lines;

pub use encoding::Encoding;
pub use error::FormatError;
pub use graph_file::GraphFile;
pub use grid_file::GridFile;
#[cfg(feature = "hex")]
pub use hex_file::HexFile;
pub use hint::Hint;
pub use names::Name;
pub use options::{BothDirections, Format, Spelling};
#[cfg(feature = "arena")]
pub use parity_file::ParityFile;
pub use reader::GraphReader;
pub use text_lines::TextLine;
