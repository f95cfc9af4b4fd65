//! Hex, which is too large to solve at once, so that each question searches only a little.

use graph_games::hex::Board;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{Color, HexGame};
use serde::Serialize;
use wasm_bindgen::JsError;

use crate::table::Shown;

pub struct Hex(pub Board);

#[derive(Serialize)]
pub struct Facts {
    names: Vec<String>,
    red: Vec<u32>,
    blue: Vec<u32>,
    /// The winner's chain, in order, once the game is over.
    chain: Vec<u32>,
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
        let cells = (0..self.0.rows() * self.0.columns()).map(NodeIndex::new);
        let stones = |color| {
            let stones = cells.clone().filter(|&cell| game.color(cell) == Some(color));
            stones.map(|cell| self.number(cell)).collect()
        };
        Ok(Facts {
            names: cells.clone().filter_map(|cell| self.0.name(cell)).collect(),
            red: stones(Color::Red),
            blue: stones(Color::Blue),
            chain: game.winning_path().iter().flatten().map(|&cell| self.number(cell)).collect(),
        })
    }
}
