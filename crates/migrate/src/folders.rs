//! Which files and folders belong to a configuration.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Where `init` lists the modules that it has downloaded, within its data folder.
pub const MANIFEST: &str = "modules/modules.json";

/// Folders that tools fill with copies of other people's modules.
const CACHES: [&str; 6] = [
    ".external_modules",
    ".git",
    ".terraform",
    ".terragrunt-cache",
    ".terragrunt-stack",
    "node_modules",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Configuration,
    Test,
    Terragrunt,
}

impl Role {
    pub fn of(name: &str) -> Option<Self> {
        let parts: Vec<_> = name.rsplit('.').collect();
        match parts[..] {
            // The CLI ignores hidden files.
            [.., ""] => None,
            ["tf" | "tofu", _, ..] | ["json", "tf" | "tofu", _, ..] => Some(Self::Configuration),
            ["hcl" | "json", "tftest" | "tofutest" | "tfmock", _, ..] => Some(Self::Test),
            ["hcl", "pkr" | "pkrvars" | "nomad" | "tfquery", ..] => None,
            ["hcl", _, ..] => Some(Self::Terragrunt),
            _ => None,
        }
    }
}

/// What is in a folder, in order.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<String>,
    /// Without caches, and without links, which may lead anywhere.
    pub folders: Vec<PathBuf>,
    /// The links to folders.
    pub links: Vec<PathBuf>,
}

impl Listing {
    pub fn of(folder: &Path) -> io::Result<Self> {
        let mut listing = Self::default();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let (name, path) = (
                entry.file_name().to_string_lossy().into_owned(),
                entry.path(),
            );
            if !path.is_dir() {
                listing.files.push(name);
            } else if !CACHES.contains(&name.as_str()) && !path.join(MANIFEST).exists() {
                match entry.file_type()?.is_dir() {
                    true => listing.folders.push(path),
                    false => listing.links.push(path),
                }
            }
        }
        listing.files.sort();
        listing.folders.sort();
        listing.links.sort();
        Ok(listing)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &String> {
        (self.files.iter()).filter(move |name| Role::of(name) == Some(role))
    }

    pub fn is_module(&self) -> bool {
        self.with_role(Role::Configuration).next().is_some()
    }
}

/// The way from `base` to `path`, with forward slashes.
pub fn relative(base: &Path, path: &Path) -> String {
    let (base, path) = (base.components(), path.components());
    let pairs = base.clone().zip(path.clone());
    let shared = pairs.take_while(|(a, b)| a == b).count();
    let up = base.skip(shared).map(|_| "..".into());
    let down = (path.skip(shared)).map(|part| part.as_os_str().to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}
