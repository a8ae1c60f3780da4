use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::{Value, json};

use crate::outside::inherit;

const SCOPE: &str = "orgIdentifier=default&projectIdentifier=shop";
const STAGING: &str = "environment {\nidentifier = \"staging\"\nstate = \"on\"\n}";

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

fn flag(arguments: &str) -> String {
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
          {arguments}
        }}"#
    )
}

fn on_server(workspace: &Workspace, key: &str) -> Value {
    workspace.emulator().objects()[key].clone()
}

#[test]
fn a_refused_flag_shows_the_servers_message() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?;
    let refusal = Fault::refusal(400, "The plan allows no more flags");
    workspace.emulator().inject(refusal.method("POST"));
    let said = workspace.config(flag(""))?.apply_fails()?;
    assert!(said.mention("The plan allows no more flags"), "{said}");
    assert!(said.mention("default/shop/checkout"), "{said}");
    Ok(())
}

#[test]
fn an_archived_flag_is_restored_before_it_is_changed() -> Result<()> {
    let workspace = with_staging()?;
    workspace.config(flag("archived = true"))?.apply()?;
    workspace.emulator().take_exchanges();

    let said = (workspace.config(flag("archived = true\ndescription = \"New\""))?).apply_fails()?;
    assert!(said.mention("archived = false"), "{said}");
    let said = workspace.config(flag(""))?.apply_fails()?;
    assert!(said.mention("Add an `environment` block"), "{said}");
    assert!(workspace.writes().is_empty());

    workspace.config(flag(STAGING))?.apply()?;
    let flag = on_server(&workspace, "feature/default/shop/checkout");
    assert_eq!(flag["archived"], false);
    assert_eq!(flag["environments"]["staging"]["state"], "on");
    Ok(())
}

#[test]
fn a_flag_turned_off_or_an_environment_deleted_outside_plans_an_update() -> Result<()> {
    let workspace = with_staging()?;
    workspace.config(flag(STAGING))?.apply()?;
    let off = json!({"environments": [{"identifier": "staging", "state": "off"}]});
    for (method, path, body) in [
        ("PUT", "/cf/admin/features/checkout", Some(off)),
        ("DELETE", "/ng/api/environmentsV2/staging", None),
    ] {
        let (status, _) = (workspace.emulator()).call(method, &format!("{path}?{SCOPE}"), body);
        assert_eq!(status, 200);
        let update = [("harness_feature_flag.example", Action::Update)];
        assert_eq!(workspace.plan()?.actions(), update);
    }
    Ok(())
}

/// The flag, in a `state` in staging, where a kiosk may have a rule of its own.
fn flag_with_rule(state: &str, has_rule: bool) -> String {
    let rule = match has_rule {
        true => "add_target_rule {\nvariation = \"true\"\ntargets = [\"kiosk\"]\n}",
        false => "",
    };
    flag(&format!(
        "environment {{\nidentifier = \"staging\"\nstate = {state:?}\n{rule}\n}}"
    ))
}

fn rules_in_staging(workspace: &Workspace) -> Value {
    on_server(workspace, "feature/default/shop/checkout")["environments"]["staging"]["rules"].take()
}

#[test]
fn removing_an_environments_last_rule_removes_it_in_harness() -> Result<()> {
    let workspace = with_staging()?;
    workspace.config(flag_with_rule("on", true))?.apply()?;
    workspace.config(flag_with_rule("on", false))?.apply()?;
    assert_eq!(rules_in_staging(&workspace), json!([]));
    Ok(())
}

#[test]
fn rules_that_the_go_provider_only_read_survive_later_updates() -> Result<()> {
    let workspace = with_staging()?;
    workspace.config(flag_with_rule("on", true))?.apply()?;
    let rules = rules_in_staging(&workspace);
    inherit(&workspace)?;
    for state in ["off", "on"] {
        workspace.config(flag_with_rule(state, false))?.apply()?;
        assert_eq!(rules_in_staging(&workspace), rules);
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_target_moves_between_a_groups_lists_and_a_rule_is_negated() -> Result<()> {
    let workspace = with_staging()?;
    let place = "org_id = \"default\"\nproject_id = \"shop\"\nenvironment = \"staging\"";
    let group = |is_member: bool| {
        format!(
            r#"resource "harness_feature_flag_target" "kiosk" {{
              {place}
              identifier = "kiosk"
              name       = "Kiosk"
            }}
            resource "harness_feature_flag_target_group" "example" {{
              {place}
              identifier = "early"
              name       = "Early"
              included   = {is_member} ? [harness_feature_flag_target.kiosk.id] : []
              excluded   = {is_member} ? [] : [harness_feature_flag_target.kiosk.id]
              rule {{
                attribute = "plan"
                op        = "equal"
                values    = ["free"]
                negate    = {is_member}
              }}
            }}"#
        )
    };
    workspace.config(group(true))?.apply()?;
    workspace.config(group(false))?.apply()?;
    let group = on_server(&workspace, "segment/default/shop/staging/early");
    assert_eq!(
        (&group["included"], &group["excluded"]),
        (&json!([]), &json!(["kiosk"]))
    );
    assert_eq!(group["rules"].as_array().map(Vec::len), Some(1));
    assert_eq!(group["rules"][0]["negate"], false);
    workspace.assert_settles()
}

#[test]
fn a_rules_id_may_be_written_and_changes_nothing() -> Result<()> {
    let mut workspace = with_staging()?;
    workspace.expect_warning("Harness chooses");
    let group = |id: &str, plan: &str| {
        format!(
            r#"resource "harness_feature_flag_target_group" "example" {{
              org_id      = "default"
              project_id  = "shop"
              environment = "staging"
              identifier  = "early"
              name        = "Early"
              rule {{
                id        = {id}
                attribute = "plan"
                op        = "equal"
                values    = ["{plan}"]
              }}
            }}"#
        )
    };
    for plan in ["free", "paid"] {
        let run = workspace.config(group("\"mine\"", plan))?.apply()?;
        assert!(run.diagnostics.mention("Harness chooses"));
        workspace.assert_settles()?;
        let rules = on_server(&workspace, "segment/default/shop/staging/early")["rules"].take();
        assert_eq!(rules.as_array().map(Vec::len), Some(1));
        assert_eq!(rules[0]["values"], json!([plan]));
    }
    for id in ["\"another\"", "null"] {
        workspace.config(group(id, "paid"))?.assert_settles()?;
    }
    Ok(())
}
