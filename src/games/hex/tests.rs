//! Each rule of pruning alone, compared with a plain minimax on every position of small graphs.

use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::Board;
use super::reduced::Reduced;
use super::search::Analyzer;
use super::stones::{HexGraphs, Stones};
use crate::graph::{BitGraph, BitSet};
use crate::model::{ByColor, Color};

struct Plain(HexGraphs<1>, HashMap<Stones<1>, Color, FixedState>);

impl Plain {
    fn winner(&mut self, stones: Stones<1>) -> Color {
        self.0.winner(stones).or(self.1.get(&stones).copied()).unwrap_or_else(|| {
            let wins = stones.free.iter().any(|vertex| self.wins_by(stones, vertex));
            *self.1.entry(stones).or_insert(if wins {
                stones.mover
            } else {
                stones.mover.opponent()
            })
        })
    }

    fn wins_by(&mut self, stones: Stones<1>, vertex: usize) -> bool {
        self.winner(stones.after(vertex)) == stones.mover
    }
}

/// Runs the test on random positions of boards and of other graphs, and wants it to meet its case.
fn for_positions(mut test: impl FnMut(&mut Plain, &mut Analyzer<1>, Stones<1>) -> usize) {
    let (mut rng, mut cases) = (fastrand::Rng::with_seed(1), 0);
    let graph = |edges: &mut dyn Iterator<Item = [usize; 2]>, cells: usize| {
        let mut graph = BitGraph::new(cells + 2);
        edges.filter(|[u, v]| u != v).for_each(|[u, v]| graph.join(u, v));
        graph
    };
    for round in 0..60 {
        let [rows, columns] =
            [[3, 4], [4, 3], [4, 4], [5, 5]].get(round).copied().unwrap_or([3, 4]);
        let (board, cells) = (Board::new(rows, columns).unwrap(), rows * columns);
        let (blue, red) = match round {
            ..4 => (
                graph(&mut board.edges(Color::Blue), cells),
                Some(graph(&mut board.edges(Color::Red), cells)),
            ),
            _ => (
                graph(&mut (0..26).map(|_| [rng.usize(..cells), rng.usize(..cells + 2)]), cells),
                None,
            ),
        };
        let graphs = HexGraphs { blue, red, terminals: [cells, cells + 1] };
        let (mut plain, mut analyzer) =
            (Plain(graphs.clone(), HashMap::default()), Analyzer::new(graphs));
        for _ in 0..if round < 4 { 150 } else { 20 } {
            let mover = Color::BOTH[rng.usize(..2)];
            let (mut stones, most) = (
                Stones { free: BitSet::below(cells), blue: BitSet::EMPTY, mover },
                rng.usize(6..12),
            );
            while stones.free.len() > most {
                stones =
                    stones.after(stones.free.iter().nth(rng.usize(..stones.free.len())).unwrap());
            }
            if plain.0.winner(stones).is_none() {
                cases += test(&mut plain, &mut analyzer, stones);
            }
        }
    }
    assert!(cases > 200, "{cases}");
}

/// Whether the vertex's color changes the winner of no coloring of the other free vertices.
fn is_dead(graphs: &HexGraphs<1>, Stones { free, blue, .. }: Stones<1>, vertex: usize) -> bool {
    let others: Vec<usize> = (free - BitSet::of(vertex)).iter().collect();
    (0..1 << others.len()).all(|bits| {
        let chosen: BitSet<1> =
            (0..others.len()).filter(|at| bits >> at & 1 == 1).map(|at| others[at]).collect();
        graphs.connects(blue | chosen) == graphs.connects(blue | chosen | BitSet::of(vertex))
    })
}

#[test]
fn what_is_called_dead_or_killed_cannot_change_the_winner() {
    for_positions(|plain, analyzer, stones| {
        let (reduced, mut cases) = (Reduced::new(&plain.0, stones, &analyzer.groups(stones)), 0);
        for vertex in stones.free.iter() {
            let Some(killers) = reduced.killers(vertex) else {
                assert!(is_dead(&plain.0, stones, vertex));
                continue;
            };
            for mover in Color::BOTH {
                for killer in killers[mover].iter() {
                    assert!(
                        killer != vertex
                            && is_dead(&plain.0, Stones { mover, ..stones }.after(killer), vertex)
                    );
                    cases += 1;
                }
            }
        }
        cases
    });
}

#[test]
fn coloring_what_is_dead_or_captured_keeps_the_winner() {
    for_positions(|plain, analyzer, stones| {
        let filled = analyzer.filled(stones);
        assert_eq!(
            filled.map_or_else(|winner| winner, |it| plain.winner(it)),
            plain.winner(stones)
        );
        let reduced = Reduced::new(&analyzer.graphs, stones, &analyzer.groups(stones));
        for vertex in stones.free.iter() {
            let after = reduced.after(vertex, &mut ByColor::default());
            assert_eq!(
                after.map_or_else(|winner| winner, |it| plain.winner(it)),
                plain.winner(stones.after(vertex))
            );
        }
        usize::from(filled != Ok(stones))
    });
}

#[test]
fn a_move_that_the_opponent_can_kill_is_never_the_only_win() {
    for_positions(|plain, analyzer, stones| {
        let reduced = Reduced::new(&analyzer.graphs, stones, &analyzer.groups(stones));
        let is_safe = |&it: &usize| {
            reduced.killers(it).is_some_and(|it| it[stones.mover.opponent()].is_empty())
        };
        let wins = stones.free.iter().filter(is_safe).any(|vertex| plain.wins_by(stones, vertex));
        assert_eq!(wins, plain.winner(stones) == stones.mover);
        usize::from(wins && !stones.free.iter().all(|it| is_safe(&it)))
    });
}

#[test]
fn a_move_wins_if_one_that_it_kills_does() {
    for_positions(|plain, analyzer, stones| {
        let (reduced, mut cases) =
            (Reduced::new(&analyzer.graphs, stones, &analyzer.groups(stones)), 0);
        for vertex in stones.free.iter() {
            let killers = reduced.killers(vertex).filter(|_| plain.wins_by(stones, vertex));
            for killer in killers.map_or(BitSet::EMPTY, |it| it[stones.mover]).iter() {
                assert!(plain.wins_by(stones, killer));
                cases += 1;
            }
        }
        cases
    });
}

#[test]
fn a_connection_wins_within_its_carrier_and_no_move_outside_the_must_play_stops_it() {
    for_positions(|plain, analyzer, stones| {
        let side = stones.mover.opponent();
        let Some(threats) = analyzer.threats(stones, side, 6) else { return 0 };
        assert!(
            (stones.free - threats.must_play).iter().all(|vertex| !plain.wins_by(stones, vertex))
        );
        let Some((carrier, key)) = threats.smallest else { return 0 };
        let mut within = Stones { mover: side, ..stones };
        (stones.free - carrier).iter().for_each(|vertex| within.color(vertex, stones.mover));
        assert!(plain.wins_by(within, key));
        1
    });
}

#[test]
fn one_of_the_moves_that_are_left_after_all_rules_wins_if_any_does() {
    for_positions(|plain, analyzer, stones| {
        let wins =
            analyzer.children(stones).into_iter().any(|(vertex, _)| plain.wins_by(stones, vertex));
        assert_eq!(wins, plain.winner(stones) == stones.mover);
        usize::from(wins)
    });
}
