//! Reads a record of moves, and explains its mistakes.

use std::fmt::Display;

use graph_games::format::TextLine;
use graph_games::{CombinatorialGame, Outcome, Review, Step};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::{ListKind, Source};
use crate::notation::{Game, Notation, ParsesMoves};
use crate::output::Output;
use crate::terminal::excerpt;

const RECORD: ListKind = ListKind { name: "a record", megabytes: 32, bytes_per_line: 256 };

pub struct Record<'a> {
    source: Source<'a>,
    lines: Vec<TextLine>,
}

impl<'a> Record<'a> {
    pub fn read(source: Source<'a>) -> Result<Self, Failure> {
        Ok(Self { source, lines: source.lines(&RECORD)? })
    }

    /// Judges the record from `start`.
    pub fn judge<G: Game>(
        &self,
        notation: &impl ParsesMoves<G>,
        start: &G,
    ) -> Result<Judged<G>, Failure> {
        let (moves, end) = self.play(notation, start)?;
        let review = start.review(moves.into_iter().map(|(_, mv)| mv));
        Ok(Judged { review: review.map_err(|error| self.source.fault(error))?, end })
    }

    /// Each move with its player, and the game at the end. What a move's text means can depend on
    /// the moves before it.
    pub fn play<G: Game>(
        &self,
        notation: &impl ParsesMoves<G>,
        start: &G,
    ) -> Result<(Turns<G>, G), Failure> {
        let (mut end, mut moves) = (start.clone(), Vec::new());
        for TextLine { number, text, data, .. } in &self.lines {
            // A line that is exactly a move is one, even if it looks like a comment.
            let (text, read) = match notation.read(&end, text) {
                Err(_) if data.is_empty() => continue,
                Err(_) => (data, notation.read(&end, data)),
                exact => (text, exact),
            };
            let fault = |cause: String| {
                self.source.fault(format_args!(
                    "line {number}: the move {} is illegal: {cause}",
                    excerpt(text)
                ))
            };
            let mv = read.map_err(fault)?;
            moves.extend(end.status().mover().map(|player| (player, mv)));
            end.play(mv).map_err(|refusal| fault(notation.why_illegal(&end, mv, refusal)))?;
        }
        Ok((moves, end))
    }
}

/// Plays the moves of `--after`.
pub fn play_after<G: Game>(
    moves: Option<&str>,
    notation: &impl ParsesMoves<G>,
    game: &mut G,
) -> Result<(), Failure> {
    let mut is_quoted = false;
    let words = moves.unwrap_or_default().split(|mark: char| {
        is_quoted ^= mark == '"';
        !is_quoted && mark.is_whitespace()
    });
    for text in words.filter(|word| !word.is_empty()) {
        let fault = |cause| {
            Failure::of("--after", format_args!("the move {} is illegal: {cause}", excerpt(text)))
        };
        let mv = notation.read(game, text).map_err(fault)?;
        game.play(mv).map_err(|refusal| fault(notation.why_illegal(game, mv, refusal)))?;
    }
    Ok(())
}

type Turns<G> = Vec<(<G as CombinatorialGame>::Player, <G as CombinatorialGame>::Move)>;

pub struct Judged<G: Game> {
    pub review: Review<G::Player, G::Move>,
    pub end: G,
}

#[derive(Serialize)]
pub struct Mistake<Player, Move> {
    ply: usize,
    player: Player,
    played: Move,
    better_move: Option<Move>,
    /// Whether the game was a draw `before` the mistake or `after` it, if either.
    #[serde(skip_serializing_if = "Option::is_none")]
    draw: Option<&'static str>,
}

/// The value of the key `review`.
pub fn mistakes<N: Notation, Player: Copy + Eq>(
    notation: &N,
    review: &Review<Player, N::Move>,
) -> Vec<Mistake<Player, N::Json>> {
    let mistakes = review.mistakes().map(|step| Mistake {
        ply: step.ply(),
        player: step.player(),
        played: notation.json(*step.played()),
        better_move: step.better_move().map(|&better| notation.json(better)),
        draw: match [step.before(), step.after()] {
            [Outcome::Draw, _] => Some("before"),
            [_, Outcome::Draw] => Some("after"),
            _ => None,
        },
    });
    mistakes.collect()
}

pub fn explain<N: Notation, Player: Copy + Eq + Display>(
    notation: &N,
    review: &Review<Player, N::Move>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    explain_after(Vec::new(), notation, review, output)
}

/// The same for a review that starts after some moves without a verdict, whose players are `open`.
pub fn explain_after<N: Notation, Player: Copy + Eq + Display>(
    open: Vec<Player>,
    notation: &N,
    review: &Review<Player, N::Move>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let judged = review.steps().iter().map(|step| (step.player(), Some(step)));
    let (mut starter, mut previous, mut round) = (None, None, 0);
    for (player, step) in open.iter().map(|&player| (player, None)).chain(judged) {
        // A round starts when the turn comes back to the first mover, who may then move several
        // times.
        round += usize::from(player == *starter.get_or_insert(player) && previous != starter);
        previous = Some(player);
        if let Some((step, &better)) = step.zip(step.and_then(Step::better_move)) {
            let [played, better] = [*step.played(), better].map(|mv| notation.text(mv));
            let gain = if step.before() == Outcome::Draw { "kept the draw" } else { "won" };
            output.line(format_args!(
                "round {round}: {player} played {played}, but {better} would have {gain}"
            ))?;
        }
    }
    let (moves, mistakes) = (open.len() + review.steps().len(), review.mistakes().count());
    let open =
        if open.is_empty() { String::new() } else { format!(", open: the first {}", open.len()) };
    output.line(format_args!("moves: {moves}, mistakes: {mistakes}{open}"))
}
