//! The rules alone as a value, small and quick to copy.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use petgraph::graph::EdgeIndex;
use smallvec::{SmallVec, smallvec};

use super::network::Network;
use super::state::{ColoringState, EdgeState};
use crate::graph::{self, Edge, Incidence, NONE, Vertex, bits};
use crate::model::{Color, Outcome, Status};
use crate::search::{Position, hash_of};

/// A position of the edge-coloring game by the rules alone, from
/// [`EdgeColoringGame::position`](super::EdgeColoringGame::position).
///
/// It does not know who wins, so a move is far cheaper than in the game. Positions share their
/// graph, and those of different graphs or terminals are never equal. So one
/// [`Minimax`](crate::search::Minimax) can serve many graphs.
///
/// # Complexity
///
/// [`after`](Position::after) copies three bits an edge and one a vertex. It scans the graph only
/// when Red cuts the last known way between the terminals. A move that is not legal changes
/// nothing.
///
/// # Example
///
/// ```
/// use graph_games::coloring::BridgIt;
/// use graph_games::search::Position;
/// use graph_games::{Color, Outcome, Status};
///
/// // Both players always take the last free place.
/// let mut position = BridgIt::new(2)?.game(Color::Blue).position();
/// while let Some(last) = position.moves().last() {
///     position = position.after(last);
/// }
/// assert_eq!(position.status(), Status::Over(Outcome::Win(Color::Blue)));
/// # Ok::<(), graph_games::graph::GraphError>(())
/// ```
pub struct EdgeColoringPosition {
    shared: Arc<SharedGraph>,
    /// Each [`SetKind`] in turn.
    words: SmallVec<[u64; 8]>,
    /// How many terminals are not [`SetKind::Joined`].
    missing: u32,
    status: Status<Color>,
}

/// The first two say what the position is. The others follow from them, and speed up its status.
#[derive(Clone, Copy)]
enum SetKind {
    Free,
    Blue,
    /// Edges that are not red and join all terminals.
    Connection,
    /// The vertices that blue edges join to the first terminal.
    Joined,
}

struct SharedGraph {
    network: Arc<Network>,
    graph: Incidence,
    is_terminal: Vec<bool>,
    /// The words of a set of edges.
    edge_words: usize,
    /// A hash of the network, which tells most boards apart at once.
    fingerprint: u64,
}

impl EdgeColoringPosition {
    pub(super) fn new(state: &ColoringState) -> Self {
        let network = state.network.clone();
        let mut is_terminal = alloc::vec![false; network.vertex_bound()];
        network.terminals.iter().for_each(|&terminal| is_terminal[terminal as usize] = true);
        let edge_words = bits::words_for(network.ends.len());
        let words = smallvec![0; 3 * edge_words + bits::words_for(network.vertex_bound())];
        let (missing, first) = (network.terminals.len() as u32, network.terminals.first().copied());
        let (graph, fingerprint) = (network.incidence(), hash_of(&network));
        let shared = Arc::new(SharedGraph { network, graph, is_terminal, edge_words, fingerprint });

        let mut this = Self { shared, words, missing, status: Status::ToMove(state.turn) };
        for (mark, set) in [(EdgeState::Free, SetKind::Free), (EdgeState::Blue, SetKind::Blue)] {
            state.edges(mark).for_each(|(edge, _)| bits::insert(this.set_mut(set), edge));
        }
        match first {
            Some(first) => {
                this.join(first);
                this.find_connection();
            }
            None => this.status = Status::Over(Outcome::Win(Color::Blue)),
        }
        this
    }

    /// Spreads [`SetKind::Joined`] along the blue edges from a vertex that is not in it yet.
    fn join(&mut self, start: Vertex) {
        let (colors, joined) = self.words.split_at_mut(self.shared.range(SetKind::Joined).start);
        let blue = &colors[self.shared.range(SetKind::Blue)];
        let mut pending: SmallVec<[Vertex; 16]> = smallvec![start];
        bits::insert(joined, start);
        while let Some(vertex) = pending.pop() {
            self.missing -= u32::from(self.shared.is_terminal[vertex as usize]);
            for &(far, edge) in self.shared.graph.around(vertex) {
                if bits::contains(blue, edge) & !bits::contains(joined, far) {
                    bits::insert(joined, far);
                    pending.push(far);
                }
            }
        }
        if self.missing == 0 {
            self.status = Status::Over(Outcome::Win(Color::Blue));
        }
    }

