//! Each provider's changelog, from the notes in `.changelog/<provider>/<version>/`.

mod note;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use semver::Version;

use self::note::Note;
use crate::{Mode, Product, Project, files, refuse, schema};

const HEADING: &str = "<!-- Written by `cargo xtask changelog`. -->\n\n# Changelog\n";

/// Writes or checks `providers/<provider>/CHANGELOG.md`.
pub fn run(project: &Project, mode: Mode) -> Result<()> {
    let mut stale = Vec::new();
    for product in &project.products {
        let path = format!("providers/{}/CHANGELOG.md", product.name);
        if mode.sync(&project.root.join(&path), &render(project, product)?)? {
            stale.push(format!("{path} is stale: run `cargo xtask changelog`"));
        }
    }
    refuse("the changelogs have problems", &stale)
}

pub(crate) fn render(project: &Project, product: &Product) -> Result<String> {
    let mut changelog = HEADING.to_owned();
    for version in project.versions(product)? {
        let notes = notes(project, product, &version)?;
        changelog.push_str(&format!("\n## {version}\n"));
        if notes.is_empty() {
            changelog.push_str("\nNothing changes in this provider.\n");
        }
        let mut section = None;
        for note in notes {
            if section.replace(note.section) != Some(note.section) {
                changelog.push_str(&format!("\n### {}\n\n", note.section.title()));
            }
            changelog.push_str(&format!("- {}\n", note.text));
        }
    }
    Ok(changelog)
}

fn notes(project: &Project, product: &Product, version: &Version) -> Result<BTreeSet<Note>> {
    // Older notes were checked in their day, and their types may be gone since.
    let known = (*version == project.version).then(|| subjects(project, product));
    let known = known.transpose()?;
    let (mut notes, mut problems) = (BTreeSet::new(), Vec::new());
    for path in files::entries(&project.record(product, version))? {
        match read(&path, known.as_ref()) {
            _ if path.ends_with(schema::FILE) => {}
            Ok(found) => notes.extend(found),
            Err(error) => problems.push(format!("{}: {error:#}", project.show(&path))),
        }
    }
    refuse("some release notes are wrong", &problems)?;
    Ok(notes)
}

fn read(path: &Path, known: Option<&BTreeSet<String>>) -> Result<Vec<Note>> {
    let is_note = files::has_extension(path, "txt");
    ensure!(is_note, "a note's name must end in .txt");
    let notes = note::parse(&files::read(path)?)?;
    for subject in notes.iter().flat_map(|note| &note.subjects) {
        let exists = known.is_none_or(|known| known.contains(subject));
        ensure!(exists, "there is no {subject}");
    }
    Ok(notes)
}

/// The types of this version, and those of the one before, since a note may tell of a removal.
fn subjects(project: &Project, product: &Product) -> Result<BTreeSet<String>> {
    let mut subjects: BTreeSet<_> = product.types().iter().map(|t| t.subject()).collect();
    if let Some((_, previous)) = schema::previous(project, product)? {
        subjects.extend(previous.subjects().map(Into::into));
    }
    Ok(subjects)
}
