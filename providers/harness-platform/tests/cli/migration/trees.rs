//! `migrate` as a program, and what a real CLI makes of its edits.

use std::fs;

use harness_testkit::{Action, Provider, Result, Workspace, paths};

use super::estate::{binary, migrate};

const ROOT: &str = r#"
terraform {
  required_providers {
    harness = { source = "harness/harness", version = "0.45.1" }
  }
}

resource "harness_platform_project" "shop" {
  org_id     = "default"
  identifier = "shop"
  name       = "Shop"
}
"#;

#[test]
fn odd_files_are_valid_afterwards() -> Result<()> {
    let workspace = Workspace::side_by_side()?;
    let odd = paths::root().join("crates/migrate/tests/migrate/trees/oddities.tf");
    workspace.write("odd.tf", fs::read(odd)?)?;
    workspace.write("main.tf", [b"# Caf\xE9", ROOT.as_bytes()].concat())?;
    migrate(&workspace, &["--short-names"])?;
    workspace.run(&["validate", "-json"]).map(drop)
}

#[test]
fn a_mixed_tree_in_json_applies_afterwards() -> Result<()> {
    let root = r#"{
  "terraform": {"required_providers": {"harness": {"source": "harness/harness"}}},
  "provider": {"harness": [{}, {"alias": "eu"}]},
  "resource": {"harness_platform_organization": {"shop": {"identifier": "shop", "name": "Shop"}}},
  "module": {"old": {
    "source": "./old",
    "providers": {"harness": "harness.eu"},
    "name": "${harness_platform_organization.shop.id}",
    "depends_on": ["harness_platform_organization.shop"]
  }}
}"#;
    let child = r#"{
  "terraform": {"required_providers": {"harness": {"source": "harness/harness"}}},
  "variable": {"name": {}},
  "resource": {
    "harness_application": {"shop": {"name": "${var.name}"}},
    "harness_platform_organization": {"old": {"identifier": "old", "name": "Old"}}
  }
}"#;
    let workspace = Workspace::side_by_side()?;
    workspace.write("main.tf.json", root)?;
    workspace.write("old/main.tf.json", child)?;
    migrate(&workspace, &["--short-names"])?;
    workspace.run(&["get"])?;
    assert_eq!(
        Vec::from_iter(workspace.apply()?.changes.into_keys()),
        [
            "harness_organization.shop",
            "module.old.harness_application.shop",
            "module.old.harness_organization.old"
        ]
    );
    Ok(())
}

#[test]
fn configuration_that_was_generated_for_both_generations_is_mended() -> Result<()> {
    let workspace = Workspace::side_by_side()?;
    workspace.config(
        r#"
        resource "harness_application" "shop" {
          provider = firstgen
          name     = "shop"
        }"#,
    )?;
    workspace.apply()?;
    let id = workspace
        .state()?
        .resource("harness_application.shop")?
        .get("id")
        .to_string();
    fs::remove_file(workspace.state_path())?;
    workspace.config(format!(
        r#"
        import {{
          provider = firstgen
          to       = harness_application.shop
          id       = {id}
        }}
        import {{
          to = harness_organization.default
          id = "default"
        }}"#
    ))?;
    workspace.run(&["plan", "-generate-config-out=generated.tf"])?;
    workspace.plan_fails()?;
    migrate(&workspace, &[])?;
    let changes = Vec::from_iter(workspace.outline(&[])?.changes.into_values());
    assert_eq!(changes, [Action::Import, Action::Import]);
    Ok(())
}

#[test]
fn check_gives_its_verdict_in_the_exit_status() -> Result<()> {
    let workspace = Workspace::side_by_side()?;
    workspace.write("teams/shop/main.tf", ROOT)?;
    let mut check = workspace.program(&binary(Provider::Platform)?);
    check.args(["migrate", "--recursive", "--check"]);
    assert_eq!(check.output()?.status.code(), Some(1));
    migrate(&workspace, &["--recursive"])?;
    assert_eq!(check.output()?.status.code(), Some(0));
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_changes_no_file() -> Result<()> {
    let workspace = Workspace::side_by_side()?;
    let large = format!("{ROOT}{}", "# Padding\n".repeat(10_000));
    let files = [("a/main.tf", ROOT), ("b/main.tf", &large)];
    for (name, content) in files {
        workspace.write(name, content)?;
    }
    let mut shell = workspace.program("sh".as_ref());
    shell.args([
        "-c",
        r#"trap '' XFSZ; ulimit -f 8; exec "$0" migrate --recursive --write"#,
    ]);
    let complaint = String::from_utf8(shell.arg(binary(Provider::Platform)?).output()?.stderr)?;
    assert!(
        complaint.contains("cannot write b/main.tf, so no file was changed"),
        "{complaint}"
    );
    for (name, content) in files {
        let path = workspace.path().join(name);
        assert_eq!(fs::read_to_string(&path)?, content);
        assert_eq!(fs::read_dir(path.with_file_name(""))?.count(), 1);
    }
    Ok(())
}
