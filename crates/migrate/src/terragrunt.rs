//! Terragrunt's files. They hold configuration as text, so we name it and do not edit it.

use std::path::{Path, PathBuf};

use crate::file::File;
use crate::folders::{Listing, Role, relative};
use crate::report::Findings;
use crate::syntax::Span;
use crate::tree::is_local;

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

/// Names each `generate` block that speaks of Harness.
pub fn check(files: &[File], is_mixed: bool, findings: &mut Findings) {
    for file in files {
        for (name, span) in generated(file) {
            let text = plain(file, &span);
            let block = format!(
                "{}: Terragrunt's `generate \"{name}\"`",
                file.place(span.start)
            );
            let has_old_source = ["harness/harness\"", "harness-io/harness\""]
                .iter()
                .any(|s| text.contains(s));
            if has_old_source && !text.contains("/harness-platform\"") {
                findings.problem(format!(
                    "{block} asks for `harness/harness`. Give it the `source` and `version` that \
                     a module would get."
                ));
            } else if is_mixed
                && text.contains("provider \"harness\"")
                && !text.contains("firstgen")
            {
                findings.problem(format!(
                    "{block} sets up `harness` alone. Add a `provider \"firstgen\"` for the \
                     modules that use both generations, and move `api_key` there."
                ));
            } else {
                findings.note(format!("{block} speaks of Harness, and was left as it is."));
            }
        }
    }
}

/// Whether a `generate` block has the entry that a module itself may lack.
pub fn declares_provider(files: &[File]) -> bool {
    let declares = |file| {
        (generated(file).iter()).any(|(_, span)| plain(file, span).contains("required_providers"))
    };
    files.iter().any(declares)
}

fn source(file: &File) -> Option<Span> {
    let source = (file.body.blocks("terraform")).find_map(|block| block.body.get("source"));
    source.map(|source| source.span.clone())
}

/// The names and places of the blocks that speak of Harness. They may be written as a map.
fn generated(file: &File) -> Vec<(&str, Span)> {
    let blocks = (file.body.blocks("generate")).map(|block| (block.label(0), block.span.clone()));
    let entries = file
        .body
        .get("generate")
        .into_iter()
        .flat_map(|map| map.entries());
    let all = blocks.chain(entries.map(|entry| (entry.name.as_str(), entry.span())));
    all.filter(|(_, span)| plain(file, span).contains("harness"))
        .collect()
}

fn plain(file: &File, span: &Span) -> String {
    file.text(span.clone()).to_lowercase().replace('\\', "")
}
