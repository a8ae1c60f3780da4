//! The modules under a folder, and all that they call.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use provider_command::Namespace;
use serde::Deserialize;

use crate::file::File;
use crate::folders::{Listing, MANIFEST, Role, relative};
use crate::module::{Module, run_source};
use crate::report::Findings;
use crate::terragrunt;

pub struct Tree {
    /// By canonical folder.
    pub modules: BTreeMap<PathBuf, Module>,
    pub terragrunt: Vec<File>,
    /// The test files that the search met outside the folders of modules.
    pub loose_tests: Vec<PathBuf>,
    /// The folder that the user named.
    pub base: PathBuf,
    namespace: Option<Namespace>,
}

/// A `module` block.
struct Call {
    name: String,
    /// Empty unless it is written out.
    source: String,
    /// Such as `main.tf:3: module "shop"`.
    shown: String,
}

impl Tree {
    pub fn load(
        base: &Path,
        is_recursive: bool,
        namespace: Option<&Namespace>,
        findings: &mut Findings,
    ) -> Result<Self> {
        let base =
            (base.canonicalize()).with_context(|| format!("cannot open {}", base.display()))?;
        let mut tree = Self {
            modules: BTreeMap::new(),
            terragrunt: Vec::new(),
            loose_tests: Vec::new(),
            base: base.clone(),
            namespace: namespace.cloned(),
        };
        let (mut starts, mut folders) = (Vec::new(), vec![base.clone()]);
        while let Some(folder) = folders.pop() {
            let listing = match Listing::of(&folder) {
                Ok(listing) => listing,
                Err(error) if folder == base => {
                    return Err(error).context(format!("cannot list {}", base.display()));
                }
                Err(error) => {
                    findings.problem(format!("cannot list {}: {error}", relative(&base, &folder)));
                    continue;
                }
            };
            (tree.terragrunt).extend(terragrunt::read(&base, &folder, &listing, findings));
            let tests = listing
                .with_role(Role::Test)
                .filter(|_| !listing.is_module());
            (tree.loose_tests).extend(tests.map(|name| folder.join(name)));
            starts.extend(listing.is_module().then_some(folder));
            folders.extend(listing.folders.into_iter().filter(|_| is_recursive));
        }
        starts.extend(terragrunt::sources(
            &tree.terragrunt,
            is_recursive,
            findings,
        ));
        let hint = if is_recursive {
            ""
        } else {
            ". Add --recursive to look in its folders"
        };
        ensure!(
            !starts.is_empty() || !tree.terragrunt.is_empty() || findings.has_problems(),
            "there is no .tf file in {}{hint}",
            base.display()
        );

        tree.add(starts, None, findings);
        let roots: Vec<_> = tree.modules.keys().cloned().collect();
        for root in roots {
            tree.add_downloaded(&root, findings);
        }
        tree.name_unseen(findings);
        Ok(tree)
    }

    /// The modules that are the user's to edit.
    pub fn local(&self) -> impl Iterator<Item = &Module> {
        self.modules.values().filter(|m| m.remote.is_none())
    }

    /// A module, those that its tests run, and all that they call.
    pub fn reached_from<'a>(&'a self, module: &'a Module) -> impl Iterator<Item = &'a Module> {
        let mut next: Vec<_> = module.tested.values().chain([&module.folder]).collect();
        let mut found = BTreeMap::new();
        while let Some(folder) = next.pop() {
            if let Some(module) = self.modules.get(folder)
                && found.insert(folder, module).is_none()
            {
                next.extend(module.calls.values());
            }
        }
        found.into_values()
    }

    /// The tests below a module that it may be run with. Those of a module that it calls are not.
    pub fn doubtful_tests<'a>(&'a self, module: &'a Module) -> impl Iterator<Item = &'a File> {
        module.doubtful_tests.iter().filter(move |file| {
            let mut others = self
                .reached_from(module)
                .filter(|m| m.folder != module.folder);
            !others.any(|other| {
                file.path.starts_with(&other.folder) && other.folder.starts_with(&module.folder)
            })
        })
    }

