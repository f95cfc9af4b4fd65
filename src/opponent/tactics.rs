//! What is certain about a position: the exact move, and the wins in one of both sides.

use alloc::vec::Vec;

use crate::model::{Budget, CombinatorialGame, Meter, Status};

/// How many pairs of a move and a reply are checked whatever the budget is. With cheap rules that
/// takes a few milliseconds.
const FREE_PAIRS: usize = 1 << 20;

/// Each method leaves the game as it was.
#[derive(Clone, Copy)]
pub(super) struct Tactics<Player> {
    mover: Player,
}

impl<Player: Copy + Eq> Tactics<Player> {
    pub fn new(mover: Player) -> Self {
        Self { mover }
    }

    /// A move that keeps the outcome, and that resists if the game is lost.
    pub fn exact_move<G: CombinatorialGame<Player = Player>>(
        self,
        game: &mut G,
        budget: impl Fn() -> Budget,
    ) -> Option<G::Move> {
        let strongest = game.try_strongest_move(budget());
        let outcome = game.try_outcome(Budget::default().nodes(0));
        let is_held = outcome.is_ok_and(|outcome| outcome.value_for(&self.mover) >= 0);
        match strongest {
            // A game that does not know of wins in one may have a strongest move that ignores them.
            Ok(strongest) => strongest.filter(|mv| {
                is_held || game.allows_win_in_one(mv).is_some() || !self.is_fatal(game, mv)
            }),
            Err(_) if is_held => game.try_best_move(budget()).ok()?,
            Err(_) => None,
        }
    }

    pub fn win_in_one<G: CombinatorialGame<Player = Player>>(
        self,
        game: &mut G,
        moves: &[G::Move],
        meter: &mut Meter,
    ) -> Option<G::Move> {
        let wins = |mv: &&G::Move| after(game, mv, |game| self.result(game)) == Some(1);
        while_allowed(moves, meter).find(wins).cloned()
    }

    /// The place of the first move that is not fatal, or at which the time ran out.
    pub fn first_safe<G: CombinatorialGame<Player = Player>>(
        self,
        game: &mut G,
        moves: &[G::Move],
        meter: &mut Meter,
    ) -> Option<usize> {
        let fatal = while_allowed(moves, meter).take_while(|mv| self.is_fatal(game, mv)).count();
        (fatal < moves.len()).then_some(fatal)
    }

    /// Whether the move loses at once, or to the opponent's next move.
    pub fn is_fatal<G: CombinatorialGame<Player = Player>>(
        self,
        game: &mut G,
        mv: &G::Move,
    ) -> bool {
        let is_lost = |game: &mut G| self.result(game) < 0;
        let has_fatal_reply = |game: &mut G| {
            let is_reply = game.status() != Status::ToMove(self.mover);
            let replies: Vec<G::Move> = game.legal_moves().filter(|_| is_reply).collect();
            is_lost(game) || replies.iter().any(|reply| after(game, reply, is_lost) == Some(true))
        };
        game.allows_win_in_one(mv).or_else(|| after(game, mv, has_fatal_reply)).unwrap_or(true)
    }

    /// 1 if the mover has won, -1 if the mover has lost, and otherwise 0.
    fn result(self, game: &impl CombinatorialGame<Player = Player>) -> i8 {
        match game.status() {
            Status::Over(outcome) => outcome.value_for(&self.mover),
            Status::ToMove(_) => 0,
        }
    }
}

/// Looks at the game after a move, unless that is illegal, and takes the move back.
pub(super) fn after<G: CombinatorialGame, T>(
    game: &mut G,
    mv: &G::Move,
    look: impl FnOnce(&mut G) -> T,
) -> Option<T> {
    game.play(mv.clone()).ok()?;
    let seen = look(game);
    game.undo();
    Some(seen)
}

/// The moves that are free to look at, and then more until the time is up or the flag is set.
fn while_allowed<'a, Move>(moves: &'a [Move], meter: &mut Meter) -> impl Iterator<Item = &'a Move> {
    let (free, rest) = moves.split_at((FREE_PAIRS / moves.len().max(1)).min(moves.len()));
    free.iter().chain(rest.iter().take_while(|_| meter.step().is_ok()))
}
