use harness_testkit::{Action, Result};
use serde_json::json;

use super::{on_server, post, workspace};

const SERVICE: &str = "harness_service.example";

fn service(arguments: &str) -> String {
    format!(
        r#"resource "harness_service" "example" {{
          identifier = "cart"
          {arguments}
        }}"#
    )
}

#[test]
fn a_description_and_tags_only_in_the_yaml_are_stored() -> Result<()> {
    let workspace = workspace()?;
    let config = r#"resource "harness_environment" "example" {
      identifier = "qa"
      name       = "QA"
      type       = "PreProduction"
      yaml = yamlencode({ environment = {
        identifier = "qa", name = "QA", type = "PreProduction"
        description = "For testers.", tags = { window = "09:30" }
      } })
    }
    data "harness_environment" "example" { identifier = harness_environment.example.id }"#;
    workspace.config(config)?.apply()?;
    let environment = on_server(&workspace, "environment/qa");
    assert_eq!(environment["description"], "For testers.");
    assert_eq!(environment["tags"], json!({"window": "09:30"}));
    let state = workspace.state()?;
    let found = state.resource("data.harness_environment.example")?;
    assert_eq!(*found.get("yaml"), environment["yaml"]);
    workspace.assert_settles()
}

#[test]
fn an_argument_that_contradicts_the_yaml_is_refused_with_both_values() -> Result<()> {
    let workspace = workspace()?;
    let config = r#"
        resource "harness_service" "example" {
          identifier = "cart"
          yaml       = "service: {identifier: basket}"
        }
        resource "harness_environment" "example" {
          type = "Production"
          yaml = "environment: {identifier: qa, type: PreProduction}"
        }
        resource "harness_infrastructure" "example" {
          env_id = "qa"
          yaml   = "infrastructureDefinition: {identifier: k8s, environmentRef: live}"
        }
        resource "harness_environment_group" "example" {
          identifier = "europe"
          yaml       = "environmentGroup: {identifier: asia}"
        }
        resource "harness_manual_freeze" "example" {
          identifier = "peak"
          yaml       = "freeze: {identifier: sale}"
        }"#;
    let diagnostics = workspace.config(config)?.apply_fails()?;
    for (argument, stated) in [
        ("`cart`", "`basket`"),
        ("`Production`", "`PreProduction`"),
        ("`qa`", "`live`"),
        ("`europe`", "`asia`"),
        ("`peak`", "`sale`"),
    ] {
        let mut errors = diagnostics.errors();
        let names_both = errors.any(|error| error.mentions(argument) && error.mentions(stated));
        assert!(names_both, "{diagnostics}");
    }
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn renaming_a_service_keeps_a_definition_that_was_made_in_harness() -> Result<()> {
    let workspace = workspace()?;
    workspace.config(service(r#"name = "Cart""#))?.apply()?;
    let yaml = "service: {identifier: cart, name: Cart, serviceDefinition: {type: ECS}}";
    let edit = json!({"identifier": "cart", "name": "Cart", "yaml": yaml});
    let emulator = workspace.emulator();
    assert_eq!(
        emulator.call("PUT", "/ng/api/servicesV2", Some(edit)).0,
        200
    );

    workspace.config(service(r#"name = "Basket""#))?.apply()?;
    let renamed = on_server(&workspace, "service/cart");
    assert_eq!(renamed["name"], "Basket");
    assert_eq!(renamed["deploymentType"], "ECS");
    workspace.assert_settles()
}

#[test]
fn what_harness_cannot_change_plans_a_replacement() -> Result<()> {
    let mut workspace = workspace()?.with_dangling_references();
    workspace.expect_warning("also deletes its overrides");
    let config = |project: &str, kind: &str| {
        let variable = format!(
            r#"
            resource "harness_variables" "example" {{
              org_id     = "default"
              project_id = "{project}"
              identifier = "region"
              name       = "Region"
              type       = "String"
              spec {{
                value_type  = "FIXED"
                fixed_value = "eu"
              }}
            }}"#
        );
        let yaml = format!("service: {{identifier: cart, serviceDefinition: {{type: {kind}}}}}");
        service(&format!("yaml = {yaml:?}")) + &variable
    };
    workspace.config(config("shop", "Kubernetes"))?.apply()?;
    let plan = workspace.config(config("books", "ECS"))?.plan()?;
    for (address, cause) in [
        ("harness_variables.example", "project_id"),
        (SERVICE, "yaml"),
    ] {
        assert_eq!(plan.resource(address)?.action(), Action::Replace);
        assert_eq!(plan.resource(address)?.replaced_by(), [cause]);
    }
    Ok(())
}

#[test]
fn force_delete_stored_as_a_string_becomes_a_boolean_and_forces() -> Result<()> {
    let workspace = workspace()?;
    let config = service("name = \"Cart\"\nforce_delete = true");
    workspace.config(config)?.apply()?;
    let mut state = workspace.state()?;
    state.resource_mut(SERVICE)?.attributes["force_delete"] = "true".into();
    workspace.set_state(&state)?;
    workspace.assert_settles()?;

    let setting = json!([{
        "identifier": "enable_force_delete", "value": "true",
        "allowOverrides": true, "updateType": "UPDATE",
    }]);
    let emulator = workspace.emulator();
    emulator.call("PUT", "/ng/api/settings", Some(setting));
    workspace.destroy()?;
    let forced = ("forceDelete".to_owned(), "true".to_owned());
    assert!(workspace.writes().last().unwrap().query.contains(&forced));
    Ok(())
}

#[test]
fn a_cluster_that_was_linked_outside_stays_linked() -> Result<()> {
    let workspace = workspace()?.with_dangling_references();
    let config = r#"resource "harness_environment_clusters_mapping" "example" {
      identifier = "sandbox"
      env_id     = "sandbox"
      clusters {
        identifier       = "dublin"
        agent_identifier = "account.fleet"
        scope            = "ACCOUNT"
      }
    }"#;
    workspace.config(config)?.apply()?;
    let before = workspace.emulator().objects();
    let paris =
        json!({"identifier": "paris", "agentIdentifier": "account.fleet", "scope": "ACCOUNT"});
    let batch = json!({"envRef": "sandbox", "clusters": [paris]});
    post(&workspace, "/ng/api/gitops/clusters/batch", batch);
    assert_ne!(workspace.emulator().objects(), before);
    workspace.assert_settles()?;

    workspace.destroy()?;
    let mut links = workspace.emulator().objects().into_keys();
    assert!(links.any(|key| key.ends_with("account.paris")));
    Ok(())
}

#[test]
fn yaml_that_is_unknown_until_the_apply_updates_in_place_under_the_default_tags() -> Result<()> {
    let workspace = workspace()?;
    let config = |team: &str| {
        let surroundings = format!(
            r#"
            provider "harness" {{ default_tags = ["managed"] }}
            resource "terraform_data" "yaml" {{
              input = "service: {{identifier: cart, name: Cart, tags: {{team: {team}}}}}"
            }}"#
        );
        service("yaml = terraform_data.yaml.output") + &surroundings
    };
    workspace.config(config("shop"))?.apply()?;
    let run = workspace.config(config("books"))?.apply()?;
    assert_eq!(run.action(SERVICE), Action::Update);
    let tags = json!({"managed": "", "team": "books"});
    assert_eq!(on_server(&workspace, "service/cart")["tags"], tags);
    workspace.assert_settles()
}

#[test]
fn a_name_settles_although_the_server_trims_it() -> Result<()> {
    let workspace = workspace()?;
    for name in ["Cart", "Basket"] {
        workspace.config(format!(
            r#"
            resource "harness_service" "example" {{
              identifier = "cart"
              name       = " {name} "
            }}
            resource "harness_environment" "example" {{
              identifier = "qa"
              name       = "{name} "
              type       = "PreProduction"
            }}
            resource "harness_infrastructure" "example" {{
              env_id = harness_environment.example.id
              yaml = yamlencode({{ infrastructureDefinition = {{
                identifier = "k8s", name = "{name} ", environmentRef = "qa"
                type = "KubernetesDirect"
              }} }})
            }}"#
        ))?;
        workspace.apply()?;
        for object in ["service/cart", "environment/qa", "infrastructure/qa/k8s"] {
            assert_eq!(on_server(&workspace, object)["name"], name, "{object}");
        }
        workspace.assert_settles()?;
    }
    Ok(())
}
