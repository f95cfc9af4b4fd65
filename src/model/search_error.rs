//! Why a search has no answer.

use core::fmt;

use crate::graph::GraphError;

/// A search that ended without an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The [`Budget`](crate::search::Budget) ran out, or the search was cancelled.
    #[error("the search was stopped by its {limit} after {nodes} nodes")]
    #[non_exhaustive]
    BudgetSpent {
        /// Which limit stopped the search.
        limit: Limit,
        /// The nodes of this call so far, or of all calls that share its budget.
        nodes: u64,
    },
    /// The search met a position or a part that it was still solving.
    #[error("the position at ply {ply} repeats an earlier one; {remedy}")]
    #[non_exhaustive]
    Repetition {
        /// The number of moves from the start to the repetition.
        ply: usize,
        /// What to do about it, in words.
        remedy: &'static str,
    },
    /// The game breaks a law of [`Position`](crate::search::Position).
    #[error(
        "the game breaks a law at ply {ply}: {law}; Conformance finds the moves that lead there"
    )]
    #[non_exhaustive]
    BrokenLaw {
        /// The law, in words.
        law: &'static str,
        /// The number of moves from the position that was asked about to one that breaks the law.
        ply: usize,
    },
    /// The game is past a limit of the solver that no budget lifts.
    #[error("the game is too large to search: it has more than {limit} {what}")]
    #[non_exhaustive]
    TooLarge {
        /// The most that the solver takes.
        limit: usize,
        /// What there is too much of, in words.
        what: &'static str,
    },
    /// The graph or the start cannot be used.
    #[error(transparent)]
    Graph(#[from] GraphError),
    /// The budget limits the time, and the target has no clock.
    #[error("this target has no clock, so limit the search by nodes instead of time")]
    #[non_exhaustive]
    NoClock {},
}

impl SearchError {
    pub(crate) fn repetition(ply: usize) -> Self {
        let remedy = "this solver needs rules under which every game ends, so forbid the repetition \
            or limit the number of moves";
        Self::Repetition { ply, remedy }
    }

    /// The same error about a [`Position`](crate::search::Position), which another solver takes even
    /// if it repeats.
    pub(crate) fn of_position(self) -> Self {
        match self {
            Self::Repetition { ply, .. } => {
                Self::Repetition { ply, remedy: "only a Tablebase takes such a game" }
            }
            other => other,
        }
    }

    pub(crate) fn third_player(ply: usize) -> Self {
        Self::BrokenLaw { law: "a game has at most two players", ply }
    }

    pub(crate) fn no_moves(ply: usize) -> Self {
        Self::BrokenLaw { law: "a position that is not over has a move", ply }
    }

    pub(crate) fn unsteady_moves() -> Self {
        Self::BrokenLaw { law: "equal positions have equal moves", ply: 0 }
    }

    /// A solver's answer has turned out false when its proof was written down.
    pub(crate) fn unprovable<Cause>(_: Cause) -> Self {
        Self::BrokenLaw { law: "what the solver has found can be proved by the rules", ply: 0 }
    }

    /// The error of a search that began one move after the position that was asked about.
    pub(crate) fn one_ply_later(self) -> Self {
        match self {
            Self::BrokenLaw { law, ply } => Self::BrokenLaw { law, ply: ply + 1 },
            other => other,
        }
    }

    /// Whether the search that this has stopped can go on from where it is.
    pub(crate) fn is_pause(&self) -> bool {
        matches!(self, Self::BudgetSpent { limit, .. } if *limit != Limit::Memory)
    }

    /// Refuses a game that has more than `limit` of something.
    pub(crate) fn check_size(count: usize, limit: usize, what: &'static str) -> Result<(), Self> {
        (count <= limit).then_some(()).ok_or(Self::TooLarge { limit, what })
    }
}

/// The part of a [`Budget`](crate::search::Budget) that stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// [`Budget::nodes`](crate::search::Budget::nodes).
    Nodes,
    /// [`Budget::memory`](crate::search::Budget::memory).
    Memory,
    /// [`Budget::cancel_flag`](crate::search::Budget::cancel_flag).
    Cancelled,
    /// `Budget::time`.
    Time,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Nodes => "node limit",
            Self::Memory => "memory limit",
            Self::Cancelled => "cancel flag",
            Self::Time => "time limit",
        })
    }
}
