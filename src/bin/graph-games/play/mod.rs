//! The `play` command: sets a game up, and hands it to the dialogue.

mod boards;
mod dialogue;
mod ink;
mod table;

use std::path::Path;

use graph_games::format::{BothDirections, GraphFile};

use crate::args::{PlayArgs, PlayGame, ReadingArgs};
use crate::failure::Failure;
use crate::input::Source;
use crate::notation::{Cells, Vertices};
use crate::{bridg_it, coloring, geography};

/// The board of `play grid` without a file. White wins it.
const SMALL_BOARD: &str = "XOXOX\nOXOXO\nXO.OX\nOXOXO\nOOXOX";

pub fn run(args: &PlayArgs) -> Result<(), Failure> {
    match &args.game {
        PlayGame::Grid { file: Some(path) } => {
            dialogue::play(&Cells, source(path)?.grid()?.game().clone(), args)
        }
        PlayGame::Grid { file: None } => {
            let game = SMALL_BOARD.parse().map_err(|error| Failure::of("the board", error))?;
            dialogue::play(&Cells, game, args)
        }
        PlayGame::BridgIt(board) => {
            let (bridges, game) = bridg_it::set_up(board)?;
            dialogue::play(&bridges, game, args)
        }
        PlayGame::Coloring { file: path, rules, reading } => {
            let file = first_graph(source(path)?, reading, None)?;
            let (edges, game) = coloring::set_up(source(path)?, &file, rules)?;
            dialogue::play(&edges, game, args)
        }
        PlayGame::Geography { file: path, start, reading } => {
            let file = first_graph(source(path)?, reading, geography::BOTH_DIRECTIONS)?;
            dialogue::play(&Vertices(&file), geography::set_up(source(path)?, &file, start)?, args)
        }
    }
}

fn source(path: &Path) -> Result<Source<'_>, Failure> {
    let source = Source::new(Some(path));
    source.path().map(|_| source).ok_or_else(|| {
        Failure::usage(
            "play",
            "your moves are on standard input, so the game must come from a file",
        )
    })
}

fn first_graph(
    source: Source<'_>,
    reading: &ReadingArgs,
    unflagged: Option<BothDirections>,
) -> Result<GraphFile, Failure> {
    source
        .graphs(reading, unflagged)?
        .next()
        .unwrap_or_else(|| Err(source.fault("play needs a graph")))
}
