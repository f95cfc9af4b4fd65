//! Bytes as UTF-8, in amounts that memory can hold.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::prelude::rust_2024::*;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{Result, refuse, remark};
use super::{FormatError, Hint};

/// The most text of one graph, board or parity game.
const MAX_BYTES: usize = 2 << 30;
/// Reading takes less than this many bytes of memory for one of text.
const MEMORY_PER_BYTE: usize = 8;

/// How files start that are not read, and what to do about them.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"\x1f\x8b", "packed by gzip; unpack it with `gzip -dc`"),
    (b"BZh91AY&SY", "packed by bzip2; unpack it with `bzip2 -dc`"),
    (b"\xfd7zXZ", "packed by xz; unpack it with `xz -dc`"),
    (b"\x28\xb5\x2f\xfd", "packed by zstd; unpack it with `zstd -dc`"),
    (b"PK\x03\x04", "a zip file; unpack it with `unzip -p`, or save a spreadsheet as CSV"),
    (b"HOA:", "an automaton in HOA, which is not read"),
];

/// An encoding of text. The readers take UTF-8, and UTF-16 with a byte order mark. Any other file
/// goes through [`decode`](Self::decode) first.
///
/// ```
/// use graph_games::format::{Encoding, GraphReader};
///
/// let text = Encoding::for_label("windows-1252").unwrap().decode(&b"Oslo Bod\xf8"[..]);
/// assert!(GraphReader::new(text).next().unwrap()?.vertex("Bodø").is_some());
/// # Ok::<(), graph_games::format::FormatError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding with this label in the WHATWG Encoding Standard, such as `euc-kr`.
    pub fn for_label(label: &str) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }

    /// The input as UTF-8. Bytes that do not decode become U+FFFD, which every reader refuses.
    pub fn decode(self, input: impl Read) -> impl BufRead {
        let mut decoder = DecodeReaderBytesBuilder::new();
        BufReader::new(decoder.encoding(Some(self.0)).bom_override(true).build(input))
    }
}

/// An input with its byte order mark obeyed.
#[derive(Debug)]
pub(super) struct Decoded<R: ?Sized> {
    /// The bytes since the last graph ended.
    pub held: usize,
    pub input: R,
}

pub(super) type Decoder<R> = DecodeReaderBytes<R, Vec<u8>>;

impl<R: BufRead> Decoded<Decoder<R>> {
    pub fn new(mut input: R) -> Result<Self> {
        let mut start = input.fill_buf().map_or(Vec::new(), |it| it[..it.len().min(10)].into());
        if let [b'B', b'Z', b'h', level, ..] = &mut start[..] {
            *level = b'9';
        }
        if let Some((_, what)) = SIGNATURES.iter().find(|(mark, _)| start.starts_with(mark)) {
            refuse!(1, "this is {what}");
        }
        Ok(Self {
            input: DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input),
            held: 0,
        })
    }
}

impl<R: Read + ?Sized> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (before, room) = (self.held, buffer.len().min(1 << 20));
        self.held += self.input.read(&mut buffer[..room])?;
        if self.held > MAX_BYTES {
            return Err(io::Error::new(ErrorKind::FileTooLarge, "the limit is 2 GiB of text"));
        } else if before >> 20 < self.held >> 20 {
            check_memory(self.held.saturating_mul(MEMORY_PER_BYTE))?;
        }
        Ok(self.held - before)
    }
}

/// Reserves memory without touching it, and gives it back. An allocation that fails later would
/// abort the process.
pub(super) fn check_memory(bytes: usize) -> io::Result<()> {
    let reserved = core::hint::black_box(&mut Vec::<u8>::new()).try_reserve(bytes);
    reserved.map_err(|_| io::Error::new(ErrorKind::OutOfMemory, "there is not enough memory"))
}

/// The bytes as text. The error has the line, given the offset of the fault.
#[inline]
pub(super) fn as_text(bytes: &[u8], line: impl FnOnce(usize) -> usize) -> Result<&str> {
    let fault = match core::str::from_utf8(bytes) {
        Ok(text) if !bytes.contains(&0) && (text.is_ascii() || !text.contains('\u{fffd}')) => {
            return Ok(text);
        }
        Ok(text) => text.find(['\0', '\u{fffd}']).unwrap_or(0),
        Err(error) => error.valid_up_to(),
    };
    let what = if bytes[fault] == 0 { "binary data, or UTF-16" } else { "in another encoding" };
    let error: FormatError = remark!(line(fault), "this does not decode as text: it is {what}");
    Err(error.hinting([Hint::Encoding]))
}
