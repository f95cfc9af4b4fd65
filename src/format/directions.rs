//! Makes a file's lines the edges or the arcs that were asked for.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use super::error::{Result, refuse, remark};
use super::graph_file::counts;
use super::options::ReaderOptions;
use super::{BothDirections, Format, GraphFile, Hint};
use crate::graph::{Edge, Vertex};

/// Refuses a file that gives every edge in both directions, unless the options say what that means.
#[inline]
pub(super) fn orient(mut file: GraphFile, options: &ReaderOptions) -> Result<GraphFile> {
    match (file.format(), options.both_directions) {
        _ if options.is_directed && file.is_undirected && !all_are_mirrored(&file.ends) => {
            let back = file.ends.iter().filter(|[u, v]| u != v).map(|&[u, v]| [v, u]);
            file.ends.extend(back.collect::<Vec<_>>());
            counts(file.line(), [0, file.ends.len() as i64])?;
        }
        _ if options.is_directed => {}
        (Format::Digraph6, _) => {
            refuse!(file.line(), "this is digraph6, and an undirected graph is asked for")
        }
        (Format::Contest | Format::Graph6 | Format::Sparse6, _) => {}
        (_, Some(BothDirections::Merge)) => {
            let is_mirror = mirrors(&file.ends);
            let kept = (0..).zip(&file.ends).filter(|&(edge, _)| !is_mirror[edge as usize]);
            let (places, ends): (Vec<Edge>, Vec<[Vertex; 2]>) = kept.unzip();
            (file.places, file.ends) = (Some(places.into()), ends);
        }
        (_, None) if all_are_mirrored(&file.ends) => {
            let cause = "every edge is given once in each direction, which would double it";
            let hints = [BothDirections::Merge, BothDirections::Keep].map(Hint::BothDirections);
            return Err(remark!(file.line(), "{cause}").hinting(hints));
        }
        _ => {}
    }
    Ok(file)
}

/// Whether there are edges other than loops, and they pair off in opposite directions.
pub(super) fn all_are_mirrored(ends: &[[Vertex; 2]]) -> bool {
    let rising = ends.iter().filter(|[u, v]| u < v).count();
    let falling = ends.iter().filter(|[u, v]| u > v).count();
    rising > 0
        && rising == falling
        && mirrors(ends).into_iter().filter(|&is_mirror| is_mirror).count() == rising
}

/// For each edge, whether it pairs off with an earlier one in the opposite direction.
fn mirrors(ends: &[[Vertex; 2]]) -> Vec<bool> {
    // The unpaired edges between two vertices all run one way, which the sign tells.
    let mut unpaired: HashMap<[Vertex; 2], i32> = HashMap::new();
    let is_mirror = ends.iter().map(|&[u, v]| {
        let (count, direction) =
            (unpaired.entry([u.min(v), u.max(v)]).or_default(), u.cmp(&v) as i32);
        core::mem::replace(count, *count + direction) * direction < 0
    });
    is_mirror.collect()
}
