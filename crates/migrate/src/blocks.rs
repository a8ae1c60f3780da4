//! A module's resources and data sources, and whose they are.

use hcl_edit::structure::Block;

use crate::file::File;
use crate::syntax::{argument, label, path, span};
use crate::tree::Module;
use crate::types::{Generation, Mode};

/// A `resource` or `data` block.
pub struct Object<'a> {
    pub file: &'a File,
    pub block: &'a Block,
    pub mode: Mode,
    pub type_name: &'a str,
    pub name: &'a str,
}

impl Object<'_> {
    pub fn local_name(&self) -> &str {
        local_name(self.block, self.type_name)
    }

    pub fn place(&self) -> String {
        self.file.place(span(self.block).start)
    }
}

/// The provider that a block names, or else the first word of its type.
pub fn local_name<'a>(block: &'a Block, type_name: &'a str) -> &'a str {
    let named = argument(&block.body, "provider").and_then(|value| path(value).first().copied());
    named.or(type_name.split('_').next()).unwrap_or_default()
}

impl Module {
    /// The top-level blocks of one kind, in all files.
    pub fn blocks<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = (&'a File, &'a Block)> {
        (self.files.iter()).flat_map(move |file| file.body.get_blocks(kind).map(move |b| (file, b)))
    }

    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        let in_checks = (self.blocks("check"))
            .flat_map(|(file, check)| check.body.get_blocks("data").map(move |b| (file, b)));
        let resources = self.blocks("resource").map(|found| (Mode::Resource, found));
        let data = self
            .blocks("data")
            .chain(in_checks)
            .map(|found| (Mode::Data, found));
        resources.chain(data).map(|(mode, (file, block))| Object {
            file,
            block,
            mode,
            type_name: label(block, 0),
            name: label(block, 1),
        })
    }

    /// `None` for another vendor's object.
    pub fn generation(&self, object: &Object<'_>) -> Option<Generation> {
        let local_name = Some(object.local_name());
        if local_name == self.declared.platform.as_deref() {
            Some(Generation::NextGen)
        } else {
            (local_name == self.declared.harness.as_deref())
                .then(|| Generation::of(object.type_name))
        }
    }

    /// The generations that its own blocks need, those in JSON files included.
    pub fn generations(&self) -> impl Iterator<Item = Generation> {
        let in_json = self.unread.iter().flat_map(|(_, text)| json_types(text));
        let in_json = in_json.filter(|name| name.starts_with("harness_"));
        let in_json = in_json.filter(|_| self.declared.platform.is_none());
        (self.objects().filter_map(|object| self.generation(&object)))
            .chain(in_json.map(|name| Generation::of(&name)))
    }
}

fn json_types(text: &str) -> Vec<String> {
    let json: serde_json::Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    let sections = ["resource", "data"].map(|kind| json.get(kind)?.as_object());
    (sections
        .into_iter()
        .flatten()
        .flat_map(|types| types.keys().cloned()))
    .collect()
}
