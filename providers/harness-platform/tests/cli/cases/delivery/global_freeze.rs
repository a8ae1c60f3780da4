use std::time::{Duration, SystemTime};

use harness_testkit::{Action, Effect, Fault, Result, Workspace};
use serde_json::{Value, json};

use super::{on_server, post, workspace};

const FREEZE: &str = "harness_global_freeze.example";

fn date_in(days: u64) -> String {
    let time = SystemTime::now() + Duration::from_secs(days * 24 * 60 * 60);
    humantime::format_rfc3339(time).to_string()[..10].to_owned()
}

fn freeze(start: &str) -> String {
    format!(
        r#"resource "harness_global_freeze" "example" {{
          time_zone  = "UTC"
          start_time = "{start} 06:00 PM"
          duration   = "12h"
        }}"#
    )
}

fn read(workspace: &Workspace) -> Value {
    let path = "/ng/api/freeze/getGlobalFreeze";
    workspace.emulator().call("GET", path, None).1["data"].take()
}

/// Sets it as somebody else would.
fn set(workspace: &Workspace, status: &str) {
    read(workspace);
    let body = json!({"freeze": {
        "identifier": "_GLOBAL_", "name": "Global Freeze", "status": status,
        "windows": [{"timeZone": "UTC", "startTime": date_in(2) + " 01:00 AM", "duration": "1h"}],
        "notificationRules": [{"name": "Tell operations"}],
    }});
    post(workspace, "/ng/api/freeze/manageGlobalFreeze", body);
}

#[test]
fn one_that_is_turned_off_early_comes_back_and_keeps_its_notifications() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(freeze(&date_in(30)))?.apply()?;
    set(&workspace, "Disabled");
    assert_eq!(workspace.apply()?.action(FREEZE), Action::Create);
    assert_eq!(read(&workspace)["status"], "Enabled");

    workspace.destroy()?;
    let left = read(&workspace);
    assert_eq!(left["status"], "Disabled");
    assert!(left["yaml"].as_str().unwrap().contains("Tell operations"));
    Ok(())
}

fn with_one_that_has_ended() -> Result<Workspace> {
    let workspace = workspace()?;
    workspace.config(freeze(&date_in(30)))?.apply()?;
    let mut state = workspace.state()?;
    state.resource_mut(FREEZE)?.attributes["ends_at"] = json!(1_700_000_000_000_u64);
    workspace.set_state(&state)?;
    set(&workspace, "Disabled");
    Ok(workspace)
}

#[test]
fn a_later_freeze_of_somebody_elses_is_neither_replaced_nor_lifted() -> Result<()> {
    let workspace = with_one_that_has_ended()?;
    set(&workspace, "Enabled");
    let theirs = read(&workspace);
    assert_eq!(workspace.apply()?.action(FREEZE), Action::NoOp);
    let said = workspace.config(freeze(&date_in(60)))?.apply_fails()?;
    assert!(said.mention("has turned it on since"), "{said}");
    workspace.destroy()?;
    assert_eq!(read(&workspace), theirs);
    Ok(())
}

#[test]
fn one_that_has_ended_plans_nothing_until_it_has_a_new_period() -> Result<()> {
    let workspace = with_one_that_has_ended()?;
    assert_eq!(workspace.apply()?.action(FREEZE), Action::NoOp);
    assert_eq!(workspace.state()?.resource(FREEZE)?.get("enabled"), false);

    let lost = Fault::new(Effect::DropAfterWork).method("POST").once();
    workspace.emulator().inject(lost);
    let run = workspace.config(freeze(&date_in(60)))?.apply()?;
    assert_eq!(run.action(FREEZE), Action::Update);
    assert_eq!(workspace.state()?.resource(FREEZE)?.get("enabled"), true);
    workspace.assert_settles()
}

