use std::time::UNIX_EPOCH;

use harness_testkit::{Action, Effect, Fault, Provider, Result, Workspace};
use serde_json::Value;

use super::{forget_attributes, on_server};

const TOKEN: &str = "harness_token.example";
const HOUR: u64 = 3_600_000;

fn token(arguments: &str) -> String {
    format!(
        r#"
        resource "harness_service_account" "deployer" {{
          identifier = "deployer"
          name       = "Deployer"
          email      = "deployer@service.example.com"
        }}
        resource "harness_token" "example" {{
          identifier  = "primary"
          name        = "Primary"
          apikey_type = "SERVICE_ACCOUNT"
          parent_id   = harness_service_account.deployer.id
          apikey_id   = "key"
          {arguments}
        }}
        output "token" {{
          value     = harness_token.example.value
          sensitive = true
        }}"#
    )
}

fn triggered(trigger: u8, arguments: &str) -> String {
    token(&format!("rotation_trigger = {trigger}\n{arguments}"))
}

fn with_a_token(arguments: &str) -> Result<(Workspace, String)> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(triggered(1, arguments))?.apply()?;
    let value = workspace.output("token")?;
    Ok((workspace, value))
}

fn retired(workspace: &Workspace) -> Vec<Value> {
    on_server(workspace, "token/deployer/key/rotated_")
}

fn end_of_the_old(workspace: &Workspace) -> u64 {
    retired(workspace)[0]["scheduledExpireTime"]
        .as_u64()
        .unwrap()
}

fn now() -> u64 {
    UNIX_EPOCH
        .elapsed()
        .unwrap()
        .as_millis()
        .try_into()
        .unwrap()
}

