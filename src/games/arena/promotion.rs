//! Finds a dominion by priority promotion (Benerecetti, Dell'Erba and Mogavero, *Solving Parity
//! Games via Priority Promotion*).
//!
//! It keeps a stack of regions, each the attractor of the highest priority that the ones before it
//! leave. A region is *closed* if its player can keep the token out of all that is lower. If the
//! opponent has no way to a higher region either, it is a dominion. Otherwise it joins the lowest
//! one that the opponent can reach, and the regions between are forgotten.

use alloc::vec;
use alloc::vec::Vec;

use super::Player;
use super::learning::Dominions;
use super::rules::ArenaRules;
use crate::graph::{Adjacency, NONE, Vertex};
use crate::search::{Meter, SearchError};

/// The level of a vertex that is in no region, and of one that is not in the game.
const FREE: u32 = u32::MAX - 1;
const ABSENT: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct PromotedVertex {
    /// Its region's place on the stack.
    level: u32,
    /// Its moves to vertices that are free, or not scanned yet.
    open: u32,
    choice: Vertex,
    owner: Player,
}

#[derive(Clone, Copy)]
struct Region {
    player: Player,
    /// Where it starts among the members.
    start: usize,
    /// How many of its first members have its priority.
    tops: usize,
    /// Where the lower priorities start in the game's list.
    next: usize,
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
                PromotedVertex { level: ABSENT, open: 0, choice: NONE, owner: Player::Even };
            self.records = vec![absent; rules.ends.len()];
        }
        game.iter().for_each(|&vertex| self.records[vertex as usize].level = FREE);
        for &vertex in game {
            let moves = rules.moves(vertex).iter().filter(|&&it| self.level(it) == FREE);
            let (open, owner) = (moves.count() as u32, rules.owners[vertex as usize]);
            self.records[vertex as usize] =
                PromotedVertex { level: FREE, open, choice: NONE, owner };
        }
        self.game.extend(game);
        self.work += game.len() as u64;
        self.open_region(rules, 0);
    }

    pub fn stop(&mut self) {
        self.game.drain(..).for_each(|vertex| self.records[vertex as usize].level = ABSENT);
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
        let (level, region) = (self.regions.len() as u32 - 1, self.regions[self.regions.len() - 1]);
        self.attract(predecessors, (level, region.player), meter)?;
        if !self.close(rules, level, region) {
            self.open_region(rules, region.next);
            return Ok(());
        }
        let members = &self.members[region.start..];
        self.work += members.len() as u64;
        let opposed =
            members.iter().filter(|&&it| self.records[it as usize].owner != region.player);
        let escapes = opposed.flat_map(|&it| rules.moves(it)).map(|&it| self.level(it));
        match escapes.filter(|&other| other < level).max() {
            Some(target) => self.promote(predecessors, region.start, target),
            None => won[region.player as usize]
                .extend(members.iter().map(|&it| (it, self.records[it as usize].choice))),
        }
        Ok(())
    }

    #[inline]
    fn level(&self, vertex: Vertex) -> u32 {
        self.records[vertex as usize].level
    }

    /// Starts a region with the highest priority that is free, from this place in the game on.
    fn open_region(&mut self, rules: &ArenaRules, from: usize) {
        let first = (from..self.game.len()).find(|&at| self.level(self.game[at]) == FREE);
        let mut next = first.expect("a region that is not closed leaves a vertex free");
        let (priority, start) = (rules.priorities[self.game[next] as usize], self.members.len());
        while let Some(&vertex) =
            self.game.get(next).filter(|&&it| rules.priorities[it as usize] == priority)
        {
            if self.level(vertex) == FREE {
                self.records[vertex as usize].level = self.regions.len() as u32;
                self.members.push(vertex);
            }
            next += 1;
        }
        self.work += (next - from) as u64 / 2;
        let (player, tops) = (Player::of_priority(priority), self.members.len() - start);
        self.regions.push(Region { player, start, tops, next });
    }

    fn attract(
        &mut self,
        predecessors: &Adjacency,
        (level, player): (u32, Player),
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        while let Some(&head) = self.members.get(self.scanned) {
            meter.spend_node()?;
            let tails = predecessors.around(head);
            for &tail in tails {
                let record = &mut self.records[tail as usize];
                record.open = record.open.wrapping_sub(1);
                if record.level == FREE && (record.owner == player || record.open == 0) {
                    (record.level, record.choice) = (level, head);
                    self.members.push(tail);
                }
            }
            (self.scanned, self.work) = (self.scanned + 1, self.work + 1 + tails.len() as u64);
        }
        Ok(())
    }

    /// Whether the region is closed. If so, its player has a choice at each of its tops.
    fn close(
        &mut self,
        rules: &ArenaRules,
        level: u32,
        Region { player, start, tops, .. }: Region,
    ) -> bool {
        self.members[start..start + tops].iter().all(|&top| {
            let inside =
                || rules.moves(top).iter().find(|&&it| self.records[it as usize].level == level);
            let PromotedVertex { owner, open, .. } = self.records[top as usize];
            let choice =
                if owner == player { inside().copied() } else { (open == 0).then_some(NONE) };
            self.work += 1;
            choice.map(|choice| self.records[top as usize].choice = choice).is_some()
        })
    }

    /// Moves the members from `start` on to the region at the level `target`, and frees those between.
    fn promote(&mut self, predecessors: &Adjacency, start: usize, target: u32) {
        self.scanned = self.regions[target as usize + 1].start;
        for (at, &head) in self.members.iter().enumerate().skip(self.scanned) {
            self.records[head as usize].level = if at < start { FREE } else { target };
            for &tail in predecessors.around(head) {
                let record = &mut self.records[tail as usize];
                record.open = record.open.wrapping_add(1);
            }
        }
        self.work += (self.members.len() - self.scanned) as u64;
        self.members.drain(self.scanned..start);
        self.regions.truncate(target as usize + 1);
    }
}
