//! Writes Graphviz DOT in which a name is only ever text.

use alloc::string::{String, ToString};
use core::fmt::Display;

use petgraph::graph::NodeIndex;

use super::GRAY;

/// The text so far, and the mark of an edge.
pub(super) struct Dot(String, &'static str);

impl Dot {
    /// `caption` is the crate's own, one entry a line.
    pub fn new(caption: &[&str]) -> Self {
        Self::start("graph", "--", caption)
    }

    pub fn directed(caption: &[&str]) -> Self {
        Self::start("digraph", "->", caption)
    }

    fn start(kind: &str, mark: &'static str, caption: &[&str]) -> Self {
        let mut text = String::from(kind) + " {\n";
        put!(
            text,
            "  graph [label=\"{}\", fontname=\"sans-serif\", overlap=false];",
            caption.join("\\n")
        );
        put!(text, "  node [fontname=\"sans-serif\", style=filled, fillcolor=white];");
        put!(text, "  edge [fontname=\"sans-serif\", color=\"{GRAY}\"];");
        Self(text, mark)
    }

    /// A vertex goes by its index, so that its name is needed only as a label.
    pub fn vertex(&mut self, vertex: NodeIndex, name: impl Display, attributes: &str) {
        let vertex = vertex.index();
        put!(self.0, "  {vertex} [label=\"{}\" {attributes}];", escape(&name.to_string()));
    }

    pub fn edge(&mut self, (u, v): (NodeIndex, NodeIndex), attributes: &str) {
        put!(self.0, "  {} {} {} [{attributes}];", u.index(), self.1, v.index());
    }

    /// Draws a box around the vertices.
    pub fn cluster(&mut self, number: usize, vertices: impl Iterator<Item = usize>) {
        put!(self.0, "  subgraph cluster{number} {{\n    label=\"\"; style=rounded;");
        vertices.for_each(|vertex| put!(self.0, "    {vertex};"));
        put!(self.0, "  }}");
    }

    pub fn finish(self) -> String {
        self.0 + "}\n"
    }
}

/// Graphviz gives a meaning to quotes, backslashes and `&` entities. A control character is spelled
/// out, since it would break the XML of a rendered picture, and so is one that reorders text.
fn escape(name: &str) -> String {
    let mut text = String::new();
    for mark in name.chars() {
        match mark {
            '"' | '\\' => text.extend(['\\', mark]),
            '&' => text.push_str("&amp;"),
            _ if mark.is_control()
                || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}') =>
            {
                text.extend(['\\'].into_iter().chain(mark.escape_unicode()))
            }
            _ => text.push(mark),
        }
    }
    text
}
