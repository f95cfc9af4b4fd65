//! What the page asks of every game.

use graph_games::{CombinatorialGame, Opponent};
use serde::Serialize;
use wasm_bindgen::JsError;

type Move<S> = <<S as Shown>::Game as CombinatorialGame>::Move;
type Player<S> = <<S as Shown>::Game as CombinatorialGame>::Player;

/// How one kind of game goes on the page.
pub trait Shown: 'static {
    type Game: CombinatorialGame + Clone;
    /// The position, and why its winner wins.
    type Facts: Serialize;

    /// The player who moves first, whom the page calls 0.
    fn starter(&self) -> Player<Self>;
    fn number(&self, mv: Move<Self>) -> u32;
    fn numbered(&self, number: u32) -> Move<Self>;
    fn facts(&self, game: &mut Self::Game) -> Result<Self::Facts, JsError>;

    /// Whether a draw has gone on for long enough.
    fn is_called_off(&self, _: &Self::Game) -> bool {
        false
    }
}

pub trait AnyTable {
    fn view(&mut self, line: &[u32], at: usize) -> Result<String, JsError>;
    fn choose(&mut self, line: &[u32], level: u8, seed: u32) -> Result<Option<u32>, JsError>;
}

#[derive(Serialize)]
struct View<Facts> {
    /// `None` once the game is over.
    mover: Option<u8>,
    /// Under perfect play, and `None` for a draw.
    winner: Option<u8>,
    legal: Vec<u32>,
    /// The moves that win, or in a drawn game those that keep the draw.
    good: Vec<u32>,
    /// Who made each move of the whole line.
    players: Vec<u8>,
    /// `None` unless the whole line ends the game.
    mistakes: Option<Vec<Mistake>>,
    facts: Facts,
}

#[derive(Serialize)]
struct Mistake {
    ply: usize,
    player: u8,
    played: u32,
    better: Option<u32>,
}

pub struct Table<S: Shown> {
    shown: S,
    game: S::Game,
    /// The moves that `game` has made, each with its player.
    played: Vec<(u32, u8)>,
}

impl<S: Shown> Table<S> {
    pub fn boxed(shown: S, game: S::Game) -> Box<dyn AnyTable> {
        Box::new(Self { shown, game, played: Vec::new() })
    }

    fn seat(&self, player: Player<S>) -> u8 {
        u8::from(player != self.shown.starter())
    }

    fn mover(&self) -> Option<u8> {
        let mover = self.game.status().mover().filter(|_| !self.shown.is_called_off(&self.game));
        mover.map(|mover| self.seat(mover))
    }

    /// Takes back what differs from `line`, and plays the rest of it.
    fn go_to(&mut self, line: &[u32]) -> Result<(), JsError> {
        let shared = self.played.iter().zip(line).take_while(|(ours, mv)| ours.0 == **mv).count();
        self.played.drain(shared..).for_each(|_| drop(self.game.undo()));
        for (ply, &mv) in (1..).zip(line).skip(shared) {
            let illegal = |cause: &str| JsError::new(&format!("move {ply} is illegal: {cause}"));
            let mover = self.mover().ok_or_else(|| illegal("the game is over"))?;
            self.game.play(self.shown.numbered(mv)).map_err(|cause| illegal(&cause.to_string()))?;
            self.played.push((mv, mover));
        }
        Ok(())
    }

    fn mistakes(&mut self, line: &[u32]) -> Result<Vec<Mistake>, JsError> {
        self.go_to(&[])?;
        let review = self.game.review(line.iter().map(|&mv| self.shown.numbered(mv)))?;
        let mistakes = review.mistakes().map(|step| Mistake {
            ply: step.ply(),
            player: self.seat(step.player()),
            played: line[step.ply()],
            better: step.better_move().map(|better| self.shown.number(better.clone())),
        });
        Ok(mistakes.collect())
    }
}

impl<S: Shown> AnyTable for Table<S> {
    fn view(&mut self, line: &[u32], at: usize) -> Result<String, JsError> {
        self.go_to(line)?;
        let players = self.played.iter().map(|&(_, player)| player).collect();
        let mistakes = self.mover().is_none().then(|| self.mistakes(line)).transpose()?;
        self.go_to(&line[..at.min(line.len())])?;

        let (mover, winner) = (self.mover(), self.game.outcome().winner());
        let legal = self.game.legal_moves().filter(|_| mover.is_some());
        let legal: Vec<u32> = legal.map(|mv| self.shown.number(mv)).collect();
        let is_lost = winner.is_some() && winner != self.game.status().mover();
        let good = self.game.optimal_moves().into_iter().filter(|_| mover.is_some() && !is_lost);
        let good = good.map(|mv| self.shown.number(mv)).collect();
        let (winner, facts) = (winner.map(|it| self.seat(it)), self.shown.facts(&mut self.game)?);
        Ok(serde_json::to_string(&View { mover, winner, legal, good, players, mistakes, facts })?)
    }

    fn choose(&mut self, line: &[u32], level: u8, seed: u32) -> Result<Option<u32>, JsError> {
        self.go_to(line)?;
        let seed = u64::from(seed) << 32 | line.len() as u64;
        Ok(Opponent::new(level).seed(seed).choose(&self.game).map(|mv| self.shown.number(mv)))
    }
}
