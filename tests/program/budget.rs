//! The budget flags, and what a stopped command prints.

use serde_json::{Value, json};

use crate::run::{answer, assert_misused, file, run};

/// A ring with chords, far too large to solve in any of the games.
fn huge() -> String {
    let arcs = (0..251).flat_map(|v| [1, 8, 19, 30].map(|step| (v, (v + step) % 251)));
    // These keep it from having a mirror.
    let arcs = arcs.chain([(1, 3), (5, 99), (7, 150)]);
    arcs.map(|(tail, head)| format!("v{tail} v{head}\n")).collect()
}

/// Standard output and the end of the message, of a command that must be stopped.
#[track_caller]
fn stopped(words: &str, input: &str) -> (String, String) {
    let run = run(words, input);
    assert_eq!(run.status, Some(1), "{run:?}");
    (run.stdout, run.stderr.split_once("still open: ").unwrap().1.trim_end().into())
}

#[track_caller]
fn stopped_json(words: &str, input: &str) -> Value {
    serde_json::from_str(&stopped(&format!("{words} --json"), input).0).unwrap()
}

#[test]
fn time_and_nodes_stop_every_command_that_searches() {
    let letter = |v: u32| char::from_u32(0x4e00 + v % 251).unwrap();
    let word = |v| [1, 8, 19, 30].map(|step| format!("{}{}\n", letter(v), letter(v + step)));
    let (graph, words) = (huge(), (0..251).flat_map(word).collect::<String>());
    for (command, input, open) in [
        ("value node-kayles", &graph, "the nimber"),
        ("value arc-kayles", &graph, "the nimber"),
        ("value snort", &graph, "the value"),
        ("value col --json", &graph, "the value, the winner, 251 of the moves"),
        ("geography --directed", &graph, "251 of the starts"),
        ("geography --directed --start v0", &graph, "the winner, 4 of the moves"),
        ("word-chain", &words, "the winner, 1004 of the moves"),
        ("cops", &graph, "the cop number"),
        ("cops --cops 2", &graph, "the winner"),
    ] {
        for flag in ["--time 0.5ms", "--max-nodes 20"] {
            assert_eq!(stopped(&format!("{command} {flag}"), input).1, open);
        }
    }
}

#[test]
fn a_time_needs_a_unit() {
    for time in ["2s", "500ms", "1.5S", "1m", "1min", "2h"] {
        assert_eq!(answer(&format!("value node-kayles --time {time}"), "a b\n"), "1\n");
    }
    for time in ["2", "s", "-1s", "2d", "1e99h", "NaNs", ""] {
        assert_misused(&format!("value node-kayles --time={time}"), "", "such as 2s or 500ms");
    }
    assert_misused("geography --time 1s", "a b\n", "only --directed has a budget");
}

#[test]
fn a_stopped_command_prints_what_it_has_proved() {
    let graph = huge() + "start end\nstart v0\n";
    let command = "geography --directed --start start --max-nodes 20";
    let (text, open) = stopped(command, &graph);
    assert_eq!(text, "winner: first\nwinning moves: end\nopen moves: v0\n");
    assert_eq!(open, "1 of the moves");
    assert_eq!(
        stopped_json(command, &graph),
        json!({"winner": "first", "winning_moves": ["end"], "open": ["winning_moves"], "open_moves": ["v0"]})
    );
    let starts = stopped_json("geography --directed --max-nodes 20", &graph);
    assert_eq!(
        (&starts["winning_starts"], &starts["open_starts"][0]),
        (&json!(["start"]), &json!("v0"))
    );
    let value = stopped_json("value node-kayles --max-nodes 20", &graph);
    assert_eq!(value["open"], json!(["nimber", "winner", "winning_moves"]));
    assert!(value.get("winner").is_none() && value.get("nimber").is_none());
}

#[test]
fn the_end_of_a_record_is_judged_where_its_start_is_out_of_reach() {
    let graph = huge() + "v2 door\ndoor end\ndoor hall\nhall exit\n";
    file("budget-record.txt", "v1\nv2\ndoor\nhall\n");
    let command = "geography --directed --start v0 --max-nodes 50 --record budget-record.txt";
    let (text, open) = stopped(command, &graph);
    let verdict = "round 2: Second played hall, but end would have won\n";
    assert_eq!(text, format!("open\n{verdict}moves: 4, mistakes: 1, open: the first 3\n"));
    assert!(open.ends_with("the record up to its move 3"), "{open}");
    let solved = stopped_json(command, &graph);
    assert_eq!([&solved["open_plies"], &solved["review"][0]["ply"]], [3, 3]);
}

#[test]
fn play_starts_on_any_graph_and_says_when_it_guesses() {
    file("budget-huge.txt", huge());
    for game in ["node-kayles", "arc-kayles", "snort", "col", "geography --directed --start v0"] {
        for flag in ["--time 5ms", "--max-nodes 20"] {
            let seen = answer(&format!("play {game} budget-huge.txt --as second {flag}"), "hint\n");
            for part in ["The computer plays", "has not solved this game", "that is not proved"] {
                assert!(seen.contains(part), "{part:?} in {seen}");
            }
        }
    }
}

/// A triangle, a graph that no budget here is enough for, and an edge.
fn census() -> String {
    let ring = (0..61).flat_map(|v| [1, 8].map(|step| format!("{v} {}\n", (v + step) % 61)));
    format!("3 3\n0 1\n1 2\n2 0\n61 122\n{}2 1\n0 1\n-1 -1\n", String::from_iter(ring))
}

#[test]
fn a_census_goes_on_past_an_open_graph_with_one_line_for_each() {
    for (command, last) in [
        ("value node-kayles", "1"),
        ("value snort", "{1|-1}"),
        ("value col --winner", "red"),
        ("cops", "1"),
        ("coloring --engine minimax", "NO"),
        ("geography --directed", "0"),
    ] {
        let (text, _) = stopped(&format!("{command} --max-nodes 30"), &census());
        let lines = Vec::from_iter(text.lines());
        assert!(
            lines.len() == 3 && lines[1].starts_with("open") && lines[2] == last,
            "{command}: {text}"
        );
        let (text, _) = stopped(&format!("{command} --max-nodes 30 --json"), &census());
        assert!(
            text.lines().map(|line| line.contains("\"open\"")).eq([false, true, false]),
            "{text}"
        );
    }
    assert!(stopped("cops --max-nodes 200", &census()).0.contains("\nopen; from 2 to "));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_stops_a_search_and_the_run() {
    use std::process::{Command, Stdio};

    file("interrupted.txt", census().replace("61 122\n", "61 123\n0 30\n"));
    let mut command = Command::new(crate::run::PROGRAM);
    command.args(["value", "snort", "interrupted.txt"]).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The search has begun once it has taken a fifth of a second of the processor's time.
    let stat = || std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
    while stat().split(' ').nth(13).unwrap().parse::<u32>().unwrap() < 20 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.lines().count() == 2 && text.contains("\nopen"), "{text}");
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8(output.stderr).unwrap().contains("interrupted after")
    );
}
