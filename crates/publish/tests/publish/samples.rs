//! Every example that a page shows is applied: by its type's lifecycle, or else here.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use harness_publish::docs::Sample;
use harness_publish::{Project, docs};
use harness_testkit::{Example, Provider, Workspace, world};

/// These need what only a run, an upload or a script provides. Each is applied by the test file
/// beside it, of the platform provider.
const NEED_MORE: [(&str, &str); 4] = [
    (
        "data-sources/harness_infra_provider_versions/data-source.tf",
        "cases/iacm.rs",
    ),
    (
        "data-sources/harness_workspace_output/data-source.tf",
        "cases/iacm.rs",
    ),
    (
        "ephemeral-resources/harness_delegatetoken/ephemeral-resource.tf",
        "engine/ephemeral.rs",
    ),
    (
        "ephemeral-resources/harness_token/ephemeral-resource.tf",
        "engine/ephemeral.rs",
    ),
];

#[test]
fn each_first_gen_sample_is_applied() -> Result<()> {
    apply_the_rest(Provider::FirstGen, |_| true)
}

#[test]
fn each_connector_sample_is_applied() -> Result<()> {
    apply_the_rest(Provider::Platform, is_connector)
}

#[test]
fn each_other_platform_sample_is_applied() -> Result<()> {
    apply_the_rest(Provider::Platform, |sample| !is_connector(sample))
}

fn is_connector(sample: &Sample) -> bool {
    sample.type_name.starts_with("harness_connector_")
}

fn apply_the_rest(provider: Provider, is_chosen: fn(&Sample) -> bool) -> Result<()> {
    let project = Project::checkout()?;
    let product = project.products.iter().find(|p| p.name == provider.name());
    let samples = docs::samples(&project, product.context("there is no such product")?)?;
    let tests = (project.root).join(format!("providers/{}/tests/cli", provider.name()));
    let transcripts = transcripts(&tests.join("lifecycle"))?;
    let mut failures = Vec::new();
    for sample in samples.iter().filter(|sample| is_chosen(sample)) {
        let transcript = transcripts.get(&format!("{}.snap", sample.type_name));
        let case = (NEED_MORE.iter()).find(|(path, _)| sample.path.ends_with(path));
        let outcome = match case {
            Some((_, file)) => names(&tests.join(file), sample),
            None if transcript.is_some_and(|steps| is_a_step(sample, steps)) => Ok(()),
            None => apply(provider, sample),
        };
        let path = sample.path.display();
        failures.extend(outcome.err().map(|error| format!("{path}: {error:#}")));
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

/// What each lifecycle did, by the name of its snapshot.
fn transcripts(folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_dir() {
            found.extend(transcripts(&entry.path())?);
        } else {
            let name = entry.file_name().to_string_lossy().into_owned();
            found.insert(name, fs::read_to_string(entry.path())?);
        }
    }
    Ok(found)
}

/// A lifecycle applies the variants that its transcript names, and its type's `data-source.tf`.
fn is_a_step(sample: &Sample, transcript: &str) -> bool {
    let titles = transcript.lines().filter(|line| line.starts_with("== "));
    let variants = titles.filter_map(|title| title.rsplit(' ').next());
    let mut files = variants.chain(["data-source.tf"]);
    files.any(|file| sample.path == sample.folder.join(file))
}

fn names(test_file: &Path, sample: &Sample) -> Result<()> {
    let name = sample.type_name.trim_start_matches("harness_");
    let is_named = fs::read_to_string(test_file)?.contains(&format!("{name}\""));
    ensure!(is_named, "{} does not apply it", test_file.display());
    Ok(())
}

fn apply(provider: Provider, sample: &Sample) -> Result<()> {
    let mut workspace = Workspace::seeded(provider)?;
    if provider == Provider::FirstGen {
        world::warehouse(workspace.emulator())?;
        let token = workspace.emulator().bearer_token().to_owned();
        workspace.env("HARNESS_BEARER_TOKEN", token)?;
    } else {
        world::credentials(workspace.emulator())?;
        world::named_by(&sample.type_name, workspace.emulator())?;
    }
    for name in Example::variables(&sample.config)? {
        let value = match name.ends_with("_url") {
            true => format!("https://hooks.example.com/{name}"),
            false => format!("value-of-{name}"),
        };
        workspace.env(&format!("TF_VAR_{name}"), value)?;
    }
    Example::copy_files_from(&sample.folder, workspace.path())?;
    workspace.config(&sample.config)?;

    let has = |block: &str| sample.config.lines().any(|line| line.starts_with(block));
    if has("action ") {
        workspace.on_newest_terraform()?;
    }
    if has("resource ") {
        workspace.apply()?;
        workspace.assert_settles()?;
        workspace.destroy()?;
    } else if has("action ") {
        workspace.apply_with(&[&format!("-invoke=action.{}.example", sample.type_name)])?;
        ensure!(!workspace.writes().is_empty(), "the action did nothing");
    } else {
        workspace.apply()?;
    }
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
