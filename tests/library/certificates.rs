//! Forged certificates: none proves a wrong outcome, and each fault is named.

use fastrand::Rng;
use graph_games::coloring::Certificate::{Partition, Separation, Trees};
use graph_games::coloring::{self, Rules};
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::{
    Cell, Certified, Color, CombinatorialGame, EdgeColoringGame, GeographyGame, GridMoveGame,
    Outcome, Seat, geography,
};

use crate::support::brute::random_step;
use crate::support::{for_seeds, graphs};

/// Drops, repeats, moves, replaces or adds one item.
fn tamper<T: Copy>(rng: &mut Rng, lists: &mut [Vec<T>], any: impl Fn(&mut Rng) -> T) {
    let (from, to) = (rng.usize(..lists.len()), rng.usize(..lists.len()));
    let (len, other) = (lists[from].len(), any(rng));
    let taken = (len > 0).then(|| lists[from].swap_remove(rng.usize(..len)));
    match rng.u8(..5) {
        0 => {}
        1 => [from, to].into_iter().for_each(|list| lists[list].extend(taken)),
        2 => lists[to].extend(taken),
        3 => lists[from].push(other),
        _ => lists[from].extend(taken.into_iter().chain([other])),
    }
}

/// Offers the proofs of each position of a random line, as they are and forged, to all the others.
fn assert_unforgeable<G: Certified + Clone>(
    rng: &mut Rng,
    mut game: G,
    forge: impl Fn(&mut Rng, &mut G::Certificate),
) {
    let mut line = Vec::new();
    for _ in 0..8 {
        line.push(game.clone());
        random_step(rng, &mut game);
    }
    for source in &line {
        let mut proof = source.certificate();
        for _ in 0..5 {
            for target in &line {
                assert!(target.verify(&proof).iter().all(|&proved| proved == target.outcome()));
            }
            forge(rng, &mut proof);
        }
    }
}

#[test]
fn no_forgery_proves_a_wrong_outcome_of_the_coloring_game() {
    for_seeds(3000, |rng| {
        let graph = graphs::assorted(rng, 5, 2);
        let edge = |rng: &mut Rng| EdgeIndex::new(rng.usize(..=graph.edge_count()));
        let vertex = |rng: &mut Rng| NodeIndex::new(rng.usize(..=graph.node_count()));
        let (game, _) = crate::coloring::random_game(rng, &graph);
        assert_unforgeable(rng, game, |rng, proof| match (&mut *proof, rng.u8(..6)) {
            (Trees(lists), _) | (Separation { forests: lists, .. }, 0..2) => {
                tamper(rng, lists, edge)
            }
            (Separation { terminals, .. }, 2) => terminals[rng.usize(..2)] = vertex(rng),
            (Separation { partition, .. }, 3) => *proof = Partition(partition.clone()),
            (Partition(partition) | Separation { partition, .. }, choice) => {
                partition.extend((choice == 4).then(Vec::new));
                tamper(rng, partition, vertex);
            }
            _ => unreachable!(),
        });
    });
}

fn forge_geography<V: Copy>(
    rng: &mut Rng,
    proof: &mut geography::Certificate<V>,
    any: impl Fn(&mut Rng) -> V,
) {
    if rng.bool() {
        tamper(rng, std::slice::from_mut(&mut proof.barrier), any);
    } else {
        tamper(rng, std::slice::from_mut(&mut proof.matching), |rng| (any(rng), any(rng)));
    }
}

#[test]
fn no_forgery_proves_a_wrong_outcome_of_geography_or_the_grid() {
    for_seeds(2000, |rng| {
        let graph = graphs::assorted(rng, 6, 2);
        let game = GeographyGame::new(&graph, NodeIndex::new(0)).unwrap();
        let vertex = |rng: &mut Rng| NodeIndex::new(rng.usize(..=graph.node_count()));
        assert_unforgeable(rng, game, |rng, proof| forge_geography(rng, proof, vertex));

        let game: GridMoveGame = crate::grid::random_board(rng, 3).text().parse().unwrap();
        let cell = |rng: &mut Rng| Cell::new(rng.usize(..4), rng.usize(..4));
        assert_unforgeable(rng, game, |rng, proof| forge_geography(rng, proof, cell));
    });
}

