//! Shows a long search's progress on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use graph_games::search::Budget;

use crate::terminal::tell;

const UPDATES_PER_SECOND: f32 = 4.0;

/// Asked once, since a file may hold millions of graphs.
static IS_WATCHED: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

/// Wipes its line when it is dropped.
#[derive(Default)]
pub struct Progress {
    /// When the line was last written, in updates since the start.
    shown: Arc<AtomicU32>,
}

impl Progress {
    pub fn watch(&self, budget: Budget) -> Budget {
        if !*IS_WATCHED {
            return budget;
        }
        let (start, shown) = (Instant::now(), self.shown.clone());
        budget.on_progress(move |stats| {
            let now = (start.elapsed().as_secs_f32() * UPDATES_PER_SECOND) as u32;
            if shown.swap(now, Ordering::Relaxed) != now {
                let _ = write!(io::stderr(), "\rsearching: {} nodes", stats.nodes());
            }
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown.load(Ordering::Relaxed) > 0 {
            let _ = write!(io::stderr(), "\r{:40}\r", "");
        }
    }
}

/// Shows the progress of a search that a person waits for, a line a second, where standard error is
/// not a terminal.
pub fn aloud(budget: Budget) -> Budget {
    if *IS_WATCHED {
        return budget;
    }
    let (start, shown) = (Instant::now(), AtomicU32::new(0));
    budget.on_progress(move |stats| {
        let now = start.elapsed().as_secs() as u32;
        if shown.swap(now, Ordering::Relaxed) != now {
            tell(format_args!("building the table: {} nodes", stats.nodes()));
        }
    })
}
