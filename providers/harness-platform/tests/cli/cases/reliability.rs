use harness_testkit::{Action, Provider, Result, Workspace};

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
    let workspace = Workspace::seeded(Provider::Platform)?;
    workspace.config(service("production"))?.apply()?;
    workspace.assert_settles()?;

    let emulator = workspace.emulator();
    let mut held = emulator.objects()["monitored_service/default/shop/search"].clone();
    held["sources"]["healthSources"][0]["spec"]["queryDefinitions"][0]["query"] = "*".into();
    let (status, _) = emulator.call("PUT", "/cv/api/monitored-service/search", Some(held));
    assert_eq!(status, 200);
    assert_eq!(workspace.plan()?.actions(), [(ADDRESS, Action::Update)]);
    Ok(())
}

#[test]
fn another_environment_replaces_an_applications_monitored_service() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::Platform)?;
    workspace.expect_warning("deletes more");
    workspace.config(service("production"))?.apply()?;
    let plan = workspace.config(service("staging"))?.plan()?;
    assert_eq!(plan.actions(), [(ADDRESS, Action::Replace)]);
    Ok(())
}
