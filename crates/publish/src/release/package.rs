//! One program's zip for one platform.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use semver::Version;
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::Platform;

pub struct Package {
    pub platform: Platform,
    pub name: String,
    pub zip: Vec<u8>,
    /// The hash of its contents, as a lock file has it.
    pub content_hash: String,
}

impl Package {
    /// The same files make the same bytes: nothing of the time, the user or the machine goes in.
    pub fn new(
        program: &str,
        executable: &str,
        version: &Version,
        platform: Platform,
        binary: &[u8],
        license: &str,
    ) -> Result<Self> {
        let contents = BTreeMap::from([
            ("LICENSE.txt", (license.as_bytes(), 0o644)),
            (executable, (binary, 0o755)),
        ]);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut checksums = String::new();
        for (name, (content, mode)) in contents {
            let options = SimpleFileOptions::default()
                .compression_method(CompressionMethod::Deflated)
                .last_modified_time(DateTime::default())
                .unix_permissions(mode);
            zip.start_file(name, options)?;
            zip.write_all(content)?;
            checksums.push_str(&checksum_line(name, content));
        }
        Ok(Self {
            platform,
            name: format!("{program}_{version}_{platform}.zip"),
            zip: zip.finish()?.into_inner(),
            content_hash: format!("h1:{}", BASE64_STANDARD.encode(Sha256::digest(checksums))),
        })
    }

    pub fn asset(&self) -> (&str, &[u8]) {
        (&self.name, &self.zip)
    }
}

/// As `sha256sum` prints it.
pub fn checksum_line(name: &str, content: &[u8]) -> String {
    format!("{}  {name}\n", hex::encode(Sha256::digest(content)))
}
