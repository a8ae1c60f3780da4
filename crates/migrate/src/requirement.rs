//! The entries of `required_providers`.

use std::collections::{BTreeMap, BTreeSet};

use provider_command::Namespace;

use crate::constraint::Constraint;
use crate::file::{Edit, File, Identity};
use crate::module::Module;
use crate::names::{self, LocalNames};
use crate::syntax::{Attribute, Syntax, Value, entry, with_local_name};
use crate::tree::Tree;
use crate::types::Generation;

const NAMESPACE: &str = "harness";

/// Where the Go provider was published at first.
const FORMER_NAMESPACE: &str = "harness-io";

/// The first version that is not the Go provider.
const FIRST_RELEASE: &str = "0.46.0";

/// The local names that a module has for Harness, before any edit.
#[derive(Default)]
pub struct Declared {
    /// That of `harness/harness`, which is the Go provider or our FirstGen one.
    pub harness: Option<String>,
    pub platform: Option<String>,
    /// The place of an entry that gives `harness/harness` one more name.
    pub second_name: Option<String>,
    pub has_aliases: bool,
    /// Those of all providers.
    pub names: BTreeSet<String>,
}

pub fn declared(files: &[File], own: Option<&Namespace>) -> Declared {
    let mut declared = Declared::default();
    let known = [NAMESPACE, FORMER_NAMESPACE].map(Namespace::public);
    for (file, requirement) in entries(files) {
        let (name, source) = (&requirement.name, source(requirement));
        let is_old = |namespace| is_at(&source, namespace, Generation::FirstGen);
        if known.iter().chain(own).any(is_old) {
            if declared.harness.get_or_insert_with(|| name.clone()) != name {
                declared.second_name = Some(file.place(requirement.key.span.start));
            }
        } else if source.rsplit('/').next() == Some(Generation::NextGen.provider()) {
            declared.platform.get_or_insert_with(|| name.clone());
        }
        declared.has_aliases |= field(requirement, "configuration_aliases").is_some();
        declared.names.insert(name.clone());
    }
    declared
}

/// What the entries are to say.
pub struct Wanted<'a> {
    version: &'a str,
    own: Option<&'a Namespace>,
    /// The files of reusable modules. A root module may link to one of them.
    reusable: BTreeSet<&'a Identity>,
}

impl<'a> Wanted<'a> {
    pub fn new(tree: &'a Tree, version: &'a str, own: Option<&'a Namespace>) -> Self {
        let called: BTreeSet<_> = tree.local().flat_map(|m| m.calls.values()).collect();
        let reusable = (tree.local())
            .filter(|module| called.contains(&module.folder) || module.looks_reusable())
            .flat_map(|module| module.files.iter().map(|file| &file.identity));
        Self {
            version,
            own,
            reusable: reusable.collect(),
        }
    }

    pub fn edit(&self, module: &Module, names: &LocalNames) {
        for (file, requirement, generation) in ours(&module.files, names) {
            if let Some(twin) = names::split_off(module, names) {
                let edits = self.point(file, requirement, Generation::FirstGen);
                add_twin(file, requirement, twin, edits);
            }
            file.edit(self.point(file, requirement, generation));
        }
        // The old place for a constraint, which still counts.
        let is_ours = |name: &str| names.values().any(|ours| ours == name);
        for (file, block) in module.blocks("provider") {
            let version = block
                .body
                .get("version")
                .filter(|_| is_ours(block.label(0)));
            if let Some(old) = version.filter(|old| !constraint(old).needs_at_least(FIRST_RELEASE))
            {
                file.replace(old.span.clone(), self.constraint(file));
            }
        }
    }

    /// Whether a module works with our providers as it is.
    pub fn is_met_by(&self, module: &Module, names: &LocalNames) -> bool {
        self.are_met(&module.files, names)
    }

    /// The same for a file from a template, whose version may be an expression.
    pub fn is_known_to_be_met_by(&self, file: &File, names: &LocalNames) -> bool {
        let files = std::slice::from_ref(file);
        let mut versions = ours(files, names).filter_map(|(_, entry, _)| field(entry, "version"));
        versions.all(|version| version.text().is_some()) && self.are_met(files, names)
    }

    pub fn declared(&self, files: &[File]) -> Declared {
        declared(files, self.own)
    }

    /// A root module's entry.
    pub fn entry(&self, name: &str, generation: Generation) -> String {
        let public = Namespace::public(NAMESPACE);
        let source = self.own.unwrap_or(&public).source(generation.provider());
        format!(
            "{name} = {{ source = \"{source}\", version = \"~> {}\" }}",
            self.version
        )
    }

    fn are_met(&self, files: &[File], names: &LocalNames) -> bool {
        ours(files, names).all(|(_, requirement, generation)| {
            let version = field(requirement, "version");
            self.has_source(requirement, generation)
                && version.is_none_or(|version| constraint(version).admits(self.version))
        })
    }

    fn has_source(&self, requirement: &Attribute, generation: Generation) -> bool {
        let source = source(requirement);
        match (self.own, generation) {
            (Some(own), _) => is_at(&source, own, generation),
            (None, Generation::NextGen) => source.ends_with(generation.provider()),
            (None, _) => is_at(&source, &Namespace::public(NAMESPACE), generation),
        }
    }

