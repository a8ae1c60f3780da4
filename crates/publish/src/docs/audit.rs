//! Mistakes that would make a page mislead, or a sample fail.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use provider_core::schema::Block;
use regex::Regex;

use super::{Site, samples};
use crate::types::Type;
use crate::{Project, files};

/// Each type has a description and examples of its own, and names that every language can use.
pub fn types(site: &Site) -> Result<Vec<String>> {
    let mut problems = Vec::new();
    fields(&site.product.catalog.settings, "provider", &mut problems);
    let mut described_as = BTreeMap::new();
    for described in site.product.types() {
        let (subject, doc) = (described.subject(), described.block.doc);
        if doc.is_empty() {
            problems.push(format!("{subject} has no description"));
        } else if let Some(other) = described_as.insert((described.kind.tag, doc), described.name) {
            problems.push(format!("{subject} has the description of {other}"));
        }
        examples(site, &described, &mut problems)?;
        fields(described.block, &subject, &mut problems);
    }
    Ok(problems)
}

fn examples(site: &Site, described: &Type, problems: &mut Vec<String>) -> Result<()> {
    let (subject, declaration) = (described.subject(), described.declaration());
    let shown = samples::shown(site, described)?;
    if shown.is_empty() {
        problems.push(format!("{subject} has no example with a `## Title` line"));
    }
    let mut titles = BTreeSet::new();
    for path in samples::paths(site, described)? {
        let place = site.project.show(&path);
        if !files::read(&path)?.contains(&declaration) {
            problems.push(format!("{place} has no `{declaration}`"));
        }
        match shown.iter().find(|sample| sample.path == path) {
            None if samples::is_only_shown(&path) => {
                problems.push(format!("{place} has no `## Title` line"));
            }
            Some(_) if path.ends_with("full.tf") => {
                problems.push(format!("{place} is for tests alone, and takes no title"));
            }
            Some(sample) if !titles.insert(&sample.title) => {
                problems.push(format!("{place} has the title of another example"));
            }
            _ => {}
        }
    }
    Ok(())
}

/// CDK for Terraform turns each name into an identifier in camel case.
fn fields(block: &Block, place: &str, problems: &mut Vec<String>) {
    let mut identifiers = BTreeMap::new();
    for field in &block.fields {
        let place = format!("{place}.{}", field.name);
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
        let has_initial = field.name.starts_with(|c: char| c.is_ascii_lowercase());
        if !has_initial || !field.name.chars().all(is_plain) {
            problems.push(format!("{place} is no identifier in CDK for Terraform"));
        }
        let words = field.name.split('_').map(|word| {
            let mut letters = word.chars();
            let initial = letters.next().map(|c| c.to_ascii_uppercase());
            initial.into_iter().chain(letters).collect::<String>()
        });
        if let Some(other) = identifiers.insert(words.collect::<String>(), field.name) {
            problems.push(format!("{place} is `{other}` in CDK for Terraform"));
        }
        if let Some(nested) = field.shape.block() {
            fields(nested, &place, problems);
        }
    }
}

/// Each module of a whole example declares its providers, and no example or guide has a wrong source.
pub fn configurations(project: &Project) -> Result<Vec<String>> {
    let source = Regex::new(r#"\bsource\s*=\s*"([\w-]+/harness[\w-]*)""#)?;
    let names = project.products.iter().map(|product| product.name);
    let ours: Vec<_> = (names.clone().map(|n| Project::namespace().source(n))).collect();
    let examples = project.root.join("examples");
    let per_type: Vec<_> = names.map(|name| examples.join(name)).collect();

    let mut paths = files::walk(&examples)?;
    paths.retain(|p| files::has_extension(p, "tf") && !per_type.iter().any(|f| p.starts_with(f)));
    let mut undeclared: BTreeSet<_> = paths.iter().filter_map(|path| path.parent()).collect();
    let mut guides = files::walk(&project.root.join("docs/guides"))?;
    guides.retain(|path| files::has_extension(path, "md"));

    let mut problems = Vec::new();
    for path in paths.iter().chain(&guides) {
        let text = files::read(path)?;
        for (_, [found]) in source.captures_iter(&text).map(|c| c.extract()) {
            undeclared.retain(|module| Some(*module) != path.parent());
            if !ours.iter().any(|ours| ours == found) {
                let path = project.show(path);
                problems.push(format!("{path} has the wrong source `{found}`"));
            }
        }
    }
    let missing = |module| format!("{} has no `required_providers`", project.show(module));
    problems.extend(undeclared.into_iter().map(missing));
    Ok(problems)
}
