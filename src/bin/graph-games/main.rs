//! The command line: arguments in, text out, and no game logic.

mod args;
mod bridg_it;
mod budget;
mod coloring;
mod cops;
mod failure;
mod geography;
mod grid;
mod hex;
mod hints;
mod input;
mod interrupt;
mod letters;
mod memory;
mod notation;
mod output;
mod parity;
mod picture;
mod play;
mod progress;
mod proofs;
mod proved;
mod record;
mod report;
mod terminal;
mod token;
mod value;
mod valued;
mod word_chain;
mod word_list;
mod words;

use std::process::ExitCode;

use clap::Parser;

use args::Command;
use failure::Failure;

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Coloring(args) => coloring::run(&args),
        Command::Grid(args) => grid::run(&args),
        Command::Geography(args) => geography::run(&args),
        Command::BridgIt(args) => bridg_it::run(&args),
        Command::Hex(args) => hex::run(&args),
        Command::Value(args) => value::run(&args),
        Command::Token(args) => token::run(&args),
        Command::WordChain(args) => word_chain::run(&args),
        Command::Cops(args) => cops::run(&args),
        Command::Parity(args) => parity::run(&args),
        Command::Play(args) => play::run(&args),
    };
    let (message, status) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Message(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    terminal::tell(message);
    ExitCode::from(status)
}
