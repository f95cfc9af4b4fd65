//! Arenas, compared with all positional strategies and with Zielonka's algorithm.

use fastrand::Rng;
use graph_games::arena::Player::{self, Even, Odd};
use graph_games::arena::{Arena, Solution};
use graph_games::conformance::Conformance;
use graph_games::petgraph::graph::{DiGraph, NodeIndex};
use graph_games::search::{Budget, Limit, SearchError};
use graph_games::{ArenaGame, Certified, CombinatorialGame, Status};

use crate::support::{for_seeds, graphs};

/// A game as the oracles see it, by vertex index. A hole has no owner.
pub struct Plain {
    pub arena: Arena,
    owners: Vec<Option<Player>>,
    successors: Vec<Vec<usize>>,
    objective: usize,
    /// The priority. A multiple of 4 marks a target, an unsafe vertex or an accepting one.
    labels: Vec<u32>,
}

pub fn random(rng: &mut Rng, vertices: usize, arcs: usize, objective: usize) -> Plain {
    let graph = graphs::random_arcs(rng, vertices, arcs);
    let (mut owners, mut successors) = (vec![None; vertices + 1], vec![Vec::new(); vertices + 1]);
    graph.node_indices().for_each(|v| owners[v.index()] = Some([Even, Odd][rng.usize(..2)]));
    graphs::arcs(&graph).into_iter().for_each(|[_, tail, head]| successors[tail].push(head));
    let most = [3, 8, u32::MAX][rng.usize(..3)];
    let labels: Vec<u32> = owners.iter().map(|_| rng.u32(..=most)).collect();
    let (owner, label) =
        (|v: NodeIndex| owners[v.index()].unwrap(), |v: NodeIndex| labels[v.index()]);
    let arena = match objective {
        0 => Arena::reach(&graph, owner, |v| label(v) % 4 == 0),
        1 => Arena::safety(&graph, owner, |v| label(v) % 4 != 0),
        2 => Arena::buchi(&graph, owner, |v| label(v) % 4 == 0),
        _ => Arena::parity(&graph, owner, label),
    };
    Plain { arena: arena.unwrap(), owners, successors, objective, labels }
}

type Strategy = Vec<Option<usize>>;

impl Plain {
    fn vertices(&self) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(|&v| self.owners[v].is_some())
    }

    /// Every positional strategy of the player.
    fn strategies(&self, player: Player) -> Vec<Strategy> {
        (0..self.owners.len()).fold(vec![Vec::new()], |all, v| {
            let mut choices: Strategy = self.successors[v].iter().copied().map(Some).collect();
            if self.owners[v] != Some(player) || choices.is_empty() {
                choices = vec![None];
            }
            all.iter()
                .flat_map(|it| choices.iter().map(|&last| [&it[..], &[last]].concat()))
                .collect()
        })
    }

    /// Who wins the one play that two strategies give, by the words of the objective.
    fn play(&self, mut at: usize, strategies: [&Strategy; 2]) -> Player {
        let (mut path, is_marked) = (Vec::new(), |v: usize| self.labels[v] % 4 == 0);
        while !path.contains(&at) {
            path.push(at);
            at = match strategies[0][at].or(strategies[1][at]) {
                _ if self.objective < 2 && is_marked(at) => return [Even, Odd][self.objective],
                None => return self.owners[at].unwrap().opponent(),
                Some(next) => next,
            };
        }
        let mut cycle = path.into_iter().skip_while(|&v| v != at);
        let even_wins = match self.objective {
            0 | 1 => self.objective == 1,
            2 => cycle.any(is_marked),
            _ => cycle.map(|v| self.labels[v]).max().unwrap() % 2 == 0,
        };
        if even_wins { Even } else { Odd }
    }

    fn wins(&self, player: Player, strategy: &Strategy, start: usize) -> bool {
        let replies = self.strategies(player.opponent());
        replies.iter().all(|reply| self.play(start, [strategy, reply]) == player)
    }

    /// The vertices of `game` from which the player can force the token into `set`.
    fn attractor(&self, game: &[usize], player: Player, mut set: Vec<usize>) -> Vec<usize> {
        while let Some(&vertex) = game.iter().filter(|v| !set.contains(v)).find(|&&v| {
            let mut moves = self.successors[v].iter().filter(|head| game.contains(head));
            let is_in = |head| set.contains(head);
            if self.owners[v] == Some(player) { moves.any(is_in) } else { moves.all(is_in) }
        }) {
            set.push(vertex);
        }
        set
    }

    /// Both regions of a game without dead ends.
    fn zielonka(&self, game: &[usize]) -> [Vec<usize>; 2] {
        let Some(top) = game.iter().map(|&v| self.labels[v]).max() else {
            return Default::default();
        };
        let (side, tops) =
            (top as usize % 2, game.iter().copied().filter(|&v| self.labels[v] == top));
        let upper = self.attractor(game, [Even, Odd][side], tops.collect());
        let lost = self.zielonka(&without(game, &upper))[1 - side].clone();
        let lost = self.attractor(game, [Odd, Even][side], lost);
        let mut regions: [Vec<usize>; 2] = Default::default();
        if lost.is_empty() {
            regions[side] = game.to_vec();
        } else {
            regions = self.zielonka(&without(game, &lost));
            regions[1 - side].extend(lost);
        }
        regions
    }
}

