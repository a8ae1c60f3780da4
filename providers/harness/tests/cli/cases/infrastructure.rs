use harness_testkit::Result;
use provider_core::schema::Presence;
use serde_json::json;

use super::outside::{on_server, upsert};
use super::warehouse::{self, STAGING};

const STORED: &str = "first-gen/infrastructure-definition/warehouse/staging";

/// A Kubernetes definition in `staging`, with `more` among its arguments.
fn definition(label: &str, more: &str) -> String {
    format!(
        r#"
        resource "harness_infrastructure_definition" "{label}" {{
          app_id              = data.harness_application.warehouse.id
          env_id              = data.harness_environment.staging.id
          name                = "{label}"
          cloud_provider_type = "KUBERNETES_CLUSTER"
          deployment_type     = "KUBERNETES"
          {more}

          kubernetes {{
            cloud_provider_name = "warehouse-cluster"
            release_name        = "picker"
          }}
        }}"#
    )
}

#[test]
fn look_ups_by_a_name_that_is_known_only_at_apply_give_unknown_ids() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let look_ups = r#"
        resource "terraform_data" "names" {
          input = { application = "warehouse", environment = "staging" }
        }

        data "harness_application" "warehouse" {
          name = terraform_data.names.output.application
        }

        data "harness_environment" "staging" {
          app_id = data.harness_application.warehouse.id
          name   = terraform_data.names.output.environment
        }

        resource "harness_service_kubernetes" "sorter" {
          app_id = data.harness_application.warehouse.id
          name   = "sorter"
        }"#;
    workspace.config([look_ups, &definition("cluster", "")].concat())?;

    let plan = workspace.plan()?;
    for (address, id) in [
        ("harness_service_kubernetes.sorter", "app_id"),
        ("harness_infrastructure_definition.cluster", "app_id"),
        ("harness_infrastructure_definition.cluster", "env_id"),
    ] {
        let unknown = plan.resource(address)?.unknown();
        assert!(
            unknown.iter().any(|path| path == id),
            "{address}: {unknown:?}"
        );
    }

    workspace.apply()?;
    let objects = workspace.emulator().objects();
    assert!(objects.contains_key("first-gen/service/warehouse/sorter"));
    assert!(objects.contains_key(&format!("{STORED}/cluster")));
    workspace.assert_settles()
}

#[test]
fn every_data_source_computes_its_id() -> Result<()> {
    for (name, kind) in &crate::engine().catalog.data_sources {
        let presence = kind.block.field("id").unwrap().presence;
        let is_computed = matches!(presence, Presence::Computed | Presence::ServerDefault);
        assert!(is_computed, "the id of {name} is {presence:?}");
    }
    Ok(())
}

#[test]
fn a_definition_is_found_by_its_id_in_its_own_environment_only() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let id = &workspace.emulator().objects()[&format!("{STORED}/main")]["id"];
    let look_up = |environment: &str| {
        format!(
            r#"{STAGING}
            resource "harness_environment" "production" {{
              app_id = data.harness_application.warehouse.id
              name   = "production"
              type   = "PROD"
            }}

            data "harness_infrastructure_definition" "main" {{
              app_id = data.harness_application.warehouse.id
              env_id = {environment}.id
              id     = {id}
            }}"#
        )
    };

    workspace
        .config(look_up("data.harness_environment.staging"))?
        .apply()?;
    let state = workspace.state()?;
    let found = state.resource("data.harness_infrastructure_definition.main")?;
    assert_eq!(found.get("name"), "main");
    assert_eq!(
        found.get("kubernetes.0.cloud_provider_name"),
        "warehouse-cluster"
    );

    let errors = workspace
        .config(look_up("harness_environment.production"))?
        .plan_fails()?;
    assert!(errors.mention("Nothing matches."), "{errors}");
    Ok(())
}

#[test]
fn mistakes_in_expressions_are_reported_at_plan_time() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let provisioned = |expressions: &str| format!("provisioner_name = \"network\"\n{expressions}");
    let incomplete = r#"
        resource "harness_infrastructure_definition" "incomplete" {
          app_id              = data.harness_application.warehouse.id
          env_id              = data.harness_environment.staging.id
          name                = "incomplete"
          cloud_provider_type = "AWS"
          deployment_type     = "AWS_LAMBDA"
          provisioner_name    = "network"
          expressions         = { region = "$${terraform.region}" }

          aws_lambda {
            cloud_provider_name = "warehouse-aws"
          }
        }"#;
    let config = [
        STAGING,
        &definition("left_out", &provisioned("")),
        &definition(
            "misspelt",
            &provisioned(r#"expressions = { release = "x" }"#),
        ),
        incomplete,
    ];
    insta::assert_snapshot!(workspace.config(config.concat())?.plan_fails()?);
    Ok(())
}

