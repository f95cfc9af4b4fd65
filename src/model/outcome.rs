//! How a game ends, and whether it has.

use core::fmt;

/// How a game ends.
///
/// ```
/// use graph_games::{Outcome, Seat};
///
/// assert_eq!(Outcome::Win(Seat::First).winner(), Some(Seat::First));
/// assert_eq!(Outcome::<Seat>::Draw.winner(), None);
/// assert_eq!(Outcome::Win(Seat::First).to_string(), "First wins");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Outcome<P> {
    /// This player wins, and the other loses.
    Win(P),
    /// Nobody wins.
    Draw,
}

impl<P> Outcome<P> {
    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<P> {
        match self {
            Self::Win(player) => Some(player),
            Self::Draw => None,
        }
    }

    /// What the outcome is worth to `player`: 1 for a win, 0 for a draw and -1 for a loss.
    pub(crate) fn value_for(&self, player: &P) -> i8
    where
        P: PartialEq,
    {
        match self {
            Self::Win(winner) if winner == player => 1,
            Self::Win(_) => -1,
            Self::Draw => 0,
        }
    }
}

impl<P: fmt::Display> fmt::Display for Outcome<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(player) => write!(f, "{player} wins"),
            Self::Draw => f.write_str("a draw"),
        }
    }
}

/// Whose turn it is, or how the game ended.
///
/// ```
/// use graph_games::{Outcome, Seat, Status};
///
/// assert_eq!(Status::ToMove(Seat::First).mover(), Some(Seat::First));
/// assert_eq!(Status::Over(Outcome::Win(Seat::First)).mover(), None);
/// assert!(!Status::ToMove(Seat::First).is_over());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Status<P> {
    /// The game goes on, and this player has at least one move.
    ToMove(P),
    /// The game has ended.
    Over(Outcome<P>),
}

impl<P> Status<P> {
    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self, Self::Over(_))
    }

    /// The player to move, or `None` once the game is over.
    pub fn mover(self) -> Option<P> {
        match self {
            Self::ToMove(player) => Some(player),
            Self::Over(_) => None,
        }
    }
}
