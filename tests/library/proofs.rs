//! The proofs of the games that search: true ones are accepted, and damaged ones prove nothing false.

use fastrand::Rng;
use graph_games::conformance::Conformance;
use graph_games::hex::{self, Board, Rules};
use graph_games::impartial::{Grundy, Impartial, NimberProof};
use graph_games::search::{Budget, Limit, MinimaxGame, SearchError, Strategy, Tablebase};
use graph_games::{
    ArcGeographyGame, ArcKaylesGame, Certified, ColGame, Color, CombinatorialGame,
    CopsAndRobberGame, DirectedGeographyGame, HexGame, NodeKaylesGame, Numbers, SnortGame,
    SumCertificate, pursuit,
};

use crate::coloring::COLORS;
use crate::search::{At, random_arena};
use crate::support::{for_seeds, graphs};

trait Damage: Clone {
    fn damage(&mut self, rng: &mut Rng);
}

impl Damage for Numbers {
    fn damage(&mut self, rng: &mut Rng) {
        let (at, bound) = (rng.usize(..=self.0.len()), [3, 12, u32::MAX][rng.usize(..3)]);
        match rng.u8(..5) {
            0 => self.0.insert(at, rng.u32(..=bound)),
            1 => self.0.truncate(at),
            2 => _ = self.0.drain(at..rng.usize(at..=self.0.len())),
            _ => self.0.iter_mut().skip(at).take(1).for_each(|it| *it = rng.u32(..=bound)),
        }
    }
}

impl Damage for Strategy {
    fn damage(&mut self, rng: &mut Rng) {
        let mut both = match self.clone() {
            Self::MoverWins(one) | Self::MoverLoses(one) => [one.clone(), one],
            Self::Draw(both) => both,
        };
        (0..rng.usize(..3)).for_each(|_| both[rng.usize(..2)].damage(rng));
        let [one, other] = both.clone();
        *self =
            rng.choice([Self::MoverWins(one), Self::MoverLoses(other), Self::Draw(both)]).unwrap();
    }
}

impl Damage for NimberProof {
    fn damage(&mut self, rng: &mut Rng) {
        self.0.damage(rng);
    }
}

impl Damage for hex::Certificate {
    fn damage(&mut self, rng: &mut Rng) {
        self.winner = COLORS[rng.usize(..2)];
        (0..rng.usize(..3)).for_each(|_| self.lemmas.damage(rng));
    }
}

impl<Proof: Damage> Damage for SumCertificate<Proof> {
    fn damage(&mut self, rng: &mut Rng) {
        match self {
            Self::Search(proof) => proof.damage(rng),
            Self::Mirror(mirror) if rng.bool() => {
                mirror.opening = rng.bool().then(|| rng.u32(..40))
            }
            Self::Mirror(mirror) => {
                let [one, other] = [(); 2].map(|()| rng.usize(..mirror.pairs.len()));
                [mirror.pairs[one][0], mirror.pairs[other][1]] =
                    [mirror.pairs[other][1], mirror.pairs[one][0]];
            }
        }
    }
}

/// Along one random game, each proof holds where it was made, also if it was stopped again and again.
/// Damaged or not, it proves nothing false in any position of the game, or in one beside it.
fn assert_proves<G: Certified<Certificate: Damage>>(rng: &mut Rng, mut game: G) {
    let mut proofs = Vec::new();
    for _ in 0..8 {
        let budget = Budget::default().nodes([1, 7, u64::MAX][rng.usize(..3)]);
        let proof = (0..1_000_000).find_map(|_| match game.try_certificate(budget.clone()) {
            Err(SearchError::BudgetSpent { limit: Limit::Nodes, .. }) => None,
            proof => Some(proof.unwrap()),
        });
        assert_eq!(game.verify(proof.as_ref().unwrap()), Ok(game.outcome()));
        proofs.extend(proof);
        let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves())) else { break };
        game.play(mv).unwrap();
    }
    while game.undo().is_some() {
        game.play(rng.choice(Vec::from_iter(game.legal_moves())).unwrap()).unwrap();
        for _ in 0..12 {
            let mut proof = rng.choice(&proofs).unwrap().clone();
            (0..rng.usize(..3)).for_each(|_| proof.damage(rng));
            assert!(game.verify(&proof).ok().is_none_or(|proved| proved == game.outcome()));
        }
        game.undo();
    }
}

