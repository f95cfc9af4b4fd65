//! One graph as a file gave it.

use std::prelude::rust_2024::*;

use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex, UnGraph};

use super::error::{Result, excerpt, remark};
use super::fields::Separator;
use super::mirrors::{all_are_mirrored, reversed};
use super::names::{Name, Names};
use super::{Format, FormatError};
use crate::graph::{self, Edge, Vertex};

/// One graph of a file, with the file's own names for its vertices and numbers for its edges.
///
/// It takes memory in proportion to the file, whatever a header claims. Loops, parallel edges and
/// the isolated vertices that a header declares are all kept. Look-ups cost O(log n) at most.
///
/// ```
/// use graph_games::format::{Format, GraphReader, Name};
/// use graph_games::petgraph::graph::EdgeIndex;
///
/// let file = GraphReader::new("A title\np edge 3 1\ne 3 1\n".as_bytes()).next().unwrap()?;
/// assert_eq!((file.format(), file.line()), (Format::Dimacs, 2));
/// assert_eq!((file.vertex_count(), file.edge_count()), (3, 1));
/// assert_eq!(file.notes(), [r#"line 1: skipped "A title" as a title or header"#]);
///
/// let vertex = file.vertex("3").unwrap();
/// assert_eq!(file.name(vertex), Some(Name::Number(3)));
/// assert_eq!(file.graph().neighbors(vertex).count(), 1);
/// assert_eq!(file.vertices("3, '1'")?, [vertex, 0.into()]);
/// assert_eq!(file.digraph().edge_count(), 2);
/// assert_eq!(file.edge(0), Some(EdgeIndex::new(0)));
/// assert_eq!(file.edge_number(EdgeIndex::new(0)), Some(0));
/// # Ok::<(), graph_games::format::FormatError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GraphFile {
    format: Format,
    line: usize,
    names: Names,
    pub(super) ends: Vec<[Vertex; 2]>,
    /// Each edge's place in the file, if some of the file's edges were merged away.
    pub(super) places: Option<Box<[Edge]>>,
    /// The arcs that the file gives, and that have no edge of their own.
    pub(super) back_arcs: Box<[[Vertex; 2]]>,
    pub(super) text: Option<Box<str>>,
    /// Whether the file says that its edges run both ways.
    pub(super) is_undirected: bool,
    notes: Box<[String]>,
}

impl GraphFile {
    /// Every end must be a vertex of `names`.
    pub(super) fn new(
        format: Format,
        line: usize,
        names: Names,
        ends: Vec<[Vertex; 2]>,
    ) -> Result<Self> {
        counts(line, [names.len(), ends.len()].map(|count| count as i64))?;
        let is_undirected = matches!(format, Format::Graph6 | Format::Sparse6);
        let (places, back_arcs, text, notes) = Default::default();
        Ok(Self { format, line, names, ends, places, back_arcs, text, is_undirected, notes })
    }

    /// Puts these notes before the others.
    pub(super) fn noting(self, notes: Vec<String>) -> Self {
        Self { notes: [&notes[..], &self.notes].concat().into(), ..self }
    }

    /// Builds the graph, in O(n + m). Numbered vertices are in ascending order, named ones in the
    /// order of their first mention, and edges in the file's order. If the file was read as
    /// [directed](super::GraphReader::directed), each arc is an edge.
    pub fn graph(&self) -> UnGraph<(), ()> {
        let edges = self.ends.iter().map(|&[u, v]| (u as usize, v as usize));
        graph::from_edges(self.vertex_count(), edges).expect("the reader has checked the graph")
    }

    /// As [`graph`](Self::graph), with each edge as an arc from its first end to its second. An edge
    /// that [runs both ways](super#graphs) also has the opposite arc, and those come last.
    pub fn digraph(&self) -> DiGraph<(), ()> {
        let mut digraph = self.graph().into_edge_type();
        digraph.extend_with_edges(self.further_arcs().into_iter().map(|[u, v]| (u, v)));
        digraph
    }

