//! Lines of numbers: contest cases, an edge list, or METIS.

use std::collections::BTreeSet;

use graph_games::format::{Format, GraphFile, Hint};

use super::{graphs, plainly, reader, refused, spelled};
use crate::support::for_seeds;

const BOTH: [Hint; 2] = [Hint::Format(Format::Contest), Hint::Format(Format::Edges)];

/// The case counts from 0, or its header is no new edge between two of its vertices.
fn is_no_list(file: &GraphFile) -> bool {
    let header = file.vertices(&format!("{} {}", file.vertex_count(), file.edge_count()));
    let is_new = |ends: Vec<_>| ends[0] != ends[1] && !file.graph().contains_edge(ends[0], ends[1]);
    file.vertex("0").is_some() || !header.is_ok_and(is_new)
}

#[test]
fn a_case_that_uses_n_and_never_0_is_one_based() {
    assert_eq!(graphs("3 2\n1 2\n2 3"), "1-2 2-3");
    assert_eq!(graphs("3 1\n1 2\n-1 -1"), "1-2 0");
    assert_eq!(graphs("2 2\n1 2\n2 1\n2 2\n0 1\n0 1"), "1-2 2-1 / 0-1 0-1");
}

#[test]
fn a_first_line_is_a_header_if_it_fits_and_an_edge_if_nothing_does() {
    for list in
        ["0 1", "0 1\n1 2", "0 1\n1 2\n2 0", "1 2\n2 3\n3 4\n4 5", "1 2\n2 3\n3 1", "2 1\n1 3"]
    {
        assert_eq!(graphs(list), list.replace(' ', "-").replace('\n', " "));
    }
    assert_eq!(graphs("1 2 9\n2 3 9"), "1-2 2-3");
    for contest in ["2 2 0 1 0 1", "2 2\n0 1 0 1", "2 2\n0 1 0.5\n0 1 7", "2,2\n0,1\n0,1"] {
        assert_eq!(graphs(contest), "0-1 0-1", "{contest}");
    }
    for ambiguous in [
        "3 2\n1 2\n2 4",
        "2 1\n1 3\n-1 -1",
        "2 1\n3 4\n2 1\n1 2",
        "4 6\n0 1\n0 2",
        "3 1\n0 1\n1 2\n2 0",
    ] {
        assert_eq!(refused(ambiguous, "may be the edge"), BOTH);
    }
    assert_eq!(plainly(reader("1 2\n2 3\n3 1").format(Format::Edges)), "1-2 2-3 3-1");
    assert_eq!(plainly(reader("2 2\n0 1\n0 1").format(Format::Edges)), "2-2 0-1 0-1");
}

#[test]
fn a_list_with_the_larger_end_first_is_cases_only_if_it_fits_them_better() {
    for_seeds(300, |rng| {
        let size = rng.usize(3..12);
        let pairs = (0..size).flat_map(|u| (0..u).map(move |v| format!("{u} {v}\n")));
        let mut lines: Vec<String> = pairs.filter(|_| rng.bool()).collect();
        if rng.bool() {
            rng.shuffle(&mut lines);
        }
        let text = lines.concat();
        match reader(&text).next().filter(|_| lines.len() > 1) {
            Some(Ok(file)) if file.format() == Format::Edges => {
                assert_eq!(spelled(&file), text.trim().replace(' ', "-").replace('\n', " "));
            }
            Some(Ok(file)) => assert!(is_no_list(&file), "{text}"),
            Some(Err(error)) => assert!(error.hints() == BOTH, "{text}"),
            None => {}
        }
    });
}

#[test]
fn a_small_list_typed_in_any_order_is_cases_only_if_it_fits_them_better() {
    assert_eq!(refused("3 2\n2 1\n1 3", "or it is the edge 3-2"), BOTH);
    assert_eq!(refused("5 4 1\n1 2 7\n2 3 7\n3 4 2\n4 5 9", "or it is the edge"), BOTH);
    for contest in [
        "3 3\n0 1\n1 2\n2 0",
        "3 2\n0 1\n1 2",
        "3 2\n1 2\n2 3",
        "3 2\n2 1\n1 3\n-1 -1",
        "4 6\n0 1\n0 2\n0 3\n1 2\n1 3\n2 3",
    ] {
        plainly(reader(contest));
    }
    for_seeds(3000, |rng| {
        // A tree without a gap in its numbers, and some more edges.
        let (first, size) = (rng.usize(..2), rng.usize(3..7));
        let mut edges = BTreeSet::from_iter((1..size).map(|v| [rng.usize(..v), v]));
        edges.extend((1..size).map(|v| [rng.usize(..v), v]).take(size / 2));
        let mut edges = Vec::from_iter(edges);
        edges.iter_mut().for_each(|ends| rng.shuffle(ends));
        rng.shuffle(&mut edges);
        let lines: Vec<_> =
            edges.iter().map(|[u, v]| format!("{} {}", u + first, v + first)).collect();
        match reader(&lines.join("\n")).next().unwrap() {
            Ok(file) if file.format() == Format::Edges => {
                assert_eq!(spelled(&file), lines.join(",").replace(' ', "-").replace(',', " "));
            }
            Ok(file) => assert!(is_no_list(&file), "{lines:?}"),
            Err(error) => assert_eq!(error.hints(), BOTH, "{lines:?}"),
        }
    });
}

#[test]
fn a_fault_in_a_later_case_comes_before_any_answer() {
    let cases = "2 1\n0 1\n".repeat(1000);
    for (fault, cause) in [("2 2\n0 1\n", "ends after 1"), ("2 1\n0 5\n", "out of range")] {
        assert_eq!(refused(&format!("{cases}{fault}"), cause), BOTH);
    }
}

#[test]
fn metis_is_named_whether_or_not_it_fits_as_a_case() {
    assert_eq!(refused("4 4\n2 4\n1 3\n2 4\n1 3\n", "METIS"), BOTH);
    for metis in ["4 3\n2\n1 3\n2 4\n3\n", "% why\n4 6\n2 3 4\n1 3 4\n1 2 4\n1 2 3\n"] {
        refused(metis, "METIS");
    }
}

#[test]
fn numbers_after_the_terminator_are_noted() {
    assert_eq!(
        super::read(reader("2 1\n0 1\n-1 -1\n2 1\n0 1\n")).1,
        ["skipped what follows -1 -1"]
    );
    assert_eq!(plainly(reader("2 1\n0 1\n-1 -1\nThat is all.\n")), "0-1");
}

#[test]
fn a_lone_header_without_edges_could_be_an_edge_or_the_end() {
    assert_eq!(refused("5 0\n", "or it is the edge 5-0"), BOTH);
    assert_eq!(refused("2 1\n0 1\n0 0\n", "stand for the final -1 -1"), BOTH);
    assert_eq!(plainly(reader("2 1\n0 1\n0 0\n-1 -1")), "0-1 / ");
    assert_eq!(plainly(reader("2 1\n0 1\n0 0\n").format(Format::Contest)), "0-1 / ");
}
