//! Files read as arcs.

use graph_games::format::{BothDirections, Format, Hint};

use super::{plainly, reader, refusal, refused};

#[track_caller]
fn arcs(text: &str) -> String {
    plainly(reader(text).directed())
}

#[test]
fn each_edge_runs_from_its_first_end_and_its_opposite_is_another() {
    for text in [
        "to,from\n1,2\n2,1\n",
        "p sp 2 2\na 2 1 7\na 1 2 7\n",
        "%%MatrixMarket matrix coordinate pattern general\n2 2 2\n2 1\n1 2\n",
        "% asym unweighted\n2 1\n1 2\n",
    ] {
        assert_eq!(arcs(text), "2-1 1-2", "{text}");
    }
    assert_eq!(
        plainly(reader("b a\na b\n").both_directions(BothDirections::Merge).directed()),
        "b-a a-b"
    );
    let graph = reader("3 2\n2 0\n1 1\n").directed().next().unwrap().unwrap().digraph();
    assert!(graph.contains_edge(2.into(), 0.into()) && !graph.contains_edge(0.into(), 2.into()));
}

#[test]
fn a_file_that_says_it_is_undirected_gives_both_arcs() {
    let symmetric = "%%MatrixMarket matrix coordinate real Symmetric\n2 2 2\n2 1 .5\n2 2 1\n";
    assert_eq!(arcs(symmetric), "2-1 2-2 1-2");
    assert_eq!(plainly(reader(symmetric)), "2-1 2-2");
    assert_eq!(arcs("% sym unweighted\n2 1\n2 2\n"), "2-1 2-2 1-2");
    let gephi = "Source,Target,Type\na,b,Undirected\nb,c,Directed\n";
    assert_eq!([arcs(gephi), plainly(reader(gephi))], ["a-b b-c b-a", "a-b b-c"]);
    assert_eq!(arcs("A_\n:An\n"), "0-1 1-0 / 0-1 1-0");
}

#[test]
fn digraph6_is_the_matrix_row_by_row() {
    assert_eq!(arcs(">>digraph6<<&DI?AO?\n&@_\n&?\n"), "0-2 0-4 3-1 3-4 / 0-0 / ");
    assert_eq!(reader("&AW\n").directed().next().unwrap().unwrap().format(), Format::Digraph6);
    for (text, cause) in [("&DI?AO\n", "digraph6 for 5 vertices has 5"), ("&A@\n", "padding")] {
        assert!(refusal(reader(text).directed()).to_string().contains(cause));
    }
    assert!(refusal(reader("&AW\n")).to_string().ends_with("an undirected graph is asked for"));
}

#[test]
fn half_the_announced_arcs_are_too_few() {
    let error = refusal(reader("p sp 2 2\na 2 1 7\n").directed());
    assert!(error.to_string().contains("announces 2 edges"));
}

#[test]
fn the_hint_for_an_arrow_follows_it() {
    assert_eq!(refused("a -> b\nb -> c\n", "connector"), [Hint::Columns(0, 2)]);
    assert_eq!(refused("a <- b\nb <- c\n", "connector"), [Hint::Columns(2, 0)]);
}

#[test]
fn the_digraph_is_the_same_whether_or_not_the_reader_was_told() {
    let sorted_arcs = |mut reader: super::Reader| {
        let digraph = reader.next().unwrap().unwrap().digraph();
        let mut arcs =
            Vec::from_iter(digraph.raw_edges().iter().map(|it| (it.source(), it.target())));
        arcs.sort();
        arcs
    };
    for (text, count) in [
        ("Bw\n", 6),
        (":An\n", 2),
        ("p edge 3 2\ne 1 2\ne 3 3\n", 3),
        ("p edge 2 2\ne 1 2\ne 2 1\n", 2),
        ("p edge 3 3\ne 1 2\ne 2 1\ne 2 3\n", 6),
        ("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n", 2),
        ("% sym unweighted\n2 1\n", 2),
        ("Source,Target,Type\n3,1,Undirected\n1,2,Directed\n", 3),
        ("to,from\na,b\nb,a\nb,c\n", 3),
    ] {
        let told = sorted_arcs(reader(text).directed());
        assert_eq!(told.len(), count, "{text}");
        for meaning in [BothDirections::Merge, BothDirections::Keep] {
            assert_eq!(sorted_arcs(reader(text).both_directions(meaning)), told, "{text}");
        }
    }
}
