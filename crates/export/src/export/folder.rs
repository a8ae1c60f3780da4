//! The folder that gets the module.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Makes the folder, or checks that it is empty, before any time is spent on the account.
pub fn claim(folder: &Path) -> Result<()> {
    let shown = folder.display();
    let listed = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let mut entries = listed.with_context(|| format!("cannot use {shown} as a folder"))?;
    ensure!(entries.next().is_none(), "{shown} is not empty");
    Ok(())
}

/// It overwrites nothing, not even a file that has come since the folder was claimed.
pub fn write(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    for (name, content) in files {
        let path = folder.join(name);
        let write = || -> io::Result<()> {
            path.parent().map(fs::create_dir_all).transpose()?;
            File::create_new(&path)?.write_all(content)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
