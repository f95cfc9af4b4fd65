//! The laws of `Certified`, along one random game.

use alloc::vec::Vec;

use super::bounded_laws::resumed;
use super::playout::{Checked, Playout, law};
use crate::model::Certified;

pub(super) fn play_one<G: Certified>(
    mut game: G,
    playout: &mut Playout<G::Player, G::Move>,
) -> Checked {
    let mut proofs = Vec::new();
    loop {
        let proof = resumed(&|budget| game.try_certificate(budget))?;
        law(game.verify(&proof) == Ok(game.outcome()), "a certificate proves the outcome")?;
        proofs.push(proof);
        let moves: Vec<G::Move> = game.legal_moves().collect();
        let Some(mv) = playout.advance(&moves) else { break };
        law(game.play(mv).is_ok(), "play accepts a legal move")?;
    }
    loop {
        let (mut proved, outcome) = (proofs.iter().flat_map(|it| game.verify(it)), game.outcome());
        law(proved.all(|it| it == outcome), "no certificate proves a false outcome")?;
        if playout.moves.pop().and_then(|_| game.undo()).is_none() {
            return Ok(());
        }
    }
}
