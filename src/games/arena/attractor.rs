//! Cuts one attractor after another out of a subgame, and attracts tangles as well as vertices.
//!
//! The invariant is that each vertex that is left, if it is not the attracting player's, has in
//! `open` the number of its moves to vertices that are left or still to be scanned.

use alloc::vec::Vec;

use super::Player;
use super::rules::ArenaRules;
use super::tangles::Tangles;
use crate::graph::{Adjacency, BATCH, NONE, Vertex};
use crate::search::{Meter, SearchError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum VertexState {
    /// In the subgame, and in no attractor yet.
    Left,
    /// In a strong component whose turn has not come. Only what is won attracts it.
    Waiting,
    /// In the current attractor, with its predecessors still to be scanned.
    Queued,
    Scanned,
    /// In the current attractor, but the opponent can get from there to what is left.
    Leaking,
    Outside,
    Solved,
}

/// All that a scan reads of a vertex, kept together for the cache.
#[derive(Clone, Copy)]
pub(super) struct VertexRecord {
    pub open: u32,
    pub state: VertexState,
    pub owner: Player,
}

#[derive(Clone)]
pub(super) struct Attractor {
    pub predecessors: Adjacency,
    pub records: Vec<VertexRecord>,
    pub choices: Vec<Vertex>,
    pub tangles: Tangles,
    /// The vertices of the current attractor, in the order in which they came.
    pub region: Vec<Vertex>,
    scanned: usize,
    /// The other state of the vertices that can be attracted: `Waiting`, or `Left` again.
    pub also_open: VertexState,
    /// A number that changes with each subgame.
    pub subgame: u64,
    /// The arcs and the vertices that it has looked at.
    pub work: u64,
}

impl Attractor {
    /// The subgame is the whole arena.
    pub fn new(rules: &ArenaRules) -> Self {
        let record = |v| VertexRecord {
            open: rules.moves(v).len() as u32,
            state: VertexState::Left,
            owner: rules.owners[v as usize],
        };
        Self {
            predecessors: rules.predecessors(),
            records: rules.successors.vertices().map(record).collect(),
            choices: alloc::vec![NONE; rules.ends.len()],
            tangles: Tangles::new(rules.ends.len()),
            region: Vec::new(),
            scanned: 0,
            also_open: VertexState::Waiting,
            subgame: 1,
            work: 0,
        }
    }

    #[inline]
    pub fn state(&self, vertex: Vertex) -> VertexState {
        self.records[vertex as usize].state
    }

    #[inline]
    pub fn with_choice(&self, vertex: Vertex) -> (Vertex, Vertex) {
        (vertex, self.choices[vertex as usize])
    }

    /// The moves from a vertex to those in this state, if `player` keeps to the choices.
    pub fn moves_into<'a>(
        &'a self,
        rules: &'a ArenaRules,
        player: Player,
        vertex: Vertex,
        state: VertexState,
    ) -> impl Iterator<Item = Vertex> + 'a {
        let moves = match self.records[vertex as usize].owner == player {
            true => core::slice::from_ref(&self.choices[vertex as usize]),
            false => rules.moves(vertex),
        };
        moves.iter().copied().filter(move |&head| self.state(head) == state)
    }

    /// Puts a vertex in the current attractor, unless it has left the subgame.
    #[inline]
    pub fn add(&mut self, vertex: Vertex, choice: Vertex) {
        if [VertexState::Left, self.also_open].contains(&self.state(vertex)) {
            (self.records[vertex as usize].state, self.choices[vertex as usize]) =
                (VertexState::Queued, choice);
            self.region.push(vertex);
        }
    }

    /// Adds every vertex from which `player` can force the token to the current attractor, or win
    /// in a tangle. After a stop, the same call goes on.
    pub fn attract(&mut self, player: Player, meter: &mut Meter) -> Result<(), SearchError> {
        while let Some(&head) = self.region.get(self.scanned) {
            meter.spend_node()?;
            if self.scanned % BATCH == 0 {
                self.predecessors.warm_up(self.region[self.scanned..].iter().take(BATCH).copied());
            }
            let tails = self.predecessors.around(head);
            for &tail in tails {
                let record = &mut self.records[tail as usize];
                if (record.state == VertexState::Left) | (record.state == self.also_open) {
                    record.open -= 1;
                    if record.owner == player || record.open == 0 {
                        (record.state, self.choices[tail as usize]) = (VertexState::Queued, head);
                        self.region.push(tail);
                    }
                }
            }
            (self.scanned, self.work) = (self.scanned + 1, self.work + 1 + tails.len() as u64);
            self.records[head as usize].state = VertexState::Scanned;
            let mut link = self.tangles.first_link(head);
            while let Some(tangle) = self.tangles.follow(&mut link) {
                self.close_escape(tangle, player);
            }
        }
        Ok(())
    }

    /// Takes the current attractor out of the subgame.
    pub fn cut_out(&mut self, state: VertexState) {
        self.region.drain(..).for_each(|vertex| self.records[vertex as usize].state = state);
        self.scanned = 0;
    }

    /// Attracts a tangle of the player, if the escape that has just been scanned was its last.
    fn close_escape(&mut self, at: usize, player: Player) {
        let (tangle, records) = (&mut self.tangles.all[at], &self.records);
        let state = |vertex: Vertex| records[vertex as usize].state;
        self.work += 1;
        if tangle.player != player {
            return;
        }
        let closed = if tangle.closed.1 == self.subgame { tangle.closed.0 as usize } else { 0 };
        let is_open = |vertex| {
            matches!(state(vertex), VertexState::Left | VertexState::Waiting | VertexState::Queued)
        };
        let more = tangle.escapes[closed..].iter().take_while(|&&it| !is_open(it)).count();
        (tangle.closed, self.work) =
            (((closed + more) as u32, self.subgame), self.work + more as u64);
        if closed + more < tangle.escapes.len() {
            return;
        }
        self.work += tangle.members.len() as u64;
        if tangle
            .members
            .iter()
            .all(|&(v, _)| !matches!(state(v), VertexState::Outside | VertexState::Solved))
        {
            for member in 0..tangle.members.len() {
                let (vertex, choice) = self.tangles.all[at].members[member];
                self.add(vertex, choice);
            }
        }
    }
}
