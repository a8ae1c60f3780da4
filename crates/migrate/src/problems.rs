//! What no edit of ours can fix.

use std::collections::BTreeSet;

use crate::blocks::Object;
use crate::tree::{Module, Tree};
use crate::types::{Generation, LONE_CONNECTOR, Mode, Served};

/// A file that we do not edit is named only while there are edits that it may have to follow.
pub fn find(tree: &Tree, served: &Served, has_edits: bool) -> Vec<String> {
    let mut problems = BTreeSet::new();
    for module in tree.modules.values() {
        let objects = || module.objects();
        problems.extend(objects().filter_map(|object| unserved(module, &object, served)));
        if let Some(call) = &module.remote {
            problems.extend(needs_the_go_provider(module).then(|| {
                format!(
                    "{call} comes from elsewhere and asks for the Go provider. Use a version of \
                     it that has been migrated, or migrate a copy."
                )
            }));
            continue;
        }
        problems.extend(objects().find(|o| is_undeclared(module, o)).map(|object| {
            format!(
                "{}: no .tf file of this module gives `{}` the Go provider's source. Add it to \
                 `required_providers`, or pass its namespace as --source.",
                object.place(),
                object.local_name()
            )
        }));
        for (name, text) in module
            .unread
            .iter()
            .filter(|(_, text)| text.contains("harness"))
        {
            let is_old = text.contains("/harness\"") && !text.contains("/harness-platform\"");
            if has_edits || is_old {
                problems.insert(format!(
                    "{name}: JSON and test files are not edited. Make the same changes there."
                ));
            }
        }
    }
    problems.into_iter().collect()
}

fn needs_the_go_provider(module: &Module) -> bool {
    let old = module.declared.harness.as_deref();
    module.declared.in_former_namespace
        || (module.objects()).any(|object| is_next_gen(&object) && Some(object.local_name()) == old)
}

fn is_undeclared(module: &Module, object: &Object<'_>) -> bool {
    is_next_gen(object) && module.generation(object).is_none()
}

fn is_next_gen(object: &Object<'_>) -> bool {
    Generation::of(object.type_name) == Generation::NextGen
}

fn unserved(module: &Module, object: &Object<'_>, served: &Served) -> Option<String> {
    let (place, type_name) = (object.place(), object.type_name);
    if module.generation(object)? == Generation::FirstGen || served.has(object.mode, type_name) {
        return None;
    }
    if type_name == LONE_CONNECTOR {
        let mut kinds = object.block.body.blocks();
        let successor = kinds.find_map(|kind| served.connector_for(kind.ident.as_str()));
        let successor = successor
            .as_deref()
            .unwrap_or("harness_platform_connector_<kind>");
        return Some(format!(
            "{place}: `{type_name}` is long gone. Write a `{successor}`, take the old object out \
             of the state with `state rm`, and import it."
        ));
    }
    let mode = match object.mode {
        Mode::Resource => "resource",
        Mode::Data => "data source",
    };
    Some(format!(
        "{place}: the {mode} `{type_name}` is not served yet. Keep it in a separate \
         configuration, on the Go provider."
    ))
}
