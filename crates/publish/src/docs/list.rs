//! The page of a list resource, which follows from its resource alone.

use provider_core::schema::{Block, Field, Kind, Presence};

use super::markdown::{code, document, front_matter, listed, quoted};
use super::{Site, fields};
use crate::types::Type;

/// Its path and its text, if the resource has a list.
pub fn page(site: &Site, resource: &Type) -> Option<(String, String)> {
    let (name, filter) = (resource.name, resource.list_filter.as_ref()?);
    let title = format!("{name} (List Resource)");
    let description = format!("Finds the `{name}` objects that exist, for an import.");
    let aliases = listed(&quoted(&resource.aliases), "and");
    let facts = [
        (!aliases.is_empty()).then(|| format!("- Also named: {aliases}")),
        Some("- Needs: Terraform 1.14".to_owned()),
        Some(format!("- See also: [resource](../{})", resource.page())),
    ];
    let mut page = vec![
        front_matter(&[
            ("page_title", &format!("{title} - {}", site.product.title)),
            ("subcategory", resource.family),
            ("description", &description),
        ]),
        format!("# {title}"),
        description,
        Vec::from_iter(facts.into_iter().flatten()).join("\n"),
        "## Example Usage".to_owned(),
        "### Find the objects to import".to_owned(),
        "In a `.tf` file:".to_owned(),
        code("terraform", &site.requirement()),
        "In a `.tfquery.hcl` file beside it:".to_owned(),
        code("terraform", &sample(name, filter)),
        "`terraform query` shows the first 100 objects, or as many as `limit` says. \
         [Adopting an account](../guides/adopting-an-account.md) tells how to import them."
            .to_owned(),
        "## Schema".to_owned(),
    ];
    page.extend(fields::render(filter, false));
    Some((resource.list_page()?, document(page)))
}

/// The least block that is valid.
fn sample(name: &str, filter: &Block) -> String {
    let required = (filter.fields.iter()).filter(|field| field.presence == Presence::Required);
    let width = required.clone().map(|field| field.name.len()).max();
    let config = width.map(|width| {
        let line = |field: &Field| format!("    {:width$} = {}\n", field.name, value(field));
        let lines: String = required.map(line).collect();
        format!("\n  config {{\n{lines}  }}\n")
    });
    let config = config.unwrap_or_default();
    format!("list \"{name}\" \"all\" {{\n  provider = harness\n{config}}}")
}

fn value(field: &Field) -> String {
    match (&field.shape.kind, field.shape.allowed.first()) {
        (_, Some(choice)) => format!("{choice:?}"),
        (Kind::Int | Kind::Float, _) => "1".to_owned(),
        _ => format!("\"my_{}\"", field.name.trim_end_matches("_id")),
    }
}
