//! Solves a game in which one player loses every endless play, by one backward pass.

use alloc::vec;
use alloc::vec::Vec;

use super::Player;
use super::rules::ArenaRules;
use crate::graph::{NONE, SettledArc, Vertex, backward_pass};
use crate::search::{Meter, SearchError};

/// Each vertex's winner and choice, if `seeker` wins only by coming to an end. The seeker's choices
/// take the shortest way.
pub(super) fn solve(
    rules: &ArenaRules,
    seeker: Player,
    meter: &mut Meter,
) -> Result<(Vec<Player>, Vec<Vertex>), SearchError> {
    let vertices = rules.successors.vertices();
    let mut winners: Vec<_> =
        rules.ends.iter().map(|end| end.unwrap_or(seeker.opponent())).collect();
    let mut choices = vec![NONE; winners.len()];
    let open = vertices.clone().map(|vertex| rules.moves(vertex).len() as u32).collect();
    let goals = vertices.clone().filter(|&vertex| winners[vertex as usize] == seeker).collect();
    backward_pass(
        &rules.predecessors(),
        open,
        goals,
        |SettledArc { tail, head, is_last, .. }| {
            let is_attracted = is_last || rules.owners[tail as usize] == seeker;
            if is_attracted {
                meter.spend_node()?;
                (winners[tail as usize], choices[tail as usize]) = (seeker, head);
            }
            Ok::<_, SearchError>(is_attracted)
        },
    )?;
    for vertex in vertices.filter(|&vertex| winners[vertex as usize] != seeker) {
        let escape = rules.moves(vertex).iter().find(|&&head| winners[head as usize] != seeker);
        choices[vertex as usize] = escape.copied().unwrap_or(NONE);
    }
    Ok((winners, choices))
}
