//! The flags and values that several commands have.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use graph_games::Color;
use graph_games::format::Encoding;

use crate::letters::Rules;

#[derive(Args)]
pub struct RulesArgs {
    /// Who moves first
    #[arg(long, value_enum, default_value = "red", ignore_case = true)]
    pub first: Side,
    /// The vertices that Blue must join [default: all]
    #[arg(long, value_name = "A,B,...", allow_hyphen_values = true)]
    pub terminals: Option<String>,
}

#[derive(Args)]
pub struct BoardArgs {
    /// The bridges in the shortest crossing
    #[arg(default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=4000))]
    pub size: u16,
    /// Who moves first
    #[arg(long, value_enum, default_value = "blue", ignore_case = true)]
    pub first: Side,
}

#[derive(Args)]
pub struct HexGameArgs {
    /// A board's size, such as 7 or 4x6 for rows and columns [default: 5]; a game in SGF; with --terminals, the graphs
    #[arg(value_name = "SIZE|FILE")]
    pub place: Option<PathBuf>,
    /// The two vertices of the graph that Blue must join
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    pub terminals: Option<String>,
    /// Who moves first [default: red]
    #[arg(long, value_enum, ignore_case = true)]
    pub first: Option<Side>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub budget: crate::budget::BudgetArgs,
}

#[derive(Args)]
pub struct OutputArgs {
    /// Print one JSON object a line, with a checked certificate
    #[arg(long)]
    pub json: bool,
    /// Draw to this file, a board as SVG and a graph as Graphviz DOT; - prints only the picture
    #[arg(long, value_name = "FILE")]
    pub draw: Option<PathBuf>,
}

#[derive(Args)]
pub struct ProofArgs {
    /// Write a proof of the answer to this file, on a budget of its own
    #[arg(long, value_name = "FILE", help_heading = "Proofs")]
    pub proof: Option<PathBuf>,
    /// Print what the proof in this file proves, and search nothing
    #[arg(long, value_name = "FILE", help_heading = "Proofs", conflicts_with = "proof")]
    pub check: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadingArgs {
    /// The format of the graphs [default: told from the content]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
    /// Take exactly the first N lines for titles and headers [default: told from the content]
    #[arg(long, value_name = "N")]
    pub header_lines: Option<usize>,
    /// The two columns of an edge list that hold the ends, from 1 [default: as the header names them, or 1,2]
    #[arg(long, value_name = "A,B", value_parser = columns)]
    pub columns: Option<[usize; 2]>,
    /// Whether `u v` and `v u` in an edge list, DIMACS file or matrix are one edge or two
    #[arg(long, value_enum, value_name = "MEANING")]
    pub both_directions: Option<BothDirections>,
    /// Whether names that differ only in case, spaces or the like are one vertex
    #[arg(long, value_enum)]
    pub spelling: Option<Spelling>,
    /// Whether a # that could be part of a name starts a comment
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    pub comments: Option<bool>,
    #[command(flatten)]
    pub text: TextArgs,
}

#[derive(Args, Clone, Copy, Default)]
pub struct TextArgs {
    /// The encoding of the files, such as windows-1252, shift_jis or utf-16 [default: UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<Encoding>,
}

#[derive(Args)]
pub struct WordArgs {
    /// Play from the position after this word, which need not be in the list
    #[arg(long, value_name = "WORD")]
    pub start: Option<String>,
    /// Whose rules say which word may follow; needed where they differ on this list
    #[arg(long, value_enum, ignore_case = true)]
    pub rules: Option<Rules>,
    /// Take exactly the first N lines for titles and headers
    #[arg(long, value_name = "N")]
    pub header_lines: Option<usize>,
    /// Pass over these letters at the end of a word, such as ьъы or ー
    #[arg(long, value_name = "LETTERS", default_value = "", hide_default_value = true)]
    pub skip_letters: String,
    #[command(flatten)]
    pub text: TextArgs,
}

/// Also takes the names that Windows and Python have for two of its code pages.
fn encoding(label: &str) -> Result<Encoding, &'static str> {
    let label = label.to_lowercase().replace("cp932", "shift_jis").replace("cp949", "euc-kr");
    Encoding::for_label(&label)
        .ok_or("expected a label of the WHATWG Encoding Standard, such as euc-kr or windows-1251")
}

/// The two columns, counted from 0.
fn columns(text: &str) -> Result<[usize; 2], &'static str> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let pair = text.split_once(',').and_then(|(a, b)| Some([index(a)?, index(b)?]));
    pair.filter(|[a, b]| a != b).ok_or("expected two different numbers from 1, such as 2,3")
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Side {
    Red,
    Blue,
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::Blue => Self::Blue,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Engine {
    /// Lehman's theorem, for any size
    Packing,
    /// Memoized search on the contracted graph, for small graphs
    Minimax,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Contest,
    #[value(alias = "edge-list", alias = "csv")]
    Edges,
    Dimacs,
    Graph6,
    Sparse6,
    Digraph6,
    #[value(alias = "mtx")]
    MatrixMarket,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BothDirections {
    Merge,
    Keep,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Spelling {
    /// Names are one vertex only if they are equal
    Exact,
    /// Case, width, spaces, leading zeros and a final period do not matter
    Loose,
}
