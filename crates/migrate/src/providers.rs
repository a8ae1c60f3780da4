//! Gives each block its generation's provider: in `provider` blocks, in `provider` arguments, and
//! in the `providers` of module calls.

use hcl_edit::structure::Block;

use crate::blocks::local_name;
use crate::file::{Edit, File};
use crate::names::{self, LocalNames, Names};
use crate::syntax::{argument, inside, key_path, label, path, span, with_local_name};
use crate::tree::Module;
use crate::types::{Generation, Mode};

pub fn edit(module: &Module, names: &LocalNames, all: &Names) {
    let Some(old) = module.declared.harness.as_deref() else {
        return;
    };
    if let Some(twin) = names::split_off(module, names) {
        let settings = module
            .blocks("provider")
            .filter(|(_, block)| label(block, 0) == old);
        settings.for_each(|(file, block)| split(file, block, twin));
    }

    let objects = module
        .objects()
        .map(|object| (object.file, object.block, object.type_name));
    for (file, block, type_name) in objects.chain(generating_imports(module)) {
        let wanted = names
            .get(&Generation::of(type_name))
            .filter(|name| *name != old);
        if let Some(wanted) = wanted.filter(|_| local_name(block, type_name) == old) {
            mark(file, block, wanted);
        }
    }

    for (file, call) in module.blocks("module") {
        if let Some(child) = module.calls.get(label(call, 0)) {
            pass(file, call, old, names, all.of(child));
        }
    }
}

/// The `import` blocks that have no resource yet, or that name a provider themselves.
fn generating_imports(module: &Module) -> impl Iterator<Item = (&File, &Block, &str)> {
    module.blocks("import").filter_map(|(file, block)| {
        let [type_name, name] = path(argument(&block.body, "to")?)[..] else {
            return None;
        };
        let is_declared = (module.objects())
            .any(|o| (o.mode, o.type_name, o.name) == (Mode::Resource, type_name, name));
        (!is_declared || block.body.has_attribute("provider")).then_some((file, block, type_name))
    })
}

/// Follows a `provider` block with a copy for FirstGen. Each keeps its own generation's key.
fn split(file: &File, block: &Block, twin: &str) {
    let mut edits = without(file, block, &["platform_api_key", "fme_admin_api_endpoint"]);
    edits.extend(
        block
            .labels
            .first()
            .map(|name| (span(name), format!("\"{twin}\""))),
    );
    let copy = file.edited(span(block), edits);
    file.insert(file.line(span(block).end).end, format!("\n\n{copy}"));
    for (range, text) in without(file, block, &["api_key"]) {
        file.replace(range, text);
    }
}

/// The edits that take arguments out of a block, and close up the others if they were lined up.
fn without(file: &File, block: &Block, names: &[&str]) -> Vec<Edit> {
    let (gone, kept): (Vec<_>, Vec<_>) =
        (block.body.attributes()).partition(|attribute| names.contains(&attribute.key.as_str()));
    let mut edits = Vec::new();
    for attribute in &gone {
        let (start, end) = (span(&attribute.key).start, span(&attribute.value).end);
        let range = if file.starts_line(start) {
            let line_before = file.line(file.line(start).start.saturating_sub(1));
            let has_return = file.text(line_before.clone()).ends_with('\r');
            line_before.end - usize::from(has_return)..file.line(end).end
        } else {
            inside(block)
        };
        edits.push((range, String::new()));
    }
    let longest_gone = gone.iter().map(|attribute| attribute.key.len()).max();
    let longest = kept
        .iter()
        .map(|attribute| attribute.key.len())
        .max()
        .unwrap_or_default();
    for attribute in kept {
        let gap = span(&attribute.key).end..span(&attribute.value).start;
        let padding = |width: usize| " ".repeat(width.saturating_sub(attribute.key.len())) + " = ";
        if longest_gone.is_some_and(|w| w > longest && file.text(gap.clone()) == padding(w)) {
            edits.push((gap, padding(longest)));
        }
    }
    edits
}

/// Sets a block's `provider` argument, and keeps its alias.
fn mark(file: &File, block: &Block, name: &str) {
    if let Some(value) = argument(&block.body, "provider") {
        return file.replace(span(value), with_local_name(&path(value), name));
    }
    if file.is_override() {
        // It would override the alias of the block that this one is merged into.
        return;
    }
    let (inside, outer) = (inside(block), file.indent(span(block).start));
    let content = file.text(inside.clone());
    let start = inside.end - content.trim_start().len();
    let first = block.body.iter().next().map(|first| span(first).start);
    let indent = match first.filter(|first| file.starts_line(*first)) {
        Some(first) => file.indent(first).to_owned(),
        None => format!("{outer}  "),
    };
    let line = format!("\n{indent}provider = {name}");
    if content.trim().is_empty() {
        file.replace(inside, format!("{line}\n{outer}"));
    } else if first.map_or(!content.contains('\n'), |first| !file.starts_line(first)) {
        let end = inside.start + content.trim_end().len();
        file.replace(inside.start..start, format!("{line}\n\n{indent}"));
        file.replace(end..inside.end, format!("\n{outer}"));
    } else {
        file.insert(file.line(inside.start).end, format!("{line}\n"));
    }
}

/// Hands a child each provider that it needs, wherever it was handed the old one.
fn pass(file: &File, call: &Block, old: &str, ours: &LocalNames, theirs: &LocalNames) {
    let Some(map) = argument(&call.body, "providers").and_then(|map| map.as_object()) else {
        return;
    };
    for (key, value) in map {
        let (to, from) = (key_path(key), path(value.expr()));
        if from.first() != Some(&old) || !theirs.values().any(|n| to.first() == Some(&n.as_str())) {
            continue;
        }
        let (key, value) = (span(key), span(value.expr()));
        for (generation, their_name) in theirs {
            let Some(our_name) = ours.get(generation) else {
                continue;
            };
            let new_key = with_local_name(&to, their_name);
            let new_value = with_local_name(&from, our_name);
            let line_end = file.line(value.end).end;
            if new_key == to.join(".") {
                file.replace(value.clone(), new_value);
            } else if map
                .iter()
                .any(|(key, _)| key_path(key).join(".") == new_key)
            {
                continue;
            } else if file.starts_line(key.start) && line_end < span(map).end {
                let (indent, before_value) = (file.indent(key.start), value.start - key.start);
                let width = before_value
                    .saturating_sub("= ".len())
                    .max(new_key.len() + 1);
                file.insert(key.end, " ".repeat(width + "= ".len() - before_value));
                file.insert(line_end, format!("\n{indent}{new_key:width$}= {new_value}"));
            } else {
                file.insert(value.end, format!(", {new_key} = {new_value}"));
            }
        }
    }
}
