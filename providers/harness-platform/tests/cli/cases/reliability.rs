use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::Value;

const ADDRESS: &str = "harness_monitored_service.example";

fn service(environment: &str) -> String {
    format!(
        r#"resource "harness_monitored_service" "example" {{
          org_id     = "default"
          project_id = "shop"
          identifier = "search"
          request {{
            name            = "Search"
            type            = "Application"
            service_ref     = "search"
            environment_ref = "{environment}"
            health_sources {{
              identifier = "logs"
              name       = "Logs"
              type       = "ElasticSearch"
              version    = "v2"
              spec       = jsonencode({{
                connectorRef     = "account.logs"
                queryDefinitions = [{{ identifier = "errors", query = "level:error" }}]
              }})
            }}
          }}
        }}"#
    )
}

#[test]
fn a_spec_settles_despite_the_servers_defaults_and_shows_a_changed_value() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace.config(service("production"))?.apply()?;
    workspace.assert_settles()?;

    let emulator = workspace.emulator();
    let mut remote = emulator.objects()["monitored_service/default/shop/search"].clone();
    remote["sources"]["healthSources"][0]["spec"]["queryDefinitions"][0]["query"] = "*".into();
    let (status, _) = emulator.call("PUT", "/cv/api/monitored-service/search", Some(remote));
    assert_eq!(status, 200);
    workspace.expect_drift();
    assert_eq!(workspace.plan()?.actions(), [(ADDRESS, Action::Update)]);
    Ok(())
}

#[test]
fn another_environment_replaces_an_applications_monitored_service() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace.config(service("production"))?.apply()?;
    let plan = workspace.config(service("staging"))?.plan()?;
    assert_eq!(plan.actions(), [(ADDRESS, Action::Replace)]);
    Ok(())
}

const RULE: &str = "reliability_notification_rule/default/shop/ops";
const LINK: &str = "notification_rule_refs {
  notification_rule_ref = harness_notification_rule.ops.identifier
  enabled               = true
}";

fn in_shop(type_name: &str, name: &str, request: &str) -> String {
    format!(
        r#"resource "harness_{type_name}" "{name}" {{
          org_id     = "default"
          project_id = "shop"
          identifier = "{name}"
          request {{
            name = "{name}"
            {request}
          }}
        }}
        "#
    )
}

/// The notification rule `ops`, for objects of the type `of`.
fn rule(of: &str, spec: &str) -> String {
    let request = format!(
        r#"type = "{of}"
        conditions {{
          type = "HealthScore"
          spec = jsonencode({{ threshold = 40, period = "10m" }})
        }}
        notification_method {{
          type = "Email"
          spec = jsonencode({{ recipients = ["ops@example.com"], {spec} }})
        }}"#
    );
    in_shop("notification_rule", "ops", &request)
}

fn watched(name: &str, kind: &str, environment: &str, more: &str) -> String {
    let request = format!(
        "type = {kind:?}\nservice_ref = {name:?}\nenvironment_ref = {environment:?}\n{more}"
    );
    in_shop("monitored_service", name, &request)
}

fn search(more: &str) -> String {
    watched("search", "Application", "production", more)
}

fn slo(name: &str, kind: &str, more: &str) -> String {
    let request = format!(
        r#"type = "{kind}"
        user_journey_refs = ["find"]
        spec = jsonencode({{
          monitoredServiceRef       = harness_monitored_service.search.identifier
          serviceLevelIndicatorType = "Latency"
        }})
        slo_target {{
          type                  = "Rolling"
          slo_target_percentage = 99
          spec                  = jsonencode({{ periodLength = "30d" }})
        }}
        {more}"#
    );
    in_shop("slo", name, &request)
}

fn on_server(workspace: &Workspace, key: &str) -> Option<Value> {
    workspace.emulator().objects().get(key).cloned()
}

#[test]
fn a_shared_rule_outlives_an_slo_that_lets_go_of_it_and_one_that_is_destroyed() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let stays = rule("ServiceLevelObjective", "") + &search("") + &slo("a", "Simple", LINK);
    let others = |link| slo("b", "Simple", link) + &slo("c", "Simple", link);
    workspace.config(stays.clone() + &others(LINK))?.apply()?;
    let rule = on_server(&workspace, RULE);
    assert!(rule.is_some());
    for others in [others(""), others(LINK), String::new()] {
        workspace.config(stays.clone() + &others)?.apply()?;
        assert_eq!(on_server(&workspace, RULE), rule);
    }
    workspace.assert_settles()?;
    workspace.destroy()?;
    assert_eq!(on_server(&workspace, RULE), None);
    Ok(())
}

