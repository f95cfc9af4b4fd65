//! The `parity` command.

use graph_games::arena::{Player, Solution};
use graph_games::draw;
use graph_games::format::ParityFile;
use graph_games::search::SearchError;
use serde::Serialize;

use crate::args::ParityArgs;
use crate::budget;
use crate::failure::Failure;
use crate::input::Source;
use crate::output::Output;
use crate::picture::Picture;
use crate::proofs;

pub fn run(args: &ParityArgs) -> Result<(), Failure> {
    let source = Source::new(args.file.as_deref(), args.text);
    let claim = Source::named(args.check.as_deref(), args.text);
    if source.path().is_none() && claim.is_some_and(|claim| claim.path().is_none()) {
        return Err(Failure::usage(
            "--check",
            "the game is on standard input, so the solution needs a file",
        ));
    }
    let mut output = Output::new(&args.output, Picture::Dot, [source].into_iter().chain(claim))?;
    args.proof.iter().try_for_each(|path| proofs::check_target(path, &[source]))?;
    let file = ParityFile::read(source.open()?).map_err(|error| source.refusal(&error))?;
    let solution = match claim {
        Some(claim) => file.read_solution(claim.open()?).map_err(|error| claim.refusal(&error))?,
        None => {
            let solved = args.budget.spend(|budget| file.arena().solve(budget));
            match solved {
                Ok(solution) => solution,
                Err(error) => {
                    return print_decided(&file, &error, output)
                        .and_then(|it| Err(source.fault(it)));
                }
            }
        }
    };
    file.verify(&solution).map_err(|error| match claim {
        Some(claim) => claim.fault(format_args!("this is not a solution: {error}")),
        None => Failure::bug(format_args!("its own solution fails: {error}")),
    })?;
    if let Some(path) = &args.proof {
        let mut text = Vec::new();
        file.write_solution(&solution, &mut text)?;
        proofs::write_whole(path, &text)?;
    }
    if output.is_json() {
        output.json(&json(&file, &solution))?;
    } else if claim.is_some() {
        output.line("the solution is right")?;
    } else {
        output.text(|out| file.write_solution(&solution, out))?;
    }
    let id = |vertex| file.id(vertex).unwrap_or_default().to_string();
    let name = |vertex| file.name(vertex).map_or_else(|| id(vertex), String::from);
    output.draw(|| draw::arena_dot(file.arena(), &solution, name))?;
    output.finish()
}

/// Prints what a stopped search has decided, and returns the message that counts the rest.
fn print_decided(
    file: &ParityFile,
    error: &SearchError,
    mut output: Output<'_>,
) -> Result<String, Failure> {
    let decided = file.arena().decided();
    if output.is_json() {
        output.json(&json(file, &decided))?;
    } else {
        output.text(|out| file.write_solution(&decided, out))?;
    }
    let open = file.arena().vertices().count() - decided.iter().count();
    output.finish().map(|()| budget::explain(error, &format!("{open} of the vertices")))
}

fn json(file: &ParityFile, solution: &Solution) -> impl Serialize {
    #[derive(Serialize)]
    struct Keys {
        #[serde(skip_serializing_if = "Option::is_none")]
        winner: Option<Player>,
        even: Vec<u32>,
        odd: Vec<u32>,
        strategy: Vec<[u32; 2]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        open: Option<[&'static str; 3]>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        open_vertices: Vec<u32>,
    }

    let region = |player| solution.region(player).filter_map(|vertex| file.id(vertex)).collect();
    let choices =
        solution.iter().filter(|&(vertex, winner, _)| file.arena().owner(vertex) == Some(winner));
    let open = file.arena().vertices().filter(|&vertex| solution.winner(vertex).is_none());
    let open_vertices: Vec<u32> = open.filter_map(|vertex| file.id(vertex)).collect();
    Keys {
        open: (!open_vertices.is_empty()).then_some(["even", "odd", "strategy"]),
        open_vertices,
        winner: file.start().and_then(|start| solution.winner(start)),
        even: region(Player::Even),
        odd: region(Player::Odd),
        strategy: choices
            .filter_map(|(tail, _, head)| Some([file.id(tail)?, file.id(head?)?]))
            .collect(),
    }
}
