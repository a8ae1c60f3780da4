//! One folder of configuration.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use provider_command::Namespace;

use crate::file::{File, Unreadable};
use crate::folders::{Listing, Role, relative};
use crate::requirement::{self, Declared};
use crate::syntax::Block;
use crate::test_files::TestFiles;

pub struct Module {
    pub folder: PathBuf,
    /// The folder from the one that the user named, to put before a file's name.
    pub shown: String,
    /// The names of all files in the folder.
    pub file_names: Vec<String>,
    pub files: Vec<File>,
    pub tests: Vec<File>,
    /// Tests that may be its own or those of a module below it.
    pub doubtful_tests: Vec<File>,
    pub unreadable: Vec<Unreadable>,
    pub declared: Declared,
    /// The folders of the modules that it calls, by the name of the call.
    pub calls: BTreeMap<String, PathBuf>,
    /// The folders of the modules that its tests run in its place, by their `source`.
    pub tested: BTreeMap<String, PathBuf>,
    /// For a module that is not the user's to edit, the call that brings it in.
    pub remote: Option<String>,
}

impl Module {
    pub fn read(
        folder: &Path,
        base: &Path,
        remote: Option<String>,
        namespace: Option<&Namespace>,
    ) -> io::Result<Self> {
        let listing = Listing::of(folder)?;
        let mut unreadable = Vec::new();
        let mut read = |paths: Vec<PathBuf>| -> Vec<File> {
            let files = paths.iter().map(|p| File::read(p, relative(base, p)));
            (files.filter_map(|file| file.map_err(|fault| unreadable.push(fault)).ok())).collect()
        };
        let names = listing.with_role(Role::Configuration);
        let files = read(names.map(|name| folder.join(name)).collect());
        let found = match remote {
            None => TestFiles::of(folder),
            Some(_) => TestFiles::default(),
        };
        let tests = read(found.own);
        let doubtful = found.doubtful.iter();
        let doubtful = doubtful.filter_map(|path| File::read(path, relative(base, path)).ok());
        let shown = relative(base, folder);
        Ok(Self {
            folder: folder.to_owned(),
            shown: if shown.is_empty() { shown } else { shown + "/" },
            file_names: listing.files,
            declared: requirement::declared(&files, namespace),
            files,
            tests,
            doubtful_tests: doubtful.collect(),
            unreadable,
            calls: BTreeMap::new(),
            tested: BTreeMap::new(),
            remote,
        })
    }

    /// The top-level blocks of one kind, in all its configuration files.
    pub fn blocks<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a File, &'a Block)> {
        blocks_in(&self.files, kind)
    }

    pub fn test_blocks<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a File, &'a Block)> {
        blocks_in(&self.tests, kind)
    }

    pub fn all_files(&self) -> impl Iterator<Item = &File> {
        self.files.iter().chain(&self.tests)
    }

    /// Whether it looks written to be called, for a module whose callers are elsewhere.
    pub fn looks_reusable(&self) -> bool {
        let mut settings = self.blocks("terraform").flat_map(|(_, b)| &b.body.blocks);
        let is_root = settings.any(|block| ["backend", "cloud"].contains(&block.kind.as_str()))
            || self.blocks("provider").next().is_some()
            || self
                .file_names
                .iter()
                .any(|name| name.ends_with(".tfstate"));
        let is_filed_as_one = self.shown.split('/').any(|part| part == "modules");
        let has_inputs = self.blocks("variable").next().is_some() || self.declared.has_aliases;
        !is_root && (is_filed_as_one || has_inputs)
    }
}

fn blocks_in<'a>(files: &'a [File], kind: &'a str) -> impl Iterator<Item = (&'a File, &'a Block)> {
    (files.iter()).flat_map(move |file| file.body.blocks(kind).map(move |block| (file, block)))
}

/// The `source` of the module that a test's `run` block puts in place of the tested one.
pub fn run_source(run: &Block) -> Option<&str> {
    run.body.blocks("module").next()?.body.get("source")?.text()
}