fn edges(lists: [&[usize]; 2]) -> [Vec<EdgeIndex>; 2] {
    lists.map(|list| list.iter().copied().map(EdgeIndex::new).collect())
}

fn parts(lists: &[&[usize]]) -> Vec<Vec<NodeIndex>> {
    lists.iter().map(|list| list.iter().copied().map(NodeIndex::new).collect()).collect()
}

/// The winner that the proof proves, or its fault.
fn verdict(game: &EdgeColoringGame, proof: coloring::Certificate) -> String {
    game.verify(&proof)
        .map_or_else(|fault| fault.to_string(), |outcome| outcome.winner().unwrap().to_string())
}

#[test]
fn each_fault_of_two_trees_is_named() {
    // The edges are 01, 02, 12, 03, 13, 23.
    let mut game = EdgeColoringGame::new(&graphs::complete(4));
    let trees = |game: &EdgeColoringGame, first: &[usize], second: &[usize]| {
        verdict(game, Trees(edges([first, second])))
    };
    assert_eq!(trees(&game, &[0, 2, 5], &[1, 3, 4]), "Blue");
    assert_eq!(trees(&game, &[0, 2, 6], &[1, 3, 4]), "the graph has no edge 6");
    assert_eq!(
        trees(&game, &[0, 2, 2], &[1, 3, 4]),
        "edge 2 repeats or closes a cycle in the first tree"
    );
    assert_eq!(trees(&game, &[0, 2, 5], &[1, 4]), "the second tree is not connected");
    assert_eq!(trees(&game, &[0, 2, 5], &[1, 3]), "the two trees do not span the same vertices");
    assert_eq!(trees(&game, &[0, 2], &[1, 2]), "the trees miss terminal 3");
    assert_eq!(trees(&game, &[], &[]), "the trees miss terminal 0");
    assert_eq!(
        trees(&game, &[0, 2, 5], &[1, 2, 4]),
        "the trees share 1 free edges, and may share 0"
    );
    game.play(EdgeIndex::new(3)).unwrap();
    assert_eq!(trees(&game, &[0, 2, 5], &[1, 3, 4]), "edge 3 is red");
    assert_eq!(trees(&game, &[0, 2, 5], &[1, 2, 4]), "Blue");
    assert_eq!(
        trees(&game, &[0, 2, 5], &[1, 2, 5]),
        "the trees share 2 free edges, and may share 1"
    );
}

#[test]
fn each_fault_of_a_partition_is_named() {
    let mut game = EdgeColoringGame::new(&graphs::cycle(4));
    let partition =
        |game: &EdgeColoringGame, lists: &[&[usize]]| verdict(game, Partition(parts(lists)));
    assert_eq!(partition(&game, &[&[0], &[1], &[2, 3]]), "Red");
    assert_eq!(partition(&game, &[&[0, 1, 2, 3]]), "the partition has fewer than two parts");
    assert_eq!(partition(&game, &[&[0, 1], &[], &[2, 3]]), "part 1 is empty");
    assert_eq!(partition(&game, &[&[0, 1], &[4], &[2, 3]]), "the graph has no vertex 4");
    assert_eq!(partition(&game, &[&[0, 1], &[1], &[2, 3]]), "vertex 1 is listed twice");
    assert_eq!(partition(&game, &[&[0], &[1], &[2]]), "vertex 3 is in no part");
    assert_eq!(
        partition(&game, &[&[0, 1], &[2, 3]]),
        "2 free edges cross the 2 parts, and at most 1 may"
    );
    game.play(EdgeIndex::new(0)).unwrap();
    assert_eq!(
        partition(&game, &[&[0], &[1, 2, 3]]),
        "1 free edges cross the 2 parts, and at most 0 may"
    );
    game.play(EdgeIndex::new(1)).unwrap();
    assert_eq!(partition(&game, &[&[0, 1], &[2, 3]]), "blue edge 1 crosses the parts");
}

