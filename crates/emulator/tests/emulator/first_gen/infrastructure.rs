use serde_json::json;

use super::{CLUSTER, Harness};

const PATH: &str = "Environments/qa/Infrastructure Definitions/main.yaml";

fn definition(top: &str, item: &str) -> String {
    format!(
        "type: INFRA_DEFINITION\ncloudProviderType: KUBERNETES_CLUSTER\ndeploymentType: KUBERNETES\n{top}\n\
         infrastructure: [{{type: DIRECT_KUBERNETES, cloudProviderName: k, {item}}}]"
    )
}

#[test]
fn a_definition_follows_its_renamed_cloud_provider_and_blocks_its_deletion() {
    let mut harness = Harness::new();
    assert_eq!(
        harness.upsert(PATH, &definition("", "")).unwrap_err(),
        "Cloud Provider with name k does not exist"
    );
    harness.write("Setup/Cloud Providers/k.yaml", CLUSTER);
    harness.write(PATH, &definition("", ""));

    let id = format!(r#"cloudProviderId: "{}""#, harness.id("cloud-provider/k"));
    let rename = format!(
        r#"{id}, cloudProviderType: KUBERNETES_CLUSTER, k8sCloudProvider: {{name: "renamed"}}"#
    );
    harness.mutate("updateCloudProvider", &rename).unwrap();
    assert_eq!(
        harness.on_server("cloud-provider/renamed")["delegateSelectors"],
        json!(["a"])
    );
    assert_eq!(
        harness.on_server("infrastructure-definition/shop/qa/main")["infrastructure"],
        json!([{"type": "DIRECT_KUBERNETES", "cloudProviderName": "renamed", "namespace": "default"}])
    );
    assert_eq!(
        harness.mutate("deleteCloudProvider", &id).unwrap_err(),
        "Invalid request: Cloud provider [renamed] is referenced by 1 Infrastructure Definition [main]."
    );
}

#[test]
fn a_provisioner_needs_expressions_and_unlisted_ones_are_dropped() {
    let mut harness = Harness::new();
    harness.write("Setup/Cloud Providers/k.yaml", CLUSTER);
    harness.write(
        "Provisioners/p.yaml",
        "type: SHELL_SCRIPT\nscriptBody: echo",
    );
    let refusal = harness
        .upsert(PATH, &definition("provisioner: p", ""))
        .unwrap_err();
    assert_eq!(
        refusal,
        "Invalid request: Expressions can't be empty with provisioner"
    );
    harness.write(
        PATH,
        &definition("provisioner: p", "expressions: {namespace: n, colour: c}"),
    );
    let remote = harness.on_server("infrastructure-definition/shop/qa/main");
    assert_eq!(
        remote["infrastructure"][0]["expressions"],
        json!({"namespace": "n"})
    );
}

#[test]
fn git_sync_and_terraform_need_a_repository_with_an_account_connector() {
    let mut harness = Harness::new();
    let password = harness.secret("password");
    let git = format!(
        r#"name: "git", URL: "https://git.example", urlType: ACCOUNT, branch: "main", userName: "u", passwordSecretId: "{password}""#
    );
    let connector = harness.create(
        "createConnector",
        "connector",
        &format!("connectorType: GIT, gitConnector: {{{git}}}"),
    );

    let sync = format!(
        r#"applicationId: "{}", gitConnectorId: "{connector}", branch: "b", syncEnabled: true"#,
        harness.shop
    );
    let refusal = harness
        .mutate("updateApplicationGitSyncConfig", &sync)
        .unwrap_err();
    assert_eq!(
        refusal,
        "Account level git connector must have repository name set"
    );
    harness
        .mutate(
            "updateApplicationGitSyncConfig",
            &format!(r#"{sync}, repositoryName: "r""#),
        )
        .unwrap();
    let read = harness
        .query(
            r#"applicationByName(name: "shop") { gitSyncConfig { gitConnector { URL branch } } }"#,
        )
        .unwrap();
    assert_eq!(
        read["gitSyncConfig"]["gitConnector"],
        json!({"URL": "https://git.example", "branch": null})
    );

    let terraform = "type: TERRAFORM\nsourceRepoSettingName: git\nsourceRepoBranch: main\nvariables: [{name: a}]\n";
    assert!(
        harness
            .upsert("Provisioners/t.yaml", terraform)
            .unwrap_err()
            .contains("Repo name")
    );
    harness.write("Provisioners/t.yaml", &format!("{terraform}repoName: r"));
    assert!(!harness.read("Provisioners/t.yaml").contains("variables"));
}

#[test]
fn a_cloud_provider_made_in_graphql_is_read_as_yaml() {
    let mut harness = Harness::new();
    let secret = harness.secret("token");
    let details = format!(
        r#"masterUrl: "https://k8s.example", type: SERVICE_ACCOUNT_TOKEN, serviceAccountToken: {{serviceAccountTokenSecretId: "{secret}"}}"#
    );
    let cluster = format!(
        r#"name: "k", clusterDetailsType: MANUAL_CLUSTER_DETAILS, manualClusterDetails: {{{details}}}"#
    );
    let input = format!("cloudProviderType: KUBERNETES_CLUSTER, k8sCloudProvider: {{{cluster}}}");
    harness.create("createCloudProvider", "cloudProvider", &input);
    assert_eq!(
        harness.read("Setup/Cloud Providers/k.yaml"),
        "harnessApiVersion: '1.0'\ntype: KUBERNETES_CLUSTER\nauthType: SERVICE_ACCOUNT\nmasterUrl: https://k8s.example\n\
         serviceAccountToken: safeharness:token\nskipValidation: false\nuseKubernetesDelegate: false\n"
    );
    let again = harness.mutate("createCloudProvider", &input);
    assert_eq!(
        again.unwrap_err(),
        "Invalid argument(s): The name k already exists in CLOUD_PROVIDER."
    );
}

#[test]
fn connectors_written_as_yaml_are_listed_with_their_types() {
    let mut harness = Harness::new();
    harness.write("Setup/Artifact Servers/charts.yaml", "type: HTTP_HELM_REPO");
    harness.write(
        "Setup/Collaboration Providers/tickets.yaml",
        "type: SERVICENOW",
    );
    let listed = harness
        .query("connectors(limit: 9) { nodes { __typename } }")
        .unwrap();
    assert_eq!(
        listed["nodes"],
        json!([{"__typename": "HttpHelmRepoConnector"}, {"__typename": "ServiceNowConnector"}])
    );
}
