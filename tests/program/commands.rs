//! What each command prints. The JSON keys asserted here are promised for good.

use serde_json::json;

use crate::run::{K4, answer, assert_misused, assert_refused, file, json, run};

const BOARD: &str = include_str!("../../examples/data/board.txt");
const SQUARE: &str = "4 4\n0 1\n1 2\n2 3\n3 0\n";

#[test]
fn coloring_prints_a_line_for_each_case_with_either_engine() {
    file("cases.txt", include_str!("../../examples/data/graphs.txt"));
    assert_eq!(answer("coloring cases.txt", ""), "YES\nNO\nYES\n");
    assert_eq!(answer("coloring cases.txt --engine minimax", ""), "YES\nNO\nYES\n");
    assert_eq!(answer("coloring -", "1 0\n2 0\n-1 -1\nanything"), "YES\nNO\n");
    assert_eq!(answer("coloring", "-1 -1\n") + &answer("coloring", ""), "");
}

#[test]
fn coloring_takes_a_first_player_and_terminals() {
    assert_eq!(answer("coloring --first blue", "3 3\n0 1\n1 2\n2 0"), "YES\n");
    assert_eq!(answer("coloring --first blue --terminals 0,1", SQUARE), "YES\n");
    assert_eq!(answer("coloring --first blue --terminals 0,2", SQUARE), "NO\n");
    assert_refused("coloring --terminals 0,9", SQUARE, &["--terminals", "no vertex \"9\""]);
    assert_refused("coloring --engine minimax --max-nodes 1", K4, &["line 1", "node limit"]);
}

#[test]
fn coloring_prints_each_kind_of_certificate() {
    let pair = json!({"winner": "blue", "winning_moves": [], "certificate": {"trees": [[0], [1]]}});
    assert_eq!(json("coloring", "2 2\n0 1\n0 1"), pair);
    let single = json!({"winner": "red", "winning_moves": [0], "certificate": {"partition": [["a"], ["b"]]}});
    assert_eq!(json("coloring", "a b"), single);
    let apart = json!({"partition": [[1], [2], [3]], "terminals": [1, 3], "forests": [[], []]});
    assert_eq!(json("coloring --terminals 1,3", "p edge 3 0")["certificate"], apart);
    assert_eq!(
        json("coloring --engine minimax", "a b"),
        json!({"winner": "red", "best_move": 0, "nodes": 1})
    );
}

#[test]
fn coloring_keeps_one_sides_graphs_as_they_came() {
    let graphs = ">>graph6<<C~\r\nBw\n:An\n@\n";
    assert_eq!(answer("coloring --keep blue", graphs), "C~\n@\n");
    assert_eq!(answer("coloring --keep red --engine minimax", graphs), "Bw\n:An\n");
    assert_eq!(answer("coloring --keep red --first blue", graphs), "");
    assert_refused("coloring --keep red", K4, &["--keep needs graph6 or sparse6"]);
    assert_misused("coloring --keep red --json", graphs, "--json");
}

#[test]
fn grid_names_each_of_several_files() {
    file("one.txt", BOARD);
    file("two.txt", ".OX");
    let both = "one.txt:\n2\n4\n7\ntwo.txt:\nwinner: black\nwinning moves:\n";
    assert_eq!(answer("grid one.txt two.txt", ""), both);
    let lines = answer("grid one.txt two.txt --json", "");
    let name = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["file"].clone();
    assert_eq!(lines.lines().map(name).collect::<Vec<_>>(), ["one.txt", "two.txt"]);
    assert_refused("grid one.txt none.txt", "", &["none.txt"]);
    assert_misused("grid one.txt two.txt --draw both.svg", "", "one file");
    assert_misused("grid - -", ".OX", "only one board");
}

#[test]
fn grid_prints_whites_mistakes_as_a_judge_expects() {
    assert_eq!(answer("grid", BOARD), "2\n4\n7\n");
    assert_eq!(answer("grid", "1 3\nO.X\n0\n"), "0\n");
    assert_eq!(answer("grid", "1 5\nO.OXO\n1\n1 1\n"), "0\n");
    assert_eq!(answer("grid", "1 4\nO.OX\n"), "winner: white\nwinning moves: 1,1\n");
    assert_eq!(answer("grid", ".OX"), "winner: black\nwinning moves:\n");
}

