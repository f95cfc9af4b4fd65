//! Node Kayles, with the nimber of each part that is left.

use graph_games::petgraph::algo::kosaraju_scc;
use graph_games::petgraph::graph::{NodeIndex, UnGraph};
use graph_games::petgraph::stable_graph::StableUnGraph;
use graph_games::{CombinatorialGame, NodeKaylesGame, Seat};
use serde::Serialize;
use wasm_bindgen::JsError;

use crate::table::Shown;

pub struct Kayles(pub UnGraph<(), ()>);

#[derive(Serialize)]
pub struct Facts {
    nimber: u32,
    parts: Vec<Part>,
}

#[derive(Serialize)]
struct Part {
    vertices: Vec<u32>,
    nimber: u32,
}

impl Kayles {
    fn within(&self, vertices: &[NodeIndex]) -> StableUnGraph<(), ()> {
        let mut graph = StableUnGraph::from(self.0.clone());
        graph.retain_nodes(|_, vertex| vertices.contains(&vertex));
        graph
    }
}

impl Shown for Kayles {
    type Game = NodeKaylesGame;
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

    fn facts(&self, game: &mut NodeKaylesGame) -> Result<Facts, JsError> {
        let components = kosaraju_scc(&self.within(&game.legal_moves().collect::<Vec<_>>()));
        let mut parts = Vec::new();
        for part in &components {
            let nimber = match components.len() {
                1 => game.nimber(),
                _ => NodeKaylesGame::new(&self.within(part))?.try_nimber(crate::budget())?,
            };
            let vertices = part.iter().map(|&vertex| self.number(vertex)).collect();
            parts.push(Part { vertices, nimber: nimber.get() });
        }
        parts.sort_by_key(|part| part.vertices.iter().copied().min());
        Ok(Facts { nimber: game.nimber().get(), parts })
    }
}
