//! The `parity` command.

use graph_games::arena::{Player, Solution};
use graph_games::draw;
use graph_games::format::ParityFile;
use serde::Serialize;

use crate::args::ParityArgs;
use crate::budget;
use crate::failure::Failure;
use crate::input::Source;
use crate::output::Output;
use crate::picture::Picture;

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
    let file = ParityFile::read(source.open()?).map_err(|error| source.refusal(&error))?;
    let solution = match claim {
        Some(claim) => file.read_solution(claim.open()?).map_err(|error| claim.refusal(&error))?,
        None => {
            let solved = args.budget.spend(|budget| file.arena().solve(budget));
            solved.map_err(|error| source.fault(budget::explain(&error, "the solution")))?
        }
    };
    file.verify(&solution).map_err(|error| match claim {
        Some(claim) => claim.fault(format_args!("this is not a solution: {error}")),
        None => {
            Failure::of("a bug in this program", format_args!("its own solution fails: {error}"))
        }
    })?;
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

fn json(file: &ParityFile, solution: &Solution) -> impl Serialize {
    #[derive(Serialize)]
    struct Keys {
        #[serde(skip_serializing_if = "Option::is_none")]
        winner: Option<Player>,
        even: Vec<u32>,
        odd: Vec<u32>,
        strategy: Vec<[u32; 2]>,
    }

    let region = |player| solution.region(player).filter_map(|vertex| file.id(vertex)).collect();
    let choices =
        solution.iter().filter(|&(vertex, winner, _)| file.arena().owner(vertex) == Some(winner));
    Keys {
        winner: file.start().and_then(|start| solution.winner(start)),
        even: region(Player::Even),
        odd: region(Player::Odd),
        strategy: choices
            .filter_map(|(tail, _, head)| Some([file.id(tail)?, file.id(head?)?]))
            .collect(),
    }
}
