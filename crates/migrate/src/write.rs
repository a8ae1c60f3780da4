//! Writes all changes or none.
//!
//! Each new content, and a copy of the old, is first written beside its file. All that is left
//! to do then, and to undo, is to rename, which needs no room on the disk.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::{Builder, NamedTempFile, TempPath};

use crate::change::Change;

/// Hidden, so that the CLI ignores one that a crash leaves behind.
const PREFIX: &str = ".migrate-";

struct Staged<'a> {
    shown: &'a str,
    new: TempPath,
    old: Option<TempPath>,
}

pub fn all(changes: &[Change]) -> Result<()> {
    let failed = |shown: &str| format!("cannot write {shown}, so no file was changed");
    let mut staged = BTreeMap::new();
    let mut first_links = BTreeMap::new();
    for change in changes {
        // A symbolic link stays one, and its target is replaced.
        let target = (change.path.canonicalize()).unwrap_or_else(|_| change.path.clone());
        if !staged.contains_key(&target) {
            let first = first_links
                .entry(&change.identity)
                .or_insert(target.clone());
            let ready = stage(change, &target, staged.get(first));
            staged.insert(target, ready.with_context(|| failed(&change.shown))?);
        }
    }
    let mut done = Vec::new();
    for (target, Staged { shown, new, old }) in staged {
        let renamed = match old {
            Some(_) => new.persist(&target),
            None => new.persist_noclobber(&target),
        };
        if let Err(failure) = renamed {
            undo(done).with_context(|| format!("cannot write {shown}: {}", failure.error))?;
            return Err(failure.error).context(failed(shown));
        }
        done.push((target, old));
    }
    Ok(())
}

/// `linked` is what was staged for another hard link to the same file.
fn stage<'a>(change: &'a Change, target: &Path, linked: Option<&Staged<'_>>) -> Result<Staged<'a>> {
    let folder = target.parent().unwrap_or(target);
    let original = change.before.as_ref().map(|_| fs::metadata(target));
    let original = original.transpose()?;
    let is_read_only = original
        .as_ref()
        .is_some_and(|o| o.permissions().readonly());
    ensure!(!is_read_only, "it is read-only");
    let beside = |content: &[u8], link: Option<&TempPath>| -> io::Result<TempPath> {
        let mut builder = Builder::new();
        builder.prefix(PREFIX);
        if let Some(link) = link {
            let made = builder.make_in(folder, |path| fs::hard_link(link, path));
            return made.map(NamedTempFile::into_temp_path);
        }
        let mut made = builder.make_in(folder, |path| fs::File::create_new(path))?;
        if let Some(original) = &original {
            imitate(made.as_file(), original)?;
        }
        made.as_file_mut().write_all(content)?;
        made.as_file().sync_all()?;
        Ok(made.into_temp_path())
    };
    let old = (change.before.as_ref()).map(|old| beside(old, linked.and_then(|l| l.old.as_ref())));
    Ok(Staged {
        shown: &change.shown,
        old: old.transpose()?,
        new: beside(&change.after, linked.map(|linked| &linked.new))?,
    })
}

fn imitate(file: &fs::File, original: &fs::Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away, and only a member may give it to a group.
        let _ = fchown(file, None, Some(original.gid()));
        let _ = fchown(file, Some(original.uid()), None);
    }
    file.set_permissions(original.permissions())
}

fn undo(done: Vec<(PathBuf, Option<TempPath>)>) -> Result<()> {
    let mut left = Vec::new();
    for (target, old) in done {
        let shown = target.display();
        match old.map(|old| old.persist(&target)) {
            Some(Ok(())) => {}
            Some(Err(mut failure)) => {
                failure.path.disable_cleanup(true);
                left.push(format!("{shown} was {}", failure.path.display()));
            }
            None => left.extend(
                fs::remove_file(&target)
                    .err()
                    .map(|_| format!("{shown} is new")),
            ),
        }
    }
    match left.is_empty() {
        true => Ok(()),
        false => Err(anyhow!("these could not be put back: {}", left.join("; "))),
    }
}
