//! A working directory's lock file. The CLI cannot move one provider in it and leave the rest.

use std::fs;
use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hcl_edit::Span;
use hcl_edit::structure::{Block, Body};
use semver::Version;

use super::{atomic, constraints};

const NAME: &str = ".terraform.lock.hcl";

pub struct LockFile {
    path: PathBuf,
    text: String,
    entries: Vec<Entry>,
}

/// One `provider` block.
pub struct Entry {
    address: String,
    pub version: Version,
    pub constraints: String,
    hashes: Vec<String>,
    span: Range<usize>,
}

impl LockFile {
    pub fn read(dir: &Path) -> Result<Option<Self>> {
        let path = dir.join(NAME);
        let read = || -> Result<_> {
            let text = match fs::read_to_string(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                other => other?.trim_start_matches('\u{feff}').to_owned(),
            };
            let body: Body = text.parse()?;
            let entries: Option<_> = body.get_blocks("provider").map(Entry::of).collect();
            Ok(Some(Self {
                entries: entries.context("a `provider` block has no version")?,
                path: path.clone(),
                text,
            }))
        };
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    pub fn entries(&self, addresses: &[String]) -> Vec<&Entry> {
        let is_named = |entry: &&Entry| addresses.contains(&entry.address);
        self.entries.iter().filter(is_named).collect()
    }

    /// Its text with the entries for `addresses` selecting this package, if that changes any.
    /// One that accepts it already keeps the hashes that it has for other platforms.
    pub fn selecting(
        &self,
        addresses: &[String],
        version: &Version,
        hash: &str,
    ) -> Result<Option<String>> {
        let newline = if self.text.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let mut text = self.text.clone();
        for entry in self.entries(addresses).into_iter().rev() {
            if entry.version != *version || !entry.hashes.iter().any(|known| known == hash) {
                let is_stale = !constraints::admit(&entry.constraints, version);
                let constraints = if is_stale { "" } else { &entry.constraints };
                let block = lock_entry(&entry.address, version, constraints, &[hash]);
                text.replace_range(entry.span.clone(), &block.trim_end().replace('\n', newline));
            }
        }
        if text == self.text {
            return Ok(None);
        }
        ensure!(
            !self.is_read_only(),
            "{} is read-only, and `init` would fail unless it is updated. Nothing was installed",
            self.path.display()
        );
        Ok(Some(text))
    }

    pub fn write(&self, text: &str) -> Result<()> {
        atomic::replace(&self.path, text.as_bytes())?;
        say!("Updated {}", self.path.display());
        if let Ok(target) = fs::read_link(&self.path) {
            say!(
                "It is a link to {}. Run the same command in each other folder that links there, \
                 or `init` will fail in it.",
                target.display()
            );
        }
        Ok(())
    }

    /// Takes out the entries for packages that are gone, which would fail any other's checksum.
    pub fn forget(&self, hashes: &[String]) -> Result<()> {
        let mut text = self.text.clone();
        let is_gone = |entry: &&Entry| entry.hashes.iter().any(|hash| hashes.contains(hash));
        for entry in self.entries.iter().filter(is_gone).rev() {
            let before = text.get(..entry.span.start).unwrap_or_default();
            text.replace_range(before.trim_end().len()..entry.span.end, "");
        }
        if text == self.text {
            Ok(())
        } else if self.is_read_only() || self.path.is_symlink() {
            let path = self.path.display();
            say!("{path} is read-only or a link. Restore it, or delete this provider's block.");
            Ok(())
        } else {
            self.write(&text)
        }
    }

    fn is_read_only(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|found| found.permissions().readonly())
    }
}

impl Entry {
    fn of(block: &Block) -> Option<Self> {
        let value = |name| Some(&block.body.get_attribute(name)?.value);
        let text = |name| value(name)?.as_str();
        let hashes = value("hashes").and_then(|hashes| hashes.as_array());
        let hashes = hashes.into_iter().flat_map(|hashes| hashes.iter());
        Some(Self {
            address: block.labels.first()?.as_str().to_owned(),
            version: text("version")?.parse().ok()?,
            constraints: text("constraints").unwrap_or_default().to_owned(),
            hashes: (hashes.filter_map(|hash| Some(hash.as_str()?.to_owned()))).collect(),
            span: block.span()?,
        })
    }
}

/// A provider's block in a lock file, laid out as the CLI does it.
pub fn lock_entry(address: &str, version: &Version, constraints: &str, hashes: &[&str]) -> String {
    let selection = match constraints {
        "" => format!("version = \"{version}\""),
        _ => format!("version     = \"{version}\"\n  constraints = {constraints:?}"),
    };
    let mut hashes: Vec<_> = (hashes.iter().map(|hash| format!("    {hash:?},\n"))).collect();
    hashes.sort();
    let hashes = hashes.concat();
    format!("provider {address:?} {{\n  {selection}\n  hashes = [\n{hashes}  ]\n}}\n")
}
