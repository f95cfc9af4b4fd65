//! How much work a search has done.

/// The work of one call to a solver. The [module](crate::search) has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stats {
    pub(super) nodes: u64,
    pub(super) memo_hits: u64,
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
