//! The FirstGen application `warehouse`, which has something for every kind of deployment to use.

use anyhow::{Result, ensure};
use harness_emulator::{Emulator, Request};
use serde_json::{Value, json};

use super::first_gen::{create, secret};

const APP: &str = "Applications/warehouse";

/// Goes on top of [`first_gen`](super::first_gen), for the tests of deployments.
pub fn warehouse(emulator: &Emulator) -> Result<()> {
    credentials(emulator)?;
    for (name, provider) in cloud_providers() {
        upsert(
            emulator,
            &format!("Cloud Providers/warehouse-{name}"),
            &provider,
        )?;
    }
    let registry = json!({"type": "DOCKER", "url": "https://registry.example.com/v2/"});
    upsert(emulator, "Artifact Servers/warehouse-registry", &registry)?;
    for (path, file) in application() {
        upsert(emulator, &format!("{APP}/{path}"), &file)?;
    }
    Ok(())
}

const PASSWORD: &str = "secretName:warehouse-password";

fn credentials(emulator: &Emulator) -> Result<()> {
    let password = secret(emulator, "warehouse-password")?;
    let method = json!({"sshCredentialType": "SSH_KEY_FILE_PATH", "sshKeyFile": {"path": "/id"}});
    let ssh = json!({"secretType": "SSH_CREDENTIAL", "sshCredential": {
        "name": "warehouse-ssh",
        "authenticationScheme": "SSH",
        "sshAuthentication": {"userName": "deploy", "port": 22, "sshAuthenticationMethod": method},
    }});
    let winrm = json!({"secretType": "WINRM_CREDENTIAL", "winRMCredential": {
        "name": "warehouse-winrm",
        "userName": "deploy",
        "passwordSecretId": password,
    }});
    create(emulator, "Secret", ssh)?;
    create(emulator, "Secret", winrm).map(drop)
}

#[rustfmt::skip]
fn cloud_providers() -> [(&'static str, Value); 7] {
    [
        ("aws", json!({"type": "AWS", "accessKey": "AKIAEXAMPLE", "secretKey": PASSWORD})),
        ("azure", json!({"type": "AZURE", "clientId": "client", "tenantId": "tenant", "key": PASSWORD})),
        ("cluster", json!({"type": "KUBERNETES_CLUSTER", "useKubernetesDelegate": true,
            "delegateSelectors": ["warehouse"]})),
        ("datacenter", json!({"type": "PHYSICAL_DATA_CENTER"})),
        ("gcp", json!({"type": "GCP", "serviceAccountKeyFileContent": PASSWORD})),
        ("spot", json!({"type": "SPOT_INST", "spotInstAccountId": "act-1", "spotInstToken": PASSWORD})),
        ("tanzu", json!({"type": "PCF", "endpointUrl": "api.sys.example.com", "username": "deploy",
            "password": PASSWORD})),
    ]
}

/// Each file comes after those that it refers to.
#[rustfmt::skip]
fn application() -> [(&'static str, Value); 12] {
    let service = json!({"type": "SERVICE", "artifactType": "DOCKER", "deploymentType": "KUBERNETES"});
    let pipeline = |workflow: &str| json!({"type": "PIPELINE", "pipelineStages": [
        {"type": "ENV_STATE", "name": workflow, "workflowName": workflow},
    ]});
    [
        ("Index", json!({"type": "APPLICATION"})),
        ("Services/packer/Index", service.clone()),
        ("Services/picker/Index", service),
        ("Services/picker/Artifact Servers/image", json!({"type": "DOCKER",
            "serverName": "warehouse-registry", "imageName": "acme/picker"})),
        ("Services/picker/App Manifests/chart", json!({"type": "APPLICATION_MANIFEST",
            "storeType": "HelmChartRepo"})),
        ("Provisioners/network", json!({"type": "SHELL_SCRIPT", "scriptBody": "./network.sh"})),
        ("Environments/staging/Index", json!({"type": "ENVIRONMENT"})),
        ("Environments/staging/Infrastructure Definitions/main", json!({"type": "INFRA_DEFINITION",
            "cloudProviderType": "KUBERNETES_CLUSTER", "deploymentType": "KUBERNETES",
            "infrastructure": [{"type": "DIRECT_KUBERNETES", "cloudProviderName": "warehouse-cluster",
                "releaseName": "warehouse"}]})),
        ("Workflows/smoke-test", json!({"type": "BUILD"})),
        ("Workflows/deploy", json!({"type": "ROLLING", "envName": "staging",
            "userVariables": [{"name": "replicas", "type": "TEXT"}, {"name": "commit", "type": "TEXT"}],
            "phases": [{"type": "KUBERNETES", "name": "Rolling", "serviceName": "picker",
                "infraDefinitionName": "main"}]})),
        ("Pipelines/checks", pipeline("smoke-test")),
        ("Pipelines/release", pipeline("deploy")),
    ]
}

pub(super) fn upsert(emulator: &Emulator, file: &str, content: &Value) -> Result<()> {
    let mut request = Request::new("POST", "/api/setup-as-code/yaml/upsert-entity");
    (request.query).push(("yamlFilePath".to_owned(), format!("Setup/{file}.yaml")));
    let form = format!(
        "--part\r\nContent-Disposition: form-data; name=\"yamlContent\"\r\n\r\n{content}\r\n--part--\r\n"
    );
    let reply = emulator.send(request.with_body("multipart/form-data; boundary=part", form));
    let reply = reply.value();
    let status = reply.pointer("/resource/status").and_then(Value::as_str);
    ensure!(status == Some("SUCCESS"), "{file}: {reply}");
    Ok(())
}
