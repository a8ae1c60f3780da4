//! Reading sources, and keeping generated files fresh.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// What to do with a generated file that differs from the one on disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Write,
    Check,
}

/// Texts by their path within a folder.
pub type Tree = BTreeMap<String, String>;

impl Mode {
    /// Makes `path` hold `text`. Tells whether it is left stale.
    pub(crate) fn sync(self, path: &Path, text: &str) -> Result<bool> {
        let is_stale = !read(path).is_ok_and(|held| held == text);
        if is_stale && self == Self::Write {
            return write(path, text).map(|()| false);
        }
        Ok(is_stale)
    }

    /// Makes `folder` hold `tree` and nothing else. Gives the files that are left stale.
    pub(crate) fn sync_tree(self, folder: &Path, tree: &Tree) -> Result<Vec<PathBuf>> {
        let mut stale = Vec::new();
        for path in walk(folder)? {
            match self {
                _ if tree.contains_key(&show(folder, &path)) => {}
                Self::Write => fs::remove_file(path)?,
                Self::Check => stale.push(path),
            }
        }
        for (path, text) in tree {
            let path = folder.join(path);
            if self.sync(&path, text)? {
                stale.push(path);
            }
        }
        Ok(stale)
    }
}

/// A file's text, without a byte-order mark or Windows line ends.
pub fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path);
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn json(value: &impl serde::Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

/// What a folder holds that is not hidden, by name. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(folder);
    let entries = entries.with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = (entries.map(|entry| Ok(entry?.path()))).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// The files in a folder, at any depth.
pub fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() {
            files.extend(walk(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

pub fn name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

/// A path within `folder`, written the same on every system.
pub fn show(folder: &Path, path: &Path) -> String {
    let path = path.strip_prefix(folder).unwrap_or(path);
    path.to_string_lossy().replace('\\', "/")
}