    /// Finds a new [`SetKind::Connection`] by breadth-first search. If there is none, Red has won.
    fn find_connection(&mut self) {
        let SharedGraph { network, graph, is_terminal, .. } = &*self.shared;
        let (first, mut missing) = (network.terminals[0], network.terminals.len());
        let mut way_back: SmallVec<[(Vertex, Edge); 64]> =
            smallvec![(NONE, NONE); is_terminal.len()];
        let mut queue: SmallVec<[Vertex; 64]> = smallvec![first];
        way_back[first as usize].0 = first;
        let (free, blue, mut next) = (self.set(SetKind::Free), self.set(SetKind::Blue), 0);
        while missing > 0 {
            let Some(&vertex) = queue.get(next) else {
                self.status = Status::Over(Outcome::Win(Color::Red));
                return;
            };
            (next, missing) = (next + 1, missing - usize::from(is_terminal[vertex as usize]));
            for &(far, edge) in graph.around(vertex) {
                let is_open = bits::contains(free, edge) | bits::contains(blue, edge);
                if is_open & (way_back[far as usize].0 == NONE) {
                    way_back[far as usize] = (vertex, edge);
                    queue.push(far);
                }
            }
        }

        let connection = &mut self.words[self.shared.range(SetKind::Connection)];
        connection.fill(0);
        for &terminal in &network.terminals {
            let mut at = terminal as usize;
            while at != first as usize && !bits::contains(connection, way_back[at].1) {
                bits::insert(connection, way_back[at].1);
                at = way_back[at].0 as usize;
            }
        }
    }

    #[inline]
    fn set(&self, set: SetKind) -> &[u64] {
        &self.words[self.shared.range(set)]
    }

    #[inline]
    fn set_mut(&mut self, set: SetKind) -> &mut [u64] {
        &mut self.words[self.shared.range(set)]
    }

    /// All that tells two positions of one board apart.
    fn key(&self) -> (&[u64], Status<Color>) {
        (&self.words[..self.shared.range(SetKind::Blue).end], self.status)
    }
}

impl SharedGraph {
    #[inline]
    fn range(&self, set: SetKind) -> Range<usize> {
        let start = set as usize * self.edge_words;
        match set {
            SetKind::Joined => start..start + bits::words_for(self.is_terminal.len()),
            _ => start..start + self.edge_words,
        }
    }
}

impl Position for EdgeColoringPosition {
    type Player = Color;
    type Move = EdgeIndex;

    #[inline]
    fn status(&self) -> Status<Color> {
        self.status
    }

    /// The free edges, in ascending order.
    #[inline]
    fn moves(&self) -> impl Iterator<Item = EdgeIndex> {
        let free = if self.status.is_over() { &[] } else { self.set(SetKind::Free) };
        bits::members(free).map(graph::edge_index)
    }

    fn after(&self, edge: EdgeIndex) -> Self {
        let mut next = self.clone();
        let (Status::ToMove(mover), Some(&ends)) =
            (self.status, self.shared.network.ends.get(edge.index()))
        else {
            return next;
        };
        let edge = edge.index() as Edge;
        if !bits::contains(self.set(SetKind::Free), edge) {
            return next;
        }
        bits::remove(next.set_mut(SetKind::Free), edge);
        next.status = Status::ToMove(mover.opponent());
        match mover {
            Color::Blue => {
                bits::insert(next.set_mut(SetKind::Blue), edge);
                match ends.map(|end| bits::contains(self.set(SetKind::Joined), end)) {
                    [true, false] => next.join(ends[1]),
                    [false, true] => next.join(ends[0]),
                    _ => {}
                }
            }
            Color::Red if bits::contains(self.set(SetKind::Connection), edge) => {
                next.find_connection()
            }
            Color::Red => {}
        }
        next
    }

    fn heap_size(&self) -> usize {
        graph::spilled_bytes(&self.words)
    }
}

impl Clone for EdgeColoringPosition {
    /// `SmallVec` would clone word by word.
    #[inline]
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), words: SmallVec::from_slice(&self.words), ..*self }
    }
}

impl PartialEq for EdgeColoringPosition {
    fn eq(&self, other: &Self) -> bool {
        // `Arc` skips the comparison of a network with itself.
        self.key() == other.key()
            && self.shared.fingerprint == other.shared.fingerprint
            && self.shared.network == other.shared.network
    }
}

impl Eq for EdgeColoringPosition {}

impl Hash for EdgeColoringPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.key(), self.shared.fingerprint).hash(hasher);
    }
}

impl fmt::Debug for EdgeColoringPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = |set: SetKind| bits::members(self.set(set)).collect::<Vec<_>>();
        f.debug_struct("EdgeColoringPosition")
            .field("status", &self.status)
            .field("free", &edges(SetKind::Free))
            .field("blue", &edges(SetKind::Blue))
            .finish_non_exhaustive()
    }
}
