//! The `grid` command.

use graph_games::{Side, draw};
use serde::Serialize;

use crate::args::GridArgs;
use crate::failure::Failure;
use crate::geography::Solved;
use crate::input::Source;
use crate::notation::{Cells, Notation};
use crate::output::Output;
use crate::picture::Picture;
use crate::record;
use crate::terminal::printable;

#[derive(Serialize)]
struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    solved: Solved<Side, [usize; 2]>,
    /// The rounds of White's mistakes.
    mistakes: Vec<usize>,
}

pub fn run(args: &GridArgs) -> Result<(), Failure> {
    let mut sources: Vec<Source<'_>> =
        args.files.iter().map(|path| Source::new(Some(path), args.text)).collect();
    sources.resize(sources.len().max(1), Source::new(None, args.text));
    if sources.iter().filter(|source| source.path().is_none()).count() > 1 {
        return Err(Failure::usage("-", "standard input holds only one board"));
    }
    if sources.len() > 1 && args.output.draw.is_some() {
        return Err(Failure::usage("--draw", "a picture shows one board, so give one file"));
    }
    let mut output = Output::new(&args.output, Picture::Svg, sources.clone())?;
    for &source in &sources {
        let name = (sources.len() > 1).then(|| source.to_string());
        answer(args, source, name, &mut output)?;
    }
    output.finish()
}

/// `name` tells the file from the others, if there are any.
fn answer(
    args: &GridArgs,
    source: Source<'_>,
    name: Option<String>,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    let file = source.grid()?;
    let review = file.review().map_err(|error| source.fault(error))?;
    let by_white = review.mistakes().filter(|step| step.player() == Side::White);
    let mistakes: Vec<usize> = by_white.map(|step| step.ply() / 2 + 1).collect();
    if let Some(name) = name.as_ref().filter(|_| !output.is_json()) {
        output.line(format_args!("{}:", printable(name)))?;
    }
    if output.is_json() {
        let review = file.record().map(|_| record::mistakes(&Cells, &review));
        output.json(&Answer {
            file: name,
            solved: Solved::new(&Cells, file.game(), review)?,
            mistakes,
        })?;
    } else if file.record().is_none() {
        Cells.print_solution(file.game(), output)?;
    } else if args.explain {
        Cells.print_solution(file.game(), output)?;
        record::explain(&Cells, &review, output)?;
    } else {
        output.line(mistakes.len())?;
        mistakes.into_iter().try_for_each(|round| output.line(round))?;
    }
    output.draw(|| draw::grid_svg(file.game(), review.steps()))
}
