//! The folder that gets the module.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Checks that the folder is empty or can be made, before any time is spent on the account. It leaves
/// nothing behind, since the run may yet fail.
pub fn check(folder: &Path) -> Result<()> {
    let shown = folder.display();
    let new = Vec::from_iter(folder.ancestors().take_while(|it| !it.exists()));
    let listed = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let is_empty = listed.map(|mut entries| entries.next().is_none());
    for made in new {
        // It fails for one that could not be made, or that another program has filled since.
        let _ = fs::remove_dir(made);
    }
    let is_empty = is_empty.with_context(|| format!("cannot use {shown} as a folder"))?;
    ensure!(is_empty, "{shown} is not empty");
    Ok(())
}

/// It overwrites nothing, not even a file that has come since the folder was checked.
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
