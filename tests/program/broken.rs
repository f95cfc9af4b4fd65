//! Broken input, and a hostile world.

use std::process::Command;

use crate::run::{K4, PROGRAM, assert_refused, file, pipe};

#[test]
fn a_message_names_the_file() {
    file("short.txt", "4 6\n0 1\n");
    assert_refused("coloring short.txt", "", &["short.txt: line 2: "]);
    assert_refused("grid", "1 4\nO.OX\n1\n1 3\n1 1\n", &["standard input: line 5: "]);
    assert_refused("grid missing.txt", "", &["missing.txt: "]);
    assert_refused("geography .", "", &[".: "]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_header_takes_no_memory_that_the_file_does_not_back() {
    for (command, text, cause) in [
        ("coloring", "4000000000 0", "too large"),
        ("coloring", "99999999999999999999 0", "too large"),
        ("coloring", "100000000 0\n-1 -1", "not enough memory"),
        ("coloring", "10 500000000\n0 1", "ends after 1"),
        ("geography", "p edge 4000000000 0", "too large"),
        ("geography", "p edge 100000000 500000000", "but the graph has 0"),
        ("geography", ":~~~~~~~~", "too large"),
        ("geography", "~~?F~~~~", "characters of edges"),
        ("bridg-it 4000", "", "not enough memory"),
        ("bridg-it 800 --draw -", "", "not enough memory"),
        ("grid", "100000 100000", "too large"),
        ("grid", "10000 10000\n.", "not 10000"),
        ("grid", "1 2\n.O\n4000000000\n1 2", "ends after 1 move,"),
    ] {
        let run = capped(500_000, command, text);
        assert!(run.status == Some(1) && run.stderr.contains(cause), "{text}: {run:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_is_drawn_or_refused_and_never_aborts() {
    let statuses = [60, 150, 170, 190, 370].map(|size| {
        let run = capped(200_000, &format!("bridg-it {size} --draw -"), "");
        assert!(run.status == Some(0) || run.stderr.contains("not enough memory"), "{size}");
        run.status
    });
    assert_eq!([statuses[0], statuses[4]], [Some(0), Some(1)]);
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_ends_with_a_short_message() {
    let (line, word) = ("tr '\\0' 7 </dev/zero", "w".repeat(999));
    for (source, command, cause) in [
        (line, "coloring", "line 1: "),
        (line, "play grid", "up to 64 KiB"),
        ("yes ''", "play grid", "up to 100000 lines"),
        (&format!("yes {word}"), "word-chain", "up to 16 MiB"),
        (&format!("yes {word}"), "bridg-it --record -", "up to 32 MiB"),
        ("yes '1 1'", "bridg-it --record -", "not enough memory"),
        ("yes X", "grid", "not enough memory"),
        ("yes '0 0 0 0;'", "parity", "not enough memory"),
        ("head -c 99999 /dev/zero | tr '\\0' 7", "bridg-it --record -", "is illegal"),
        ("head -c 99999 /dev/zero | tr '\\0' 7", "word-chain", "has no letter"),
    ] {
        let script = format!("ulimit -v 300000; {source} 2>/dev/null | \"$0\" $1 >/dev/null");
        let run = pipe(Command::new("sh").args(["-c", &script, PROGRAM, command]), b"");
        assert!(
            run.status == Some(1) && run.stderr.contains(cause) && run.stderr.len() < 200,
            "{command}: {run:?}"
        );
    }
}

#[cfg(target_os = "linux")]
fn capped(kilobytes: usize, command: &str, text: &str) -> crate::run::Run {
    let script = format!("ulimit -v {kilobytes}; exec \"$0\" $1");
    pipe(Command::new("sh").args(["-c", &script, PROGRAM, command]), text.as_bytes())
}

#[test]
#[cfg(unix)]
fn a_closed_pipe_ends_the_program_quietly() {
    let script = "(\"$0\" coloring --json; echo \"status $?\" >&2) | head -n 1";
    let run = pipe(Command::new("sh").args(["-c", script, PROGRAM]), K4.repeat(20_000).as_bytes());
    assert_eq!((run.stdout.lines().count(), &*run.stderr), (1, "status 0\n"));
}
