//! Solves a parity game by tangle learning (van Dijk, *Attracting Tangles to Solve Parity Games*).
//!
//! A *round* cuts the game into *regions*, each the attractor of the highest priorities that are
//! left. Where the opponent cannot get from a region to a lower one, it holds tangles. They are
//! attracted as a whole in the next round, and one without an escape is won. The lowest region
//! always has a new tangle.
//!
//! A region *leaks* where the opponent can leave it for a lower one. A *deep* round also solves
//! each such region as a game of its own, without the vertices from which the opponent can force a
//! leak. Either kind of round can be far slower than the other, so the two get equal shares of the
//! work.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem::take;

use super::Player;
use super::attractor::{Attractor, VertexState};
use super::rules::ArenaRules;
use super::tangles::Tangle;
use crate::graph::{Adjacency, NONE, Vertex, strong_components};
use crate::search::{Meter, SearchError};

/// The rounds before the first deep one. Most games need fewer.
const PLAIN_ROUNDS: u64 = 8;

/// A region to play as a game of its own.
struct Subgame {
    vertices: Vec<Vertex>,
    /// Where `opponent` can leave it.
    leaks: Vec<Vertex>,
    opponent: Player,
}

struct TangleLearner<'a> {
    game: Attractor<'a>,
    winners: Vec<Player>,
    /// For each player, vertices that are found to be won, each with its choice.
    won: [Vec<(Vertex, Vertex)>; 2],
    /// The subgames that a deep round has still to play.
    subgames: Option<Vec<Subgame>>,
    /// Each vertex's place in the part of a region that does not leak.
    places: Vec<u32>,
}

/// Each vertex's winner and choice.
pub(super) fn solve(
    rules: &ArenaRules,
    meter: &mut Meter,
) -> Result<(Vec<Player>, Vec<Vertex>), SearchError> {
    let bound = rules.ends.len();
    let (winners, places) = (vec![Player::Even; bound], vec![0; bound]);
    let game = Attractor::new(rules);
    let mut solver =
        TangleLearner { game, winners, won: Default::default(), subgames: None, places };
    for (vertex, end) in (0..).zip(&rules.ends) {
        end.inspect(|&winner| solver.won[winner as usize].push((vertex, NONE)));
    }
    let mut unsolved: Vec<Vertex> = rules.successors.vertices().collect();
    unsolved.sort_by_key(|&vertex| Reverse(rules.priorities[vertex as usize]));
    // The work that plain rounds have done more than deep ones, and what the next deep one may
    // take.
    let (mut credit, mut allowance) = (0_u64, 0);
    for round in 0.. {
        solver.settle(meter)?;
        unsolved.retain(|&vertex| solver.game.state(vertex) == VertexState::Left);
        if unsolved.is_empty() {
            break;
        }
        let degrees: Vec<u32> =
            unsolved.iter().map(|&v| solver.game.records[v as usize].open).collect();
        solver.subgames = (round >= PLAIN_ROUNDS && credit >= allowance).then(Vec::new);
        let before = solver.game.work;
        solver.decompose(&unsolved, meter)?;
        let after = solver.game.work;
        credit += after - before;
        if solver.subgames.is_some() {
            let is_whole = solver.play_subgames(after + credit, meter)?;
            let spent = solver.game.work - after;
            (credit, allowance) =
                (credit.saturating_sub(spent), if is_whole { spent } else { 2 * spent });
        }
        for (&vertex, open) in unsolved.iter().zip(degrees) {
            let record = &mut solver.game.records[vertex as usize];
            (record.state, record.open) = (VertexState::Left, open);
        }
        solver.game.subgame += 1;
    }
    Ok((solver.winners, solver.game.choices))
}

