//! Two searches that can answer the same question take turns, until one does.
//!
//! Each has half of the memory, and must go on where its last turn ended. Whichever answered the
//! last question is the *favorite*, and gets most of the nodes.

use super::{Limit, Meter, SearchError};

/// The nodes of the favorite's turn, and of the other's.
const TURNS: [u64; 2] = [1 << 15, 1 << 10];
/// A node of the search for values takes about as long as this many of the search for a winner.
const VALUE_NODE: u64 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Winner,
    Values,
}

#[derive(Clone, Default)]
pub(crate) struct Race {
    /// Without one, the turns are equal.
    pub favorite: Option<Method>,
    /// Whose turn it is and the nodes that it has left, unless a question is new.
    turn: Option<(Method, u64)>,
}

impl Race {
    pub fn run<T>(
        &mut self,
        meter: &mut Meter,
        mut search: impl FnMut(Method, &mut Meter) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let mut has_failed = false;
        loop {
            let first = self.turn_of(self.favorite.unwrap_or(Method::Winner));
            let (method, nodes) = self.turn.take().unwrap_or(first);
            let mut left = if has_failed { u64::MAX } else { nodes };
            match meter.take_turn(&mut left, |meter| search(method, meter)) {
                Ok(answer) => {
                    self.favorite = Some(method);
                    return Ok(answer);
                }
                Err(SearchError::BudgetSpent { limit: Limit::Nodes, .. }) if left == 0 => {}
                Err(stop) if stop.is_pause() => {
                    self.turn = Some((method, left));
                    return Err(stop);
                }
                // One of them cannot take the game, or needs more memory. The other goes on alone.
                Err(error) if core::mem::replace(&mut has_failed, true) => return Err(error),
                Err(_) => {}
            }
            let other = if method == Method::Winner { Method::Values } else { Method::Winner };
            self.turn = Some(self.turn_of(other));
        }
    }

    fn turn_of(&self, method: Method) -> (Method, u64) {
        let nodes = TURNS[usize::from(self.favorite != Some(method))];
        (method, if method == Method::Winner { nodes } else { nodes / VALUE_NODE })
    }
}
