//! Which files `--draw` may write.

use std::fs;
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::input::Source;

/// Endings that promise a format. A file is never written under the wrong one, which also leaves
/// a later release free to write these.
const ENDINGS: [&str; 11] =
    ["svg", "dot", "gv", "png", "jpg", "jpeg", "gif", "webp", "pdf", "ps", "eps"];

/// What a command draws.
#[derive(Clone, Copy)]
pub enum Picture {
    Svg,
    Dot,
}

impl Picture {
    /// Refuses a path that names another format, or one of the `inputs`.
    pub fn check(self, path: &Path, inputs: &[Source<'_>]) -> Result<(), Failure> {
        let (own, advice): (&[&str], &str) = match self {
            Self::Svg => (&["svg"], "a board is drawn as SVG, so name the file .svg"),
            Self::Dot => (
                &["dot", "gv"],
                "a graph is drawn as Graphviz DOT, so name the file .dot, or pipe --draw - into dot",
            ),
        };
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if ENDINGS.contains(&&*ending) && !own.contains(&&*ending) {
            return Err(Failure::usage("--draw", advice));
        }
        if is_input(path, inputs) {
            return Err(Failure::of(path.display(), "--draw would overwrite this input file"));
        }
        Ok(())
    }
}

pub fn is_input(path: &Path, inputs: &[Source<'_>]) -> bool {
    let target = resolved(path);
    let mut inputs = inputs.iter().map(|input| input.path().unwrap_or("/dev/stdin".as_ref()));
    target.is_some() && inputs.any(|input| resolved(input) == target)
}

fn resolved(path: &Path) -> Option<PathBuf> {
    fs::canonicalize(path).ok().filter(|path| path.is_file())
}
