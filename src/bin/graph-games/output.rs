//! Where answers and pictures go.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use graph_games::{Certified, Outcome};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::args::{OutputArgs, ProofArgs};
use crate::budget::BudgetArgs;
use crate::failure::Failure;
use crate::input::Source;
use crate::interrupt;
use crate::picture::Picture;
use crate::proofs::Proofs;
use crate::terminal::{is_obeyed, tell};

/// A game whose proofs can be files.
pub trait Provable:
    Certified<Player: Display + Serialize, Certificate: Serialize + DeserializeOwned>
{
}

impl<G: Certified<Player: Display + Serialize, Certificate: Serialize + DeserializeOwned>> Provable
    for G
{
}

/// The game's certificate, once the checker has accepted it.
pub fn checked_certificate<G: Certified>(game: &G) -> Result<G::Certificate, Failure> {
    let proof = game.certificate();
    match game.verify(&proof) {
        Ok(proved) if proved == game.outcome() => Ok(proof),
        verdict => Err(Failure::bug(format_args!("its own certificate gives {verdict:?}"))),
    }
}

/// Who wins, in lower case.
pub fn winner_of(outcome: Outcome<impl Display>) -> String {
    outcome.winner().map_or("nobody".into(), |winner| winner.to_string().to_lowercase())
}

/// Compact JSON, with an escape for each character that a terminal would obey.
struct Inert;

impl serde_json::ser::Formatter for Inert {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.split_inclusive(is_obeyed).try_for_each(|piece| {
            match piece.char_indices().next_back() {
                Some((at, last)) if is_obeyed(last) => {
                    write!(out, "{}\\u{:04x}", &piece[..at], u32::from(last))
                }
                _ => out.write_all(piece.as_bytes()),
            }
        })
    }
}

pub struct Output<'a> {
    is_json: bool,
    draw: Option<&'a Path>,
    stdout: Box<dyn Write>,
    /// Created with the first picture, so that bad input leaves an older one as it is.
    picture: Option<File>,
    /// Why the latest graph that has no whole answer was left open.
    shortfall: Option<Failure>,
    inputs: Vec<Source<'a>>,
    pub proofs: Proofs<'a>,
}

impl<'a> Output<'a> {
    /// `inputs` are all that the command reads.
    pub fn new(
        args: &'a OutputArgs,
        picture: Picture,
        inputs: impl IntoIterator<Item = Source<'a>>,
    ) -> Result<Self, Failure> {
        let inputs: Vec<Source<'_>> = inputs.into_iter().collect();
        let plain = Self::plain(args.json, inputs.iter().copied())?;
        match args.draw.as_deref().map(|path| Some(path).filter(|path| path.as_os_str() != "-")) {
            Some(Some(path)) => picture.check(path, &inputs)?,
            Some(None) if args.json => {
                return Err(Failure::usage(
                    "--draw",
                    "--json is on standard output, so the picture needs a file",
                ));
            }
            _ => {}
        }
        Ok(Self { draw: args.draw.as_deref(), ..plain })
    }

    /// For a command that draws nothing.
    pub fn plain(
        is_json: bool,
        inputs: impl IntoIterator<Item = Source<'a>>,
    ) -> Result<Self, Failure> {
        let inputs = Vec::from_iter(inputs);
        if inputs.iter().filter(|input| input.path().is_none()).count() > 1 {
            let cause = "the graph is on standard input, so the moves need a file";
            return Err(Failure::usage("--record", cause));
        }
        let stdout = io::stdout().lock();
        let stdout: Box<dyn Write> =
            if stdout.is_terminal() { Box::new(stdout) } else { Box::new(BufWriter::new(stdout)) };
        Ok(Self {
            is_json,
            draw: None,
            stdout,
            picture: None,
            shortfall: None,
            inputs,
            proofs: Proofs::default(),
        })
    }

    pub fn with_proofs(self, args: &'a ProofArgs) -> Result<Self, Failure> {
        Ok(Self { proofs: Proofs::new(args, &self.inputs)?, ..self })
    }

    /// With `--check`, prints what the game's proof proves, and returns true.
    pub fn checks(&mut self, game: &impl Provable) -> Result<bool, Failure> {
        let Some(outcome) = self.proofs.check(|proof| game.verify(proof))? else {
            return Ok(false);
        };
        self.proved(outcome).map(|()| true)
    }

    pub fn proved(
        &mut self,
        outcome: Outcome<impl Copy + Display + Serialize>,
    ) -> Result<(), Failure> {
        if self.is_json {
            return self.json(&serde_json::json!({ "winner": outcome.winner() }));
        }
        self.line(format_args!("winner: {}", winner_of(outcome)))
    }

    /// With `--proof`, makes the game's. Returns the message of a budget that is spent.
    pub fn prove(
        &mut self,
        game: &impl Provable,
        flags: &BudgetArgs,
    ) -> Result<Option<String>, Failure> {
        self.proofs.make(flags, |budget| game.try_certificate(budget), |proof| game.verify(proof))
    }

    pub fn is_json(&self) -> bool {
        self.is_json
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        if !self.shows_only_pictures() {
            writeln!(self.stdout, "{line}")?;
        }
        Ok(())
    }

    /// For a long answer that writes itself.
    pub fn text(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if self.shows_only_pictures() { Ok(()) } else { Ok(write(&mut self.stdout)?) }
    }

    pub fn json(&mut self, answer: &impl Serialize) -> Result<(), Failure> {
        let mut json = serde_json::Serializer::with_formatter(&mut self.stdout, Inert);
        answer.serialize(&mut json).map_err(io::Error::from)?;
        self.line("")
    }

    /// Draws the picture if one was asked for. Those of several graphs follow one another.
    pub fn draw(&mut self, picture: impl FnOnce() -> String) -> Result<(), Failure> {
        let Some(path) = self.draw else {
            return Ok(());
        };
        if self.shows_only_pictures() {
            return Ok(self.stdout.write_all(picture().as_bytes())?);
        }
        let fault = |error: io::Error| Failure::of(path.display(), error);
        let file = self.picture.take().map_or_else(|| File::create(path), Ok).map_err(fault)?;
        self.picture.insert(file).write_all(picture().as_bytes()).map_err(fault)
    }

    /// Prints the line of a graph that has no answer, with what is `known` of it. In JSON, these
    /// `keys` are open.
    pub fn open_line(&mut self, keys: &[&str], known: Option<String>) -> Result<(), Failure> {
        match known {
            _ if self.is_json => self.json(&serde_json::json!({ "open": keys })),
            Some(known) => self.line(format_args!("open; {known}")),
            None => self.line("open"),
        }
    }

    /// Lets the run go on to the next graph, and fail at its end. After Ctrl-C it fails now.
    pub fn leave_open(&mut self, shortfall: Option<Failure>) -> Result<(), Failure> {
        let Some(shortfall) = shortfall else { return Ok(()) };
        if let Some(Failure::Message(earlier)) = self.shortfall.take() {
            tell(earlier);
        }
        if interrupt::take() {
            return Err(shortfall);
        }
        self.shortfall = Some(shortfall);
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.proofs.finish()?;
        self.stdout.flush()?;
        self.shortfall.map_or(Ok(()), Err)
    }

    fn shows_only_pictures(&self) -> bool {
        self.draw.is_some_and(|path| path.as_os_str() == "-")
    }
}
