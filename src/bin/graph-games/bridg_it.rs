//! The `bridg-it` command.

use graph_games::coloring::BridgIt;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{EdgeColoringGame, draw};

use crate::args::{BoardArgs, BridgItArgs};
use crate::coloring::Solved;
use crate::failure::Failure;
use crate::input::Source;
use crate::memory;
use crate::notation::{Bridges, Notation};
use crate::output::Output;
use crate::picture::Picture;
use crate::record::{self, Record};

/// More than one vertex and its two bridges take to solve, and to draw into a text that grows
/// by doubling.
const BYTES_TO_SOLVE: usize = 400;
const BYTES_TO_DRAW: usize = 2600;

pub fn run(args: &BridgItArgs) -> Result<(), Failure> {
    let moves = Source::named(args.record.as_deref(), args.text);
    let mut output = Output::new(&args.output, Picture::Svg, moves)?;
    let record = moves.map(Record::read).transpose()?;
    if args.output.draw.is_some() {
        check_memory(&args.board, BYTES_TO_DRAW)?;
    }
    let (bridges, mut game) = set_up(&args.board)?;
    record::play_after(args.after.as_deref(), &bridges, &mut game)?;
    let judged = record.map(|record| record.judge(&bridges, &game)).transpose()?;
    let review = judged.as_ref().map(|judged| &judged.review);
    if output.is_json() {
        output.json(&Solved::new(&bridges, &game, review, NodeIndex::index)?)?;
    } else {
        bridges.print_solution(&game, &mut output)?;
        review.map_or(Ok(()), |review| record::explain(&bridges, review, &mut output))?;
    }
    output.draw(|| {
        draw::bridg_it_svg(&bridges.0, judged.as_ref().map_or(&game, |judged| &judged.end))
    })?;
    output.finish()
}

pub fn set_up(args: &BoardArgs) -> Result<(Bridges, EdgeColoringGame), Failure> {
    let board = BridgIt::new(args.size.into()).map_err(|error| Failure::of("the board", error))?;
    check_memory(args, BYTES_TO_SOLVE)?;
    Ok((Bridges(board), board.game(args.first.into())))
}

fn check_memory(args: &BoardArgs, bytes_each: usize) -> Result<(), Failure> {
    memory::check(usize::from(args.size).pow(2), bytes_each, "vertices")
        .map_err(|cause| Failure::of("the board", cause))
}
