//! PGSolver's games and solutions.

use graph_games::format::ParityFile;
use graph_games::search::Budget;

use crate::support::for_seeds;

const GAME: &str = "parity 9;\nstart 4;\n9 2 0 4, 2 \"a; é\";\n2 1 1 2;\n4 0 1 9,9 \"b\";\n";
const WRITTEN: &str = "parity 9;\nstart 4;\n2 1 1 2;\n4 0 1 9 \"b\";\n9 2 0 2,4 \"a; é\";\n";

fn written(file: &ParityFile) -> String {
    let mut text = Vec::new();
    file.write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn solution(file: &ParityFile) -> String {
    let mut text = Vec::new();
    file.write_solution(&file.arena().solve(Budget::default()).unwrap(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn read(text: &str) -> ParityFile {
    ParityFile::read(text.as_bytes()).unwrap()
}

#[test]
fn ids_may_be_sparse_and_in_any_order_however_the_file_is_saved() {
    assert_eq!(solution(&read(GAME)), "paritysol 9;\n2 1 2;\n4 0;\n9 0 4;\n");
    let utf16 =
        format!("\u{feff}{GAME}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(written(&ParityFile::read(&utf16[..]).unwrap()), WRITTEN);
    for (old, new) in [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", ""),
        (",", " ,\n\t"),
        ("parity 9;", ""),
        ("parity 9", "\u{feff}\n parity 3 "),
        ("parity 9", "parity 10"),
    ] {
        assert_eq!(written(&read(&GAME.replace(old, new))), WRITTEN, "{new:?}");
    }
}

#[test]
fn each_fault_is_an_error_with_its_line() {
    for (old, new, message) in [
        ("1 1 2;", "1 1 3;", "line 4: the successor 3 is not a vertex"),
        ("4 0 1", "2 0 1", "line 5: vertex 2 is given twice"),
        ("2 1 1", "2 1 2", "line 4: the owner must be 0 or 1"),
        ("2 1 1", "2 -1 1", "line 4: expected a priority"),
        ("2 1 1", "2 4294967296 1", "line 4: \"4294967296\" is too large"),
        ("1 1 2;", "1 1 2", "line 4: expected a semicolon"),
        ("1 1 2;", "1 1 2,;", "line 4: expected a successor"),
        ("start 4", "start 5", "line 2: the start 5"),
        ("parity 9", "parity 4000000000", "line 5: the header says 4000000000"),
        ("parity 9", "parity 2", "line 5: the header says 2"),
        ("\"b\"", "\"b", "line 5: this name has no closing quote"),
        (GAME, "", "line 1: the input is cut short"),
    ] {
        let error = ParityFile::read(GAME.replace(old, new).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_file_with_a_header_is_refused_wherever_it_is_cut() {
    let text = "parity 4;\n0 1 0 0;\n1 2 1 0,1 \"x\";\n2 0 0 1;\n3 0 0 1;\n4 3 1 2,3;";
    // Without its last vertex, it is a whole file whose header counts the vertices.
    let cuts = (0..text.len()).filter(|&end| !text[..end].trim_end().ends_with("3 0 0 1;"));
    for end in cuts {
        assert!(ParityFile::read(&text.as_bytes()[..end]).is_err(), "{}", &text[..end]);
    }
}

#[test]
fn a_false_solution_is_refused_in_the_files_own_ids() {
    let file = read(GAME);
    let fault = |text: &str| match file.read_solution(text.as_bytes()) {
        Ok(solution) => file.verify(&solution).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    };
    assert_eq!(fault("2 1 2; 4 0;"), "vertex 9 has no winner");
    assert_eq!(fault("2 1 2; 4 0; 9 0 2;"), "the play can leave Even's region from vertex 9 to 2");
    assert_eq!(fault("paritysol 3;\n2 1 2;\n5 0;"), "line 3: the game has no vertex 5");
}

#[test]
fn an_arena_of_any_objective_is_written_as_a_game_with_the_same_solutions() {
    for_seeds(300, |rng| {
        let objective = rng.usize(..4);
        let file = ParityFile::new(&crate::arena::random(rng, 12, 25, objective).arena);
        let theirs = solution(&read(&written(&file)));
        file.verify(&file.read_solution(theirs.as_bytes()).unwrap()).unwrap();
        let copy = read(&written(&file));
        copy.verify(&copy.read_solution(solution(&file).as_bytes()).unwrap()).unwrap();
    });
}

/// Raise the number of seeds for a longer run.
#[test]
fn a_damaged_file_is_an_error_or_a_game_that_is_solved_and_written() {
    let (marks, mut accepted) = (b"0124999 ;,\"\n\r\0\xff\xc3-p", 0);
    for_seeds(20_000, |rng| {
        let mut bytes =
            [GAME, "paritysol 3;\n2 1 2;\n4 0;\n9 0 4;\n"][rng.usize(..2)].as_bytes().to_vec();
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=bytes.len());
            let end = bytes.len().min(start + rng.usize(..3));
            bytes.splice(
                start..end,
                vec![marks[rng.usize(..marks.len())]; [0, 1, 1, 25][rng.usize(..4)]],
            );
        }
        if let Ok(file) = ParityFile::read(&bytes[..]) {
            file.verify(&file.read_solution(solution(&file).as_bytes()).unwrap()).unwrap();
            assert!(read(&written(&file)).arena().vertices().eq(file.arena().vertices()));
            accepted += 1;
        } else if let Ok(claim) = read(GAME).read_solution(&bytes[..]) {
            assert!(read(GAME).verify(&claim).is_err() || claim.iter().count() == 3);
        }
    });
    assert!(accepted > 300, "{accepted}");
}

#[test]
fn a_number_may_start_with_any_count_of_zeros_and_never_wraps_around() {
    let read = |priority: &str| ParityFile::read(format!("0 {priority} 0 0;").as_bytes());
    assert_eq!(read(&format!("{:025}", 7)).unwrap().arena().priority(0.into()), Some(7));
    assert!(read(&((1_u128 << 64) + 7).to_string()).unwrap_err().to_string().contains("too large"));
}
