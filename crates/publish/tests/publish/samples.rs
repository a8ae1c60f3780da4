//! Lifecycles apply the samples of resources and of their data sources. These are the others.

use std::fs;

use anyhow::Result;
use harness_publish::{Project, docs};
use harness_testkit::{Provider, Workspace};

/// These read what only a run or an upload leaves behind. The provider's own cases apply them.
const NEED_MORE: [&str; 2] = [
    "harness_infra_provider_versions",
    "harness_workspace_output",
];

#[test]
fn the_sample_of_each_data_source_with_no_resource_applies() -> Result<()> {
    let project = Project::checkout()?;
    let mut failures = Vec::new();
    for (provider, product) in Provider::ALL.into_iter().zip(&project.products) {
        assert_eq!(provider.name(), product.name);
        let catalog = &product.catalog;
        for (name, declared) in &catalog.data_sources {
            let is_applied = catalog.resources.contains_key(name) || NEED_MORE.contains(&&**name);
            if name != declared.name || is_applied {
                continue;
            }
            let path = format!(
                "examples/{}/data-sources/{name}/data-source.tf",
                product.name
            );
            let workspace = Workspace::seeded(provider)?;
            workspace.config(fs::read_to_string(project.root.join(&path))?)?;
            failures.extend(workspace.apply().err().map(|e| format!("{path}: {e:#}")));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

#[test]
fn the_sample_of_each_list_resource_is_valid() -> Result<()> {
    let project = Project::checkout()?;
    for (provider, product) in Provider::ALL.into_iter().zip(&project.products) {
        let pages = docs::pages(&project, product)?;
        let lists = pages.iter().filter(|(path, _)| path.starts_with("list-"));
        let blocks = lists.flat_map(|(_, page)| page.split("```"));
        let samples = blocks.filter_map(|block| block.strip_prefix("terraform\nlist"));
        let query: String = samples.map(|sample| format!("list{sample}")).collect();
        assert!(query.matches("list \"").count() > 10);

        let mut workspace = Workspace::new(provider)?;
        workspace.on_newest_terraform()?.config("")?;
        workspace.write("all.tfquery.hcl", query)?;
        workspace.run(&["validate", "-query", "-no-color"])?;
    }
    Ok(())
}
