//! Pipelines, templates, input sets and triggers.

mod definitions;
mod git;
mod input_set_tags;
mod look_ups;
mod overlays;
mod settings;
mod templates;
mod triggers;
mod version_1;

use harness_testkit::{Provider, Result, Workspace};
use serde_json::Value;

const IN_SHOP: &str = "org_id = \"default\"\nproject_id = \"shop\"";
const SHOP_IN_YAML: &str = "orgIdentifier = \"default\", projectIdentifier = \"shop\"";

fn workspace() -> Result<Workspace> {
    Workspace::seeded(Provider::Platform)
}

/// The pipeline `build`, with more arguments, and more entries for its YAML.
fn pipeline(arguments: &str, entries: &str) -> String {
    format!(
        r#"
        resource "harness_pipeline" "build" {{
          {IN_SHOP}
          identifier = "build"
          name       = "Build"
          yaml = yamlencode({{ pipeline = {{
            {SHOP_IN_YAML}, identifier = "build", name = "Build"
            {entries}
          }} }})
          {arguments}
        }}"#
    )
}

/// A version of a step template, as `harness_template.v<version>`.
fn template(identifier: &str, version: u8, arguments: &str) -> String {
    format!(
        r#"
        resource "harness_template" "v{version}" {{
          {IN_SHOP}
          identifier = "{identifier}"
          name       = "Probe"
          version    = "{version}"
          template_yaml = yamlencode({{ template = {{
            {SHOP_IN_YAML}, identifier = "{identifier}", name = "Probe", versionLabel = "{version}"
            type = "Step"
            spec = {{ type = "Http", spec = {{ url = "<+input>", retries = ["first", "second"] }} }}
          }} }})
          {arguments}
        }}"#
    )
}

/// A block that names a file of the repository `definitions`.
fn in_git(block: &str, path: &str, branch: &str, more: &str) -> String {
    format!(
        r#"
        {block} {{
          connector_ref = "account.shop_repositories"
          repo_name     = "definitions"
          file_path     = "{path}"
          branch_name   = "{branch}"
          {more}
        }}"#
    )
}

/// What the server holds of an object of `default/shop`, or null.
fn on_server(workspace: &Workspace, kind: &str, name: &str) -> Value {
    let mut objects = workspace.emulator().objects();
    objects
        .remove(&format!("{kind}/default/shop/{name}"))
        .unwrap_or_default()
}

fn file(workspace: &Workspace, branch: &str, path: &str) -> Option<String> {
    (workspace.emulator()).platform(|platform| platform.git().file("definitions", branch, path))
}

fn commit(workspace: &Workspace, branch: &str, path: &str, content: &str) {
    let emulator = workspace.emulator();
    emulator.platform(|platform| platform.git().commit("definitions", branch, path, content));
}
