//! Renames `harness_platform_x` to `harness_x`, and writes the `moved` blocks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use hcl_edit::expr::{Expression, TraversalOperator};
use hcl_edit::structure::Block;
use hcl_edit::visit::{self, Visit};

use crate::file::{Change, File};
use crate::syntax::{argument, label, path, span};
use crate::tree::{Module, Tree};
use crate::types::{Generation, Mode, Served};

const MOVED_FILE: &str = "moved.tf";

/// An object's mode, type and name.
type Address = (Mode, String, String);

#[derive(Default)]
pub struct Shortened {
    /// The new type of each object that is renamed, by its module's folder.
    types: BTreeMap<PathBuf, BTreeMap<Address, String>>,
    pub notes: Vec<String>,
}

pub fn choose(tree: &Tree, served: &Served) -> Shortened {
    let mut shortened = Shortened::default();
    for (folder, module) in tree.modules.iter().filter(|(_, m)| m.remote.is_none()) {
        let taken = addresses_in_use(module);
        let ours = |object: &_| module.generation(object) == Some(Generation::NextGen);
        for object in module.objects().filter(ours) {
            let (mode, long, name) = (object.mode, object.type_name, object.name);
            let Some(short) = served.short_name(mode, long) else {
                continue;
            };
            if taken.contains(&(mode, short.as_str(), name)) {
                shortened.notes.push(format!(
                    "{}: {long}.{name} keeps its type's long name, since {short}.{name} is taken.",
                    object.place()
                ));
            } else {
                let types = shortened.types.entry(folder.clone()).or_default();
                types.insert((mode, long.to_owned(), name.to_owned()), short);
            }
        }
    }
    shortened
}

/// Those of its objects, and those that the state may still hold.
fn addresses_in_use(module: &Module) -> BTreeSet<(Mode, &str, &str)> {
    let former = module.blocks("moved").chain(module.blocks("removed"));
    let former = former.filter_map(
        |(_, block)| match path(argument(&block.body, "from")?)[..] {
            [type_name, name] => Some((Mode::Resource, type_name, name)),
            _ => None,
        },
    );
    (module
        .objects()
        .map(|o| (o.mode, o.type_name, o.name))
        .chain(former))
    .collect()
}

/// Gives the file of `moved` blocks, if the module had none.
pub fn edit(tree: &Tree, folder: &Path, shortened: &Shortened) -> Option<Change> {
    let module = tree.modules.get(folder)?;
    for file in &module.files {
        let mut renamer = Renamer {
            tree,
            folder,
            file,
            shortened,
        };
        renamer.visit_body(&file.body);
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
    Some(Change {
        path: folder.join(MOVED_FILE),
        shown: format!("{}{MOVED_FILE}", module.shown),
        before: String::new(),
        after: module.files.first()?.with_own_endings(&moved),
        keys: Vec::new(),
    })
}

struct Renamer<'a> {
    tree: &'a Tree,
    folder: &'a Path,
    file: &'a File,
    shortened: &'a Shortened,
}

impl Renamer<'_> {
    /// The old and the new type of the object that a reference leads to, if it is renamed.
    fn renamed<'n>(&self, folder: &Path, names: &[&'n str]) -> Option<(&'n str, &str)> {
        let (mode, long, name) = match *names {
            // Only an `import` block can look into a module.
            ["module", call, ref rest @ ..] => {
                return self.renamed(self.tree.modules.get(folder)?.calls.get(call)?, rest);
            }
            ["data", long, name, ..] => (Mode::Data, long, name),
            ["resource", long, name, ..] | [long, name, ..] => (Mode::Resource, long, name),
            _ => return None,
        };
        let address = (mode, long.to_owned(), name.to_owned());
        Some((long, self.shortened.types.get(folder)?.get(&address)?))
    }

    fn rename_reference(&self, expression: &Expression) -> Option<()> {
        let traversal = expression.as_traversal()?;
        let (long, short) = self.renamed(self.folder, &path(expression))?;
        let mut steps = traversal.operators.iter().filter_map(|step| match &**step {
            TraversalOperator::GetAttr(name) if name.as_str() == long => Some(span(name)),
            _ => None,
        });
        let is_root = traversal.expr.as_variable()?.as_str() == long;
        let place = if is_root {
            span(&traversal.expr)
        } else {
            steps.next()?
        };
        self.file.replace(place, short);
        Some(())
    }
}

impl Visit for Renamer<'_> {
    fn visit_block(&mut self, block: &Block) {
        let (kind, long) = (block.ident.as_str(), label(block, 0));
        match kind {
            // These speak of the past, and the new `moved` blocks carry on from them.
            "moved" | "removed" => return,
            "import" => {
                let to =
                    argument(&block.body, "to").filter(|to| path(to).first() == Some(&"module"));
                to.and_then(|to| self.rename_reference(to));
            }
            "resource" | "data" => {
                let renamed = self.renamed(self.folder, &[kind, long, label(block, 1)]);
                if let Some(((_, short), old)) = renamed.zip(block.labels.first()) {
                    self.file.replace(span(old), format!("\"{short}\""));
                }
            }
            _ => {}
        }
        visit::visit_block(self, block);
    }

    fn visit_expr(&mut self, expression: &Expression) {
        if path(expression).first() != Some(&"module") {
            self.rename_reference(expression);
        }
        visit::visit_expr(self, expression);
    }
}
