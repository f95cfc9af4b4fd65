//! Files that give each edge once in each direction.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use super::error::{Result, remark};
use super::{Format, GraphFile, Hint};
use crate::graph::{Edge, Vertex};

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

/// Applies the meaning to a format that may give both directions, or refuses a file that needs one.
pub(super) fn resolve(mut file: GraphFile, meaning: Option<BothDirections>) -> Result<GraphFile> {
    match meaning {
        _ if !matches!(file.format(), Format::Edges | Format::Dimacs | Format::MatrixMarket) => {}
        Some(BothDirections::Merge) => {
            let is_mirror = mirrors(&file.ends);
            let kept = (0..).zip(&file.ends).filter(|&(edge, _)| !is_mirror[edge as usize]);
            let (places, ends): (Vec<Edge>, Vec<[Vertex; 2]>) = kept.unzip();
            (file.places, file.ends) = (Some(places.into()), ends);
        }
        None if all_are_mirrored(&file.ends) => {
            let cause =
                "every edge is given once in each direction, which would double it and favor Blue";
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
