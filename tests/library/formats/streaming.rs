//! Input that never ends, and input that fails.

use std::io::{self, BufReader, Read};

use graph_games::format::GraphReader;

use super::{graphs, reader};

/// The same text forever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

#[test]
fn graphs_stream_without_the_input_being_read_to_its_end() {
    for text in ["A_\n", "2 1\n0 1\n", "p edge 2 1\ne 1 2\n"] {
        let reader = GraphReader::new(BufReader::new(Endless(text.bytes().cycle())));
        assert_eq!(reader.take(1000).map(|file| file.unwrap().edge_count()).sum::<usize>(), 1000);
    }
}

#[test]
fn cases_on_one_long_line_read_as_on_many() {
    let case = |size: usize| format!("{size} 2\n0 {}\n1 {}\n", size - 1, size / 2);
    let lines: String = (0..30_000).map(|at| case(3 + at % 11)).collect();
    let line = lines.replace('\n', " ");
    assert_eq!(graphs(&line), graphs(&lines));
    assert!(reader(&line).all(|file| file.unwrap().line() == 1));
}

#[test]
fn a_failure_to_read_is_never_taken_for_the_end() {
    for text in ["", "0 1\n", "2 5\n0 7\n", "1 0\n", "a b\nb", "A_\n", "p edge 1 0\n"] {
        let input = BufReader::new(text.as_bytes().chain(Failing));
        let error = GraphReader::new(input).find_map(Result::err).unwrap();
        assert_eq!(error.io_error_kind(), Some(io::ErrorKind::TimedOut), "{text}");
    }
}

#[test]
fn an_endless_line_is_refused() {
    let error = GraphReader::new(BufReader::new(io::repeat(b'7'))).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1: this line is longer than the limit of 64 MiB");
}
