//! A type's examples together set every argument, so that each is shown to reach the server.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use hcl_edit::structure::Body;
use provider_core::schema::Block;

use crate::Example;

/// An argument's name and description. A part that is used in two places counts once.
type Argument = (&'static str, &'static str);

pub(super) fn check(block: &Block, example: &Example) -> Result<()> {
    let mut unset = BTreeMap::new();
    list(block, "", &mut unset);
    for variant in &example.variants {
        let body: Body = variant.config.parse()?;
        let resources = body.get_blocks("resource");
        let labels = [example.type_name.as_str(), "example"];
        for subject in resources.filter(|resource| resource.has_exact_labels(&labels)) {
            strike(block, &subject.body, &mut unset);
        }
    }
    let unset: BTreeSet<_> = unset.into_values().collect();
    ensure!(unset.is_empty(), "no example sets {unset:?}");
    Ok(())
}

fn list(block: &Block, prefix: &str, arguments: &mut BTreeMap<Argument, String>) {
    // The engine adds `timeouts` to every type, and its own tests cover it.
    for field in block.fields.iter().filter(|f| f.is_argument() && !f.bare) {
        // One that is only still accepted never reaches the server, and is nothing to show users.
        if field.deprecated.or(field.warning).is_some() && field.send.is_none() {
            continue;
        }
        // It is an argument only so that `ignore_changes` can name it.
        if field.derived.is_some() && field.volatile {
            continue;
        }
        // The engine adds these too, and another loop gives each secret through them.
        let mut twins = block.fields.iter().filter_map(|secret| secret.twins);
        if twins.any(|twins| [twins.value, twins.version].contains(&field.name)) {
            continue;
        }
        let path = format!("{prefix}{}", field.name);
        if let Some(nested) = field.shape.block() {
            list(nested, &format!("{path}."), arguments);
        }
        arguments.insert((field.name, field.doc), path);
    }
}

fn strike(block: &Block, written: &Body, unset: &mut BTreeMap<Argument, String>) {
    for field in &block.fields {
        if written.has_attribute(field.name) || written.has_blocks(field.name) {
            unset.remove(&(field.name, field.doc));
        }
        if let Some(nested) = field.shape.block() {
            (written.get_blocks(field.name)).for_each(|inner| strike(nested, &inner.body, unset));
        }
    }
}
