//! The switching game and Bridg-It, with the certificate.

use graph_games::coloring::{BridgIt, Certificate};
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::{Certified, Color, EdgeColoringGame};
use serde::Serialize;
use wasm_bindgen::JsError;

use crate::table::Shown;

pub struct Coloring(pub Option<BridgIt>);

#[derive(Serialize)]
pub struct Facts {
    /// In Bridg-It, each edge's row and column.
    cells: Vec<[usize; 2]>,
    /// The free edges of Blue's two trees, or of Red's two forests if the proof has any.
    forests: [Vec<u32>; 2],
    /// Red's parts, of which Blue's proof has none.
    parts: Vec<Part>,
    /// The free edges between two parts.
    crossing: Vec<u32>,
}

#[derive(Serialize)]
struct Part {
    vertices: Vec<usize>,
    /// Those within it that are not cut.
    edges: Vec<u32>,
}

impl Shown for Coloring {
    type Game = EdgeColoringGame;
    type Facts = Facts;

    fn starter(&self) -> Color {
        self.0.map_or(Color::Red, |_| Color::Blue)
    }

    fn number(&self, edge: EdgeIndex) -> u32 {
        edge.index() as u32
    }

    fn numbered(&self, number: u32) -> EdgeIndex {
        number.into()
    }

    fn facts(&self, game: &mut EdgeColoringGame) -> Result<Facts, JsError> {
        let (parts, forests) = match game.certificate() {
            Certificate::Trees(trees) => (Vec::new(), trees),
            Certificate::Partition(parts) => (parts, Default::default()),
            Certificate::Separation { partition, forests, .. } => (partition, forests),
            _ => Default::default(),
        };
        let part = |vertex: NodeIndex| parts.iter().position(|part| part.contains(&vertex));
        let is_inside = |edge| game.ends(edge).is_some_and(|(u, v)| part(u) == part(v));
        let is_free = |edge| game.color(edge).is_none();
        let numbers = |is_kept: &dyn Fn(EdgeIndex) -> bool| {
            game.edges().filter(|&edge| is_kept(edge)).map(|edge| self.number(edge)).collect()
        };
        let describe = |part: &Vec<NodeIndex>| Part {
            vertices: part.iter().map(|vertex| vertex.index()).collect(),
            edges: numbers(&|edge| {
                let is_here = game.ends(edge).is_some_and(|(end, _)| part.contains(&end));
                is_here && is_inside(edge) && game.color(edge) != Some(Color::Red)
            }),
        };
        let cells = game.edges().filter_map(|edge| self.0?.cell(edge));
        Ok(Facts {
            cells: cells.map(|cell| [cell.row(), cell.column()]).collect(),
            forests: forests.map(|forest| numbers(&|edge| forest.contains(&edge) && is_free(edge))),
            parts: parts.iter().map(describe).collect(),
            crossing: numbers(&|edge| !is_inside(edge) && is_free(edge)),
        })
    }
}
