//! The entries of `required_providers`.

use hcl_edit::expr::Object;
use hcl_edit::structure::Attribute;
use provider_command::Namespace;

use crate::file::{Edit, File};
use crate::names::{self, LocalNames};
use crate::syntax::{entry, path, span, with_local_name};
use crate::tree::Module;
use crate::types::Generation;

const NAMESPACE: &str = "harness";

/// Where the Go provider was published at first.
const FORMER_NAMESPACE: &str = "harness-io";

/// The local names that a module has for Harness, before any edit.
#[derive(Default)]
pub struct Declared {
    /// That of `harness/harness`, which is the Go provider or our FirstGen one.
    pub harness: Option<String>,
    pub platform: Option<String>,
    pub in_former_namespace: bool,
}

pub fn declared(files: &[File], own: Option<&Namespace>) -> Declared {
    let mut declared = Declared::default();
    for (attribute, object) in files.iter().flat_map(entries) {
        let source = entry(object, "source").and_then(|(_, source)| source.as_str());
        let source = source.unwrap_or_default().to_lowercase();
        let is_at = |namespace: &Namespace| {
            let provider = Generation::FirstGen.provider();
            namespace.source(provider) == source || namespace.addresses(provider).contains(&source)
        };
        let is_former = is_at(&Namespace::public(FORMER_NAMESPACE));
        let name = attribute.key.as_str().to_owned();
        if is_former || is_at(&Namespace::public(NAMESPACE)) || own.is_some_and(is_at) {
            declared.harness.get_or_insert(name);
            declared.in_former_namespace |= is_former;
        } else if source.rsplit('/').next() == Some(Generation::NextGen.provider()) {
            declared.platform.get_or_insert(name);
        }
    }
    declared
}

pub fn edit(module: &Module, names: &LocalNames, version: &str, own: Option<&Namespace>) {
    let namespace = own.cloned().unwrap_or_else(|| Namespace::public(NAMESPACE));
    for file in &module.files {
        for (attribute, object) in entries(file) {
            let name = attribute.key.as_str();
            let is_done = module.declared.platform.as_deref() == Some(name) && own.is_none();
            let found = names.iter().find(|(_, local)| *local == name && !is_done);
            let Some((&generation, _)) = found else {
                continue;
            };
            let point_at = |generation: Generation| {
                point(
                    file,
                    object,
                    &namespace.source(generation.provider()),
                    version,
                )
            };
            for (range, text) in point_at(generation) {
                file.replace(range, text);
            }
            if let Some(twin) = names::split_off(module, names) {
                add_twin(
                    file,
                    attribute,
                    object,
                    twin,
                    point_at(Generation::FirstGen),
                );
            }
        }
    }
}

fn entries(file: &File) -> impl Iterator<Item = (&Attribute, &Object)> {
    (file.body.get_blocks("terraform"))
        .flat_map(|block| block.body.get_blocks("required_providers"))
        .flat_map(|block| block.body.attributes())
        .filter_map(|attribute| Some((attribute, attribute.value.as_object()?)))
}

/// The edits that give an entry its source and version.
fn point(file: &File, object: &Object, source: &str, version: &str) -> Vec<Edit> {
    let Some((key, old_source)) = entry(object, "source") else {
        return Vec::new();
    };
    let (key, value) = (span(key), span(old_source));
    let version = format!("\"~> {version}\"");
    let mut edits = vec![(value.clone(), format!("\"{source}\""))];
    let (line_end, object_end) = (file.line(value.end).end, span(object).end);
    if let Some((_, old_version)) = entry(object, "version") {
        edits.push((span(old_version), version));
    } else if file.starts_line(key.start) && line_end < object_end {
        // `version` is the longer word, and `fmt` lines the two up.
        let gap = file.text(key.end..value.start);
        let shared_gap = gap.strip_prefix(' ').filter(|rest| rest.starts_with(' '));
        if shared_gap.is_none() {
            edits.push((key.end..key.end, " ".to_owned()));
        }
        let (indent, gap) = (file.indent(key.start), shared_gap.unwrap_or(gap));
        edits.push((
            line_end..line_end,
            format!("\n{indent}version{gap}{version}"),
        ));
    } else {
        edits.push((value.end..value.end, format!(", version = {version}")));
    }
    edits
}

/// Repeats an entry under the local name `twin`.
fn add_twin(file: &File, attribute: &Attribute, object: &Object, twin: &str, mut edits: Vec<Edit>) {
    let aliases = entry(object, "configuration_aliases").and_then(|(_, list)| list.as_array());
    for alias in aliases.into_iter().flatten() {
        edits.push((span(alias), with_local_name(&path(alias), twin)));
    }
    let (key, value) = (span(&attribute.key), span(&attribute.value));
    let copy = format!("{twin} = {}", file.edited(value.clone(), edits));
    if !copy.contains('\n') {
        let width = file.text(key.start..value.start).len();
        file.insert(
            key.end,
            " ".repeat((twin.len() + " = ".len()).saturating_sub(width)),
        );
    }
    let indent = file.indent(key.start);
    if file.starts_line(key.start) {
        file.insert(file.line(value.end).end, format!("\n{indent}{copy}"));
    } else {
        // A block on one line can hold only one entry.
        file.insert(key.start, format!("\n{indent}  "));
        file.insert(value.end, format!("\n{indent}  {copy}\n{indent}"));
    }
}
