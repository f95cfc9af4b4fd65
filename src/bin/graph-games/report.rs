//! Prints a solved position and the review of its record, for the games that draw no picture.

use graph_games::search::Budget;
use serde::Serialize;

use crate::budget::BudgetArgs;
use crate::failure::Failure;
use crate::notation::{Game, ParsesMoves};
use crate::output::{Output, Provable};
use crate::proved::{Keys, Proved};
use crate::record::{self, Mistake, Record};

/// What a game adds to the winner and the winning moves. In JSON, its fields are further keys.
pub trait Details: Serialize {
    fn lines(&self) -> Vec<String>;
}

impl Details for () {
    fn lines(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Which moves to judge.
#[derive(Clone, Copy)]
pub enum Judge<'a> {
    Nothing,
    /// A record that starts at the position.
    Record(&'a Record<'a>),
    /// Those that have led to the position.
    History,
}

impl<'a> From<Option<&'a Record<'a>>> for Judge<'a> {
    fn from(record: Option<&'a Record<'a>>) -> Self {
        record.map_or(Self::Nothing, Self::Record)
    }
}

/// Prints what the budget is enough to prove, or what the proof of `--check` does. Returns the message
/// that names the rest, if any is left.
pub fn report<G: Game + Provable>(
    notation: &impl ParsesMoves<G>,
    game: &mut G,
    judge: Judge<'_>,
    details: impl Details,
    flags: &BudgetArgs,
    output: &mut Output<'_>,
) -> Result<Option<String>, Failure> {
    #[derive(Serialize)]
    struct Solved<Player, Move, Details> {
        #[serde(flatten)]
        keys: Keys<Player, Move>,
        #[serde(flatten)]
        details: Details,
        #[serde(skip_serializing_if = "Option::is_none")]
        review: Option<Vec<Mistake<Player, Move>>>,
    }

    if output.checks(game)? {
        return Ok(None);
    }
    let moves = match judge {
        Judge::Nothing => None,
        Judge::Record(record) => Some(record.play(notation, game)?.0),
        Judge::History => {
            let mut earlier = game.clone();
            let turns = std::iter::from_fn(|| {
                earlier.undo().and_then(|mv| Some((earlier.status().mover()?, mv)))
            });
            Some(Vec::from_iter(turns).into_iter().rev().collect())
        }
    };
    let unproved = output.prove(game, flags)?;
    let proved = flags.spend(|budget: Budget| {
        let review = moves.as_ref().map(|moves| {
            // The winner comes first, but one that is out of reach must leave something for the
            // ending.
            let _ = game.try_outcome(flags.first_half(&budget));
            let played = if matches!(judge, Judge::History) { &moves[..] } else { &[] };
            played.iter().for_each(|_| _ = game.undo());
            let review = game.try_review(moves.iter().map(|it| it.1), budget.clone());
            played.iter().for_each(|it| game.play(it.1).expect("it was played"));
            review.expect("it was played")
        });
        Proved::find(game, review, &budget)
    });
    let review = proved.review.as_ref().map(|partial| partial.review());
    if output.is_json() {
        let review = review.map(|review| record::mistakes(notation, review));
        output.json(&Solved { keys: proved.json(notation, None), details, review })?;
        return Ok(unproved.or(proved.shortfall(None)));
    }
    if let Some(outcome) = proved.outcome {
        notation.print_proved(outcome, proved.winning_moves.iter().copied(), output)?;
        if !proved.open_moves.is_empty() {
            output
                .line(format_args!("open moves: {}", notation.texts(proved.open_moves.clone())))?;
        }
    } else {
        output.open_line(&[], None)?;
    }
    details.lines().iter().try_for_each(|line| output.line(line))?;
    if let Some((review, moves)) = review.zip(moves) {
        let open = moves.iter().take(moves.len() - review.steps().len()).map(|it| it.0);
        record::explain_after(open.collect(), notation, review, output)?;
    }
    Ok(unproved.or(proved.shortfall(None)))
}
