//! Seeded parity games, each timed as a whole run that reads, solves, checks and writes.

use std::time::{Duration, Instant};

use graph_games::arena::Player;
use graph_games::format::ParityFile;
use graph_games::search::Budget;

use super::Work;
use super::graphs::seeded;

/// The game in PGSolver's format. `stairs` has a priority for each vertex and only short steps, so
/// that a recursive solver goes deep. `spokes` has n tangles with one escape, and `waiting-rooms` is a
/// chain of small strong components. In `alternating` the players take turns, and one large region is
/// promoted again and again.
pub fn text(family: &str, n: usize) -> String {
    let (family, mut rng) = seeded(family);
    let line = |v: usize| {
        match (family, v, v % 3) {
            ("spokes", ..2, _) => return format!("{v} {} {v} 1;\n", 4 - v),
            ("spokes", ..) => return format!("{v} 2 1 {v},0;\n"),
            ("waiting-rooms", _, 0) => {
                return format!("{v} 1 0 {},{};\n", v.saturating_sub(1), v.saturating_sub(2));
            }
            ("waiting-rooms", _, 1) => return format!("{v} 2 0 {};\n", v - 1),
            ("waiting-rooms", ..) => return format!("{v} 1 0 {};\n", (v + 1).min(n - 1)),
            ("alternating", ..) => {
                let [one, other] = [(); 2].map(|()| rng.usize(..n / 2) * 2 + 1 - v % 2);
                return format!("{v} {} {} {one},{other};\n", rng.usize(..n), v % 2);
            }
            _ => {}
        }
        let (priority, degree) = match family {
            "few-priorities" => (rng.usize(..8), rng.usize(2..5)),
            "many-priorities" => (rng.usize(..n), rng.usize(1..3)),
            _ => (v, 2),
        };
        let head = |_| match family {
            "stairs" => (v + [0, 1, 2, 4, 5][rng.usize(..5)]).saturating_sub(3).min(n - 1),
            _ => rng.usize(..n),
        };
        let heads: Vec<_> = (0..degree).map(head).map(|head| head.to_string()).collect();
        format!("{v} {priority} {} {};\n", rng.u8(..2), heads.join(","))
    };
    format!("parity {};\n", n - 1) + &(0..n).map(line).collect::<String>()
}

/// The answer is the microseconds by which a limit of 100 ms is overrun.
pub fn lateness(family: &str, n: usize) -> Work {
    let file = ParityFile::read(text(family, n).as_bytes()).unwrap();
    Box::new(move |_| {
        let (arena, limit, start) =
            (file.arena().clone(), Duration::from_millis(100), Instant::now());
        _ = arena.solve(Budget::default().time(limit));
        start.elapsed().saturating_sub(limit).as_micros() as usize
    })
}

/// The answer is the number of vertices that Even wins.
pub fn work(family: &str, n: usize) -> Work {
    let text = text(family, n);
    Box::new(move |_| {
        let file = ParityFile::read(text.as_bytes()).unwrap();
        let solution = file.arena().solve(Budget::default()).unwrap();
        file.verify(&solution).unwrap();
        file.write_solution(&solution, Vec::new()).unwrap();
        solution.region(Player::Even).count()
    })
}
