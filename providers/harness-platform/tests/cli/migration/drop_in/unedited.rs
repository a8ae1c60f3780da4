//! Configurations for the Go provider, as they are.

use std::path::Path;
use std::{env, fs};

use anyhow::ensure;
use harness_testkit::{Action, Provider, Result, Workspace, paths, tools};
use serde_json::{Value, json};

use super::super::estate::{Estate, PEER, folder};
use super::super::guides::{NO_EDIT, follow_sections};
use super::{HERE, LOCK, ORGANIZATION, command, init_with_go, on_go, read, requiring, swap};

/// The estate's root pins the Go provider's version.
#[test]
fn the_guide_takes_an_estate_to_an_empty_plan_and_back() -> Result<()> {
    let Estate {
        mut workspace,
        stored,
    } = Estate::of("next_gen")?;
    init_with_go(&workspace)?;
    let lock = read(&workspace, LOCK)?;

    let guide = "harness-platform/migrating.md";
    follow_sections(guide, |heading| heading == NO_EDIT, &mut workspace)?;
    assert!(workspace.apply()?.changes.is_empty());
    assert!(!workspace.emulator().exchanges().is_empty());
    assert!(workspace.writes().is_empty());
    assert_eq!(workspace.state()?.outputs, stored.outputs);
    for file in ["main.tf", "project/main.tf"] {
        let original = fs::read_to_string(folder("next_gen").join(file))?;
        assert_eq!(read(&workspace, file)?, original);
    }

    let renamed = read(&workspace, "main.tf")?.replace("\"Commerce\"", "\"Trade\"");
    workspace.write("main.tf", renamed)?;
    let changes = Vec::from_iter(workspace.apply()?.changes.into_values());
    assert_eq!(changes, [Action::Update]);

    command(&workspace, Provider::Platform, &format!("uninstall {HERE}"))?;
    let left = fs::read_dir(workspace.path().join("terraform.d/plugins"))?;
    assert_eq!(left.count(), 0);
    workspace.write(LOCK, &lock)?;
    init_with_go(&workspace)?;
    assert_eq!(read(&workspace, LOCK)?, lock);
    if env::var_os(PEER).is_some() {
        workspace.assert_settles()?;
    }
    Ok(())
}

fn git(workspace: &Workspace, line: &str) -> Result<()> {
    let mut git = workspace.program(Path::new("git"));
    git.args("-C remote -c user.name=Test -c user.email=test@example.com".split(' '));
    let output = git.args(line.split(' ')).output()?;
    ensure!(output.status.success(), "{output:?}");
    Ok(())
}

