//! The `word-chain` command.

use crate::args::{WordArgs, WordChainArgs};
use crate::failure::Failure;
use crate::input::Source;
use crate::notation::Game;
use crate::output::{Output, Provable};
use crate::record::{Record, play_after};
use crate::report::report;
use crate::words::{Chain, Word, Words};

pub fn run(args: &WordChainArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref(), args.words.text);
    let moves = Source::named(args.record.as_deref(), args.words.text);
    let mut output =
        Output::plain(args.json, moves.into_iter().chain([source]))?.with_proofs(&args.proofs)?;
    let record = moves.map(Record::read).transpose()?;
    let (words, chain) = set_up(source, &args.words)?;
    let shortfall = match chain {
        Chain::OfArcs(game) => answer(&words, game, record.as_ref(), args, &mut output)?,
        Chain::OfVertices(game) => answer(&words, game, record.as_ref(), args, &mut output)?,
    };
    output.finish()?;
    shortfall.map_or(Ok(()), |message| Err(source.fault(message)))
}

fn answer<G: Game<Move: Word> + Provable>(
    words: &Words,
    mut game: G,
    record: Option<&Record<'_>>,
    args: &WordChainArgs,
    output: &mut Output<'_>,
) -> Result<Option<String>, Failure> {
    play_after(args.after.as_deref(), &words.spelled(), &mut game)?;
    report(&words.spelled(), &mut game, record.into(), (), &args.budget, output)
}

pub fn set_up(source: Source<'_>, args: &WordArgs) -> Result<(Words, Chain), Failure> {
    let words = Words::read(source, args)?;
    words.game().map(|chain| (words, chain)).map_err(|cause| source.fault(cause))
}
