//! A root module and all the modules that it calls.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use provider_command::Namespace;
use serde::Deserialize;

use crate::file::File;
use crate::requirement::{self, Declared};
use crate::syntax::{argument, label, span};

/// Where `init` lists the modules that it has downloaded.
const MANIFEST: &str = ".terraform/modules/modules.json";

/// The files of a module that we do not edit.
const UNREAD: [&str; 4] = [".tf.json", ".tofu.json", ".tftest.hcl", ".tftest.json"];

pub struct Tree {
    /// By canonical folder.
    pub modules: BTreeMap<PathBuf, Module>,
    pub notes: Vec<String>,
    root: PathBuf,
    /// The folder of each downloaded module, by the dotted names of the calls that lead to it.
    downloaded: BTreeMap<String, PathBuf>,
}

#[derive(Default)]
pub struct Module {
    /// The folder from the root module, to put before a file's name.
    pub shown: String,
    pub files: Vec<File>,
    /// The names and texts of its JSON and test files.
    pub unread: Vec<(String, String)>,
    pub declared: Declared,
    /// The folders of the modules that it calls, by the name of the call.
    pub calls: BTreeMap<String, PathBuf>,
    /// For a module that is not the user's to edit, the call that brings it in.
    pub remote: Option<String>,
}

impl Tree {
    pub fn load(root: &Path, namespace: Option<&Namespace>) -> Result<Self> {
        let root =
            (root.canonicalize()).with_context(|| format!("cannot open {}", root.display()))?;
        let mut tree = Self {
            modules: BTreeMap::new(),
            notes: Vec::new(),
            downloaded: downloaded(&root)?,
            root: root.clone(),
        };
        tree.visit(&root, "", None, namespace)?;
        let is_empty = |module: &Module| module.files.is_empty() && module.unread.is_empty();
        ensure!(
            !tree.modules.values().all(is_empty),
            "there is no .tf file in {}",
            root.display()
        );
        Ok(tree)
    }

    fn visit(
        &mut self,
        folder: &Path,
        key: &str,
        remote: Option<String>,
        namespace: Option<&Namespace>,
    ) -> Result<()> {
        if self.modules.contains_key(folder) {
            return Ok(());
        }
        let mut module = read(folder, self.show(folder))?;
        module.declared = requirement::declared(&module.files, namespace);
        let mut children = Vec::new();
        for file in &module.files {
            for call in file.body.get_blocks("module") {
                let Some(source) = argument(&call.body, "source") else {
                    continue;
                };
                let (name, source) = (label(call, 0), source.as_str().unwrap_or_default());
                let key = format!("{key}{name}");
                let called = format!("{}: module \"{name}\"", file.place(span(call).start));
                let (child, remote) = if is_local(source) {
                    let child = folder.join(source.replace('\\', "/")).canonicalize();
                    let child = child.with_context(|| format!("{called}: cannot open {source}"))?;
                    (child, remote.clone())
                } else if let Some(child) = self.downloaded.get(&key) {
                    (child.clone(), remote.clone().or(Some(called)))
                } else {
                    self.notes.push(format!(
                        "{called} is not downloaded, so it was not checked. Run `get` first."
                    ));
                    continue;
                };
                module.calls.insert(name.to_owned(), child.clone());
                children.push((child, key + ".", remote));
            }
        }
        module.remote = remote;
        self.modules.insert(folder.to_owned(), module);
        (children.into_iter())
            .try_for_each(|(child, key, remote)| self.visit(&child, &key, remote, namespace))
    }

    fn show(&self, folder: &Path) -> String {
        let (root, folder) = (self.root.components(), folder.components());
        let shared = root
            .clone()
            .zip(folder.clone())
            .take_while(|(a, b)| a == b)
            .count();
        let down = folder
            .skip(shared)
            .map(|part| part.as_os_str().to_string_lossy() + "/");
        "../".repeat(root.count() - shared) + &down.collect::<String>()
    }
}

fn is_local(source: &str) -> bool {
    ["./", "../", ".\\", "..\\"]
        .iter()
        .any(|start| source.starts_with(start))
}

fn read(folder: &Path, shown: String) -> Result<Module> {
    let mut module = Module::default();
    let mut names = file_names(folder)?;
    if folder.join("tests").is_dir() {
        let tests = file_names(&folder.join("tests"))?.into_iter();
        names.extend(
            tests
                .filter(|n| n.contains(".tftest."))
                .map(|n| format!("tests/{n}")),
        );
    }
    for name in names {
        let (path, shown) = (folder.join(&name), format!("{shown}{name}"));
        if name.ends_with(".tf") || name.ends_with(".tofu") {
            module.files.push(File::read(&path, shown)?);
        } else if UNREAD.iter().any(|ending| name.ends_with(ending)) {
            let text = fs::read_to_string(&path).with_context(|| format!("cannot read {shown}"))?;
            module.unread.push((shown, text));
        }
    }
    module.shown = shown;
    Ok(module)
}

/// In order, and without the hidden files that the CLI ignores.
fn file_names(folder: &Path) -> Result<Vec<String>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut names = Vec::new();
    for entry in entries {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.') && folder.join(name).is_file());
    names.sort();
    Ok(names)
}

fn downloaded(root: &Path) -> Result<BTreeMap<String, PathBuf>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Manifest {
        modules: Vec<Entry>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Entry {
        key: String,
        dir: PathBuf,
    }
    let Ok(bytes) = fs::read(root.join(MANIFEST)) else {
        return Ok(BTreeMap::new());
    };
    let manifest: Manifest =
        serde_json::from_slice(&bytes).with_context(|| format!("cannot read {MANIFEST}"))?;
    let found = |entry: Entry| Some((entry.key, root.join(entry.dir).canonicalize().ok()?));
    Ok(manifest.modules.into_iter().filter_map(found).collect())
}
