//! Streams the graphs of a file, whatever its format.

use core::iter::FusedIterator;
use std::io::BufRead;
use std::prelude::rust_2024::*;

use super::encoding::Decoder;
use super::error::Result;
use super::line::HashMarks;
use super::lines::Text;
use super::options::ReaderOptions;
use super::{BothDirections, Format, FormatError, GraphFile, Spelling};
use super::{contest, detect, dimacs, directions, edge_list, matrix_market, nauty};

/// An iterator over the graphs of a file. It ends after the first error.
///
/// The format is told from the content unless you name it. Memory is that of the largest graph,
/// however many there are, and the time is near-linear in the file.
///
/// ```
/// use graph_games::format::{BothDirections, Format, GraphReader};
///
/// let sizes: Vec<usize> = GraphReader::new("A_\nBw\nC~\n".as_bytes())
///     .map(|file| file.map(|file| file.edge_count()))
///     .collect::<Result<_, _>>()?;
/// assert_eq!(sizes, [1, 3, 6]);
///
/// let mut reader = GraphReader::new("1 2 3\na 5 6\nb 6 5\n".as_bytes())
///     .format(Format::Edges)
///     .header_lines(1)
///     .columns(1, 2)
///     .both_directions(BothDirections::Merge);
/// assert_eq!(reader.next().unwrap()?.edge_count(), 1);
/// # Ok::<(), graph_games::format::FormatError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct GraphReader<R> {
    /// Until the first graph is asked for.
    input: Option<R>,
    /// While more graphs may follow.
    text: Option<Text<Decoder<R>>>,
    options: ReaderOptions,
    found: Format,
    cases: contest::Cases,
    problem: Option<dimacs::Problem>,
}

impl<R: BufRead> GraphReader<R> {
    /// A reader that has read nothing yet.
    pub fn new(input: R) -> Self {
        let (text, options, cases, problem) = Default::default();
        Self { input: Some(input), text, options, found: Format::Edges, cases, problem }
    }

    /// Names the format.
    pub fn format(self, format: Format) -> Self {
        Self { options: ReaderOptions { format: Some(format), ..self.options }, ..self }
    }

    /// Gives the file's name. An ending such as `.adjlist` marks a format that is not read, and
    /// whose lines would pass for edges.
    pub fn file_name(self, name: &str) -> Self {
        Self { options: ReaderOptions { file_name: name.to_lowercase(), ..self.options }, ..self }
    }

    /// Says that exactly the first `count` lines, blank ones included, are titles and headers. No
    /// other line is then taken for one.
    pub fn header_lines(self, count: usize) -> Self {
        Self { options: ReaderOptions { header_lines: Some(count), ..self.options }, ..self }
    }

    /// Says which two columns of an edge list, counted from 0, hold the ends of its edges. The
    /// input is then an edge list, unless [`format`](Self::format) names another format.
    pub fn columns(self, first: usize, second: usize) -> Self {
        let format = self.options.format.or(Some(Format::Edges));
        Self {
            options: ReaderOptions { columns: Some([first, second]), format, ..self.options },
            ..self
        }
    }

    /// Says what a file means by giving an edge in both directions. Without this, an edge list,
    /// DIMACS file or matrix that does so is [an error](super#graphs).
    pub fn both_directions(self, meaning: BothDirections) -> Self {
        Self { options: ReaderOptions { both_directions: Some(meaning), ..self.options }, ..self }
    }

    /// Says when two names are one vertex. Without this, names that look alike are an error.
    pub fn spelling(self, spelling: Spelling) -> Self {
        Self { options: ReaderOptions { spelling: Some(spelling), ..self.options }, ..self }
    }

    /// Says whether a `#` starts a comment, where it could also be part of a name.
    pub fn comments(self, has_comments: bool) -> Self {
        Self { options: ReaderOptions { has_comments: Some(has_comments), ..self.options }, ..self }
    }

    /// Reads arcs, so that each is an edge of the [`GraphFile`]. `u v` and `v u` are then two different ones,
    /// whatever [`both_directions`](Self::both_directions) says, and digraph6 is read too.
    ///
    /// A file that [says that it is undirected](super#graphs) gives both arcs for each edge.
    pub fn directed(self) -> Self {
        Self { options: ReaderOptions { is_directed: true, ..self.options }, ..self }
    }

    fn first(&mut self, input: R) -> Result<Option<GraphFile>> {
        let (lines, mut notes) = (self.text.insert(Text::new(input)?), Vec::new());
        if self.options.has_comments == Some(false) {
            lines.hash_marks = HashMarks::None;
        }
        self.found = detect::format(lines, &self.options, &mut notes)?;
        self.cases.is_named = self.options.format.is_some();
        lines.is_recording = self.found == Format::Edges;
        let first = self.following().map_err(|error| match (self.options.format, self.found) {
            (None, Format::Graph6) => error.and(
                "a line of one word is taken for graph6 or sparse6, and an edge needs a space, tab, \
                 comma or semicolon between its vertices",
            ),
            _ => error,
        })?;
        self.text.take_if(|_| self.found == Format::Edges);
        Ok(first.map(|first| first.noting(notes)))
    }

    fn following(&mut self) -> Result<Option<GraphFile>> {
        let Some(lines) = &mut self.text else { return Ok(None) };
        lines.input.held = 0;
        match self.found {
            Format::Contest => self.cases.next_graph(lines),
            Format::Edges => edge_list::read(lines, &self.options),
            Format::Dimacs => dimacs::next_graph(lines, &mut self.problem, &self.options),
            Format::Graph6 | Format::Sparse6 | Format::Digraph6 => nauty::next_graph(lines),
            Format::MatrixMarket => matrix_market::read(lines),
        }
    }
}

impl<R: BufRead> Iterator for GraphReader<R> {
    type Item = Result<GraphFile, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match self.input.take() {
            Some(input) => self.first(input).transpose(),
            None => self.following().transpose(),
        };
        let next = next.map(|file| directions::orient(file?, &self.options));
        self.text.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    }
}

impl<R: BufRead> FusedIterator for GraphReader<R> {}
