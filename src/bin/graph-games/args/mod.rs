//! The commands and their flags. The doc comments here are the text of `--help`.

mod play;
mod shared;

use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum};

pub use self::play::*;
pub use self::shared::*;
use crate::budget::BudgetArgs;

/// Solves two-player games on graphs exactly.
#[derive(Parser)]
#[command(
    name = "graph-games",
    version,
    after_help = "\
Examples:
  graph-games coloring network.csv
  graph-games grid board.txt --explain
  graph-games geography map.txt --start Oslo
  graph-games bridg-it 5 --draw board.svg
  graph-games value node-kayles graphs.g6
  graph-games word-chain cities.txt
  graph-games cops network.csv
  graph-games play bridg-it

Exit status: 0 answered, 1 bad input or a spent budget, 2 bad usage."
)]
pub enum Command {
    /// Shannon's switching game: prints YES if Blue wins and NO if Red does, for each graph
    #[command(after_help = "\
Examples:
  graph-games coloring network.csv --terminals Oslo,Bergen --first blue --json
  nauty-geng 7 | graph-games coloring --keep blue | nauty-countg")]
    Coloring(ColoringArgs),
    /// The sliding game: prints White's mistakes in a record, or who wins a board without one
    #[command(after_help = "Example:\n  graph-games grid board.txt --explain --draw board.svg")]
    Grid(GridArgs),
    /// Vertex geography: prints the starts from which the first player wins, for each graph
    #[command(after_help = "\
Examples:
  graph-games geography map.txt --start Oslo --record moves.txt
  graph-games geography flights.csv --directed")]
    Geography(GeographyArgs),
    /// Bridg-It: prints the winner and the winning moves, and judges a record
    #[command(
        after_help = "Example:\n  graph-games bridg-it 5 --record moves.txt --draw board.svg"
    )]
    BridgIt(BridgItArgs),
    /// Hex, on a board or on any graph: prints the winner and the winning moves, and judges a record
    #[command(after_help = "\
Examples:
  graph-games hex 5 --draw board.svg
  graph-games hex game.sgf --explain --time 10s
  graph-games hex 7 --after \"d4 c5\" --proof proof.json
  graph-games hex network.csv --terminals Oslo,Tromsø")]
    Hex(HexArgs),
    /// Games that fall into parts: prints the value of each graph
    #[command(after_help = "\
Examples:
  graph-games value snort network.csv --json
  graph-games value col map.csv --winner --first red
  nauty-geng -c 8 | graph-games value node-kayles | sort | uniq -c")]
    Value(ValueArgs),
    /// A token that follows arcs and may return: prints win, loss or draw and the distance, for each vertex
    #[command(after_help = "\
Examples:
  graph-games token arcs.txt --start a --json
  graph-games token acyclic.txt --nimbers")]
    Token(TokenArgs),
    /// Each word starts with the last letter of the one before: prints the winning first words
    #[command(after_help = "\
Examples:
  graph-games word-chain cities.txt --start Oslo
  graph-games word-chain goroda.txt --encoding windows-1251 --rules russian")]
    WordChain(WordChainArgs),
    /// Cops and robbers: prints how many cops catch the robber, for each graph
    #[command(after_help = "\
Examples:
  graph-games cops network.csv --cops 2 --json
  nauty-geng -c 7 | graph-games cops | sort | uniq -c")]
    Cops(CopsArgs),
    /// A parity game in PGSolver's format: prints the checked solution in the same format
    #[command(after_help = "\
Examples:
  graph-games parity arbiter.pg > arbiter.sol
  graph-games parity arbiter.pg --check arbiter.sol
  graph-games parity small.pg --draw - | dot -Tsvg > small.svg")]
    Parity(ParityArgs),
    /// Play against the computer, with hint, undo and redo
    #[command(after_help = "\
Examples:
  graph-games play bridg-it 4 --level 2
  graph-games play coloring network.csv --as blue")]
    Play(PlayArgs),
}

