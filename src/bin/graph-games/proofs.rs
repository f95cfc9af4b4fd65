//! The files of `--proof` and `--check`: a line of JSON for each graph.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use graph_games::CertificateError;
use graph_games::format::Encoding;
use graph_games::search::{Budget, SearchError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Deserializer;
use serde_json::de::IoRead;

use crate::args::{ProofArgs, TextArgs};
use crate::budget::{self, BudgetArgs};
use crate::failure::Failure;
use crate::input::Source;
use crate::{memory, picture};

const MAX_MEGABYTES: u64 = 256;
/// About what a checker keeps for one byte of a proof.
const MEMORY_PER_BYTE: usize = 128;

type Json = Deserializer<IoRead<Cursor<Vec<u8>>>>;

#[derive(Default)]
pub struct Proofs<'a> {
    /// The file to write, and its text unless a graph has no proof.
    written: Option<(&'a Path, Option<Vec<u8>>)>,
    checked: Option<(Source<'a>, Json)>,
}

impl<'a> Proofs<'a> {
    /// `inputs` are all else that the command reads.
    pub fn new(args: &'a ProofArgs, inputs: &[Source<'a>]) -> Result<Self, Failure> {
        if let Some(path) = &args.proof {
            check_target(path, inputs)?;
        }
        let text = TextArgs { encoding: Encoding::for_label("utf-8") };
        let checked = Source::named(args.check.as_deref(), text).map(|source| {
            if source.path().is_none() && inputs.iter().any(|input| input.path().is_none()) {
                return Err(Failure::usage(
                    "--check",
                    "standard input is taken, so the proof needs a file",
                ));
            }
            let mut bytes = Vec::new();
            let read = source.open()?.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes);
            if read.map_err(|error| source.fault(error))? as u64 > MAX_MEGABYTES << 20 {
                return Err(
                    source.fault(format_args!("a proof may have up to {MAX_MEGABYTES} MiB"))
                );
            }
            memory::check(bytes.len(), MEMORY_PER_BYTE, "bytes of proof")
                .map_err(|it| source.fault(it))?;
            Ok((source, Deserializer::from_reader(Cursor::new(bytes))))
        });
        let written = args.proof.as_deref().map(|path| (path, Some(Vec::new())));
        Ok(Self { written, checked: checked.transpose()? })
    }

    /// What the next proof of `--check` proves, if that flag is given.
    pub fn check<Proof: DeserializeOwned, Answer>(
        &mut self,
        verify: impl FnOnce(&Proof) -> Result<Answer, CertificateError>,
    ) -> Result<Option<Answer>, Failure> {
        let Some((source, json)) = &mut self.checked else { return Ok(None) };
        let proof = Proof::deserialize(json).map_err(|error| {
            let cause = String::from_iter(error.to_string().chars().take(200));
            source.fault(format_args!("this is not a proof of this game for each graph: {cause}"))
        })?;
        verify(&proof)
            .map(Some)
            .map_err(|error| source.fault(format_args!("the proof is false: {error}")))
    }

    /// Makes and checks the next proof of `--proof`. Returns the message of a budget that is spent.
    pub fn make<Proof: Serialize, Answer: Debug>(
        &mut self,
        flags: &BudgetArgs,
        prove: impl FnOnce(Budget) -> Result<Proof, SearchError>,
        verify: impl FnOnce(&Proof) -> Result<Answer, CertificateError>,
    ) -> Result<Option<String>, Failure> {
        let Some((path, Some(text))) = &mut self.written else { return Ok(None) };
        match flags.spend(prove) {
            Ok(proof) => {
                verify(&proof)
                    .map_err(|error| Failure::bug(format_args!("its own proof fails: {error}")))?;
                serde_json::to_writer(&mut *text, &proof)
                    .map_err(|error| Failure::of(path.display(), error))?;
                text.push(b'\n');
                Ok(None)
            }
            Err(error) => Ok(self
                .give_up()
                .then(|| budget::explain(&error, "the proof, so no file is written"))),
        }
    }

    /// Notes that a graph has no proof. Returns whether one was asked for.
    pub fn give_up(&mut self) -> bool {
        self.written.as_mut().is_some_and(|(_, text)| text.take().is_some())
    }

    pub fn finish(self) -> Result<(), Failure> {
        if let Some((source, mut json)) = self.checked {
            json.end().map_err(|_| source.fault("there is more than a proof for each graph"))?;
        }
        match self.written {
            Some((path, Some(text))) => write_whole(path, &text),
            _ => Ok(()),
        }
    }
}

/// Refuses a path for `--proof` before any search.
pub fn check_target(path: &Path, inputs: &[Source<'_>]) -> Result<(), Failure> {
    if path.as_os_str() == "-" || path.exists() && !path.is_file() {
        return Err(Failure::usage("--proof", "a proof needs a plain file"));
    } else if picture::is_input(path, inputs) {
        return Err(Failure::of(path.display(), "--proof would overwrite this input file"));
    }
    let draft = draft_of(path);
    File::create_new(&draft)
        .and_then(|_| fs::remove_file(draft))
        .map_err(|error| Failure::of(path.display(), error))
}

/// Writes a file beside the path, and gives it that name once it is complete.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let draft = draft_of(path);
    let mut file = File::create_new(&draft).map_err(|error| Failure::of(path.display(), error))?;
    let written = file
        .write_all(bytes)
        .and_then(|()| file.sync_all())
        .and_then(|()| fs::rename(&draft, path));
    written.map_err(|error| {
        _ = fs::remove_file(draft);
        Failure::of(path.display(), error)
    })
}

fn draft_of(path: &Path) -> PathBuf {
    path.with_extension(format!("{}.part", std::process::id()))
}
