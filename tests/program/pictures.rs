//! `--draw`, and names that try to be more than text.

use std::process::Command;

use crate::run::{K4, answer, assert_refused, file, json, pipe, read, run};

const SLY: &str =
    "a,\"x\"\"]; <b>&lt;\\N\u{1b}[2J\u{202e}\\\"\nb,\"x\"\"]; <b>&lt;\\N\u{1b}[2J\u{202e}\\\"\n";

#[test]
fn a_board_shows_its_pieces_matching_winning_moves_and_mistakes() {
    assert_eq!(answer("grid --draw board.svg", "1 4\nO.OX\n1\n1 3\n1 4"), "1\n1\n");
    let svg = read("board.svg");
    // The key has one more ring and one more mistake.
    let counts = ["r=\"11\"", "stroke-width=\"30\"", "fill=\"none\"", ">?<"]
        .map(|mark| svg.matches(mark).count());
    assert_eq!(counts, [3, 2, 2, 2]);
    // Both moves take the blank to the right, so the first head's tip lies right of its
    // middle, 136.
    assert!(
        svg.matches("<polygon").count() == 3 && svg.contains("\"143,76 131,83 131,69\""),
        "{svg}"
    );
    assert!(svg.contains("White to move, White wins") && svg.ends_with("</svg>\n"));
}

#[test]
fn bridg_it_shows_the_end_of_the_record() {
    file("drawn.txt", "1 1\n3 1\n1 3\n");
    let svg = answer("bridg-it 2 --record drawn.txt --draw -", "");
    assert!(svg.starts_with("<svg") && svg.contains("Blue has won"));
    assert_eq!([svg.matches("<path").count(), svg.matches("dasharray").count()], [3 + 2, 1 + 1]);
}

#[test]
fn a_graph_shows_its_colors_and_certificate() {
    file("colored.txt", "0\n");
    let dot = answer("coloring --record colored.txt --draw -", K4);
    let counts = [" -- ", "style=dashed", "label=\" AB\"", "peripheries=2"]
        .map(|mark| dot.matches(mark).count());
    assert_eq!(counts, [6, 1, 1, 4]);
    let dot = answer("coloring --draw -", "a b\na b\nb c");
    let weak: Vec<_> = dot.lines().filter(|line| line.contains(":#")).collect();
    assert!(weak.len() == 1 && weak[0].contains("1 -- 2"), "{dot}");
    assert_eq!(dot.matches("subgraph cluster").count(), 1);
    file("two-colors.txt", "0\n2\n");
    let dot = answer(
        "coloring --terminals a,d --record two-colors.txt --draw -",
        "a b\na c\nb d\nc d\nb c",
    );
    assert!(dot.contains("two forests") && dot.matches("penwidth=5").count() == 1, "{dot}");

    file("step.txt", "b\n");
    let dot = answer("geography --start a --record step.txt --draw -", "a b\nb c\nb d\nb c");
    let counts = [" -- ", "penwidth=6", "shape=box", "peripheries=2", "style=dashed"]
        .map(|mark| dot.matches(mark).count());
    assert_eq!(counts, [3, 1, 1, 2, 2]);
    assert_eq!(answer("geography --draw -", "A_\nBw").matches("peripheries=2").count(), 2);
}

#[test]
fn a_picture_never_destroys_the_input_or_an_older_picture() {
    file("kept.txt", K4);
    assert_refused("coloring kept.txt --draw ./kept.txt", "", &["overwrite"]);
    assert_refused("coloring --draw kept.txt", "4 6\n", &["line 1"]);
    assert_eq!(read("kept.txt"), K4);
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_never_destroys_a_redirected_input() {
    file("redirected.txt", K4);
    let script =
        ["-c", "\"$0\" coloring --draw redirected.txt < redirected.txt", crate::run::PROGRAM];
    let run = pipe(Command::new("sh").args(script).current_dir(env!("CARGO_TARGET_TMPDIR")), b"");
    assert_eq!((run.status, &*read("redirected.txt")), (Some(1), K4));
}

#[test]
fn a_name_stays_text_in_json_dot_and_the_terminal() {
    assert_eq!(json("geography", SLY)["winning_starts"][0], "x\"]; <b>&lt;\\N\u{1b}[2J\u{202e}\\");
    assert_eq!(answer("geography", SLY), "\"x\"\"]; <b>&lt;\\N\\u{1b}[2J\\u{202e}\\\"\n");
    assert!(
        answer("coloring --draw -", SLY)
            .contains("\"x\\\"]; <b>&amp;lt;\\\\N\\\\u{1b}[2J\\\\u{202e}\\\\\"")
    );
    assert!(!run("coloring", "a,b\n\u{1b}[2J\nb,c").stderr.contains('\u{1b}'));
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_renders_a_name_as_text() {
    for words in ["coloring --draw -", "geography --draw -", "geography --start a --draw -"] {
        let svg = pipe(Command::new("dot").arg("-Tsvg"), answer(words, SLY).as_bytes());
        assert_eq!((svg.status, svg.stdout.matches("class=\"node\"").count()), (Some(0), 3));
        assert!(svg.stdout.contains("x&quot;]; &lt;b&gt;&amp;lt;\\N\\u{1b}[2J"), "{svg:?}");
    }
}