fn without(all: &[usize], some: &[usize]) -> Vec<usize> {
    all.iter().copied().filter(|v| !some.contains(v)).collect()
}

fn solved(arena: &Arena) -> Solution {
    let solution = arena.solve(Budget::default()).unwrap();
    arena.verify(&solution).unwrap();
    solution
}

#[test]
fn the_winners_of_tiny_arenas_are_those_that_trying_all_strategies_gives() {
    for objective in 0..4 {
        for_seeds(2000, |rng| {
            let plain = random(rng, 6, 12, objective);
            let (solution, strategies) = (solved(&plain.arena), plain.strategies(Even));
            for v in plain.vertices() {
                let even_wins = strategies.iter().any(|strategy| plain.wins(Even, strategy, v));
                assert_eq!(solution.winner(NodeIndex::new(v)) == Some(Even), even_wins);
            }
        });
    }
}

#[test]
fn the_winners_of_larger_parity_games_are_zielonkas() {
    for_seeds(400, |rng| {
        let plain = random(rng, 50, 220, 3);
        let all: Vec<_> = plain.vertices().collect();
        // Those who are stuck have lost.
        let stuck_odd = plain.attractor(&all, Even, Vec::new());
        let rest = without(&all, &stuck_odd);
        let rest = without(&rest, &plain.attractor(&rest, Odd, Vec::new()));
        let mut even = [stuck_odd, plain.zielonka(&rest)[0].clone()].concat();
        even.sort_unstable();
        assert!(solved(&plain.arena).region(Even).map(NodeIndex::index).eq(even));
    });
}

#[test]
fn of_all_solutions_of_a_tiny_arena_the_checker_accepts_only_true_ones() {
    let mut accepted = 0;
    for_seeds(1200, |rng| {
        let objective = rng.usize(..4);
        let plain = random(rng, 4, 8, objective);
        let [evens, odds] = [Even, Odd].map(|player| plain.strategies(player));
        for strategies in evens.iter().flat_map(|even| odds.iter().map(move |odd| [even, odd])) {
            for sides in 0..1 << (plain.vertices().last().unwrap() + 1) {
                let claims = plain.vertices().map(|v| (v, [Even, Odd][sides >> v & 1]));
                let claims: Vec<_> =
                    claims.map(|(v, it)| (v, it, strategies[it as usize])).collect();
                let entry = |&(v, winner, choices): &(usize, _, &Strategy)| {
                    (NodeIndex::new(v), winner, choices[v].map(NodeIndex::new))
                };
                let is_true = claims.iter().all(|&(v, winner, it)| plain.wins(winner, it, v));
                assert_eq!(
                    plain.arena.verify(&claims.iter().map(entry).collect()).is_ok(),
                    is_true
                );
                accepted += usize::from(is_true);
            }
        }
    });
    assert!(accepted > 1200);
}

/// Whether the loser can come back to `start` against the choices, through no higher priority.
fn is_on_own_cycle(arena: &Arena, solution: &Solution, start: NodeIndex) -> bool {
    let moves =
        |v| arena.successors(v).filter(move |&to| solution.choice(v).is_none_or(|it| it == to));
    let (mut reached, mut next) = (Vec::from_iter(moves(start)), 0);
    while let Some(&vertex) = reached.get(next) {
        let is_low = arena.priority(vertex) <= arena.priority(start);
        reached.extend(Vec::from_iter(moves(vertex).filter(|to| is_low && !reached.contains(to))));
        next += 1;
    }
    reached.contains(&start)
}

