//! Opens files, and names them in what goes wrong.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs::Encoding;
use graph_games::format::{
    BothDirections, Format, GraphFile, GraphReader, GridFile, Hint, TextLine, TextLines,
};
use graph_games::search::{Budget, SearchError};

use crate::args::{self, ReadingArgs, TextArgs};
use crate::budget::{self, BudgetArgs};
use crate::failure::Failure;
use crate::hints::advise;
use crate::memory;
use crate::terminal::tell;

/// More than any command takes to answer for one isolated vertex.
const BYTES_PER_VERTEX: usize = 160;

/// What a game makes of `u v` and `v u`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// They would be parallel edges, which matter, so a file that doubles its edges needs a flag.
    Multigraph,
    /// Parallel edges change nothing.
    Simple,
    Directed,
}

/// A file, or standard input.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    path: Option<&'a Path>,
    encoding: Option<&'static Encoding>,
}

impl<'a> Source<'a> {
    pub fn new(path: Option<&'a Path>, TextArgs { encoding }: TextArgs) -> Self {
        Self { path: path.filter(|path| path.as_os_str() != "-"), encoding }
    }

    /// The source of a flag, which unlike FILE is not standard input when it is absent.
    pub fn named(path: Option<&'a Path>, text: TextArgs) -> Option<Self> {
        path.map(|path| Self::new(Some(path), text))
    }

    pub fn path(self) -> Option<&'a Path> {
        self.path
    }

    pub fn fault(self, cause: impl Display) -> Failure {
        Failure::of(self, cause)
    }

    /// A fault of one graph of the file. An edge list is one graph, and has no line to blame.
    pub fn fault_in(self, file: &GraphFile, cause: impl Display) -> Failure {
        match file.format() {
            Format::Edges => self.fault(cause),
            _ => self.fault(format_args!("line {}: {cause}", file.line())),
        }
    }

    /// A file in a named encoding is decoded whole, so that a wrong name is an error before any
    /// answer.
    pub fn open(self) -> Result<Box<dyn BufRead>, Failure> {
        let input: Box<dyn BufRead> = match self.path {
            Some(path) => {
                Box::new(BufReader::new(File::open(path).map_err(|error| self.fault(error))?))
            }
            None => Box::new(io::stdin().lock()),
        };
        let Some(encoding) = self.encoding else { return Ok(input) };
        match encoding.decode(&self.bytes(input)?) {
            (text, _, false) => Ok(Box::new(Cursor::new(text.into_owned()))),
            (text, used, true) => {
                let line = line_after(text.split('\u{fffd}').next().unwrap_or_default().as_bytes());
                Err(self.fault(format_args!("line {line}: this is not {}", used.name())))
            }
        }
    }

    fn bytes(self, mut input: impl Read) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes).map(|_| bytes).map_err(|error| self.fault(error))
    }

    /// The lines that are neither blank nor comments, each with its number.
    pub fn lines(self) -> Result<Vec<(usize, String)>, Failure> {
        let bytes = self.bytes(self.open()?)?;
        let lines: Vec<TextLine> =
            TextLines::new(&bytes[..]).collect::<Result<_, _>>().map_err(|it| self.fault(it))?;
        let lines = lines.iter().filter(|line| !line.data().is_empty());
        let lines = lines.map(|line| (line.number(), line.data().into())).collect();
        let is_utf16 =
            Encoding::for_bom(&bytes).is_some_and(|(_, len)| len == 2) || bytes.contains(&0);
        if let Some(fault) = std::str::from_utf8(&bytes).err().filter(|_| !is_utf16) {
            let line = line_after(&bytes[..fault.valid_up_to()]);
            let note = format!("line {line}: this is not UTF-8, so it was read as Windows-1252");
            self.note(advise(note, &[Hint::Encoding]));
        }
        Ok(lines)
    }

    pub fn grid(self) -> Result<GridFile, Failure> {
        let file = GridFile::read(self.open()?).map_err(|error| self.fault(error))?;
        file.notes().iter().for_each(|note| self.note(note));
        Ok(file)
    }

    pub fn graphs(
        self,
        args: &ReadingArgs,
        kind: Kind,
    ) -> Result<impl Iterator<Item = Result<GraphFile, Failure>>, Failure> {
        if kind == Kind::Directed && args.both_directions.is_some() {
            return Err(Failure::usage("--both-directions", "arcs keep their directions"));
        }
        let name = self.path.map(Path::to_string_lossy).unwrap_or_default();
        let mut reader = GraphReader::new(self.open()?).file_name(&name);
        if let Some(format) = args.format {
            reader = reader.format(match format {
                args::Format::Contest => Format::Contest,
                args::Format::Edges => Format::Edges,
                args::Format::Dimacs => Format::Dimacs,
                args::Format::Graph6 => Format::Graph6,
                args::Format::Sparse6 => Format::Sparse6,
                args::Format::Digraph6 => Format::Digraph6,
                args::Format::MatrixMarket => Format::MatrixMarket,
            });
        }
        if let Some(count) = args.header_lines {
            reader = reader.header_lines(count);
        }
        if let Some([first, second]) = args.columns {
            reader = reader.columns(first, second);
        }
        let flagged = args.both_directions.map(|meaning| match meaning {
            args::BothDirections::Merge => BothDirections::Merge,
            args::BothDirections::Keep => BothDirections::Keep,
        });
        if let Some(meaning) = flagged.or((kind == Kind::Simple).then_some(BothDirections::Keep)) {
            reader = reader.both_directions(meaning);
        }
        if kind == Kind::Directed {
            reader = reader.directed();
        }
        let mut reader = reader.peekable();
        if reader.peek().is_none() {
            self.note("there is no graph");
        }
        Ok(reader.map(move |file| {
            let file = file.map_err(|error| self.fault(advise(&error, error.hints())))?;
            for (at, note) in file.notes().iter().enumerate() {
                self.note(advise(note, file.hints(at)));
            }
            self.check_memory(&file, BYTES_PER_VERTEX)?;
            Ok(file)
        }))
    }

    /// Runs the one search of a graph, which finds what is named `wanted`.
    pub fn search<T>(
        self,
        file: &GraphFile,
        flags: &BudgetArgs,
        wanted: &str,
        search: impl FnOnce(Budget) -> Result<T, SearchError>,
    ) -> Result<T, Failure> {
        flags.spend(search).map_err(|error| self.fault_in(file, budget::explain(&error, wanted)))
    }

    /// Whether the vertices that the file only declares can have `bytes_each`.
    pub fn check_memory(self, file: &GraphFile, bytes_each: usize) -> Result<(), Failure> {
        let isolated = file.vertex_count().saturating_sub(2 * file.edge_count());
        memory::check(isolated, bytes_each).map_err(|cause| self.fault_in(file, cause))
    }

    pub fn note(self, note: impl Display) {
        tell(format_args!("note: {self}: {note}"));
    }
}

/// The number of the line on which this start of a file ends.
fn line_after(start: &[u8]) -> usize {
    let count = |ending: u8| start.iter().filter(|&&byte| byte == ending).count();
    1 + count(b'\n').max(count(b'\r'))
}

impl Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path {
            Some(path) => path.display().fmt(f),
            None => f.write_str("standard input"),
        }
    }
}