impl TangleLearner<'_> {
    /// Takes what is won out of the game for good, with its attractor.
    fn settle(&mut self, meter: &mut Meter) -> Result<(), SearchError> {
        for player in [Player::Even, Player::Odd] {
            for (vertex, choice) in take(&mut self.won[player as usize]) {
                self.game.add(vertex, choice);
            }
            self.game.attract(player, meter)?;
            self.game.region.iter().for_each(|&vertex| self.winners[vertex as usize] = player);
            self.game.cut_out(VertexState::Solved);
        }
        Ok(())
    }

    /// Plays subgames until the work reaches `limit`, and tells whether it got through all.
    fn play_subgames(&mut self, limit: u64, meter: &mut Meter) -> Result<bool, SearchError> {
        while let Some(subgame) = self.subgames.as_mut().and_then(Vec::pop) {
            let (Subgame { mut vertices, leaks, opponent }, game) = (subgame, &mut self.game);
            if game.work > limit {
                return Ok(false);
            }
            game.subgame += 1;
            vertices
                .iter()
                .for_each(|&vertex| game.records[vertex as usize].state = VertexState::Left);
            for &vertex in &vertices {
                let moves = game.rules.moves(vertex);
                let open =
                    moves.iter().filter(|&&head| game.state(head) == VertexState::Left).count();
                game.records[vertex as usize].open = open as u32;
                game.work += moves.len() as u64;
            }
            leaks.into_iter().for_each(|leak| game.add(leak, NONE));
            game.attract(opponent, meter)?;
            game.cut_out(VertexState::Outside);
            vertices.retain(|&vertex| game.state(vertex) == VertexState::Left);
            vertices.sort_unstable_by_key(|&v| (Reverse(game.rules.priorities[v as usize]), v));
            self.decompose(&vertices, meter)?;
        }
        Ok(true)
    }

    /// Cuts the subgame into regions, and learns from each. Its `vertices` descend by priority.
    fn decompose(&mut self, vertices: &[Vertex], meter: &mut Meter) -> Result<(), SearchError> {
        let (rules, mut vertices) = (self.game.rules, vertices.iter().copied().peekable());
        let favored = |vertex: Vertex| Player::of_priority(rules.priorities[vertex as usize]);
        while let Some(first) =
            vertices.find(|&vertex| self.game.state(vertex) == VertexState::Left)
        {
            // Priorities of one parity count as one, unless the other parity is left between them.
            let (player, game) = (favored(first), &mut self.game);
            game.add(first, NONE);
            while let Some(next) =
                vertices.next_if(|&v| game.state(v) != VertexState::Left || favored(v) == player)
            {
                game.add(next, NONE);
            }
            let tops = game.region.len();
            game.attract(player, meter)?;
            let leaks = self.choose_at_tops(player, tops);
            if let (Some(subgames), [_, ..], true) =
                (&mut self.subgames, &leaks[..], self.game.region.len() > leaks.len())
            {
                let (vertices, leaks) = (self.game.region.clone(), leaks.clone());
                subgames.push(Subgame { vertices, leaks, opponent: player.opponent() });
            }
            if leaks.len() < tops {
                self.spread(player, leaks);
                self.learn(player);
                meter.check_memory(self.game.tangles.bytes())?;
                SearchError::check_size(
                    self.game.tangles.link_count(),
                    1 << 31,
                    "escapes of tangles",
                )?;
            }
            self.game.cut_out(VertexState::Outside);
        }
        Ok(())
    }

    /// Gives the player a move within the region from each of its first vertices, which have its
    /// highest priorities. Returns those from which the token may go to a lower region.
    fn choose_at_tops(&mut self, player: Player, tops: usize) -> Vec<Vertex> {
        let (game, mut leaks) = (&mut self.game, Vec::new());
        for &top in &game.region[..tops] {
            let is_own = game.records[top as usize].owner == player;
            let wanted = if is_own { VertexState::Scanned } else { VertexState::Left };
            let head = game.rules.moves(top).iter().find(|&&head| game.state(head) == wanted);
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

    /// Of the part of the region that does not leak, notes that it is won, or else learns its
    /// tangles: the strong components that no move within the region leaves.
    fn learn(&mut self, player: Player) {
        let Self { game, places, won, .. } = self;
        let closed: Vec<Vertex> = game
            .region
            .iter()
            .copied()
            .filter(|&v| game.state(v) == VertexState::Scanned)
            .collect();
        let (rules, records, choices) = (game.rules, &game.records, &game.choices);
        let moves_into = |vertex: Vertex, state: VertexState| {
            let is_own = records[vertex as usize].owner == player;
            let moves = if is_own {
                core::slice::from_ref(&choices[vertex as usize])
            } else {
                rules.moves(vertex)
            };
            moves.iter().copied().filter(move |&head| records[head as usize].state == state)
        };
        let with_choice = |&vertex: &Vertex| (vertex, choices[vertex as usize]);
        if closed.iter().all(|&vertex| moves_into(vertex, VertexState::Outside).next().is_none()) {
            return won[player as usize].extend(closed.iter().map(with_choice));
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
        let mut members: Vec<_> =
            labels.into_iter().zip(closed).filter(|it| is_bottom[it.0 as usize]).collect();
        members.sort_unstable();
        for component in members.chunk_by(|one, next| one.0 == next.0) {
            let members = component.iter().map(|(_, vertex)| with_choice(vertex));
            let mut escapes: Vec<_> =
                component.iter().flat_map(|it| moves_into(it.1, VertexState::Outside)).collect();
            escapes.sort_unstable();
            escapes.dedup();
            if escapes.is_empty() {
                won[player as usize].extend(members);
            } else {
                game.tangles.learn(Tangle {
                    player,
                    members: members.collect(),
                    escapes: escapes.into(),
                    open: (0, 0),
                });
            }
        }
    }
}
