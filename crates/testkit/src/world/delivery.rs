use anyhow::Result;
use harness_emulator::Emulator;
use serde_json::json;

use super::platform::create;

/// Files on the branch `main` of the repository `definitions`, from which no object is made yet.
const DEFINITIONS: [(&str, &str); 4] = [
    (
        ".harness/services/search.yaml",
        "service:
  identifier: search
  name: Search
  description: Finds products.
  tags: {team: discovery}
  serviceDefinition: {type: Kubernetes, spec: {}}
",
    ),
    (
        ".harness/environments/preview.yaml",
        "environment:
  orgIdentifier: default
  projectIdentifier: shop
  identifier: preview
  name: Preview
  type: PreProduction
",
    ),
    (
        ".harness/infrastructures/edge.yaml",
        "infrastructureDefinition:
  orgIdentifier: default
  projectIdentifier: shop
  environmentRef: qa
  identifier: edge
  name: Edge
  deploymentType: Kubernetes
  type: KubernetesDirect
  spec: {connectorRef: <+input>, namespace: edge, releaseName: edge}
",
    ),
    (
        ".harness/overrides/qa_cluster.yaml",
        "overrides:
  variables:
    - {name: ingress, type: String, value: internal}
",
    ),
];

/// The Git connector `account.shop_repositories`, the environment `account.sandbox`, and
/// [`DEFINITIONS`].
pub(super) fn seed(emulator: &Emulator) -> Result<()> {
    let login = json!({"username": "shop-bot", "tokenRef": "account.github_token"});
    let connector = json!({"connector": {
        "identifier": "shop_repositories",
        "name": "Shop repositories",
        "type": "Github",
        "spec": {
            "url": "https://github.com/example",
            "type": "Account",
            "authentication": {"type": "Http", "spec": {"type": "UsernameToken", "spec": login}},
        },
    }});
    create(emulator, "/ng/api/connectors", connector)?;

    let environment = json!({"identifier": "sandbox", "name": "Sandbox", "type": "PreProduction"});
    create(emulator, "/ng/api/environmentsV2", environment)?;

    for (path, content) in DEFINITIONS {
        emulator.platform(|platform| platform.git().commit("definitions", "main", path, content));
    }
    Ok(())
}
