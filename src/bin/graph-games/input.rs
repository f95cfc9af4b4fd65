//! Opens files, and names them in what goes wrong.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use graph_games::format::{
    BothDirections, Encoding, Format, FormatError, GraphFile, GraphReader, GridFile, Spelling,
    TextLine,
};
use graph_games::search::{Budget, SearchError};

use crate::args::{self, ReadingArgs, TextArgs};
use crate::budget::{self, BudgetArgs};
use crate::failure::Failure;
use crate::hints::advise;
use crate::memory;
use crate::terminal::tell;

/// More than any command takes to answer for one vertex. An edge takes less than half of it.
const BYTES_PER_VERTEX: usize = 160;

/// A kind of file that has one item a line.
pub struct ListKind {
    pub name: &'static str,
    /// The limit on its size.
    pub megabytes: usize,
    /// More than a command takes for one line.
    pub bytes_per_line: usize,
}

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
    encoding: Option<Encoding>,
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

    pub fn open(self) -> Result<Box<dyn BufRead>, Failure> {
        let input: Box<dyn BufRead> = match self.path {
            Some(path) => {
                Box::new(BufReader::new(File::open(path).map_err(|error| self.fault(error))?))
            }
            None => Box::new(io::stdin().lock()),
        };
        Ok(match self.encoding {
            Some(encoding) => Box::new(encoding.decode(input)),
            None => input,
        })
    }

    /// What a reader has refused, and the flags that would settle it.
    pub fn refusal(self, error: &FormatError) -> Failure {
        self.fault(advise(format_args!("line {}: {}", error.line(), error.cause()), error.hints()))
    }

    /// The lines that are not blank.
    pub fn lines(self, kind: &ListKind) -> Result<Vec<TextLine>, Failure> {
        let (mut lines, mut bytes) = (Vec::new(), 0);
        for line in TextLine::all(self.open()?) {
            let line = line.map_err(|error| self.refusal(&error))?;
            bytes += line.text.len() + 1;
            if bytes > kind.megabytes << 20 {
                return Err(
                    self.fault(format_args!("{} may have up to {} MiB", kind.name, kind.megabytes))
                );
            } else if line.number.is_power_of_two() || line.number % (1 << 16) == 0 {
                memory::check(line.number, kind.bytes_per_line, "lines")
                    .map_err(|it| self.fault(it))?;
            }
            lines.extend(Some(line).filter(|line| !line.text.is_empty()));
        }
        Ok(lines)
    }

    pub fn grid(self) -> Result<GridFile, Failure> {
        let file = GridFile::read(self.open()?).map_err(|error| self.refusal(&error))?;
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
        if let Some(spelling) = args.spelling {
            reader = reader.spelling(match spelling {
                args::Spelling::Exact => Spelling::Exact,
                args::Spelling::Loose => Spelling::Loose,
            });
        }
        if let Some(has_comments) = args.comments {
            reader = reader.comments(has_comments);
        }
        if kind == Kind::Directed {
            reader = reader.directed();
        }
        let mut reader = reader.peekable();
        if reader.peek().is_none() {
            self.note("there is no graph");
        }
        Ok(reader.map(move |file| {
            let file = file.map_err(|error| self.refusal(&error))?;
            file.notes().iter().for_each(|note| self.note(note));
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

    /// Whether there is memory for the edges, and `bytes_each` for the vertices.
    pub fn check_memory(self, file: &GraphFile, bytes_each: usize) -> Result<(), Failure> {
        let (vertices, edges) = (file.vertex_count(), file.edge_count());
        let of_edges = edges.saturating_mul(bytes_each / 2).div_ceil(vertices.max(1));
        memory::check(vertices, bytes_each.saturating_add(of_edges), "vertices with their edges")
            .map_err(|cause| self.fault_in(file, cause))
    }

    pub fn note(self, note: impl Display) {
        tell(format_args!("note: {self}: {note}"));
    }
}

impl Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path {
            Some(path) => path.display().fmt(f),
            None => f.write_str("standard input"),
        }
    }
}
