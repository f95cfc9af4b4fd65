//! The `cops` command.

use std::fmt;

use graph_games::format::GraphFile;
use graph_games::petgraph::graph::{NodeIndex, UnGraph};
use graph_games::pursuit::CopCertificate;
use graph_games::search::{Budget, SearchError, Strategy};
use graph_games::{
    CertificateError, Certified, CombinatorialGame, CopsAndRobberGame, IllegalMove, Outcome, Seat,
    Status, pursuit,
};
use serde::Serialize;
use serde_json::json;

use crate::args::CopsArgs;
use crate::budget::{self, BudgetArgs};
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::Vertices;
use crate::output::Output;
use crate::record::{Record, play_after};
use crate::report::{Details, report};

pub fn run(args: &CopsArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref(), args.reading.text);
    let moves = Source::named(args.record.as_deref(), args.reading.text);
    let mut output =
        Output::plain(args.json, moves.into_iter().chain([source]))?.with_proofs(&args.proofs)?;
    let record = moves.map(Record::read).transpose()?;
    for file in source.graphs(&args.reading, Kind::Simple)? {
        let file = &file?;
        let shortfall = match args.cops {
            Some(cops) => chase(file, cops, record.as_ref(), args, &mut output)?,
            None => number(&file.graph(), &args.budget, &mut output)?,
        };
        output.leave_open(shortfall.map(|message| source.fault_in(file, message)))?;
    }
    output.finish()
}

fn chase(
    file: &GraphFile,
    cops: u16,
    record: Option<&Record<'_>>,
    args: &CopsArgs,
    output: &mut Output<'_>,
) -> Result<Option<String>, Failure> {
    let (graph, vertices) = (&file.graph(), &Vertices(file));
    if args.after.is_none() {
        let verify =
            |proof: &_| CopsAndRobberGame::verify_start(graph, cops.into(), proof).map(by_role);
        if let Some(outcome) = output.proofs.check(verify)? {
            return output.proved(outcome).map(|()| None);
        }
    }
    let mut chase = match args.budget.spend(|budget| Chase::new(graph, Some(cops), budget)) {
        Ok(chase) => chase,
        Err(error) => {
            output.proofs.give_up();
            output.open_line(&["winner", "winning_moves", "capture_time"], None)?;
            return Ok(Some(budget::explain(&error, "the winner")));
        }
    };
    play_after(args.after.as_deref(), vertices, &mut chase)?;
    let time = Time { capture_time: chase.0.capture_time() };
    report(vertices, &mut chase, record.into(), time, &args.budget, output)
}

fn number(
    graph: &UnGraph<(), ()>,
    flags: &BudgetArgs,
    output: &mut Output<'_>,
) -> Result<Option<String>, Failure> {
    let verify = |proof: &CopCertificate| proof.verify(graph);
    if let Some(number) = output.proofs.check(verify)? {
        return print_number((number, number), output);
    }
    let unproved =
        output.proofs.make(flags, |budget| pursuit::cop_certificate(graph, budget), verify)?;
    match flags.spend(|budget| pursuit::cop_bounds(graph, budget)) {
        Ok(bounds) => Ok(unproved.or(print_number(bounds.into_inner(), output)?)),
        Err(error) => output.open_line(&["cop_number"], None).map(|()| Some(error.to_string())),
    }
}

/// Prints the cop number, or else its bounds and returns the message that says so.
fn print_number(
    (least, most): (usize, usize),
    output: &mut Output<'_>,
) -> Result<Option<String>, Failure> {
    match (least == most, output.is_json()) {
        (true, true) => output.json(&json!({ "cop_number": least })),
        (true, false) => output.line(least),
        (false, true) => output.json(&json!({ "open": ["cop_number"], "bounds": [least, most] })),
        (false, false) => output.open_line(&[], Some(format!("from {least} to {most}"))),
    }?;
    let cause = "the search was stopped, or its next table needs a larger --memory";
    Ok((least < most).then(|| format!("{cause}; still open: the cop number")))
}

#[derive(Serialize)]
struct Time {
    capture_time: Option<usize>,
}

impl Details for Time {
    fn lines(&self) -> Vec<String> {
        self.capture_time.iter().map(|rounds| format!("capture time: {rounds}")).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Cops,
    Robber,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The game with its players under the names that people know.
#[derive(Clone)]
pub struct Chase(pub CopsAndRobberGame);

impl Chase {
    /// By default there are just enough cops.
    pub fn new(
        graph: &UnGraph<(), ()>,
        cops: Option<u16>,
        budget: Budget,
    ) -> Result<Self, SearchError> {
        let enough = || pursuit::cop_number(graph, budget.clone());
        let cops = cops.map_or_else(enough, |cops| Ok(cops.into()))?;
        CopsAndRobberGame::new(graph, cops, budget).map(Self)
    }
}

fn by_role(outcome: Outcome<Seat>) -> Outcome<Role> {
    outcome.winner().map_or(Outcome::Draw, |_| Outcome::Win(Role::Cops))
}

impl Certified for Chase {
    type Certificate = Strategy;

    fn try_certificate(&self, budget: Budget) -> Result<Strategy, SearchError> {
        self.0.try_certificate(budget)
    }

    fn verify(&self, proof: &Strategy) -> Result<Outcome<Role>, CertificateError> {
        self.0.verify(proof).map(by_role)
    }
}

impl CombinatorialGame for Chase {
    type Player = Role;
    type Move = NodeIndex;

    fn status(&self) -> Status<Role> {
        match self.0.next_cop() {
            _ if self.0.status().is_over() => Status::Over(self.outcome()),
            Some(_) => Status::ToMove(Role::Cops),
            None => Status::ToMove(Role::Robber),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = NodeIndex> {
        self.0.legal_moves()
    }

    fn history(&self) -> impl Iterator<Item = NodeIndex> {
        self.0.history()
    }

    fn play(&mut self, to: NodeIndex) -> Result<(), IllegalMove> {
        self.0.play(to)
    }

    fn undo(&mut self) -> Option<NodeIndex> {
        self.0.undo()
    }

    fn try_outcome(&self, _: Budget) -> Result<Outcome<Role>, SearchError> {
        Ok(by_role(self.0.outcome()))
    }

    fn try_best_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        Ok(self.0.best_move())
    }

    fn try_strongest_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        Ok(self.0.strongest_move())
    }

    fn allows_win_in_one(&self, to: &NodeIndex) -> Option<bool> {
        self.0.allows_win_in_one(to)
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<NodeIndex>, SearchError> {
        Ok(self.0.winning_moves())
    }
}
