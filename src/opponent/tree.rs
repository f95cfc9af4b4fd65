//! Monte Carlo tree search, on nothing but `play` and `undo`.
//!
//! Proven results are backed up as in Winands, Björnsson and Saito, *Monte-Carlo Tree Search
//! Solver*. A move also learns from the playouts in which its player made it later, as in Gelly and
//! Silver, *Monte-Carlo tree search and rapid action value estimation in computer Go*.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::node::{self, TreeNode};
use super::tactics::after;
use crate::model::{CombinatorialGame, Meter, Outcome, Random, Rating, SearchError, Status};
use crate::search::{capacity_bytes, push_tight};

/// A playout that is not over after this many plies is a draw.
const PLAYOUT_PLIES: usize = 400;
/// A move gets children once it has had this many playouts.
const PLAYOUTS_TO_EXPAND: u32 = 4;
/// A move learns from a playout only if its player makes it within this many moves.
const RAVE_WINDOW: usize = 64;
/// Listing this many moves counts as a node.
const MOVES_PER_NODE: usize = 64;

/// The given moves of the mover, the most promising first. The game is left as it was.
pub(super) fn rate_moves<G: CombinatorialGame>(
    game: &mut G,
    moves: &[G::Move],
    random: &mut Random,
    meter: &mut Meter,
) -> Vec<Rating<G::Player, G::Move>> {
    let Some(player) = game.status().mover().filter(|_| moves.len() > 1) else { return Vec::new() };
    let nodes = moves.iter().map(|mv| TreeNode::new(mv.clone(), None)).collect();
    let (path, played, listed) = Default::default();
    let mut tree = TreeSearch { game, player, random, meter, nodes, path, played, listed };
    let roots = 0..moves.len() as u32;
    for playouts in 0..i32::MAX as u32 {
        if tree.proven_among(&roots).is_some() || tree.iterate(&roots, playouts).is_err() {
            break;
        }
    }
    tree.nodes.truncate(moves.len());
    // Where all moves lose, the one that was the hardest to refute comes first.
    let has_draw = tree.has_draw_among(&roots);
    tree.nodes.sort_by_cached_key(|node| Reverse(node.rank(has_draw)));
    let rating = |node: TreeNode<_>| {
        let outcome = node
            .proven
            .filter(|&it| it >= 0)
            .map(|it| if it > 0 { Outcome::Win(player) } else { Outcome::Draw });
        Rating { score: node.score(), mv: node.mv, outcome }
    };
    tree.nodes.into_iter().map(rating).collect()
}

/// One choice on the way down the tree.
struct PathStep {
    siblings: Range<u32>,
    chosen: usize,
    /// Whether the player at the root made it.
    is_own: bool,
    /// How many moves its maker had played before.
    earlier_moves: usize,
}

struct TreeSearch<'a, G: CombinatorialGame> {
    game: &'a mut G,
    /// Who moves at the root. Results are this player's, except in the nodes.
    player: G::Player,
    random: &'a mut Random,
    meter: &'a mut Meter,
    nodes: Vec<TreeNode<G::Move>>,
    path: Vec<PathStep>,
    /// The moves that are on the board now: the opponent's, and the player's.
    played: [Vec<G::Move>; 2],
    /// The legal moves, as last listed.
    listed: Vec<G::Move>,
}

