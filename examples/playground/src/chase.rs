//! Cops and robbers, with how long the chase lasts after each move.

use graph_games::petgraph::graph::NodeIndex;
use graph_games::{CombinatorialGame, CopsAndRobberGame, Outcome, Seat};
use serde::Serialize;
use wasm_bindgen::JsError;

use crate::table::Shown;

/// A game that is drawn after this many rounds is an escape. The page's rules name the number.
const ROUNDS: usize = 10;

pub struct Chase {
    pub cops: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    cops: Vec<u32>,
    robber: Option<u32>,
    next_cop: Option<usize>,
    /// The rounds that are done, without the placing.
    round: usize,
    capture_time: Option<usize>,
    /// The same after each legal move.
    times: Vec<Option<usize>>,
}

impl Chase {
    fn round(&self, game: &CopsAndRobberGame) -> usize {
        (game.history().count() / (self.cops + 1)).saturating_sub(1)
    }
}

impl Shown for Chase {
    type Game = CopsAndRobberGame;
    type Facts = Facts;

    fn starter(&self) -> Seat {
        Seat::First
    }

    fn number(&self, vertex: NodeIndex) -> u32 {
        vertex.index() as u32
    }

    fn numbered(&self, number: u32) -> NodeIndex {
        number.into()
    }

    fn facts(&self, game: &mut CopsAndRobberGame) -> Result<Facts, JsError> {
        let mut times = Vec::new();
        for to in game.legal_moves().collect::<Vec<_>>() {
            game.play(to)?;
            times.push(game.capture_time());
            game.undo();
        }
        Ok(Facts {
            cops: game.cops().map(|cop| self.number(cop)).collect(),
            robber: game.robber().map(|robber| self.number(robber)),
            next_cop: game.next_cop(),
            round: self.round(game),
            capture_time: game.capture_time(),
            times,
        })
    }

    fn is_called_off(&self, game: &CopsAndRobberGame) -> bool {
        game.outcome() == Outcome::Draw && self.round(game) >= ROUNDS
    }
}
