//! The `word-chain` command.

use graph_games::ArcGeographyGame;

use crate::args::{WordArgs, WordChainArgs};
use crate::failure::Failure;
use crate::input::Source;
use crate::output::Output;
use crate::record::Record;
use crate::report::report;
use crate::words::Words;

pub fn run(args: &WordChainArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref(), args.words.text);
    let moves = Source::named(args.record.as_deref(), args.words.text);
    let mut output = Output::plain(args.json, moves.into_iter().chain([source]))?;
    let record = moves.map(Record::read).transpose()?;
    let (words, mut game) = set_up(source, &args.words)?;
    let shortfall = report(&words, &mut game, record.as_ref(), (), &args.budget, &mut output)?;
    output.finish()?;
    shortfall.map_or(Ok(()), |message| Err(source.fault(message)))
}

pub fn set_up(source: Source<'_>, args: &WordArgs) -> Result<(Words, ArcGeographyGame), Failure> {
    let words = Words::read(source, args)?;
    let game = match words.start {
        Some(letter) => ArcGeographyGame::new(&words.graph, letter),
        None => ArcGeographyGame::from_any_arc(&words.graph),
    };
    Ok((words, game.map_err(|error| source.fault(error))?))
}
