//! One account that holds the fullest example of every listable type.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Context, Result};
use hcl_edit::structure::{Block, Body};
use provider_core::Catalog;

use crate::{Example, Provider, Workspace};

/// The arguments that must differ between two objects of a family.
const NAMING: [&str; 3] = ["identifier", "identity", "name"];

impl Workspace {
    /// Applies each example as a module, beside the root module's own `config`. It gives the types.
    ///
    /// Examples were written to stand alone, so an object whose name is taken gets a number.
    pub fn apply_fullest(
        &mut self,
        provider: Provider,
        catalog: &Catalog,
        config: &str,
    ) -> Result<BTreeSet<&'static str>> {
        let listable = catalog.resources.values().filter(|it| it.listing.is_some());
        let types = BTreeSet::from_iter(listable.map(|kind| kind.name));
        let (mut root, mut taken) = (config.to_owned(), HashSet::new());
        for (number, type_name) in types.iter().enumerate() {
            let example = Example::load(provider, type_name)?;
            let full = example.variants.iter().find(|it| it.name == "full");
            let fullest = full.or(example.variants.first()).context("no example")?;
            let mut body: Body = fullest.config.parse()?;
            let mut environments = Vec::new();
            for block in body.get_blocks_mut("resource") {
                let before = environment(block);
                *block = renamed(block, number, &mut taken)?;
                // Its name follows from what it overrides, so it is moved out of the other's way.
                if block.has_labels(&["harness_overrides"]) {
                    block.body.remove_attribute("project_id");
                }
                environments.extend(before.zip(environment(block)));
            }
            let config = environments
                .iter()
                .fold(body.to_string(), |it, (old, new)| {
                    let [old, new] = [old, new].map(|name| format!("environmentRef: {name}\n"));
                    it.replace(&old, &new)
                });
            example.copy_files(self, type_name)?;
            self.module(type_name, config)?;
            root += &format!("module {type_name:?} {{\n  source = \"./{type_name}\"\n}}\n");
        }
        // Warnings are the lifecycles' concern.
        self.expect_warning("").config(root)?.run(&["get"])?;
        self.apply()?;
        Ok(types)
    }
}

/// The identifier of an environment, which another object's YAML may repeat.
fn environment(block: &Block) -> Option<String> {
    let identifier = block.body.get_attribute("identifier")?.value.as_str()?;
    (block.has_labels(&["harness_environment"])).then(|| identifier.to_owned())
}

fn renamed(block: &Block, number: usize, taken: &mut HashSet<[String; 3]>) -> Result<Block> {
    let type_name = block.labels.first().context("no type")?.as_str();
    let mut text = Body::from_iter([block.clone()]).to_string();
    let (family, naming) = match type_name {
        "harness_infra_provider" => (type_name, &["type"][..]),
        "harness_infra_provider_signing_key" => (type_name, &["key_id"][..]),
        // A chaos infrastructure may take the identifier of the infrastructure that it runs in.
        "harness_infrastructure" => ("chaos", &NAMING[..]),
        _ if type_name.starts_with("harness_fme_") => (type_name, &NAMING[..]),
        _ => (type_name.split('_').nth(1).unwrap_or_default(), &NAMING[..]),
    };
    let runs_in = block.body.get_attribute("infra_id");
    if let Some(identifier) = runs_in.and_then(|it| it.value.as_str()) {
        taken.insert([family, "identifier", identifier].map(str::to_owned));
    }
    for &name in naming {
        let value = block.body.get_attribute(name);
        let Some(value) = value.and_then(|it| it.value.as_str()) else {
            continue;
        };
        if taken.insert([family, name, value].map(str::to_owned)) {
            continue;
        }
        // As an argument, and as a key of the object's own YAML.
        let line = |line: &str| {
            let words = line.trim_start().split_once([' ', ':']);
            let rest = words.filter(|(key, _)| *key == name).map(|(_, rest)| rest);
            match rest.map(|it| it.trim_matches([' ', '=', '"'])) == Some(value) {
                true => line
                    .rsplit_once(value)
                    .map(|(a, b)| format!("{a}{value}{number}{b}\n")),
                false => Some(format!("{line}\n")),
            }
        };
        text = text.lines().filter_map(line).collect();
    }
    let body: Body = text.parse()?;
    body.into_blocks().next().context("no block")
}
