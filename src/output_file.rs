//! Keeps a command from writing its output over a file of another kind.

use std::{fs::File, io::Read, path::Path};

use anyhow::Context;

/// Returns true if `path` is a file that holds something else than a file that starts with `signature`.
///
/// Only the first bytes are read. A file that cannot be read is an error, as it could hold anything.
pub fn is_of_another_kind(path: &Path, signature: &str) -> anyhow::Result<bool> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)
            .and_then(|file| file.take(signature.len() as u64).read_to_end(&mut start))
            .with_context(|| format!("cannot read {}, so it is left alone", path.display()))?;
    }
    Ok(!signature.as_bytes().starts_with(&start))
}
