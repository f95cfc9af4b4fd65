//! The `geography` command.

use graph_games::format::{GraphFile, Name};
use graph_games::geography::Certificate;
use graph_games::matching::Matching;
use graph_games::{Certified, GeographyGame, draw};
use serde::Serialize;

use crate::args::GeographyArgs;
use crate::failure::Failure;
use crate::input::{KEEP_BOTH_DIRECTIONS, Source};
use crate::notation::{Notation, Vertices};
use crate::output::{Output, checked_certificate};
use crate::picture::Picture;
use crate::record::{self, Mistake, Record};

pub fn run(args: &GeographyArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref());
    let moves = Source::named(args.record.as_deref());
    let mut output = Output::new(&args.output, Picture::Dot, moves.into_iter().chain([source]))?;
    let record = moves.map(Record::read).transpose()?;
    for file in source.graphs(&args.reading, KEEP_BOTH_DIRECTIONS)? {
        let file = file?;
        match &args.start {
            Some(start) => one_start(
                &Vertices(&file),
                &set_up(source, &file, start)?,
                record.as_ref(),
                &mut output,
            )?,
            None => all_starts(&file, &mut output)?,
        }
    }
    output.finish()
}

pub fn set_up(source: Source<'_>, file: &GraphFile, start: &str) -> Result<GeographyGame, Failure> {
    let start = Vertices(file)
        .find(start)
        .map_err(|cause| source.fault_in(file, format_args!("--start: {cause}")))?;
    GeographyGame::new(&file.graph(), start).map_err(|error| source.fault_in(file, error))
}

fn all_starts(file: &GraphFile, output: &mut Output<'_>) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Starts<'a> {
        winning_starts: Vec<Name<'a>>,
        matching_size: usize,
    }

    let (vertices, graph) = (Vertices(file), file.graph());
    let matching = Matching::maximum(&graph);
    let starts = matching.essential_vertices();
    if output.is_json() {
        output.json(&Starts {
            winning_starts: vertices.jsons(starts),
            matching_size: matching.len(),
        })?;
    } else {
        output.line(vertices.texts(starts))?;
    }
    output.draw(|| draw::winning_starts_dot(&graph, |vertex| vertices.json(vertex)))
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
