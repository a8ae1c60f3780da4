use harness_emulator::first_gen::FeatureFlag;
use serde_json::{Value, json};

use super::{CLUSTER, Harness, SERVICE, SHOP};

const WEB: &str = "Services/web/Index.yaml";

fn node<'a>(folder: &'a Value, path: &str) -> Option<&'a Value> {
    if folder["directoryPath"]["path"] == path {
        return Some(folder);
    }
    folder["children"]
        .as_array()?
        .iter()
        .find_map(|child| node(child, path))
}

fn tree(harness: &mut Harness) -> Value {
    harness.yaml(
        "GET",
        &format!("directory?appId={}", harness.shop),
        Value::Null,
    )
}

#[test]
fn yaml_is_printed_from_the_stored_object() {
    let mut harness = Harness::new();
    let sent = format!(
        "# note\ntags: {{team: a}}\ncolour: red\ndescription: ''\n{SERVICE}configVariables: [{{name: port, value: 80}}]"
    );
    harness.write(WEB, &sent);
    assert_eq!(
        harness.read(WEB),
        "harnessApiVersion: '1.0'\ntype: SERVICE\nartifactType: DOCKER\nconfigVariables:\n- name: port\n  value: '80'\n  \
         valueType: TEXT\ndeploymentType: KUBERNETES\nhelmVersion: V2\ntags:\n  team: a\n"
    );
    harness
        .server
        .set_feature_flag(FeatureFlag::SpgEnableGitSyncYamlValidate, true);
    assert_eq!(
        harness.upsert(WEB, &sent).unwrap_err(),
        "Invalid request: Unrecognized field: colour"
    );
}

#[test]
fn windows_line_ends_and_a_byte_order_mark_change_nothing() {
    let mut harness = Harness::new();
    let clean = harness.read(WEB);
    harness.write(WEB, &format!("\u{feff}{}", SERVICE.replace('\n', "\r\n")));
    assert_eq!(harness.read(WEB), clean);
}

#[test]
fn a_refused_upsert_changes_nothing() {
    let mut harness = Harness::new();
    let before = harness.server.objects();
    for (path, yaml, cause) in [
        (
            WEB,
            "artifactType: JAR\ndeploymentType: SSH",
            "The 'artifactType' can not be updated",
        ),
        (WEB, "a: [", "Not a well-formed yaml"),
        ("Services/a.b/Index.yaml", SERVICE, "Name can only have"),
        (
            "Setup/Applications/none/Services/web/Index.yaml",
            SERVICE,
            "App null in the given yaml file",
        ),
        ("Things/a.yaml", SERVICE, "Unknown yaml type for path"),
        (
            "Environments/qa/Index.yaml",
            "variableOverrides: [{name: a, serviceName: ''}]",
            "No service found for given name",
        ),
        (
            "Environments/qa/Values/values.yaml",
            "a: 1",
            "ApplicationManifest null",
        ),
        (
            "Setup/Cloud Providers/k.yaml",
            "type: KUBERNETES_CLUSTER\nuseKubernetesDelegate: true",
            "No Delegate Selector",
        ),
        (
            "Setup/Cloud Providers/s.yaml",
            "type: SPOT_INST\nspotInstToken: secretName:x",
            "Could not find secret: x",
        ),
        (
            "Provisioners/p.yaml",
            "type: SHELL_SCRIPT",
            "Script Body can not be empty",
        ),
    ] {
        let message = harness.upsert(path, yaml).unwrap_err();
        assert!(message.contains(cause), "{path}: {message}");
    }
    assert_eq!(harness.server.objects(), before);
}

#[test]
fn the_tree_leads_to_a_file_until_it_is_deleted() {
    let mut harness = Harness::new();
    let closed = harness.yaml("GET", "directory", Value::Null);
    assert_eq!(node(&closed, SHOP).unwrap()["children"], json!([]));

    let open = tree(&mut harness);
    assert_eq!(
        node(&open, &format!("{SHOP}/Workflows")).unwrap()["children"],
        json!([])
    );
    let file = node(&open, &format!("{SHOP}/{WEB}")).unwrap();
    let (rest_name, id) = (
        file["restName"].as_str().unwrap(),
        file["uuid"].as_str().unwrap(),
    );
    let route = format!("setup-as-code/yaml/{rest_name}/{id}?appId={}", harness.shop);
    assert_eq!(
        harness.rest("GET", &route, Value::Null).value()["resource"]["name"],
        "web.yaml"
    );
    assert_eq!(harness.delete(WEB, ""), "");
    assert_eq!(harness.rest("GET", &route, Value::Null).status, 403);
}

