//! Writing a file whole or not at all.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::Builder;

/// By way of another name, which also lets it replace a program that is running.
pub fn write(path: &Path, content: &[u8], unix_mode: u32) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut partial = builder(unix_mode).tempfile_in(folder)?;
        partial.write_all(content)?;
        Ok(partial.into_temp_path().persist(path)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Gives a file new content. It keeps its permissions, and a link to it stays one.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let replace = || -> Result<()> {
        let target = fs::canonicalize(path)?;
        let mut partial = Builder::new().tempfile_in(target.parent().unwrap_or(&target))?;
        partial.write_all(content)?;
        partial
            .as_file()
            .set_permissions(fs::metadata(&target)?.permissions())?;
        Ok(partial.into_temp_path().persist(&target)?)
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(unix)]
fn builder(mode: u32) -> Builder<'static, 'static> {
    use std::os::unix::fs::PermissionsExt;

    let mut builder = Builder::new();
    builder.permissions(fs::Permissions::from_mode(mode));
    builder
}

#[cfg(not(unix))]
fn builder(_mode: u32) -> Builder<'static, 'static> {
    Builder::new()
}
