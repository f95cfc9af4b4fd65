//! Finds dominions by tangle learning (van Dijk, *Attracting Tangles to Solve Parity Games*).
//!
//! A *round* cuts the game into *regions*, each the attractor of the highest priorities that are
//! left. Where the opponent cannot get from a region to a lower one, it holds tangles. They are
//! attracted as a whole in the next round, and one without an escape is won. The lowest region
//! always has a new tangle.
//!
//! A region *leaks* where the opponent can leave it for a lower one. A *deep* round also solves
//! each such region as a game of its own, without the vertices from which the opponent can force a
//! leak.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Player;
use super::attractor::{Attractor, VertexState};
use super::rules::ArenaRules;
use super::tangles::Tangle;
use crate::graph::{Adjacency, NONE, Vertex, strong_components};
use crate::search::{Meter, SearchError};

/// For each player, vertices that are found to be won, each with its choice.
pub(super) type Dominions = [Vec<(Vertex, Vertex)>; 2];

/// A region to play as a game of its own.
#[derive(Clone)]
struct Subgame {
    vertices: Vec<Vertex>,
    /// Where `opponent` can leave it.
    leaks: Vec<Vertex>,
    opponent: Player,
}

/// What the current attractor is for.
#[derive(Clone, Copy)]
enum Task {
    /// A region of this player, whose first vertices have its highest priorities.
    Region { player: Player, tops: usize },
    /// What this player can force out of a subgame.
    Leaks(Player),
    /// A complete region of this player, whose tangles are being stored.
    Tangles(Player),
}

#[derive(Clone)]
pub(super) struct TangleLearner {
    pub game: Attractor,
    pub won: Dominions,
    /// The game or subgame that is being cut into regions, by descending priority.
    vertices: Vec<Vertex>,
    /// Those before this place are in regions.
    next: usize,
    task: Option<Task>,
    /// The members of the region's tangles that are still to be stored, each after its tangle's label.
    found: Vec<(u32, Vertex)>,
    /// The subgames that a deep round has still to play.
    subgames: Option<Vec<Subgame>>,
    /// The round's vertices, each with its count of moves from before the round.
    degrees: Vec<(Vertex, u32)>,
    /// Room to number some of the vertices.
    pub places: Vec<u32>,
}

impl TangleLearner {
    pub fn new(rules: &ArenaRules) -> Self {
        let (won, vertices, next, task, found, subgames, degrees) = Default::default();
        let (game, places) = (Attractor::new(rules), vec![0; rules.ends.len()]);
        Self { game, won, vertices, next, task, found, subgames, degrees, places }
    }

    /// Starts a round on a game that no move leaves. Its `vertices` descend by priority.
    pub fn start_round(&mut self, vertices: &[Vertex], is_deep: bool) {
        self.degrees.extend(vertices.iter().map(|&it| (it, self.game.records[it as usize].open)));
        self.vertices = vertices.to_vec();
        (self.next, self.subgames) = (0, is_deep.then(Vec::new));
        (self.game.also_open, self.game.subgame) = (VertexState::Left, self.game.subgame + 1);
    }

    /// Puts the round's vertices back in the game.
    pub fn end_round(&mut self) {
        for (vertex, open) in self.degrees.drain(..) {
            let record = &mut self.game.records[vertex as usize];
            (record.state, record.open) = (VertexState::Left, open);
        }
        (self.game.also_open, self.game.subgame) = (VertexState::Waiting, self.game.subgame + 1);
    }

    /// Cuts out one more attractor, and tells whether the round goes on.
    pub fn step(&mut self, rules: &ArenaRules, meter: &mut Meter) -> Result<bool, SearchError> {
        meter.check_memory(self.game.tangles.bytes())?;
        SearchError::check_size(self.game.tangles.link_count(), 1 << 31, "escapes of tangles")?;
        self.task =
            self.task.or_else(|| self.start_region(rules)).or_else(|| self.start_subgame(rules));
        match self.task {
            None => return Ok(false),
            Some(Task::Region { player, tops }) => {
                self.game.attract(player, meter)?;
                self.finish_region(rules, player, tops);
                if !self.found.is_empty() {
                    self.task = Some(Task::Tangles(player));
                    return Ok(true);
                }
            }
            Some(Task::Leaks(player)) => self.game.attract(player, meter)?,
            Some(Task::Tangles(player)) => self.store_tangles(rules, player, meter)?,
        }
        self.game.cut_out(VertexState::Outside);
        self.task = None;
        Ok(true)
    }

    fn start_region(&mut self, rules: &ArenaRules) -> Option<Task> {
        let favored = |vertex: Vertex| Player::of_priority(rules.priorities[vertex as usize]);
        let (game, rest) = (&mut self.game, &self.vertices[self.next..]);
        let player = favored(*rest.iter().find(|&&it| game.state(it) == VertexState::Left)?);
        // Priorities of one parity count as one, unless the other parity is left between them.
        for &vertex in rest {
            if game.state(vertex) == VertexState::Left && favored(vertex) != player {
                break;
            }
            game.add(vertex, NONE);
            self.next += 1;
        }
        Some(Task::Region { player, tops: game.region.len() })
    }

