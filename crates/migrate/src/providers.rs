//! Gives each block its generation's provider: in `provider` and `mock_provider` blocks, in
//! `provider` arguments, and in the `providers` of module calls and test runs.

use std::collections::BTreeSet;

use crate::blocks::Object;
use crate::file::{Edit, File};
use crate::module::{Module, run_source};
use crate::names::{self, LocalNames, Names};
use crate::syntax::{Block, Syntax, entry, with_local_name};
use crate::types::{Generation, Mode};

pub fn edit(module: &Module, all: &Names) {
    let names = all.of(&module.folder);
    let Some(old) = module.declared.harness.as_deref() else {
        return;
    };
    if let Some(twin) = names::split_off(module, names) {
        for file in module.all_files() {
            let is_old = |block: &&Block| {
                ["provider", "mock_provider"].contains(&block.kind.as_str())
                    && block.label(0) == old
            };
            let blocks: Vec<_> = file.body.blocks.iter().filter(is_old).collect();
            for together in blocks.chunk_by(|a, b| a.span == b.span) {
                split(file, together, twin);
            }
        }
    }

    for object in module.objects().chain(generating_imports(module)) {
        let wanted = names.get(&Generation::of(object.type_name));
        if let Some(wanted) = wanted.filter(|name| *name != old && object.local_name() == old) {
            mark(&object, wanted);
        }
    }

    for (file, call) in module.blocks("module") {
        if let Some(child) = module.calls.get(call.label(0)) {
            pass(file, call, old, names, all.of(child));
        }
    }
    for (file, run) in module.test_blocks("run") {
        let tested = run_source(run).map_or(Some(&module.folder), |s| module.tested.get(s));
        if let Some(tested) = tested {
            pass(file, run, old, names, all.of(tested));
        }
    }
}

/// The `import` blocks that have no resource yet, or that name a provider themselves.
fn generating_imports(module: &Module) -> impl Iterator<Item = Object<'_>> {
    let resources = module.objects().filter(|o| o.mode == Mode::Resource);
    let declared: BTreeSet<_> = resources.map(|o| (o.type_name, o.name)).collect();
    module.imports().filter(move |import| {
        !declared.contains(&(import.type_name, import.name))
            || import.block.body.get("provider").is_some()
    })
}

/// Follows a provider's block with a copy for FirstGen. In JSON, one member may hold several.
fn split(file: &File, blocks: &[&Block], twin: &str) {
    let Some((first, label)) = blocks.first().and_then(|b| Some((b, b.labels.first()?))) else {
        return;
    };
    let only = |generation| {
        blocks
            .iter()
            .flat_map(move |block| only_for(file, block, generation))
    };
    let renaming = (label.span.clone(), format!("\"{twin}\""));
    file.repeat(
        &first.span,
        only(Generation::FirstGen).chain([renaming]).collect(),
    );
    file.edit(only(Generation::NextGen));
}

/// The edits that take the other generation's keys and mocks out of a block.
fn only_for(file: &File, block: &Block, generation: Generation) -> Vec<Edit> {
    let foreign: &[&str] = match generation {
        Generation::NextGen => &["api_key"],
        Generation::FirstGen => &["platform_api_key", "fme_admin_api_endpoint"],
    };
    let (gone, kept): (Vec<_>, Vec<_>) =
        (block.body.attributes.iter()).partition(|a| foreign.contains(&a.name.as_str()));
    let is_foreign =
        |mock: &&Block| mocked_type(mock).is_some_and(|t| Generation::of(t) != generation);
    // JSON's `mock_resource` may not be left empty, and one for a foreign type does no harm.
    let can_go = |mock: &&Block| file.syntax == Syntax::Native || mock.labels.is_empty();
    let mocks = block.body.blocks.iter().filter(is_foreign).filter(can_go);
    let spans = (gone.iter().map(|a| a.span())).chain(mocks.map(|mock| mock.span.clone()));
    let mut edits = file.removals(spans.collect());

    // Close up the others, if they were lined up.
    let longest_gone = gone.iter().map(|a| a.name.len()).max();
    let longest = kept.iter().map(|a| a.name.len()).max().unwrap_or_default();
    for attribute in kept.iter().filter(|_| file.syntax == Syntax::Native) {
        let gap = attribute.key.span.end..attribute.value.span.start;
        let padding = |width: usize| " ".repeat(width.saturating_sub(attribute.name.len())) + " = ";
        if longest_gone.is_some_and(|w| w > longest && file.text(gap.clone()) == padding(w)) {
            edits.push((gap, padding(longest)));
        }
    }
    edits
}

/// The type that a block within `mock_provider` gives values for.
fn mocked_type(block: &Block) -> Option<&str> {
    match block.kind.as_str() {
        "mock_resource" | "mock_data" => Some(block.label(0)),
        "override_resource" | "override_data" => {
            block.body.get("target")?.path().into_iter().rev().nth(1)
        }
        _ => None,
    }
}

/// Sets a block's `provider` argument, and keeps its alias.
pub fn mark(Object { file, block, .. }: &Object<'_>, name: &str) {
    if let Some(value) = block.body.get("provider") {
        let new = with_local_name(&value.path(), name);
        file.replace(value.span.clone(), file.reference(&new));
    } else if !file.is_override() {
        // In an override file, it would override the alias of the block that this is merged into.
        file.add_argument(block, "provider", &file.reference(name));
    }
}

/// Hands a child each provider that it needs, wherever it was handed the old one.
fn pass(file: &File, call: &Block, old: &str, ours: &LocalNames, theirs: &LocalNames) {
    let Some(map) = call.body.get("providers") else {
        return;
    };
    for passed in map.entries() {
        let (to, from) = (passed.key.path(), passed.value.path());
        if from.first() != Some(&old) || !theirs.values().any(|n| to.first() == Some(&n.as_str())) {
            continue;
        }
        // What follows the alias, such as OpenTofu's `[each.key]`.
        let index = file.text(passed.value.span.clone());
        let index = index
            .find('[')
            .and_then(|at| index.trim_end_matches('"').get(at..));
        for (generation, their_name) in theirs {
            let Some(our_name) = ours.get(generation) else {
                continue;
            };
            let key = with_local_name(&to, their_name);
            let value = with_local_name(from.get(..2).unwrap_or(&from), our_name);
            let value = value.split('[').next().unwrap_or_default().to_owned();
            let value = file.reference(&(value + index.unwrap_or_default()));
            if key == passed.name && our_name != old {
                file.replace(passed.value.span.clone(), value);
            } else if entry(map.entries(), &key).is_none() {
                file.edit(file.entry_after(passed, map.span.end, &key, &value));
            }
        }
    }
}
