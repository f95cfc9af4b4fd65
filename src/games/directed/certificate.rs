//! The proof of a token game, and its checker, which uses no solver.

use alloc::vec::Vec;

use crate::graph::Adjacency;
use crate::model::{CertificateError, ensure};

/// What a vertex is worth to the player who must move from it. The number is a *rank*, which falls
/// with every move of the winner's strategy, so that the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Verdict {
    /// Some arc leads to a loss of lower rank.
    Win(u32),
    /// Every arc leads to a win of lower rank.
    Loss(u32),
    /// Some arc leads to a draw, and none to a loss.
    Draw,
}

/// A [`Verdict`] for each vertex of a [`TokenGame`](super::TokenGame), which proves the outcome
/// wherever the token stands. The game's own ranks are its distances, but any that fit will do.
///
/// ```
/// use graph_games::directed::{Certificate, Verdict};
/// use graph_games::petgraph::graph::DiGraph;
/// use graph_games::{Certified, Outcome, Seat, TokenGame};
///
/// let game = TokenGame::new(&DiGraph::<(), ()>::from_edges([(0, 0), (0, 1)]), 0.into())?;
/// let proof = Certificate { verdicts: vec![Verdict::Win(1), Verdict::Loss(0)] };
/// assert_eq!(game.verify(&proof)?, Outcome::Win(Seat::First));
///
/// let forged = Certificate { verdicts: vec![Verdict::Draw, Verdict::Loss(0)] };
/// assert!(game.verify(&forged).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Certificate {
    /// By vertex index. A hole of a `StableGraph` has no arcs, so it is a loss.
    pub verdicts: Vec<Verdict>,
}

/// Checks each verdict against those of the vertex's successors.
pub(super) fn check(verdicts: &[Verdict], successors: &Adjacency) -> Result<(), CertificateError> {
    let (given, needed) = (verdicts.len(), successors.vertex_bound());
    ensure!(given == needed, "there are {given} verdicts for {needed} vertices");
    for (vertex, &verdict) in (0..).zip(verdicts) {
        let mut next = successors.around(vertex).iter().map(|&head| verdicts[head as usize]);
        match verdict {
            Verdict::Win(rank) => ensure!(
                next.any(|next| matches!(next, Verdict::Loss(lower) if lower < rank)),
                "vertex {vertex} is called a win, but has no arc to a loss of lower rank"
            ),
            Verdict::Loss(rank) => ensure!(
                next.all(|next| matches!(next, Verdict::Win(lower) if lower < rank)),
                "vertex {vertex} is called a loss, but has an arc to what is not a win of lower rank"
            ),
            Verdict::Draw => ensure!(
                next.clone().any(|next| next == Verdict::Draw)
                    && !next.any(|next| matches!(next, Verdict::Loss(_))),
                "vertex {vertex} is called a draw, but has an arc to a loss, or none to a draw"
            ),
        }
    }
    Ok(())
}
