//! Finds a dominion by priority promotion (Benerecetti, Dell'Erba and Mogavero, *Solving Parity
//! Games via Priority Promotion*).
//!
//! It keeps a stack of regions, each the attractor of the highest priority that the ones before it
//! leave. A region is *closed* if its player can keep the token out of all that is lower. If the
//! opponent has no way to a higher region either, it is a dominion. Otherwise it joins the lowest
//! one that the opponent can reach, and the regions between are forgotten.
//!
//! One large region may climb through thousands of small ones, so a promotion does not look at its
//! members. Each region gets a greater *stamp* than any before it, and holds the vertices whose stamps
//! are from its own to the next region's.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::Player;
use super::learning::Dominions;
use super::rules::ArenaRules;
use crate::graph::{Adjacency, NONE, Vertex};
use crate::search::{Meter, SearchError};

/// The stamp of a vertex that is in no region, and of one that is not in the game.
const FREE: u64 = u64::MAX - 1;
const ABSENT: u64 = u64::MAX;

#[derive(Clone, Copy)]
struct PromotedVertex {
    stamp: u64,
    /// Its moves to vertices that are free, or not scanned yet.
    open: u32,
    choice: Vertex,
    owner: Player,
}

#[derive(Clone)]
struct Region {
    player: Player,
    stamp: u64,
    /// Where it starts among the members.
    start: usize,
    /// How many of its first members have its priority.
    tops: usize,
    /// Where the lower priorities start in the game's list.
    next: usize,
    /// The stamps to which the opponent can move from the members before the place `examined`.
    escapes: BinaryHeap<u64>,
    examined: usize,
}

#[derive(Clone, Default)]
pub(super) struct Promoter {
    /// By descending priority.
    game: Vec<Vertex>,
    records: Vec<PromotedVertex>,
    regions: Vec<Region>,
    /// Those of all regions in a row.
    members: Vec<Vertex>,
    scanned: usize,
    last_stamp: u64,
    /// The arcs and the vertices that it has looked at.
    pub work: u64,
}

impl Promoter {
    pub fn has_game(&self) -> bool {
        !self.game.is_empty()
    }

    /// Starts on a game that no move leaves, other than to what is solved.
    pub fn start(&mut self, rules: &ArenaRules, game: &[Vertex]) {
        if self.records.is_empty() {
            let absent =
                PromotedVertex { stamp: ABSENT, open: 0, choice: NONE, owner: Player::Even };
            self.records = vec![absent; rules.ends.len()];
        }
        game.iter().for_each(|&vertex| self.records[vertex as usize].stamp = FREE);
        for &vertex in game {
            let moves = rules.moves(vertex).iter().filter(|&&it| self.stamp(it) == FREE);
            let (open, owner) = (moves.count() as u32, rules.owners[vertex as usize]);
            self.records[vertex as usize] =
                PromotedVertex { stamp: FREE, open, choice: NONE, owner };
        }
        self.game.extend(game);
        self.work += game.len() as u64;
        self.open_region(rules, 0);
    }

    pub fn stop(&mut self) {
        self.game.drain(..).for_each(|vertex| self.records[vertex as usize].stamp = ABSENT);
        self.regions.clear();
        self.members.clear();
        self.scanned = 0;
    }

    /// Completes the lowest region, and then opens the next one, promotes it or finds it `won`.
    pub fn step(
        &mut self,
        (rules, predecessors): (&ArenaRules, &Adjacency),
        won: &mut Dominions,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let Region { player, stamp, start, tops, next, .. } = self.regions[self.regions.len() - 1];
        self.attract(predecessors, (stamp, player), meter)?;
        if !self.close(rules, (stamp, player), start..start + tops) {
            self.open_region(rules, next);
            return Ok(());
        }
        let mut region = self.regions.pop().expect("a game has a region");
        self.examine(rules, &mut region, self.members.len());
        match core::iter::from_fn(|| region.escapes.pop()).find(|&escape| escape < stamp) {
            Some(escape) => self.promote((rules, predecessors), region, escape),
            None => won[player as usize].extend(
                self.members[start..].iter().map(|&it| (it, self.records[it as usize].choice)),
            ),
        }
        Ok(())
    }

    #[inline]
    fn stamp(&self, vertex: Vertex) -> u64 {
        self.records[vertex as usize].stamp
    }

