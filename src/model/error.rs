//! The errors of the game traits.

use alloc::borrow::Cow;
use alloc::string::ToString;

/// A move that the rules do not allow. It displays as the reason.
///
/// ```
/// use graph_games::IllegalMove;
///
/// let error = IllegalMove::new("the pile has only two stones");
/// assert_eq!(error.to_string(), "the pile has only two stones");
/// assert_eq!(IllegalMove::game_over().to_string(), "the game is over");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct IllegalMove {
    reason: Cow<'static, str>,
}

impl IllegalMove {
    /// A refusal for the given reason.
    pub fn new(reason: impl Into<Cow<'static, str>>) -> Self {
        Self { reason: reason.into() }
    }

    /// The refusal of any move once the game has ended.
    pub fn game_over() -> Self {
        Self::new("the game is over")
    }

    /// The refusal of a move that a user's rules do not list.
    pub(crate) fn not_listed(mv: &impl core::fmt::Debug) -> Self {
        Self::new(alloc::format!("{mv:?} is not among the position's moves"))
    }

    pub(crate) fn no_arc() -> Self {
        Self::new("no arc leads there from the token")
    }

    pub(crate) fn already_visited() -> Self {
        Self::new("the token has already visited that vertex")
    }

    /// A refusal whose reason is another error, such as an unknown vertex.
    pub(crate) fn because(cause: impl ToString) -> Self {
        Self::new(cause.to_string())
    }
}

/// A record that holds an illegal move.
///
/// ```
/// use graph_games::{Cell, CombinatorialGame, GridMoveGame};
///
/// let game: GridMoveGame = "XO.OXO".parse()?;
/// let error = game.review([Cell::new(0, 1), Cell::new(0, 5)]).unwrap_err();
/// assert_eq!(error.ply(), 1);
/// assert_eq!(error.reason().to_string(), "the cell is not next to the blank");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move at ply {ply} is illegal: {reason}")]
pub struct ReviewError {
    pub(super) ply: usize,
    pub(super) reason: IllegalMove,
}

impl ReviewError {
    /// The illegal move's place in the record, from 0.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Why the move is illegal.
    pub fn reason(&self) -> &IllegalMove {
        &self.reason
    }
}

/// A certificate that proves nothing. It displays as the first fault found.
///
/// ```
/// use graph_games::CertificateError;
///
/// let error = CertificateError::new("edge 3 is red");
/// assert_eq!(error.to_string(), "edge 3 is red");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct CertificateError {
    fault: Cow<'static, str>,
}

impl CertificateError {
    /// A rejection for the given fault.
    pub fn new(fault: impl Into<Cow<'static, str>>) -> Self {
        Self { fault: fault.into() }
    }
}

/// Rejects the certificate with a formatted message unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err($crate::model::CertificateError::new(alloc::format!($($fault)+)));
        }
    };
}
pub(crate) use ensure;