    /// Reads modules, and those that they call by a path.
    fn add(&mut self, mut folders: Vec<PathBuf>, remote: Option<&str>, findings: &mut Findings) {
        while let Some(folder) = folders.pop() {
            if self.modules.contains_key(&folder) {
                continue;
            }
            let (remote, namespace) = (remote.map(str::to_owned), self.namespace.as_ref());
            let mut module = match Module::read(&folder, &self.base, remote, namespace) {
                Ok(module) => module,
                Err(error) => {
                    let shown = relative(&self.base, &folder);
                    findings.problem(format!("cannot list {shown}: {error}"));
                    continue;
                }
            };
            let mut follow = |call: &Call| {
                let child = folder.join(call.source.replace('\\', "/")).canonicalize();
                let Call { shown, source, .. } = call;
                let lost = |error| format!("{shown}: cannot open {source}: {error}");
                child.map_err(|error| findings.problem(lost(error))).ok()
            };
            for call in calls(&module).into_iter().filter(|c| is_local(&c.source)) {
                module
                    .calls
                    .extend(follow(&call).map(|child| (call.name, child)));
            }
            for call in test_calls(&module)
                .into_iter()
                .filter(|c| is_local(&c.source))
            {
                module
                    .tested
                    .extend(follow(&call).map(|child| (call.source, child)));
            }
            folders.extend(module.calls.values().chain(module.tested.values()).cloned());
            self.modules.insert(folder, module);
        }
    }

    /// Follows the remote calls under `root` to what `init` has downloaded there.
    fn add_downloaded(&mut self, root: &Path, findings: &mut Findings) {
        let downloaded = downloaded(root);
        if downloaded.is_empty() {
            return;
        }
        let (mut seen, mut next) = (BTreeSet::new(), vec![(root.to_owned(), String::new())]);
        while let Some((folder, prefix)) = next.pop() {
            let Some(module) = self
                .modules
                .get(&folder)
                .filter(|_| seen.insert(folder.clone()))
            else {
                continue;
            };
            let (known, remote) = (module.calls.clone(), module.remote.clone());
            for call in calls(module) {
                let key = format!("{prefix}{}", call.name);
                let fetched = downloaded.get(&key).filter(|_| !is_local(&call.source));
                let Some(child) = fetched.or(known.get(&call.name)) else {
                    continue;
                };
                if fetched.is_some() {
                    let through = remote.as_deref().unwrap_or(&call.shown);
                    self.add(vec![child.clone()], Some(through), findings);
                }
                if let Some(module) = self.modules.get_mut(&folder) {
                    module.calls.insert(call.name, child.clone());
                }
                next.push((child.clone(), key + "."));
            }
        }
    }

    fn name_unseen(&self, findings: &mut Findings) {
        for module in self.modules.values() {
            let is_unseen = |c: &Call| !is_local(&c.source) && !module.calls.contains_key(&c.name);
            for Call { shown, .. } in calls(module).into_iter().filter(is_unseen) {
                findings.problem(format!(
                    "{shown} is not downloaded, so it may still ask for the Go provider. Run \
                     `get` in the root module, and then this again."
                ));
            }
            for Call { shown, .. } in test_calls(module)
                .into_iter()
                .filter(|c| !is_local(&c.source))
            {
                findings.problem(format!(
                    "{shown} runs a remote module, which may still ask for the Go provider."
                ));
            }
        }
    }
}

fn calls(module: &Module) -> Vec<Call> {
    let mut calls = BTreeMap::new();
    let mut blocks: Vec<_> = module.blocks("module").collect();
    blocks.sort_by_key(|(file, _)| file.is_override());
    for (file, block) in blocks {
        let (name, place) = (block.label(0), file.place(block.span.start));
        calls.extend(block.body.get("source").map(|source| {
            let call = Call {
                name: name.to_owned(),
                source: source.text().unwrap_or_default().to_owned(),
                shown: format!("{place}: module \"{name}\""),
            };
            (name, call)
        }));
    }
    calls.into_values().collect()
}

fn test_calls(module: &Module) -> Vec<Call> {
    let runs = module.test_blocks("run").filter_map(|(file, run)| {
        Some(Call {
            name: run.label(0).to_owned(),
            source: run_source(run)?.to_owned(),
            shown: format!("{}: run \"{}\"", file.place(run.span.start), run.label(0)),
        })
    });
    runs.collect()
}

pub fn is_local(source: &str) -> bool {
    let first = source.split(['/', '\\']).next();
    matches!(first, Some("." | ".."))
}

/// The folder of each downloaded module, by the dotted names of the calls that lead to it.
fn downloaded(root: &Path) -> BTreeMap<String, PathBuf> {
    #[derive(Default, Deserialize)]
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
    let data = env::var_os("TF_DATA_DIR").unwrap_or_else(|| ".terraform".into());
    // Without a sound list, each remote module is named as not downloaded.
    let bytes = fs::read(root.join(data).join(MANIFEST)).unwrap_or_default();
    let manifest: Manifest = serde_json::from_slice(&bytes).unwrap_or_default();
    let found = |entry: Entry| Some((entry.key, root.join(entry.dir).canonicalize().ok()?));
    manifest.modules.into_iter().filter_map(found).collect()
}
