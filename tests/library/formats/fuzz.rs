//! Seeded damage to a sample of each format: no panic, and nothing that the file does not back.

use fastrand::Rng;
use graph_games::format::{self, BothDirections, Format, GraphReader, GridFile};

use crate::support::for_seeds;

const SAMPLES: [&str; 17] = [
    ">>digraph6<<&DI?AO?\n&AW\n",
    "%%MatrixMarket matrix coordinate real general\n% why\n2 3 2\n1 1 0.5\n2 3 7\n",
    "% bip unweighted\n% 3 2 2\n1 1\n1 2\n2 2\n",
    "\"from\" \"to\"\n\"1\" 1 2\n\"2\" 1 3\n",
    "from,to,note\n#a,b,\"x\ny\"\nb,#a,'z # w\n",
    "4 3\n2\n1 3\n2 4\n3\n",
    "# a\nb\ngraph {\n1: 2 3\n",
    "Title\n4 3\n0 1\n0 2 # why\n2 3\n2 1\n1 2\n-1 -1\n",
    "0 1\n1 2 0.5\n2 0\n",
    "A title\nfrom;to;km\n\"a \"\"b\"\"\";Zoë;1,5\nZoë;'c';2\n",
    "\tsource\ttarget\n0\ta b\tc\n1\tc\ta b\n",
    ",u,v\n0,1,1\n1,0,1\n1,1,0\n",
    "c why\np edge 3 2\ne 1 2\ne 2 1\n",
    ">>graph6<<C~\nDQc\n~?@?\n",
    ":Fa@x^\n:An\n:~?@?_?\n",
    "Title\n2 3\nXOX\nO.O\n2\n2 1\n1 1\n1 2\n",
    "x o\n. x\n1 2 1\n",
];

const PIECES: [&str; 17] = [
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    "\"",
    "#",
    "-1",
    "0",
    "99999999",
    "18446744073709551616",
    "~",
    "\u{feff}",
    "“",
    "é\0",
    "\u{1a}",
];

fn damaged(rng: &mut Rng) -> Vec<u8> {
    let sample = SAMPLES[rng.usize(..SAMPLES.len())];
    let mut bytes: Vec<u8> = match rng.u8(..10) {
        0 => sample.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => sample.into(),
    };
    for _ in 0..rng.u8(..5) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + [0, 1, 4, 99][rng.usize(..4)]);
        let piece = match rng.u8(..4) {
            0 => Vec::new(),
            1 => vec![rng.u8(..)],
            2 => bytes[rng.usize(..=start)..start].to_vec(),
            _ => PIECES[rng.usize(..PIECES.len())].into(),
        };
        bytes.splice(start..end, piece);
    }
    bytes
}

#[test]
fn no_damage_makes_a_reader_panic_or_invent_edges() {
    use Format::*;
    let formats = [Contest, Edges, Dimacs, Graph6, Sparse6, MatrixMarket];
    for_seeds(20_000, |rng| {
        let bytes = damaged(rng);
        let lines = 1..=1 + bytes.iter().filter(|byte| b"\r\n".contains(byte)).count();
        let named = GraphReader::new(&bytes[..]).format(formats[rng.usize(..6)]);
        let flagged = GraphReader::new(&bytes[..])
            .header_lines(rng.usize(..3))
            .both_directions(BothDirections::Merge);
        let [first, second] = [(); 2].map(|()| [0, 1, 2, usize::MAX][rng.usize(..4)]);
        let picked = GraphReader::new(&bytes[..]).columns(first, second);
        let others =
            named.chain(flagged).chain(picked).chain(GraphReader::new(&bytes[..]).directed());
        for file in GraphReader::new(&bytes[..]).chain(others) {
            match file {
                Ok(file) if file.vertex_count() > 10_000 => {
                    assert!(file.edge_count() <= bytes.len())
                }
                Ok(file) => {
                    let graph = file.graph();
                    _ = file.vertices(&String::from_utf8_lossy(&bytes));
                    assert!(graph.edge_count() <= 12 * bytes.len());
                    assert!(
                        graph
                            .node_indices()
                            .all(|v| file.vertex(&file.name(v).unwrap().to_string()) == Some(v))
                    );
                    assert!(
                        graph
                            .edge_indices()
                            .all(|e| file.edge(file.edge_number(e).unwrap()) == Some(e))
                    );
                }
                Err(error) => assert!(lines.contains(&error.line())),
            }
        }
        let errors = [
            GridFile::read(&bytes[..]).and_then(|file| file.review()).err(),
            format::TextLine::all(&bytes[..]).find_map(Result::err),
        ];
        assert!(errors.iter().flatten().all(|error| lines.contains(&error.line())));
    });
}
