use harness_testkit::{Provider, Result, Workspace};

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
