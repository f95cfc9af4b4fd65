//! The `word-chain` command.

use crate::args::{WordArgs, WordChainArgs};
use crate::failure::Failure;
use crate::input::Source;
use crate::output::Output;
use crate::record::Record;
use crate::report::report;
use crate::words::{Chain, Words};

pub fn run(args: &WordChainArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref(), args.words.text);
    let moves = Source::named(args.record.as_deref(), args.words.text);
    let mut output = Output::plain(args.json, moves.into_iter().chain([source]))?;
    let record = moves.map(Record::read).transpose()?;
    let (words, chain) = set_up(source, &args.words)?;
    let (record, budget) = (record.as_ref(), &args.budget);
    let shortfall = match chain {
        Chain::OfArcs(mut game) => {
            report(&words.spelled(), &mut game, record, (), budget, &mut output)?
        }
        Chain::OfVertices(mut game) => {
            report(&words.spelled(), &mut game, record, (), budget, &mut output)?
        }
    };
    output.finish()?;
    shortfall.map_or(Ok(()), |message| Err(source.fault(message)))
}

pub fn set_up(source: Source<'_>, args: &WordArgs) -> Result<(Words, Chain), Failure> {
    let words = Words::read(source, args)?;
    words.game().map(|chain| (words, chain)).map_err(|cause| source.fault(cause))
}
