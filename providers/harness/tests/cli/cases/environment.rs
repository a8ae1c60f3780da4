use std::time::Duration;

use harness_testkit::{Provider, Result, Workspace};

use super::outside::{SHOP, add_service, delete, on_server, upsert};

const QA: &str = "harness_environment.qa";

fn qa(blocks: &str) -> String {
    format!(
        r#"{SHOP}
        resource "harness_environment" "qa" {{
          app_id = data.harness_application.shop.id
          name   = "qa"
          type   = "NON_PROD"
          {blocks}
        }}"#
    )
}

const VALUES_FOR_ALL: &str = r#"
    values_override {
      content = "replicas: 1"
    }"#;

const VALUES_FOR_WEB: &str = r#"
    values_override {
      service_name = "web"
      content      = "replicas: 5"
    }"#;

#[test]
fn several_are_made_in_one_apply_while_new_objects_hide() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    (workspace.emulator()).configure(|options| options.visibility_delay = Duration::from_secs(1));
    workspace.config(format!(
        r#"{SHOP}
        resource "harness_environment" "each" {{
          for_each = toset(["dev", "qa", "staging", "live"])
          app_id   = data.harness_application.shop.id
          name     = each.key
          type     = "NON_PROD"
        }}"#
    ))?;
    workspace.apply()?;

    let state = workspace.state()?;
    for name in ["dev", "qa", "staging", "live"] {
        let made = state.resource(&format!("harness_environment.each[{name:?}]"))?;
        let stored = on_server(&workspace, &format!("environment/shop/{name}"))?;
        assert_eq!(*made.get("id"), stored["id"]);
    }
    workspace.assert_settles()
}

#[test]
fn values_for_a_missing_service_never_touch_those_for_all() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::FirstGen)?;
    workspace.expect_warning(r#"Unknown service "web""#);
    add_service(&workspace, "web")?;
    workspace.config(qa(&format!("{VALUES_FOR_ALL}{VALUES_FOR_WEB}")))?;
    workspace.apply()?;
    let for_web = on_server(&workspace, "values-file/shop/qa/web")?;
    assert_eq!(for_web["content"], "replicas: 5");

    delete(&workspace, "Services/web/Index.yaml")?;
    let before = workspace.emulator().objects();
    assert!(
        workspace
            .apply_fails()?
            .mention(r#"no service named "web""#)
    );
    assert_eq!(workspace.emulator().objects(), before);
    Ok(())
}

#[test]
fn dropping_the_values_of_a_deleted_service_keeps_those_for_all() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    add_service(&workspace, "web")?;
    workspace.config(qa(&format!("{VALUES_FOR_ALL}{VALUES_FOR_WEB}")))?;
    workspace.apply()?;
    delete(&workspace, "Services/web/Index.yaml")?;

    workspace.config(qa(VALUES_FOR_ALL))?;
    workspace.apply_with(&["-refresh=false"])?;
    let for_all = on_server(&workspace, "values-file/shop/qa")?;
    assert_eq!(for_all["content"], "replicas: 1");
    Ok(())
}

#[test]
fn only_the_values_that_are_declared_can_drift() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    add_service(&workspace, "web")?;
    workspace.config(qa(VALUES_FOR_ALL))?.apply()?;

    let index = "{type: APPLICATION_MANIFEST_VALUES_ENV_SERVICE_OVERRIDE, storeType: Local}";
    for (file, content) in [
        ("Services/web/Index.yaml", index),
        ("Services/web/values.yaml", "replicas: 5"),
        ("values.yaml", "replicas: 9"),
    ] {
        upsert(
            &workspace,
            &format!("Environments/qa/Values/{file}"),
            content,
        )?;
    }
    assert!(workspace.apply()?.drift.contains_key(QA));
    let content = |key| on_server(&workspace, key).map(|file| file["content"].clone());
    assert_eq!(content("values-file/shop/qa")?, "replicas: 1");
    assert_eq!(content("values-file/shop/qa/web")?, "replicas: 5");
    Ok(())
}

#[test]
fn two_overrides_of_one_variable_are_refused_at_plan_time() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let blocks = ["debug", "info"].map(|level| {
        format!(
            r#"
            variable_override {{
              name  = "log_level"
              value = "{level}"
              type  = "TEXT"
            }}"#
        )
    });
    let diagnostics = workspace.config(qa(&blocks.concat()))?.plan_fails()?;
    assert!(diagnostics.mention("`log_level` for all services"));
    Ok(())
}

#[test]
fn a_look_up_by_environment_id_gives_the_description_and_the_overrides() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let yaml = "{type: ENVIRONMENT, description: For testers, \
        variableOverrides: [{name: log_level, value: debug}]}";
    upsert(&workspace, "Environments/qa/Index.yaml", yaml)?;
    let id = &on_server(&workspace, "environment/shop/qa")?["id"];
    workspace.config(format!(
        r#"{SHOP}
        data "harness_environment" "qa" {{
          app_id         = data.harness_application.shop.id
          environment_id = {id}
        }}"#
    ))?;

    let found = &workspace.plan()?.data["data.harness_environment.qa"];
    assert_eq!(found["id"], *id);
    assert_eq!(found["name"], "qa");
    assert_eq!(found["description"], "For testers");
    assert_eq!(found["variable_override"][0]["value"], "debug");
    Ok(())
}
