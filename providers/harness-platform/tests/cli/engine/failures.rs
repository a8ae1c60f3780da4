use std::time::Duration;

use harness_testkit::{Action, Effect, Fault, Provider, Result, Workspace, insta};

use super::{PROJECT, on_server, project};

fn short_timeouts() -> Result<Workspace> {
    let mut workspace = Workspace::new(Provider::Platform)?;
    workspace.env("HARNESS_MAX_RETRIES", "0")?;
    Ok(workspace)
}

/// A reply that does not hold the object, so that a read follows the create.
fn terse_reply() -> Fault {
    Fault::rewrite(|reply| {
        let objects = reply["data"].as_object_mut().unwrap().values_mut();
        (objects.filter_map(|object| object.as_object_mut())).for_each(|o| drop(o.remove("name")));
    })
    .method("POST")
    .once()
}

#[test]
fn an_error_names_the_operation_and_the_object_in_the_servers_words() -> Result<()> {
    let workspace = short_timeouts()?;
    let emulator = workspace.emulator();
    workspace.config(project(""))?.apply()?;
    let state = workspace.state()?;
    let mut said = String::new();

    for fault in [
        Fault::status(401),
        Fault::status(403),
        Fault::new(Effect::Drop),
    ] {
        emulator.inject(fault);
        said += &workspace.apply_fails()?.to_string();
        emulator.clear_faults();
        assert_eq!(workspace.state()?.resources, state.resources);
    }
    emulator.inject(Fault::refusal(400, "Invalid request: too long").method("PUT"));
    said += &workspace
        .config(project("description = \"New\""))?
        .apply_fails()?
        .to_string();
    assert!(
        workspace
            .state()?
            .resource(PROJECT)?
            .get("description")
            .is_null()
    );

    workspace.run(&["state", "rm", PROJECT])?;
    said += &workspace.apply_fails()?.to_string();
    said += &workspace
        .import_fails(PROJECT, "shop")?
        .to_string()
        .replace(['│', '╷', '╵'], "");
    let missing =
        "data \"harness_project\" \"none\" {\n org_id = \"default\"\n identifier = \"no\"\n}";
    said += &workspace.config(missing)?.plan_fails()?.to_string();
    insta::assert_snapshot!(said);
    Ok(())
}

#[test]
fn an_object_whose_first_read_fails_is_in_the_state() -> Result<()> {
    let mut workspace = short_timeouts()?;
    // The fault is meant for the reads of the apply.
    workspace.env("HARNESS_PLAN_CHECKS", "false")?;
    let connector = std::fs::read_to_string(
        harness_testkit::paths::root()
            .join("examples/harness-platform/resources/harness_connector_kubernetes/resource.tf"),
    )?;
    harness_testkit::world::platform(workspace.emulator())?;
    let emulator = workspace.emulator();
    emulator.inject(terse_reply());
    emulator.inject(Fault::status(500).method("GET").once());
    workspace.config(connector)?.apply_fails()?;
    let address = "harness_connector_kubernetes.example";
    assert!(workspace.state()?.resource(address)?.is_tainted());
    assert_eq!(workspace.apply()?.action(address), Action::Replace);
    workspace.assert_settles()
}

#[test]
fn a_create_whose_reply_is_lost_is_looked_for_and_not_sent_again() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace
        .emulator()
        .inject(Fault::new(Effect::DropAfterWork).method("POST"));
    workspace.config(project(""))?.apply()?;
    assert_eq!(workspace.writes().len(), 1);
    workspace.assert_settles()
}

#[test]
fn a_rate_limit_is_waited_out() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.emulator().inject(Fault::status(429).times(3));
    workspace.config(project(""))?.apply()?;
    assert_eq!(on_server(&workspace)["name"], "Books");
    Ok(())
}

#[test]
fn a_chain_of_new_objects_needs_no_sleeps() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    (workspace.emulator()).configure(|options| options.visibility_delay = Duration::from_secs(2));
    let config = r#"
        resource "harness_organization" "new" {
          identifier = "media"
          name       = "Media"
        }
        resource "harness_project" "new" {
          org_id     = harness_organization.new.id
          identifier = "films"
          name       = "Films"
        }
        resource "harness_secret_text" "new" {
          org_id                    = harness_project.new.org_id
          project_id                = harness_project.new.id
          identifier                = "password"
          name                      = "Password"
          secret_manager_identifier = "harnessSecretManager"
          value_type                = "Inline"
          value                     = "correct-horse"
        }"#;
    workspace.config(config)?.apply()?;
    workspace.assert_settles()?;

    // Harness answers for a project whose organization is gone with a server error.
    workspace
        .emulator()
        .call("DELETE", "/ng/api/organizations/media", None);
    let changes = workspace.outline(&[])?.changes;
    assert_eq!(
        changes.into_values().collect::<Vec<_>>(),
        [Action::Create; 3]
    );
    Ok(())
}

/// The waits would last for minutes, so a test that ends has seen them cut short.
#[cfg(unix)]
#[test]
fn an_interrupt_ends_a_wait_or_a_back_off_and_keeps_what_was_created() -> Result<()> {
    for hides in [true, false] {
        let mut workspace = Workspace::new(Provider::Platform)?;
        // The fault is meant for the reads of the apply.
        workspace.env("HARNESS_PLAN_CHECKS", "false")?;
        workspace.env("HARNESS_MAX_RETRIES", "1000")?;
        let emulator = workspace.emulator();
        emulator.configure(|options| match hides {
            true => options.visibility_delay = Duration::from_secs(3600),
            false => options.faults.push(Fault::status(429).method("GET")),
        });
        emulator.inject(terse_reply());
        let mut apply = workspace.config(project(""))?.spawn_apply()?;
        apply.wait_until(|| emulator.exchanges().len() > 2)?;
        apply.interrupt()?;
        let run = apply.finish()?;
        let said = run.diagnostics.to_string().to_lowercase();
        assert!(
            said.contains("did not read it") && said.contains("interrupted"),
            "{said}"
        );
        assert!(!workspace.state()?.resource(PROJECT)?.is_tainted());
    }
    Ok(())
}
