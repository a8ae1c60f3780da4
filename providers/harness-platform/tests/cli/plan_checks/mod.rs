//! The checks of a plan that look at the account.

mod access;
mod declarations;
mod references;
mod requests;
mod schema;
mod secrets;

use harness_testkit::{Provider, Result, Workspace};

const IN_SHOP: &str = "org_id = \"default\"\nproject_id = \"shop\"";

fn workspace() -> Result<Workspace> {
    Workspace::seeded(Provider::Platform)
}

/// The summary and the detail of each warning of a plan that succeeds.
fn warnings(workspace: &mut Workspace) -> Result<Vec<String>> {
    let plan = workspace.expect_warning("").plan()?;
    let warnings = plan.run.diagnostics.warnings();
    Ok((warnings.map(|it| format!("{}\n{}", it.summary, it.detail))).collect())
}

#[track_caller]
fn assert_one(warnings: &[String], texts: &[&str]) {
    let has_all = |warning: &String| texts.iter().all(|text| warning.contains(text));
    assert!(
        warnings.len() == 1 && has_all(&warnings[0]),
        "{texts:?}: {warnings:#?}"
    );
}

#[track_caller]
fn assert_refused(workspace: &Workspace, texts: &[&str]) {
    let found = workspace.plan_fails().unwrap();
    let is_it = |it: &&_| texts.iter().all(|text| format!("{it:?}").contains(text));
    assert!(found.errors().any(|it| is_it(&it)), "{texts:?}: {found}");
}

/// The paths that `act` asks for.
fn requests<T>(workspace: &Workspace, act: impl FnOnce() -> Result<T>) -> Result<Vec<String>> {
    workspace.emulator().take_exchanges();
    act()?;
    let sent = workspace.emulator().take_exchanges().into_iter();
    Ok(sent.map(|it| it.path).collect())
}

/// A connector `name` whose API key is the secret `secret`.
fn connector(name: &str, scope: &str, secret: &str) -> String {
    format!(
        r#"resource "harness_connector_pagerduty" "{name}" {{
          identifier    = "{name}"
          name          = "{name}"
          api_token_ref = "{secret}"
          {scope}
        }}
        "#
    )
}

/// A pipeline of the project `shop` with these stages, whose first line is the YAML's seventh.
fn pipeline(stages: &str) -> String {
    format!(
        r#"resource "harness_pipeline" "example" {{
  {IN_SHOP}
  identifier = "ship"
  name       = "Ship"
  yaml       = <<YAML
pipeline:
  orgIdentifier: default
  projectIdentifier: shop
  identifier: ship
  name: Ship
  stages:
{stages}
YAML
}}
"#
    )
}
