//! Keeps one call of a solver within its budget.

use core::fmt;
use core::sync::atomic::Ordering;
use core::time::Duration;

use super::budget::DEFAULT_MEMORY;
use super::{Budget, Limit, SearchError, Stats, Stopwatch};

const NODES_PER_REPORT: u64 = 1 << 12;
/// Reading the clock costs about as much as a cheap step, so quick steps share one reading.
const MOST_STEPS_PER_READING: u32 = 16;
/// Steps are quick if less than this has passed between two readings.
const QUICK: Duration = Duration::from_micros(200);
/// The bytes that the current line of play may take, however small the budget is.
const LINE_ALLOWANCE: usize = 64 << 10;

/// Spends a [`Budget`], for a search of your own. Make one for each call, and tell it of each node.
///
/// ```
/// use graph_games::search::{Budget, Meter, SearchError};
///
/// /// Whether the mover wins, if a move takes one or two stones and whoever cannot move loses.
/// fn mover_wins(stones: u64, budget: Budget) -> Result<bool, SearchError> {
///     let (mut meter, mut wins) = (Meter::new(budget), vec![true, false]);
///     for fewer in 0..stones as usize {
///         meter.spend_node()?;
///         meter.check_memory(wins.capacity())?;
///         wins.push(!wins[fewer] || !wins[fewer + 1]);
///     }
///     Ok(wins[wins.len() - 1])
/// }
///
/// assert_eq!(mover_wins(9, Budget::default()), Ok(false));
/// assert!(mover_wins(1 << 30, Budget::default().nodes(1000)).is_err());
/// assert!(mover_wins(1 << 30, Budget::default().memory(1 << 20)).is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Meter {
    budget: Budget,
    stats: Stats,
    /// Whether the budget has more than a limit on memory. If not, a step costs nothing.
    is_watched: bool,
    /// The count of nodes at which a search must let another have a turn.
    end_of_turn: u64,
    stopwatch: Stopwatch,
    last_reading: Duration,
    steps_per_reading: u32,
    steps_to_reading: u32,
}

impl Meter {
    /// Starts a call. Its time runs from now, unless the budget is [shared](Budget::shared).
    pub fn new(budget: Budget) -> Self {
        let stopwatch = match (&budget.pool, budget.time) {
            (Some(pool), _) => pool.stopwatch,
            (None, Some(_)) => Stopwatch::start(),
            (None, None) => Stopwatch::default(),
        };
        Self {
            is_watched: budget.is_finite()
                || budget.cancel.is_some()
                || budget.progress.is_some()
                || budget.pool.is_some(),
            budget,
            end_of_turn: u64::MAX,
            stats: Stats::default(),
            stopwatch,
            last_reading: Duration::ZERO,
            steps_per_reading: 1,
            steps_to_reading: 1,
        }
    }

    /// The work of this call so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Takes another budget, and keeps the figures of the latest call.
    pub(crate) fn set_budget(&mut self, budget: Budget) {
        *self = Self { stats: self.stats, ..Self::new(budget) };
    }

    /// Starts another call.
    pub(crate) fn restart(&mut self) {
        *self = Self::new(core::mem::take(&mut self.budget));
    }

    /// Refuses to begin a search if earlier calls have left nothing of the budget.
    pub(crate) fn check_start(&mut self) -> Result<(), SearchError> {
        self.check_nodes()?;
        self.check_flag()?;
        if self.budget.pool.is_some() { self.read_clock() } else { Ok(()) }
    }

    /// Ends a wait for another thread if the call is cancelled or out of time.
    pub(crate) fn check_wait(&mut self) -> Result<(), SearchError> {
        self.check_flag().and_then(|()| self.read_clock())
    }

    /// Takes over the limit on memory that a game was last given, or gives it a new one.
    pub(crate) fn share_memory_limit(&mut self, last_given: &mut Option<usize>) {
        *last_given = self.budget.given_memory().or(*last_given);
        self.budget.memory = last_given.unwrap_or(self.budget.memory);
    }

    /// Runs a search on half of the memory and at most these `nodes`, and takes off what it spent.
    pub(crate) fn take_turn<T>(
        &mut self,
        nodes: &mut u64,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (memory, before) = (self.budget.memory, self.stats.nodes);
        (self.budget.memory, self.end_of_turn) = (memory / 2, before.saturating_add(*nodes));
        let result = search(self);
        (self.budget.memory, self.end_of_turn) = (memory, u64::MAX);
        *nodes -= self.stats.nodes - before;
        result
    }

