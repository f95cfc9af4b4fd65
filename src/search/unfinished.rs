//! Where a game keeps a proof that its budget has stopped.

use super::{Budget, Meter, SearchError};
use crate::model::Lock;

/// A proof in the making, if there is one. A clone starts anew.
pub(crate) struct Unfinished<Prover>(Lock<Option<Prover>>);

impl<Prover> Unfinished<Prover> {
    pub fn new() -> Self {
        Self(Lock::new(None))
    }

    pub fn get_mut(&mut self) -> &mut Option<Prover> {
        self.0.get_mut()
    }

    /// Waits for other threads, and then runs the prover if anything is left of the budget.
    pub fn resume<T>(
        &self,
        budget: Budget,
        prove: impl FnOnce(&mut Option<Prover>, &mut Meter) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let mut meter = Meter::new(budget);
        let mut prover = self.0.lock(|| meter.check_wait())?;
        meter.check_start().and_then(|()| prove(&mut prover, &mut meter))
    }
}

impl<Prover> Clone for Unfinished<Prover> {
    fn clone(&self) -> Self {
        Self::new()
    }
}
