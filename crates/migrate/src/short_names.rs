//! Renames `harness_platform_x` to `harness_x`, and writes the `moved` blocks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::blocks::Object;
use crate::change::Change;
use crate::file::File;
use crate::module::{Module, run_source};
use crate::report::Findings;
use crate::syntax::{Block, Body, Reference, names};
use crate::tree::Tree;
use crate::types::{Generation, Mode, Served};

const MOVED_FILE: &str = "moved.tf";

/// An object's mode, type and name.
type Address = (Mode, String, String);

#[derive(Default)]
pub struct Shortened {
    /// The new type of each object that is renamed, by its module's folder.
    types: BTreeMap<PathBuf, BTreeMap<Address, String>>,
}

pub fn choose(tree: &Tree, served: &Served, findings: &mut Findings) -> Shortened {
    let mut shortened = Shortened::default();
    for module in tree.local() {
        let taken = addresses_in_use(module);
        let ours = |object: &_| module.generation(object) == Some(Generation::NextGen);
        let is_taken = |object: &Object<'_>| {
            let short = served.short_name(object.mode, object.type_name);
            short.is_some_and(|short| taken.contains(&(object.mode, short.as_str(), object.name)))
        };
        // In JSON, the objects of a type share one label, so they keep it together.
        let label = |o: &Object<'_>| {
            (
                o.file.path.clone(),
                o.block.labels.first().map(|l| l.span.start),
            )
        };
        let kept: BTreeSet<_> = module
            .objects()
            .filter(is_taken)
            .map(|o| label(&o))
            .collect();
        for object in module.objects().filter(ours) {
            let (mode, long, name) = (object.mode, object.type_name, object.name);
            let Some(short) = served.short_name(mode, long) else {
                continue;
            };
            if is_taken(&object) {
                findings.note(format!(
                    "{}: {long}.{name} keeps its type's long name, since {short}.{name} is taken.",
                    object.place()
                ));
            } else if !kept.contains(&label(&object)) {
                let types = shortened.types.entry(module.folder.clone()).or_default();
                types.insert((mode, long.to_owned(), name.to_owned()), short);
            }
        }
    }
    shortened
}

/// Those of its objects, and those that the state may still hold.
fn addresses_in_use(module: &Module) -> BTreeSet<(Mode, &str, &str)> {
    let former = module.blocks("moved").chain(module.blocks("removed"));
    let former = former.filter_map(|(_, block)| match block.body.get("from")?.path()[..] {
        [type_name, name] => Some((Mode::Resource, type_name, name)),
        _ => None,
    });
    (module
        .objects()
        .map(|o| (o.mode, o.type_name, o.name))
        .chain(former))
    .collect()
}

/// Gives the file of `moved` blocks, if the module had none.
pub fn edit(tree: &Tree, module: &Module, shortened: &Shortened) -> Option<Change> {
    if shortened.types.is_empty() {
        return None;
    }
    let folder = &module.folder;
    let renamer = |file| Renamer {
        tree,
        module,
        folder,
        file,
        shortened,
    };
    for file in module.all_files() {
        renamer(file).body("", &file.body);
    }

    let moved: Vec<_> = (shortened.types.get(folder)?.iter())
        .filter(|((mode, ..), _)| *mode == Mode::Resource)
        .map(|((_, long, name), short)| {
            format!("moved {{\n  from = {long}.{name}\n  to   = {short}.{name}\n}}\n")
        })
        .collect();
    let moved = Some(moved.join("\n")).filter(|moved| !moved.is_empty())?;
    if let Some(file) = module
        .files
        .iter()
        .find(|file| file.path.ends_with(MOVED_FILE))
    {
        let is_ended = file.line(file.end()).is_empty();
        file.insert(
            file.end(),
            if is_ended { "\n" } else { "\n\n" }.to_owned() + &moved,
        );
        return None;
    }
    Some(Change::new_file(module, MOVED_FILE, &moved))
}