    /// Runs a search in the memory that a proof of these `bytes` leaves, which must be a quarter.
    pub(crate) fn beside_proof<T>(
        &mut self,
        bytes: usize,
        search: impl FnOnce(&mut Self) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let memory = self.budget.memory;
        let least = if self.budget.is_unstoppable { DEFAULT_MEMORY } else { LINE_ALLOWANCE };
        if bytes > least.max(memory / 4 * 3) {
            return Err(self.stopped_by(Limit::Memory));
        }
        self.budget.memory = memory.saturating_sub(bytes).max(memory / 4);
        let result = search(self);
        self.budget.memory = memory;
        result
    }

    /// Counts one more node, if the budget allows it.
    ///
    /// # Errors
    ///
    /// The nodes or the time are spent, or the search is cancelled.
    #[inline]
    pub fn spend_node(&mut self) -> Result<(), SearchError> {
        if self.stats.nodes >= self.end_of_turn {
            return Err(self.stopped_by(Limit::Nodes));
        } else if self.is_watched {
            return self.spend_watched_node();
        }
        self.stats.nodes += 1;
        Ok(())
    }

    /// Notes a *step* of work within a long node, such as listing one move. It counts as no node.
    ///
    /// Call it after the step's result is saved. Then a search that is stopped and resumed always
    /// makes progress, however short its time is.
    ///
    /// # Errors
    ///
    /// The time is spent, or the search is cancelled.
    #[inline]
    pub fn step(&mut self) -> Result<(), SearchError> {
        if self.is_watched { self.watched_step() } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn count_hit(&mut self) {
        self.stats.memo_hits += 1;
    }

    /// Checks the bytes that the search cannot do without, such as its line of play.
    ///
    /// # Errors
    ///
    /// They are more than the limit on memory, and more than 64 KiB. A query without a budget never
    /// fails here.
    #[inline]
    pub fn check_memory(&self, bytes: usize) -> Result<(), SearchError> {
        let fits = bytes <= self.budget.memory.max(LINE_ALLOWANCE) || self.budget.is_unstoppable;
        fits.then_some(()).ok_or_else(|| self.stopped_by(Limit::Memory))
    }

    /// How much of the limit on memory is left for a memo, if `bytes` are in use.
    #[inline]
    pub fn memory_beside(&self, bytes: usize) -> usize {
        self.budget.memory.saturating_sub(bytes)
    }

    pub(crate) fn stopped_by(&self, limit: Limit) -> SearchError {
        SearchError::BudgetSpent { limit, nodes: self.nodes_spent() }
    }

    /// The `Debug` of the solvers: their budget and work, and none of their memo.
    pub(crate) fn debug_solver(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { budget, stats, .. } = self;
        f.debug_struct(name).field("budget", budget).field("stats", stats).finish_non_exhaustive()
    }

    fn nodes_spent(&self) -> u64 {
        self.budget.pool.as_ref().map_or(self.stats.nodes, |pool| pool.nodes())
    }

    fn spend_watched_node(&mut self) -> Result<(), SearchError> {
        self.check_nodes()?;
        self.watched_step()?;
        self.stats.nodes += 1;
        if let Some(pool) = &self.budget.pool {
            pool.count_node();
        }
        let nodes = self.nodes_spent();
        if let (0, Some(report)) = (nodes % NODES_PER_REPORT, &self.budget.progress) {
            report(Stats { nodes, ..self.stats });
        }
        Ok(())
    }

    #[inline]
    fn watched_step(&mut self) -> Result<(), SearchError> {
        self.check_flag()?;
        if self.budget.time.is_none() {
            return Ok(());
        }
        if self.steps_to_reading > 0 && Stopwatch::RUNS {
            self.steps_to_reading -= 1;
            return Ok(());
        }
        self.read_clock()
    }

    fn check_nodes(&self) -> Result<(), SearchError> {
        let has_node = self.nodes_spent() < self.budget.nodes;
        has_node.then_some(()).ok_or_else(|| self.stopped_by(Limit::Nodes))
    }

    fn check_flag(&self) -> Result<(), SearchError> {
        match &self.budget.cancel {
            Some(flag) if flag.load(Ordering::Relaxed) => Err(self.stopped_by(Limit::Cancelled)),
            _ => Ok(()),
        }
    }

    fn read_clock(&mut self) -> Result<(), SearchError> {
        let Some(limit) = self.budget.time else { return Ok(()) };
        if !Stopwatch::RUNS {
            return Err(SearchError::NoClock {});
        }
        let now = self.stopwatch.elapsed();
        if now >= limit {
            return Err(self.stopped_by(Limit::Time));
        }
        let is_quick = now.saturating_sub(self.last_reading) < QUICK;
        self.steps_per_reading =
            if is_quick { MOST_STEPS_PER_READING.min(2 * self.steps_per_reading) } else { 1 };
        (self.last_reading, self.steps_to_reading) = (now, self.steps_per_reading - 1);
        Ok(())
    }
}
