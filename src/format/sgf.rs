//! The main line of a file in SGF, as a list of properties.

use std::io::BufRead;
use std::prelude::rust_2024::*;

use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::TextLine;
use super::error::{Result, refuse, remark};

const MAX_BYTES: usize = 1 << 20;
/// The parser frees its tree by a recursion that is as deep as the longest line of play.
const MAX_NODES: usize = 4000;

pub(super) struct Property {
    pub line: usize,
    pub name: String,
    /// In ascending order.
    pub values: Vec<String>,
}

/// The properties along the first variation at each branch. What stands before the game is skipped.
pub(super) fn main_line(input: impl BufRead) -> Result<Vec<Property>> {
    let (mut text, mut nodes) = (String::new(), 0);
    for line in TextLine::all(input) {
        let TextLine { number, text: line, .. } = line?;
        nodes += line.matches(';').count();
        if text.len() + line.len() > MAX_BYTES || nodes > MAX_NODES {
            refuse!(number, "a file in SGF may have up to 1 MiB, and up to {MAX_NODES} nodes");
        }
        text.extend([&*line, "\n"]);
    }
    let is_start = |&(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(';');
    let Some((start, _)) = text.match_indices('(').find(is_start) else {
        refuse!(1, "this is not SGF, in which a game starts with `(;`");
    };
    let end = text.rfind(')').filter(|&end| end > start).map_or(text.len(), |end| end + 1);
    let line = 1 + text[..start].matches('\n').count();
    let games = sgf_parse::parse(&text[start..end])
        .map_err(|error| remark!(line, "the SGF is broken: {error}"))?;
    match &games[..] {
        [GameTree::GoGame(root)] => Ok(properties(root, &text[start..], line)),
        [GameTree::Unknown(root)] => Ok(properties(root, &text[start..], line)),
        _ => refuse!(
            line,
            "the file holds {} games; save the one that you want on its own",
            games.len()
        ),
    }
}

/// The parser keeps no places, so each node's is that of the next semicolon outside a value.
fn properties(root: &SgfNode<impl SgfProp>, text: &str, mut line: usize) -> Vec<Property> {
    let (mut is_value, mut is_escaped) = (false, false);
    let lines = text.chars().filter_map(|mark| {
        line += usize::from(mark == '\n');
        is_value = if is_value { is_escaped || mark != ']' } else { mark == '[' };
        is_escaped = is_value && !is_escaped && mark == '\\';
        (!is_value && mark == ';').then_some(line)
    });
    let all = root.main_variation().zip(lines).flat_map(|(node, line)| {
        node.properties().map(move |property| {
            let (name, text) = (property.identifier(), property.to_string());
            let values = text.get(name.len() + 1..text.len() - 1).unwrap_or_default().split("][");
            let mut values = Vec::from_iter(values.map(|value| value.trim().to_owned()));
            values.sort_unstable();
            Property { line, name, values }
        })
    });
    all.collect()
}
