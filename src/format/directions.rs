//! Makes a file's lines the edges or the arcs that were asked for.

use std::prelude::rust_2024::*;

use super::error::{Result, refuse, remark};
use super::graph_file::counts;
use super::mirrors::{may_be_doubled, mirrors};
use super::options::ReaderOptions;
use super::{BothDirections, Format, GraphFile, Hint};
use crate::graph::{Edge, Vertex};

/// Refuses a file that gives edges in both directions, unless the options say what that means.
#[inline]
pub(super) fn orient(mut file: GraphFile, options: &ReaderOptions) -> Result<GraphFile> {
    match (file.format(), options.both_directions) {
        _ if options.is_directed => {
            file.ends.extend(file.further_arcs());
            (file.back_arcs, file.is_undirected) = Default::default();
            counts(file.line(), [0, file.ends.len() as i64])?;
        }
        (Format::Digraph6, _) => {
            refuse!(file.line(), "this is digraph6, and an undirected graph is asked for")
        }
        (Format::Contest | Format::Graph6 | Format::Sparse6, _) => {}
        (_, Some(BothDirections::Merge)) => {
            let is_mirror = mirrors(&file.ends);
            let kept = (0..).zip(&file.ends).filter(|&(edge, _)| !is_mirror[edge as usize]);
            let (places, ends): (Vec<Edge>, Vec<[Vertex; 2]>) = kept.unzip();
            let dropped = file.ends.iter().zip(&is_mirror).filter(|&(_, &is_mirror)| is_mirror);
            file.back_arcs = dropped.map(|(arc, _)| arc).chain(&file.back_arcs).copied().collect();
            (file.places, file.ends) = (Some(places.into()), ends);
        }
        (_, None) if may_be_doubled(&file.ends) => {
            let cause = "edges are given once in each direction, which may mean one edge or two";
            let hints = [BothDirections::Merge, BothDirections::Keep].map(Hint::BothDirections);
            return Err(remark!(file.line(), "{cause}").hinting(hints));
        }
        _ => {}
    }
    Ok(file)
}
