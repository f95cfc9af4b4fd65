//! Rates every move: by proof where the budget allows, and else by a guess.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::tactics::{Tactics, known_outcome, prove_in_turns};
use super::tree;
use crate::model::{Budget, CombinatorialGame, Lookahead, Meter, Random, Rating};

/// Each exact search before the guess gets what is left of the budget, divided by this.
const EXACT_SHARE: u32 = 6;
/// The score of a move that the guesses leave out.
const UNRATED: i32 = -1000;

pub(super) fn analyze<G: CombinatorialGame>(
    game: &mut G,
    ahead: Lookahead,
    random: &mut Random,
    budget: &Budget,
) -> Vec<Rating<G::Player, G::Move>> {
    let Some(mover) = game.status().mover() else { return Vec::new() };
    let strongest = Tactics::new(mover).exact_move(game, &budget.portion(EXACT_SHARE));
    let outcome = known_outcome(game);
    let is_known = |mv: &G::Move| {
        outcome.filter(|it| it.value_for(&mover) < 0 || strongest.as_ref() == Some(mv))
    };
    let mut all = Vec::from_iter(game.legal_moves().map(|mv| Rating {
        outcome: is_known(&mv),
        mv,
        score: UNRATED,
    }));
    prove_in_turns(game, &mut all, &budget.portion(EXACT_SHARE), |_| false);

    let open = Vec::from_iter(all.iter().filter(|it| it.outcome.is_none()).map(|it| it.mv.clone()));
    if !open.is_empty() {
        let mut guesses = game.rate_moves(ahead, budget.clone());
        if guesses.is_empty() {
            guesses = tree::rate_moves(game, &open, random, &mut Meter::new(budget.clone()));
        }
        add_guesses(&mut all, guesses);
        prove_in_turns(game, &mut all, &budget.portion(2), |_| false);
    }
    let value = |it: &Rating<_, _>| it.outcome.map_or(0, |it| it.value_for(&mover));
    for rating in all.iter_mut().filter(|it| it.outcome.is_some()) {
        rating.score = [i32::MIN, 0, i32::MAX][(value(rating) + 1) as usize];
    }
    all.sort_by_cached_key(|it| Reverse((value(it), it.score, strongest.as_ref() == Some(&it.mv))));
    all
}

/// Moves can only be compared, so in a very wide position only the best guesses are matched up.
fn add_guesses<Player: Copy, Move: Eq>(
    all: &mut [Rating<Player, Move>],
    guesses: Vec<Rating<Player, Move>>,
) {
    let guesses = Vec::from_iter(guesses.into_iter().take((1 << 24) / all.len().max(1) + 1));
    let worst = guesses.iter().map(|it| it.score).fold(UNRATED, i32::min);
    all.iter_mut().for_each(|it| it.score = worst);
    for guess in guesses {
        if let Some(rating) = all.iter_mut().find(|it| it.mv == guess.mv) {
            (rating.score, rating.outcome) = (guess.score, rating.outcome.or(guess.outcome));
        }
    }
}
