//! Hex, which is too large to solve at once, so that each question searches only a little.

use graph_games::hex::Board;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{Color, CombinatorialGame, HexGame};
use serde::Serialize;
use wasm_bindgen::JsError;

use crate::table::Shown;

/// The board, and the stones of a game with or without the swap rule.
pub struct Hex<Game>(pub Board, pub fn(&Game) -> &HexGame);

#[derive(Serialize)]
pub struct Facts {
    names: Vec<String>,
    red: Vec<u32>,
    blue: Vec<u32>,
    /// The winner's chain, in order, once the game is over.
    chain: Vec<u32>,
}

impl<Game> Shown for Hex<Game>
where
    Game: CombinatorialGame<Player = Color, Move = NodeIndex> + Clone + 'static,
{
    type Game = Game;
    type Facts = Facts;

    const NODES: u64 = 8000;

    /// The cost of a guess grows with the square of the cells, so a board past 7 × 7 gets fewer.
    fn rating_nodes(&self) -> u64 {
        let cells = (self.0.rows() * self.0.columns()).max(49) as u64;
        Self::NODES * 49 * 49 / (cells * cells)
    }

    fn starter(&self) -> Color {
        Color::Red
    }

    fn number(&self, vertex: NodeIndex) -> u32 {
        vertex.index() as u32
    }

    fn numbered(&self, number: u32) -> NodeIndex {
        number.into()
    }

    fn facts(&self, game: &mut Game) -> Result<Facts, JsError> {
        let game = self.1(game);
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
