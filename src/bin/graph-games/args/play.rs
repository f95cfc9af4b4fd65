//! The games of `play`, and its flags.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use graph_games::Opponent;

use super::{BoardArgs, HexGameArgs, ReadingArgs, RulesArgs, Side, TextArgs, WordArgs};
use crate::budget::BudgetArgs;

#[derive(Args)]
pub struct PlayArgs {
    #[command(subcommand)]
    pub game: PlayGame,
    /// Your side: red, blue, white, black, cops, robber, first or second [default: first]
    #[arg(long = "as", value_name = "SIDE", global = true, ignore_case = true, hide_possible_values = true,
        value_parser = ["red", "blue", "white", "black", "cops", "robber", "first", "second"])]
    pub side: Option<String>,
    /// The computer's strength, from 0 for random play to 5 for its best, which is perfect where the budget allows
    #[arg(long, value_name = "N", global = true, default_value_t = Opponent::TOP_LEVEL,
        value_parser = clap::value_parser!(u8).range(..=i64::from(Opponent::TOP_LEVEL)))]
    pub level: u8,
    /// Another seed gives another game, wherever the computer guesses
    #[arg(long, value_name = "N", global = true, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Subcommand)]
pub enum PlayGame {
    /// The sliding game
    #[command(after_help = "Example:\n  graph-games play grid board.txt --as black")]
    Grid {
        /// The board; nothing for a small one
        file: Option<PathBuf>,
        #[command(flatten)]
        text: TextArgs,
    },
    /// Bridg-It
    #[command(after_help = "Example:\n  graph-games play bridg-it 4")]
    BridgIt(BoardArgs),
    /// Shannon's switching game
    #[command(after_help = "Example:\n  graph-games play coloring network.csv --as blue")]
    Coloring {
        /// The file whose first graph is played on
        file: PathBuf,
        #[command(flatten)]
        rules: RulesArgs,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// Hex, on a board or on any graph
    #[command(after_help = "Example:\n  graph-games play hex 11 --as blue --time 1s")]
    Hex {
        /// Let the second player take the first stone over, by typing swap
        #[arg(long, conflicts_with = "terminals")]
        swap: bool,
        #[command(flatten)]
        set_up: HexGameArgs,
    },
    /// Vertex geography
    #[command(after_help = "Example:\n  graph-games play geography map.txt --start Oslo")]
    Geography {
        /// Where the token starts
        #[arg(long, value_name = "V", allow_negative_numbers = true)]
        start: String,
        /// Follow each edge only from its first end to its second
        #[arg(long)]
        directed: bool,
        #[command(flatten)]
        searched: SearchedArgs,
    },
    /// A token that follows arcs and may return
    #[command(after_help = "Example:\n  graph-games play token arcs.txt --start a")]
    Token {
        /// The file whose first graph is played on
        file: PathBuf,
        /// Where the token starts
        #[arg(long, value_name = "V", allow_negative_numbers = true)]
        start: String,
        #[command(flatten)]
        reading: ReadingArgs,
    },
    /// A word chain
    #[command(after_help = "Example:\n  graph-games play word-chain cities.txt")]
    WordChain {
        /// The words, one a line
        file: PathBuf,
        #[command(flatten)]
        words: WordArgs,
        #[command(flatten)]
        budget: BudgetArgs,
    },
    /// Cops and robbers
    #[command(after_help = "Example:\n  graph-games play cops network.csv --as robber")]
    Cops {
        /// The number of cops [default: just enough to win]
        #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=1024))]
        cops: Option<u16>,
        #[command(flatten)]
        searched: SearchedArgs,
    },
    /// Node Kayles: take a vertex and its neighbors
    #[command(after_help = "Example:\n  graph-games play node-kayles network.csv")]
    NodeKayles(SearchedArgs),
    /// Arc Kayles: take an edge and its ends
    #[command(after_help = "Example:\n  graph-games play arc-kayles network.csv")]
    ArcKayles(SearchedArgs),
    /// Snort: paint a vertex that has no neighbor of the opponent's color
    #[command(after_help = "Example:\n  graph-games play snort network.csv --as red")]
    Snort(PaintingArgs),
    /// Col: paint a vertex that has no neighbor of your own color
    #[command(after_help = "Example:\n  graph-games play col network.csv --first red")]
    Col(PaintingArgs),
}

impl PlayGame {
    /// The budget flags, of which a game that never searches has none.
    pub fn budget(&self) -> BudgetArgs {
        match self {
            Self::Grid { .. } | Self::BridgIt(_) | Self::Coloring { .. } | Self::Token { .. } => {
                BudgetArgs::default()
            }
            Self::WordChain { budget, .. }
            | Self::Hex { set_up: HexGameArgs { budget, .. }, .. } => *budget,
            Self::Geography { searched, .. }
            | Self::Cops { searched, .. }
            | Self::NodeKayles(searched)
            | Self::ArcKayles(searched)
            | Self::Snort(PaintingArgs { searched, .. })
            | Self::Col(PaintingArgs { searched, .. }) => searched.budget,
        }
    }
}

#[derive(Args)]
pub struct PaintingArgs {
    /// Who moves first
    #[arg(long, value_enum, default_value = "blue", ignore_case = true)]
    pub first: Side,
    #[command(flatten)]
    pub searched: SearchedArgs,
}

/// The graph of a game that is solved by search.
#[derive(Args)]
pub struct SearchedArgs {
    /// The file whose first graph is played on
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub budget: BudgetArgs,
}