#[test]
fn somebody_elses_is_not_overwritten() -> Result<()> {
    let workspace = workspace()?;
    set(&workspace, "Enabled");
    let said = workspace.config(freeze(&date_in(30)))?.apply_fails()?;
    assert!(said.mention("import it"), "{said}");
    let theirs = on_server(&workspace, "global_freeze/_GLOBAL_");
    assert_eq!(theirs["windows"][0]["duration"], "1h");

    // An organization's identifier alone must not be taken for the account's freeze.
    assert!(
        workspace
            .import_fails(FREEZE, "default")?
            .mention("`_GLOBAL_`")
    );
    workspace.import(FREEZE, "_GLOBAL_")?;
    assert_eq!(workspace.apply()?.action(FREEZE), Action::Update);
    Ok(())
}

#[test]
fn a_period_that_is_over_or_too_far_ahead_is_refused() -> Result<()> {
    let workspace = workspace()?;
    let said = workspace.config(freeze("2020-06-01"))?.apply_fails()?;
    assert!(said.mention("already expired"), "{said}");
    let said = workspace.config(freeze(&date_in(2000)))?.apply_fails()?;
    assert!(said.mention("less than 5 years"), "{said}");
    Ok(())
}

#[test]
fn the_data_source_tells_that_it_is_off() -> Result<()> {
    let workspace = workspace()?;
    workspace
        .config(r#"data "harness_global_freeze" "example" {}"#)?
        .apply()?;
    let state = workspace.state()?;
    assert_eq!(
        state.resource(&format!("data.{FREEZE}"))?.get("enabled"),
        false
    );
    Ok(())
}

#[test]
fn a_plan_refuses_a_period_that_cannot_be_right() -> Result<()> {
    let workspace = workspace()?;
    let sound = freeze("2030-02-03");
    let earlier = "end_time = \"2030-02-03 12:30 pm\"";
    for (old, new, complaint) in [
        ("UTC", "Europe/Londn", "no time zone"),
        ("UTC", "europe/london", "`Europe/London`"),
        ("06:00 PM", "18:00", "2030-11-29 06:00 AM"),
        ("02-03", "02-30", "2030-11-29 06:00 AM"),
        ("duration   = \"12h\"", earlier, "after `start_time`"),
    ] {
        let said = workspace.config(sound.replace(old, new))?.plan_fails()?;
        assert!(said.mention(complaint), "{said}");
    }
    for zone in ["Asia/Calcutta", "IST", "GMT+05:30"] {
        workspace.config(sound.replace("UTC", zone))?.plan()?;
    }
    Ok(())
}

#[test]
fn the_emulator_refuses_an_unknown_zone_as_harness_does() -> Result<()> {
    let workspace = workspace()?;
    read(&workspace);
    let body = json!({"freeze": {
        "identifier": "_GLOBAL_", "name": "Global Freeze", "status": "Enabled",
        "windows": [{"timeZone": "Mars/X", "startTime": date_in(2) + " 01:00 AM", "duration": "1h"}],
    }});
    let path = "/ng/api/freeze/manageGlobalFreeze";
    let (_, reply) = workspace.emulator().call("POST", path, Some(body));
    assert!(reply.to_string().contains("Invalid TimeZone"), "{reply}");
    Ok(())
}

#[test]
fn the_second_of_two_for_one_scope_fails_with_the_import_id() -> Result<()> {
    let workspace = workspace()?;
    // The first write is held up, so that the other resource would read before it.
    let slow = Fault::new(Effect::Delay(Duration::from_millis(500)));
    workspace.emulator().inject(slow.method("POST"));
    let second = freeze(&date_in(60)).replace("example", "second");
    let said = (workspace.config(freeze(&date_in(30)) + "\n" + &second)?).apply_fails()?;
    assert_eq!(workspace.state()?.addresses().len(), 1);
    assert!(said.mention("with the id \"_GLOBAL_\""), "{said}");
    assert!(!said.mention("another name"), "{said}");
    Ok(())
}