#[test]
fn a_module_from_git_and_a_root_in_json_are_served_on_each_cli() -> Result<()> {
    let pinned = [tools::OLDEST_TERRAFORM, tools::OPENTOFU].map(|tool| tool.path());
    for cli in pinned.into_iter().chain([paths::cli()]) {
        let mut workspace = Workspace::bare()?;
        workspace.set_cli(cli?);
        workspace.write("remote/main.tf", requiring("~> 0.45.0") + ORGANIZATION)?;
        for line in ["init", "add .", "commit -m Start", "tag v1"] {
            git(&workspace, line)?;
        }
        let url = format!("git::file://{}/remote?ref=v1", workspace.path().display());
        let root = json!({
            "terraform": {"required_providers": {"harness": {"source": "harness/harness"}}},
            "module": {"retail": {"source": url}},
            "resource": {"harness_platform_project": {"shop": {
                "org_id": "retail",
                "identifier": "shop",
                "name": "Shop",
                "depends_on": ["module.retail"],
            }}},
        });
        workspace.write("main.tf.json", root.to_string())?;
        init_with_go(&workspace)?;
        swap(&workspace)?;
        assert_eq!(workspace.apply()?.changes.len(), 2);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_mocked_provider_sends_nothing_and_invents_what_is_omitted() -> Result<()> {
    let test = r#"
        mock_provider "harness" {}
        run "invented" {
          assert {
            condition     = length(harness_platform_organization.retail.description) > 0
            error_message = "The description is empty."
          }
        }"#;
    let with_default = r#"
        mock_provider "harness" {
          mock_resource "harness_platform_organization" {
            defaults = { description = "" }
          }
        }
        run "given" {
          assert {
            condition     = harness_platform_organization.retail.description == ""
            error_message = "The description is invented."
          }
        }"#;
    for cli in [paths::cli()?, tools::OPENTOFU.path()?] {
        let mut workspace = Workspace::bare()?;
        workspace.set_cli(cli);
        workspace.write("tests/invented.tftest.hcl", test)?;
        workspace.write("tests/given.tftest.hcl", with_default)?;
        init_with_go(workspace.config(requiring(">= 0.41") + ORGANIZATION)?)?;
        swap(&workspace)?;
        let said = workspace.run(&["test", "-no-color"])?.stdout;
        assert!(said.contains("2 passed, 0 failed"), "{said}");
        assert!(workspace.emulator().exchanges().is_empty());
    }
    Ok(())
}

#[test]
fn generated_configuration_needs_no_edit() -> Result<()> {
    let import = "import {\n to = harness_platform_organization.found\n id = \"default\"\n}\n";
    let mut workspace = on_go(&(requiring("~> 0.45") + import))?;
    swap(&workspace)?;
    workspace.expect_warning("Config generation is experimental");
    workspace.outline(&["-generate-config-out=generated.tf"])?;
    assert!(read(&workspace, "generated.tf")?.contains("\"harness_platform_organization\""));
    let changes = Vec::from_iter(workspace.apply()?.changes.into_values());
    assert_eq!(changes, [Action::Import]);
    workspace.assert_settles()
}

#[test]
fn each_type_is_served_under_its_long_name_alone() -> Result<()> {
    let workspace = on_go(&requiring(">= 0.41"))?;
    swap(&workspace)?;
    let schemas = workspace.run(&["providers", "schema", "-json"])?.stdout;
    let schemas: Value = serde_json::from_str(&schemas)?;
    let mut schemas = schemas["provider_schemas"].as_object().unwrap().values();
    let resources = &schemas.next().unwrap()["resource_schemas"];
    let served = |name: &str| resources.get(name).is_some();
    assert!(served("harness_platform_project") && !served("harness_project"));
    assert!(served("harness_autostopping_rule_vm"));
    Ok(())
}

#[test]
fn terragrunt_takes_it_from_a_units_folder() -> Result<()> {
    let mut workspace = on_go(&(requiring("0.45.1") + ORGANIZATION))?;
    let unit = format!(
        r#"
        terraform {{
          source = "../module"
        }}
        generate "versions" {{
          path      = "versions.tf"
          if_exists = "overwrite"
          contents  = {}
        }}"#,
        json!(requiring("0.45.1"))
    );
    workspace.write("unit/terragrunt.hcl", unit)?;
    workspace.write(format!("unit/{LOCK}"), read(&workspace, LOCK)?)?;
    workspace.write("module/main.tf", ORGANIZATION)?;
    let install = "install --as harness/harness --dir unit";
    command(&workspace, Provider::Platform, install)?;

    workspace.env("TG_TF_PATH", paths::cli()?.to_string_lossy())?;
    for args in [["apply", "-auto-approve"], ["plan", "-detailed-exitcode"]] {
        let mut terragrunt = workspace.program(&tools::TERRAGRUNT.path()?);
        let terragrunt = terragrunt.current_dir(workspace.path().join("unit"));
        let output = terragrunt.args(args).output()?;
        assert!(output.status.success(), "{output:?}");
    }
    assert_eq!(workspace.writes().len(), 1);
    Ok(())
}

/// The cache has one place for each address and version.
#[test]
fn a_shared_plugin_cache_never_passes_it_off_as_the_go_provider() -> Result<()> {
    let cache = Workspace::bare()?;
    let cached = || -> Result<Workspace> {
        let mut workspace = Workspace::bare()?;
        workspace.env("TF_PLUGIN_CACHE_DIR", cache.path().to_string_lossy())?;
        init_with_go(workspace.config(requiring("0.45.1") + ORGANIZATION)?)?;
        Ok(workspace)
    };
    let (swapped, other) = (cached()?, cached()?);
    swap(&swapped)?;
    assert_eq!(swapped.apply()?.changes.len(), 1);
    let refused = other.try_run(&["plan", "-no-color"])?;
    assert!(refused.stderr.contains("checksums"), "{refused}");
    Ok(())
}
