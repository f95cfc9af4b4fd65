//! Solves an arena one strong component at a time, in steps between which it can be stopped.
//!
//! No move leaves the current component, other than to what is solved. Most games fall to a few
//! plain rounds of tangle learning. If a component does not, it is split into its strong components.
//! In one that does not split, deep rounds take turns with priority promotion, since each is
//! exponential on games that the other solves at once.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Player;
use super::attractor::VertexState;
use super::learning::TangleLearner;
use super::promotion::Promoter;
use super::rules::ArenaRules;
use crate::graph::{Adjacency, NONE, Vertex, strong_components};
use crate::search::{Meter, SearchError};

/// The rounds on a component before it is first split, and before the slower algorithms start.
const PLAIN_ROUNDS: u32 = 4;
/// Deep rounds get this many times the work of promotion, since they finish first on most games.
const LEARNING_SHARE: u64 = 2;

/// Which algorithms take on a hard component. Only the tests choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Algorithms {
    Both,
    Learning,
    Promotion,
}

#[derive(Clone, Copy)]
enum Phase {
    /// It takes what this player has won out of the game, with its attractor.
    Settling(Player),
    /// It chooses the next component, or splits this one.
    Choosing,
    Playing,
}

#[derive(Clone)]
pub(super) struct Solver {
    algorithms: Algorithms,
    phase: Phase,
    learner: TangleLearner,
    promoter: Promoter,
    /// The work of the rounds in which the promoter has had its share.
    shared_work: u64,
    /// Whether the step that is under way is the promoter's. It stays so over a stop.
    is_promoting: Option<bool>,
    winners: Vec<Player>,
    /// Its vertices descend by priority, and so do those of each that waits.
    component: Vec<Vertex>,
    /// The vertices of the components that wait, the next one last, and where each starts.
    waiting: (Vec<Vertex>, Vec<usize>),
    /// The rounds on this component, and the one before which it is split again.
    rounds: (u32, u32),
    /// Its size when it was known to be strong.
    strong_size: usize,
}

impl Solver {
    pub fn new(rules: &ArenaRules, algorithms: Algorithms) -> Self {
        let mut learner = TangleLearner::new(rules);
        for (vertex, end) in (0..).zip(&rules.ends) {
            end.inspect(|&winner| learner.won[winner as usize].push((vertex, NONE)));
        }
        Self {
            algorithms,
            phase: Phase::Settling(Player::Even),
            learner,
            promoter: Promoter::default(),
            shared_work: 0,
            is_promoting: None,
            winners: vec![Player::Even; rules.ends.len()],
            component: rules.successors.vertices().collect(),
            waiting: Default::default(),
            rounds: (0, PLAIN_ROUNDS),
            strong_size: 0,
        }
    }

    /// The winner of a vertex that is solved, and the move to take there.
    pub fn verdict(&self, vertex: usize) -> Option<(Player, Vertex)> {
        let game = &self.learner.game;
        (game.state(vertex as Vertex) == VertexState::Solved)
            .then(|| (self.winners[vertex], game.choices[vertex]))
    }

    /// After a stop, the same call goes on.
    pub fn run(&mut self, rules: &ArenaRules, meter: &mut Meter) -> Result<(), SearchError> {
        loop {
            self.phase = match self.phase {
                Phase::Settling(player) => self.settle(player, meter)?,
                Phase::Choosing => match self.next_component() {
                    true => self.choose(rules),
                    false => return Ok(()),
                },
                Phase::Playing => self.play(rules, meter)?,
            };
            self.is_promoting = None;
            meter.step()?;
        }
    }

    fn settle(&mut self, player: Player, meter: &mut Meter) -> Result<Phase, SearchError> {
        let TangleLearner { game, won, .. } = &mut self.learner;
        won[player as usize].drain(..).for_each(|(vertex, choice)| game.add(vertex, choice));
        game.attract(player, meter)?;
        game.region.iter().for_each(|&vertex| self.winners[vertex as usize] = player);
        game.cut_out(VertexState::Solved);
        Ok(if player == Player::Even { Phase::Settling(Player::Odd) } else { Phase::Choosing })
    }