#[test]
fn a_broken_folder_is_null_and_a_forbidden_application_is_hidden() {
    let mut harness = Harness::new();
    harness
        .server
        .break_folder(&format!("{SHOP}/Services"), true);
    assert!(
        node(&tree(&mut harness), SHOP).unwrap()["children"]
            .as_array()
            .unwrap()
            .contains(&Value::Null)
    );
    harness.server.forbid_application("shop", true);
    assert!(node(&tree(&mut harness), SHOP).is_none());
    assert_eq!(
        harness.upsert(WEB, SERVICE).unwrap_err(),
        "User not authorized: Not authorized"
    );
}

#[test]
fn a_variable_keeps_its_type_until_it_is_removed() {
    let mut harness = Harness::new();
    harness.secret("token");
    let with = |variable: &str| format!("{SERVICE}configVariables: [{variable}]");
    let encrypted = with("{name: a, value: 'secretName:token', valueType: ENCRYPTED_TEXT}");
    harness.write(WEB, &with("{name: a, value: b, valueType: TEXT}"));
    harness.write(WEB, &encrypted);
    assert_eq!(
        harness.on_server("service/shop/web")["configVariables"][0]["valueType"],
        "TEXT"
    );
    harness.write(WEB, &with(""));
    harness.write(WEB, &encrypted);
    let variables =
        json!([{"name": "a", "value": "safeharness:token", "valueType": "ENCRYPTED_TEXT"}]);
    assert_eq!(
        harness.on_server("service/shop/web")["configVariables"],
        variables
    );
}

#[test]
fn values_for_an_unknown_service_hit_those_for_all() {
    let mut harness = Harness::new();
    harness.write(
        "Environments/qa/Values/Index.yaml",
        "type: APPLICATION_MANIFEST_VALUES_ENV_OVERRIDE\nstoreType: Local",
    );
    harness.write(
        "Environments/qa/Values/Services/typo/values.yaml",
        "# raw\na:   {{ b }}",
    );
    assert_eq!(
        harness.read("Environments/qa/Values/values.yaml"),
        "# raw\na:   {{ b }}"
    );
    assert_eq!(
        harness.delete("Environments/qa/Values/Services/typo/values.yaml", ""),
        ""
    );
    assert_eq!(harness.on_server("values-override/shop/qa"), Value::Null);
}

#[test]
fn a_workflow_is_only_deleted_with_its_type_and_holds_on_to_its_service() {
    let mut harness = Harness::new();
    harness.write(
        "Workflows/deploy.yaml",
        "type: BASIC\nphases: [{name: one, serviceName: web}]",
    );
    assert_eq!(
        harness.delete(WEB, ""),
        "Invalid request: Service web is referenced by 1 workflow [deploy]."
    );
    let result = harness.yaml(
        "DELETE",
        &format!("delete-entities?filePaths={SHOP}/Workflows/deploy.yaml"),
        Value::Null,
    );
    assert_eq!(
        (&result["responseStatus"], &result["filesStatus"]),
        (&json!("FAILED"), &Value::Null)
    );
    assert_eq!(harness.delete("Workflows/deploy.yaml", "type: BASIC"), "");
    assert_eq!(harness.on_server("workflow/shop/deploy"), Value::Null);
}

#[test]
fn prometheus_checks_can_alternate_while_steps_keep_their_order() {
    let mut harness = Harness::new();
    let steps = "[{type: PROMETHEUS, properties: {timeSeriesToAnalyze: [{metricName: a}, {metricName: b}]}}, {type: HTTP}]";
    harness.write(
        "Workflows/w.yaml",
        &format!("type: BASIC\npostDeploymentSteps: {steps}"),
    );
    harness.server.alternate_prometheus_order(true);
    let reads = [(); 3].map(|()| harness.read("Workflows/w.yaml"));
    assert_ne!(reads[0], reads[1]);
    assert_eq!(reads[0], reads[2]);
    assert!(
        reads[1].ends_with("- type: HTTP\ntemplatized: false\n"),
        "{}",
        reads[1]
    );
}

#[test]
fn restrictions_outlive_an_upsert_without_them_but_not_their_environment() {
    let mut harness = Harness::new();
    let path = "Setup/Cloud Providers/k.yaml";
    let entry = "{appFilter: {filterType: SELECTED, entityNames: [shop]}, envFilter: {filterTypes: [SELECTED], entityNames: [qa, typo]}}";
    assert_eq!(
        harness.upsert(
            path,
            &format!("{CLUSTER}usageRestrictions: {{appEnvRestrictions: [{entry}]}}")
        ),
        Ok(Value::Null)
    );
    harness.write(path, CLUSTER);
    let remote = harness.on_server("cloud-provider/k");
    assert_eq!(
        remote["usageRestrictions"]["appEnvRestrictions"][0]["envFilter"]["entityNames"],
        json!(["qa"])
    );
    harness.delete("Environments/qa/Index.yaml", "");
    assert!(!harness.read(path).contains("usageRestrictions"));
}
