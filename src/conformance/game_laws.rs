//! The laws of `CombinatorialGame`, along one random game.

use alloc::vec::Vec;

use super::bounded_laws;
use super::playout::{Checked, Playout, law};
use crate::model::{CombinatorialGame, Outcome, Status};

/// All that a game says about its position, where only one answer is right.
#[derive(PartialEq)]
struct Snapshot<Player, Move> {
    status: Status<Player>,
    outcome: Outcome<Player>,
    moves: Vec<Move>,
    history: Vec<Move>,
}

fn snapshot<G: CombinatorialGame>(game: &G) -> Snapshot<G::Player, G::Move> {
    let (moves, history) = (game.legal_moves().collect(), game.history().collect());
    Snapshot { status: game.status(), outcome: game.outcome(), moves, history }
}

pub(super) fn play_one<G: CombinatorialGame + Clone>(
    mut game: G,
    playout: &mut Playout<G::Player, G::Move>,
) -> Checked {
    let mut earlier: Vec<Snapshot<G::Player, G::Move>> = Vec::new();
    // A copy that gets the queries with a budget first, so that they have something to search for.
    let mut copy = game.clone();
    loop {
        let here = snapshot(&game);
        law(here == snapshot(&game.clone()), "equal positions have equal status and moves")?;
        playout.check_status(here.status, &here.moves)?;
        playout.check_player(Status::Over(here.outcome))?;
        check_answers(game.clone(), &here, playout)?;
        bounded_laws::check(copy.clone())?;

        // Moves that were legal before are the only ones at hand that may be illegal now.
        if !earlier.is_empty() {
            let then = &earlier[playout.below(earlier.len())];
            for stale in then.moves.iter().filter(|mv| !here.moves.contains(mv)) {
                law(game.play(stale.clone()).is_err(), "play refuses an illegal move")?;
                law(snapshot(&game) == here, "a refused move changes nothing")?;
            }
        }
        let Some(mv) = playout.advance(&here.moves) else {
            break;
        };
        play(&mut copy, mv.clone())?;
        play(&mut game, mv.clone())?;
        let longer = here.history.iter().cloned().chain([mv]);
        law(game.history().eq(longer), "history has the moves that have been played")?;
        earlier.push(here);
    }
    earlier.iter().rev().try_for_each(|before| take_back(&mut game, before, playout))
}

/// Compares the game's answers with what each move leads to.
fn check_answers<G: CombinatorialGame + Clone>(
    mut game: G,
    here: &Snapshot<G::Player, G::Move>,
    playout: &mut Playout<G::Player, G::Move>,
) -> Checked {
    let (best, winning) = (game.best_move(), game.winning_moves());
    law(best == game.best_move(), "best_move is repeatable")?;
    law(
        best.is_some() != here.moves.is_empty(),
        "best_move is None exactly when the game is over",
    )?;
    law(best.iter().all(|best| here.moves.contains(best)), "best_move is legal")?;
    let strongest = game.strongest_move();
    law(
        strongest.as_ref().map_or(best.is_none(), |strongest| here.moves.contains(strongest)),
        "strongest_move is legal, and None exactly when the game is over",
    )?;

    let (optimal, mut wins, mut holds) = (game.optimal_moves(), Vec::new(), Vec::new());
    match here.status {
        Status::Over(outcome) => {
            law(outcome == here.outcome, "a finished game has the outcome of its status")?
        }
        Status::ToMove(mover) => {
            for mv in &here.moves {
                let is_fatal = game.allows_win_in_one(mv);
                playout.moves.push(mv.clone());
                play(&mut game, mv.clone())?;
                let after = game.outcome();
                law(
                    after.value_for(&mover) <= here.outcome.value_for(&mover),
                    "no move betters the outcome for its player",
                )?;
                law(
                    after == here.outcome || best.as_ref() != Some(mv),
                    "best_move keeps the outcome",
                )?;
                law(
                    after == here.outcome || strongest.as_ref() != Some(mv),
                    "strongest_move keeps the outcome",
                )?;
                wins.extend((after == Outcome::Win(mover)).then(|| mv.clone()));
                holds.extend((after == here.outcome).then(|| mv.clone()));
                // A turn may be several moves, so only a loss to the very next one is certain.
                law(
                    is_fatal.is_none_or(|is_fatal| match is_fatal {
                        true => after.value_for(&mover) < 0,
                        false => after.value_for(&mover) >= 0 || !loses_at_once(&mut game, mover),
                    }),
                    "allows_win_in_one tells whether the opponent's next turn wins",
                )?;
                take_back(&mut game, here, playout)?;
            }
        }
    }
    law(winning == wins, "winning_moves lists the moves that win, in the order of legal_moves")?;
    law(optimal == holds, "optimal_moves lists the moves that keep the outcome")
}

/// Whether `player` has lost, or the opponent is to move and can end the game with a win.
fn loses_at_once<G: CombinatorialGame>(game: &mut G, player: G::Player) -> bool {
    let is_lost =
        |game: &G| matches!(game.status(), Status::Over(end) if end.value_for(&player) < 0);
    let is_reply = game.status() != Status::ToMove(player);
    let replies: Vec<G::Move> = game.legal_moves().filter(|_| is_reply).collect();
    is_lost(game)
        || replies
            .into_iter()
            .any(|it| game.play(it).is_ok() && is_lost(game) & game.undo().is_some())
}

fn play<G: CombinatorialGame>(game: &mut G, mv: G::Move) -> Checked {
    law(game.play(mv).is_ok(), "play accepts a legal move")
}

fn take_back<G: CombinatorialGame>(
    game: &mut G,
    before: &Snapshot<G::Player, G::Move>,
    playout: &mut Playout<G::Player, G::Move>,
) -> Checked {
    law(game.undo().as_ref() == playout.moves.last(), "undo returns the last move")?;
    law(snapshot(game) == *before, "undo restores the position")?;
    playout.moves.pop();
    Ok(())
}
