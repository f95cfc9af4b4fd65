//! The `play` command: sets a game up, and hands it to the dialogue.

mod arc_boards;
mod boards;
mod dialogue;
mod ink;
mod keyboard;
mod table;

use std::path::Path;

use graph_games::format::GraphFile;
use graph_games::petgraph::graph::UnGraph;
use graph_games::search::{Budget, SearchError};
use graph_games::{ArcKaylesGame, ColGame, NodeKaylesGame, SnortGame};

use crate::args::{PaintingArgs, PlayArgs, PlayGame, ReadingArgs, SearchedArgs, TextArgs};
use crate::cops::Chase;
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::{Cells, Edges, Vertices};
use crate::words::Chain;
use crate::{bridg_it, coloring, geography, hex, progress, token, word_chain};

/// The board of `play grid` without a file. White wins it.
const SMALL_BOARD: &str = "XOXOX\nOXOXO\nXO.OX\nOXOXO\nOOXOX";

pub fn run(args: &PlayArgs) -> Result<(), Failure> {
    match &args.game {
        PlayGame::Grid { file: Some(path), text } => {
            dialogue::play(&Cells, source(path, *text)?.grid()?.game().clone(), args)
        }
        PlayGame::Grid { file: None, .. } => {
            let game = SMALL_BOARD.parse().map_err(|error| Failure::of("the board", error))?;
            dialogue::play(&Cells, game, args)
        }
        PlayGame::BridgIt(board) => {
            let (bridges, game) = bridg_it::set_up(board)?;
            dialogue::play(&bridges, game, args)
        }
        PlayGame::Coloring { file: path, rules, reading } => {
            let source = source(path, reading.text)?;
            let file = first_graph(source, reading, Kind::Multigraph)?;
            let (edges, game) = coloring::set_up(source, &file, rules)?;
            dialogue::play(&edges, game, args)
        }
        PlayGame::Hex { swap, set_up } => {
            let Some(terminals) = &set_up.terminals else {
                set_up
                    .place
                    .iter()
                    .try_for_each(|path| source(path, set_up.reading.text).map(drop))?;
                let (board, game) = hex::on_board(set_up)?;
                if *swap {
                    return dialogue::play(&board, hex::with_swap(&board, &game)?, args);
                }
                return dialogue::play(&board, game, args);
            };
            let source =
                source(set_up.place.as_deref().unwrap_or("-".as_ref()), set_up.reading.text)?;
            let file = first_graph(source, &set_up.reading, Kind::Simple)?;
            dialogue::play(
                &Vertices(&file),
                hex::on_graph((source, &file), terminals, set_up)?,
                args,
            )
        }
        PlayGame::Geography { start, directed, searched } => {
            let kind = geography::kind(*directed, &searched.budget)?;
            let source = source(&searched.file, searched.reading.text)?;
            let file = &first_graph(source, &searched.reading, kind)?;
            if *directed {
                let game = geography::set_up_directed(source, file, start)?;
                return dialogue::play(&Vertices(file), game, args);
            }
            dialogue::play(&Vertices(file), geography::set_up(source, file, start)?, args)
        }
        PlayGame::Token { file: path, start, reading } => {
            let source = source(path, reading.text)?;
            let file = first_graph(source, reading, Kind::Directed)?;
            dialogue::play(&Vertices(&file), token::set_up(source, &file, start)?, args)
        }
        PlayGame::WordChain { file: path, words, .. } => {
            match word_chain::set_up(source(path, words.text)?, words)? {
                (words, Chain::OfArcs(game)) => dialogue::play(&words.spelled(), game, args),
                (words, Chain::OfVertices(game)) => dialogue::play(&words.spelled(), game, args),
            }
        }
        PlayGame::Cops { cops, searched } => {
            let (file, game) = set_up_first(searched, |graph, budget| {
                Chase::new(graph, *cops, progress::aloud(budget))
            })?;
            dialogue::play(&Vertices(&file), game, args)
        }
        PlayGame::NodeKayles(searched) => {
            let (file, game) = set_up_first(searched, |graph, _| NodeKaylesGame::new(graph))?;
            dialogue::play(&Vertices(&file), game, args)
        }
        PlayGame::ArcKayles(searched) => {
            let (file, game) = set_up_first(searched, |graph, _| ArcKaylesGame::new(graph))?;
            dialogue::play(&Edges { file: &file, graph: file.graph() }, game, args)
        }
        &PlayGame::Snort(PaintingArgs { first, ref searched }) => {
            let (file, game) =
                set_up_first(searched, |graph, _| SnortGame::new(graph, first.into()))?;
            dialogue::play(&Vertices(&file), game, args)
        }
        &PlayGame::Col(PaintingArgs { first, ref searched }) => {
            let (file, game) =
                set_up_first(searched, |graph, _| ColGame::new(graph, first.into()))?;
            dialogue::play(&Vertices(&file), game, args)
        }
    }
}

fn set_up_first<G>(
    args: &SearchedArgs,
    new: impl FnOnce(&UnGraph<(), ()>, Budget) -> Result<G, SearchError>,
) -> Result<(GraphFile, G), Failure> {
    let source = source(&args.file, args.reading.text)?;
    let file = first_graph(source, &args.reading, Kind::Simple)?;
    let game =
        source.search(&file, &args.budget, "the winner", |budget| new(&file.graph(), budget))?;
    Ok((file, game))
}

fn source(path: &Path, text: TextArgs) -> Result<Source<'_>, Failure> {
    let source = Source::new(Some(path), text);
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
    kind: Kind,
) -> Result<GraphFile, Failure> {
    source.graphs(reading, kind)?.next().unwrap_or_else(|| Err(source.fault("play needs a graph")))
}
