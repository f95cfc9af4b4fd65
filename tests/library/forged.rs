//! For each condition of each checker of a search, a forged proof that only this condition stops.

use std::fmt::Debug;

use graph_games::hex::{self, Rules};
use graph_games::impartial::NimberProof;
use graph_games::pursuit::{self, CopCertificate, Escape};
use graph_games::search::{Budget, Strategy};
use graph_games::{
    CertificateError, Certified, ColGame, Color, CombinatorialGame, HexGame, Mirror,
    NodeKaylesGame, Numbers, Outcome, Status, SumCertificate,
};

use crate::search::{Arena, At};
use crate::support::graphs;

#[track_caller]
fn assert_stopped(verdict: Result<impl Debug, CertificateError>, fault: &str) {
    assert!(verdict.as_ref().is_err_and(|it| it.to_string().contains(fault)), "{verdict:?}");
}

#[test]
fn strategies() {
    // From 0 the mover can lose at 1, go round by 2, or let the opponent move twice and lose.
    let (own, other) = (Status::ToMove(0), Status::ToMove(1));
    let [won, lost] = [0, 1].map(|winner| (Status::Over(Outcome::Win(winner)), vec![]));
    let arena: Arena =
        vec![(own, vec![1, 2, 3]), lost, (other, vec![0]), (other, vec![4]), (other, vec![5]), won];
    let check =
        |numbers: &[u32]| Strategy::MoverWins(Numbers(numbers.into())).verify(&At(&arena, 0));
    assert_eq!(check(&[2, 0]), Ok(Outcome::Win(0)));
    assert_stopped(check(&[0]), "ends against the claim");
    assert_stopped(check(&[1]), "never ends");
    assert_stopped(check(&[3]), "no move 3");
    assert_stopped(check(&[2]), "ends too early");
    assert_stopped(check(&[2, 1]), "a move for the opponent");
    assert_stopped(check(&[2, 0, 0]), "goes on after");
    let half_true = Strategy::Draw([Numbers(vec![1]), Numbers(vec![0, 0, 0, 0])]);
    assert_stopped(half_true.verify(&At(&arena, 0)), "ends against the claim");
}

#[test]
fn nimbers() {
    // A path of three vertices is worth *2, and a triangle and a single vertex *.
    let game =
        NodeKaylesGame::new(&graphs::build(6, [(0, 1), (1, 2), (3, 4), (4, 5), (3, 5)])).unwrap();
    let check = |steps: &[&[u32]]| {
        game.verify_nimber(&SumCertificate::Search(NimberProof(Numbers(steps.concat()))))
    };
    let (ends, triangle): (&[u32], &[u32]) =
        (&[0, 0, 0, 0, 0, 0, 1, 1, 0, 2, 0, 1, 1], &[0, 0, 1, 1, 1]);
    assert_eq!(check(&[ends, &[1, 2], triangle]).unwrap().get(), 3);
    assert_stopped(check(&[ends, &[1, 1], triangle]), "a move may lead to *");
    assert_stopped(check(&[ends, &[1, 3], triangle]), "no move leads to a nimber below");
    assert_stopped(check(&[&[0, 0, 0, 2, 0]]), "is not proved");
    assert_stopped(check(&[ends, &[2, 0], triangle]), "is not proved");
    assert_stopped(check(&[&[0, 0, 2]]), "not there");
    assert_stopped(check(&[&[0, 1, 0]]), "not there");
    assert_stopped(check(&[&[1, 0]]), "not there");
    assert_stopped(check(&[&[0, 0, 0, 4, 0]]), "no known kind");
    assert_stopped(check(&[triangle, &[0, 0, 0, 3, 1, 0]]), "not there");
    for map in [&[3, 0, 1, 2][..], &[3, 0, 1, 0], &[2, 0, 1], &[3, 0, 1, 9]] {
        assert_stopped(check(&[triangle, &[0, 0, 0, 3, 0], map]), "not the same");
    }
}

#[test]
fn mirrors() {
    fn mirror<T>(opening: Option<u32>, pairs: &[[u32; 2]]) -> SumCertificate<T> {
        SumCertificate::Mirror(Mirror { opening, pairs: pairs.into() })
    }
    let kayles = |graph, proof| NodeKaylesGame::new(&graph).unwrap().verify(&proof);
    assert!(kayles(graphs::path(5), mirror(Some(2), &[[0, 4]])).is_ok());
    assert_stopped(kayles(graphs::path(5), mirror(Some(5), &[])), "illegal");
    assert_stopped(kayles(graphs::path(3), mirror(None, &[[0, 2], [1, 1]])), "twice");
    assert_stopped(kayles(graphs::build(3, []), mirror(None, &[[0, 2]])), "not the vertices");
    assert_stopped(
        kayles(graphs::build(4, [(0, 1)]), mirror(None, &[[0, 2], [1, 3]])),
        "has no image",
    );
    assert_stopped(kayles(graphs::path(2), mirror(None, &[[0, 1]])), "closes its image");
    let mut col = ColGame::new(&graphs::path(3), Color::Blue).unwrap();
    col.play(1.into()).unwrap();
    assert_stopped(col.verify(&mirror(None, &[[0, 2]])), "not open in turn");
}

