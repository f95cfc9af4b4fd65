//! Reads a list of words, and refuses one that could be meant in two ways.

use std::collections::HashMap;

use clap::ValueEnum;
use graph_games::format::{Hint, TextLine};

use crate::args::WordArgs;
use crate::failure::Failure;
use crate::hints::advise;
use crate::input::{ListKind, Source};
use crate::letters::Rules;
use crate::terminal::excerpt;

const WORDS: ListKind = ListKind { name: "a list of words", megabytes: 16, bytes_per_line: 512 };
/// What a table calls its column of words, in the singular or with an `s`.
const HEADERS: [&str; 9] =
    ["word", "name", "noun", "city", "cities", "слово", "слова", "単語", "단어"];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Each word with its line.
pub type WordList = Vec<(usize, String)>;

pub fn read(source: Source<'_>, args: &WordArgs) -> Result<WordList, Failure> {
    let mut lines = source.lines(&WORDS)?;
    lines.retain(|line| !line.data.is_empty() && Some(line.number) > args.header_lines);
    let mut list = WordList::new();
    for TextLine { number, data, .. } in &lines {
        let cell = data.trim_matches(SEPARATORS).trim();
        // A phrase is a word, unless it is all that there is.
        let has_several = cell.contains(SEPARATORS) || lines.len() == 1 && cell.contains(' ');
        let word = unquoted(cell);
        if has_several && word == cell {
            let advice = "give one word a line, or put it in double quotes if it is one";
            return Err(source.fault(format_args!(
                "line {number}: {} may be several words; {advice}",
                excerpt(cell)
            )));
        }
        list.push((*number, word));
    }
    if let Some(count) = list.first().and_then(|(_, text)| text.parse::<usize>().ok()) {
        let ((line, _), found) = (list.remove(0), list.len());
        if count != found {
            return Err(source.fault(format_args!(
                "line {line}: this line counts {count}, but the list has {found}"
            )));
        }
    } else if args.header_lines.is_none() && starts_with_title(&list) {
        let (line, text) = &list[0];
        let cause = format!("line {line}: {} may be a title or header, or a word", excerpt(text));
        return Err(source.fault(advise(cause, &[*line, line - 1].map(Hint::HeaderLines))));
    }
    if list.is_empty() {
        return Err(source.fault("there is no word"));
    }
    if args.rules.is_none() && args.skip_letters.is_empty() {
        check_rules(&list, args.start.as_deref()).map_err(|cause| source.fault(cause))?;
    }
    Ok(list)
}

/// A word without the quotes that a spreadsheet or our own output puts around it.
pub fn unquoted(text: &str) -> String {
    let inner = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let inner = inner.filter(|inner| !inner.replace("\"\"", "").contains('"'));
    inner.map_or(text.into(), |inner| inner.replace("\"\"", "\""))
}

/// Whether the first line names a column, stands apart, or is much more of a phrase than the rest.
fn starts_with_title(list: &WordList) -> bool {
    let [(line, first), (second_line, _), others @ ..] = &list[..] else { return false };
    let (name, words) = (Rules::Plain.folded(first), |text: &str| text.split(' ').count());
    let stands_apart =
        *second_line > line + 1 && others.first().is_some_and(|third| third.0 == second_line + 1);
    name.ends_with(':')
        || HEADERS.iter().any(|header| {
            name.strip_prefix(header).is_some_and(|rest| rest.is_empty() || rest == "s")
        })
        || words(first) > 1 && stands_apart
        || words(first) > 3 && list[1..].iter().all(|(_, word)| words(word) < words(first) - 1)
}

/// Refuses a list in which a country's rules let other words follow than the plain ones do.
fn check_rules(list: &WordList, start: Option<&str>) -> Result<(), String> {
    let words: Vec<&str> = list.iter().map(|(_, word)| &**word).chain(start).collect();
    let is_suggested =
        |rules: &&Rules| words.iter().any(|word| word.chars().any(|it| rules.is_suggested_by(it)));
    for &rules in Rules::value_variants().iter().filter(is_suggested) {
        let [plain, national] =
            [Rules::Plain, rules].map(|rules| followers(&words, list.len(), rules));
        if let Some(at) = (0..words.len()).find(|&at| plain[at] != national[at]) {
            let place = list.get(at).map_or("--start".into(), |(line, _)| format!("line {line}"));
            let (word, name) = (excerpt(words[at]), rules.name());
            return Err(format!(
                "{place}: what may follow {word} depends on the rules; pass --rules {name}, or --rules plain"
            ));
        }
    }
    Ok(())
}

/// For each word, how many of the first `count` may follow it and the sum of their places. `None`
/// if it cannot be played.
fn followers(words: &[&str], count: usize, rules: Rules) -> Vec<Option<[u64; 2]>> {
    let ends = words.iter().map(|word| rules.ends(&rules.folded(word), "").filter(|it| !it.loses));
    let (ends, mut starting) = (Vec::from_iter(ends), HashMap::<char, [u64; 2]>::new());
    for (place, ends) in (0..).zip(&ends[..count]).filter_map(|(place, it)| Some((place, (*it)?))) {
        let [count, sum] = starting.entry(ends.first).or_default();
        (*count, *sum) = (*count + 1, *sum + place);
    }
    let with = |letter| starting.get(&letter).copied().unwrap_or_default();
    let after = |crate::letters::Ends { last, other_last, .. }| {
        let other = if other_last == last { [0, 0] } else { with(other_last) };
        [0, 1].map(|at| with(last)[at] + other[at])
    };
    ends.into_iter().map(|ends| ends.map(after)).collect()
}
