//! What the standard library adds to a search: a clock, and a lock that threads can share.

use core::time::Duration;
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::Instant;

const POISONED: &str = "a search of this game has panicked, and left its solver half-way";

/// The default has not been started, and always reads zero.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch(Option<Instant>);

impl Stopwatch {
    /// On `wasm32-unknown-unknown`, the standard library panics when it is asked for the time.
    pub const RUNS: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

    pub fn start() -> Self {
        Self(Self::RUNS.then(Instant::now))
    }

    pub fn elapsed(&self) -> Duration {
        self.0.map_or(Duration::ZERO, |start| start.elapsed())
    }
}

/// Lets a query, which takes `&self`, change the solver.
pub(crate) struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn get_mut(&mut self) -> &mut T {
        self.0.get_mut().expect(POISONED)
    }

    /// Waits for other threads, as long as `may_wait` allows.
    pub fn lock<E>(
        &self,
        mut may_wait: impl FnMut() -> Result<(), E>,
    ) -> Result<MutexGuard<'_, T>, E> {
        let mut pause = Duration::from_micros(1);
        loop {
            match self.0.try_lock() {
                Ok(guard) => return Ok(guard),
                Err(TryLockError::WouldBlock) => may_wait()?,
                Err(TryLockError::Poisoned(_)) => panic!("{POISONED}"),
            }
            std::thread::sleep(pause);
            pause = (2 * pause).min(Duration::from_millis(1));
        }
    }
}

impl<T: Clone> Clone for Lock<T> {
    fn clone(&self) -> Self {
        Self::new(self.0.lock().expect(POISONED).clone())
    }
}