fn assert_all_prove(rng: &mut Rng, graph: &graphs::Graph) {
    let first = COLORS[rng.usize(..2)];
    let (node, arc) = (NodeKaylesGame::new(graph).unwrap(), ArcKaylesGame::new(graph).unwrap());
    assert_eq!(
        node.verify_nimber(&node.try_nimber_certificate(Budget::default()).unwrap()),
        Ok(node.nimber())
    );
    assert_eq!(
        arc.verify_nimber(&arc.try_nimber_certificate(Budget::default()).unwrap()),
        Ok(arc.nimber())
    );
    assert_proves(rng, node);
    assert_proves(rng, arc);
    assert_proves(rng, SnortGame::new(graph, first).unwrap());
    assert_proves(rng, ColGame::new(graph, first).unwrap());
    let terminals = [(); 2].map(|()| rng.u32(..graph.node_count() as u32).into());
    assert_proves(rng, HexGame::new(graph, Rules::new(terminals, first)).unwrap());
}

#[test]
fn on_every_small_graph_each_game_and_the_cop_number_have_their_proofs() {
    let rng = &mut Rng::with_seed(1);
    for graph in (1..=5).flat_map(graphs::all_shapes) {
        assert_all_prove(rng, &graph);
        let cops = rng.usize(..3);
        assert_proves(rng, CopsAndRobberGame::new(&graph, cops, Budget::default()).unwrap());
        let number = pursuit::cop_number(&graph, Budget::default()).unwrap();
        assert_eq!(
            pursuit::cop_certificate(&graph, Budget::default()).unwrap().verify(&graph),
            Ok(number)
        );
    }
}

#[test]
fn so_do_random_graphs_with_loops_and_parallel_edges() {
    for_seeds(150, |rng| {
        let graph = graphs::assorted(rng, 13, 2);
        assert_all_prove(rng, &graph);
    });
}

#[test]
fn mirrors_are_proofs_of_graphs_that_no_search_reaches() {
    let (rng, even) = (&mut Rng::with_seed(1), graphs::grid(12, 14));
    let snort = SnortGame::new(&even, Color::Red).unwrap();
    assert!(matches!(snort.certificate(), SumCertificate::Mirror(_)));
    assert_eq!(snort.verify(&snort.certificate()), Ok(snort.outcome()));
    let odd = NodeKaylesGame::new(&graphs::grid(11, 13)).unwrap();
    assert_eq!(odd.verify(&odd.certificate()), Ok(odd.outcome()));
    assert!(odd.verify_nimber(&odd.certificate()).is_err());
    (3..6).for_each(|columns| assert_all_prove(rng, &graphs::grid(4, columns)));
}

#[test]
fn graphs_of_several_words_and_blocks_have_proofs() {
    let (rng, long) = (&mut Rng::with_seed(1), graphs::path(70));
    let union = graphs::shuffled_union(
        rng,
        &[long, graphs::cycle(9), graphs::grid(3, 3), graphs::path(60)],
    );
    assert_proves(rng, NodeKaylesGame::new(&union).unwrap());
    assert_proves(rng, ArcKaylesGame::new(&union).unwrap());
    let stars = graphs::build(300, (0..300).filter(|v| v % 100 > 0).map(|v| (v / 100 * 100, v)));
    let mut snort = SnortGame::new(&stars, Color::Blue).unwrap();
    [0, 100].into_iter().for_each(|center| snort.play(center.into()).unwrap());
    assert_eq!(snort.verify(&snort.certificate()), Ok(snort.outcome()));
}

#[test]
fn hex_has_proofs_on_boards_and_on_sparse_graphs_with_holes() {
    for_seeds(60, |rng| {
        let (board, first) =
            (Board::new(rng.usize(1..6), rng.usize(1..6)).unwrap(), COLORS[rng.usize(..2)]);
        assert_proves(rng, board.game(first));
        let mut graph = graphs::with_random_holes(rng, &graphs::grid(4, 5));
        let terminals = [(); 2].map(|()| graph.add_node(()));
        for (end, vertex) in (0..4).map(|it| (0, it)).chain((16..20).map(|it| (1, it))) {
            _ = graph.try_add_edge(terminals[end], vertex.into(), ());
        }
        assert_proves(rng, HexGame::new(&graph, Rules::new(terminals, first)).unwrap());
    });
}

