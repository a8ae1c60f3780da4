//! The server's own reprint of a text is no drift. Anybody else's edit is.

use std::convert::identity;

use harness_testkit::{Action, Fault, Result, Workspace};
use serde_json::{Value, json};

use super::comparing::CHANGES;
use super::samples::{SAMPLES, configure, import_all, unchanged};
use super::{call, inherit, workspace};

/// Has every read of an object that holds `text` answered as `edit` leaves it.
fn on_reading(workspace: &Workspace, text: &'static str, edit: fn(&mut Value)) {
    let rewrite = move |reply: &mut Value| {
        if reply.to_string().contains(text) {
            edit(reply);
        }
    };
    let emulator = workspace.emulator();
    emulator.inject(Fault::rewrite(rewrite).method("GET"));
    emulator.inject(Fault::rewrite(rewrite).path("/list"));
}

fn replace(reply: &mut Value, from: &str, to: &str) {
    *reply = reply.to_string().replace(from, to).parse().unwrap();
}

fn assert_all_drift(workspace: &mut Workspace) -> Result<()> {
    let missed = unchanged(&workspace.expect_drift().outline(&[])?);
    let unread = SAMPLES.iter().filter(|sample| !sample.is_read());
    let unread: Vec<_> = unread.map(|sample| sample.address()).collect();
    assert!(missed.iter().all(|one| unread.contains(one)), "{missed:?}");
    Ok(())
}

#[test]
fn a_reprint_is_no_change_on_inherited_or_imported_state() -> Result<()> {
    let mut workspace = workspace()?;
    let values = [CHANGES.map(|pair| pair.0), CHANGES.map(|pair| pair.1)].concat();
    configure(&workspace, &values, identity)?;
    workspace.apply()?;
    inherit(&workspace)?;
    workspace.assert_settles()?;

    // The Go provider keeps the server's text, as an import does.
    import_all(&workspace)?;
    workspace.emulator().take_exchanges();
    workspace.apply()?;
    inherit(&workspace)?;
    workspace.assert_settles()?;
    assert!(workspace.writes().is_empty(), "{:?}", workspace.writes());

    configure(&workspace, &values, |text| {
        text.replacen("1.1\n", "1.2\n", 1)
    })?;
    assert_all_drift(&mut workspace)
}

#[test]
fn a_save_between_our_write_and_our_read_shows_in_the_plan() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("as it was sent");
    configure(&workspace, &["first"], identity)?;
    workspace.apply()?;
    configure(&workspace, &["second"], identity)?;
    on_reading(&workspace, "second", |reply| {
        replace(reply, "second", "theirs")
    });
    workspace.apply()?;
    assert_all_drift(&mut workspace)
}

#[test]
fn so_does_a_rollback_that_takes_away_a_key_just_after_we_added_it() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("as it was sent");
    configure(&workspace, &["first"], identity)?;
    workspace.apply()?;
    configure(&workspace, &["first\n  description: Added"], identity)?;
    on_reading(&workspace, "Added", |reply| {
        replace(reply, "description: Added", "#");
        replace(reply, r#""description":"Added","#, "");
        replace(reply, r#"\"description\":\"Added\","#, "");
    });
    workspace.apply()?;
    assert_all_drift(&mut workspace)
}

#[test]
fn so_does_a_rollback_after_a_write_whose_read_failed() -> Result<()> {
    let mut workspace = workspace()?;
    configure(&workspace, &["first"], identity)?;
    workspace.apply()?;
    let before = workspace.emulator().snapshot();
    configure(&workspace, &["first\n  description: Added"], identity)?;
    on_reading(&workspace, "Added", |reply| *reply = "broken".into());
    assert!(!workspace.try_run(&["apply", "-auto-approve"])?.succeeded);
    workspace.emulator().clear_faults();
    workspace.emulator().restore(&before);
    assert_all_drift(&mut workspace)
}

#[test]
fn a_print_that_nobody_expected_is_accepted_when_a_second_write_gets_it_too() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.expect_warning("as it was sent");
    on_reading(&workspace, "secretive", |reply| {
        replace(reply, "secretive", "masked")
    });
    configure(&workspace, &["secretive"], identity)?;
    workspace.apply()?;
    assert_all_drift(&mut workspace)?;
    workspace.apply()?;
    let settled = unchanged(&workspace.outline(&[])?);
    for address in [
        "harness_service_overrides_v2.yaml",
        "harness_yaml_config.content",
    ] {
        assert!(settled.iter().any(|one| one == address), "{settled:?}");
    }
    assert!(!settled.contains(&"harness_service.yaml".to_owned()));
    Ok(())
}

#[test]
fn what_first_gen_drops_fills_in_or_renames_is_no_drift() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(
        r#"resource "harness_yaml_config" "a" {
          provider = firstgen
          path     = "Setup/Applications/shop/Services/a/Index.yaml"
          content  = <<-YAML
            type: SERVICE
            deploymentType: KUBERNETES
            artifactType: DOCKER
            unknown: dropped
            configVariables:
              - {name: version, valueType: TEXT, value: 1.10}
              - {name: token, valueType: ENCRYPTED_TEXT, value: "secretName:cluster_token"}
          YAML
        }"#,
    )?;
    workspace.apply()?;
    workspace.assert_settles()
}

#[test]
fn a_template_that_a_read_fills_in_is_no_drift_from_a_services_yaml() -> Result<()> {
    let mut workspace = workspace()?;
    workspace.config(
        r#"resource "harness_template" "a" {
          identifier    = "a"
          name          = "A"
          version       = "v1"
          template_yaml = "template: {identifier: a, name: A, versionLabel: v1, type: ArtifactSource, spec: {type: Ecr}}"
        }
        resource "harness_service" "a" {
          fetch_resolved_yaml = true
          yaml = "service: {identifier: a, name: A, source: {template: {templateRef: account.${harness_template.a.identifier}}}}"
        }"#,
    )?;
    workspace.apply()?;
    workspace.assert_settles()?;

    let edit = json!({"identifier": "a", "yaml": "service: {identifier: a, name: A, source: {type: Ecr}}"});
    call(&workspace, "PUT", "/ng/api/servicesV2", edit);
    assert_eq!(
        workspace
            .expect_drift()
            .outline(&[])?
            .action("harness_service.a"),
        Action::Update
    );
    Ok(())
}
