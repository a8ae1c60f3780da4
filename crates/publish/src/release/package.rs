//! One program's zip for one platform.

use anyhow::Result;
use provider_command::Contents;
use semver::Version;
use zip::CompressionMethod;

use super::Platform;

pub struct Package {
    pub platform: Platform,
    pub name: String,
    pub zip: Vec<u8>,
    /// The hash of its contents, as a lock file has it.
    pub content_hash: String,
}

/// What a program is packaged as.
pub struct Label<'a> {
    /// How the zip's name starts.
    pub name: &'a str,
    pub version: &'a Version,
    /// The program's name in the zip, less any `.exe`.
    pub executable: &'a str,
    /// What a drop-in says of itself.
    pub note: Option<&'a str>,
}

impl Package {
    pub fn new(label: &Label, platform: Platform, binary: &[u8], license: &str) -> Result<Self> {
        let executable = label.executable.to_owned() + platform.suffix();
        let contents = Contents::new(&executable, binary, license, label.note);
        Ok(Self {
            platform,
            name: format!("{}_{}_{platform}.zip", label.name, label.version),
            zip: contents.zip(CompressionMethod::Deflated)?,
            content_hash: contents.hash(),
        })
    }

    pub fn asset(&self) -> (&str, &[u8]) {
        (&self.name, &self.zip)
    }
}
