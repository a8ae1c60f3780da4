//! An `account_id` never chooses the account, and one that names another is never passed over silently.

use std::collections::BTreeMap;

use anyhow::ensure;
use harness_testkit::schema::TypeSchema;
use harness_testkit::{Example, Provider, Result, Run, Workspace, schema};

use super::{resource, workspace};

const OTHER: &str = "AnotherAccount00000001";
const WARNING: &str = "`account_id` is ignored";

/// The types that take an `account_id`. A connector's is a setting for the service that it reaches.
fn taking_it(types: &BTreeMap<String, TypeSchema>) -> Vec<&str> {
    let takes_it = |it: &TypeSchema| {
        let attribute = it.block.attributes.get("account_id");
        attribute.is_some_and(|it| it.optional || it.required)
    };
    let is_exempt =
        |name: &str| name.starts_with("harness_platform_") || name.contains("_connector_");
    (types.iter())
        .filter(|(name, it)| takes_it(it) && !is_exempt(name))
        .map(|(name, _)| name.as_str())
        .collect()
}

/// `config`, with the other account in the block `<type_name>.example` of this mode.
fn elsewhere(config: &str, mode: &str, type_name: &str) -> String {
    let header = format!("{mode} \"{type_name}\" \"example\" {{");
    let (before, after) = config.split_once(&header).unwrap();
    let (block, rest) = after.split_once("\n}").unwrap_or(("", ""));
    let others = block.lines().filter(|it| !it.starts_with("  account_id "));
    let block = Vec::from_iter(others).join("\n");
    format!("{before}{header}\naccount_id = {OTHER:?}\n{block}\n}}{rest}")
}

fn warns(run: &Run, address: &str) -> Result<()> {
    let mut warnings = run.diagnostics.warnings();
    let warns = warnings.any(|it| it.address.as_deref() == Some(address) && it.mentions(WARNING));
    ensure!(warns, "no warning for {address}: {}", run.diagnostics);
    Ok(())
}

fn stays_home(workspace: &Workspace) -> Result<()> {
    let sent = format!("{:?}", workspace.emulator().exchanges());
    ensure!(!sent.contains(OTHER), "a request names the other account");
    Ok(())
}

#[test]
fn every_type_warns_of_another_account_and_uses_the_providers() -> Result<()> {
    let schema = schema(Provider::Platform)?;
    let (resources, data_sources) = (
        taking_it(&schema.resources),
        taking_it(&schema.data_sources),
    );
    assert!(resources.contains(&"harness_token") && data_sources.contains(&"harness_token"));
    let alone = data_sources.iter().filter(|it| !resources.contains(it));
    let failures: Vec<_> = (resources.iter().chain(alone))
        .filter_map(|name| {
            let tried = try_type(name, resources.contains(name), data_sources.contains(name));
            tried.err().map(|error| format!("{name}: {error:#}"))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

fn try_type(name: &str, has_resource: bool, has_data_source: bool) -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning(WARNING);
    let (mut config, mut addresses) = (String::new(), Vec::new());
    let mut lookup = None;
    if has_resource {
        let example = Example::load(Provider::Platform, name)?;
        example.copy_files(&workspace, ".")?;
        config += &elsewhere(&example.variants[0].config, "resource", name);
        addresses.push(example.subject());
        let after = format!("\"example\" {{\ndepends_on = [{}]", example.subject());
        lookup = (example.lookup).map(|it| it.replace("\"example\" {", &after));
    }
    if has_data_source {
        let path = format!("data-sources/{name}/data-source.tf");
        let lookup = lookup.map_or_else(|| Example::read(Provider::Platform, &path), Ok)?;
        config += &elsewhere(&lookup, "data", name);
        addresses.push(format!("data.{name}.example"));
    }
    let run = workspace.config(config)?.apply()?;
    addresses.iter().try_for_each(|it| warns(&run, it))?;
    workspace.assert_settles()?;
    workspace.destroy()?;
    stays_home(&workspace)
}

#[test]
fn inherited_state_of_another_account_draws_the_warning() -> Result<()> {
    let mut workspace = workspace()?;
    let agent = "identifier = \"asia\"\nname = \"Asia\"\ntype = \"MANAGED_ARGO_PROVIDER\"";
    let named = format!("{agent}\naccount_id = {OTHER:?}");
    workspace.expect_warning(WARNING);
    workspace
        .config(resource("gitops_agent", &named))?
        .apply()?;
    let mut state = workspace.state()?;
    state.forget_our_data();
    workspace.set_state(&state)?;

    workspace.config(resource("gitops_agent", agent))?;
    warns(&workspace.outline(&[])?, "harness_gitops_agent.example")?;
    // The CLI gives no address to what a delete says.
    let said = workspace.destroy_with(&["-refresh=false"])?.diagnostics;
    assert!(said.warnings().any(|it| it.mentions(WARNING)), "{said}");
    stays_home(&workspace)
}