    /// The arcs beyond one for each edge.
    pub(super) fn further_arcs(&self) -> Vec<[Vertex; 2]> {
        let mut further = self.back_arcs.to_vec();
        if self.is_undirected {
            let listed = [&self.ends[..], &further].concat();
            further.extend(reversed(if all_are_mirrored(&listed) { &[] } else { &listed }));
        }
        further
    }

    /// The number of vertices. A short file can declare many, so check it before you call
    /// [`graph`](Self::graph) on a stranger's file.
    pub fn vertex_count(&self) -> usize {
        self.names.len()
    }

    /// The number of edges.
    pub fn edge_count(&self) -> usize {
        self.ends.len()
    }

    /// What the file calls the vertex. `None` if the graph has no such vertex.
    pub fn name(&self, vertex: NodeIndex) -> Option<Name<'_>> {
        self.names.name(vertex.index())
    }

    /// The vertex that the file calls `name`.
    pub fn vertex(&self, name: &str) -> Option<NodeIndex> {
        self.names.vertex(name).map(NodeIndex::new)
    }

    /// The vertices of a list that a person has typed. It is split at its commas or, if it has none,
    /// at tabs, semicolons or spaces. Names may be in quotes, as in a file.
    ///
    /// # Errors
    ///
    /// A quote is not closed, or the graph has no vertex of one of the names.
    pub fn vertices(&self, list: &str) -> Result<Vec<NodeIndex>, FormatError> {
        let marks = [Separator::Comma, Separator::Tab, Separator::Semicolon];
        let separator = marks.into_iter().find(|mark| mark.occurs_in(list));
        let names = separator.unwrap_or(Separator::Spaces).split(list, None);
        let unknown = |name: &str| remark!(1, "the graph has no vertex {}", excerpt(name));
        let names = names.ok_or_else(|| remark!(1, "a quote is not closed"))?;
        names.iter().map(|name| self.vertex(name).ok_or_else(|| unknown(name))).collect()
    }

    /// The edge's place among the file's edges, from 0. That is its index, unless
    /// [`BothDirections::Merge`](super::BothDirections::Merge) dropped earlier ones.
    pub fn edge_number(&self, edge: EdgeIndex) -> Option<usize> {
        let edge = Some(edge.index()).filter(|&edge| edge < self.edge_count())?;
        Some(self.places.as_ref().map_or(edge, |places| places[edge] as usize))
    }

    /// The edge with the given [number](Self::edge_number).
    pub fn edge(&self, number: usize) -> Option<EdgeIndex> {
        let edge = match &self.places {
            Some(places) => places.binary_search(&number.try_into().ok()?).ok()?,
            None => number,
        };
        (edge < self.edge_count()).then(|| EdgeIndex::new(edge))
    }

    /// The format that the graph was read in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The line on which the graph starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The graph as it came, in the formats that give it one line: nauty's three.
    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// What the reader passed over, such as a title. No note casts doubt on the graph.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// A header's counts, if they are within the limits.
pub(super) fn counts(line: usize, counts: [i64; 2]) -> Result<[usize; 2]> {
    if counts.iter().any(|&count| count < 0) {
        return Err(FormatError::new(line, "a count of vertices or edges is negative"));
    }
    let [vertices, edges] = counts.map(|count| usize::try_from(count).unwrap_or(usize::MAX));
    graph::check_size(vertices, edges).map_err(|error| FormatError::new(line, error))?;
    Ok([vertices, edges])
}

/// The error for a vertex that is not among the `count` from `first` on.
pub(super) fn out_of_range(line: usize, vertex: i64, first: i64, count: i64) -> FormatError {
    let last = count.max(0) - 1 + first;
    match count {
        ..=0 => remark!(line, "vertex {vertex} is out of range: there are no vertices"),
        _ => remark!(line, "vertex {vertex} is out of range: the vertices are {first} to {last}"),
    }
}

/// The vertex with this number among 1 to `count`.
pub(super) fn vertex_from_one(line: usize, number: i64, count: i64) -> Result<Vertex> {
    let vertex = (1..=count).contains(&number).then(|| number as Vertex - 1);
    vertex.ok_or_else(|| out_of_range(line, number, 1, count))
}
