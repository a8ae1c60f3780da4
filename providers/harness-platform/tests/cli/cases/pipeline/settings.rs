//! Webhooks, images and filters.

use harness_testkit::Result;

use super::*;

#[test]
fn a_webhook_can_be_created_disabled() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(format!(
        r#"
        resource "harness_gitx_webhook" "paused" {{
          {IN_SHOP}
          identifier    = "paused"
          name          = "Paused"
          connector_ref = "account.shop_repositories"
          repo_name     = "definitions"
          is_enabled    = false
        }}"#
    ))?;
    workspace.apply()?;
    assert_eq!(
        on_server(&workspace, "gitx_webhook", "paused")["is_enabled"],
        false
    );
    Ok(())
}

#[test]
fn is_enabled_is_stored_and_enforced_only_where_it_is_written() -> Result<()> {
    let workspace = workspace()?;
    let apply = |arguments: &str| {
        let webhook = format!(
            r#"
            resource "harness_gitx_webhook" "hook" {{
              {IN_SHOP}
              identifier    = "hook"
              connector_ref = "account.shop_repositories"
              repo_name     = "definitions"
              {arguments}
            }}"#
        );
        workspace.config(webhook)?.apply()
    };
    let is_enabled = || on_server(&workspace, "gitx_webhook", "hook")["is_enabled"].clone();
    let switch_outside = |is_enabled: bool| {
        let path = "/v1/orgs/default/projects/shop/gitx-webhooks/hook";
        let body = serde_json::json!({"is_enabled": is_enabled});
        let (status, reply) = workspace.emulator().call("PUT", path, Some(body));
        assert_eq!(status, 200, "{reply}");
    };
    apply("name = \"Hook\"")?;
    workspace.apply_with(&["-refresh-only"])?;
    let state = workspace.state()?;
    let stored = state.resource("harness_gitx_webhook.hook")?;
    assert_eq!(stored.get("is_enabled"), &Value::Null);
    apply("name = \"Hook\"\nis_enabled = false")?;
    assert_eq!(is_enabled(), false);

    apply("name = \"Renamed\"")?;
    assert_eq!(is_enabled(), false);

    for written in [true, false] {
        let arguments = format!("name = \"Hook\"\nis_enabled = {written}");
        apply(&arguments)?;
        switch_outside(!written);
        apply(&arguments)?;
        assert_eq!(is_enabled(), written);
    }
    Ok(())
}

#[test]
fn an_image_with_no_value_is_harnesss_own_again() -> Result<()> {
    let workspace = workspace()?;
    let images = |value: &str| -> Result<Vec<String>> {
        workspace.config(format!(
            r#"
            resource "harness_default_images" "terraform" {{
              kind       = "iacm"
              infra_type = "VM"
              field      = "iacmTerraform"
              value      = {value}
            }}
            data "harness_default_images" "all" {{
              count      = 2
              kind       = "iacm"
              infra_type = "VM"
              type       = [null, "customer"][count.index]
              depends_on = [harness_default_images.terraform]
            }}
            output "images" {{ value = data.harness_default_images.all[*].images.iacmTerraform }}"#
        ))?;
        workspace.apply()?;
        workspace.output("images")
    };
    let own = "plugins/harness_terraform:1.0.0";
    assert_eq!(
        images(r#""example/terraform:2""#)?,
        [own, "example/terraform:2"]
    );
    assert_eq!(images("null")?, [own, own]);
    let state = workspace.state()?;
    let reset = state.resource("harness_default_images.terraform")?;
    assert_eq!(reset.get("value"), "");
    workspace.assert_settles()
}

#[test]
fn a_filter_with_two_types_is_refused() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(
        r#"
        resource "harness_filters" "mixed" {
          identifier = "mixed"
          name       = "Mixed"
          type       = "Connector"
          filter_properties {
            filter_type = "Delegate"
          }
        }"#,
    )?;
    assert!(
        workspace
            .plan_fails()?
            .mention("`type` is `Connector`, but `filter_type` is `Delegate`")
    );
    Ok(())
}
