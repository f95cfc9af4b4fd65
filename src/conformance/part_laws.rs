//! The laws of a game that falls into parts, along one random line.

use alloc::vec::Vec;
use core::hash::Hash;

use super::playout::{Checked, MAX_SEEN, Playout, law};
use crate::search::hash_of;

/// `options` lists a part's moves, each with the parts that it leaves. `seen` is a plain list,
/// because the hash that would index it is under test.
pub(super) fn play_one<Part: Clone + Eq + Hash, Move: Clone + Eq>(
    mut part: Part,
    options: impl Fn(&Part) -> Vec<(Move, Vec<Part>)>,
    mut check_values: impl FnMut(&Part) -> Checked,
    playout: &mut Playout<(), Move>,
    seen: &mut Vec<Part>,
) -> Checked {
    let mut line = Vec::new();
    loop {
        let (here, copy) = (options(&part), part.clone());
        law(copy == part, "a part equals its clone")?;
        let earlier = seen.iter().find(|&earlier| *earlier == part);
        for equal in earlier.into_iter().chain([&copy]) {
            law(hash_of(equal) == hash_of(&part), "equal parts have equal hashes")?;
            law(
                options(equal) == here,
                "equal parts have equal moves, and equal parts after each",
            )?;
        }
        if earlier.is_none() && seen.len() < MAX_SEEN {
            seen.push(copy);
        }
        check_values(&part)?;
        line.push(part);
        if let Some((mv, _)) = here.iter().find(|(_, left)| left.iter().any(|at| line.contains(at)))
        {
            playout.moves.push(mv.clone());
            return Err("no line of play leads from a part to an equal one");
        }

        let moves: Vec<Move> = here.iter().map(|(mv, _)| mv.clone()).collect();
        let chosen = playout.advance(&moves);
        match here.into_iter().find(|(mv, _)| Some(mv) == chosen.as_ref()) {
            Some((_, mut left)) if !left.is_empty() => {
                part = left.swap_remove(playout.below(left.len()))
            }
            _ => return Ok(()),
        }
    }
}
