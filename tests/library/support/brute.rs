//! The naive search, and the comparison of a solved game with it.

use std::collections::HashMap;

use fastrand::Rng;
use graph_games::search::Position;
use graph_games::{Certified, CombinatorialGame, Outcome, Status};

/// Recursive minimax over a `HashMap`.
pub struct Brute<P: Position>(HashMap<P, Outcome<P::Player>>);

impl<P: Position> Brute<P> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn outcome(&mut self, position: &P) -> Outcome<P::Player> {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let outcome = match position.status() {
            Status::Over(outcome) => outcome,
            Status::ToMove(mover) => {
                let mut best = None;
                for mv in position.moves() {
                    let after = self.outcome(&position.after(mv));
                    if best != Some(Outcome::Draw) || after == Outcome::Win(mover) {
                        best = Some(after);
                    }
                    if after == Outcome::Win(mover) {
                        break;
                    }
                }
                best.unwrap()
            }
        };
        self.0.insert(position.clone(), outcome);
        outcome
    }

    pub fn winning_moves(&mut self, position: &P) -> Vec<P::Move> {
        let mover = position.status().mover();
        let wins = |mv: &P::Move| self.outcome(&position.after(mv.clone())).winner() == mover;
        position.moves().filter(wins).collect()
    }

    /// Asserts that `best` is a move of the position that keeps its outcome.
    pub fn assert_best(&mut self, position: &P, best: Option<P::Move>) {
        assert_eq!(best.is_some(), position.status().mover().is_some());
        if let Some(best) = best {
            assert!(position.moves().any(|mv| mv == best));
            assert_eq!(self.outcome(&position.after(best)), self.outcome(position));
        }
    }

    /// Asserts every answer of `game`, which stands at `position`, and its proof.
    pub fn assert_agrees(
        &mut self,
        game: &impl Certified<Player = P::Player, Move = P::Move>,
        position: &P,
    ) {
        self.assert_answers(game, position);
        assert_eq!(game.verify(&game.certificate()), Ok(game.outcome()));
    }

    /// The same without the proof.
    pub fn assert_answers(
        &mut self,
        game: &impl CombinatorialGame<Player = P::Player, Move = P::Move>,
        position: &P,
    ) {
        assert_eq!(game.status(), position.status());
        assert_eq!(game.legal_moves().collect::<Vec<_>>(), position.moves().collect::<Vec<_>>());
        assert_eq!(game.outcome(), self.outcome(position));
        assert_eq!(game.winning_moves(), self.winning_moves(position));
        self.assert_best(position, game.best_move());
    }

    /// Asserts every answer and proof along random play with undo, and whatever `also` asserts.
    pub fn wander<G: Certified<Player = P::Player, Move = P::Move>>(
        &mut self,
        rng: &mut Rng,
        start: (G, P),
        steps: usize,
        mut also: impl FnMut(&mut Self, &G, &P),
    ) {
        self.wander_unproved(rng, start, steps, |brute, game, here| {
            assert_eq!(game.verify(&game.certificate()), Ok(game.outcome()));
            also(brute, game, here);
        });
    }

    /// The same without the proofs.
    pub fn wander_unproved<G: CombinatorialGame<Player = P::Player, Move = P::Move>>(
        &mut self,
        rng: &mut Rng,
        (mut game, start): (G, P),
        steps: usize,
        mut also: impl FnMut(&mut Self, &G, &P),
    ) {
        let mut line = vec![start];
        for _ in 0..steps {
            let here = line.last().unwrap();
            self.assert_answers(&game, here);
            also(self, &game, here);
            match random_step(rng, &mut game) {
                Some(mv) => line.push(here.after(mv)),
                None => line.truncate(1.max(line.len() - 1)),
            }
        }
    }
}

/// Plays the best move or a random one and returns it, or takes a move back.
pub fn random_step<G: CombinatorialGame>(rng: &mut Rng, game: &mut G) -> Option<G::Move> {
    let mv = match rng.u8(..10) {
        0..3 => None,
        3..6 => game.best_move(),
        _ => rng.choice(game.legal_moves().collect::<Vec<_>>()),
    };
    match mv.clone() {
        Some(mv) => game.play(mv).unwrap(),
        None => drop(game.undo()),
    }
    mv
}

/// For graphs past the reach of brute force: along random play with undo, every outcome is proved,
/// and the best move keeps it.
pub fn wander_with_proofs<G: Certified + Clone>(rng: &mut Rng, mut game: G, steps: usize) {
    for _ in 0..steps {
        assert_eq!(game.verify(&game.certificate()), Ok(game.outcome()));
        if let Some(best) = game.best_move() {
            let mut next = game.clone();
            next.play(best).unwrap();
            assert_eq!(next.outcome(), game.outcome());
        }
        random_step(rng, &mut game);
    }
}

/// The same without proofs: a move keeps the outcome exactly if it is lost already or a winning
/// move.
pub fn assert_plays_out<G: CombinatorialGame>(rng: &mut Rng, mut game: G) {
    while let Some(best) = game.best_move() {
        let (before, winning) = (game.outcome(), game.winning_moves());
        let mv = if rng.bool() {
            best
        } else {
            rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap()
        };
        let keeps = winning.is_empty() || winning.contains(&mv);
        assert!(winning.is_empty() || winning.contains(&game.best_move().unwrap()));
        game.play(mv).unwrap();
        assert_eq!(game.outcome() == before, keeps);
    }
}