#[test]
fn grid_explains_the_mistakes_of_both_players() {
    let explained = answer("grid --explain", BOARD);
    assert!(explained.contains("round 5: Black played 5,5, but 5,3 would have won\n"));
    assert!(explained.ends_with("moves: 14, mistakes: 3\n"));
    let expected = json!({
        "winner": "white",
        "winning_moves": [[1, 1]],
        "certificate": {"matching": [[[1, 1], [1, 2]], [[1, 3], [1, 4]]], "barrier": []},
        "mistakes": [1],
        "review": [{"ply": 0, "player": "white", "played": [1, 3], "better_move": [1, 1]}],
    });
    assert_eq!(json("grid", "1 4\nO.OX\n1\n1 3\n1 4"), expected);
}

#[test]
fn geography_prints_the_winning_starts_or_solves_one() {
    let path = "Oslo,Mo i Rana\nMo i Rana,Tromsø\n";
    assert_eq!(answer("geography", path), "\"Mo i Rana\"\n");
    assert_eq!(
        json("geography", path),
        json!({"winning_starts": ["Mo i Rana"], "matching_size": 1})
    );
    assert_eq!(answer("geography --start 0", SQUARE), "winner: first\nwinning moves: 1 3\n");
    let certificate = json!({"matching": [["Mo i Rana", "Tromsø"]], "barrier": ["Mo i Rana"]});
    let lost = json!({"winner": "second", "winning_moves": [], "certificate": certificate});
    assert_eq!(json("geography --start Oslo", path), lost);
    assert_refused("geography --start Bergen", path, &["--start", "no vertex \"Bergen\""]);
}

#[test]
fn each_graph_command_judges_a_record() {
    file("walk.txt", "# the wrong way\r\nc\r\nd\r\n");
    let judged = answer("geography --start b --record walk.txt", "a b\nb c\nc d");
    assert!(
        judged.ends_with("round 1: First played c, but a would have won\nmoves: 2, mistakes: 1\n")
    );
    assert_refused(
        "geography --start a --record walk.txt",
        "a b\nb c\nc d",
        &["walk.txt: line 2", "no edge leads"],
    );

    file("edges.txt", "b a\n2\nb,a\n");
    let graph = "a b\na b\nb c\nb c";
    assert_eq!(
        answer("coloring --record edges.txt", graph),
        "YES\nround 1: Blue played 2 (b c), but 1 (a b) would have won\nmoves: 3, mistakes: 1\n"
    );
    let review = json!([{"ply": 1, "player": "blue", "played": 2, "better_move": 1}]);
    assert_eq!(json("coloring --record edges.txt", graph)["review"], review);
    assert_eq!(json("coloring --record edges.txt --engine minimax", graph)["review"], review);

    file("bridges.txt", "1 1\n1 3\n3 1\n");
    assert!(
        answer("bridg-it 2 --record bridges.txt", "")
            .contains("round 2: Blue played 3,1, but 3,3 would have won")
    );
    assert_eq!(json("bridg-it 1 --first red", "")["winning_moves"], json!([[1, 1]]));
}

#[test]
fn bad_usage_is_status_2_and_every_command_has_an_example() {
    for words in ["solve", "coloring --first green", "geography --record x", "bridg-it 0", "play"] {
        assert_eq!(run(words, "").status, Some(2), "{words}");
    }
    for (words, cause) in [
        ("coloring --terminals ,", "no vertex is named"),
        ("coloring --max-nodes 9", "--engine minimax"),
        ("coloring --columns 0,1", "from 1"),
        ("coloring --columns 2,2", "different"),
        ("coloring --record -", "the moves need a file"),
        ("geography --start 0 --record -", "the moves need a file"),
        ("coloring --draw - --json", "the picture needs a file"),
        ("coloring --draw graph.SVG", "Graphviz DOT"),
        ("bridg-it --draw board.png", "as SVG"),
    ] {
        assert_misused(words, SQUARE, cause);
    }
    for command in
        ["coloring", "grid", "geography", "bridg-it", "play", "play grid", "play coloring"]
    {
        assert!(
            answer(&format!("{command} --help"), "").contains(&format!("  graph-games {command} "))
        );
    }
}
