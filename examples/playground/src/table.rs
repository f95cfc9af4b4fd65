//! What the page asks of every game.

use graph_games::{CombinatorialGame, Opponent, Outcome};
use serde::Serialize;
use wasm_bindgen::JsError;

/// A review may take this many times the nodes of another question.
const REVIEW_SHARE: u64 = 6;

type Move<S> = <<S as Shown>::Game as CombinatorialGame>::Move;
type Player<S> = <<S as Shown>::Game as CombinatorialGame>::Player;

/// How one kind of game goes on the page.
pub trait Shown: 'static {
    type Game: CombinatorialGame + Clone;
    /// The position, and why its winner wins.
    type Facts: Serialize;

    /// What one question may search. The default is enough for every board of the other games.
    const NODES: u64 = 20_000_000;

    /// The player who moves first, whom the page calls 0.
    fn starter(&self) -> Player<Self>;
    fn number(&self, mv: Move<Self>) -> u32;
    fn numbered(&self, number: u32) -> Move<Self>;
    fn facts(&self, game: &mut Self::Game) -> Result<Self::Facts, JsError>;

    /// What rating all moves may search. The page asks for that unbidden, and a click waits for it.
    fn rating_nodes(&self) -> u64 {
        Self::NODES
    }

    /// Whether a draw has gone on for long enough.
    fn is_called_off(&self, _: &Self::Game) -> bool {
        false
    }
}

pub trait AnyTable {
    fn view(&mut self, line: &[u32], at: usize, record: &[u32]) -> Result<String, JsError>;
    fn analyze(&mut self, line: &[u32]) -> Result<String, JsError>;
    fn choose(&mut self, line: &[u32], level: u8, seed: u32) -> Result<Option<u32>, JsError>;
}

#[derive(Serialize)]
struct View<'a, Facts> {
    /// `None` once the game is over.
    mover: Option<u8>,
    /// Under perfect play. `None` while it is not known.
    winner: Option<u8>,
    legal: Vec<u32>,
    /// The moves that win. `None` while they are not all known.
    good: Option<Vec<u32>>,
    /// Who made each move of the whole line.
    players: Vec<u8>,
    /// `None` unless the record ends the game.
    review: Option<&'a Review>,
    facts: Facts,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Review {
    mistakes: Vec<Mistake>,
    /// Who would have won from the start, if that is known.
    first_winner: Option<u8>,
    /// How many of the first moves have no verdict.
    open_plies: usize,
}

#[derive(Serialize)]
struct Mistake {
    ply: usize,
    player: u8,
    played: u32,
    better: Option<u32>,
}

#[derive(Serialize)]
struct Rated {
    #[serde(rename = "move")]
    mv: u32,
    /// Under perfect play after the move. `None` unless it is proved.
    winner: Option<u8>,
    score: i32,
}

pub struct Table<S: Shown> {
    shown: S,
    /// A review starts from here, so that it names the same moves whatever was asked before.
    start: S::Game,
    game: S::Game,
    /// The moves that `game` has made, each with its player.
    played: Vec<(u32, u8)>,
    /// The latest record, and its review.
    reviewed: (Vec<u32>, Option<Review>),
}

impl<S: Shown> Table<S> {
    pub fn boxed(shown: S, game: S::Game) -> Box<dyn AnyTable> {
        let (played, reviewed) = Default::default();
        Box::new(Self { shown, start: game.clone(), game, played, reviewed })
    }

    /// The only draw is the robber's escape, which the page counts as a win.
    fn winner(&self, outcome: Outcome<Player<S>>) -> u8 {
        outcome.winner().map_or(1, |winner| self.seat(winner))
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

    fn review(&mut self, record: &[u32]) -> Result<Option<Review>, JsError> {
        self.go_to(record)?;
        if self.mover().is_some() {
            return Ok(None);
        }
        let (mut game, budget) =
            (self.start.clone(), crate::budget().nodes(REVIEW_SHARE * S::NODES));
        let partial = game.try_review(record.iter().map(|&mv| self.shown.numbered(mv)), budget)?;
        let mistakes = partial.review().mistakes().map(|step| Mistake {
            ply: step.ply(),
            player: self.seat(step.player()),
            played: record[step.ply()],
            better: step.better_move().map(|better| self.shown.number(better.clone())),
        });
        Ok(Some(Review {
            mistakes: mistakes.collect(),
            first_winner: game.try_outcome(crate::budget().nodes(0)).ok().map(|it| self.winner(it)),
            open_plies: partial.open_plies().len(),
        }))
    }
}

impl<S: Shown> AnyTable for Table<S> {
    fn view(&mut self, line: &[u32], at: usize, record: &[u32]) -> Result<String, JsError> {
        if self.reviewed.0 != record || record.is_empty() {
            self.reviewed = (record.into(), self.review(record)?);
        }
        self.go_to(line)?;
        let players = self.played.iter().map(|&(_, player)| player).collect();
        self.go_to(&line[..at.min(line.len())])?;

        let (mover, budget) = (self.mover(), crate::budget().nodes(S::NODES).shared());
        let winner = self.game.try_outcome(budget.clone()).ok().map(|outcome| self.winner(outcome));
        let numbers = |moves: Vec<_>| moves.into_iter().map(|mv| self.shown.number(mv)).collect();
        let legal = numbers(self.game.legal_moves().filter(|_| mover.is_some()).collect());
        let good = winner.and_then(|winner| match mover == Some(winner) {
            true => self.game.try_optimal_moves(budget).ok().map(numbers),
            false => Some(Vec::new()),
        });
        let (facts, review) = (self.shown.facts(&mut self.game)?, self.reviewed.1.as_ref());
        Ok(serde_json::to_string(&View { mover, winner, legal, good, players, review, facts })?)
    }

    fn analyze(&mut self, line: &[u32]) -> Result<String, JsError> {
        self.go_to(line)?;
        let all = Opponent::new(Opponent::TOP_LEVEL)
            .analyze(&mut self.game, crate::budget().nodes(self.shown.rating_nodes()));
        let rated = all.iter().map(|it| Rated {
            mv: self.shown.number(it.mv().clone()),
            winner: it.outcome().map(|outcome| self.winner(outcome)),
            score: it.score(),
        });
        Ok(serde_json::to_string(&Vec::from_iter(rated))?)
    }

    fn choose(&mut self, line: &[u32], level: u8, seed: u32) -> Result<Option<u32>, JsError> {
        self.go_to(line)?;
        let mut opponent = Opponent::new(level).seed(u64::from(seed) << 32 | line.len() as u64);
        let chosen = opponent.choose_within(&mut self.game, crate::budget().nodes(S::NODES));
        Ok(chosen.map(|mv| self.shown.number(mv)))
    }
}
