//! What a budget was enough to prove about a position, and what it has left open.

use graph_games::search::{Budget, SearchError};
use graph_games::{Outcome, PartialReview};
use serde::Serialize;

use crate::budget;
use crate::notation::{Game, Notation};

pub struct Proved<G: Game> {
    pub outcome: Option<Outcome<G::Player>>,
    pub winning_moves: Vec<G::Move>,
    /// The moves that may win or not.
    pub open_moves: Vec<G::Move>,
    pub review: Option<PartialReview<G::Player, G::Move>>,
    /// What stopped the first search that did not finish.
    error: Option<SearchError>,
}

impl<G: Game> Proved<G> {
    /// Finds the winner and the winning moves, and keeps a review that was made on the same budget.
    pub fn find(
        game: &mut G,
        review: Option<PartialReview<G::Player, G::Move>>,
        budget: &Budget,
    ) -> Self {
        let outcome = game.try_outcome(budget.clone());
        let moves = outcome.clone().and_then(|_| game.try_winning_moves(budget.clone()));
        let error = review.as_ref().and_then(PartialReview::stopped_by).or(moves.as_ref().err());
        let error = error.cloned();
        let (winning_moves, open_moves) =
            moves.map_or_else(|_| sort_moves(game), |it| (it, vec![]));
        Self { outcome: outcome.ok(), winning_moves, open_moves, review, error }
    }

    /// The keys of the JSON. `other` is a further one that a stopped search has left out.
    pub fn json<N: Notation<Move = G::Move>>(
        &self,
        notation: &N,
        other: Option<&'static str>,
    ) -> Keys<G::Player, N::Json> {
        let open = [
            other,
            self.outcome.is_none().then_some("winner"),
            (!self.open_moves.is_empty()).then_some("winning_moves"),
            self.open_plies().map(|_| "review"),
        ];
        Keys {
            winner: self.outcome.map(|outcome| outcome.winner()),
            winning_moves: notation.jsons(self.winning_moves.iter().copied()),
            open: open.into_iter().flatten().collect(),
            open_moves: notation.jsons(self.open_moves.iter().copied()),
            open_plies: self.open_plies(),
        }
    }

    /// The message of a command that has left something open, the `other` thing included.
    pub fn shortfall(&self, other: Option<(&str, &SearchError)>) -> Option<String> {
        let open = [
            other.map(|(name, _)| format!("the {name}")),
            self.outcome.is_none().then(|| "the winner".into()),
            (!self.open_moves.is_empty())
                .then(|| format!("{} of the moves", self.open_moves.len())),
            self.open_plies().map(|plies| format!("the record up to its move {plies}")),
        ];
        let open: Vec<String> = open.into_iter().flatten().collect();
        let error = other.map(|(_, error)| error).or(self.error.as_ref());
        error.filter(|_| !open.is_empty()).map(|error| budget::explain(error, &open.join(", ")))
    }

    fn open_plies(&self) -> Option<usize> {
        self.review.as_ref().map(|review| review.open_plies().len()).filter(|&plies| plies > 0)
    }
}

/// The moves that are known to win, and those of which nothing is known.
pub fn sort_moves<G: Game>(game: &mut G) -> (Vec<G::Move>, Vec<G::Move>) {
    let (mover, mut winning, mut open) = (game.status().mover(), Vec::new(), Vec::new());
    for mv in game.legal_moves().collect::<Vec<_>>() {
        game.play(mv).expect("the move is legal");
        match known_outcome(game) {
            Some(outcome) => winning.extend((outcome.winner() == mover).then_some(mv)),
            None => open.push(mv),
        }
        game.undo();
    }
    (winning, open)
}

/// The outcome, if it takes no search.
pub fn known_outcome<G: Game>(game: &G) -> Option<Outcome<G::Player>> {
    game.try_outcome(Budget::default().nodes(0)).ok()
}

#[derive(Serialize)]
pub struct Keys<Player, Move> {
    /// Left out if it is open, since `null` is a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<Player>>,
    winning_moves: Vec<Move>,
    /// The keys that are left out or incomplete.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    open: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    open_moves: Vec<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open_plies: Option<usize>,
}