/// Lemmas are added at random, and kept if they follow. So this tries the checker's logic, apart from
/// what the prover happens to write.
#[test]
fn no_list_of_lemmas_that_follow_proves_the_loser_of_hex_to_win() {
    let mut accepted = 0;
    for_seeds(300, |rng| {
        let graph = if rng.u8(..4) == 0 {
            Board::new(2, 2).unwrap().graph()
        } else {
            graphs::random_simple(rng, 6, 7)
        };
        let game =
            HexGame::new(&graph, Rules::new([4.into(), 5.into()], COLORS[rng.usize(..2)])).unwrap();
        let (mut proof, mut count) =
            (hex::Certificate { winner: COLORS[rng.usize(..2)], lemmas: Numbers(vec![]) }, 0);
        for _ in 0..400 {
            let ([u, v, w, x], [one, other]) =
                ([(); 4].map(|()| rng.u32(..6)), [(); 2].map(|()| rng.u32(..count.max(1))));
            let kinds = [
                vec![0, 2, u, v],
                vec![0, 3, 4, u, 5],
                vec![1, 2, u, v],
                vec![2, one, other],
                vec![3, 4, u, one, v, other],
                vec![4, one, u, v, 2, w, x],
                vec![4, one, u, v, 0],
            ];
            let before = proof.lemmas.0.len();
            proof.lemmas.0.extend(rng.choice(kinds).unwrap());
            match game.verify(&proof) {
                Ok(proved) => {
                    accepted += usize::from(proved == game.outcome() || panic!("{proof:?}"))
                }
                Err(fault) if fault.to_string().contains("the last lemma") => {}
                Err(_) => proof.lemmas.0.truncate(before),
            }
            count += u32::from(proof.lemmas.0.len() > before);
        }
    });
    assert!(accepted > 500, "{accepted}");
}

#[test]
fn both_geographies_have_proofs_and_those_of_acyclic_graphs_stay_small() {
    for_seeds(400, |rng| {
        let arcs = graphs::random_arcs(rng, 8, 26);
        assert_proves(rng, DirectedGeographyGame::new(&arcs, 0.into()).unwrap());
        assert_proves(rng, ArcGeographyGame::new(&arcs, 0.into()).unwrap());
        assert_proves(rng, ArcGeographyGame::from_any_arc(&arcs).unwrap());
    });
    let steps =
        graphs::as_arcs(graphs::build(20_002, (0..20_000).flat_map(|v| [(v, v + 1), (v, v + 2)])));
    let game = DirectedGeographyGame::new(&steps, 0.into()).unwrap();
    assert_eq!(
        game.verify(&game.try_certificate(Budget::default().nodes(50_000)).unwrap()),
        Ok(game.outcome())
    );
}

#[test]
fn a_users_rules_have_proofs_with_draws_extra_turns_and_repetition() {
    for_seeds(300, |rng| {
        let (acyclic, cyclic) = (random_arena(rng, false), random_arena(rng, true));
        assert_proves(rng, MinimaxGame::new(At(&acyclic, 0)));
        assert_proves(rng, Tablebase::build(At(&cyclic, 0), Budget::default()).unwrap());
    });
    let game = Board::new(3, 3).unwrap().game(Color::Red);
    assert_eq!(Conformance::default().games(5).check_certified(&game), Ok(()));
}

/// Take any number from a heap. With `true`, one may also leave it as it is.
struct Nim(bool);

impl Impartial for Nim {
    type Part = u32;
    type Move = u32;

    fn moves(&self, &heap: &u32) -> impl Iterator<Item = u32> {
        0..heap + u32::from(self.0)
    }

    fn after(&self, _: &u32, left: u32) -> impl Iterator<Item = u32> {
        [left].into_iter()
    }
}

#[test]
fn a_proof_of_large_nimbers_goes_on_after_stops_and_under_a_tiny_memo() {
    let mut solver = Grundy::new(Nim(false), Budget::default().nodes(5).memory(1 << 18));
    let proof = (0..100_000).find_map(|_| solver.prove(&[70, 9, 9]).ok()).unwrap();
    assert_eq!(proof.verify(&Nim(false), &[70, 9, 9]).unwrap().get(), 70);
    assert!(proof.verify(&Nim(true), &[70, 9, 9]).is_err());
    assert!(matches!(
        Grundy::new(Nim(true), Budget::default()).prove(&[3]),
        Err(SearchError::Repetition { .. })
    ));
}

#[test]
fn a_proof_that_outgrows_the_memory_is_a_spent_budget() {
    let game = ColGame::new(&graphs::grid(5, 5), Color::Blue).unwrap();
    let stopped = game.try_certificate(Budget::default().memory(1 << 20));
    assert!(matches!(stopped, Err(SearchError::BudgetSpent { limit: Limit::Memory, .. })));
}

#[test]
fn the_cop_number_is_proved_by_tables_or_without_and_never_for_another_graph() {
    let all = [
        graphs::petersen(5, 2),
        graphs::petersen(10, 2),
        graphs::grid(4, 5),
        graphs::cycle(10),
        graphs::path(20),
    ];
    for graph in &all {
        let proof = pursuit::cop_certificate(graph, Budget::default()).unwrap();
        assert!(proof.verify(graph).is_ok());
        for other in &all {
            let number = pursuit::cop_number(other, Budget::default()).unwrap();
            assert!(proof.verify(other).ok().is_none_or(|proved| proved == number));
        }
    }
}
