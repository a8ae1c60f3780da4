//! What must hold of every page under `docs/registry/`.

use std::fs;

use anyhow::{Result, ensure};
use harness_publish::Project;
use hcl_edit::structure::Body;
use provider_core::Catalog;
use provider_core::schema::Block;
use regex::Regex;

const KINDS: [&str; 6] = [
    "resources",
    "data-sources",
    "ephemeral-resources",
    "actions",
    "functions",
    "list-resources",
];

struct Page<'a> {
    /// One of [`KINDS`].
    kind: &'a str,
    text: &'a str,
    catalog: &'a Catalog,
}

impl Page<'_> {
    /// The text under a heading of the second level.
    fn section(&self, heading: &str) -> &str {
        let mut sections = self.text.split("\n## ");
        (sections.find_map(|text| text.strip_prefix(heading))).unwrap_or_default()
    }

    fn examples(&self) -> impl Iterator<Item = &str> {
        let blocks = self.section("Example Usage").split("```");
        blocks.filter_map(|block| block.strip_prefix("terraform\n"))
    }
}

/// Fails with all the faults that `check` finds.
fn on_every_page(check: impl Fn(&Page<'_>) -> Result<Vec<String>>) -> Result<()> {
    let project = Project::checkout()?;
    let (mut faults, mut pages) = (Vec::new(), 0);
    for product in &project.products {
        let site = project.root.join("docs/registry").join(product.name);
        for kind in KINDS.into_iter().filter(|kind| site.join(kind).exists()) {
            for entry in fs::read_dir(site.join(kind))? {
                let path = entry?.path();
                let text = &fs::read_to_string(&path)?.replace("\r\n", "\n");
                let catalog = &product.catalog;
                let found = check(&Page {
                    kind,
                    text,
                    catalog,
                })?;
                faults.extend(found.iter().map(|it| format!("{}: {it}", path.display())));
                pages += 1;
            }
        }
    }
    ensure!(pages > 300, "there are only {pages} pages");
    let count = faults.len();
    ensure!(count == 0, "{count} faults:\n{}", faults.join("\n"));
    Ok(())
}

fn unless(holds: bool, fault: &str) -> Result<Vec<String>> {
    Ok(Vec::from_iter((!holds).then(|| fault.to_owned())))
}

fn matches(pattern: &Regex, text: &str) -> Vec<String> {
    let found = pattern.find_iter(text);
    found.map(|it| it.as_str().to_owned()).collect()
}

#[test]
fn each_example_is_under_a_title_that_says_its_purpose() -> Result<()> {
    let vague = Regex::new(r"(?m)^### (Variant|With more|Full|Basic|Example).*")?;
    on_every_page(|page| {
        let usage = page.section("Example Usage");
        let mut faults = matches(&vague, usage);
        faults.extend(unless(usage.starts_with("\n\n### "), "it has no title")?);
        Ok(faults)
    })
}

#[test]
fn no_example_has_a_value_that_only_probes() -> Result<()> {
    let probe = Regex::new(r#"(?m)= null\b|\bsolo\b|"\w+:\w+:\d[\w/]*"|last_commit_id"#)?;
    on_every_page(|page| Ok(page.examples().flat_map(|it| matches(&probe, it)).collect()))
}

#[test]
fn no_example_sets_an_argument_that_does_nothing() -> Result<()> {
    let says_so = Regex::new(
        r"^(It h|H)as no effect[.:,]|\*\*Deprecated|can only be the provider's|whatever this says",
    )?;
    on_every_page(|page| {
        let mut idle = Vec::new();
        for example in page.examples() {
            let body: Body = example.parse()?;
            for written in body.get_blocks("resource") {
                let name = written.labels.first().map(|label| label.as_str());
                if let Some(kind) = name.and_then(|name| page.catalog.resources.get(name)) {
                    find_idle(&kind.block, &written.body, &says_so, &mut idle);
                }
            }
        }
        Ok(idle)
    })
}

fn find_idle(block: &Block, written: &Body, says_so: &Regex, idle: &mut Vec<String>) {
    for field in &block.fields {
        let is_written = written.has_attribute(field.name) || written.has_blocks(field.name);
        if is_written && (!field.is_argument() || says_so.is_match(&field.description())) {
            idle.push(format!("`{}` does nothing", field.name));
        }
        if let Some(nested) = field.shape.block() {
            for inner in written.get_blocks(field.name) {
                find_idle(nested, &inner.body, says_so, idle);
            }
        }
    }
}

#[test]
fn each_example_declares_all_that_it_refers_to() -> Result<()> {
    let reference = Regex::new(r"(data\.|ephemeral\.|action\.|)\b(harness_\w+)\.(\w+)")?;
    on_every_page(|page| {
        let mut faults = Vec::new();
        for example in page.examples() {
            for found in reference.captures_iter(example) {
                let (whole, [mode, type_name, name]) = found.extract();
                let keyword = mode.strip_suffix('.').unwrap_or("resource");
                if !example.contains(&format!("{keyword} {type_name:?} {name:?}")) {
                    faults.push(format!("{whole} is not declared"));
                }
            }
        }
        Ok(faults)
    })
}

#[test]
fn a_write_only_argument_is_shown_first() -> Result<()> {
    let sets_one = Regex::new(r"_wo +=")?;
    on_every_page(|page| {
        let has_one = page.section("Schema").contains(", write-only)");
        let is_first = (page.examples().next()).is_some_and(|it| sets_one.is_match(it));
        unless(!has_one || is_first, "the first example sets no `_wo`")
    })
}

#[test]
fn each_resource_that_can_be_imported_has_an_import_block() -> Result<()> {
    on_every_page(|page| {
        let import = page.section("Import");
        let needs_one = page.kind == "resources" && !import.contains("cannot be imported");
        let has_one = import.contains("```terraform\nimport {\n  to = harness_");
        unless(needs_one == has_one, "the `import` block is missing")
    })
}

#[test]
fn only_a_resource_speaks_of_replacement_and_once_for_an_argument() -> Result<()> {
    let replaces = Regex::new(r"\breplaces? (the|it)\b")?;
    on_every_page(|page| {
        let allowed = usize::from(page.kind == "resources");
        let fields = page.text.lines().filter(|line| line.starts_with("- `"));
        let wrong = fields.filter(|line| replaces.find_iter(line).count() > allowed);
        Ok(wrong.map(str::to_owned).collect())
    })
}

#[test]
fn only_a_resource_says_that_a_value_is_kept_and_once_for_a_block() -> Result<()> {
    on_every_page(|page| {
        let allowed = usize::from(page.kind == "resources");
        let blocks = page.section("Schema").split("### Nested schema");
        let counts = blocks.map(|block| block.matches("Harness's value is kept").count());
        let wrong = counts.filter(|count| *count > allowed);
        Ok(wrong
            .map(|n| format!("a block says it {n} times"))
            .collect())
    })
}
