//! The order in which alpha-beta tries moves.
//!
//! In a game that counts points, the moves that earn the most come first. In any other, the best
//! guide that needs no knowledge of the game is to leave the opponent few replies: that is the
//! smallest tree to prove, and in many games also the strongest move. Counting replies takes time,
//! so the game's own order is trusted until that guide has proved better.

use core::cmp::Reverse;

use super::frame::{AlphaBetaChild, AlphaBetaFrame};
use super::game_tree::GameTree;

const FULL_TRUST: u32 = 16;

#[derive(Clone, Debug)]
pub(super) struct MoveOrder {
    /// How far the game's own order is trusted. Once this is 0, it stays 0.
    trust: u32,
}

impl Default for MoveOrder {
    fn default() -> Self {
        Self { trust: FULL_TRUST }
    }
}

impl MoveOrder {
    /// Puts the child to search first at the end.
    #[inline]
    pub fn sort<P: GameTree>(&self, children: &mut [AlphaBetaChild<P>], mover: P::Player) {
        // This is often the right order already, and otherwise close to it.
        children.reverse();
        if self.trust == 0 && children.len() > 1 {
            children.iter_mut().for_each(|child| child.rank = replies(child, mover));
        }
        let merit = |child: &AlphaBetaChild<P>| (child.promise.into(), Reverse(child.rank));
        if !children.is_sorted_by_key(merit) {
            children.sort_unstable_by_key(|child| (merit(child), Reverse(child.index)));
        }
    }

    /// Sees each child that has been searched. If the first was wasted, the refutation either
    /// leaves fewer replies than that one, which costs trust, or it does not, which earns some.
    #[inline]
    pub fn learn<P: GameTree>(
        &mut self,
        parent: &mut AlphaBetaFrame<P>,
        child: &AlphaBetaChild<P>,
    ) {
        let replies = || replies(child, parent.node.mover);
        match (parent.wasted_replies, parent.is_cut_off()) {
            _ if self.trust == 0 || !P::ORDERS_BY_REPLIES => {}
            (None, false) => parent.wasted_replies = Some(replies()),
            (Some(wasted), true) if replies() < wasted => self.trust -= 1,
            (Some(_), true) => self.trust = FULL_TRUST.min(self.trust + 1),
            _ => {}
        }
    }
}

/// How many moves the opponent of `mover` has there.
#[inline]
fn replies<P: GameTree>(child: &AlphaBetaChild<P>, mover: P::Player) -> u8 {
    if child.mover == mover { 0 } else { child.position.moves().take(u8::MAX.into()).count() as u8 }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::super::Position;
    use super::super::bounds::Bounds;
    use super::super::game_tree::NoPoints;
    use super::*;
    use crate::model::Status;

    /// A position with this many moves, and the given mover.
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Fan(u64, bool);

    impl Position for Fan {
        type Player = bool;
        type Move = u64;

        fn status(&self) -> Status<bool> {
            Status::ToMove(self.1)
        }

        fn moves(&self) -> impl Iterator<Item = u64> {
            0..self.0
        }

        fn after(&self, moves: u64) -> Self {
            Self(moves, !self.1)
        }
    }

    fn node(index: usize, position: Fan) -> AlphaBetaChild<Fan> {
        AlphaBetaChild::new(position.clone(), position.1, NoPoints, index)
    }

    /// The order after refutations with this many replies, each after a wasted try with five.
    fn order_after(refutations: &[u64], children: &[Fan]) -> Vec<usize> {
        let mut order = MoveOrder::default();
        for &replies in refutations {
            let mut frame = AlphaBetaFrame::new(node(0, Fan(0, true)), Bounds::open());
            for (value, replies) in [(-1, 5), (1, replies)] {
                frame.consider(value, 0);
                order.learn(&mut frame, &node(0, Fan(replies, false)));
            }
        }
        let children = children.iter().cloned().enumerate();
        let mut children: Vec<_> = children.map(|(index, child)| node(index, child)).collect();
        order.sort(&mut children, true);
        children.iter().rev().map(|child| child.index).collect()
    }

    #[test]
    fn the_games_order_holds_until_fewer_replies_would_have_done_better() {
        let order = |runs: &[&[u64]]| order_after(&runs.concat(), &[Fan(9, false), Fan(2, false)]);
        assert_eq!(order(&[&[4; 15], &[5; 99], &[4; 15]]), [0, 1]);
        assert_eq!(order(&[&[6; 99], &[4; 16]]), [1, 0]);
        assert_eq!(order(&[&[4; 16], &[6; 99]]), [1, 0]);
    }

    #[test]
    fn then_another_turn_comes_first_and_next_the_fewest_replies() {
        let children = [Fan(5, false), Fan(9, true), Fan(2, false), Fan(5, false)];
        assert_eq!(order_after(&[4; 16], &children), [1, 2, 0, 3]);
    }
}