    /// Starts a region with the highest priority that is free, from this place in the game on.
    fn open_region(&mut self, rules: &ArenaRules, from: usize) {
        let first = (from..self.game.len()).find(|&at| self.stamp(self.game[at]) == FREE);
        let mut next = first.expect("a region that is not closed leaves a vertex free");
        self.last_stamp += 1;
        let (priority, start) = (rules.priorities[self.game[next] as usize], self.members.len());
        while let Some(&vertex) =
            self.game.get(next).filter(|&&it| rules.priorities[it as usize] == priority)
        {
            if self.stamp(vertex) == FREE {
                self.records[vertex as usize].stamp = self.last_stamp;
                self.members.push(vertex);
            }
            next += 1;
        }
        self.work += (next - from) as u64 / 2;
        let (player, tops) = (Player::of_priority(priority), self.members.len() - start);
        let (stamp, escapes) = (self.last_stamp, BinaryHeap::new());
        self.regions.push(Region { player, stamp, start, tops, next, escapes, examined: start });
    }

    fn attract(
        &mut self,
        predecessors: &Adjacency,
        (stamp, player): (u64, Player),
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        while let Some(&head) = self.members.get(self.scanned) {
            meter.spend_node()?;
            let tails = predecessors.around(head);
            for &tail in tails {
                let record = &mut self.records[tail as usize];
                record.open = record.open.wrapping_sub(1);
                if record.stamp == FREE && (record.owner == player || record.open == 0) {
                    (record.stamp, record.choice) = (stamp, head);
                    self.members.push(tail);
                }
            }
            (self.scanned, self.work) = (self.scanned + 1, self.work + 1 + tails.len() as u64);
        }
        Ok(())
    }

    /// A move from the vertex into the lowest region, which has this stamp.
    fn move_into(&self, rules: &ArenaRules, vertex: Vertex, stamp: u64) -> Option<Vertex> {
        rules.moves(vertex).iter().copied().find(|&it| (stamp..FREE).contains(&self.stamp(it)))
    }

    /// Whether the lowest region is closed. If so, its player has a choice at each of its tops.
    fn close(
        &mut self,
        rules: &ArenaRules,
        (stamp, player): (u64, Player),
        mut tops: Range<usize>,
    ) -> bool {
        tops.all(|at| {
            let top = self.members[at];
            let PromotedVertex { owner, open, .. } = self.records[top as usize];
            let choice = if owner == player {
                self.move_into(rules, top, stamp)
            } else {
                (open == 0).then_some(NONE)
            };
            self.work += 1;
            choice.map(|choice| self.records[top as usize].choice = choice).is_some()
        })
    }

    /// Notes the escapes to higher regions from the region's members, which go up to the place `end`.
    fn examine(&mut self, rules: &ArenaRules, region: &mut Region, end: usize) {
        let members = &self.members[region.examined..end];
        let opposed =
            members.iter().filter(|&&it| self.records[it as usize].owner != region.player);
        let stamps = opposed.flat_map(|&it| rules.moves(it)).map(|&it| self.stamp(it));
        region.escapes.extend(stamps.filter(|&other| other < region.stamp));
        (self.work, region.examined) = (self.work + members.len() as u64, end);
    }

    /// Joins a closed region to the one that holds the stamp `escape`, and frees those between.
    fn promote(
        &mut self,
        (rules, predecessors): (&ArenaRules, &Adjacency),
        mut closed: Region,
        escape: u64,
    ) {
        let kept = self.regions.partition_point(|region| region.stamp <= escape);
        let end = self.regions.get(kept).unwrap_or(&closed).start;
        let mut target = self.regions.drain(kept - 1..).next().expect("a stamp has a region");
        self.examine(rules, &mut target, end);
        target.escapes.append(&mut closed.escapes);

        let freed: Vec<Vertex> =
            (end..closed.start).rev().map(|at| self.members.swap_remove(at)).collect();
        for &head in &freed {
            self.records[head as usize].stamp = FREE;
            let tails = predecessors.around(head);
            for &tail in tails {
                let record = &mut self.records[tail as usize];
                record.open = record.open.wrapping_add(1);
            }
            self.work += 1 + tails.len() as u64;
        }
        (self.scanned, target.examined) = (self.members.len(), self.members.len());

        // The closed region has attracted all that it can of what was free before.
        for vertex in freed {
            let PromotedVertex { owner, open, .. } = self.records[vertex as usize];
            let is_forced = owner == target.player || open == 0;
            if let Some(choice) =
                is_forced.then(|| self.move_into(rules, vertex, target.stamp)).flatten()
            {
                self.records[vertex as usize] =
                    PromotedVertex { stamp: target.stamp, open, choice, owner };
                self.members.push(vertex);
            }
        }
        self.regions.push(target);
    }
}