#[test]
fn a_new_trigger_gives_a_new_value_and_the_old_one_lasts_its_grace_period() -> Result<()> {
    for (arguments, hours) in [("", 1), ("rotation_grace_period = \"2d\"", 48)] {
        let (mut workspace, old) = with_a_token("")?;
        assert!(retired(&workspace).is_empty());
        workspace.log("TRACE")?;
        let run = workspace.config(triggered(2, arguments))?.apply()?;
        assert_eq!(run.action(TOKEN), Action::Update);

        let new: String = workspace.output("token")?;
        assert!(new.starts_with("sat.") && new != old);
        let secret = new.rsplit('.').next().unwrap();
        assert!(run.log.contains("/token/rotate/") && !run.log.contains(secret));
        assert!(end_of_the_old(&workspace).abs_diff(now() + hours * HOUR) < HOUR / 6);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn with_no_grace_period_the_old_token_goes_at_once() -> Result<()> {
    let (workspace, old) = with_a_token("")?;
    let config = triggered(2, "rotation_grace_period = \"0s\"");
    workspace.config(config)?.apply()?;
    assert_ne!(workspace.output::<String>("token")?, old);
    workspace.assert_settles()?;
    assert!(retired(&workspace).is_empty());
    Ok(())
}

#[test]
fn nothing_but_a_new_trigger_rotates() -> Result<()> {
    let (workspace, value) = with_a_token("")?;
    let changes = "description = \"For builds.\"\nrotation_grace_period = \"5m\"";
    for config in [triggered(1, changes), token(changes)] {
        workspace.config(config)?.apply()?;
        assert_eq!(workspace.output::<String>("token")?, value);
    }
    assert!(retired(&workspace).is_empty());
    workspace.config(triggered(1, changes))?.apply()?;
    assert_ne!(workspace.output::<String>("token")?, value);
    Ok(())
}

#[test]
fn the_new_token_has_the_configured_times_and_the_old_one_does_not_outlive_it() -> Result<()> {
    let times = |end: u64| {
        format!("valid_from = 1672531200000\nvalid_to = {end}\nrotation_grace_period = \"30d\"")
    };
    let end = now() + 48 * HOUR;
    let (workspace, _) = with_a_token(&times(end - HOUR))?;
    workspace.config(triggered(2, &times(end)))?.apply()?;
    let new = &on_server(&workspace, "token/deployer/key/primary")[0];
    assert_eq!(new["validFrom"], 1_672_531_200_000_u64);
    assert_eq!(new["validTo"], end);
    assert_eq!(end_of_the_old(&workspace), end);
    workspace.assert_settles()
}

#[test]
fn a_full_key_is_refused_before_the_token_is_retired() -> Result<()> {
    let (workspace, _) = with_a_token("")?;
    for trigger in 2..=5 {
        workspace.config(triggered(trigger, ""))?.apply()?;
    }
    let value: String = workspace.output("token")?;
    let said = workspace.config(triggered(6, ""))?.apply_fails()?;
    assert!(said.mention("holds 5 tokens"), "{said}");
    assert_eq!(retired(&workspace).len(), 4);
    assert_eq!(workspace.state()?.resource(TOKEN)?.string("value")?, value);
    Ok(())
}

#[test]
fn a_rotation_whose_reply_is_lost_still_gives_a_value_and_retires_one_token() -> Result<()> {
    for effect in [Effect::DropAfterWork, Effect::FailAfterWork] {
        let end = now() + 48 * HOUR;
        let (workspace, old) = with_a_token(&format!("valid_to = {end}"))?;
        (workspace.emulator()).inject(Fault::new(effect).path("/rotate/").once());
        workspace.config(triggered(2, ""))?.apply()?;

        let new: String = workspace.output("token")?;
        assert!(new.starts_with("sat.") && new != old);
        assert_eq!(retired(&workspace).len(), 1);
        assert!(end_of_the_old(&workspace).abs_diff(now() + HOUR) < HOUR / 6);
        let successor = &on_server(&workspace, "token/deployer/key/primary")[0];
        assert_eq!(successor["validTo"], end);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_rotation_that_never_arrived_leaves_the_token_alone_until_the_next_apply() -> Result<()> {
    let (workspace, old) = with_a_token("")?;
    (workspace.emulator()).inject(Fault::new(Effect::Drop).path("/rotate/").once());
    let said = workspace.config(triggered(2, ""))?.apply_fails()?;
    assert!(said.mention("may have arrived"), "{said}");
    assert!(retired(&workspace).is_empty());
    assert!(workspace.writes().iter().all(|it| it.method != "DELETE"));
    assert_eq!(workspace.state()?.resource(TOKEN)?.string("value")?, old);

    workspace.apply()?;
    assert_ne!(workspace.output::<String>("token")?, old);
    workspace.assert_settles()
}

#[test]
fn a_token_with_a_scheduled_end_is_refused_a_trigger_in_the_plan() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = triggered(1, "scheduled_expire_time = 2051222400000");
    let said = workspace.config(config)?.plan_fails()?;
    assert!(said.mention("scheduled_expire_time"), "{said}");
    Ok(())
}

#[test]
fn state_from_before_rotation_plans_nothing_and_can_be_rotated() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(token(""))?.apply()?;
    let old: String = workspace.output("token")?;
    let added = ["rotation_trigger", "rotation_grace_period"];
    forget_attributes(&workspace, TOKEN, &added)?;
    workspace.assert_settles()?;
    workspace.config(triggered(1, ""))?.apply()?;
    assert_ne!(workspace.output::<String>("token")?, old);
    Ok(())
}

#[test]
fn the_new_value_is_kept_though_the_read_after_it_fails() -> Result<()> {
    let (workspace, old) = with_a_token("")?;
    // The refresh, the read before the update, and the count of the key's tokens come first.
    let refusal = Fault::status(403).path("/token/aggregate").skip(3);
    workspace.emulator().inject(refusal);
    workspace.config(triggered(2, ""))?.apply()?;
    assert_ne!(workspace.output::<String>("token")?, old);
    workspace.emulator().clear_faults();
    workspace.assert_settles()
}

#[test]
fn a_trigger_and_an_expiry_that_are_unknown_in_the_plan_rotate() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let scheduled =
        "rotation_trigger = terraform_data.clock.id\nvalid_to = terraform_data.clock.output";
    let mut values = Vec::new();
    for end in [now() + 48 * HOUR, now() + 96 * HOUR] {
        let clock = format!(
            r#"
            resource "terraform_data" "clock" {{
              input            = {end}
              triggers_replace = {end}
            }}"#
        );
        workspace.config(token(scheduled) + &clock)?.apply()?;
        let current = &on_server(&workspace, "token/deployer/key/primary")[0];
        assert_eq!(current["validTo"], end);
        values.push(workspace.output::<String>("token")?);
    }
    assert_ne!(values[0], values[1]);
    assert_eq!(retired(&workspace).len(), 1);
    workspace.assert_settles()
}

#[test]
fn a_grace_period_that_is_no_duration_is_named() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    let config = token("rotation_grace_period = \"soon\"");
    let said = workspace.config(config)?.plan_fails()?;
    assert!(said.mention("`soon` is not a duration"), "{said}");
    Ok(())
}