#[test]
fn an_altered_solution_is_accepted_exactly_if_it_is_still_true() {
    let mut refused_cycles = 0;
    for_seeds(1500, |rng| {
        let Plain { arena, .. } = random(rng, 30, 150, 3);
        let entries: Vec<_> = solved(&arena).iter().collect();
        let at = rng.usize(..entries.len());
        let (vertex, winner, choice) = entries[at];
        let with =
            |new: &[_]| Solution::from_iter([&entries[..at], new, &entries[at + 1..]].concat());
        let stray = NodeIndex::new(999);
        for forged in [
            with(&[]),
            with(&[entries[at]; 2]),
            with(&[entries[at], (stray, Even, None)]),
            with(&[(vertex, winner, Some(stray))]),
            with(&[(vertex, winner.opponent(), arena.successors(vertex).next())]),
        ] {
            assert!(arena.verify(&forged).is_err());
        }
        for other in arena.successors(vertex).filter(|_| choice.is_some()) {
            let altered = with(&[(vertex, winner, Some(other))]);
            let is_losers = |&v: &NodeIndex| arena.priority(v).unwrap() % 2 != winner as u32;
            let mut region = altered.region(winner).filter(is_losers);
            let stays = altered.winner(other) == Some(winner);
            let has_cycle = stays && region.any(|v| is_on_own_cycle(&arena, &altered, v));
            assert_eq!(arena.verify(&altered).is_ok(), stays && !has_cycle);
            refused_cycles += usize::from(has_cycle);
        }
    });
    assert!(refused_cycles > 100);
}

#[test]
fn an_arena_game_keeps_the_laws_and_its_best_moves_come_to_the_target() {
    for_seeds(200, |rng| {
        let objective = rng.usize(..4);
        let arena = random(rng, 10, 25, objective).arena;
        let mut game = ArenaGame::new(&arena, 0.into(), Budget::default()).unwrap();
        Conformance::default().games(2).max_plies(12).check_game(&game).unwrap();
        let outcome = game.verify(&game.certificate()).unwrap();
        for _ in 0..11 {
            game.best_move().inspect(|&best| game.play(best).unwrap());
        }
        assert_eq!(game.outcome(), outcome);
        if objective < 2 && outcome.winner() == Some([Even, Odd][objective]) {
            assert_eq!(game.status(), Status::Over(outcome));
        }
    });
}

/// Many choices in a row, each of which lets the opponent try an earlier one again.
fn ladder(rungs: u32) -> Arena {
    let arcs = (0..rungs).flat_map(|v| [(v, v.saturating_sub(1)), (v, (v + 2).min(rungs - 1))]);
    let graph = DiGraph::<(), ()>::from_edges(arcs);
    let owner = |v: NodeIndex| [Even, Odd, Odd][v.index() % 3];
    Arena::parity(&graph, owner, |v| u32::MAX - v.index() as u32).unwrap()
}

#[test]
fn a_million_distinct_priorities_run_on_a_small_stack() {
    let thread = std::thread::Builder::new().stack_size(128 << 10);
    let count = thread.spawn(|| solved(&ladder(1_000_000)).iter().count()).unwrap().join();
    assert_eq!(count.unwrap(), 1_000_000);
}

#[test]
fn a_spent_budget_is_an_error_for_each_objective() {
    let path = graphs::as_arcs(graphs::path(100));
    let reach = Arena::reach(&path, |_| Even, |v| v.index() == 99).unwrap();
    for arena in [reach, ladder(100)] {
        let error = arena.solve(Budget::default().nodes(50)).unwrap_err();
        assert!(matches!(error, SearchError::BudgetSpent { limit: Limit::Nodes, .. }));
    }
}

/// Sparse random games with many priorities need the deep rounds. The checker is the oracle here.
#[test]
fn games_that_take_many_rounds_are_solved_too() {
    for_seeds(60, |rng| {
        let n = 3000;
        let arcs = (0..n).flat_map(|v| vec![v; rng.usize(1..3)]).collect::<Vec<u32>>();
        let graph = DiGraph::<(), ()>::from_edges(arcs.into_iter().map(|v| (v, rng.u32(..n))));
        let labels: Vec<_> = (0..n).map(|_| ([Even, Odd][rng.usize(..2)], rng.u32(..n))).collect();
        let arena =
            Arena::parity(&graph, |v| labels[v.index()].0, |v| labels[v.index()].1).unwrap();
        assert_eq!(solved(&arena).iter().count(), n as usize);
    });
}

/// The players take turns, so one large region is promoted past thousands of small ones.
#[test]
fn the_work_on_an_alternating_game_stays_near_its_size() {
    for_seeds(3, |rng| {
        let n = 20_000;
        let arcs = (0..2 * n).map(|at| (at / 2, rng.u32(..n / 2) * 2 + 1 - at / 2 % 2));
        let graph = DiGraph::<(), ()>::from_edges(arcs);
        let priorities: Vec<_> = (0..n).map(|_| rng.u32(..n)).collect();
        let owner = |v: NodeIndex| [Even, Odd][v.index() % 2];
        let arena = Arena::parity(&graph, owner, |v| priorities[v.index()]).unwrap();
        let solution = arena.solve(Budget::default().nodes(200 * u64::from(n))).unwrap();
        arena.verify(&solution).unwrap();

        // Both algorithms are at work here, and a stop changes neither's turn.
        let stepwise =
            std::iter::repeat_with(|| arena.solve(Budget::default().nodes(rng.u64(..60))));
        assert_eq!(stepwise.flatten().next(), Some(solution));
    });
}
