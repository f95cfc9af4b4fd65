//! What a game with proofs can do.

use super::{Budget, CertificateError, CombinatorialGame, Outcome, SearchError, unstoppable};

/// A game that can prove its outcome, as all of the crate's games can.
///
/// A certificate is plain data, and checking one takes no solver. So you need to trust only the
/// short checker, whatever the size of the graph.
///
/// ```
/// use graph_games::{Certified, CombinatorialGame, EdgeColoringGame, graph};
///
/// let triangle = EdgeColoringGame::new(&graph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?);
/// let proof = triangle.certificate();
/// assert_eq!(triangle.verify(&proof)?, triangle.outcome());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Certified: CombinatorialGame {
    /// The proof of an outcome.
    type Certificate;

    /// A proof of the current position's outcome. It is unspecified which of several is returned,
    /// but the same calls give the same one.
    ///
    /// # Panics
    ///
    /// Where [`outcome`](CombinatorialGame::outcome) does. Also if a proof by search needs more than
    /// 1 GiB and more than the limit on memory, since it cannot forget as a search can.
    #[track_caller]
    fn certificate(&self) -> Self::Certificate {
        unstoppable(|budget| self.try_certificate(budget))
    }

    /// The [`certificate`](Self::certificate), if it can be made [within the
    /// budget](CombinatorialGame#games-solved-by-search).
    ///
    /// # Errors
    ///
    /// The budget is spent, or the solver cannot take the game. A proof may take three quarters of
    /// the limit on memory. After any other limit, the same call goes on where it stopped.
    fn try_certificate(&self, budget: Budget) -> Result<Self::Certificate, SearchError>;

    /// The outcome that `proof` proves for the current position. It reads the rules and the moves
    /// played, and trusts neither the solver nor the certificate.
    ///
    /// # Errors
    ///
    /// The certificate proves nothing here. The error says what is wrong with it.
    fn verify(&self, proof: &Self::Certificate) -> Result<Outcome<Self::Player>, CertificateError>;
}
