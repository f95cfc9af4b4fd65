//! The `parity` command.

use serde_json::json;

use crate::run::{answer, assert_misused, assert_refused, file, json};

const GAME: &str = "start 4;\n9 2 0 4,2 \"<b>\\N & c\";\n2 1 1 2;\n4 0 1 9;\n";

#[test]
fn it_prints_the_solution_in_the_files_ids() {
    assert_eq!(answer("parity", GAME), "paritysol 9;\n2 1 2;\n4 0;\n9 0 4;\n");
    let keys = json!({"winner": "even", "even": [4, 9], "odd": [2], "strategy": [[2, 2], [9, 4]]});
    assert_eq!(json("parity", GAME), keys);
}

#[test]
fn it_checks_the_solution_of_another_tool() {
    file("true.sol", "paritysol 9;\n9 0 4;\n4 0;\n2 1 2;\n");
    assert_eq!(answer("parity --check true.sol", GAME), "the solution is right\n");
    file("false.sol", "9 1;\n4 1 9;\n2 1 2;\n");
    assert_refused("parity --check false.sol", GAME, &["false.sol", "cycle through vertex 9"]);
    assert_misused("parity --check -", GAME, "needs a file");
}

#[test]
fn bad_input_and_a_spent_budget_name_their_cause() {
    assert_refused("parity", "0 1 0 1;\n1 1 0", &["line 2", "cut short"]);
    assert_refused("parity --max-nodes 1", GAME, &["node limit", "still open: 3 of the vertices"]);
    let stopped = crate::run::run("parity --max-nodes 1", format!("{GAME}11 0 0;"));
    assert_eq!(stopped.stdout, "paritysol 11;\n11 1;\n");
}

#[test]
fn its_picture_has_shapes_colors_bold_choices_and_names_as_text() {
    let picture = answer("parity --draw -", GAME);
    for part in
        ["digraph", "2 -> 1 [penwidth=3", "2 -> 0 []", r#""<b>\\N &amp; c: 2" shape=ellipse"#]
    {
        assert!(picture.contains(part), "{part} in {picture}");
    }
    assert!(picture.contains(r#""2: 1" shape=box style="filled,dashed""#));
}
