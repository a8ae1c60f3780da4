//! An account in a file.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use crate::Snapshot;

/// Raise it when a change to a stored type makes older files unreadable, or gives them another meaning.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format_version: u32,
    /// Of `account` as it is written. Damage within a string would otherwise go unseen.
    sha256: String,
    #[serde(borrow)]
    account: &'a RawValue,
}

impl Snapshot {
    /// Reads what an [`AccountFile`] holds.
    pub fn load(path: &Path) -> Result<Self> {
        let read = || decode(&fs::read(path)?);
        read().with_context(|| format!("cannot load {}", path.display()))
    }
}

/// A place where an account can be saved.
pub struct AccountFile {
    path: PathBuf,
}

impl AccountFile {
    /// Fails now if saving would, or if it would replace anything but a sound account or an empty file.
    pub fn new(path: &Path) -> Result<Self> {
        Self::check(path).with_context(|| format!("cannot save to {}", path.display()))
    }

    fn check(path: &Path) -> Result<Self> {
        match fs::metadata(path) {
            Ok(existing) => {
                ensure!(existing.is_file(), "it is not a regular file");
                if existing.len() > 0 {
                    decode(&fs::read(path)?).context("the file that is there would be lost")?;
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error.into()),
        }
        // A link stays, and its target is replaced.
        let file = Self {
            path: resolve(path)?,
        };
        file.draft()?;
        Ok(file)
    }

    /// Whether `path` leads to this file, which need not exist.
    pub fn is_at(&self, path: &Path) -> bool {
        resolve(path).is_ok_and(|path| path == self.path)
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    pub fn holds_an_account(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.len() > 0)
    }

    /// Replaces the file in one step, so that a reader finds the old account or the new one.
    pub fn save(&self, account: &Snapshot) -> Result<()> {
        let write = || -> Result<()> {
            let mut draft = self.draft()?;
            draft.write_all(&encode(account)?)?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot save to {}", self.path.display()))
    }

    /// On Unix, only the owner can read a temporary file.
    fn draft(&self) -> Result<NamedTempFile> {
        let folder = self.path.parent().context("it has no folder")?;
        Ok(NamedTempFile::new_in(folder)?)
    }
}

/// The one spelling of a path whose folder exists.
fn resolve(path: &Path) -> Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}

fn encode(account: &Snapshot) -> Result<Vec<u8>> {
    let account = serde_json::value::to_raw_value(account)?;
    Ok(serde_json::to_vec(&Envelope {
        format_version: FORMAT_VERSION,
        sha256: checksum(&account),
        account: &account,
    })?)
}

fn decode(bytes: &[u8]) -> Result<Snapshot> {
    #[derive(Deserialize)]
    struct Version {
        format_version: u32,
    }

    ensure!(!bytes.is_empty(), "it is empty, and so no saved account");
    let Version { format_version } = serde_json::from_slice(bytes).map_err(unreadable)?;
    ensure!(
        format_version == FORMAT_VERSION,
        "it has format version {format_version}, and this emulator reads version {FORMAT_VERSION}"
    );
    let Envelope {
        sha256, account, ..
    } = serde_json::from_slice(bytes).map_err(unreadable)?;
    ensure!(
        sha256 == checksum(account),
        "it is damaged: its checksum does not match"
    );
    serde_json::from_str(account.get()).map_err(|error| {
        let column = error.column();
        anyhow!("another version of the emulator saved it: this one cannot read column {column} of the account")
    })
}

/// Serde's own words may quote a value, and so a secret.
fn unreadable(error: serde_json::Error) -> anyhow::Error {
    let (line, column) = (error.line(), error.column());
    anyhow!("it is damaged, or is no saved account (line {line}, column {column})")
}

fn checksum(account: &RawValue) -> String {
    hex::encode(Sha256::digest(account.get()))
}

/// A map as a list of pairs, since the keys of a JSON object can only be strings.
pub(crate) mod pairs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<K: Serialize, V: Serialize, S: Serializer>(
        map: &BTreeMap<K, V>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(map)
    }

    pub fn deserialize<
        'de,
        K: Deserialize<'de> + Ord,
        V: Deserialize<'de>,
        D: Deserializer<'de>,
    >(
        deserializer: D,
    ) -> Result<BTreeMap<K, V>, D::Error> {
        Vec::<(K, V)>::deserialize(deserializer).map(BTreeMap::from_iter)
    }
}
