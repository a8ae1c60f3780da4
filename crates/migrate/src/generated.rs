//! Mends generated configuration, whose `provider` lines hold the provider's type in place of its
//! local name.

use std::collections::BTreeSet;

use crate::blocks::Object;
use crate::module::Module;
use crate::names::LocalNames;
use crate::providers::mark;
use crate::types::{Generation, Mode};

pub fn edit(module: &Module, names: &LocalNames) {
    let is_first_gen = first_gen(module);
    for object in module.objects() {
        let generation = match module.is_generated(&object) {
            true => Some(Generation::NextGen),
            false => is_first_gen(&object).then_some(Generation::FirstGen),
        };
        if let Some(name) = generation.and_then(|generation| names.get(&generation)) {
            mark(&object, name);
        }
    }
}

/// Finds the blocks that were generated for FirstGen. Its type is `harness`, which NextGen may have
/// as its local name, so only their `import` blocks tell.
pub fn first_gen(module: &Module) -> impl Fn(&Object<'_>) -> bool {
    let (declared, name) = (&module.declared, Generation::FirstGen.provider());
    let imported: BTreeSet<_> = (module.imports())
        .filter(|import| Some(import.local_name()) == declared.harness.as_deref())
        .filter(|_| declared.platform.as_deref() == Some(name))
        .map(|import| format!("{}.{}", import.type_name, import.name))
        .collect();
    move |object| {
        (object.mode, object.local_name()) == (Mode::Resource, name)
            && imported.contains(&format!("{}.{}", object.type_name, object.name))
    }
}
