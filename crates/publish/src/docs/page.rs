//! The page of one type.

use anyhow::Result;
use provider_core::engine::show_form;
use provider_core::schema::{Block, Presence};

use super::markdown::{code, document, front_matter, listed, quoted, summary};
use super::{Site, fields, samples};
use crate::types::{Kind, Type};

pub fn render(site: &Site, described: &Type, all: &[Type]) -> Result<String> {
    let Type { kind, name, .. } = *described;
    let title = format!("{name} ({})", kind.title);
    let description = description(described, all);
    let mut page = vec![
        front_matter(&[
            ("page_title", &format!("{title} - {}", site.product.title)),
            ("subcategory", described.family),
            ("description", &summary(&description)),
        ]),
        format!("# {title}"),
        description,
        facts(described, all),
        "## Example Usage".to_owned(),
    ];
    page.extend(samples::render(site, described)?);
    if let Some(output) = described.output {
        page.extend(fields::signature(name, described.block, output));
        return Ok(document(page));
    }
    page.push("## Schema".to_owned());
    page.extend(fields::render(described.block, kind == Kind::RESOURCE));
    if kind == Kind::RESOURCE {
        page.push("## Import".to_owned());
        page.extend(import(described));
        page.extend(bulk_import(described));
    }
    Ok(document(page))
}

/// A derived data source has its resource's description, of which only the start is true of it.
fn description(described: &Type, all: &[Type]) -> String {
    let doc = described.block.doc;
    let is_origin = |other: &Type| other.kind == Kind::RESOURCE && other.block.doc == doc;
    if described.kind != Kind::DATA_SOURCE || !all.iter().any(is_origin) {
        return doc.to_owned();
    }
    let summary = summary(doc);
    let sentence = summary.split_inclusive(". ").next().unwrap_or_default();
    format!("{} This looks up one that exists.", sentence.trim_end())
}

fn facts(described: &Type, all: &[Type]) -> String {
    let namesakes = (all.iter())
        .filter(|other| other.name == described.name)
        .flat_map(|other| {
            other
                .links("../")
                .skip((other.kind == described.kind).into())
        });
    let facts = [
        ("Also named", listed(&quoted(&described.aliases), "and")),
        ("Needs", needs(described.kind).to_owned()),
        ("Scope", listed(&scopes(described.block), "or")),
        ("See also", listed(&namesakes.collect::<Vec<_>>(), "and")),
    ];
    let known = facts.iter().filter(|(_, fact)| !fact.is_empty());
    let lines: Vec<_> = known.map(|(l, fact)| format!("- {l}: {fact}")).collect();
    lines.join("\n")
}

fn needs(kind: Kind) -> &'static str {
    match kind {
        Kind::EPHEMERAL => "Terraform 1.10 or OpenTofu 1.11",
        Kind::ACTION => "Terraform 1.14",
        Kind::FUNCTION => "Terraform 1.8 or OpenTofu 1.7",
        _ => "",
    }
}

/// Where the object can be, going by which of `org_id` and `project_id` may be left out.
fn scopes(block: &Block) -> Vec<String> {
    let is_required = |name| {
        let argument = block.field(name).filter(|field| field.is_argument());
        argument.map(|field| field.presence == Presence::Required)
    };
    let Some(needs_org) = is_required("org_id") else {
        return Vec::new();
    };
    let project = is_required("project_id");
    let needs_project = project == Some(true);
    let scopes = [
        (!needs_org && !needs_project, "the account"),
        (!needs_project, "an organization (`org_id`)"),
        (project.is_some(), "a project (`org_id` and `project_id`)"),
    ];
    let possible = scopes.into_iter().filter(|(is_possible, _)| *is_possible);
    possible.map(|(_, scope)| scope.to_owned()).collect()
}

fn import(described: &Type) -> Vec<String> {
    let (name, forms) = (described.name, described.import_forms);
    // Most objects are in a project.
    let usual = forms.iter().find(|form| form.contains("{project"));
    let Some(usual) = usual.or(forms.first()) else {
        return vec!["This resource cannot be imported.".to_owned()];
    };
    let id = show_form(usual);
    let block = format!("import {{\n  to = {name}.example\n  id = \"{id}\"\n}}");
    let lead = match forms {
        [_] => "The command takes the same id:",
        _ => "The block and the command take any of these ids:",
    };
    let command = |form: &&str| format!("terraform import {name}.example '{}'\n", show_form(form));
    vec![
        "From Terraform 1.5, and in OpenTofu:".to_owned(),
        code("terraform", &block),
        lead.to_owned(),
        code("shell", &forms.iter().map(command).collect::<String>()),
    ]
}

fn bulk_import(described: &Type) -> Vec<String> {
    let parts: Vec<_> = (described.identity.iter())
        .flat_map(|identity| &identity.fields)
        .map(|part| match part.presence {
            Presence::Required => format!("`{}`", part.name),
            _ => format!("`{}` (optional)", part.name),
        })
        .collect();
    let by_identity = (!parts.is_empty()).then(|| {
        let parts = listed(&parts, "and");
        format!("From Terraform 1.12, an `import` block may give an `identity` of {parts} instead.")
    });
    let by_query = described.list_page().map(|page| {
        format!("From Terraform 1.14, its [list resource](../{page}) finds the objects to import.")
    });
    by_identity.into_iter().chain(by_query).collect()
}
