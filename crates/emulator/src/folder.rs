//! A folder as the branch `main` of a repository. It is read once, and never written to.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::Snapshot;

/// What Harness keeps in Git. A checkout has much else, such as state and binaries.
const EXTENSIONS: [&str; 3] = ["yaml", "yml", "rego"];

/// Their contents are no part of a repository.
const SKIPPED: [&str; 2] = [".git", ".terraform"];

/// Contents, by path within the repository.
pub(crate) type Files = BTreeMap<String, String>;

impl Snapshot {
    /// Commits what has changed in the folder since this account last saw it, as a push would.
    /// So a loaded account keeps the commits that Harness made to other files.
    pub fn serve_folder(&mut self, repository: &str, folder: &Path) -> Result<()> {
        let mut files = Files::new();
        read(folder, "", &mut files)?;
        let before = self.folders.remove(repository).unwrap_or_default();
        let git = self.platform.git();
        for path in before.keys().filter(|path| !files.contains_key(*path)) {
            git.remove(repository, "main", path);
        }
        for (path, content) in &files {
            if before.get(path) != Some(content) {
                git.commit(repository, "main", path, content);
            }
        }
        self.folders.insert(repository.to_owned(), files);
        Ok(())
    }
}

/// As in Git, a link is not followed.
fn read(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    for entry in fs::read_dir(folder).with_context(|| unreadable(folder))? {
        let entry = entry.with_context(|| unreadable(folder))?;
        let (path, name) = (entry.path(), entry.file_name());
        let name = name.to_string_lossy();
        let kind = entry.file_type().with_context(|| unreadable(&path))?;
        let extension = path.extension().unwrap_or_default();
        let is_wanted = (EXTENSIONS.iter()).any(|wanted| extension.eq_ignore_ascii_case(wanted));
        if kind.is_dir() && !SKIPPED.contains(&&*name) {
            read(&path, &format!("{prefix}{name}/"), files)?;
        } else if kind.is_file() && is_wanted {
            let content = fs::read_to_string(&path).with_context(|| unreadable(&path))?;
            files.insert(format!("{prefix}{name}"), content);
        }
    }
    Ok(())
}
