//! The winner of Snort and Col, and a plain search for it.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use graph_games::{ColGame, Color, CombinatorialGame, Outcome, SnortGame};

use super::{Graph, Work};

/// The answer is 1 if the first player wins.
pub fn work(task: &str) -> Work {
    let (is_snort, is_plain) = (task.starts_with("snort"), task.ends_with("plain"));
    Box::new(move |graph: &Graph| {
        let outcome = match (is_plain, is_snort) {
            (true, _) => return Plain::first_player_wins(graph, is_snort).into(),
            (_, true) => SnortGame::new(graph, Color::Blue).unwrap().outcome(),
            (_, false) => ColGame::new(graph, Color::Blue).unwrap().outcome(),
        };
        usize::from(outcome == Outcome::Win(Color::Blue))
    })
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}

/// A recursion on up to 64 vertices. It counts spare moves, skips dominated ones, and remembers for
/// each position the leads that lose and those that win.
struct Plain {
    neighbors: Vec<u64>,
    is_snort: bool,
    memo: HashMap<[u64; 2], [i8; 2], FixedState>,
}

impl Plain {
    fn first_player_wins(graph: &Graph, is_snort: bool) -> bool {
        let around =
            |v| graph.neighbors(v).filter(|&it| it != v).fold(0, |all, it| all | 1 << it.index());
        let (neighbors, all) =
            (graph.node_indices().map(around).collect(), u64::MAX >> (64 - graph.node_count()));
        Self { neighbors, is_snort, memo: HashMap::default() }.wins([all, all], 0)
    }

    fn spare(&self, own: u64, other: u64) -> u64 {
        let closes = |v: usize| self.neighbors[v] & if self.is_snort { other } else { own } != 0;
        members(own & !other).filter(|&v| !closes(v)).fold(0, |all, v| all | 1 << v)
    }

    fn wins(&mut self, [own, other]: [u64; 2], lead: i8) -> bool {
        let (count, spare) =
            (|set: u64| set.count_ones() as i8, [self.spare(own, other), self.spare(other, own)]);
        let ([own, other], lead) =
            ([own - spare[0], other - spare[1]], lead + count(spare[0]) - count(spare[1]));
        if lead > count(other) || -lead >= count(own) {
            return lead > 0;
        }
        let [loses, wins] = self.memo.get(&[own, other]).copied().unwrap_or([i8::MIN, i8::MAX]);
        if lead <= loses || lead >= wins {
            return lead >= wins;
        }
        let after = |v: usize| {
            let [mine, theirs] =
                if self.is_snort { [0, self.neighbors[v]] } else { [self.neighbors[v], 0] };
            let [own, other] = [own & !(1 << v | mine), other & !(1 << v | theirs)];
            (count(other) - count(own), own, other)
        };
        let mut options: Vec<_> = members(own).map(after).collect();
        options.sort_unstable();
        let is_won = options.iter().enumerate().any(|(at, &(_, own, other))| {
            let is_dominated =
                options[..at].iter().any(|it| own & !it.1 == 0 && it.2 & !other == 0);
            !is_dominated && !self.wins([other, own], -lead)
        }) || lead > 0 && !self.wins([other, own], 1 - lead);
        self.memo.entry([own, other]).or_insert([i8::MIN, i8::MAX])[usize::from(is_won)] = lead;
        is_won
    }
}
