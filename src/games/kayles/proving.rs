//! Makes and checks the proofs of either kind of Kayles.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::parts::{PlainKayles, PlainPart};
use crate::games::sum::{BlockRules, BlockSearch, OpenVertices, Sum, SumCertificate};
use crate::graph::{BitSet, GraphKey};
use crate::impartial::{Adviser, Fact, Nimber, NimberProof, NimberProver};
use crate::model::{ByColor, CertificateError, Color, Outcome, Seat, ensure};
use crate::search::{Budget, Meter, SearchError, SearchGame, Searchable};

/// A smaller part is proved in fewer numbers than its map would take.
const LEAST_MAPPED: usize = 4;

/// A proof in the making, whatever the width of its sets. It is told whether only a win is to be
/// proved.
pub(crate) type KaylesProver = Box<
    dyn FnMut(bool, &mut dyn BlockSearch<Nimber>, &mut Meter) -> Result<NimberProof, SearchError>
        + Send,
>;

pub(super) trait Kayles:
    BlockRules<Player = Seat, Value = Nimber, Prover = KaylesProver>
{
}

impl<R: BlockRules<Player = Seat, Value = Nimber, Prover = KaylesProver>> Kayles for R {}

/// A proof of the winner, or of the nimber too.
pub(super) fn prove<R: Kayles>(
    game: &SearchGame<Sum<R>>,
    wants_nimber: bool,
    budget: Budget,
) -> Result<SumCertificate<NimberProof>, SearchError> {
    game.ask(budget, |query| {
        let sum = game.position();
        if let Some(mirror) = sum.mirror_proof(!wants_nimber, query)? {
            return Ok(SumCertificate::Mirror(mirror));
        }
        let only_won = !wants_nimber && query.outcome()?.winner() == sum.status().mover();
        let (prover, solver, meter) = query.prove()?;
        let prover = prover.get_or_insert_with(|| match sum.blocks().width() {
            ..=64 => new_prover::<R, 1>(sum),
            _ => new_prover::<R, 4>(sum),
        });
        prover(only_won, solver.block_search(), meter).map(SumCertificate::Search)
    })
}

pub(super) fn verify<R: Kayles>(
    sum: &Sum<R>,
    proof: &SumCertificate<NimberProof>,
) -> Result<Outcome<Seat>, CertificateError> {
    let fact = match proof {
        SumCertificate::Mirror(mirror) => return mirror.check(sum),
        SumCertificate::Search(proof) => check(sum, proof)?,
    };
    Ok(sum.outcome_if(!fact.rules_out(Nimber::ZERO) && fact.nimber()? == Nimber::ZERO))
}

pub(super) fn verify_nimber<R: Kayles>(
    sum: &Sum<R>,
    proof: &SumCertificate<NimberProof>,
) -> Result<Nimber, CertificateError> {
    match proof {
        SumCertificate::Mirror(mirror) => {
            ensure!(mirror.opening.is_none(), "a mirror after a move proves only the winner");
            mirror.check(sum).map(|_| Nimber::ZERO)
        }
        SumCertificate::Search(proof) => check(sum, proof)?.nimber(),
    }
}

fn check<R: Kayles>(sum: &Sum<R>, proof: &NimberProof) -> Result<Fact, CertificateError> {
    fn with<const W: usize>(
        (rules, parts): (PlainKayles<W>, Vec<PlainPart<W>>),
        proof: &NimberProof,
    ) -> Result<Fact, CertificateError> {
        proof.check(&rules, &parts, |one, other, map| rules.is_same(one, other, map))
    }
    match sum.blocks().width() {
        ..=64 => with::<1>(plain(sum), proof),
        _ => with::<4>(plain(sum), proof),
    }
}

/// The plain rules, and the parts of the position.
fn plain<R: Kayles, const W: usize>(sum: &Sum<R>) -> (PlainKayles<W>, Vec<PlainPart<W>>) {
    let rules = PlainKayles { graphs: sum.blocks().graphs(), takes_edges: R::TAKES_EDGES };
    let blocks = sum.open().iter().enumerate();
    let parts = blocks.flat_map(|(block, open)| rules.split(block, open[Color::Blue].resized()));
    let parts = parts.collect();
    (rules, parts)
}

fn new_prover<R: Kayles, const W: usize>(sum: &Sum<R>) -> KaylesProver {
    let ((rules, parts), mut unfinished) = (plain::<R, W>(sum), None);
    Box::new(move |only_won, search, meter| {
        let adviser = &mut KaylesAdviser { rules: &rules, search };
        NimberProver::prove(&mut unfinished, (parts.clone(), only_won), adviser, meter)
    })
}

struct KaylesAdviser<'a, const W: usize> {
    rules: &'a PlainKayles<W>,
    search: &'a mut dyn BlockSearch<Nimber>,
}

/// The parts of one option, which are all of one block.
fn together<const W: usize>(parts: &[PlainPart<W>]) -> (usize, OpenVertices) {
    let left = parts.iter().fold(BitSet::EMPTY, |all, part| all | part.1);
    (parts.first().map_or(0, |part| part.0), ByColor([left.resized(); 2]))
}

impl<const W: usize> Adviser for KaylesAdviser<'_, W> {
    type Rules = PlainKayles<W>;

    fn rules(&self) -> &PlainKayles<W> {
        self.rules
    }

    fn recall(&self, &(block, left): &PlainPart<W>) -> Fact {
        self.search.recall(block, left.resized())
    }

    fn nimber(&mut self, &part: &PlainPart<W>, meter: &mut Meter) -> Result<Nimber, SearchError> {
        let (block, open) = together(&[part]);
        self.search.value(block, open, meter)
    }

    fn is_worth(
        &mut self,
        parts: &[PlainPart<W>],
        guess: Nimber,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        self.search.loses_beside(together(parts), &guess, Color::Blue, meter)
    }

    fn shape(&self, &(block, left): &PlainPart<W>) -> Option<(GraphKey, Vec<u8>)> {
        let graph = Some(&self.rules.graphs[block]).filter(|_| left.len() >= LEAST_MAPPED)?;
        GraphKey::with_order(left, graph.loops().0, |vertex| graph.around(vertex))
    }
}
