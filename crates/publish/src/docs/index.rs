//! A provider's first page.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::guide::Guide;
use super::markdown::{document, front_matter, summary};
use super::{Site, fields, samples};
use crate::types::Type;

const VERSIONS: &str = "It needs Terraform 1.3 or later, or OpenTofu.";

const CREDENTIALS: &str = "With no `provider` block, the endpoint, the account and the key come \
    from the `HARNESS_*` variables that the [schema](#schema) names.";

pub const EACH_MODULE: &str = "Each module needs its own `required_providers` block. Without one, \
    the CLI looks for `hashicorp/harness`, which does not exist.";

pub fn render(site: &Site, types: &[Type], guides: &[Guide]) -> Result<String> {
    let product = site.product;
    let starter = types.iter().find(|t| t.name == product.starter);
    let starter = starter.with_context(|| format!("there is no {}", product.starter))?;
    let sample = samples::shown(site, starter)?.into_iter().next();
    let sample = sample.with_context(|| format!("{} shows no example", starter.name))?;
    let settings = &product.catalog.settings;
    let title = format!("{} Provider", product.title);
    let mut page = vec![
        front_matter(&[
            ("page_title", &title),
            ("description", &summary(settings.doc)),
        ]),
        format!("# {title}"),
        format!("{} {VERSIONS}", settings.doc),
        "## Example Usage".to_owned(),
        sample.code(site),
        EACH_MODULE.to_owned(),
        CREDENTIALS.to_owned(),
    ];
    if !guides.is_empty() {
        let link = |guide: &Guide| format!("- [{}]({})", guide.title, guide.page);
        let links: Vec<_> = guides.iter().map(link).collect();
        page.extend(["## Guides".to_owned(), links.join("\n")]);
    }
    page.push("## Schema".to_owned());
    page.extend(fields::render(settings, false));
    page.extend(["## Types".to_owned(), contents(types)]);
    Ok(document(page))
}

/// The registries show a menu of their own, but a repository does not.
fn contents(types: &[Type]) -> String {
    let mut rows = BTreeMap::<_, Vec<String>>::new();
    for t in types {
        (rows.entry((t.family, t.name)).or_default()).extend(t.links(""));
    }
    let rows = (rows.iter())
        .map(|((family, name), links)| format!("\n| {family} | `{name}` | {} |", links.join(", ")));
    format!(
        "| Family | Type | Pages |\n|---|---|---|{}",
        rows.collect::<String>()
    )
}
