//! The `value` command.

use std::fmt::Display;

use graph_games::impartial::Nimber;
use graph_games::search::SearchError;
use graph_games::{ArcKaylesGame, ColGame, Color, NodeKaylesGame, Outcome, SnortGame};
use serde::Serialize;

use crate::args::{OutputArgs, ValueArgs, ValueGame};
use crate::budget;
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::{Edges, Game, Notation, Vertices};
use crate::output::{Output, winner_of};
use crate::picture::Picture;
use crate::proved::{Keys, Proved, known_outcome};
use crate::valued::{Printed, Valued};

/// The nodes for the winner, in a search that only Ctrl-C can stop.
const GLANCE: u64 = 20_000;

pub fn run(args: &ValueArgs) -> Result<(), Failure> {
    let flag = args.first.map(|_| "--first").or(args.draw.as_ref().map(|_| "--draw"));
    if let (Some(flag), ValueGame::NodeKayles | ValueGame::ArcKayles) = (flag, args.game) {
        let cause = format!("{flag} is for snort and col; in Kayles both have the same moves");
        return Err(Failure::usage("value", &cause));
    }
    let first = args.first.map_or(Color::Blue, Color::from);
    let source = Source::new(args.file.as_deref(), args.reading.text);
    let wanted = OutputArgs { json: args.json, draw: args.draw.clone() };
    let mut output = Output::new(&wanted, Picture::Svg, [source])?.with_proofs(&args.proofs)?;
    for file in source.graphs(&args.reading, Kind::Simple)? {
        let file = &file?;
        let (graph, vertices) = (file.graph(), &Vertices(file));
        let printer = Printer { args, output: &mut output };
        let shortfall = match args.game {
            ValueGame::NodeKayles => printer.print(vertices, NodeKaylesGame::new(&graph)),
            ValueGame::ArcKayles => {
                let game = ArcKaylesGame::new(&graph);
                printer.print(&Edges { file, graph }, game)
            }
            ValueGame::Snort => printer.print(vertices, SnortGame::new(&graph, first)),
            ValueGame::Col => printer.print(vertices, ColGame::new(&graph, first)),
        };
        output.leave_open(shortfall?.map(|message| source.fault_in(file, message)))?;
    }
    output.finish()
}

struct Printer<'a, 'b> {
    args: &'a ValueArgs,
    output: &'a mut Output<'b>,
}

impl Printer<'_, '_> {
    /// Prints what the budget is enough to prove. Returns the message that names the rest, if any
    /// is left.
    fn print<G: Valued<Value = V>, V: Printed>(
        self,
        notation: &impl Notation<Move = G::Move>,
        game: Result<G, SearchError>,
    ) -> Result<Option<String>, Failure> {
        let game = match game {
            Ok(game) => game,
            Err(error) => {
                self.output.proofs.give_up();
                return self
                    .output
                    .open_line(&[V::NAME, "winner"], None)
                    .map(|()| Some(error.to_string()));
            }
        };
        let verify = |proof: &_| Ok((game.verify(proof)?, game.verify_value(proof)));
        if let Some((outcome, value)) = self.output.proofs.check(verify)? {
            return self.print_checked(outcome, value).map(|()| None);
        }
        let prove = |budget| {
            if self.args.winner { game.try_certificate(budget) } else { game.prove_value(budget) }
        };
        let unproved = self.output.proofs.make(&self.args.budget, prove, |it| game.verify(it))?;
        let shortfall = if self.args.winner {
            self.print_winner(&game)
        } else {
            self.print_value(notation, game)
        };
        Ok(unproved.or(shortfall?))
    }

    fn print_checked(
        self,
        outcome: Outcome<impl Copy + Display + Serialize>,
        nimber: Option<Nimber>,
    ) -> Result<(), Failure> {
        match nimber {
            Some(nimber) if self.args.json => self
                .output
                .json(&serde_json::json!({ "nimber": nimber, "winner": outcome.winner() })),
            Some(nimber) => self
                .output
                .line(format_args!("nimber: {}", nimber.get()))
                .and_then(|()| self.output.proved(outcome)),
            None => self.output.proved(outcome),
        }
    }

    fn print_value<G: Valued<Value = V>, V: Printed>(
        self,
        notation: &impl Notation<Move = G::Move>,
        mut game: G,
    ) -> Result<Option<String>, Failure> {
        #[derive(Serialize)]
        struct Solved<Value, Player, Move> {
            #[serde(flatten)]
            value: Option<Value>,
            #[serde(flatten)]
            keys: Keys<Player, Move>,
        }

        let flags = &self.args.budget;
        let (value, proved) = flags.spend(|budget| {
            // The winner is the cheapest to find, and is printed if the value is out of reach.
            let first = if self.args.json || flags.has_end() {
                budget.clone()
            } else {
                budget.clone().nodes(GLANCE)
            };
            _ = game.try_outcome(first);
            let value = game.value(budget.clone());
            (value, self.args.json.then(|| Proved::find(&mut game, None, &budget)))
        });
        if let (Ok(value), Some(_)) = (&value, &self.args.draw) {
            match value.picture() {
                Ok(picture) => self.output.draw(|| picture)?,
                Err(message) => return Ok(Some(message)),
            }
        }
        if let Some(proved) = proved {
            let keys = proved.json(notation, value.is_err().then_some(V::NAME));
            self.output.json(&Solved { value: value.as_ref().ok().map(V::json), keys })?;
            return Ok(proved.shortfall(value.as_ref().err().map(|error| (V::NAME, error))));
        }
        let text = value.map_err(|error| budget::explain(&error, &format!("the {}", V::NAME)));
        match text.and_then(|value| value.text()) {
            Ok(text) => self.output.line(text).map(|()| None),
            Err(message) => {
                let winner = known_outcome(&game).map(|it| format!("winner: {}", winner_of(it)));
                self.output.open_line(&[], winner).map(|()| Some(message))
            }
        }
    }

    fn print_winner(self, game: &impl Game) -> Result<Option<String>, Failure> {
        let winner = match self.args.budget.spend(|budget| game.try_outcome(budget)) {
            Ok(outcome) => winner_of(outcome),
            Err(error) => {
                return self
                    .output
                    .open_line(&["winner"], None)
                    .map(|()| Some(budget::explain(&error, "the winner")));
            }
        };
        let json = serde_json::json!({ "winner": winner });
        if self.args.json { self.output.json(&json) } else { self.output.line(winner) }
            .map(|()| None)
    }
}
