//! What a search has spent of its budget.

use core::fmt;
use core::sync::atomic::Ordering;

use super::{Budget, Limit, SearchError};

const NODES_PER_REPORT: u64 = 1 << 12;
/// Reading the clock costs about as much as a cheap node.
#[cfg(feature = "std")]
const NODES_PER_LOOK: u64 = 16;
/// What the current line may take under any budget.
const LINE_ALLOWANCE: usize = 64 << 10;

/// The work of one call to a solver. The [module](crate::search) has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stats {
    nodes: u64,
    memo_hits: u64,
}

impl Stats {
    /// The positions whose moves were followed.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The moves that led to a position which the solver remembered, and did not search again.
    pub fn memo_hits(&self) -> u64 {
        self.memo_hits
    }
}

/// Holds the current call of a solver to its budget.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    pub budget: Budget,
    pub stats: Stats,
    #[cfg(feature = "std")]
    deadline: Option<std::time::Instant>,
}

impl Meter {
    /// Starts the first call.
    pub fn new(budget: Budget) -> Self {
        Self {
            #[cfg(feature = "std")]
            deadline: budget.deadline(),
            budget,
            stats: Stats::default(),
        }
    }

    /// Holds the current call to another budget.
    pub fn set_budget(&mut self, budget: Budget) {
        *self = Self { stats: self.stats, ..Self::new(budget) };
    }

    /// Starts another call.
    pub fn restart(&mut self) {
        *self = Self::new(core::mem::take(&mut self.budget));
    }

    /// Counts one more node, if the budget allows it.
    #[inline]
    pub fn spend_node(&mut self) -> Result<(), SearchError> {
        let Budget { nodes, cancel, progress, .. } = &self.budget;
        if self.stats.nodes >= *nodes {
            return Err(self.stopped_by(Limit::Nodes));
        }
        if cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(self.stopped_by(Limit::Cancelled));
        }
        #[cfg(feature = "std")]
        if self.stats.nodes % NODES_PER_LOOK == 1
            && self.deadline.is_some_and(|deadline| std::time::Instant::now() >= deadline)
        {
            return Err(self.stopped_by(Limit::Time));
        }
        self.stats.nodes += 1;
        if let (0, Some(report)) = (self.stats.nodes % NODES_PER_REPORT, progress) {
            report(self.stats);
        }
        Ok(())
    }

    #[inline]
    pub fn count_hit(&mut self) {
        self.stats.memo_hits += 1;
    }

    /// Refuses a line of play that takes more than the whole budget.
    #[inline]
    pub fn check_line(&self, bytes: usize) -> Result<(), SearchError> {
        let fits = bytes <= self.budget.memory.max(LINE_ALLOWANCE) || self.budget.allows_any_line;
        fits.then_some(()).ok_or_else(|| self.stopped_by(Limit::Memory))
    }

    /// The memory that is left beside so many bytes.
    #[inline]
    pub fn memory_beside(&self, bytes: usize) -> usize {
        self.budget.memory.saturating_sub(bytes)
    }

    pub fn stopped_by(&self, limit: Limit) -> SearchError {
        SearchError::BudgetSpent { limit, nodes: self.stats.nodes }
    }

    /// The `Debug` of the solvers: their budget and work, and none of their memo.
    pub fn debug_solver(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { budget, stats, .. } = self;
        f.debug_struct(name).field("budget", budget).field("stats", stats).finish_non_exhaustive()
    }
}

/// What a block of so many bytes takes from the common allocators, which add a word, round up to
/// 16, and give no less than 32.
#[inline]
pub(crate) fn allocated(bytes: usize) -> usize {
    if bytes == 0 { 0 } else { (bytes.saturating_add(8 + 15) & !15).max(32) }
}
