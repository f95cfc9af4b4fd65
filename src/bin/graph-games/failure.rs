//! Why a command stops early.

use std::fmt::Display;
use std::io::{self, ErrorKind};

pub enum Failure {
    /// Nobody reads the output any more, which is not a fault.
    ClosedPipe,
    Message(String),
    /// The arguments are wrong, whatever the input holds.
    Usage(String),
}

impl Failure {
    /// A fault of the named file.
    pub fn of(source: impl Display, cause: impl Display) -> Self {
        Self::Message(format!("{source}: {cause}"))
    }

    /// An answer of our own that its checker refuses.
    pub fn bug(cause: impl Display) -> Self {
        Self::of("a bug in this program", cause)
    }

    pub fn usage(flag: &str, cause: impl Display) -> Self {
        Self::Usage(format!("{flag}: {cause}"))
    }
}

/// For errors of standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::of("standard output", error),
        }
    }
}