#[derive(Args)]
#[command(mut_arg("check", |flag| flag.conflicts_with_all(["record", "draw", "keep"])))]
pub struct ColoringArgs {
    /// The graphs; - or nothing for standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Print only the graphs that this side wins, as they came; for graph6 and sparse6
    #[arg(long, value_enum, value_name = "SIDE", ignore_case = true, conflicts_with_all = ["json", "draw", "record", "after"])]
    pub keep: Option<Side>,
    /// How to solve
    #[arg(long, value_enum, default_value = "packing")]
    pub engine: Engine,
    /// Judge the moves in this file, one a line: an edge's number from 0, or its two ends
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Answer for the position after these moves, such as "0 3"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub after: Option<String>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub proofs: ProofArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

#[derive(Args)]
pub struct GridArgs {
    /// Each a board and its record; - or nothing for standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// List every mistake by either player, with a move that would have won
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub text: TextArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
#[command(mut_arg("check", |flag| flag.conflicts_with_all(["record", "draw"])))]
#[command(mut_arg("proof", |flag| flag.requires("start")), mut_arg("check", |flag| flag.requires("start")))]
pub struct GeographyArgs {
    /// The graphs; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// Print the winner and the winning moves with the token on this vertex
    #[arg(long, value_name = "V", allow_negative_numbers = true)]
    pub start: Option<String>,
    /// Judge the moves in this file, one vertex a line
    #[arg(long, value_name = "FILE", requires = "start")]
    pub record: Option<PathBuf>,
    /// Answer for the position after these moves, such as "Bergen Bodø"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, requires = "start")]
    pub after: Option<String>,
    /// Follow each edge only from its first end to its second, and solve by search
    #[arg(long, conflicts_with = "draw")]
    pub directed: bool,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub proofs: ProofArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

#[derive(Args)]
pub struct TokenArgs {
    /// The directed graphs; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// Print the winner and the good moves with the token on this vertex
    #[arg(long, value_name = "V", allow_negative_numbers = true)]
    pub start: Option<String>,
    /// Judge the moves in this file, one vertex a line
    #[arg(long, value_name = "FILE", requires = "start")]
    pub record: Option<PathBuf>,
    /// Answer for the position after these moves, such as "b c"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, requires = "start")]
    pub after: Option<String>,
    /// Print each vertex's nimber instead; the graph must have no cycle
    #[arg(long, conflicts_with = "start")]
    pub nimbers: bool,
    /// Print one JSON object a line, with a checked certificate
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args)]
#[command(mut_arg("check", |flag| flag.conflicts_with_all(["record"])))]
pub struct WordChainArgs {
    /// The words, one a line; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// Judge the moves in this file, one word a line
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Answer for the position after these moves, such as "Oslo Ottawa"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub after: Option<String>,
    #[command(flatten)]
    pub words: WordArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub proofs: ProofArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

#[derive(Args)]
#[command(mut_arg("check", |flag| flag.conflicts_with_all(["record"])))]
pub struct CopsArgs {
    /// The graphs; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// Print whether this many cops win, where the first may start, and the rounds from the best start
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub cops: Option<u16>,
    /// Judge the moves in this file, one vertex a line: each cop's and then the robber's, round by round
    #[arg(long, value_name = "FILE", requires = "cops")]
    pub record: Option<PathBuf>,
    /// Answer for the position after these moves, such as "a d"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, requires = "cops")]
    pub after: Option<String>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub proofs: ProofArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

#[derive(Args)]
pub struct BridgItArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Judge the moves in this file, one `row column` a line
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Answer for the position after these moves, such as "1,3 2,2"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub after: Option<String>,
    #[command(flatten)]
    pub text: TextArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
#[command(mut_arg("check", |flag| flag.conflicts_with_all(["record", "draw", "explain"])))]
pub struct HexArgs {
    #[command(flatten)]
    pub game: HexGameArgs,
    /// Judge the moves in this file, one a line: a cell such as c4, or a vertex
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Answer for the position after these moves, such as "c2 b3" or "c2 swap"
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true)]
    pub after: Option<String>,
    /// Judge the moves of the file and of --after, from the last and as far as the budget goes
    #[arg(long, conflicts_with = "record")]
    pub explain: bool,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Draw the board to this file as SVG; - prints only the picture
    #[arg(long, value_name = "FILE", conflicts_with = "terminals")]
    pub draw: Option<PathBuf>,
    #[command(flatten)]
    pub proofs: ProofArgs,
}

#[derive(Args)]
pub struct ParityArgs {
    /// The game; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// Check the solution in this file, and solve nothing
    #[arg(long, value_name = "SOLUTION", conflicts_with_all = ["time", "max_nodes", "memory"])]
    pub check: Option<PathBuf>,
    /// Also write the solution, which is its own proof, to this file
    #[arg(long, value_name = "FILE", conflicts_with = "check")]
    pub proof: Option<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub text: TextArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

#[derive(Args)]
#[command(mut_arg("check", |flag| flag.conflicts_with_all(["draw"])))]
pub struct ValueArgs {
    /// The game
    #[arg(value_enum, ignore_case = true)]
    pub game: ValueGame,
    /// The graphs; - or nothing for standard input
    pub file: Option<PathBuf>,
    /// Print one JSON object a line, with the winner and the winning moves
    #[arg(long)]
    pub json: bool,
    /// Who moves first in Snort and Col, which the value does not depend on [default: blue]
    #[arg(long, value_enum, ignore_case = true)]
    pub first: Option<Side>,
    /// Print only who wins, which can take far less than the value
    #[arg(long, conflicts_with = "draw")]
    pub winner: bool,
    /// Write the thermograph of Snort or Col as SVG; - prints it alone
    #[arg(long, value_name = "FILE")]
    pub draw: Option<PathBuf>,
    #[command(flatten)]
    pub proofs: ProofArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ValueGame {
    /// Take a vertex and its neighbors; prints the nimber
    NodeKayles,
    /// Take an edge and its ends; prints the nimber
    ArcKayles,
    /// Paint a vertex that has no neighbor of the opponent's color; prints Conway's value
    Snort,
    /// Paint a vertex that has no neighbor of your own color; prints Conway's value
    Col,
}
