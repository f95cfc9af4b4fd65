//! The verdict on each move of a record.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Outcome, SearchError};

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
    pub(super) steps: Vec<Step<P, M>>,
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
}

/// The verdicts that [`try_review`](crate::CombinatorialGame::try_review) reached within its
/// budget. They are those on the last moves of the record, or on all of them.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{CombinatorialGame, NodeKaylesGame, graph};
///
/// let row = graph::from_edges(40, (1..40).map(|v| (v - 1, v)))?;
/// let mut game = NodeKaylesGame::new(&row)?;
/// let record = || (0..40).step_by(2).map(Into::into);
///
/// let ending = game.try_review(record(), Budget::default().nodes(10))?;
/// assert!(ending.stopped_by().is_some());
/// assert_eq!(ending.review().steps()[0].ply(), ending.open_plies().end);
///
/// let whole = game.try_review(record(), Budget::default())?;
/// assert!(whole.open_plies().is_empty());
/// assert_eq!(*whole.review(), game.review(record())?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialReview<P, M> {
    pub(super) review: Review<P, M>,
    pub(super) open_plies: usize,
    pub(super) stopped_by: Option<SearchError>,
}

impl<P, M> PartialReview<P, M> {
    /// The moves that have a verdict. Their plies count from the start of the record.
    pub fn review(&self) -> &Review<P, M> {
        &self.review
    }

    /// The plies that have no verdict. They are the first of the record.
    pub fn open_plies(&self) -> Range<usize> {
        0..self.open_plies
    }

    /// What stopped the review. `None` exactly when every move has a verdict.
    pub fn stopped_by(&self) -> Option<&SearchError> {
        self.stopped_by.as_ref()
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
    /// `best` is asked for a move that keeps the outcome `before`, and only if `played` does not.
    pub(super) fn new<E>(
        ply: usize,
        (player, played): (P, M),
        [before, after]: [Outcome<P>; 2],
        best: impl FnOnce() -> Result<Option<M>, E>,
    ) -> Result<Self, E> {
        let mut step = Self { ply, player, played, before, after, better_move: None };
        if step.is_mistake() {
            step.better_move = best()?;
        }
        Ok(step)
    }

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
