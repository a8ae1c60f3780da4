//! What holds for every object that is a config-as-code file.

use harness_testkit::{Action, Fault, Provider, Result, Workspace};
use serde_json::json;

use super::outside::{SHOP, add_service, delete, on_server, upsert};

const WORKFLOW_PATH: &str = "Workflows/verify.yaml";
const BUILD: &str = "harnessApiVersion: '1.0'\ntype: BUILD\n";
const SERVICE: &str =
    "{harnessApiVersion: '1.0', type: SERVICE, deploymentType: ECS, artifactType: DOCKER}";

/// A `harness_yaml_config` for a file in `shop`.
fn file(name: &str, path: &str, content: &str) -> String {
    format!(
        r#"
        resource "harness_yaml_config" "{name}" {{
          path    = "Setup/Applications/shop/{path}"
          content = {content:?}
        }}"#
    )
}

/// A service, an environment and a workflow, none of which depends on a look-up.
fn one_of_each(workspace: &Workspace) -> Result<String> {
    let app_id = &on_server(workspace, "application/shop")?["id"];
    let workflow = file("verify", WORKFLOW_PATH, BUILD);
    Ok(format!(
        r#"{workflow}
        resource "harness_service_kubernetes" "web" {{
          app_id = {app_id}
          name   = "web"
        }}
        resource "harness_environment" "qa" {{
          app_id = {app_id}
          name   = "qa"
          type   = "NON_PROD"
        }}"#
    ))
}

#[test]
fn destroying_a_file_deletes_its_workflow_or_service() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let before = workspace.emulator().objects();
    let service = file("web", "Services/web/Index.yaml", SERVICE);
    workspace.config(file("verify", WORKFLOW_PATH, BUILD) + &service)?;
    workspace.apply()?;
    on_server(&workspace, "workflow/shop/verify")?;
    on_server(&workspace, "service/shop/web")?;

    workspace.destroy()?;
    assert_eq!(workspace.emulator().objects(), before);
    Ok(())
}

const VERIFY: &str = "
harnessApiVersion: '1.0'
type: BUILD
postDeploymentSteps:
- {type: SHELL_SCRIPT, name: FIRST}
- {type: SHELL_SCRIPT, name: SECOND}
- type: PROMETHEUS
  name: Verify
  properties:
    timeSeriesToAnalyze:
    - {metricName: errors, thresholds: [{above: 5}, {below: 0}]}
    - {metricName: latency, thresholds: [{above: 250}, {below: 1}]}
";

#[test]
fn prometheus_checks_may_come_in_any_order_but_real_changes_show() -> Result<()> {
    let mut workspace = Workspace::seeded(Provider::FirstGen)?;
    (workspace.emulator()).first_gen(|account| account.alternate_prometheus_order(true));
    workspace
        .config(file("verify", WORKFLOW_PATH, VERIFY))?
        .apply()?;

    // The order flips at each read, so two plans meet both.
    workspace.emulator().take_exchanges();
    workspace.assert_settles()?;
    workspace.assert_settles()?;
    let mut reads = workspace.emulator().take_exchanges();
    reads.retain(|read| read.path.contains("/workflows/"));
    assert_eq!(reads.len(), 2);
    assert_ne!(reads[0].reply, reads[1].reply);

    let swapped = VERIFY.replace(
        "FIRST}\n- {type: SHELL_SCRIPT, name: SECOND",
        "SECOND}\n- {type: SHELL_SCRIPT, name: FIRST",
    );
    workspace.expect_drift();
    let config = |content: &str| workspace.config(file("verify", WORKFLOW_PATH, content));
    let action = || anyhow::Ok(workspace.outline(&[])?.action("harness_yaml_config.verify"));
    for changed in [swapped, VERIFY.replace("250", "400")] {
        config(&changed)?;
        assert_eq!(action()?, Action::Update, "written:{changed}");

        config(VERIFY)?;
        upsert(&workspace, WORKFLOW_PATH, &changed)?;
        assert_eq!(action()?, Action::Update, "outside:{changed}");
        upsert(&workspace, WORKFLOW_PATH, VERIFY)?;
    }
    Ok(())
}

#[test]
fn line_endings_a_byte_order_mark_and_comments_are_no_change() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    workspace.config(
        r#"
        resource "harness_yaml_config" "verify" {
          path    = "Setup/Applications/shop/Workflows/verify.yaml"
          content = file("verify.yaml")
        }"#,
    )?;
    let untidy = format!("\u{feff}# Checks a build.\n\n{VERIFY}").replace('\n', "\r\n");
    workspace.write("verify.yaml", untidy)?;
    workspace.apply()?;
    workspace.write("verify.yaml", VERIFY)?;
    workspace.assert_settles()
}