    /// Drops what is solved from the component, and takes the next while nothing is left.
    fn next_component(&mut self) -> bool {
        let records = &mut self.learner.game.records;
        loop {
            self.component.retain(|&vertex| records[vertex as usize].state != VertexState::Solved);
            if !self.component.is_empty() {
                self.component
                    .iter()
                    .for_each(|&it| records[it as usize].state = VertexState::Left);
                return true;
            }
            let Some(start) = self.waiting.1.pop() else { return false };
            self.component.extend(self.waiting.0.drain(start..));
            (self.rounds, self.strong_size) = ((0, PLAIN_ROUNDS), self.component.len());
        }
    }

    fn choose(&mut self, rules: &ArenaRules) -> Phase {
        let priority = |&vertex: &Vertex| rules.priorities[vertex as usize];
        let (player, game) =
            (Player::of_priority(priority(&self.component[0])), &self.learner.game);
        if self.component.iter().all(|vertex| Player::of_priority(priority(vertex)) == player) {
            let stay = |vertex| {
                rules.moves(vertex).iter().find(|&&it| game.state(it) == VertexState::Left)
            };
            let choices = self.component.iter().map(|&it| (it, stay(it).copied().unwrap_or(NONE)));
            self.learner.won[player as usize].extend(choices);
            return Phase::Settling(Player::Even);
        } else if self.rounds.0 >= self.rounds.1 && self.component.len() != self.strong_size {
            self.split(rules);
            return Phase::Choosing;
        } else if self.rounds.0 == 0 {
            self.component.sort_by_key(|vertex| Reverse(priority(vertex)));
        }
        self.rounds.0 += 1;
        self.learner.start_round(&self.component, self.is_hard());
        Phase::Playing
    }

    fn is_hard(&self) -> bool {
        self.rounds.0 > PLAIN_ROUNDS || self.algorithms != Algorithms::Both
    }

    /// Lets the strong components of this one wait, in an order in which no move leads to a later one.
    fn split(&mut self, rules: &ArenaRules) {
        self.promoter.stop();
        let TangleLearner { game, places, .. } = &mut self.learner;
        (0..).zip(&self.component).for_each(|(place, &vertex)| places[vertex as usize] = place);
        let lists = self.component.iter().map(|&vertex| {
            let left =
                rules.moves(vertex).iter().filter(|&&it| game.state(it) == VertexState::Left);
            left.map(|&head| places[head as usize])
        });
        let labels = strong_components(&Adjacency::from_lists(self.component.len(), lists));
        let count = labels.iter().max().map_or(0, |&last| last as usize + 1);
        if count == 1 {
            (self.strong_size, self.rounds.1) = (self.component.len(), 2 * self.rounds.0);
            return;
        }
        let members = Adjacency::of_arcs(count, || {
            labels.iter().copied().zip(self.component.iter().copied())
        });
        for label in members.vertices().rev() {
            self.waiting.1.push(self.waiting.0.len());
            self.waiting.0.extend(members.around(label));
        }
        self.component
            .drain(..)
            .for_each(|it| game.records[it as usize].state = VertexState::Waiting);
    }

    /// Takes a step of whichever algorithm is behind.
    fn play(&mut self, rules: &ArenaRules, meter: &mut Meter) -> Result<Phase, SearchError> {
        let has_won = |learner: &TangleLearner| learner.won.iter().any(|won| !won.is_empty());
        let is_shared =
            self.is_hard() && self.algorithms != Algorithms::Learning && !has_won(&self.learner);
        let is_behind = LEARNING_SHARE * self.promoter.work < self.shared_work
            || self.algorithms == Algorithms::Promotion;
        if *self.is_promoting.get_or_insert(is_shared && is_behind) {
            if !self.promoter.has_game() {
                self.promoter.start(rules, &self.component);
            }
            let TangleLearner { game, won, .. } = &mut self.learner;
            self.promoter.step((rules, &game.predecessors), won, meter)?;
            return Ok(Phase::Playing);
        }
        let before = self.learner.game.work;
        let goes_on = self.learner.step(rules, meter);
        self.shared_work += if is_shared { self.learner.game.work - before } else { 0 };
        if goes_on? {
            return Ok(Phase::Playing);
        }
        self.learner.end_round();
        if has_won(&self.learner) {
            self.promoter.stop();
        }
        Ok(Phase::Settling(Player::Even))
    }
}
