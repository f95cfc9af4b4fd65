//! The one table of marks by which a file tells its format.

use std::prelude::rust_2024::*;

use super::banner::Banner;
use super::fields::is_quantity;
use super::lines::Lines;
use super::{Format, dimacs, nauty};

enum FormatMark {
    /// How a line starts, whatever its case and spaces and wherever it breaks.
    Starts(&'static [&'static str]),
    /// The same, but only for the first line with data, since a name may start so.
    Opens(&'static [&'static str]),
    /// What holds of a line and the two after it.
    Grammar(fn(&[String; 3]) -> bool),
    /// The ending of the file's name, for formats whose lines would pass for edges.
    Ending(&'static [&'static str]),
}

/// Each with its format, or with the name of a format that is not read.
const MARKS: [(FormatMark, Result<Format, &str>); 13] = [
    (FormatMark::Starts(&["#nodes:"]), Ok(Format::Edges)),
    (FormatMark::Starts(&[">>graph6<<", ">>sparse6<<", ">>digraph6<<"]), Ok(Format::Graph6)),
    (FormatMark::Grammar(|[line, ..]| dimacs::starts_graph(line)), Ok(Format::Dimacs)),
    (FormatMark::Grammar(is_dot), Err("Graphviz DOT")),
    (FormatMark::Opens(&["graph[", "creator\""]), Err("GML")),
    (FormatMark::Starts(&["<?xml", "<graphml", "<gexf"]), Err("GraphML or other XML")),
    (FormatMark::Starts(&["*vertices"]), Err("Pajek")),
    (FormatMark::Opens(&["*network"]), Err("Pajek")),
    (FormatMark::Opens(&["{\"", "[[", "[{", "[\""]), Err("JSON")),
    (FormatMark::Grammar(is_lgl), Err("LGL")),
    (FormatMark::Ending(&[".lgl"]), Err("LGL")),
    (FormatMark::Ending(&[".metis", ".chaco"]), Err("METIS")),
    (FormatMark::Ending(&[".adjlist", ".multiline_adjlist"]), Err("an adjacency list")),
];

/// The mark on the next line, which is left unread. `is_first` says that no data came before it.
pub(super) fn ahead(
    lines: &mut Lines,
    file_name: &str,
    is_first: bool,
) -> Option<Result<Format, &'static str>> {
    let (start, mut top) = (lines.place, <[String; 3]>::default());
    for text in &mut top {
        // A fault further down is met again in its turn.
        let line = lines.any().unwrap_or(None).map_or("", |line| line.whole.trim());
        *text = line.chars().take(400).collect();
    }
    lines.place = start;
    let squeezed = top.concat().to_lowercase().replace(char::is_whitespace, "");
    let may_start = !top[0].is_empty() && !nauty::is_graph6_like(&top[0]);
    let starts =
        |starts: &[&str]| may_start && starts.iter().any(|start| squeezed.starts_with(start));
    let found = MARKS.into_iter().find(|(mark, _)| match mark {
        FormatMark::Starts(texts) => starts(texts),
        FormatMark::Opens(texts) => is_first && starts(texts),
        FormatMark::Grammar(fits) => fits(&top),
        FormatMark::Ending(endings) => endings.iter().any(|end| file_name.ends_with(end)),
    });
    Banner::of(&top[0]).and_then(|banner| banner.format).map(Ok).or(found.map(|(_, kind)| kind))
}

/// `strict`, `graph` or `digraph`, a name and a brace, but not an edge with NetworkX's data.
fn is_dot(top: &[String; 3]) -> bool {
    let text = top.join(" ").to_lowercase();
    let Some((head, body)) = text.split_once('{') else { return false };
    let head = head.strip_prefix("strict ").unwrap_or(head);
    let name = head.strip_prefix("di").unwrap_or(head).strip_prefix("graph");
    let is_name = |name: &str| name.starts_with('"') || !name.contains([' ', ',', ';', '\t']);
    name.is_some_and(|name| is_name(name.trim()) && !name.starts_with(char::is_alphanumeric))
        && !body.starts_with(['\'', '}'])
}

/// `# vertex`, and then its neighbors one a line, each perhaps with a weight.
fn is_lgl(top: &[String; 3]) -> bool {
    let is_word =
        |text: &str| !text.contains([' ', ',', ';', '\t']) && !nauty::is_graph6_like(text);
    let is_vertex = |text: &str| text.strip_prefix("# ").is_some_and(|name| !name.contains(' '));
    let is_neighbor = |text: &str| {
        let weighted = text.split_once(' ').filter(|it| it.1.contains('.') && is_quantity(it.1));
        text.starts_with(char::is_alphanumeric)
            && (is_word(text) || weighted.is_some_and(|it| !is_quantity(it.0)))
    };
    is_vertex(&top[0]) && is_neighbor(&top[1]) && (is_vertex(&top[2]) || is_neighbor(&top[2]))
}
