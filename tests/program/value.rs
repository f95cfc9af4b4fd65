//! The `value` command, and `play` for its games.

use serde_json::json;

use crate::run::{K4, answer, assert_misused, assert_refused, file, json};

const ROW: &str = "a b\nb c\nc d\nd e\n";

#[test]
fn it_prints_a_nimber_for_each_graph() {
    // One vertex, an edge, and paths of three and four vertices.
    let graphs = "@\nA_\nBg\nCh\n";
    assert_eq!(answer("value node-kayles", graphs), "1\n1\n2\n0\n");
    assert_eq!(answer("value arc-kayles -", graphs), "0\n1\n1\n2\n");
    assert_eq!(answer("value arc-kayles", "a b\nb a\nb c\nc b\nc d\nd c\n"), "2\n");
}

#[test]
fn its_json_names_the_moves_as_the_file_does() {
    assert_eq!(
        json("value node-kayles", ROW),
        json!({"nimber": 3, "winner": "first", "winning_moves": ["c"]})
    );
    assert_eq!(json("value arc-kayles", "a b\nb c\nc d\n")["winning_moves"], json!([1]));
    assert_eq!(
        json("value arc-kayles", K4),
        json!({"nimber": 0, "winner": "second", "winning_moves": []})
    );
}

#[test]
fn a_spent_budget_and_too_large_a_graph_are_refused_with_their_line() {
    assert_refused("value arc-kayles --max-nodes 1", K4, &["line 1", "node limit"]);
    assert_eq!(answer("value node-kayles --memory 1K", ROW), "3\n");
    let path: String = (0..256).map(|v| format!("v{v} v{}\n", v + 1)).collect();
    assert_refused("value node-kayles", path, &["more than 256 vertices in one component"]);
    assert_misused("value chess", "", "node-kayles");
}

#[test]
fn play_shows_what_is_left_and_takes_names() {
    file("value-row.txt", ROW);
    let seen = answer("play node-kayles value-row.txt", "x\nc\nb\n");
    for part in
        ["  b, next to a c\n", "no vertex \"x\"", "taken: c a\n left:\n  e\n", "has been taken"]
    {
        assert!(seen.contains(part), "{part:?} in {seen}");
    }
    let seen = answer("play arc-kayles value-row.txt", "b a\n");
    assert!(seen.contains(" left: 0 (a b), 1 (b c), 2 (c d), 3 (d e)\n"), "{seen}");
    assert!(seen.contains("taken: 0 (a b), 2 (c d)\n") && seen.contains("The computer wins."));
}

#[test]
fn snort_and_col_print_conways_values() {
    let graphs = "@\nA_\nBg\n";
    assert_eq!(answer("value snort", graphs), "*\n{1|-1}\n{2|-2}\n");
    assert_eq!(answer("value col", graphs), "*\n0\n0\n");
    assert_eq!(
        json("value snort --first red", "a b\nb c\n"),
        json!({"value": "{2|-2}", "mean": "0", "temperature": "2", "winner": "red", "winning_moves": ["b"]})
    );
    assert_eq!(json("value col", "a b\nb c\n")["winner"], "red");
    assert_refused("value snort --max-nodes 1", K4, &["line 1", "node limit"]);
    assert_misused("value node-kayles --json --first red", K4, "--first is for snort and col");
}

#[test]
fn play_shows_the_paint_and_the_moves_that_are_open() {
    file("value-paint.txt", ROW);
    let seen = answer("play snort value-paint.txt --first red", "a\nd\n");
    for part in [" blue: d\n  red: a\nblank:\n  b, next to c\n", "moves: b\n", "is painted"] {
        assert!(seen.contains(part), "{part:?} in {seen}");
    }
    let seen = answer("play col value-paint.txt", "a\nb\n");
    assert!(seen.contains(" blue: a\n") && seen.contains("the mover's color"), "{seen}");
}

#[test]
fn a_value_too_long_to_print_still_has_its_temperature_and_winner() {
    let star = |size| (0..size).map(move |leaf| format!("hub{size} leaf{size}-{leaf}\n"));
    let stars: String = (1..=24).rev().flat_map(star).collect();
    assert_refused("value snort", &stars, &["bytes of text", "--json"]);
    let solved = json("value snort", &stars);
    assert_eq!([&solved["value"], &solved["temperature"]], [&json!(null), &json!("24")]);
    assert_eq!(solved["winner"], "blue");
}

#[test]
fn snort_and_col_draw_their_thermographs() {
    let picture = crate::run::answer("value snort --draw -", "Bg\n");
    assert!(picture.starts_with("<svg") && picture.contains("temperature 2<"), "{picture}");
}

#[test]
fn the_winner_needs_no_value_and_is_printed_when_that_is_out_of_reach() {
    let across = (0..25).filter(|v| v % 5 > 0).map(|v| format!("{} {v}\n", v - 1));
    let grid: String = across.chain((5..25).map(|v| format!("{} {v}\n", v - 5))).collect();
    assert_eq!(answer("value snort --winner --first red", &grid), "red\n");
    assert_eq!(json("value node-kayles --winner", &grid), json!({"winner": "first"}));
    let stopped = crate::run::run("value snort --max-nodes 20000", &grid);
    assert_eq!((stopped.status, &*stopped.stdout), (Some(1), "open; winner: blue\n"));
    assert!(stopped.stderr.contains("still open: the value"));
}
