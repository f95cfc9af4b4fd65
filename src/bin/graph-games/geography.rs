//! The `geography` command.

use graph_games::format::{GraphFile, Name};
use graph_games::geography::Certificate;
use graph_games::matching::Matching;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{Certified, DirectedGeographyGame, GeographyGame, Outcome, Seat, draw};
use serde::Serialize;

use crate::args::GeographyArgs;
use crate::budget::{self, BudgetArgs};
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::{Notation, Vertices};
use crate::output::{Output, checked_certificate};
use crate::picture::Picture;
use crate::record::{self, Mistake, Record};
use crate::report::report;

pub fn run(args: &GeographyArgs) -> Result<(), Failure> {
    let kind = kind(args.directed, &args.budget)?;
    let source = Source::new(args.file.as_deref(), args.reading.text);
    let moves = Source::named(args.record.as_deref(), args.reading.text);
    let mut output = Output::new(&args.output, Picture::Dot, moves.into_iter().chain([source]))?
        .with_proofs(&args.proofs)?;
    let record = moves.map(Record::read).transpose()?;
    for file in source.graphs(&args.reading, kind)? {
        let (file, record) = (&file?, record.as_ref());
        let vertices = &Vertices(file);
        match (&args.start, args.directed) {
            (Some(start), false) => {
                let mut game = set_up(source, file, start)?;
                record::play_after(args.after.as_deref(), vertices, &mut game)?;
                if !output.checks(&game)? {
                    output.prove(&game, &args.budget)?;
                    one_start(vertices, &game, record, &mut output)?;
                }
            }
            (Some(start), true) => {
                let mut game = set_up_directed(source, file, start)?;
                record::play_after(args.after.as_deref(), vertices, &mut game)?;
                let shortfall =
                    report(vertices, &mut game, record.into(), (), &args.budget, &mut output)?;
                output.leave_open(shortfall.map(|message| source.fault_in(file, message)))?
            }
            (None, false) => all_starts(file, &mut output)?,
            (None, true) => all_directed_starts(source, file, &args.budget, &mut output)?,
        }
    }
    output.finish()
}

pub fn kind(is_directed: bool, budget: &BudgetArgs) -> Result<Kind, Failure> {
    match budget.flag() {
        _ if is_directed => Ok(Kind::Directed),
        Some(flag) => Err(Failure::usage(flag, "only --directed has a budget")),
        None => Ok(Kind::Simple),
    }
}

pub fn set_up(source: Source<'_>, file: &GraphFile, start: &str) -> Result<GeographyGame, Failure> {
    let start = Vertices(file).start(source, start)?;
    GeographyGame::new(&file.graph(), start).map_err(|error| source.fault_in(file, error))
}

pub fn set_up_directed(
    source: Source<'_>,
    file: &GraphFile,
    start: &str,
) -> Result<DirectedGeographyGame, Failure> {
    let start = Vertices(file).start(source, start)?;
    let game = DirectedGeographyGame::new(&file.digraph(), start);
    game.map_err(|error| source.fault_in(file, error))
}

fn all_starts(file: &GraphFile, output: &mut Output<'_>) -> Result<(), Failure> {
    let (vertices, graph) = (Vertices(file), file.graph());
    let matching = Matching::maximum(&graph);
    print_starts(
        &vertices,
        [matching.essential_vertices(), Vec::new()],
        Some(matching.len()),
        output,
    )?;
    output.draw(|| draw::winning_starts_dot(&graph, |vertex| vertices.json(vertex)))
}

fn all_directed_starts(
    source: Source<'_>,
    file: &GraphFile,
    flags: &BudgetArgs,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let search =
        |it| DirectedGeographyGame::outcomes_by_start(&file.digraph(), it).map(Vec::from_iter);
    let (mut winning, mut open, mut error) = (Vec::new(), Vec::new(), None);
    for (start, outcome) in source.search(file, flags, "the starts", search)? {
        winning.extend((outcome == Ok(Outcome::Win(Seat::First))).then_some(start));
        open.extend(outcome.is_err().then_some(start));
        error = error.or(outcome.err());
    }
    let message =
        error.map(|error| budget::explain(&error, &format!("{} of the starts", open.len())));
    print_starts(&Vertices(file), [winning, open], None, output)?;
    output.leave_open(message.map(|message| source.fault_in(file, message)))
}

fn print_starts(
    vertices: &Vertices<'_>,
    [winning, open]: [Vec<NodeIndex>; 2],
    matching_size: Option<usize>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Starts<'a> {
        winning_starts: Vec<Name<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        matching_size: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        open: Option<[&'static str; 1]>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        open_starts: Vec<Name<'a>>,
    }

    if output.is_json() {
        return output.json(&Starts {
            winning_starts: vertices.jsons(winning),
            matching_size,
            open: (!open.is_empty()).then_some(["winning_starts"]),
            open_starts: vertices.jsons(open),
        });
    }
    if open.is_empty() {
        return output.line(vertices.texts(winning));
    }
    let [winning, open] = [winning, open].map(|starts| vertices.texts(starts));
    output.open_line(&[], Some(format!("winning starts: {winning}; open starts: {open}")))
}

fn one_start(
    vertices: &Vertices<'_>,
    game: &GeographyGame,
    record: Option<&Record<'_>>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let judged = record.map(|record| record.judge(vertices, game)).transpose()?;
    let review = judged.as_ref().map(|judged| &judged.review);
    if output.is_json() {
        output.json(&Solved::new(
            vertices,
            game,
            review.map(|review| record::mistakes(vertices, review)),
        )?)?;
    } else {
        vertices.print_solution(game, output)?;
        review.map_or(Ok(()), |review| record::explain(vertices, review, output))?;
    }
    let shown = judged.as_ref().map_or(game, |judged| &judged.end);
    output.draw(|| draw::geography_dot(shown, |vertex| vertices.json(vertex)))
}

/// The JSON of a game that a matching decides: geography, or the grid game.
#[derive(Serialize)]
pub struct Solved<Player, Vertex> {
    winner: Option<Player>,
    winning_moves: Vec<Vertex>,
    certificate: Certificate<Vertex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Vec<Mistake<Player, Vertex>>>,
}

impl<Player, Vertex> Solved<Player, Vertex> {
    pub fn new<Move>(
        notation: &impl Notation<Move = Move, Json = Vertex>,
        game: &impl Certified<Player = Player, Move = Move, Certificate = Certificate<Move>>,
        review: Option<Vec<Mistake<Player, Vertex>>>,
    ) -> Result<Self, Failure> {
        let Certificate { matching, barrier } = checked_certificate(game)?;
        let certificate = Certificate {
            matching: matching
                .into_iter()
                .map(|(u, v)| (notation.json(u), notation.json(v)))
                .collect(),
            barrier: notation.jsons(barrier),
        };
        let winning_moves = notation.jsons(game.winning_moves());
        Ok(Self { winner: game.outcome().winner(), winning_moves, certificate, review })
    }
}