#[test]
fn each_fault_of_a_separation_is_named() {
    // The edges are 01, 12, 23, 30, and the terminals face each other.
    let square = |first| {
        let rules = Rules::default().first(first).terminals([0, 2].map(NodeIndex::new));
        EdgeColoringGame::with_rules(&graphs::cycle(4), rules).unwrap()
    };
    let singletons = || parts(&[&[0], &[1], &[2], &[3]]);
    let separation = |game: &EdgeColoringGame, t, first: &[usize], second: &[usize]| {
        let terminals = [0, t].map(NodeIndex::new);
        verdict(
            game,
            Separation { partition: singletons(), terminals, forests: edges([first, second]) },
        )
    };
    let mut game = square(Color::Red);
    assert_eq!(separation(&game, 2, &[0], &[1, 2, 3]), "Red");
    assert_eq!(separation(&game, 1, &[0], &[1, 2, 3]), "vertex 1 is not a terminal");
    assert_eq!(
        separation(&game, 0, &[0], &[1, 2, 3]),
        "the first forest, with the parts, joins terminals 0 and 0"
    );
    assert_eq!(
        separation(&game, 2, &[0, 1], &[2, 3]),
        "the first forest, with the parts, joins terminals 0 and 2"
    );
    assert_eq!(
        separation(&game, 2, &[], &[0, 1, 2, 3]),
        "edge 3 closes a cycle in the second forest"
    );
    assert_eq!(separation(&game, 2, &[0], &[0, 1, 2]), "edge 0 is listed twice");
    assert_eq!(
        separation(&game, 2, &[0], &[1, 2]),
        "edge 3 crosses the parts and is in neither forest"
    );
    assert_eq!(
        verdict(&game, Partition(singletons())),
        "a partition alone proves nothing unless every vertex is a terminal"
    );
    game.play(EdgeIndex::new(0)).unwrap();
    assert_eq!(separation(&game, 2, &[0, 2], &[1, 3]), "edge 0 is not free");

    let game = square(Color::Blue);
    assert_eq!(separation(&game, 2, &[0, 2], &[1, 3]), "Red");
    assert_eq!(
        separation(&game, 2, &[0], &[1, 2, 3]),
        "the second forest, with the parts, joins terminals 0 and 2"
    );
}

#[test]
fn each_fault_of_a_matching_and_barrier_is_named() {
    let verdict = |game: &GeographyGame, matching: &[(u32, u32)], barrier: &[u32]| {
        let proof = geography::Certificate {
            matching: matching.iter().map(|&(u, v)| (u.into(), v.into())).collect(),
            barrier: barrier.iter().map(|&vertex| vertex.into()).collect(),
        };
        game.verify(&proof).map_err(|fault| fault.to_string())
    };
    let mut game = GeographyGame::new(&graphs::path(3), NodeIndex::new(0)).unwrap();
    assert_eq!(verdict(&game, &[(1, 2)], &[]), Ok(Outcome::Win(Seat::Second)));
    let fault = |game: &GeographyGame, matching: &[(u32, u32)], barrier: &[u32]| {
        verdict(game, matching, barrier).unwrap_err()
    };
    assert_eq!(
        fault(&game, &[(0, 2)], &[]),
        "NodeIndex(0) and NodeIndex(2) are matched but not adjacent"
    );
    assert_eq!(fault(&game, &[(0, 1), (1, 2)], &[]), "NodeIndex(1) is in the matching twice");
    assert_eq!(fault(&game, &[(1, 2)], &[1, 1]), "NodeIndex(1) is in the barrier twice");
    assert_eq!(fault(&game, &[(1, 2)], &[3]), "NodeIndex(3) in the barrier is visited or unknown");
    assert!(
        fault(&game, &[], &[1]).contains("misses 3 vertices, and the barrier of 1 leaves 2 odd")
    );
    assert!(
        fault(&game, &[(0, 1)], &[1])
            .starts_with("the token is matched but lies in an odd component")
    );
    game.play(NodeIndex::new(1)).unwrap();
    assert_eq!(fault(&game, &[(0, 1)], &[]), "NodeIndex(0) in the matching is visited or unknown");
}
