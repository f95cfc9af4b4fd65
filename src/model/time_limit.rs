//! The one limit of a budget that needs the standard library.

use core::time::Duration;

use super::Budget;

impl Budget {
    /// Limits the time of each call. The clock is read within long nodes too, and a call that is
    /// stopped can go on as after a node limit. How far it gets is the one thing that varies
    /// between runs.
    ///
    /// `wasm32-unknown-unknown` has no clock, so a search with this limit fails there with
    /// [`SearchError::NoClock`](crate::search::SearchError::NoClock). Limit the
    /// [`nodes`](Self::nodes) instead.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }
}
