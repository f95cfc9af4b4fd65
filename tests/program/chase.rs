//! `token`, `geography --directed` and `cops`.

use serde_json::json;

use crate::run::{answer, assert_misused, assert_refused, file, json};

/// A ring a-b-c, from which a way leads out to the dead end "e e".
const ARCS: &str = "from,to\na,b\nb,c\nc,a\nc,d\nd,e e\n";
const SQUARE: &str = "a b\nb c\nc d\nd a\n";

#[test]
fn token_gives_every_vertex_its_verdict_and_distance() {
    assert_eq!(answer("token", ARCS), "a draw\nb draw\nc draw\nd win 1\n\"e e\" loss 0\n");
    assert_eq!(answer("token", "&AO\n&?\n&@_\n"), "0 win 1\n1 loss 0\n\n\n0 draw\n");
    let row = json!({"vertex": "d", "verdict": "win", "distance": 1});
    assert_eq!(json("token", ARCS)["vertices"][3], row);
    assert_eq!(
        answer("token --start c", ARCS),
        "winner: nobody\nwinning moves:\ndrawing moves: a\n"
    );
    let solved = json("token --start d", ARCS);
    assert_eq!((&solved["winner"], &solved["distance"]), (&json!("first"), &json!(1)));
    assert_eq!((&solved["winning_moves"], &solved["certificate"][3]), (&json!(["e e"]), &row));
    assert_refused("token --start z", ARCS, &["--start", "no vertex \"z\""]);
    assert_misused("token --both-directions merge", ARCS, "arcs keep their directions");
}

#[test]
fn nimbers_need_an_acyclic_graph() {
    assert_eq!(answer("token --nimbers", "a b\nb c\na c\n"), "a 2\nb 1\nc 0\n");
    assert_eq!(
        json("token --nimbers", "a b\n")["vertices"][0],
        json!({"vertex": "a", "nimber": 1})
    );
    assert_refused("token --nimbers", "a b\nb c\nc b\n", &["vertex b lies on a cycle"]);
}

#[test]
fn a_record_tells_a_lost_draw_from_a_lost_win() {
    file("token-moves.txt", "b\nc\nd\ne e\n");
    let words = "token --start a --record token-moves.txt";
    assert!(
        answer(words, ARCS).contains("round 2: First played d, but a would have kept the draw\n")
    );
    let mistake =
        json!({"ply": 2, "player": "first", "played": "d", "better_move": "a", "draw": "before"});
    assert_eq!(json(words, ARCS)["review"], json!([mistake]));
}

#[test]
fn directed_geography_follows_the_arcs() {
    assert_eq!(answer("geography --directed", ARCS), "d\n");
    assert_eq!(json("geography --directed", "a b\nb a\n"), json!({"winning_starts": ["a", "b"]}));
    file("directed-moves.txt", "b\nc\n");
    let solved = json("geography --directed --start a --record directed-moves.txt", ARCS);
    assert_eq!(solved, json!({"winner": "second", "winning_moves": [], "review": []}));
    assert_refused("geography --directed --max-nodes 0", ARCS, &["node limit"]);
    assert_refused("geography", "&AO\n", &["digraph6"]);
    assert_misused("geography --max-nodes 5", ARCS, "only --directed");
    assert_misused("geography --directed --draw -", ARCS, "--draw");
}

#[test]
fn cops_gives_the_number_or_the_game() {
    assert_eq!(answer("cops", "IheA@GUAo\nA?\nBw\n"), "3\n2\n1\n");
    assert_eq!(json("cops", SQUARE), json!({"cop_number": 2}));
    assert_eq!(
        answer("cops --cops 2", SQUARE),
        "winner: cops\nwinning moves: a b c d\ncapture time: 1\n"
    );
    let escape = json!({"winner": null, "winning_moves": [], "capture_time": null});
    assert_eq!(json("cops --cops 1", SQUARE), escape);
    assert_refused(
        "cops --cops 2 --memory 100B",
        SQUARE,
        &["memory limit after 0 nodes", "--memory"],
    );
    assert_misused("cops --cops 0", SQUARE, "--cops");
}

#[test]
fn a_round_holds_every_cops_move() {
    // The cops stand on one side of a gap, and the robber in the end walks up to one.
    file("cops-moves.txt", "x\ny\nc\nx\ny\nc\n");
    let seen = answer("cops --cops 2 --header-lines 0 --record cops-moves.txt", "x y\nb c\n");
    assert!(
        seen.contains("round 1: Cops played y, but b would have won\nmoves: 6, mistakes: 1"),
        "{seen}"
    );
    file("robber-moves.txt", "a\nx\nc\na\nx\nb\n");
    let seen = answer("cops --cops 2 --record robber-moves.txt", format!("{SQUARE}x y\n"));
    assert!(seen.contains("round 2: Robber played b, but c would have kept the draw"), "{seen}");
}

#[test]
fn play_lets_a_side_move_twice_and_tells_when_a_draw_repeats() {
    file("play-square.txt", SQUARE);
    let seen = answer("play cops play-square.txt", "a\nundo\nb\nb\nundo\nredo\nhint\n");
    assert!(seen.contains("moves of cop 2") && seen.contains("cops: b b\nrobber: d"), "{seen}");
    let seen = answer("play cops play-square.txt --as robber", "b\n");
    assert_eq!(seen.split("Robber>").next().unwrap().matches("The computer plays").count(), 2);
    assert!(seen.contains("The computer wins."), "{seen}");

    file("play-arcs.txt", ARCS);
    let repeats = |typed: &str| {
        answer("play token play-arcs.txt --start a", typed).matches("here before").count()
    };
    assert_eq!([repeats("b\na\n"), repeats("b\na\nc\n"), repeats("b\nundo\nb\n")], [0, 1, 0]);
    assert!(
        answer("play token play-arcs.txt --start c", "hint\n").contains("Hint: a keeps the draw.")
    );
}
