//! Feature flags.

use harness_testkit::{Fault, Provider, Result, Workspace};
use serde_json::json;

use super::{assert_takes_over, without};

fn with_staging() -> Result<Workspace> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let environment = json!({
        "identifier": "staging", "name": "Staging", "type": "PreProduction",
        "orgIdentifier": "default", "projectIdentifier": "shop",
    });
    let (status, _) =
        (workspace.emulator()).call("POST", "/ng/api/environmentsV2", Some(environment));
    assert_eq!(status, 200);
    Ok(workspace)
}

#[test]
fn a_variation_for_a_target_group_is_a_rule_only_if_it_is_written_as_one() -> Result<()> {
    let flag = |rule: &str| {
        format!(
            r#"resource "harness_feature_flag" "example" {{
              org_id                = "default"
              project_id            = "shop"
              identifier            = "checkout"
              name                  = "Checkout"
              kind                  = "boolean"
              permanent             = false
              default_on_variation  = "true"
              default_off_variation = "false"
              dynamic "variation" {{
                for_each = ["true", "false"]
                content {{
                  identifier  = variation.value
                  name        = variation.value
                  description = ""
                  value       = variation.value
                }}
              }}
              environment {{
                identifier = "staging"
                add_target_rule {{
                  variation = "true"
                  targets   = [harness_feature_flag_target.kiosk.id]
                }}
                {rule}
              }}
            }}
            resource "harness_feature_flag_target" "kiosk" {{
              org_id      = "default"
              project_id  = "shop"
              environment = "staging"
              identifier  = "kiosk"
              name        = "Kiosk"
            }}"#
        )
    };
    for rule in ["", "add_target_rule { variation = \"false\" }"] {
        let workspace = with_staging()?;
        workspace.config(flag(rule))?.apply()?;
        let for_a_group = Fault::rewrite(|reply| {
            reply["envProperties"]["variationMap"] = json!([
                {"variation": "true", "targets": [{"identifier": "kiosk"}]},
                {"variation": "false", "targetSegments": ["early"]},
            ]);
        });
        (workspace.emulator()).inject(for_a_group.method("GET").path("/features/checkout"));
        assert_takes_over(&workspace, "harness_feature_flag", |_| {})?;
    }
    Ok(())
}

#[test]
fn a_groups_rule_stays_negated_where_negate_is_left_out() -> Result<()> {
    let config = r#"resource "harness_feature_flag_target_group" "example" {
      org_id      = "default"
      project_id  = "shop"
      environment = "staging"
      identifier  = "paying"
      name        = "Paying"
      rule {
        attribute = "plan"
        op        = "equal"
        values    = ["free"]
        negate    = true
      }
    }"#;
    let workspace = with_staging()?;
    workspace.config(config)?.apply()?;
    workspace.config(without(config, &["negate"]))?;
    assert_takes_over(&workspace, "harness_feature_flag_target_group", |_| {})
}
