//! A block's fields, as a user means them. To the CLI, nearly all are "optional and computed".

use std::collections::BTreeMap;

use provider_core::schema::{Block, Count, Field, Kind, Order, Presence, Rule, Shape};

use super::markdown::{code, listed, quoted};
use crate::schema::Role;

/// The block, then each block within it. `is_managed` tells a resource's from the others.
pub fn render(block: &Block, is_managed: bool) -> Vec<String> {
    let mut page = Sections {
        is_managed,
        paragraphs: Vec::new(),
        anchors: BTreeMap::new(),
    };
    page.add(block, &[]);
    page.paragraphs
}

/// A function's parameters, in their order, and its result.
pub fn signature(name: &str, parameters: &Block, output: &Shape) -> Vec<String> {
    let typed = |field: &Field| format!("{} {}", field.name, shape(&field.shape));
    let typed: Vec<_> = parameters.fields.iter().map(typed).collect();
    let lines: Vec<_> = parameters
        .fields
        .iter()
        .map(|f| line(f, None, false))
        .collect();
    vec![
        "## Signature".to_owned(),
        code(
            "text",
            &format!("{name}({}) {}", typed.join(", "), shape(output)),
        ),
        lines.join("\n"),
    ]
}

struct Sections {
    is_managed: bool,
    paragraphs: Vec<String>,
    /// Where each block is described, by all that is said of it. One that recurs is described once,
    /// which keeps the page of an application set within the registries' limit on size.
    anchors: BTreeMap<String, String>,
}

impl Sections {
    fn add(&mut self, block: &Block, path: &[&str]) {
        let mut fields: Vec<_> = block.fields.iter().collect();
        fields.sort_by_key(|field| field.name);
        self.paragraphs.push(rules(block));
        if fields.is_empty() {
            self.paragraphs
                .push("This block takes no arguments.".to_owned());
        }
        let kept = kept_if_omitted(&fields).filter(|_| self.is_managed);
        let mut new_blocks = Vec::new();
        let mut lines = Vec::new();
        for field in fields {
            let link = field.shape.block().map(|nested| {
                let anchor = self.anchors.entry(all_said(nested)).or_insert_with(|| {
                    let path = [path, &[field.name]].concat();
                    new_blocks.push((nested, path.clone()));
                    anchor(&path)
                });
                anchor.clone()
            });
            lines.push((Role::of(field), line(field, link, self.is_managed)));
        }
        for (role, title) in [
            (Role::Required, "Required"),
            (Role::Optional, "Optional"),
            (Role::ReadOnly, "Read-Only"),
        ] {
            let members = lines.iter().filter(|(own, _)| *own == role);
            let members: Vec<_> = members.map(|(_, line)| line.as_str()).collect();
            if !members.is_empty() {
                let level = if path.is_empty() { "###" } else { "####" };
                self.paragraphs.push(format!("{level} {title}"));
                (self.paragraphs).extend(kept.clone().filter(|_| role == Role::Optional));
                self.paragraphs.push(members.join("\n"));
            }
        }
        for (nested, path) in new_blocks {
            self.paragraphs
                .push(format!("<a id=\"{}\"></a>", anchor(&path)));
            self.paragraphs
                .push(format!("### Nested schema for `{}`", path.join(".")));
            self.add(nested, &path);
        }
    }
}

fn all_said(block: &Block) -> String {
    let said = |field: &Field| {
        let nested = field.shape.block().map(all_said).unwrap_or_default();
        format!("{:?}{}({nested})", field.presence, line(field, None, true))
    };
    rules(block) + &block.fields.iter().map(said).collect::<String>()
}

fn rules(block: &Block) -> String {
    block.rules.iter().map(rule).collect::<Vec<_>>().join(" ")
}

/// One sentence for all of a block's arguments that the server chooses if they are omitted.
fn kept_if_omitted(fields: &[&Field]) -> Option<String> {
    let chosen = (fields.iter())
        .filter(|field| field.presence == Presence::ServerDefault && field.derived.is_none());
    let names: Vec<_> = chosen.map(|field| field.name).collect();
    let optional = fields.iter().filter(|it| Role::of(it) == Role::Optional);
    let which = match names.len() {
        0 => return None,
        count if count > 1 && count == optional.count() => "any of these".to_owned(),
        _ => listed(&quoted(&names), "or"),
    };
    Some(format!("If you omit {which}, Harness's value is kept."))
}

fn line(field: &Field, anchor: Option<String>, is_managed: bool) -> String {
    let mut kind = kind(field);
    if let Some(anchor) = anchor {
        kind = format!("[{kind}](#{anchor})");
    }
    if field.sensitive {
        kind.push_str(", sensitive");
    }
    if field.write_only {
        kind.push_str(", write-only");
    }
    let description = match is_managed {
        true => field.description_in_resource(),
        false => field.description(),
    };
    let facts = [
        Some(format!("- `{}` ({kind})", field.name)),
        Some(description.trim().replace('\n', "\n  ")),
        bounds(field),
        targets(field).filter(|_| is_managed && field.is_argument()),
    ];
    let facts = facts.into_iter().flatten().filter(|fact| !fact.is_empty());
    facts.collect::<Vec<_>>().join(" ")
}

/// For the page of a resource, beside which the others lie. A family is found in the index.
fn targets(field: &Field) -> Option<String> {
    let link = |name: &&str| match name.strip_prefix("harness_") {
        Some(short) if !short.ends_with('*') => format!("[`{name}`]({short}.md)"),
        _ => format!("[`{name}`](../index.md#types)"),
    };
    let types = field.targets().iter().flat_map(|target| target.types);
    let links: Vec<_> = types.map(link).collect();
    (!links.is_empty()).then(|| format!("Refers to a {}.", listed(&links, "or")))
}

fn kind(field: &Field) -> String {
    match &field.shape.kind {
        Kind::Object(_) if field.is_block() => "block".to_owned(),
        Kind::Object(_) if field.is_wrapped() => "list of one object".to_owned(),
        Kind::Many(Order::Set, _) if field.is_block() => "set of blocks".to_owned(),
        Kind::Many(..) if field.is_block() => "list of blocks".to_owned(),
        _ => shape(&field.shape),
    }
}

fn shape(of: &Shape) -> String {
    match &of.kind {
        Kind::String => "string".to_owned(),
        Kind::Bool => "bool".to_owned(),
        Kind::Int | Kind::Float => "number".to_owned(),
        Kind::Many(Order::Set, element) => format!("set of {}", shape(element)),
        Kind::Many(_, element) => format!("list of {}", shape(element)),
        Kind::Map(element) => format!("map of {}", shape(element)),
        Kind::Object(_) => "object".to_owned(),
    }
}

fn bounds(field: &Field) -> Option<String> {
    let range = field.between.as_ref()?;
    let bounds = match (*range.start(), *range.end()) {
        (least, i64::MAX) => format!("at least {least}"),
        (least, most) => format!("from {least} to {most}"),
    };
    Some(match field.shape.kind {
        Kind::Many(..) => format!("Its length is {bounds}."),
        _ => format!("It is {bounds}."),
    })
}

fn rule(rule: &Rule) -> String {
    let count = match rule.count {
        Count::ExactlyOne => "exactly one",
        Count::AtMostOne => "at most one",
        Count::AtLeastOne => "at least one",
        Count::AllOrNone => "all or none",
    };
    format!("Set {count} of {}.", listed(&quoted(rule.names), "and"))
}

fn anchor(path: &[&str]) -> String {
    format!("nested--{}", path.join("--"))
}
