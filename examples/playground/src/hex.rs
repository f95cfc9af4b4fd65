//! Hex, which is too large to solve at once, so that each question searches only a little.

use graph_games::hex::Board;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{Color, HexGame, draw};
use serde::Serialize;
use wasm_bindgen::JsError;

use crate::table::Shown;

pub struct Hex(pub Board);

#[derive(Serialize)]
pub struct Facts {
    /// A mark for each cell, as in `draw::hex_text`.
    cells: String,
    names: Vec<String>,
}

impl Shown for Hex {
    type Game = HexGame;
    type Facts = Facts;

    const NODES: u64 = 8000;

    fn starter(&self) -> Color {
        Color::Red
    }

    fn number(&self, vertex: NodeIndex) -> u32 {
        vertex.index() as u32
    }

    fn numbered(&self, number: u32) -> NodeIndex {
        number.into()
    }

    fn facts(&self, game: &mut HexGame) -> Result<Facts, JsError> {
        let text = draw::hex_text(&self.0, game, &[]);
        Ok(Facts {
            cells: text.lines().skip(1).flat_map(|row| row.split_whitespace().skip(1)).collect(),
            names: (0..).map_while(|cell| self.0.name(NodeIndex::new(cell))).collect(),
        })
    }
}
