//! Terragrunt's files. They hold configuration as text, so we name it and do not edit it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::file::File;
use crate::folders::{Listing, Role, relative};
use crate::module::Module;
use crate::report::Findings;
use crate::syntax::{Attribute, Span, entry};
use crate::tree::{Tree, is_local};

const UNIT: &str = "terragrunt.hcl";

/// Those in `folder`. A unit that the user named may also include files from the folders above.
pub fn read(base: &Path, folder: &Path, listing: &Listing, findings: &mut Findings) -> Vec<File> {
    let paths_in = |folder: &Path, listing: &Listing| -> Vec<_> {
        (listing.with_role(Role::Terragrunt).map(|n| folder.join(n))).collect()
    };
    let mut paths = paths_in(folder, listing);
    if folder == base && folder.join(UNIT).exists() {
        let within = folder.ancestors().take_while(|f| !f.join(".git").exists());
        for above in within.filter_map(Path::parent) {
            paths.extend(paths_in(above, &Listing::of(above).unwrap_or_default()));
        }
    }
    let mut files = Vec::new();
    for path in paths {
        match File::read(&path, relative(base, &path)) {
            Ok(file) => files.push(file),
            // Other tools have `.hcl` files too.
            Err(unreadable) if unreadable.matters == Some(false) => {}
            Err(unreadable) => {
                findings.problem(format!("{}. It was not checked.", unreadable.fault))
            }
        }
    }
    files.retain(|file| {
        file.path.ends_with(UNIT) || source(file).is_some() || !generated(file).is_empty()
    });
    files
}

/// The local modules that the units run.
pub fn sources(files: &[File], is_recursive: bool, findings: &mut Findings) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for (file, span) in files.iter().filter_map(|file| Some((file, source(file)?))) {
        let written = file.text(span.clone()).trim_matches('"');
        let path = written.replacen("${get_terragrunt_dir()}", ".", 1);
        let folder = file.path.with_file_name(&path).canonicalize().ok();
        match folder.filter(|_| is_local(&path)) {
            Some(folder) => folders.push(folder),
            // The search has been through the repository.
            None if is_recursive
                && written.starts_with("${get_repo_root()}")
                && repo_is_searched(file) => {}
            None => findings.problem(format!(
                "{}: Terragrunt's `source` was not followed, so that module may still ask for \
                 the Go provider. Migrate it where it is kept.",
                file.place(span.start)
            )),
        }
    }
    folders
}

/// Whether the top of the file's repository is the folder that the user named, or lies below it.
fn repo_is_searched(file: &File) -> bool {
    let below_base = file.shown.split('/').count();
    let mut folders = file.path.ancestors().skip(1).take(below_base);
    !file.shown.starts_with("../") && folders.any(|folder| folder.join(".git").exists())
}

/// The modules that a file's `generate` block writes into, or all if that cannot be told.
pub fn targets<'a>(tree: &'a Tree, file: &File, name: &str) -> Vec<&'a Module> {
    let includes = |unit: &File, other: &File| {
        let name = other.path.file_name().unwrap_or_default().to_string_lossy();
        let is_below = other
            .path
            .parent()
            .is_some_and(|up| unit.path.starts_with(up));
        is_below || (name != UNIT && unit.text(0..unit.end()).contains(&*name))
    };
    let mut folders = BTreeSet::from_iter(local_source(file));
    for unit in tree.terragrunt.iter().filter(|f| f.path.ends_with(UNIT)) {
        let overrides = unit.path != file.path && generated(unit).iter().any(|g| g.name == name);
        if includes(unit, file) && !overrides {
            let included = tree.terragrunt.iter().filter(|other| includes(unit, other));
            let giver = [unit]
                .into_iter()
                .chain(included)
                .find(|f| source(f).is_some());
            folders.extend(match giver {
                Some(giver) => local_source(giver),
                None => unit.path.parent().map(Path::to_owned),
            });
        }
    }
    let found: Vec<_> = folders.iter().filter_map(|f| tree.modules.get(f)).collect();
    if found.is_empty() {
        tree.local().collect()
    } else {
        found
    }
}

fn local_source(file: &File) -> Option<PathBuf> {
    let written = file.text(source(file)?).trim_matches('"');
    let path = match written.strip_prefix("${get_repo_root()}") {
        Some(rest) => {
            let top = file.path.ancestors().find(|f| f.join(".git").exists())?;
            top.join(rest.trim_start_matches('/'))
        }
        None => file
            .path
            .with_file_name(written.replacen("${get_terragrunt_dir()}", ".", 1)),
    };
    path.canonicalize().ok()
}

/// Whether a `generate` block has the entry that a module itself may lack.
pub fn declares_provider(files: &[File]) -> bool {
    let declares = |file| {
        generated(file)
            .iter()
            .any(|g| g.text().contains("required_providers"))
    };
    files.iter().any(declares)
}

fn source(file: &File) -> Option<Span> {
    let source = (file.body.blocks("terraform")).find_map(|block| block.body.get("source"));
    source.map(|source| source.span.clone())
}

/// A `generate` block.
pub struct Generated<'a> {
    pub name: &'a str,
    file: &'a File,
    span: Span,
    arguments: &'a [Attribute],
}

impl Generated<'_> {
    pub fn place(&self) -> String {
        self.file.place(self.span.start)
    }

    /// All of the block, in lower case and without escapes.
    pub fn text(&self) -> String {
        self.file
            .text(self.span.clone())
            .to_lowercase()
            .replace('\\', "")
    }

    /// The file that it writes, as far as that can be told without running Terragrunt.
    pub fn contents(&self) -> Option<File> {
        let value = &entry(self.arguments, "contents")?.value;
        let written = self.file.text(value.span.clone());
        let mut text = match written.strip_prefix("<<") {
            Some(heredoc) => heredoc.split_once('\n')?.1.rsplit_once('\n')?.0.to_owned() + "\n",
            None => serde_json::from_str(written).ok()?,
        };
        for local in self
            .file
            .body
            .blocks("locals")
            .flat_map(|b| &b.body.attributes)
        {
            if let Some(value) = local.value.text() {
                text = text.replace(&format!("${{local.{}}}", local.name), value);
            }
        }
        let is_template = |line: &&str| ["%{", "${"].iter().any(|s| line.trim().starts_with(s));
        let text: String = text
            .split_inclusive('\n')
            .filter(|l| !is_template(l))
            .collect();
        let path = entry(self.arguments, "path").and_then(|path| path.value.text());
        let path = self.file.path.with_file_name(path.unwrap_or(self.name));
        File::parse(&path, self.file.shown.clone(), text.as_bytes()).ok()
    }
}

/// The blocks that speak of Harness. They may be written as a map.
pub fn generated(file: &File) -> Vec<Generated<'_>> {
    let blocks = (file.body.blocks("generate")).map(|block| {
        (
            block.label(0),
            block.span.clone(),
            &block.body.attributes[..],
        )
    });
    let entries = (file.body.get("generate").into_iter())
        .flat_map(|map| map.entries())
        .map(|entry| (entry.name.as_str(), entry.span(), entry.value.entries()));
    let all = blocks
        .chain(entries)
        .map(|(name, span, arguments)| Generated {
            name,
            file,
            span,
            arguments,
        });
    all.filter(|block| block.text().contains("harness"))
        .collect()
}
