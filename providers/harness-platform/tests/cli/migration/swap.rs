use std::fs;

use harness_testkit::{Action, Provider, Result, Workspace};

use super::estate::{Estate, migrate};

fn swap(estate: Estate) -> Result<Estate> {
    migrate(&estate.workspace, &[])?;
    let run = estate.workspace.apply()?;
    assert!(run.changes.is_empty(), "{:?}", run.changes);
    estate.assert_is_taken_over()?;
    Ok(estate)
}

#[test]
fn a_first_gen_estate_plans_empty_and_keeps_its_secret() -> Result<()> {
    let state = swap(Estate::of("first_gen")?)?.workspace.state()?;
    assert_eq!(
        state.resource("harness_encrypted_text.token")?.get("value"),
        "never-returned"
    );
    Ok(())
}

#[test]
fn a_next_gen_estate_plans_empty_and_an_edit_then_writes_one_object() -> Result<()> {
    let workspace = swap(Estate::of("next_gen")?)?.workspace;
    let secret = "harness_platform_secret_text.token";
    assert_eq!(
        workspace.state()?.resource(secret)?.get("value"),
        "never-returned"
    );

    let config = fs::read_to_string(workspace.path().join("main.tf"))?;
    workspace.write("main.tf", config.replace("\"Commerce\"", "\"Trade\""))?;
    let changes = Vec::from_iter(workspace.apply()?.changes);
    let organization = "harness_platform_organization.commerce".to_owned();
    assert_eq!(changes, [(organization, Action::Update)]);
    assert_eq!(workspace.writes().len(), 1);
    Ok(())
}

#[test]
fn a_mixed_estate_plans_empty() -> Result<()> {
    swap(Estate::of("mixed")?).map(drop)
}

#[test]
fn state_of_earlier_releases_opens_and_no_pipeline_is_planned_as_new() -> Result<()> {
    let estate = Estate::older()?;
    let (workspace, service) = (&estate.workspace, "harness_platform_service.cart");
    assert_eq!(estate.stored.resource(service)?.get("force_delete"), "true");
    migrate(workspace, &[])?;
    workspace.assert_settles()?;
    workspace.apply()?;
    assert_eq!(
        workspace.state()?.resource(service)?.get("force_delete"),
        true
    );
    estate.assert_is_taken_over()
}

#[test]
fn objects_move_straight_from_the_go_provider_to_their_short_names() -> Result<()> {
    let estate = Estate::of("next_gen")?;
    migrate(&estate.workspace, &["--short-names"])?;
    let run = estate.workspace.apply()?;
    let mut renamed = estate.stored.addresses();
    renamed
        .iter_mut()
        .for_each(|address| *address = address.replace("_platform_", "_"));
    assert_eq!(
        run.changes,
        renamed
            .into_iter()
            .map(|address| (address, Action::Move))
            .collect()
    );
    estate.assert_is_taken_over()
}

#[test]
fn migrate_takes_every_family_and_fails_on_a_type_that_does_not_exist() -> Result<()> {
    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(
        r#"
        resource "harness_chaos_hub" "main" {}
        resource "harness_service_discovery_agent" "main" {}
        data "harness_fme_workspace" "main" {}
        "#,
    )?;
    migrate(&workspace, &[])?;

    let workspace = Workspace::new(Provider::FirstGen)?;
    workspace.config(r#"resource "harness_platform_nothing" "main" {}"#)?;
    let error = migrate(&workspace, &[]).unwrap_err().to_string();
    assert!(error.contains("`harness_platform_nothing`"), "{error}");
    Ok(())
}
