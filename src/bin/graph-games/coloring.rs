//! The `coloring` command.

use graph_games::coloring::{Certificate, Rules};
use graph_games::format::GraphFile;
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::search::Solution;
use graph_games::{Color, CombinatorialGame, EdgeColoringGame, Review, draw};
use serde::Serialize;

use crate::args::{ColoringArgs, Engine, RulesArgs};
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::{Edges, Notation, Vertices};
use crate::output::{Output, checked_certificate};
use crate::picture::Picture;
use crate::record::{self, Mistake, Record};

/// More than an isolated vertex takes in a picture, where it has a box of its own.
const BYTES_TO_DRAW: usize = 320;

pub fn run(args: &ColoringArgs) -> Result<(), Failure> {
    if let Some(flag) = args.budget.flag().filter(|_| args.engine != Engine::Minimax) {
        return Err(Failure::usage(flag, "only --engine minimax has a budget"));
    }
    let source = Source::new(args.file.as_deref(), args.reading.text);
    let moves = Source::named(args.record.as_deref(), args.reading.text);
    let mut output = Output::new(&args.output, Picture::Dot, moves.into_iter().chain([source]))?
        .with_proofs(&args.proofs)?;
    let record = moves.map(Record::read).transpose()?;
    for file in source.graphs(&args.reading, Kind::Multigraph)? {
        let file = file?;
        if args.engine == Engine::Packing
            && !output.is_json()
            && record.is_none()
            && [&args.output.draw, &args.proofs.proof, &args.proofs.check]
                .iter()
                .all(|it| it.is_none())
            && args.after.is_none()
        {
            let winner =
                EdgeColoringGame::winner(&file.graph(), rules(source, &file, &args.rules)?);
            let winner = winner.map_err(|error| source.fault_in(&file, error))?;
            announce(args, source, &file, Some(winner), &mut output)?;
            continue;
        }
        if args.output.draw.is_some() {
            source.check_memory(&file, BYTES_TO_DRAW)?;
        }
        let (edges, mut game) = set_up(source, &file, &args.rules)?;
        record::play_after(args.after.as_deref(), &edges, &mut game)?;
        if output.checks(&game)? {
            continue;
        }
        output.prove(&game, &args.budget)?;
        let vertices = Vertices(&file);
        let judged = record.as_ref().map(|record| record.judge(&edges, &game)).transpose()?;
        let review = judged.as_ref().map(|judged| &judged.review);
        let searched = (args.engine == Engine::Minimax).then(|| {
            source.search(&file, &args.budget, "the winner", |budget| game.minimax(budget))
        });
        let searched = match searched.transpose() {
            Ok(searched) => searched,
            Err(shortfall) => {
                args.keep
                    .map_or_else(|| output.open_line(&["winner", "best_move"], None), |_| Ok(()))?;
                output.leave_open(Some(shortfall))?;
                continue;
            }
        };
        match (searched, output.is_json()) {
            (Some(solution), true) => output.json(&Searched::new(&edges, &solution, review))?,
            (None, true) => {
                output.json(&Solved::new(&edges, &game, review, |vertex| vertices.json(vertex))?)?
            }
            (searched, false) => {
                let outcome = searched.map_or(game.outcome(), |solution| solution.outcome());
                announce(args, source, &file, outcome.winner(), &mut output)?;
                review.map_or(Ok(()), |review| record::explain(&edges, review, &mut output))?;
            }
        }
        let shown = judged.as_ref().map_or(&game, |judged| &judged.end);
        output.draw(|| draw::coloring_dot(shown, |vertex| vertices.json(vertex)))?;
    }
    output.finish()
}

/// Prints who wins, or with `--keep` the graph itself if that side does.
fn announce(
    args: &ColoringArgs,
    source: Source<'_>,
    file: &GraphFile,
    winner: Option<Color>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let Some(side) = args.keep else {
        return output.line(if winner == Some(Color::Blue) { "YES" } else { "NO" });
    };
    let text = file.text().ok_or_else(|| {
        source.fault("--keep needs graph6 or sparse6, which give a graph one line")
    })?;
    if winner == Some(side.into()) { output.line(text) } else { Ok(()) }
}

/// The game that the flags ask for on this graph.
pub fn set_up<'a>(
    source: Source<'_>,
    file: &'a GraphFile,
    args: &RulesArgs,
) -> Result<(Edges<'a>, EdgeColoringGame), Failure> {
    let graph = file.graph();
    let game = EdgeColoringGame::with_rules(&graph, rules(source, file, args)?)
        .map_err(|error| source.fault_in(file, error))?;
    Ok((Edges { file, graph }, game))
}

fn rules(source: Source<'_>, file: &GraphFile, args: &RulesArgs) -> Result<Rules, Failure> {
    let mut rules = Rules::default().first(args.first.into());
    if let Some(list) = &args.terminals {
        rules = rules.terminals(Vertices(file).terminals(source, list)?);
    }
    Ok(rules)
}

/// The JSON of the packing engine.
#[derive(Serialize)]
pub struct Solved<Edge, Vertex> {
    winner: Option<Color>,
    winning_moves: Vec<Edge>,
    certificate: Proof<Edge, Vertex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Vec<Mistake<Color, Edge>>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Proof<Edge, Vertex> {
    Trees { trees: [Vec<Edge>; 2] },
    Partition { partition: Vec<Vec<Vertex>> },
    Separation { partition: Vec<Vec<Vertex>>, terminals: [Vertex; 2], forests: [Vec<Edge>; 2] },
}

impl<Edge, Vertex> Solved<Edge, Vertex> {
    pub fn new(
        notation: &impl Notation<Move = EdgeIndex, Json = Edge>,
        game: &EdgeColoringGame,
        review: Option<&Review<Color, EdgeIndex>>,
        name: impl Fn(NodeIndex) -> Vertex + Copy,
    ) -> Result<Self, Failure> {
        let winning_moves = notation.jsons(game.winning_moves());
        let edges = |lists: [Vec<EdgeIndex>; 2]| lists.map(|list| notation.jsons(list));
        let parts = |parts: Vec<Vec<NodeIndex>>| {
            parts.into_iter().map(|part| part.into_iter().map(name).collect()).collect()
        };
        let certificate = match checked_certificate(game)? {
            Certificate::Trees(trees) => Proof::Trees { trees: edges(trees) },
            Certificate::Partition(partition) => Proof::Partition { partition: parts(partition) },
            Certificate::Separation { partition, terminals, forests } => Proof::Separation {
                partition: parts(partition),
                terminals: terminals.map(name),
                forests: edges(forests),
            },
            _ => unreachable!("the library of this very package has no other certificate"),
        };
        let review = review.map(|review| record::mistakes(notation, review));
        Ok(Self { winner: game.outcome().winner(), winning_moves, certificate, review })
    }
}

/// The JSON of the minimax engine.
#[derive(Serialize)]
struct Searched {
    winner: Option<Color>,
    best_move: Option<usize>,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Vec<Mistake<Color, usize>>>,
}

impl Searched {
    fn new(
        edges: &Edges<'_>,
        solution: &Solution<Color, EdgeIndex>,
        review: Option<&Review<Color, EdgeIndex>>,
    ) -> Self {
        Self {
            winner: solution.outcome().winner(),
            best_move: solution.best_move().map(|&edge| edges.json(edge)),
            nodes: solution.stats().nodes(),
            review: review.map(|review| record::mistakes(edges, review)),
        }
    }
}
