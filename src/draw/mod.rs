//! Pictures of positions: SVG or plain text for boards, and Graphviz DOT for graphs.
//!
//! Each function returns the text of a file, and costs at most about as much as the position's
//! certificate and winning moves. The colors are from Okabe and Ito's palette for color-blind
//! readers, and no meaning depends on color alone. How a picture looks may change between releases.
//!
//! ```
//! use graph_games::coloring::BridgIt;
//! use graph_games::petgraph::graph::NodeIndex;
//! use graph_games::{Cell, Color, CombinatorialGame, EdgeColoringGame, GeographyGame, GridMoveGame};
//! use graph_games::{draw, graph};
//!
//! let game: GridMoveGame = "XO.OXO".parse()?;
//! let review = game.review([Cell::new(0, 1), Cell::new(0, 0)])?;
//! assert!(draw::grid_svg(&game, review.steps()).starts_with("<svg"));
//!
//! let board = BridgIt::new(5)?;
//! assert!(draw::bridg_it_svg(&board, &board.game(Color::Blue)).starts_with("<svg"));
//!
//! let path = graph::from_edges(3, [(0, 1), (1, 2)])?;
//! let name = |vertex: NodeIndex| ["Ann", "Bo", "Cy"][vertex.index()];
//! assert!(draw::coloring_dot(&EdgeColoringGame::new(&path), name).contains("Red wins"));
//! assert!(draw::geography_dot(&GeographyGame::new(&path, 1.into())?, name).contains("First wins"));
//! assert!(draw::winning_starts_dot(&path, name).contains("Bo"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Appends a formatted line to a `String`, which cannot fail.
macro_rules! put {
    ($text:expr, $($line:tt)+) => {{
        let _ = core::fmt::Write::write_fmt(&mut $text, format_args!($($line)+));
        $text.push('\n');
    }};
}

#[cfg(feature = "arena")]
mod arena;
mod bridg_it;
mod coloring;
mod dot;
mod geography;
mod grid;
#[cfg(feature = "hex")]
mod hex;
mod svg;
mod text;
#[cfg(feature = "values")]
mod thermograph;

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

#[cfg(feature = "arena")]
pub use arena::arena_dot;
pub use bridg_it::bridg_it_svg;
pub use coloring::coloring_dot;
pub use geography::{geography_dot, winning_starts_dot};
pub use grid::grid_svg;
#[cfg(feature = "hex")]
pub use hex::{hex_svg, hex_text};
pub use text::{bridg_it_text, grid_text};
#[cfg(feature = "values")]
pub use thermograph::thermograph_svg;

use crate::model::CombinatorialGame;

const BLUE: &str = "#0072b2";
const RED: &str = "#d55e00";
const GREEN: &str = "#009e73";
const SKY: &str = "#56b4e9";
const YELLOW: &str = "#f0e442";
const GRAY: &str = "#999999";
const INK: &str = "#222222";

/// Whose turn it is and who wins, in words.
fn headline(game: &impl CombinatorialGame<Player: Display>) -> String {
    match (game.status().mover(), game.outcome().winner()) {
        (Some(mover), Some(winner)) => format!("{mover} to move, {winner} wins"),
        (None, Some(winner)) => format!("{winner} has won"),
        (_, None) => "A draw".into(),
    }
}