#[test]
fn a_provisioner_can_give_the_auto_scaling_group() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let fleet = r#"
        resource "harness_infrastructure_definition" "fleet" {
          app_id              = data.harness_application.warehouse.id
          env_id              = data.harness_environment.staging.id
          name                = "fleet"
          cloud_provider_type = "AWS"
          deployment_type     = "SSH"
          provisioner_name    = "network"
          expressions         = { autoScalingGroupName = "$${terraform.group}" }

          aws_ssh {
            cloud_provider_name        = "warehouse-aws"
            host_connection_attrs_name = "warehouse-ssh"
            host_connection_type       = "PRIVATE_DNS"
          }
        }"#;
    workspace.config([STAGING, fleet].concat())?.apply()?;

    let objects = workspace.emulator().objects();
    let stored = &objects[&format!("{STORED}/fleet")]["infrastructure"][0];
    assert_eq!(stored["useAutoScalingGroup"], true);
    assert_eq!(
        stored["expressions"],
        json!({"autoScalingGroupName": "${terraform.group}"})
    );
    workspace.assert_settles()
}

#[test]
fn a_provisioner_does_not_overwrite_one_of_another_kind() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let provisioner = r#"
        resource "harness_provisioner_cloudformation" "network" {
          app_id        = data.harness_application.warehouse.id
          name          = "network"
          template_body = "{}"
        }"#;
    let errors = workspace
        .config([STAGING, provisioner].concat())?
        .apply_fails()?;
    assert!(errors.mention("SHELL_SCRIPT"), "{errors}");
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn a_provisioner_with_an_unknown_connector_is_not_written() -> Result<()> {
    let mut workspace = warehouse::workspace()?;
    workspace.expect_warning(r#"Unknown Git connector "shop-gitlab""#);
    let provisioner = r#"
        resource "harness_provisioner_arm" "storage" {
          app_id = data.harness_application.warehouse.id
          name   = "storage"

          git {
            connector_name = "shop-gitlab"
            path           = "storage.json"
            branch         = "main"
          }
        }"#;
    let errors = workspace
        .config([STAGING, provisioner].concat())?
        .apply_fails()?;
    assert!(
        errors.mention(r#"no Git connector named "shop-gitlab""#),
        "{errors}"
    );
    assert!(workspace.writes().is_empty());
    Ok(())
}

fn example(name: &str) -> Result<String> {
    let folder = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../examples/harness/resources"
    );
    Ok(std::fs::read_to_string(format!("{folder}/{name}.tf"))?)
}

/// Applies an example of a definition, with `more` before the text `anchor`.
fn assert_definition_settles(name: &str, anchor: &str, more: &str) -> Result<()> {
    let workspace = warehouse::workspace()?;
    let config = example(&format!("harness_infrastructure_definition/{name}"))?;
    assert!(config.contains(anchor));
    (workspace.config(config.replace(anchor, &format!("{more}\n{anchor}")))?).apply()?;
    workspace.assert_settles()
}

#[test]
fn a_release_name_that_expressions_hide_settles() -> Result<()> {
    let provisioned = r#"provisioner_name = "network"
        expressions = { clusterName = "$${terraform.name}", namespace = "picking" }"#;
    assert_definition_settles("kubernetes_gcp", "kubernetes_gcp {", provisioned)
}

#[test]
fn a_spot_account_that_an_auto_scaling_group_has_no_use_for_settles() -> Result<()> {
    let spot = r#"spotinst_cloud_provider_name = "warehouse-spot""#;
    assert_definition_settles("aws_ami", "ami_deployment_type", spot)
}

#[test]
fn a_key_that_a_scale_set_with_a_password_has_no_use_for_settles() -> Result<()> {
    let key = r#"host_connection_attrs_name = "warehouse-ssh""#;
    assert_definition_settles("azure_vmss_password", "auth_type", key)
}

#[test]
fn an_update_keeps_the_variables_of_a_terragrunt_provisioner() -> Result<()> {
    let workspace = warehouse::workspace()?;
    let config = example("harness_provisioner_terragrunt/resource")?;
    workspace.config(&config)?.apply()?;
    let variables = json!([{"name": "size", "valueType": "TEXT"}]);
    let mut file = on_server(&workspace, "provisioner/shop/network")?;
    file["variables"] = variables.clone();
    upsert(&workspace, "Provisioners/network.yaml", &file.to_string())?;

    workspace.config(config.replace("git {", "description = \"New\"\ngit {"))?;
    workspace.apply()?;
    let updated = on_server(&workspace, "provisioner/shop/network")?;
    assert_eq!(updated["description"], "New");
    assert_eq!(updated["variables"], variables);
    Ok(())
}

#[test]
fn a_plan_offers_the_nearest_name_of_a_cloud_provider() -> Result<()> {
    let mut workspace = warehouse::workspace()?;
    let misspelt = definition("picker", "").replace("warehouse-cluster", "warehouse-clustr");
    workspace.config([STAGING, &misspelt].concat())?;
    let said = workspace.expect_warning("Unknown cloud provider").plan()?;
    let said = said.run.diagnostics;
    assert!(said.mention("Did you mean `warehouse-cluster`?"), "{said}");
    Ok(())
}
