//! What a user can say about a file.

use alloc::string::String;

/// A format of graphs. The [module](crate::format) describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Cases of `n m` and then m pairs.
    Contest,
    /// One edge a line, by numbers or names.
    Edges,
    /// `p edge n m` and then m lines `e u v`.
    Dimacs,
    /// nauty's format for simple graphs. A line of sparse6 among them is read too.
    Graph6,
    /// nauty's format for sparse multigraphs. A line of graph6 among them is read too.
    Sparse6,
    /// A sparse matrix by its coordinates. Each entry is an edge.
    MatrixMarket,
    /// nauty's format for directed graphs, for a [directed](super::GraphReader::directed) reader.
    Digraph6,
}

/// What a file means by giving both `u v` and `v u`. [`GraphReader`](super::GraphReader) has an
/// example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BothDirections {
    /// One edge, which takes the place of the earlier line.
    Merge,
    /// Two parallel edges.
    Keep,
}

/// When two names in an edge list are one vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spelling {
    /// When they are equal in Unicode's NFC form.
    Exact,
    /// Also when they differ in case, width, spaces, leading zeros or a final period.
    Loose,
}

#[derive(Debug, Default)]
pub(super) struct ReaderOptions {
    pub format: Option<Format>,
    pub file_name: String,
    pub header_lines: Option<usize>,
    pub columns: Option<[usize; 2]>,
    pub both_directions: Option<BothDirections>,
    pub spelling: Option<Spelling>,
    pub has_comments: Option<bool>,
    pub is_directed: bool,
}

impl ReaderOptions {
    pub fn is_title(&self, line: usize) -> bool {
        self.header_lines.is_some_and(|count| line <= count)
    }
}
