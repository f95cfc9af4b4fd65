//! A list of words, as arcs from their first letters to their last.

use std::collections::HashMap;

use graph_games::petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use graph_games::{ArcGeographyGame, CombinatorialGame};

use crate::args::WordArgs;
use crate::failure::Failure;
use crate::input::Source;
use crate::letters::{custom_for, ends, folded};
use crate::notation::{Notation, ParsesMoves, quoted};

/// What a table calls its column of words, in the singular or with an `s`.
const HEADERS: [&str; 9] =
    ["word", "name", "noun", "city", "cities", "слово", "слова", "単語", "단어"];

#[derive(Default)]
pub struct Words {
    /// The letters, and the words as the file spells them.
    pub graph: DiGraph<char, String>,
    /// The last letter of the word of `--start`.
    pub start: Option<NodeIndex>,
    letters: HashMap<char, NodeIndex>,
    /// By their folded spelling. The word of `--start` has no arc.
    arcs: HashMap<String, Option<EdgeIndex>>,
}

impl Words {
    pub fn read(source: Source<'_>, args: &WordArgs) -> Result<Self, Failure> {
        let (mut words, skipped) = (Self::default(), folded(&args.skip_letters));
        let (list, mut repeats) = (list(source)?, Vec::new());
        let mut custom = None;
        if let Some(said) = args.start.as_deref().map(|said| folded(&unquoted(said))) {
            let no_letter = || Failure::usage("--start", "the word has no letter");
            let [_, last] = ends(&said, &skipped).ok_or_else(no_letter)?;
            custom = custom_for(last).map(|it| format!("{said:?} ends in {last}, {it}"));
            words.start = Some(words.vertex(last));
            words.arcs.insert(said, None);
        }
        for (line, word) in list {
            let key = folded(&word);
            let Some([first, last]) = ends(&key, &skipped) else {
                return Err(source.fault(format_args!("line {line}: {word:?} has no letter")));
            };
            if let Some(earlier) = words.arcs.get(&key) {
                repeats.extend(earlier.map(|_| (line, word)));
                continue;
            }
            let describe = |it| format!("line {line}: {word:?} ends in {last}, {it}");
            custom = custom.or_else(|| custom_for(last).map(describe));
            let [first, last] = [first, last].map(|letter| words.vertex(letter));
            words.arcs.insert(key, Some(words.graph.add_edge(first, last, word)));
        }
        custom.into_iter().for_each(|note| source.note(note));
        if let Some((line, word)) = repeats.first() {
            let count = repeats.len();
            source.note(format_args!("line {line}: {word:?} is a repeat; skipped {count} in all"));
        }
        Ok(words)
    }

    fn vertex(&mut self, letter: char) -> NodeIndex {
        *self.letters.entry(letter).or_insert_with(|| self.graph.add_node(letter))
    }
}

/// The words of a file, each with its line. Notes a line that may be something else than a word.
fn list(source: Source<'_>) -> Result<Vec<(usize, String)>, Failure> {
    let mut list = source.lines()?;
    list.iter_mut().for_each(|(_, text)| *text = unquoted(text));
    if let Some(count) = list.first().and_then(|(_, text)| text.parse::<usize>().ok()) {
        let (line, _) = list.remove(0);
        if count != list.len() {
            let found = list.len();
            let cause = format!("line {line}: this line counts {count}, but the list has {found}");
            return Err(source.fault(cause));
        }
    }
    let is_header = |text: &str| HEADERS.iter().any(|it| [*it, &format!("{it}s")].contains(&text));
    match list.first() {
        None => source.note("there is no word"),
        Some((line, word)) if is_header(folded(word).trim_end_matches(':')) => {
            source.note(format_args!(
                "line {line}: took {word:?} for a word; put a # before it if it is a header"
            ))
        }
        Some(_) => {}
    }
    // A phrase is a word, unless it is all that there is.
    let separators = if list.len() == 1 { ",;\t " } else { ",;\t" };
    if let Some((line, word)) =
        list.iter().find(|it| it.1.contains(|mark| separators.contains(mark)))
    {
        source.note(format_args!("line {line}: took all of {word:?} for one word"));
    }
    Ok(list)
}

/// A word without the quotes that a spreadsheet or our own output puts around it.
fn unquoted(text: &str) -> String {
    let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
    inner.map_or(text.into(), |inner| inner.replace("\"\"", "\""))
}

impl ParsesMoves<ArcGeographyGame> for Words {
    fn read(&self, game: &ArcGeographyGame, text: &str) -> Result<EdgeIndex, String> {
        let arc = self.arcs.get(&folded(&unquoted(text)));
        let &arc = arc.ok_or_else(|| format!("{text:?} is not in the list"))?;
        let is_unused = |&arc: &EdgeIndex| game.history().all(|said| said != arc);
        let arc = arc.filter(is_unused).ok_or("that word has been used")?;
        let first = self.graph.edge_endpoints(arc).map(|(first, _)| first);
        match game.token() {
            Some(letter) if Some(letter) != first => {
                Err(format!("the word must start with {}", self.graph[letter]))
            }
            _ => Ok(arc),
        }
    }
}

impl Notation for Words {
    type Move = EdgeIndex;
    type Json = String;

    fn text(&self, word: EdgeIndex) -> String {
        quoted(&self.graph[word])
    }

    fn json(&self, word: EdgeIndex) -> String {
        self.graph[word].clone()
    }
}