    /// A root module pins its provider. A reusable one leaves that to its callers.
    fn constraint(&self, file: &File) -> String {
        match self.version.rsplit_once('.') {
            Some((minor, _)) if self.reusable.contains(&file.identity) => format!("\">= {minor}\""),
            _ => format!("\"~> {}\"", self.version),
        }
    }

    /// The edits that give an entry its source and version.
    fn point(&self, file: &File, requirement: &Attribute, generation: Generation) -> Vec<Edit> {
        let Some(source) = entry(requirement.value.entries(), "source") else {
            return Vec::new();
        };
        let (version, mut edits) = (field(requirement, "version"), Vec::new());
        if !self.has_source(requirement, generation) {
            let public = Namespace::public(NAMESPACE);
            let new = self.own.unwrap_or(&public).source(generation.provider());
            edits.push((source.value.span.clone(), format!("\"{new}\"")));
        } else if generation == Generation::NextGen
            || version.is_some_and(|version| constraint(version).needs_at_least(FIRST_RELEASE))
        {
            return edits;
        }
        let (new, end) = (self.constraint(file), requirement.value.span.end);
        match version {
            Some(old) => edits.push((old.span.clone(), new)),
            None => edits.extend(file.entry_after(source, end, "version", &new)),
        }
        edits
    }
}

/// The constraints that a module's files put on `harness` of a namespace. `None` stands for one
/// that is not written out.
pub fn constraints<'a>(files: &'a [File], namespace: &Namespace) -> Vec<Option<&'a str>> {
    let mut all: Vec<_> = entries(files).collect();
    all.sort_by_key(|(file, _)| file.is_override());
    // An override file's entry takes the place of the one before it.
    let by_name: BTreeMap<_, _> = all.iter().map(|(_, e)| (e.name.as_str(), *e)).collect();
    let is_ours = |entry: &&Attribute| is_at(&source(entry), namespace, Generation::FirstGen);
    let blocks = files.iter().flat_map(|file| file.body.blocks("provider"));
    let blocks = blocks.filter(|block| by_name.get(block.label(0)).is_some_and(is_ours));
    (by_name.values().copied().filter(is_ours))
        .filter_map(|entry| field(entry, "version"))
        .chain(blocks.filter_map(|block| block.body.get("version")))
        .map(Value::text)
        .collect()
}

fn entries(files: &[File]) -> impl Iterator<Item = (&File, &Attribute)> {
    files.iter().flat_map(|file| {
        (file.body.blocks("terraform"))
            .flat_map(|block| block.body.blocks("required_providers"))
            .flat_map(move |block| block.body.attributes.iter().map(move |entry| (file, entry)))
    })
}

/// The entries for Harness, each with the generation that its name ends up with.
fn ours<'a>(
    files: &'a [File],
    names: &'a LocalNames,
) -> impl Iterator<Item = (&'a File, &'a Attribute, Generation)> {
    entries(files).filter_map(|(file, requirement)| {
        let (generation, _) = names.iter().find(|(_, name)| **name == requirement.name)?;
        Some((file, requirement, *generation))
    })
}

fn field<'a>(requirement: &'a Attribute, name: &str) -> Option<&'a Value> {
    entry(requirement.value.entries(), name).map(|entry| &entry.value)
}

fn source(requirement: &Attribute) -> String {
    let source = field(requirement, "source").and_then(Value::text);
    source.unwrap_or_default().to_lowercase()
}

fn constraint(version: &Value) -> Constraint {
    Constraint::parse(version.text().unwrap_or_default())
}

fn is_at(source: &str, namespace: &Namespace, generation: Generation) -> bool {
    let provider = generation.provider();
    namespace.source(provider) == source
        || namespace.addresses(provider).iter().any(|a| a == source)
}

/// Repeats an entry under the local name `twin`.
fn add_twin(file: &File, requirement: &Attribute, twin: &str, mut edits: Vec<Edit>) {
    let aliases = field(requirement, "configuration_aliases").map(Value::items);
    for alias in aliases.unwrap_or_default() {
        let renamed = with_local_name(&alias.path(), twin);
        edits.push((alias.span.clone(), file.reference(&renamed)));
    }
    let (key, value) = (&requirement.key.span, &requirement.value.span);
    let copy = file.edited(value.clone(), edits);
    if file.syntax == Syntax::Json {
        return file.edit(file.entry_after(requirement, file.end(), twin, &copy));
    }
    if !copy.contains('\n') {
        let missing = (twin.len() + " = ".len()).saturating_sub(value.start - key.start);
        file.insert(key.end, " ".repeat(missing));
    }
    let indent = file.indent(key.start);
    if file.starts_line(key.start) {
        file.insert(
            file.line_end(value.end),
            format!("\n{indent}{twin} = {copy}"),
        );
    } else {
        // A block on one line can hold only one entry.
        let before = file.text(0..key.start).trim_end_matches(' ').len();
        let after = file.text(value.end..file.end());
        let after = file.end() - after.trim_start_matches(' ').len();
        file.replace(before..key.start, format!("\n{indent}  "));
        file.replace(
            value.end..after,
            format!("\n{indent}  {twin} = {copy}\n{indent}"),
        );
    }
}
