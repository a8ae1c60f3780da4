use harness_testkit::{Fault, Result};
use serde_json::json;

use super::{post, workspace};

#[test]
fn a_missing_object_is_named_with_its_scope() -> Result<()> {
    let workspace = workspace()?;
    let types = [
        "harness_variables",
        "harness_service",
        "harness_environment",
    ];
    let config = types.map(|name| {
        format!(
            r#"data "{name}" "example" {{
              org_id     = "default"
              project_id = "shop"
              identifier = "missing"
            }}"#
        )
    });
    let diagnostics = workspace.config(config.join("\n"))?.plan_fails()?;
    for name in types {
        let parts = [name, r#""missing""#, r#""default""#, r#""shop""#];
        let mut errors = diagnostics.errors();
        let is_named = errors.any(|error| parts.iter().all(|part| error.mentions(part)));
        assert!(is_named, "{diagnostics}");
    }
    Ok(())
}

#[test]
fn a_list_has_all_of_its_scope_unless_a_page_is_asked_for() -> Result<()> {
    let workspace = workspace()?;
    for number in 0..101 {
        let service = json!({"orgIdentifier": "retail", "identifier": format!("s{number}")});
        post(&workspace, "/ng/api/servicesV2", service);
    }
    let config = r#"
        data "harness_service_list" "all" { org_id = "retail" }
        data "harness_service_list" "none" {}
        data "harness_service_list" "last_page" {
          org_id = "retail"
          page   = 2
          size   = 40
        }
        data "harness_environment_list" "account" {}"#;
    workspace.config(config)?.apply()?;
    let state = workspace.state()?;
    for (name, count) in [("all", 101), ("none", 0), ("last_page", 21)] {
        let list = state.resource(&format!("data.harness_service_list.{name}"))?;
        assert_eq!(list.get("services").as_array().unwrap().len(), count);
    }
    let list = state.resource("data.harness_environment_list.account")?;
    let expected = json!([{"identifier": "sandbox", "name": "Sandbox"}]);
    assert_eq!(*list.get("environments"), expected);
    Ok(())
}

#[test]
fn an_infrastructure_imports_at_each_level() -> Result<()> {
    let workspace = workspace()?;
    let yaml = "infrastructureDefinition: {identifier: k8s, name: K8s, type: KubernetesDirect}";
    let levels = [
        ("qa/k8s", json!(null), json!(null)),
        ("default/qa/k8s", json!("default"), json!(null)),
        ("default/shop/qa/k8s", json!("default"), json!("shop")),
    ];
    let mut config = String::new();
    for (depth, (id, org, project)) in levels.into_iter().enumerate() {
        let scope = json!({"orgIdentifier": org, "projectIdentifier": project});
        let (mut environment, mut infrastructure) = (scope.clone(), scope);
        environment["identifier"] = "qa".into();
        environment["type"] = "PreProduction".into();
        post(&workspace, "/ng/api/environmentsV2", environment);
        infrastructure["environmentRef"] = "qa".into();
        infrastructure["yaml"] = yaml.into();
        post(&workspace, "/ng/api/infrastructures", infrastructure);
        config += &format!(
            r#"
            import {{
              to = harness_infrastructure.level_{depth}
              id = "{id}"
            }}
            resource "harness_infrastructure" "level_{depth}" {{
              org_id     = {org}
              project_id = {project}
              env_id     = "qa"
              yaml       = "{yaml}"
            }}"#
        );
    }
    workspace.config(config)?.apply()?;
    assert_eq!(workspace.state()?.addresses().len(), 3);
    assert!(workspace.writes().is_empty());
    workspace.assert_settles()
}

#[test]
fn a_freeze_shows_its_schedule_and_its_next_period() -> Result<()> {
    let workspace = workspace()?;
    let next_period = Fault::rewrite(|reply| {
        reply["data"]["currentOrUpcomingWindow"] = json!({"startTime": 1000, "endTime": 2000});
    });
    let next_period = next_period.method("GET").path("/freeze/");
    workspace.emulator().inject(next_period);
    let config = include_str!(
        "../../../../../../examples/harness-platform/resources/harness_manual_freeze/full.tf"
    );
    workspace.config(config)?.apply()?;
    let state = workspace.state()?;
    let freeze = state.resource("harness_manual_freeze.example")?;
    let period = json!([{"start_time": 1000, "end_time": 2000}]);
    assert_eq!(*freeze.get("current_or_upcoming_windows"), period);
    let limits = json!({"until": "2037-12-31 11:59 PM", "value": 3});
    let recurrence = json!([{"type": "Monthly", "recurrence_spec": [limits]}]);
    assert_eq!(*freeze.get("freeze_windows.0.recurrence"), recurrence);
    assert_eq!(*freeze.get("tags"), json!(["team:release"]));
    Ok(())
}
