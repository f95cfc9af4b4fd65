//! The `token` command.

use graph_games::directed::Verdict;
use graph_games::format::{GraphFile, Name};
use graph_games::graph::GraphError;
use graph_games::impartial::Nimber;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{CombinatorialGame, Outcome, TokenGame};
use serde::Serialize;

use crate::args::TokenArgs;
use crate::budget::BudgetArgs;
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::{Notation, Vertices, quoted};
use crate::output::{Output, checked_certificate};
use crate::record::{Record, play_after};
use crate::report::{Details, report};

pub fn run(args: &TokenArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref(), args.reading.text);
    let moves = Source::named(args.record.as_deref(), args.reading.text);
    let mut output = Output::plain(args.json, moves.into_iter().chain([source]))?;
    let record = moves.map(Record::read).transpose()?;
    for (at, file) in source.graphs(&args.reading, Kind::Directed)?.enumerate() {
        let file = &file?;
        if let Some(start) = &args.start {
            let mut game = set_up(source, file, start)?;
            play_after(args.after.as_deref(), &Vertices(file), &mut game)?;
            let details = Start::of(&Vertices(file), &game, args.json)?;
            let flags = &BudgetArgs::default();
            report(
                &Vertices(file),
                &mut game,
                record.as_ref().into(),
                details,
                flags,
                &mut output,
            )?;
            continue;
        }
        let vertices = if args.nimbers { nimbers(source, file)? } else { all_verdicts(file)? };
        if args.json {
            output.json(&VertexTable { vertices })?;
        } else {
            let gap = (at > 0).then(String::new);
            gap.into_iter()
                .chain(vertices.iter().map(Row::text))
                .try_for_each(|it| output.line(it))?;
        }
    }
    output.finish()
}

pub fn set_up(source: Source<'_>, file: &GraphFile, start: &str) -> Result<TokenGame, Failure> {
    let start = Vertices(file).start(source, start)?;
    TokenGame::new(&file.digraph(), start).map_err(|error| source.fault_in(file, error))
}

#[derive(Serialize)]
struct VertexTable<'a> {
    vertices: Vec<Row<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Row<'a> {
    Verdict { vertex: Name<'a>, verdict: &'static str, distance: Option<u32> },
    Nimber { vertex: Name<'a>, nimber: Nimber },
}

impl Row<'_> {
    fn text(&self) -> String {
        let (vertex, rest) = match self {
            Self::Verdict { vertex, verdict, distance: Some(moves) } => {
                (vertex, format!("{verdict} {moves}"))
            }
            Self::Verdict { vertex, verdict, .. } => (vertex, verdict.to_string()),
            Self::Nimber { vertex, nimber } => (vertex, nimber.get().to_string()),
        };
        format!("{} {rest}", quoted(&vertex.to_string()))
    }
}

/// The game's checked certificate, whose ranks are the distances.
fn verdicts<'a>(vertices: &Vertices<'a>, game: &TokenGame) -> Result<Vec<Row<'a>>, Failure> {
    let row = |(vertex, verdict)| {
        let (verdict, distance) = match verdict {
            Verdict::Win(distance) => ("win", Some(distance)),
            Verdict::Loss(distance) => ("loss", Some(distance)),
            Verdict::Draw => ("draw", None),
        };
        Row::Verdict { vertex: vertices.json(NodeIndex::new(vertex)), verdict, distance }
    };
    Ok(checked_certificate(game)?.verdicts.into_iter().enumerate().map(row).collect())
}

/// Any start solves them all, and only a graph without vertices has none.
fn all_verdicts(file: &GraphFile) -> Result<Vec<Row<'_>>, Failure> {
    let game = TokenGame::new(&file.digraph(), NodeIndex::new(0));
    game.map_or(Ok(Vec::new()), |game| verdicts(&Vertices(file), &game))
}

fn nimbers<'a>(source: Source<'_>, file: &'a GraphFile) -> Result<Vec<Row<'a>>, Failure> {
    let vertices = Vertices(file);
    let nimbers = TokenGame::nimbers(&file.digraph()).map_err(|error| match error {
        GraphError::Cycle { vertex, .. } => {
            let vertex = vertices.text(NodeIndex::new(vertex));
            source.fault_in(
                file,
                format_args!("vertex {vertex} lies on a cycle, so it has no nimber"),
            )
        }
        _ => source.fault_in(file, error),
    })?;
    let row = |(at, nimber)| Row::Nimber { vertex: vertices.json(NodeIndex::new(at)), nimber };
    Ok(nimbers.into_iter().enumerate().map(row).collect())
}

#[derive(Serialize)]
struct Start<'a> {
    drawing_moves: Vec<Name<'a>>,
    distance: Option<usize>,
    certificate: Vec<Row<'a>>,
}

impl<'a> Start<'a> {
    fn of(vertices: &Vertices<'a>, game: &TokenGame, is_json: bool) -> Result<Self, Failure> {
        let draws = game.legal_moves().filter(|&to| game.outcome_from(to) == Some(Outcome::Draw));
        let certificate = if is_json { verdicts(vertices, game)? } else { Vec::new() };
        Ok(Self { drawing_moves: vertices.jsons(draws), distance: game.distance(), certificate })
    }
}

impl Details for Start<'_> {
    fn lines(&self) -> Vec<String> {
        let draws: Vec<_> = self.drawing_moves.iter().map(|to| quoted(&to.to_string())).collect();
        let draws = (!draws.is_empty()).then(|| format!("drawing moves: {}", draws.join(" ")));
        draws.into_iter().chain(self.distance.map(|moves| format!("distance: {moves}"))).collect()
    }
}
