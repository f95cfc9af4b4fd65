//! The verdict on each move of a record.

use alloc::vec::Vec;

use super::{IllegalMove, Outcome, ReviewError};

/// The verdict on every move of a record, from
/// [`CombinatorialGame::review`](crate::CombinatorialGame::review).
///
/// ```
/// use graph_games::{Cell, CombinatorialGame, GridMoveGame, Outcome, Side};
///
/// let game: GridMoveGame = "XO.OXO".parse()?;
/// let review = game.review([Cell::new(0, 1), Cell::new(0, 0)])?;
/// assert_eq!(review.steps().len(), 2);
///
/// let mistake = review.mistakes().next().unwrap();
/// assert!(mistake.is_mistake());
/// assert_eq!((mistake.ply(), mistake.player()), (0, Side::White));
/// assert_eq!(mistake.played(), &Cell::new(0, 1));
/// assert_eq!(mistake.better_move(), Some(&Cell::new(0, 3)));
/// assert_eq!(mistake.before(), Outcome::Win(Side::White));
/// assert_eq!(mistake.after(), Outcome::Win(Side::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review<P, M> {
    steps: Vec<Step<P, M>>,
}

impl<P: Copy + Eq, M> Review<P, M> {
    /// Every move, in the record's order.
    pub fn steps(&self) -> &[Step<P, M>] {
        &self.steps
    }

    /// The moves that made the outcome worse for the player who made them.
    pub fn mistakes(&self) -> impl Iterator<Item = &Step<P, M>> {
        self.steps.iter().filter(|step| step.is_mistake())
    }

    pub(super) fn new() -> Self {
        Self { steps: Vec::new() }
    }

    /// Records the next move. `best` is a move that would have kept the outcome `before`.
    pub(super) fn push(
        &mut self,
        player: P,
        played: M,
        best: Option<M>,
        [before, after]: [Outcome<P>; 2],
    ) {
        let mut step =
            Step { ply: self.steps.len(), player, played, before, after, better_move: None };
        step.better_move = best.filter(|_| step.is_mistake());
        self.steps.push(step);
    }

    /// The error for a next move that is illegal.
    pub(super) fn refuse(&self, reason: IllegalMove) -> ReviewError {
        let ply = self.steps.len();
        ReviewError { ply, reason }
    }
}

/// One move of a [`Review`], which has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step<P, M> {
    ply: usize,
    player: P,
    played: M,
    before: Outcome<P>,
    after: Outcome<P>,
    better_move: Option<M>,
}

impl<P: Copy + Eq, M> Step<P, M> {
    /// The move's place in the record, from 0.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Who moved.
    pub fn player(&self) -> P {
        self.player
    }

    /// The move.
    pub fn played(&self) -> &M {
        &self.played
    }

    /// The outcome under perfect play before the move.
    pub fn before(&self) -> Outcome<P> {
        self.before
    }

    /// The outcome under perfect play after the move.
    pub fn after(&self) -> Outcome<P> {
        self.after
    }

    /// Whether the move made the outcome worse for the player who made it.
    pub fn is_mistake(&self) -> bool {
        self.after.value_for(&self.player) < self.before.value_for(&self.player)
    }

    /// For a mistake, a move that would have kept the outcome. Otherwise `None`.
    pub fn better_move(&self) -> Option<&M> {
        self.better_move.as_ref()
    }
}