#[test]
fn a_monitored_service_that_names_a_rule_is_replaced_in_one_apply() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    for environment in ["production", "staging"] {
        let service = watched("search", "Application", environment, LINK);
        (workspace.config(rule("MonitoredService", "") + &service)?).apply()?;
    }
    workspace.assert_settles()
}

#[test]
fn a_rule_that_cannot_be_put_back_is_named_in_a_warning() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    workspace.expect_warning("has deleted the notification rule");
    let rule = rule("MonitoredService", "");
    workspace.config(rule.clone() + &search(LINK))?.apply()?;
    let refusal = Fault::refusal(400, "Too many rules").method("POST");
    workspace.emulator().inject(refusal);
    let said = workspace.config(rule + &search(""))?.apply()?.diagnostics;
    assert!(said.mention("Too many rules"), "{said}");
    let create = [("harness_notification_rule.ops", Action::Create)];
    assert_eq!(workspace.plan()?.actions(), create);
    Ok(())
}

#[test]
fn a_rule_that_is_removed_together_with_its_link_says_what_to_do() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    (workspace.config(rule("MonitoredService", "") + &search(LINK))?).apply()?;
    let said = workspace.config(search(""))?.apply_fails()?;
    assert!(said.mention("`notification_rule_refs`"), "{said}");
    Ok(())
}

#[test]
fn another_type_replaces_an_slo_and_a_notification_rule() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let config = |of, kind| rule(of, "") + &search("") + &slo("fast", kind, "");
    (workspace.config(config("MonitoredService", "Simple"))?).apply()?;
    workspace.config(config("ServiceLevelObjective", "Composite"))?;
    let run = workspace.plan()?;
    for address in ["harness_notification_rule.ops", "harness_slo.fast"] {
        assert_eq!(run.resource(address)?.action(), Action::Replace);
    }
    workspace.apply()?;
    workspace.assert_settles()
}

#[test]
fn other_environments_replace_an_infrastructure_service_and_another_order_does_not() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let cluster = |list: &str| {
        let list = format!("environment_ref_list = {list}");
        watched("cluster", "Infrastructure", "east", &list)
    };
    workspace.config(cluster(r#"["east", "west"]"#))?.apply()?;
    workspace.config(cluster(r#"["west", "east"]"#))?;
    workspace.assert_settles()?;
    workspace.config(cluster(r#"["east", "north"]"#))?.apply()?;
    workspace.assert_settles()
}

#[test]
fn change_sources_settle_whatever_harness_drops_or_works_out_itself() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    for (kind, spec) in [
        ("HarnessCDNextGen", ""),
        ("PagerDuty", r#"connectorRef = "account.pager""#),
        (
            "CustomDeploy",
            r#"type = "Deployment", name = "Old", webhookUrl = "https://old.example.com""#,
        ),
    ] {
        let source = format!(
            r#"change_sources {{
              identifier = "changes"
              name       = "Changes"
              type       = "{kind}"
              category   = "Deployment"
              enabled    = true
              spec       = jsonencode({{ {spec} }})
            }}"#
        );
        workspace.config(search(&source))?.apply()?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn a_key_that_harness_ignores_settles_and_recipients_cleared_outside_show() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.expect_warning("Harness ignores");
    let config = rule("MonitoredService", r#"user_groups = ["ops"]"#);
    workspace.config(config)?.apply()?;
    workspace.assert_settles()?;

    let mut theirs = on_server(&workspace, RULE).unwrap();
    theirs["notificationMethod"]["spec"] = serde_json::json!({"userGroups": ["others"]});
    let path = "/cv/api/notification-rule/ops";
    assert_eq!(workspace.emulator().call("PUT", path, Some(theirs)).0, 200);
    let update = [("harness_notification_rule.ops", Action::Update)];
    assert_eq!(workspace.plan()?.actions(), update);
    Ok(())
}

#[test]
fn a_thresholds_metric_type_arrives_though_it_is_written_in_lower_case() -> Result<()> {
    let workspace = Workspace::seeded(Provider::Platform)?.with_dangling_references();
    let source = r#"health_sources {
      identifier = "load"
      name       = "Load"
      type       = "SumologicMetrics"
      version    = "v2"
      spec = jsonencode({
        queryDefinitions = [{ index = "all", metricThresholds = [{ metrictype = "Custom" }] }]
      })
    }"#;
    workspace.config(search(source))?.apply()?;
    let service = on_server(&workspace, "monitored_service/default/shop/search").unwrap();
    let query = &service["sources"]["healthSources"][0]["spec"]["queryDefinitions"][0];
    assert_eq!(query["metricThresholds"][0]["metricType"], "Custom");
    workspace.assert_settles()
}
