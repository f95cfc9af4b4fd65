//! The flags that limit a search.

use std::time::Duration;

use clap::Args;
use graph_games::search::{Budget, Limit, SearchError};

use crate::interrupt;
use crate::progress::Progress;

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Searching")]
pub struct BudgetArgs {
    /// Stop after this long on one graph, such as 2s or 500ms; in play, on one move [default there: 5s]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time: Option<Duration>,
    /// Stop after this many nodes on one graph; in play, on one move
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
    /// Remember no more than this, such as 500M or 4G [default: 1G]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<usize>,
}

impl BudgetArgs {
    /// Hands out one budget for all searches of a graph or a move, and shows their progress.
    pub fn spend<T>(&self, search: impl FnOnce(Budget) -> T) -> T {
        let budget = self.memory.into_iter().fold(self.limit(Budget::default(), 1), Budget::memory);
        let progress = Progress::default();
        interrupt::listen(
            progress.watch(if self.has_end() { budget.shared() } else { budget }),
            search,
        )
    }

    /// The first half of a budget that [`spend`](Self::spend) has handed out.
    pub fn first_half(&self, budget: &Budget) -> Budget {
        self.limit(budget.clone(), 2)
    }

    /// The flags for one move of the computer's, which must always end.
    pub fn for_move(self) -> Self {
        if self.has_end() { self } else { Self { time: Some(Duration::from_secs(5)), ..self } }
    }

    /// One of the flags that were given.
    pub fn flag(&self) -> Option<&'static str> {
        let nodes = self.max_nodes.map(|_| "--max-nodes");
        nodes.or(self.memory.map(|_| "--memory")).or(self.time.map(|_| "--time"))
    }

    pub fn has_end(&self) -> bool {
        self.time.is_some() || self.max_nodes.is_some()
    }

    fn limit(&self, budget: Budget, parts: u32) -> Budget {
        let nodes = self.max_nodes.map_or(u64::MAX, |nodes| nodes / u64::from(parts));
        self.time.map(|time| time / parts).into_iter().fold(budget.nodes(nodes), Budget::time)
    }
}

/// Why a search ended, and what it has left `open` if it was stopped.
pub fn explain(error: &SearchError, open: &str) -> String {
    match error {
        SearchError::BudgetSpent { limit: Limit::Memory, .. } => {
            format!("{error}; it needs a larger --memory; still open: {open}")
        }
        SearchError::BudgetSpent { limit: Limit::Cancelled, nodes, .. } => {
            format!("the search was interrupted after {nodes} nodes; still open: {open}")
        }
        SearchError::BudgetSpent { .. } => format!("{error}; still open: {open}"),
        _ => error.to_string(),
    }
}

fn number_and_unit(text: &str) -> (Option<f64>, &str) {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    (number.trim().parse().ok().filter(|&number| number >= 0.0), unit)
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = match number_and_unit(&text.to_lowercase()) {
        (Some(number), "ms") => Some(number / 1000.0),
        (Some(number), "s") => Some(number),
        (Some(number), "m" | "min") => Some(number * 60.0),
        (Some(number), "h") => Some(number * 3600.0),
        _ => None,
    };
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number and one of the units ms, s, m and h, such as 2s or 500ms")
}

/// A number with a unit, which counts in powers of 1024. A bare number could mean any of them.
fn bytes(text: &str) -> Result<usize, &'static str> {
    let text = text.to_uppercase();
    let (number, unit) = number_and_unit(&text);
    let prefix = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == prefix);
    match (number, power) {
        (Some(number), Some(power)) if !unit.is_empty() => {
            Ok((number * 1024_f64.powi(power as i32)) as usize)
        }
        _ => Err("expected a number and a unit, such as 500M or 4G"),
    }
}
