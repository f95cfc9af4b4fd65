//! The `value` command.

use graph_games::impartial::Nimber;
use graph_games::{ArcKaylesGame, NodeKaylesGame, Seat};
use serde::Serialize;

use crate::args::{OutputArgs, ValueArgs, ValueGame};
use crate::failure::Failure;
use crate::input::{KEEP_BOTH_DIRECTIONS, Source};
use crate::notation::{Edges, Game, Notation, Vertices};
use crate::output::Output;
use crate::picture::Picture;

pub fn run(args: &ValueArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref());
    let style = OutputArgs { json: args.json, draw: None };
    let mut output = Output::new(&style, Picture::Dot, [source])?;
    for file in source.graphs(&args.reading, KEEP_BOTH_DIRECTIONS)? {
        let file = &file?;
        let graph = file.graph();
        match args.game {
            ValueGame::NodeKayles => {
                let game =
                    args.budget.search(source, file, |it| NodeKaylesGame::new(&graph, it))?;
                print_nimber(&Vertices(file), &game, game.nimber(), &mut output)?;
            }
            ValueGame::ArcKayles => {
                let game = args.budget.search(source, file, |it| ArcKaylesGame::new(&graph, it))?;
                print_nimber(&Edges { file, graph }, &game, game.nimber(), &mut output)?;
            }
        }
    }
    output.finish()
}

fn print_nimber<N: Notation>(
    notation: &N,
    game: &impl Game<Player = Seat, Move = N::Move>,
    nimber: Nimber,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Solved<Move> {
        nimber: Nimber,
        winner: Option<Seat>,
        winning_moves: Vec<Move>,
    }

    if !output.is_json() {
        return output.line(nimber.get());
    }
    let winning_moves = notation.jsons(game.winning_moves());
    output.json(&Solved { nimber, winner: game.outcome().winner(), winning_moves })
}