    fn finish_region(&mut self, rules: &ArenaRules, player: Player, tops: usize) {
        let leaks = self.choose_at_tops(rules, player, tops);
        let has_subgame = (1..self.game.region.len()).contains(&leaks.len());
        if let Some(subgames) = self.subgames.as_mut().filter(|_| has_subgame) {
            let (vertices, leaks) = (self.game.region.clone(), leaks.clone());
            subgames.push(Subgame { vertices, leaks, opponent: player.opponent() });
        }
        if leaks.len() < tops {
            self.spread(player, leaks);
            self.find_tangles(rules, player);
        }
    }

    fn start_subgame(&mut self, rules: &ArenaRules) -> Option<Task> {
        let (Subgame { mut vertices, leaks, opponent }, game) =
            (self.subgames.as_mut()?.pop()?, &mut self.game);
        game.subgame += 1;
        vertices.iter().for_each(|&vertex| game.records[vertex as usize].state = VertexState::Left);
        for &vertex in &vertices {
            let moves = rules.moves(vertex);
            let open = moves.iter().filter(|&&head| game.state(head) == VertexState::Left).count();
            game.records[vertex as usize].open = open as u32;
            game.work += moves.len() as u64;
        }
        leaks.into_iter().for_each(|leak| game.add(leak, NONE));
        vertices.sort_unstable_by_key(|&it| (Reverse(rules.priorities[it as usize]), it));
        (self.vertices, self.next) = (vertices, 0);
        Some(Task::Leaks(opponent))
    }

    /// Gives the player a move within the region from each of its first vertices, which have its
    /// highest priorities. Returns those from which the token may go to a lower region.
    fn choose_at_tops(&mut self, rules: &ArenaRules, player: Player, tops: usize) -> Vec<Vertex> {
        let (game, mut leaks) = (&mut self.game, Vec::new());
        for &top in &game.region[..tops] {
            let is_own = game.records[top as usize].owner == player;
            let wanted = if is_own { VertexState::Scanned } else { VertexState::Left };
            let head = rules.moves(top).iter().find(|&&head| game.state(head) == wanted);
            game.choices[top as usize] = head.copied().unwrap_or(NONE);
            leaks.extend((head.is_some() != is_own).then_some(top));
        }
        leaks
    }

    /// Marks all of the region from which the opponent gets to the `leaks`, against the choices.
    fn spread(&mut self, player: Player, mut leaks: Vec<Vertex>) {
        let (game, mut scanned) = (&mut self.game, 0);
        leaks.iter().for_each(|&leak| game.records[leak as usize].state = VertexState::Leaking);
        while let Some(&head) = leaks.get(scanned) {
            for &tail in game.predecessors.around(head) {
                let record = &mut game.records[tail as usize];
                if record.state == VertexState::Scanned
                    && (record.owner != player || game.choices[tail as usize] == head)
                {
                    record.state = VertexState::Leaking;
                    leaks.push(tail);
                }
            }
            scanned += 1;
        }
    }

    /// Of the part of the region that does not leak, notes that it is won, or else finds its
    /// tangles: the strong components that no move within the region leaves.
    fn find_tangles(&mut self, rules: &ArenaRules, player: Player) {
        let Self { game, places, won, found, .. } = self;
        let mut closed = game.region.clone();
        closed.retain(|&vertex| game.state(vertex) == VertexState::Scanned);
        let moves_into = |vertex, state| game.moves_into(rules, player, vertex, state);
        if closed.iter().all(|&vertex| moves_into(vertex, VertexState::Outside).next().is_none()) {
            return won[player as usize].extend(closed.iter().map(|&it| game.with_choice(it)));
        }
        (0..).zip(&closed).for_each(|(place, &vertex)| places[vertex as usize] = place);
        let lists = closed
            .iter()
            .map(|&v| moves_into(v, VertexState::Scanned).map(|head| places[head as usize]));
        let graph = Adjacency::from_lists(closed.len(), lists);
        let (labels, mut is_bottom) = (strong_components(&graph), vec![true; closed.len()]);
        for (tail, &label) in (0..).zip(&labels) {
            is_bottom[label as usize] &=
                graph.around(tail).iter().all(|&it| labels[it as usize] == label);
        }
        found.extend(labels.into_iter().zip(closed).filter(|it| is_bottom[it.0 as usize]));
        found.sort_unstable();
    }

    /// Learns the tangles that were found. One without an escape is won. After a stop, the same call
    /// goes on.
    fn store_tangles(
        &mut self,
        rules: &ArenaRules,
        player: Player,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let Self { game, won, found, .. } = self;
        while let Some(component) = found.chunk_by(|one, next| one.0 == next.0).next_back() {
            meter.spend_node()?;
            let members = component.iter().map(|it| game.with_choice(it.1));
            let leaving = |it: &(_, _)| game.moves_into(rules, player, it.1, VertexState::Outside);
            let mut escapes: Vec<_> = component.iter().flat_map(leaving).collect();
            escapes.sort_unstable();
            escapes.dedup();
            if escapes.is_empty() {
                won[player as usize].extend(members);
            } else {
                let (members, escapes) = (members.collect(), escapes.into());
                game.tangles.learn(Tangle { player, members, escapes, closed: (0, 0) });
            }
            found.truncate(found.len() - component.len());
        }
        Ok(())
    }
}