#[test]
fn a_values_file_for_a_missing_service_never_touches_that_for_all() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    add_service(&workspace, "web")?;
    for (path, content) in [
        ("Index.yaml", "type: ENVIRONMENT"),
        (
            "Values/Index.yaml",
            "{type: APPLICATION_MANIFEST_VALUES_ENV_OVERRIDE, storeType: Local}",
        ),
        ("Values/values.yaml", "replicas: 1"),
    ] {
        upsert(&workspace, &format!("Environments/qa/{path}"), content)?;
    }
    let path = "Environments/qa/Values/Services/web/Index.yaml";
    let index = "{type: APPLICATION_MANIFEST_VALUES_ENV_SERVICE_OVERRIDE, storeType: Local}";
    workspace.config(file("values", path, index))?.apply()?;
    delete(&workspace, "Services/web/Index.yaml")?;
    workspace.emulator().take_exchanges();

    workspace.destroy_with(&["-refresh=false"])?;
    assert!(
        workspace
            .apply_fails()?
            .mention(r#"no service named "web""#)
    );
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn a_path_that_is_taken_is_not_overwritten() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    add_service(&workspace, "web")?;
    let environment = "{type: ENVIRONMENT, environmentType: PROD}";
    upsert(&workspace, "Environments/qa/Index.yaml", environment)?;
    upsert(&workspace, WORKFLOW_PATH, VERIFY)?;

    let diagnostics = workspace.config(one_of_each(&workspace)?)?.apply_fails()?;
    let suggestions = diagnostics.errors().filter(|e| e.mentions("import it"));
    assert_eq!(suggestions.count(), 3, "{diagnostics}");
    assert!(workspace.writes().is_empty());
    assert!(workspace.state()?.addresses().is_empty());
    Ok(())
}

#[test]
fn a_service_of_another_kind_is_not_overwritten() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    add_service(&workspace, "web")?;
    workspace.config(format!(
        r#"{SHOP}
        resource "harness_service_helm" "web" {{
          app_id = data.harness_application.shop.id
          name   = "web"
        }}"#
    ))?;
    let diagnostics = workspace.apply_fails()?;
    assert!(diagnostics.mention("KUBERNETES"), "{diagnostics}");
    assert!(workspace.writes().is_empty());
    Ok(())
}

#[test]
fn a_broken_or_forbidden_folder_is_an_error_and_not_a_deletion() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    workspace.config(one_of_each(&workspace)?)?.apply()?;
    let (applied, emulator) = (workspace.state()?.resources, workspace.emulator());

    let workflows = "Setup/Applications/shop/Workflows";
    emulator.first_gen(|account| account.break_folder(workflows, true));
    assert!(workspace.apply_fails()?.mention("failed to load"));
    assert_eq!(workspace.state()?.resources, applied);
    emulator.first_gen(|account| account.break_folder(workflows, false));

    emulator.first_gen(|account| account.forbid_application("shop", true));
    let diagnostics = workspace.apply_fails()?;
    let refusals = diagnostics
        .errors()
        .filter(|e| e.mentions("not authorized"));
    assert_eq!(refusals.count(), 3, "{diagnostics}");
    assert_eq!(workspace.state()?.resources, applied);
    emulator.first_gen(|account| account.forbid_application("shop", false));

    delete(&workspace, "Services/web/Index.yaml")?;
    let changes: Vec<_> = workspace.outline(&[])?.changes.into_iter().collect();
    let web = "harness_service_kubernetes.web".to_owned();
    assert_eq!(changes, [(web, Action::Create)]);
    Ok(())
}

#[test]
fn an_upsert_that_is_refused_under_status_200_fails_the_apply() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    let dotted = format!("{BUILD}phases: [{{name: v1.2}}]");
    workspace.config(file("verify", WORKFLOW_PATH, &dotted))?;
    let diagnostics = workspace.apply_fails()?;
    assert!(diagnostics.mention("Phase name cannot contain a dot"));
    assert_eq!(workspace.writes()[0].status, 200);
    assert!(workspace.state()?.addresses().is_empty());
    Ok(())
}

#[test]
fn a_delete_that_is_refused_under_status_200_fails_the_apply() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    workspace.config(one_of_each(&workspace)?)?.apply()?;
    let refusal = json!({"resource": {
        "responseStatus": "FAILED",
        "errorMessage": "Error while processing some yaml files in the changeset.",
        "filesStatus": [{"status": "FAILED", "errorMssg": "Invalid request: Deletes are frozen"}],
    }});
    (workspace.emulator()).inject(Fault::reply(200, refusal.to_string()).method("DELETE"));

    let diagnostics = workspace.destroy_fails()?;
    let refusals = diagnostics
        .errors()
        .filter(|e| e.mentions("Deletes are frozen"));
    assert_eq!(refusals.count(), 3, "{diagnostics}");
    assert_eq!(workspace.state()?.addresses().len(), 3);
    Ok(())
}

#[test]
fn a_manifest_that_is_no_yaml_is_imported_with_its_application_and_kept_as_text() -> Result<()> {
    let workspace = Workspace::seeded(Provider::FirstGen)?;
    add_service(&workspace, "web")?;
    let path = "Services/web/Manifests/Files/templates/service.yaml";
    let template = "{{- if .Values.port }}\nport: {{ .Values.port }}\n{{- end }}\n";
    upsert(&workspace, path, template)?;
    let app_id = on_server(&workspace, "application/shop")?["id"].take();
    let id = format!(
        "Setup/Applications/shop/{path}:{}",
        app_id.as_str().unwrap()
    );

    workspace.config(file("manifest", path, template))?;
    workspace.import("harness_yaml_config.manifest", &id)?;
    workspace.assert_settles()?;

    let commented = format!("# The shop's port.\n{template}");
    workspace
        .config(file("manifest", path, &commented))?
        .apply()?;
    let stored = on_server(&workspace, "manifest-file/shop/web/templates/service.yaml")?;
    assert_eq!(stored["content"], commented);
    Ok(())
}
