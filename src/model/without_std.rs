//! What stands in for `with_std`: no clock, and a lock for one thread.

use core::cell::{RefCell, RefMut};
use core::time::Duration;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch(Duration);

impl Stopwatch {
    pub const RUNS: bool = false;

    pub fn start() -> Self {
        Self::default()
    }

    pub fn elapsed(&self) -> Duration {
        self.0
    }
}

#[derive(Clone)]
pub(crate) struct Lock<T>(RefCell<T>);

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut()
    }

    pub fn lock<E>(&self, _: impl FnMut() -> Result<(), E>) -> Result<RefMut<'_, T>, E> {
        Ok(self.0.borrow_mut())
    }
}
