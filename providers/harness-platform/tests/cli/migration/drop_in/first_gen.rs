//! A user of one generation who meets the other's provider at `harness/harness`.

use std::fs;

use harness_testkit::{Diagnostics, Provider, Result, Workspace};

use super::super::estate::Estate;
use super::{INIT, ORGANIZATION, command, init_with_go, on_go, read, requiring, swap};

fn assert_points_to_migrate(said: &Diagnostics) {
    for error in said.errors() {
        let is_ours = error.mentions("is a FirstGen type") && error.mentions("migrate`");
        assert!(is_ours, "{said}");
    }
}

#[test]
fn first_gen_blocks_point_to_migrate_and_nothing_is_changed() -> Result<()> {
    for name in ["first_gen", "mixed"] {
        let workspace = Estate::of(name)?.workspace;
        init_with_go(&workspace)?;
        swap(&workspace)?;
        assert_points_to_migrate(&workspace.apply_fails()?);
        assert_points_to_migrate(&workspace.destroy_fails()?);
        assert!(workspace.emulator().exchanges().is_empty());
    }
    Ok(())
}

#[test]
fn first_gen_state_points_to_migrate_and_is_kept_and_hidden() -> Result<()> {
    let Estate { workspace, stored } = Estate::of("first_gen")?;
    let config = read(&workspace, "main.tf")?;
    let (settings, _) = config.split_once("data \"").unwrap();
    workspace.write("main.tf", format!("{settings}{ORGANIZATION}"))?;
    fs::remove_file(workspace.path().join("providers.tf")).ok();
    init_with_go(&workspace)?;
    swap(&workspace)?;

    let mut workspace = workspace;
    let (_, key) = (workspace.emulator().env().into_iter())
        .find(|(name, _)| *name == "HARNESS_PLATFORM_API_KEY")
        .unwrap();
    workspace.env("HARNESS_PLATFORM_API_KEY", key)?;
    let state = read(&workspace, "terraform.tfstate")?;
    assert_points_to_migrate(&workspace.apply_fails()?);
    assert!(workspace.writes().is_empty());
    assert_eq!(read(&workspace, "terraform.tfstate")?, state);

    let secret = stored.resource("harness_encrypted_text.token")?;
    let shown = workspace.run(&["show", "-no-color"])?.stdout;
    assert!(shown.contains("harness_encrypted_text.token"), "{shown}");
    assert!(!shown.contains(secret.string("value")?), "{shown}");
    Ok(())
}

fn assert_names_both_routes(said: &str) {
    let said = said.split_whitespace().collect::<Vec<_>>().join(" ");
    let routes = ["install --as harness/harness", "migrate`"];
    assert!(routes.iter().all(|route| said.contains(route)), "{said}");
}

#[test]
fn the_first_gen_provider_names_both_routes_to_a_next_gen_user() -> Result<()> {
    let settings = r#"
        variable "key" { default = "pat.account.id.secret" }
        provider "harness" { platform_api_key = var.key }"#;
    let mut workspace = on_go(&(requiring(">= 0.41") + settings + ORGANIZATION))?;
    workspace.env_remove("HARNESS_API_KEY")?;
    for line in ["--help", "install --dir ."] {
        assert_names_both_routes(&command(&workspace, Provider::FirstGen, line)?);
    }
    workspace.run(&INIT)?;
    let said = workspace
        .expect_warning("only a NextGen key")
        .plan_fails()?;
    assert!(said.mention("Invalid resource type"), "{said}");
    assert_names_both_routes(&said.to_string());
    Ok(())
}

#[test]
fn the_first_gen_provider_does_not_warn_a_user_who_has_its_key() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    let config = r#"
        provider "harness" { platform_api_key = "pat.account.id.secret" }
        resource "harness_application" "shop" { name = "shop" }"#;
    let said = workspace.config(config)?.outline(&[])?.diagnostics;
    assert_eq!(said.warnings().count(), 0);
    Ok(())
}
