//! What a search may spend.

use alloc::sync::Arc;
use core::fmt;
use core::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use core::time::Duration;

use super::{SearchError, Stats, Stopwatch};

pub(super) const DEFAULT_MEMORY: usize = 1 << 30;

/// What a search may spend. The default allows 1 GiB of memory and any number of nodes and seconds.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use graph_games::search::{Budget, Limit, SearchError};
/// use graph_games::{EdgeColoringGame, graph};
///
/// let stop = Arc::new(AtomicBool::new(false));
/// let budget = Budget::default()
///     .nodes(1_000_000)
///     .memory(64 << 20)
///     .cancel_flag(stop.clone())
///     .on_progress(|stats| eprintln!("{} nodes", stats.nodes()));
///
/// stop.store(true, Ordering::Relaxed); // From any thread, at any time.
/// let triangle = EdgeColoringGame::new(&graph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?);
/// let stopped = triangle.minimax(budget);
/// assert!(matches!(stopped, Err(SearchError::BudgetSpent { limit: Limit::Cancelled, .. })));
/// # Ok::<(), graph::GraphError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Budget {
    pub(super) nodes: u64,
    pub(super) memory: usize,
    /// Whether it stands for no budget. A line of play may then take more than all the memory.
    pub(super) is_unstoppable: bool,
    pub(super) time: Option<Duration>,
    pub(super) cancel: Option<Arc<AtomicBool>>,
    pub(super) progress: Option<Arc<dyn Fn(Stats) + Send + Sync>>,
    pub(super) pool: Option<Arc<SharedSpending>>,
}

/// What the calls that share a budget have spent together.
pub(super) struct SharedSpending {
    nodes: AtomicUsize,
    pub stopwatch: Stopwatch,
}

impl SharedSpending {
    /// On a 32-bit target the count can saturate, and it then counts as more than any limit.
    pub fn nodes(&self) -> u64 {
        match self.nodes.load(Ordering::Relaxed) {
            usize::MAX => u64::MAX - 1,
            nodes => nodes as u64,
        }
    }

    pub fn count_node(&self) {
        if self.nodes.load(Ordering::Relaxed) < usize::MAX {
            self.nodes.fetch_add(1, Ordering::Relaxed);
        }
    }
}

impl Default for Budget {
    #[inline]
    fn default() -> Self {
        Self {
            nodes: u64::MAX,
            memory: DEFAULT_MEMORY,
            is_unstoppable: false,
            time: None,
            cancel: None,
            progress: None,
            pool: None,
        }
    }
}

impl Budget {
    /// Limits the nodes of each call. A node is a position whose moves are followed, a few dozen
    /// moves of one that has very many, or in
    /// [`pursuit`](crate::pursuit#cost) one placement of the cops in one round.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Limits the solver's memory, in bytes: its memo, its caches and its current line of play.
    ///
    /// At the limit, a search forgets positions and carries on. It fails only if the current line
    /// of play alone takes more than the limit, and more than 64 KiB. A
    /// [`Tablebase`](crate::search::Tablebase) needs every position, and fails. So does
    /// [`pursuit`](crate::pursuit).
    ///
    /// The limit leaves out:
    ///
    /// - what is linear in the graph, a game's history, and the answers themselves;
    /// - what positions own on the heap, unless
    ///   [`Position::heap_size`](crate::search::Position::heap_size) reports it;
    /// - a few percent of the limit, for the moment in which a table grows or is thinned out;
    /// - memory that the allocator has not given back to the system;
    /// - what one position takes while it is worked on, which is up to a megabyte in Hex;
    /// - clones, each of which has a memo and a limit of its own;
    /// - an [`Opponent`](crate::Opponent)'s guess, which has as much again.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Stops the search once `flag` is set. It is read at every node, and within long nodes too.
    pub fn cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Calls `report` on the searching thread, every few thousand nodes.
    pub fn on_progress(self, report: impl Fn(Stats) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(report)), ..self }
    }

    /// Makes the limits on nodes and time hold for all calls together that get this budget or a
    /// clone of it. Its time runs from now. A budget that is shared already stays as it is.
    ///
    /// ```
    /// use graph_games::search::Budget;
    /// use graph_games::{CombinatorialGame, NodeKaylesGame, graph};
    ///
    /// let ring = graph::from_edges(90, (0..90).map(|v| (v, (v + 1) % 90)))?;
    /// let game = NodeKaylesGame::new(&ring)?;
    ///
    /// let in_all = Budget::default().nodes(10).shared();
    /// assert!((0..1000).all(|_| game.try_outcome(in_all.clone()).is_err()));
    /// let each = Budget::default().nodes(10);
    /// assert!((0..1000).any(|_| game.try_outcome(each.clone()).is_ok()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shared(mut self) -> Self {
        let new = || {
            Arc::new(SharedSpending { nodes: AtomicUsize::new(0), stopwatch: Stopwatch::start() })
        };
        self.pool.get_or_insert_with(new);
        self
    }

    /// Whether a limit on nodes or time will end a search.
    pub(crate) fn is_finite(&self) -> bool {
        self.nodes < u64::MAX || self.time.is_some()
    }

    /// The fraction 1 / `parts` of what is left of a [`shared`](Self::shared) budget. Whatever is
    /// spent of it also counts against the whole.
    pub(crate) fn portion(&self, parts: u32) -> Self {
        let spent = |pool: &Arc<SharedSpending>| (pool.nodes(), pool.stopwatch.elapsed());
        let (nodes, time) = self.pool.as_ref().map(spent).unwrap_or_default();
        Self {
            nodes: nodes + self.nodes.saturating_sub(nodes) / u64::from(parts),
            time: self.time.map(|limit| time.saturating_add(limit.saturating_sub(time) / parts)),
            ..self.clone()
        }
    }

    /// At most this many more nodes of a [`shared`](Self::shared) budget.
    pub(crate) fn at_most(&self, nodes: u64) -> Self {
        let spent = self.pool.as_ref().map_or(0, |pool| pool.nodes());
        Self { nodes: self.nodes.min(spent.saturating_add(nodes)), ..self.clone() }
    }

    /// A new shared budget of these nodes, with the same memory and cancel flag and no limit on time.
    pub(crate) fn renewed(&self, nodes: u64) -> Self {
        Self { nodes, time: None, pool: None, ..self.clone() }.shared()
    }

    /// Asks for what is known already, and does not wait for another thread's query.
    pub(crate) fn without_waiting() -> Self {
        Self::default().nodes(0).cancel_flag(Arc::new(AtomicBool::new(true)))
    }

    /// The limit on memory that this budget gives a game for its later queries, if any.
    pub(crate) fn given_memory(&self) -> Option<usize> {
        let only_asks = self.nodes == 0 && self.memory == DEFAULT_MEMORY;
        (!self.is_unstoppable && !only_asks).then_some(self.memory)
    }
}

/// The answer of a query that no budget stops.
///
/// # Panics
///
/// The query fails all the same.
#[inline]
#[track_caller]
pub(crate) fn unstoppable<T>(query: impl FnOnce(Budget) -> Result<T, SearchError>) -> T {
    match query(Budget { is_unstoppable: true, ..Budget::default() }) {
        Ok(answer) => answer,
        Err(error) => panic!("{error}"),
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("nodes", &self.nodes)
            .field("memory", &self.memory)
            .field("time", &self.time)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}
