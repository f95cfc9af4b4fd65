//! Makes and checks the proofs of Snort and Col.

use super::Painting;
use super::painted::Painted;
use crate::games::sum::{Sum, SumCertificate};
use crate::model::{CertificateError, Color, Outcome};
use crate::search::{Budget, SearchError, SearchGame, Strategy, StrategyProver};

pub(super) fn verify<const IS_SNORT: bool>(
    sum: &Sum<Painting<IS_SNORT>>,
    proof: &SumCertificate<Strategy>,
) -> Result<Outcome<Color>, CertificateError> {
    match proof {
        SumCertificate::Mirror(mirror) => mirror.check(sum),
        SumCertificate::Search(strategy) => strategy.verify(&Painted::of(sum)),
    }
}

pub(super) fn prove<const IS_SNORT: bool>(
    game: &SearchGame<Sum<Painting<IS_SNORT>>>,
    budget: Budget,
) -> Result<SumCertificate<Strategy>, SearchError> {
    game.ask(budget, |query| {
        if let Some(mirror) = game.position().mirror_proof(true, query)? {
            return Ok(SumCertificate::Mirror(mirror));
        }
        let goal = (Painted::of(game.position()), query.outcome()?);
        let (unfinished, solver, meter) = query.prove()?;
        let strategy = StrategyProver::prove(unfinished, goal, meter, |choice, meter| {
            let rank = |it: &Painted| {
                it.lead + it.count_open(it.mover) - it.count_open(it.mover.opponent())
            };
            choice
                .first_good(rank, |it| solver.loses_with_lead((it.mover, it.lead), &it.open, meter))
        });
        strategy.map(SumCertificate::Search)
    })
}
