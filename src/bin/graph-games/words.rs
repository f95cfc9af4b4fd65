//! A word chain as geography.
//!
//! Each word is an arc from its first letter to its last. If the rules let either of two letters
//! follow a word, each word is a vertex instead.

use std::collections::HashMap;
use std::marker::PhantomData;

use graph_games::petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use graph_games::search::SearchError;
use graph_games::{ArcGeographyGame, DirectedGeographyGame, IllegalMove};

use crate::args::WordArgs;
use crate::failure::Failure;
use crate::input::Source;
use crate::letters::{Ends, Rules};
use crate::notation::{Game, Notation, ParsesMoves, quoted};
use crate::terminal::excerpt;
use crate::word_list::{self, unquoted};

/// The most pairs of a word and one that may follow it, where each word is a vertex.
const MAX_PAIRS: usize = 1 << 22;

pub struct Words {
    rules: Rules,
    /// Those that can be played, as the file spells them.
    words: Vec<(String, Ends)>,
    /// The word of `--start`.
    start: Option<Ends>,
    /// By its folded spelling, each word's place or why it cannot be played.
    places: HashMap<String, Result<u32, &'static str>>,
}

pub enum Chain {
    OfArcs(ArcGeographyGame),
    OfVertices(DirectedGeographyGame),
}

const USED: &str = "that word has been used";
const LOSES: &str = "that word ends in ん, and loses at once";

impl Words {
    pub fn read(source: Source<'_>, args: &WordArgs) -> Result<Self, Failure> {
        let rules = args.rules.unwrap_or(Rules::Plain);
        let mut all = Self { rules, words: Vec::new(), start: None, places: HashMap::new() };
        let (skipped, mut repeats) = (rules.folded(&args.skip_letters), Vec::new());
        if let Some(said) = args.start.as_deref().map(|said| rules.folded(&unquoted(said))) {
            all.start = match rules.ends(&said, &skipped) {
                None => return Err(Failure::usage("--start", "the word has no letter")),
                Some(Ends { loses: true, .. }) => return Err(Failure::usage("--start", LOSES)),
                ends => ends,
            };
            all.places.insert(said, Err(USED));
        }
        for (line, word) in word_list::read(source, args)? {
            let key = rules.folded(&word);
            match (rules.ends(&key, &skipped), all.places.get(&key)) {
                (None, _) => {
                    return Err(
                        source.fault(format_args!("line {line}: {} has no letter", excerpt(&word)))
                    );
                }
                (_, Some(earlier)) => repeats.extend(earlier.is_ok().then_some((line, word))),
                (Some(Ends { loses: true, .. }), None) => _ = all.places.insert(key, Err(LOSES)),
                (Some(ends), None) => {
                    all.places.insert(key, Ok(all.words.len() as u32));
                    all.words.push((word, ends));
                }
            }
        }
        if let Some((line, word)) = repeats.first() {
            let (word, count) = (excerpt(word), repeats.len());
            source.note(format_args!("line {line}: {word} is a repeat; skipped {count} in all"));
        }
        Ok(all)
    }

    pub fn game(&self) -> Result<Chain, String> {
        let mut starting: HashMap<char, Vec<u32>> = HashMap::new();
        (0..)
            .zip(&self.words)
            .for_each(|(at, it)| starting.entry(it.1.first).or_default().push(at));
        // The letters that may follow, and start a word.
        let next = |Ends { last, other_last, .. }: Ends| {
            let letters = [last].into_iter().chain((other_last != last).then_some(other_last));
            letters.filter(|letter| starting.contains_key(letter))
        };
        let ends = || self.words.iter().map(|word| word.1);
        if ends().chain(self.start).all(|ends| next(ends).count() < 2) {
            let last = |ends: Ends| next(ends).next().unwrap_or(ends.last);
            let game = of_arcs(ends().map(|it| [it.first, last(it)]), self.start.map(last));
            return game.map(Chain::OfArcs).map_err(|error| error.to_string());
        }
        // The token starts on a last vertex, which is the word of `--start` or leads to every word.
        let count = self.words.len() as u32;
        let tails = (0..).zip(ends().chain(self.start));
        let pairs = tails
            .flat_map(|(at, it)| next(it).flat_map(|it| &starting[&it]).map(move |&to| (at, to)));
        let openings = (0..count).filter(|_| self.start.is_none()).map(|to| (count, to));
        let mut graph = DiGraph::<(), ()>::from_edges(pairs.chain(openings).take(MAX_PAIRS + 1));
        if graph.edge_count() > MAX_PAIRS {
            return Err(format!(
                "under these rules, up to {MAX_PAIRS} pairs of words may follow each other"
            ));
        }
        (graph.node_count()..=count as usize).for_each(|_| _ = graph.add_node(()));
        let game = DirectedGeographyGame::new(&graph, count.into());
        game.map(Chain::OfVertices).map_err(|error| error.to_string())
    }

    pub fn spelled<Move>(&self) -> Spelled<'_, Move> {
        Spelled(self, PhantomData)
    }
}

fn of_arcs(
    arcs: impl Iterator<Item = [char; 2]>,
    start: Option<char>,
) -> Result<ArcGeographyGame, SearchError> {
    let (mut graph, mut letters) = (DiGraph::<(), ()>::new(), HashMap::new());
    let mut vertex = |letter, graph: &mut DiGraph<_, _>| {
        *letters.entry(letter).or_insert_with(|| graph.add_node(()))
    };
    let start = start.map(|letter| vertex(letter, &mut graph));
    for ends in arcs {
        let [first, last] = ends.map(|letter| vertex(letter, &mut graph));
        graph.add_edge(first, last, ());
    }
    start.map_or_else(
        || ArcGeographyGame::from_any_arc(&graph),
        |it| ArcGeographyGame::new(&graph, it),
    )
}

/// A move that is a word's place in the list.
pub trait Word: Copy + Eq + From<u32> {
    fn place(self) -> usize;
}

impl Word for EdgeIndex {
    fn place(self) -> usize {
        self.index()
    }
}

impl Word for NodeIndex {
    fn place(self) -> usize {
        self.index()
    }
}

/// The words, as the moves of either kind of chain.
pub struct Spelled<'a, Move>(&'a Words, PhantomData<Move>);

impl<G: Game<Move: Word>> ParsesMoves<G> for Spelled<'_, G::Move> {
    fn read(&self, _: &G, text: &str) -> Result<G::Move, String> {
        let place = self.0.places.get(&self.0.rules.folded(&unquoted(text)));
        Ok((*place.ok_or_else(|| format!("{} is not in the list", excerpt(text)))?)?.into())
    }

    fn why_illegal(&self, game: &G, word: G::Move, refusal: IllegalMove) -> String {
        match game.history().last().map(|last| self.0.words[last.place()].1).or(self.0.start) {
            _ if game.history().any(|said| said == word) => USED.into(),
            Some(Ends { last, other_last, .. }) if last == other_last => {
                format!("the word must start with {last}")
            }
            Some(Ends { last, other_last, .. }) => {
                format!("the word must start with {last} or {other_last}")
            }
            None => refusal.to_string(),
        }
    }
}

impl<Move: Word> Notation for Spelled<'_, Move> {
    type Move = Move;
    type Json = String;

    fn text(&self, word: Move) -> String {
        quoted(&self.0.words[word.place()].0)
    }

    fn json(&self, word: Move) -> String {
        self.0.words[word.place()].0.clone()
    }
}
