//! After `migrate`, a test that mocks the provider cannot reach Harness.

use std::fs;

use harness_testkit::{Result, Workspace, tools};

use super::estate::migrate;

const MODULE: &str = r#"
terraform {
  required_providers {
    harness = { source = "harness/harness" }
  }
}

resource "harness_platform_organization" "shop" {
  identifier = "shop"
  name       = "Shop"
}
"#;

const TEST: &str = r#"
mock_provider "harness" {}

run "applies" {}
"#;

fn migrated(files: &[(&str, &str)]) -> Result<Workspace> {
    let workspace = Workspace::side_by_side()?;
    workspace.write("main.tf", MODULE)?;
    for (name, content) in files {
        workspace.write(name, content)?;
    }
    migrate(&workspace, &[])?;
    Ok(workspace)
}

#[test]
fn opentofu_1_11_stops_before_any_request_and_without_the_guard_would_write() -> Result<()> {
    let overriding = "terraform {\n  required_version = \">= 1.6\"\n}\n";
    for (other, guard) in [
        ("mocks.tf", "mocks_2.tofu"),
        ("override.tf", "override_mocks_override.tofu"),
    ] {
        let mut workspace = migrated(&[("tests/a.tftest.hcl", TEST), (other, overriding)])?;
        workspace.set_cli(tools::OPENTOFU.path()?);
        let run = workspace.try_run(&["test", "-no-color"])?;
        assert!(!run.succeeded && run.stderr.contains(guard), "{run}");
        assert!(workspace.emulator().exchanges().is_empty());

        fs::remove_file(workspace.path().join(guard))?;
        workspace.run(&["test", "-no-color"])?;
        assert!(!workspace.writes().is_empty());
    }
    Ok(())
}

#[test]
fn the_guard_holds_where_a_test_runs_only_another_module() -> Result<()> {
    let test = TEST.replace(
        "\"applies\" {}",
        "\"applies\" {\n  module {\n    source = \"./example\"\n  }\n}",
    );
    let mut workspace = migrated(&[("a.tftest.hcl", &test), ("example/main.tf", MODULE)])?;
    workspace.set_cli(tools::OPENTOFU.path()?);
    // As in a folder that was initialised before the migration.
    let guards = ["mocks.tofu", "example/mocks.tofu"].map(|name| workspace.path().join(name));
    for guard in &guards {
        fs::rename(guard, guard.with_extension("aside"))?;
    }
    workspace.run(&["get"])?;
    for guard in &guards {
        fs::rename(guard.with_extension("aside"), guard)?;
    }
    let run = workspace.try_run(&["test", "-no-color"])?;
    assert!(!run.succeeded && run.stderr.contains("mocks.tofu"), "{run}");
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}

#[test]
fn terraform_ignores_the_guard_and_mocks_both_generations() -> Result<()> {
    let native = r#"
mock_provider "harness" {
  alias = "fake"
  mock_resource "harness_application" {
    defaults = { id = "old" }
  }
  override_resource {
    target = harness_platform_organization.shop
    values = { id = "new" }
  }
}

run "applies" {
  providers = { harness = harness.fake }
  assert {
    condition     = "${harness_application.shop.id} ${harness_platform_organization.shop.id}" == "old new"
    error_message = "A mock was lost."
  }
}
"#;
    let json = r#"{
  "mock_provider": {"harness": {"mock_resource": {"harness_application": {"defaults": {"id": "old"}}}}},
  "run": {"applies": {"assert": {
    "condition": "${harness_application.shop.id == \"old\"}", "error_message": "A mock was lost."
  }}}
}"#;
    let mut workspace = migrated(&[
        (
            "old.tf",
            r#"resource "harness_application" "shop" { name = "shop" }"#,
        ),
        ("tests/a.tftest.hcl", native),
        ("tests/b.tftest.json", json),
    ])?;
    assert!(workspace.path().join("mocks.tofu").exists());
    for args in [&[][..], &["--short-names"]] {
        migrate(&workspace, args)?;
        let run = workspace
            .on_newest_terraform()?
            .run(&["test", "-no-color"])?;
        assert!(run.stdout.contains("2 passed, 0 failed"), "{run}");
    }
    assert!(workspace.emulator().exchanges().is_empty());
    Ok(())
}
