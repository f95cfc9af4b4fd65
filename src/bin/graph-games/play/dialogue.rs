//! What a person types and reads during a game.

use std::io::Write;

use graph_games::{Opponent, Outcome, Rating, Status};

use super::boards::TextBoard;
use super::keyboard::Keyboard;
use super::table::Match;
use crate::args::PlayArgs;
use crate::failure::Failure;
use crate::interrupt;
use crate::notation::Game;
use crate::proved::known_outcome;
use crate::terminal::printable;

/// How many moves a hint shows.
const HINTS: usize = 4;
const COMMANDS: &str = "You can also type hint, undo, redo, help or quit.";

pub fn play<G: Game, B: TextBoard<G>>(board: &B, game: G, args: &PlayArgs) -> Result<(), Failure> {
    let (mut keyboard, mut out) = (Keyboard::default(), anstream::stdout().lock());
    let side = args.side.as_deref().unwrap_or("first").to_lowercase();
    let person = choose_side(B::PLAYERS, game.status().mover(), &side)?;
    let computer = Opponent::new(args.level).seed(args.seed);
    let mut table = Match::new(game, person, computer, args.game.budget().for_move());
    writeln!(out, "You are {person}.\n{}\n{COMMANDS}", B::RULES)?;
    // For each of the person's moves so far, the position that it led to, if that is a draw.
    let (mut is_shown, mut draws) = (false, Vec::new());
    let mut has_guessed = false;
    loop {
        while let Some(reply) = table.let_computer_move() {
            writeln!(out, "The computer plays {}.", board.text(reply))?;
            let is_guess =
                args.level == Opponent::TOP_LEVEL && known_outcome(table.game()).is_none();
            if is_guess && !std::mem::replace(&mut has_guessed, true) {
                writeln!(
                    out,
                    "It has not solved this game yet, so it may go wrong. --time gives it longer."
                )?;
            }
        }
        if !std::mem::replace(&mut is_shown, true) {
            let picture = board.draw(table.game());
            writeln!(out, "\n{picture}")?;
            let draw = (known_outcome(table.game()) == Some(Outcome::Draw)).then_some(picture);
            draws.truncate(table.rounds());
            if draw.is_some() && draws.contains(&draw) {
                writeln!(
                    out,
                    "You have been here before. Endless play is a draw; type quit to take it."
                )?;
            }
            draws.push(draw);
        }
        match table.game().status() {
            Status::ToMove(_) => write!(out, "{person}> ")?,
            Status::Over(outcome) => {
                let verdict = match outcome.winner() {
                    Some(winner) if winner == person => "You win!",
                    Some(_) => "The computer wins.",
                    None => "It is a draw.",
                };
                write!(out, "{verdict} Type undo or quit.\n> ")?;
            }
        }
        out.flush()?;
        // Ctrl-C cuts one search short, and not those after it.
        interrupt::take();

        let Some(typed) = keyboard.line()? else { return Ok(writeln!(out)?) };
        let changed = match &*typed.trim().to_lowercase() {
            "" => continue,
            "quit" | "exit" => return Ok(()),
            "help" | "?" => Err(format!("{}\n{COMMANDS}", B::RULES)),
            "hint" => Err(hint(board, &mut table, person)),
            "undo" => table.undo().ok_or_else(|| "You have no move to take back.".into()),
            "redo" => table.redo().ok_or_else(|| "You have no move to make again.".into()),
            _ => board
                .read(table.game(), typed.trim())
                .and_then(|mv| {
                    table.play(mv).map_err(|refusal| board.why_illegal(table.game(), mv, refusal))
                })
                .map_err(|reason| format!("Try again: {}.", printable(&reason))),
        };
        match changed {
            Ok(()) => is_shown = false,
            Err(answer) => writeln!(out, "{answer}")?,
        }
    }
}

/// `side` is a player's name in lower case, or `first` or `second`.
fn choose_side<P: Copy + Eq + ToString>(
    mut players: [P; 2],
    starter: Option<P>,
    side: &str,
) -> Result<P, Failure> {
    players.sort_by_key(|&player| Some(player) != starter);
    let names = players.map(|player| player.to_string().to_lowercase());
    let seat = (0..2).find(|&seat| side == names[seat] || side == ["first", "second"][seat]);
    let unknown = || {
        Failure::usage(
            "--as",
            format_args!("the sides of this game are {} and {}", names[0], names[1]),
        )
    };
    seat.map(|seat| players[seat]).ok_or_else(unknown)
}

fn hint<G: Game>(board: &impl TextBoard<G>, table: &mut Match<G>, person: G::Player) -> String {
    let rated = table.hint();
    let Some(best) = rated.first() else { return "The game is over.".into() };
    let verdict = |rating: &Rating<_, G::Move>| {
        let verdict = match rating.outcome() {
            Some(Outcome::Win(winner)) if winner == person => "wins".into(),
            Some(Outcome::Win(_)) => "loses".into(),
            Some(Outcome::Draw) => "draws".into(),
            None => format!("scores {}", rating.score()),
        };
        format!("{} {verdict}", board.text(*rating.mv()))
    };
    let text = board.text(*best.mv());
    let first = match best.outcome() {
        Some(Outcome::Win(winner)) if winner == person => format!("Hint: {text} wins."),
        Some(Outcome::Draw) => format!("Hint: {text} keeps the draw."),
        Some(_) => format!("Hint: every move loses to perfect play. You could try {text}."),
        None => format!("Hint: {text} looks good, but that is not proved."),
    };
    format!(
        "{first} The best moves: {}.",
        Vec::from_iter(rated.iter().take(HINTS).map(verdict)).join(", ")
    )
}