impl<G: CombinatorialGame> TreeSearch<'_, G> {
    fn iterate(&mut self, roots: &Range<u32>, playouts: u32) -> Result<(), SearchError> {
        let result = self.descend(roots.clone(), playouts).map(|result| self.back_up(result));
        self.path.clear();
        self.played.iter_mut().flat_map(|moves| moves.drain(..)).for_each(|_| _ = self.game.undo());
        result
    }

    /// Follows the moves with the highest upper bounds to a leaf, and returns the result of a game
    /// from there.
    fn descend(&mut self, mut siblings: Range<u32>, mut playouts: u32) -> Result<i8, SearchError> {
        while !siblings.is_empty() {
            let is_own = self.game.status() == Status::ToMove(self.player);
            let chosen = self.select(&siblings, playouts);
            let earlier_moves = self.played[usize::from(is_own)].len();
            self.path.push(PathStep { siblings, chosen, is_own, earlier_moves });
            self.play(self.nodes[chosen].mv.clone(), is_own)?;
            let node = &self.nodes[chosen];
            if let Some(result) = node.proven {
                return Ok(seen_by(is_own, result));
            }
            playouts = node.own.playouts;
            if node.children.is_empty() && playouts >= PLAYOUTS_TO_EXPAND {
                let children = self.expand()?;
                self.nodes[chosen].children = children.clone();
                if let Some(result) = self.proven_among(&children) {
                    let result = seen_by(self.game.status() == Status::ToMove(self.player), result);
                    self.nodes[chosen].proven = Some(seen_by(is_own, result));
                    return Ok(result);
                }
            }
            siblings = self.nodes[chosen].children.clone();
        }
        self.play_out()
    }

    /// The first of the moves with the highest upper confidence bound.
    fn select(&self, siblings: &Range<u32>, playouts: u32) -> usize {
        let exploration = node::exploration(playouts);
        let bounds = self.nodes[indices(siblings)].iter().map(|node| node.upper_bound(exploration));
        let keep_first =
            |best: (f32, usize), next: (f32, usize)| if next.0 > best.0 { next } else { best };
        bounds.zip(indices(siblings)).reduce(keep_first).map_or(0, |(_, node)| node)
    }

    /// Adds a node for each legal move if there is room, or only for one that wins at once.
    fn expand(&mut self) -> Result<Range<u32>, SearchError> {
        let (first, mover) = (self.nodes.len(), self.game.status().mover());
        self.list_moves()?;
        let room =
            self.meter.memory_beside(capacity_bytes(&self.nodes)) / size_of::<TreeNode<G::Move>>();
        let fits = self.listed.len() + first / 8 < room.min(u32::MAX as usize - first);
        let Some(mover) = mover.filter(|_| fits) else { return Ok(0..0) };
        self.random.shuffle(&mut self.listed);
        for mv in self.listed.drain(..) {
            self.meter.spend_node()?;
            let proven = match after(self.game, &mv, |game| game.status()) {
                Some(Status::Over(outcome)) => Some(outcome.value_for(&mover)),
                _ => None,
            };
            self.nodes.truncate(if proven == Some(1) { first } else { usize::MAX });
            push_tight(&mut self.nodes, TreeNode::new(mv, proven));
            if proven == Some(1) {
                break;
            }
        }
        Ok(first as u32..self.nodes.len() as u32)
    }

    fn play_out(&mut self) -> Result<i8, SearchError> {
        for _ in 0..PLAYOUT_PLIES {
            let Status::ToMove(mover) = self.game.status() else { break };
            self.list_moves()?;
            let Some(mv) = self.listed.get(self.random.below(self.listed.len())) else { break };
            self.play(mv.clone(), mover == self.player)?;
        }
        Ok(match self.game.status() {
            Status::Over(outcome) => outcome.value_for(&self.player),
            Status::ToMove(_) => 0,
        })
    }

    fn back_up(&mut self, mut result: i8) {
        // What the position after a choice is proven to be worth.
        let mut proven = None;
        while let Some(PathStep { siblings, chosen, is_own, earlier_moves }) = self.path.pop() {
            let later = &self.played[usize::from(is_own)][earlier_moves..];
            let later = &later[..later.len().min(RAVE_WINDOW)];
            for node in
                self.nodes[indices(&siblings)].iter_mut().filter(|it| later.contains(&it.mv))
            {
                node.later.add(seen_by(is_own, result));
            }
            let node = &mut self.nodes[chosen];
            node.add(seen_by(is_own, result));
            node.proven = node.proven.or(proven.map(|result| seen_by(is_own, result)));
            proven = node.proven.and_then(|_| self.proven_among(&siblings));
            proven = proven.map(|result| seen_by(is_own, result));
            // A player who is sure of a draw need not lose.
            if seen_by(is_own, result) < 0 && self.has_draw_among(&siblings) {
                result = 0;
            }
        }
    }

    /// What a choice among these moves is worth to its maker, if that is proven.
    fn proven_among(&self, siblings: &Range<u32>) -> Option<i8> {
        let results = self.nodes[indices(siblings)].iter().map(|node| node.proven);
        let best = results.clone().flatten().max()?;
        (best == 1 || results.into_iter().all(|result| result.is_some())).then_some(best)
    }

    fn has_draw_among(&self, siblings: &Range<u32>) -> bool {
        self.nodes[indices(siblings)].iter().any(|node| node.proven == Some(0))
    }

    fn list_moves(&mut self) -> Result<(), SearchError> {
        self.listed.clear();
        self.game.legal_moves().for_each(|mv| self.listed.push(mv));
        (0..self.listed.len() / MOVES_PER_NODE).try_for_each(|_| self.meter.spend_node())
    }

    fn play(&mut self, mv: G::Move, is_own: bool) -> Result<(), SearchError> {
        self.meter.spend_node()?;
        self.game.play(mv.clone()).map_err(|_| SearchError::unsteady_moves())?;
        self.played[usize::from(is_own)].push(mv);
        Ok(())
    }
}

/// Turns a result of the player at the root into that of a move's maker, or back.
fn seen_by(is_own: bool, result: i8) -> i8 {
    if is_own { result } else { -result }
}

fn indices(nodes: &Range<u32>) -> Range<usize> {
    nodes.start as usize..nodes.end as usize
}
