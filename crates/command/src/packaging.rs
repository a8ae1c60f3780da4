//! What `install` and a release agree on: the files of a package, their zip and their hash.

use std::collections::BTreeMap;
use std::env::consts;
use std::fs::File;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

/// Tells a drop-in from the provider that it replaces. Its program has the same name as that one's,
/// so that whichever the CLI unpacks last is the one that runs.
const DROP_IN_NOTE: &str = "DROP-IN.txt";

/// The files of a package, by name.
pub struct Contents<'a>(BTreeMap<&'a str, &'a [u8]>);

impl<'a> Contents<'a> {
    /// `note` is a [`drop_in_note`], if the package is a drop-in.
    pub fn new(
        executable: &'a str,
        binary: &'a [u8],
        license: &'a str,
        note: Option<&'a str>,
    ) -> Self {
        let mut files = BTreeMap::from([(executable, binary), ("LICENSE.txt", license.as_bytes())]);
        files.extend(note.map(|note| (DROP_IN_NOTE, note.as_bytes())));
        Self(files)
    }

    /// Each file's name, content and Unix mode.
    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &[u8], u32)> {
        let mode = |name: &str| if name.ends_with(".txt") { 0o644 } else { 0o755 };
        (self.0.iter()).map(move |(name, content)| (*name, *content, mode(name)))
    }

    /// The same files make the same bytes: nothing of the time, the user or the machine goes in.
    pub fn zip(&self, method: CompressionMethod) -> Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content, mode) in self.files() {
            let options = SimpleFileOptions::default()
                .compression_method(method)
                .last_modified_time(DateTime::default())
                .unix_permissions(mode);
            zip.start_file(name, options)?;
            zip.write_all(content)?;
        }
        Ok(zip.finish()?.into_inner())
    }

    /// As a lock file has it.
    pub fn hash(&self) -> String {
        let lines = self
            .0
            .iter()
            .map(|(name, content)| checksum_line(name, content));
        let digest = Sha256::digest(lines.collect::<String>());
        format!("h1:{}", BASE64_STANDARD.encode(digest))
    }
}

/// Says which provider a drop-in really is.
pub fn drop_in_note(provider: &str, version: &str) -> String {
    format!("This is terraform-provider-{provider} {version}, under another provider's name.\n")
}

/// Whether a package, zipped or unpacked, is a drop-in.
pub fn is_drop_in(package: &Path) -> Result<bool> {
    if package.is_dir() {
        return Ok(package.join(DROP_IN_NOTE).exists());
    }
    let read = || -> Result<_> { Ok(ZipArchive::new(File::open(package)?)?) };
    let zip = read().with_context(|| format!("cannot read {}", package.display()))?;
    Ok(zip.index_for_name(DROP_IN_NOTE).is_some())
}

/// The program that a drop-in really is, by its note.
pub(crate) fn drop_in_program(package: &Path) -> Option<String> {
    let note = if package.is_dir() {
        std::fs::read_to_string(package.join(DROP_IN_NOTE))
    } else {
        let mut zip = ZipArchive::new(File::open(package).ok()?).ok()?;
        std::io::read_to_string(zip.by_name(DROP_IN_NOTE).ok()?)
    };
    let note = note.ok()?;
    let mut words = note.split(' ');
    words
        .find(|word| word.starts_with("terraform-provider-"))
        .map(str::to_owned)
}

/// The hash of a zipped package, as a lock file has it.
pub(crate) fn hash_of_zip(package: &Path) -> Result<String> {
    let (mut zip, mut files) = (ZipArchive::new(File::open(package)?)?, Vec::new());
    for index in 0..zip.len() {
        let (mut file, mut content) = (zip.by_index(index)?, Vec::new());
        file.read_to_end(&mut content)?;
        files.push((file.name().to_owned(), content));
    }
    let files = files
        .iter()
        .map(|(name, content)| (name.as_str(), content.as_slice()));
    Ok(Contents(files.collect()).hash())
}

/// The name of a provider's program within its package.
pub fn executable_name(provider: &str, version: &str, suffix: &str) -> String {
    format!("terraform-provider-{provider}_v{version}{suffix}")
}

/// Whether a CLI would take the file `name` for the program of `provider`.
pub(crate) fn is_executable_of(provider: &str, name: &str) -> bool {
    let rest = name.strip_prefix(&format!("terraform-provider-{provider}"));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['_', '.']))
}

/// As `sha256sum` prints it.
pub fn checksum_line(name: &str, content: &[u8]) -> String {
    format!("{}  {name}\n", hex::encode(Sha256::digest(content)))
}

/// This machine as the CLI names it, such as `linux_amd64`.
pub fn host_platform() -> String {
    let os = match consts::OS {
        "macos" => "darwin",
        other => other,
    };
    let arch = match consts::ARCH {
        "x86_64" => "amd64",
        "aarch64" => "arm64",
        "x86" => "386",
        other => other,
    };
    format!("{os}_{arch}")
}
