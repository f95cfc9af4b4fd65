//! The `word-chain` command.

use graph_games::ArcGeographyGame;

use crate::args::{WordArgs, WordChainArgs};
use crate::budget::BudgetArgs;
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
    let (words, mut game) = set_up(source, &args.words, &args.budget)?;
    let shortfall = report(&words, &mut game, record.as_ref(), (), &args.budget, &mut output)?;
    output.finish()?;
    shortfall.map_or(Ok(()), |message| Err(source.fault(message)))
}

pub fn set_up(
    source: Source<'_>,
    args: &WordArgs,
    budget: &BudgetArgs,
) -> Result<(Words, ArcGeographyGame), Failure> {
    let words = Words::read(source, args)?;
    let game = budget.spend(|budget| match words.start {
        Some(letter) => ArcGeographyGame::unsolved(&words.graph, letter, budget),
        None => ArcGeographyGame::unsolved_from_any_arc(&words.graph, budget),
    });
    Ok((words, game.map_err(|error| source.fault(error))?))
}
