//! The laws of `Position`, along one random game.

use alloc::vec::Vec;

use super::playout::{Checked, MAX_SEEN, Playout, law};
use crate::search::{Position, hash_of};

/// `seen` is a plain list, because the hash that would index it is under test.
pub(super) fn play_one<P: Position>(
    mut position: P,
    playout: &mut Playout<P::Player, P::Move>,
    seen: &mut Vec<P>,
) -> Checked {
    loop {
        let moves = legal_moves(&position);
        playout.check_status(position.status(), &moves)?;

        let copy = position.clone();
        law(copy == position, "a position equals its clone")?;
        check_alike(&position, &moves, &copy)?;
        match seen.iter().find(|&earlier| *earlier == position) {
            Some(earlier) => check_alike(&position, &moves, earlier)?,
            None if seen.len() < MAX_SEEN => seen.push(copy),
            None => {}
        }
        match playout.advance(&moves) {
            Some(mv) => position = position.after(mv),
            None => return Ok(()),
        }
    }
}

fn legal_moves<P: Position>(position: &P) -> Vec<P::Move> {
    if position.status().is_over() { Vec::new() } else { position.moves().collect() }
}

fn check_alike<P: Position>(position: &P, moves: &[P::Move], equal: &P) -> Checked {
    law(hash_of(position) == hash_of(equal), "equal positions have equal hashes")?;
    law(
        position.status() == equal.status() && legal_moves(equal) == moves,
        "equal positions have equal status and moves",
    )?;
    law(
        moves.iter().all(|mv| position.after(mv.clone()) == equal.after(mv.clone())),
        "equal positions stay equal after the same move",
    )
}