#[test]
fn lemmas() {
    // Two relays between the terminals 0 and 3, and a longer way.
    let graph = graphs::build(6, [(0, 1), (0, 2), (1, 3), (2, 3), (0, 4), (4, 5), (5, 3)]);
    let check_after = |played: &[u32], winner, lemmas: &[&[u32]]| {
        let mut game = HexGame::new(&graph, Rules::new([0.into(), 3.into()], Color::Red)).unwrap();
        played.iter().for_each(|&vertex| game.play(vertex.into()).unwrap());
        game.verify(&hex::Certificate { winner, lemmas: Numbers(lemmas.concat()) })
    };
    let (blue, red) = (
        |it: &[&[u32]]| check_after(&[], Color::Blue, it),
        |it: &[&[u32]]| check_after(&[], Color::Red, it),
    );
    let [over_1, over_2, both]: [&[u32]; 3] =
        [&[0, 3, 0, 1, 3], &[0, 3, 0, 2, 3], &[3, 4, 1, 1, 2, 0]];
    assert_eq!(blue(&[over_1, over_2, both]), Ok(Outcome::Win(Color::Blue)));
    assert_eq!(blue(&[over_1, &[4, 0, 1, 2, 0]]), Ok(Outcome::Win(Color::Blue)));
    assert_stopped(blue(&[]), "no lemma");
    assert_stopped(blue(&[&[5]]), "no known kind");
    assert_stopped(blue(&[&[0, 2, 0, 6]]), "no vertex 6");
    assert_stopped(blue(&[over_1, &[2, 0, 1]]), "not there");
    assert_stopped(blue(&[&[0, 0]]), "no such path");
    assert_stopped(red(&[&[0, 1, 0]]), "no such path");
    assert_stopped(blue(&[&[0, 2, 0, 3]]), "lacks an edge");
    assert_stopped(blue(&[&[1, 3, 1, 2, 4]]), "no use to Blue");
    assert_stopped(red(&[&[1, 1, 1]]), "leaves a way");
    assert_stopped(blue(&[&[0, 2, 0, 1], &[0, 2, 2, 3], &[2, 0, 1]]), "end to end");
    assert_stopped(
        blue(&[over_1, over_2, both, &[0, 2, 3, 5], &[2, 0, 1], &[2, 0, 2]]),
        "zones overlap",
    );
    assert_stopped(blue(&[&[3, 0]]), "no answers");
    assert_stopped(blue(&[over_1, &[0, 2, 0, 2], both]), "different goals");
    assert_stopped(blue(&[over_1, &[4, 0, 1, 4, 0]]), "not enough");
    assert_stopped(blue(&[over_1, &[4, 0, 1, 1, 0]]), "not enough");
    assert_stopped(blue(&[&[0, 2, 0, 1]]), "not about the terminals");
    assert_stopped(blue(&[over_1]), "lacks a stone");
    assert_stopped(blue(&[over_1, &[3, 2, 1, 0]]), "lacks a stone");
    assert_stopped(check_after(&[1], Color::Blue, &[over_1]), "a vertex of the loser's");
}

#[test]
fn cop_numbers() {
    let proof = |graph: &graphs::Graph| pursuit::cop_certificate(graph, Budget::default()).unwrap();
    let (ring, path) = (graphs::cycle(4), graphs::path(4));
    let changed = |graph, change: &dyn Fn(&mut CopCertificate)| {
        let mut proof = proof(&ring);
        change(&mut proof);
        proof.verify(graph)
    };
    let alone = |graph| {
        graph_games::CopsAndRobberGame::new(graph, 1, Budget::default()).unwrap().certificate()
    };
    let two =
        graph_games::CopsAndRobberGame::new(&path, 2, Budget::default()).unwrap().certificate();
    assert_eq!(changed(&ring, &|_| {}), Ok(2));
    assert_stopped(changed(&ring, &|it| it.components.clear()), "other components");
    assert_stopped(changed(&ring, &|it| it.components[0].cops = 0), "from 1 to 1024");
    assert_stopped(
        changed(&ring, &|it| (it.components[0].cops, it.components[0].capture) = (1, alone(&ring))),
        "catch nobody",
    );
    let on_path = |escape: Escape| {
        changed(&path, &|it| {
            (it.components[0].capture, it.components[0].escape) = (two.clone(), escape.clone())
        })
    };
    assert_stopped(on_path(Escape::Strategy(alone(&path))), "fewer cops");
    for haven in [vec![], vec![0, 1, 2, 3], vec![1, 0], vec![4]] {
        assert_stopped(on_path(Escape::Haven(haven)), "not safe");
    }
}

#[test]
fn the_text_of_numbers_is_exact_or_refused() {
    let numbers = Numbers(vec![0, 31, 32, 1023, 1024, u32::MAX]);
    assert_eq!(numbers.to_string().parse(), Ok(numbers));
    for (text, fault) in [
        ("A=", "not a digit"),
        ("g", "too early"),
        ("______E", "32 bits"),
        ("ggggggggA", "32 bits"),
    ] {
        assert_stopped(text.parse::<Numbers>(), fault);
    }
}
