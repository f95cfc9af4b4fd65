//! Ctrl-C stops a search as a spent budget does. At any other time, and if it comes twice, it ends
//! the program as usual.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use graph_games::search::Budget;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

struct Flags {
    is_idle: Arc<AtomicBool>,
    has_come: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { is_idle: Arc::new(true.into()), has_come: Arc::default() };
    // If the system refuses a handler, Ctrl-C just ends the program.
    _ = flag::register_conditional_default(SIGINT, flags.is_idle.clone())
        .and_then(|_| flag::register_conditional_default(SIGINT, flags.has_come.clone()))
        .and_then(|_| flag::register(SIGINT, flags.has_come.clone()));
    flags
});

/// Runs a search that Ctrl-C stops.
pub fn listen<T>(budget: Budget, search: impl FnOnce(Budget) -> T) -> T {
    FLAGS.is_idle.store(false, Ordering::Relaxed);
    let result = search(budget.cancel_flag(FLAGS.has_come.clone()));
    FLAGS.is_idle.store(true, Ordering::Relaxed);
    result
}

/// Whether Ctrl-C has stopped a search since this was last asked.
pub fn take() -> bool {
    FLAGS.has_come.swap(false, Ordering::Relaxed)
}
