use harness_testkit::{Provider, Result, Workspace};
use serde_json::{Value, json};

/// The loop over scopes knows `org_id` and `project_id`, and this family has `org` and `project`.
#[test]
fn each_scope_has_its_own_and_a_rule_that_narrows_nothing_settles() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(
        r#"
        resource "harness_central_notification_channel" "ops" {
          for_each   = { account = [null, null], org = ["default", null], project = ["default", "shop"] }
          org        = each.value[0]
          project    = each.value[1]
          identifier = "ops"
          name       = each.key
          notification_channel_type = "EMAIL"
          channel { email_ids = ["ops@example.com"] }
        }
        resource "harness_pipeline_central_notification_rule" "failures" {
          for_each   = harness_central_notification_channel.ops
          org        = each.value.org
          project    = each.value.project
          identifier = "failures"
          name       = each.key
          notification_channel_refs = ["account.ops"]
          notification_conditions {
            condition_name = "Failed"
            notification_event_configs {
              notification_entity = "PIPELINE"
              notification_event  = "PIPELINE_FAILED"
              notification_event_data {
                type              = "PIPELINE"
                scope_identifiers = []
              }
            }
          }
        }
        data "harness_pipeline_central_notification_rule" "failures" {
          for_each   = harness_pipeline_central_notification_rule.failures
          org        = each.value.org
          project    = each.value.project
          identifier = "failures"
        }
        output "found" {
          value = [for rule in data.harness_pipeline_central_notification_rule.failures : rule.name]
        }"#,
    )?;
    workspace.apply()?;
    assert_eq!(
        workspace.output::<Vec<String>>("found")?,
        ["account", "org", "project"]
    );
    workspace.assert_settles()
}

#[test]
fn an_events_details_come_back_if_removed_and_keep_what_a_map_has_no_room_for() -> Result<()> {
    const RULE: &str = "/v1/notification-rules/health";
    const DETAILS: &str =
        "/notification_conditions/0/notification_event_configs/0/notification_event_data";
    let workspace = Workspace::new(Provider::Platform)?;
    let rule = |groups: &str| {
        format!(
            r#"
            resource "harness_central_notification_channel" "ops" {{
              identifier = "ops"
              name       = "Ops"
              notification_channel_type = "EMAIL"
              channel {{ email_ids = ["ops@example.com"] }}
            }}
            resource "harness_central_notification_rule" "health" {{
              identifier = "health"
              notification_channel_refs = [harness_central_notification_channel.ops.identifier]
              notification_conditions {{
                condition_name = "Down"
                notification_event_configs {{
                  notification_entity     = "DELEGATE"
                  notification_event      = "DELEGATE_DOWN"
                  notification_event_data = {{ type = "DELEGATE", delegate_group_ids = "{groups}" }}
                }}
              }}
            }}"#
        )
    };
    let on_server = || workspace.emulator().call("GET", RULE, None).1;
    let details = || on_server().pointer(DETAILS).unwrap().clone();
    let set_details = |details: Value| {
        let mut rule = on_server();
        *rule.pointer_mut(DETAILS).unwrap() = details;
        assert_eq!(workspace.emulator().call("PUT", RULE, Some(rule)).0, 200);
    };
    workspace.config(rule("east"))?.apply()?;
    let mut written = details();
    set_details(Value::Null);
    workspace.apply()?;
    assert_eq!(details(), written);

    written["frequency"] = json!({"key": "1", "value": "day"});
    set_details(written.clone());
    workspace.config(rule("west"))?.apply()?;
    assert_eq!(details()["delegate_group_ids"], json!(["west"]));
    assert_eq!(details()["frequency"], written["frequency"]);
    Ok(())
}

#[test]
fn recipients_of_another_type_settle_and_the_loss_of_a_channels_own_shows() -> Result<()> {
    const CHANNEL: &str = "/v1/notification-channels/ops";
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(
        r#"resource "harness_central_notification_channel" "ops" {
          identifier                = "ops"
          name                      = "Ops"
          notification_channel_type = "EMAIL"
          channel {
            email_ids          = ["ops@example.com"]
            slack_webhook_urls = ["https://slack.example.com/services/ops"]
          }
        }"#,
    )?;
    workspace.apply()?;
    workspace.assert_settles()?;

    let mut theirs = workspace.emulator().call("GET", CHANNEL, None).1;
    theirs["channel"]["email_ids"] = json!([]);
    assert_eq!(
        workspace.emulator().call("PUT", CHANNEL, Some(theirs)).0,
        200
    );
    assert!(!workspace.plan()?.is_empty());
    Ok(())
}

#[test]
fn an_omitted_scope_stays_null() -> Result<()> {
    let workspace = Workspace::new(Provider::Platform)?;
    workspace.config(
        r#"resource "harness_central_notification_channel" "ops" {
          identifier                = "ops"
          name                      = "Ops"
          notification_channel_type = "EMAIL"
          channel { email_ids = ["ops@example.com"] }
        }"#,
    )?;
    workspace.apply()?;
    let state = workspace.state()?;
    let channel = state.resource("harness_central_notification_channel.ops")?;
    assert_eq!(
        [channel.get("org"), channel.get("project")],
        [&Value::Null; 2]
    );
    workspace.assert_settles()
}
