//! A module's resources and data sources, and whose they are.

use crate::file::File;
use crate::module::Module;
use crate::syntax::Block;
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
        self.file.place(self.block.span.start)
    }
}

/// The provider that a block names, or else the first word of its type.
pub fn local_name<'a>(block: &'a Block, type_name: &'a str) -> &'a str {
    let named = (block.body.get("provider")).and_then(|value| value.path().first().copied());
    named.or(type_name.split('_').next()).unwrap_or_default()
}

impl Module {
    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        let in_checks = (self.blocks("check"))
            .flat_map(|(file, check)| check.body.blocks("data").map(move |b| (file, b)));
        let resources = self.blocks("resource").map(|found| (Mode::Resource, found));
        let data = self
            .blocks("data")
            .chain(in_checks)
            .map(|found| (Mode::Data, found));
        resources.chain(data).map(|(mode, (file, block))| Object {
            file,
            block,
            mode,
            type_name: block.label(0),
            name: block.label(1),
        })
    }

    /// `None` for another vendor's object.
    pub fn generation(&self, object: &Object<'_>) -> Option<Generation> {
        let local_name = Some(object.local_name());
        if local_name == self.declared.platform.as_deref() || self.is_generated(object) {
            Some(Generation::NextGen)
        } else {
            (local_name == self.declared.harness.as_deref())
                .then(|| Generation::of(object.type_name))
        }
    }

    /// Whether it says `provider = harness-platform`, as the CLI writes, where the module calls
    /// that provider something else.
    pub fn is_generated(&self, object: &Object<'_>) -> bool {
        let (declared, name) = (&self.declared, Generation::NextGen.provider());
        object.local_name() == name
            && !declared.names.contains(name)
            && (declared.platform.is_some() || declared.harness.is_some())
    }

    /// The generations that its own blocks need.
    pub fn generations(&self) -> impl Iterator<Item = Generation> {
        let imports = self.imports().filter(|import| {
            self.declared.platform.is_none()
                && Some(local_name(import.block, import.type_name))
                    == self.declared.harness.as_deref()
        });
        (self.objects().filter_map(|object| self.generation(&object)))
            .chain(imports.map(|import| Generation::of(import.type_name)))
    }

    /// The `import` blocks for its own resources, each as the resource that it names.
    pub fn imports(&self) -> impl Iterator<Item = Object<'_>> {
        self.blocks("import").filter_map(|(file, block)| {
            let [type_name, name] = block.body.get("to")?.path()[..] else {
                return None;
            };
            Some(Object {
                file,
                block,
                mode: Mode::Resource,
                type_name,
                name,
            })
        })
    }
}
