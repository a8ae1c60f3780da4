use harness_testkit::{Provider, Result, Workspace};
use serde_json::json;

use super::outside::{SHOP, on_server, upsert};

#[test]
fn a_variable_can_change_its_type() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let config = |kind: &str| {
        format!(
            r#"{SHOP}
            resource "harness_service_kubernetes" "web" {{
              app_id = data.harness_application.shop.id
              name   = "web"
              variable {{
                name  = "password"
                value = "shop_database_password"
                type  = "{kind}"
              }}
            }}
            resource "harness_environment" "qa" {{
              app_id = data.harness_application.shop.id
              name   = "qa"
              type   = "NON_PROD"
              variable_override {{
                name  = "password"
                value = "shop_database_password"
                type  = "{kind}"
              }}
            }}"#
        )
    };
    for (kind, value) in [
        ("TEXT", "shop_database_password"),
        ("ENCRYPTED_TEXT", "safeharness:shop_database_password"),
    ] {
        workspace.config(config(kind))?.apply()?;
        let expected = json!([{"name": "password", "value": value, "valueType": kind}]);
        let (service, environment) = (
            on_server(&workspace, "service/shop/web")?,
            on_server(&workspace, "environment/shop/qa")?,
        );
        assert_eq!(service["configVariables"], expected);
        assert_eq!(environment["variableOverrides"], expected);
    }
    Ok(())
}

#[test]
fn an_update_keeps_the_settings_that_have_no_argument() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let config = |description: &str| {
        format!(
            r#"{SHOP}
            resource "harness_service_kubernetes" "web" {{
              app_id      = data.harness_application.shop.id
              name        = "web"
              description = "{description}"
            }}"#
        )
    };
    workspace.config(config("Old"))?.apply()?;
    let tagged = "{type: SERVICE, deploymentType: KUBERNETES, artifactType: DOCKER, \
        description: Old, configMapYaml: 'data: {}', tags: {team: payments}}";
    upsert(&workspace, "Services/web/Index.yaml", tagged)?;
    let mut expected = on_server(&workspace, "service/shop/web")?;

    workspace.config(config("New"))?.apply()?;
    expected["description"] = "New".into();
    assert_eq!(on_server(&workspace, "service/shop/web")?, expected);
    Ok(())
}

#[test]
fn a_service_of_any_kind_is_found_by_name_or_by_id() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let yaml = "{type: SERVICE, deploymentType: HELM, artifactType: DOCKER, helmVersion: V3, \
        description: The till, tags: {team: payments}}";
    upsert(&workspace, "Services/checkout/Index.yaml", yaml)?;
    let config = r#"
        data "harness_application" "shop" { name = "shop" }
        data "harness_service" "example" {
          app_id = data.harness_application.shop.id
          name   = "checkout"
        }
        data "harness_service" "by_id" {
          app_id = data.harness_application.shop.id
          id     = data.harness_service.example.id
        }"#;
    let plan = workspace.config(config)?.plan()?;

    let expected = json!({
        "app_id": on_server(&workspace, "application/shop")?["id"],
        "id": on_server(&workspace, "service/shop/checkout")?["id"],
        "name": "checkout",
        "description": "The till",
        "type": "HELM",
        "artifact_type": "DOCKER",
        "helm_version": "V3",
        "template_uri": "",
        "tags": {"team": "payments"},
    });
    assert_eq!(plan.data["data.harness_service.example"], expected);
    assert_eq!(plan.data["data.harness_service.by_id"], expected);
    Ok(())
}

#[test]
fn a_variable_that_is_emptied_fails_the_apply_and_keeps_its_value() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let config = |value: &str, kind: &str| {
        format!(
            r#"{SHOP}
            resource "harness_service_ecs" "web" {{
              app_id = data.harness_application.shop.id
              name   = "web"
              variable {{
                name  = "port"
                value = "{value}"
                type  = "{kind}"
              }}
            }}"#
        )
    };
    workspace.config(config("80", "TEXT"))?.apply()?;
    let before = on_server(&workspace, "service/shop/web")?;
    for kind in ["TEXT", "ENCRYPTED_TEXT"] {
        let errors = workspace.config(config("", kind))?.apply_fails()?;
        assert!(
            errors.mention("cannot empty the variable `port`"),
            "{errors}"
        );
        assert_eq!(on_server(&workspace, "service/shop/web")?, before);
    }
    Ok(())
}
