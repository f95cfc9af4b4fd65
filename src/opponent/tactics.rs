//! What is certain about a position: the exact move, and the wins in one of both sides.

use alloc::vec::Vec;

use crate::model::{Budget, CombinatorialGame, Lookahead, Meter, Outcome, Rating, Status};

/// How many pairs of a move and a reply are checked whatever the budget is. With cheap rules that
/// takes a few milliseconds.
const FREE_PAIRS: usize = 1 << 20;

/// The nodes beyond its budget in which a move that keeps a known outcome is looked for.
const KEEPING_NODES: u64 = 1 << 20;
/// How many of a game's guesses are tried first for that.
const GUESSES: usize = 16;

/// Each method leaves the game as it was.
#[derive(Clone, Copy)]
pub(super) struct Tactics<Player> {
    mover: Player,
}

impl<Player: Copy + Eq> Tactics<Player> {
    pub fn new(mover: Player) -> Self {
        Self { mover }
    }

    pub fn is_win(self, outcome: Outcome<Player>) -> bool {
        outcome == Outcome::Win(self.mover)
    }

    /// A move that keeps the outcome, and that resists if the game is lost.
    pub fn exact_move<G: CombinatorialGame<Player = Player>>(
        self,
        game: &mut G,
        budget: &Budget,
    ) -> Option<G::Move> {
        let strongest = game.try_strongest_move(budget.clone());
        let held = known_outcome(game).filter(|outcome| outcome.value_for(&self.mover) >= 0);
        match strongest {
            // A game that does not know of wins in one may have a strongest move that ignores them.
            Ok(strongest) => strongest.filter(|mv| {
                held.is_some() || game.allows_win_in_one(mv).is_some() || !self.is_fatal(game, mv)
            }),
            Err(_) => keeping_move(game, held?, &budget.renewed(KEEPING_NODES)),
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

pub(super) fn known_outcome<G: CombinatorialGame>(game: &G) -> Option<Outcome<G::Player>> {
    game.try_outcome(Budget::default().nodes(0)).ok()
}

/// A move that keeps a known outcome. The likeliest are tried first.
fn keeping_move<G: CombinatorialGame>(
    game: &mut G,
    outcome: Outcome<G::Player>,
    budget: &Budget,
) -> Option<G::Move> {
    let guesses = game.rate_moves(Lookahead { plies: 4, seed: None }, budget.at_most(1));
    let mut moves = Vec::from_iter(guesses.into_iter().take(GUESSES).map(|it| it.mv));
    let others = Vec::from_iter(game.legal_moves().filter(|mv| !moves.contains(mv)));
    moves.extend(others);
    let mut moves = Vec::from_iter(moves.into_iter().map(|mv| Rating::guess(mv, 0)));
    let keeps = |rating: &Rating<_, _>| rating.outcome == Some(outcome);
    prove_in_turns(game, &mut moves, budget, keeps);
    moves.into_iter().find(keeps).map(|it| it.mv)
}

/// Asks for the outcome after each move in turn, with more nodes each round, until one `is_enough`.
/// So what the solver remembers is found at once, whichever move it is about.
pub(super) fn prove_in_turns<G: CombinatorialGame>(
    game: &mut G,
    moves: &mut [Rating<G::Player, G::Move>],
    budget: &Budget,
    is_enough: impl Fn(&Rating<G::Player, G::Move>) -> bool,
) {
    let mut meter = Meter::new(budget.clone());
    for nodes in (0..u64::BITS).step_by(2).map(|bits| if bits == 0 { 0 } else { 1 << bits }) {
        let free = if nodes == 0 { FREE_PAIRS / moves.len().max(1) } else { 0 };
        for (place, rating) in moves.iter_mut().enumerate().filter(|it| it.1.outcome.is_none()) {
            if place >= free && meter.spend_node().is_err() {
                return;
            }
            let found = after(game, &rating.mv, |game| game.try_outcome(budget.at_most(nodes)));
            rating.outcome = found.and_then(Result::ok);
            if is_enough(rating) {
                return;
            }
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
