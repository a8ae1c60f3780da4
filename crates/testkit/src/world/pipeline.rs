use anyhow::Result;
use harness_emulator::Emulator;
use serde_json::json;

use super::platform::create;

/// Files on the branch `main` of the repository `definitions`, from which no object is made yet.
const DEFINITIONS: [(&str, &str); 3] = [
    (
        ".harness/pipelines/nightly.yaml",
        "pipeline:
  orgIdentifier: default
  projectIdentifier: shop
  identifier: nightly
  name: Nightly
  description: Tests the main branch.
  tags: {team: quality}
  stages: []
",
    ),
    (
        ".harness/templates/notify.yaml",
        "template:
  orgIdentifier: default
  projectIdentifier: shop
  identifier: notify
  name: Notify
  description: Tells the team.
  versionLabel: v1
  type: Step
  spec: {type: Http, timeout: 30s, spec: {url: <+input>, method: POST}}
",
    ),
    (
        ".harness/input-sets/europe.yaml",
        "inputSet:
  orgIdentifier: default
  projectIdentifier: shop
  identifier: europe
  name: Europe
  pipeline:
    identifier: rollout
    variables: [{name: region, type: String, value: eu-west-1}]
",
    ),
];

/// Two pipelines of `default/shop` with a runtime input `region`: `release`, which Harness stores,
/// and `rollout`, which is in Git. Also [`DEFINITIONS`].
pub(super) fn seed(emulator: &Emulator) -> Result<()> {
    let in_git = json!({
        "store_type": "REMOTE",
        "connector_ref": "account.shop_repositories",
        "repo_name": "definitions",
        "branch_name": "main",
        "file_path": ".harness/pipelines/rollout.yaml",
    });
    for (identifier, storage) in [
        ("release", json!({"store_type": "INLINE"})),
        ("rollout", in_git),
    ] {
        let definition = json!({"pipeline": {
            "orgIdentifier": "default",
            "projectIdentifier": "shop",
            "identifier": identifier,
            "name": identifier,
            "variables": [{"name": "region", "type": "String", "value": "<+input>"}],
            "stages": [{"stage": {"identifier": "deploy", "name": "Deploy", "type": "Custom"}}],
        }});
        let pipeline = json!({
            "identifier": identifier,
            "name": identifier,
            "pipeline_yaml": definition.to_string(),
            "git_details": storage,
        });
        create(
            emulator,
            "/v1/orgs/default/projects/shop/pipelines",
            pipeline,
        )?;
    }
    for (path, content) in DEFINITIONS {
        emulator.platform(|platform| platform.git().commit("definitions", "main", path, content));
    }
    Ok(())
}
