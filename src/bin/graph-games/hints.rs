//! The readers' hints, as the flags that follow them.

use std::fmt::Display;

use graph_games::format::{BothDirections, Format, Hint, Spelling};

/// The message of an error, and then what would settle it.
pub fn advise(message: impl Display, hints: &[Hint]) -> String {
    let flags: Vec<String> = hints.iter().copied().filter_map(flag).collect();
    let advice = if flags.is_empty() { "" } else { "; pass " };
    format!("{message}{advice}{}", flags.join(", or "))
}

fn flag(hint: Hint) -> Option<String> {
    Some(match hint {
        Hint::Format(Format::Contest) => "--format contest if it is contest cases".into(),
        Hint::Format(Format::Edges) => "--format edges if it is an edge list".into(),
        Hint::HeaderLines(count) => {
            format!("--header-lines {count} if the data starts on line {}", count + 1)
        }
        Hint::Columns(u, v) => format!("--columns {},{} if those hold the ends", u + 1, v + 1),
        Hint::BothDirections(BothDirections::Merge) => {
            "--both-directions merge if each pair is one edge".into()
        }
        Hint::BothDirections(BothDirections::Keep) => "--both-directions keep if it is two".into(),
        Hint::Spelling(Spelling::Loose) => "--spelling loose if they are one".into(),
        Hint::Spelling(Spelling::Exact) => "--spelling exact if each name is a vertex".into(),
        Hint::Comments(true) => "--comments yes if it is a comment".into(),
        Hint::Comments(false) => "--comments no if # is part of a name".into(),
        Hint::Encoding => "--encoding with the name of its encoding, such as windows-1252".into(),
        _ => return None,
    })
}