#[derive(Clone, Copy)]
struct Renamer<'a> {
    tree: &'a Tree,
    module: &'a Module,
    /// The module that references lead into. A test may run another than its own.
    folder: &'a Path,
    file: &'a File,
    shortened: &'a Shortened,
}

impl Renamer<'_> {
    fn body(&self, kind: &str, body: &Body) {
        for attribute in &body.attributes {
            // Elsewhere, what follows a module's name is an output.
            let is_address = matches!(
                (kind, attribute.name.as_str()),
                ("import", "to") | ("override_resource" | "override_data", "target")
            );
            attribute.value.visit_references(&mut |reference| {
                if is_address
                    || reference
                        .first()
                        .is_some_and(|first| first.text != "module")
                {
                    self.reference(reference);
                }
            });
        }
        body.blocks.iter().for_each(|block| self.block(block));
    }

    fn block(&self, block: &Block) {
        let (kind, mut inner) = (block.kind.as_str(), *self);
        match kind {
            // These speak of the past, and the new `moved` blocks carry on from them.
            "moved" | "removed" => return,
            "run" => match run_source(block).map(|source| self.module.tested.get(source)) {
                Some(Some(folder)) => inner.folder = folder,
                Some(None) => return,
                None => {}
            },
            _ => {}
        }
        inner.body(kind, &block.body);
        match kind {
            "resource" | "data" => self.object(block),
            "mock_resource" => self.mock(block, Mode::Resource),
            "mock_data" => self.mock(block, Mode::Data),
            _ => {}
        }
    }

    fn object(&self, block: &Block) {
        let renamed = self.renamed(self.folder, &[&block.kind, block.label(0), block.label(1)]);
        if let Some(((_, short), old)) = renamed.zip(block.labels.first()) {
            self.file.replace(old.span.clone(), format!("\"{short}\""));
        }
    }

    /// A mock is for a type, so it is needed under both names while an object keeps the long one.
    fn mock(&self, block: &Block, mode: Mode) {
        let (mut short, mut is_long_used) = (None, false);
        let is_mocked = |o: &Object<'_>| (o.mode, o.type_name) == (mode, block.label(0));
        for module in self.tree.reached_from(self.module) {
            for object in module.objects().filter(is_mocked) {
                let address = [&object.block.kind, object.type_name, object.name];
                match self.renamed(&module.folder, &address) {
                    Some((_, new)) => short = Some(new),
                    None => is_long_used = true,
                }
            }
        }
        let Some((short, old)) = short.zip(block.labels.first()) else {
            return;
        };
        let renaming = (old.span.clone(), format!("\"{short}\""));
        match is_long_used {
            true => self.file.repeat(&block.span, vec![renaming]),
            false => self.file.edit([renaming]),
        }
    }

    fn reference(&self, reference: &Reference) {
        let renamed = self.renamed(self.folder, &names(reference));
        if let Some((old, short)) =
            renamed.and_then(|(at, short)| Some((reference.get(at)?, short)))
        {
            self.file.replace(old.span.clone(), short);
        }
    }

    /// If the object that a reference leads to is renamed: which name is its type, and the new one.
    fn renamed(&self, folder: &Path, names: &[&str]) -> Option<(usize, &str)> {
        let (at, mode, long, name) = match *names {
            ["module", call, ref rest @ ..] => {
                let child = self.tree.modules.get(folder)?.calls.get(call)?;
                return self.renamed(child, rest).map(|(at, short)| (at + 2, short));
            }
            ["data", long, name, ..] => (1, Mode::Data, long, name),
            ["resource", long, name, ..] => (1, Mode::Resource, long, name),
            [long, name, ..] => (0, Mode::Resource, long, name),
            _ => return None,
        };
        let address = (mode, long.to_owned(), name.to_owned());
        Some((at, self.shortened.types.get(folder)?.get(&address)?))
    }
}
