//! The proof of a geography position, and its checker, which uses no solver.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Debug;

use petgraph::graph::NodeIndex;

use crate::graph::{Adjacency, DisjointSets, Vertex};
use crate::model::{CertificateError, ensure};

/// A matching, and a Tutte-Berge barrier that proves it maximum.
///
/// Both are on the vertices *in play*: the unvisited ones and the token's. Without the barrier's b
/// vertices those fall into components, q of them of odd size, and the matching must miss exactly
/// q - b vertices. Then the mover loses if the matching misses the token, and wins if the token is
/// in the barrier or in an even component. Anything else proves nothing.
///
/// `V` names a vertex: `NodeIndex` for [`GeographyGame`](crate::GeographyGame), and
/// [`Cell`](crate::Cell) for [`GridMoveGame`](crate::GridMoveGame).
///
/// ```
/// use graph_games::geography::Certificate;
/// use graph_games::petgraph::graph::NodeIndex;
/// use graph_games::{Certified, GeographyGame, Outcome, Seat, graph};
///
/// let [left, middle, right] = [0, 1, 2].map(NodeIndex::new);
/// let game = GeographyGame::new(&graph::from_edges(3, [(0, 1), (1, 2)])?, left)?;
/// let proof = Certificate { matching: vec![(middle, right)], barrier: vec![middle] };
/// assert_eq!(game.verify(&proof)?, Outcome::Win(Seat::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Certificate<V = NodeIndex> {
    /// The matched pairs, in any order.
    pub matching: Vec<(V, V)>,
    /// The barrier's vertices, in any order.
    pub barrier: Vec<V>,
}

/// Whether the certificate proves a win for the mover, or else a loss. `index` reads its names.
pub(super) fn check<V: Copy + Debug>(
    proof: &Certificate<V>,
    index: impl Fn(V) -> Option<NodeIndex>,
    graph: &Adjacency,
    in_play: &[bool],
    token: Vertex,
) -> Result<bool, CertificateError> {
    // Marks a named vertex, which must be in play and not marked yet.
    let claim = |name: V, marks: &mut [bool], list: &str| {
        let vertex = index(name).map_or(usize::MAX, NodeIndex::index);
        ensure!(in_play.get(vertex) == Some(&true), "{name:?} in the {list} is visited or unknown");
        ensure!(!marks[vertex], "{name:?} is in the {list} twice");
        marks[vertex] = true;
        Ok(vertex as Vertex)
    };

    let mut is_matched = vec![false; in_play.len()];
    for &(a, b) in &proof.matching {
        let u = claim(a, &mut is_matched, "matching")?;
        let v = claim(b, &mut is_matched, "matching")?;
        ensure!(graph.around(u).contains(&v), "{a:?} and {b:?} are matched but not adjacent");
    }
    let mut in_barrier = vec![false; in_play.len()];
    for &name in &proof.barrier {
        claim(name, &mut in_barrier, "barrier")?;
    }

    let remains = |&vertex: &Vertex| in_play[vertex as usize] && !in_barrier[vertex as usize];
    let mut components = DisjointSets::new(in_play.len());
    for vertex in graph.vertices().filter(remains) {
        for &far in graph.around(vertex).iter().filter(|&far| *far < vertex && remains(far)) {
            components.join([vertex, far]);
        }
    }
    let leads_odd_component =
        |&vertex: &Vertex| components.leader(vertex) == vertex && components.size(vertex) % 2 == 1;
    let odd = graph.vertices().filter(remains).filter(leads_odd_component).count();
    let missed = in_play.iter().filter(|&&in_play| in_play).count() - 2 * proof.matching.len();
    let barrier = proof.barrier.len();
    ensure!(
        missed + barrier == odd,
        "the matching is not proved maximum: it misses {missed} vertices, and the barrier of \
         {barrier} leaves {odd} odd components"
    );

    let mover_wins = is_matched[token as usize];
    ensure!(
        !mover_wins || in_barrier[token as usize] || components.size(token) % 2 == 0,
        "the token is matched but lies in an odd component, so another matching may miss it"
    );
    Ok(mover_wins)
}
