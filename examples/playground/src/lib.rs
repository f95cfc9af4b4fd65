//! The crate's games for the page, which speaks in JSON and numbers every move and player.

mod chase;
mod coloring;
mod grid;
mod hex;
mod kayles;
mod table;

use graph_games::coloring::{BridgIt, Rules};
use graph_games::hex::{Board, SwapGame};
use graph_games::petgraph::graph::{NodeIndex, UnGraph};
use graph_games::search::Budget;
use graph_games::{
    Color, CombinatorialGame, CopsAndRobberGame, EdgeColoringGame, GridMoveGame, NodeKaylesGame,
    graph,
};
use serde::Deserialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use self::table::{AnyTable, Table};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Setup {
    BridgIt { size: usize },
    Switching { graph: Graph, terminals: Vec<u32> },
    Hex { size: usize, swap: bool },
    Grid { board: String },
    Kayles { graph: Graph },
    Cops { graph: Graph, cops: usize },
}

#[derive(Deserialize)]
struct Graph {
    vertices: usize,
    edges: Vec<(usize, usize)>,
}

impl Graph {
    fn build(self) -> Result<UnGraph<(), ()>, JsError> {
        Ok(graph::from_edges(self.vertices, self.edges)?)
    }
}

/// A tab has less memory to spare than a program.
fn budget() -> Budget {
    Budget::default().memory(64 << 20)
}

/// One game, which can be asked about any line of play.
#[wasm_bindgen]
pub struct Session(Box<dyn AnyTable>);

#[wasm_bindgen]
impl Session {
    /// The start of the game that `setup` describes. This and each question take a short time, at
    /// any size that the page offers.
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> Result<Self, JsError> {
        Ok(Self(match serde_json::from_str(setup)? {
            Setup::BridgIt { size } => {
                let board = BridgIt::new(size)?;
                Table::boxed(coloring::Coloring(Some(board)), board.game(Color::Blue))
            }
            Setup::Switching { graph, terminals } => {
                let rules = Rules::default().terminals(terminals.into_iter().map(NodeIndex::from));
                let game = EdgeColoringGame::with_rules(&graph.build()?, rules)?;
                Table::boxed(coloring::Coloring(None), game)
            }
            Setup::Hex { size, swap } => {
                let board = Board::new(size, size)?;
                match SwapGame::new(board, Color::Red).filter(|_| swap) {
                    Some(game) => Table::boxed(hex::Hex(board, SwapGame::position), game),
                    None => Table::boxed(hex::Hex(board, |game| game), board.game(Color::Red)),
                }
            }
            Setup::Grid { board } => {
                let game: GridMoveGame = board.parse()?;
                Table::boxed(grid::Grid { columns: game.columns() }, game)
            }
            Setup::Kayles { graph } => {
                let graph = graph.build()?;
                let game = NodeKaylesGame::new(&graph)?;
                game.try_outcome(budget().nodes(5_000_000))?;
                Table::boxed(kayles::Kayles(graph), game)
            }
            Setup::Cops { graph, cops } => {
                let game = CopsAndRobberGame::new(&graph.build()?, cops, budget())?;
                Table::boxed(chase::Chase { cops }, game)
            }
        }))
    }

    /// All that the page shows after the first `at` moves of `line`, as JSON, with a review of
    /// `record` if that is a whole game. If the winner is not known yet, the same call searches on.
    pub fn view(&mut self, line: &[u32], at: usize, record: &[u32]) -> Result<String, JsError> {
        self.0.view(line, at, record)
    }

    /// Every legal move after `line` with how good it is or looks, the best first, as JSON.
    pub fn analyze(&mut self, line: &[u32]) -> Result<String, JsError> {
        self.0.analyze(line)
    }

    /// The move of an opponent of this level after `line`, unless the game is over.
    pub fn choose(&mut self, line: &[u32], level: u8, seed: u32) -> Result<Option<u32>, JsError> {
        self.0.choose(line, level, seed)
    }
}
