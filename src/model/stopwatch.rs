//! The clock, on the targets that have one.

use core::time::Duration;

/// On `wasm32-unknown-unknown`, the standard library panics when it is asked for the time.
pub(super) const HAS_CLOCK: bool =
    cfg!(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))));

/// The default has not been started, and always reads zero. So does every stopwatch on a target
/// without a clock.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch {
    #[cfg(feature = "std")]
    start: Option<std::time::Instant>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self {
            #[cfg(feature = "std")]
            start: HAS_CLOCK.then(std::time::Instant::now),
        }
    }

    pub fn elapsed(&self) -> Duration {
        #[cfg(feature = "std")]
        if let Some(start) = self.start {
            return start.elapsed();
        }
        Duration::ZERO
    }
}
