//! The objects that the examples of only some types name. Other examples make objects of the same
//! names, so these cannot be in every account. Only their existence matters.

use anyhow::Result;
use harness_emulator::Emulator;
use serde_json::{Value, json};

use self::Kind::*;
use super::platform::create;

#[derive(Clone, Copy)]
enum Kind {
    Agent,
    Connector,
    Environment,
    /// Of this environment.
    Infrastructure(&'static str),
    Pipeline,
    Secret,
    Service,
    Template,
    VariableSet,
    Workspace,
}

/// How the types' names start after `harness_`, and what their examples name: in the account with
/// the prefix `account.`, and otherwise in the project `default/shop`.
#[rustfmt::skip]
const NAMED: &[(&str, Kind, &str)] = &[
    ("autostopping_", Connector, "account.aws_staging account.azure_staging account.gcp_staging account.staging_cluster_costs"),
    ("central_notification_rule", Template, "account.health_report"),
    ("chaos_experiment", Environment, "qa"),
    ("chaos_experiment", Infrastructure("qa"), "cluster"),
    ("chaos_fault_template", Secret, "aws_credentials azure_credentials google_credentials"),
    ("chaos_hub_v2", Connector, "account.github"),
    ("chaos_probe_template", Connector, "app_dynamics datadog dynatrace new_relic prometheus splunk"),
    ("chaos_probe_template", Secret, "authority probe_certificate probe_key"),
    ("cluster_orchestrator", Connector, "account.staging_cluster"),
    ("db_", Connector, "account.artifactory orders_database orders_database_eu"),
    ("db_", Service, "orders"),
    ("default_notification_template_set", Template, "account.failure_report account.short_report"),
    ("environment_clusters_mapping", Agent, "account.fleet_agent shop_agent"),
    ("iacm_", Connector, "account.aws"),
    ("iacm_ansible_inventory", Workspace, "network"),
    ("iacm_workspace_template", Template, "standard_network"),
    ("infra_", Connector, "account.aws github"),
    ("infra_module_testing", Pipeline, "integration_tests unit_tests"),
    ("monitored_service", Environment, "production"),
    ("monitored_service", Service, "gateway kubernetes search"),
    ("monitored_service", Template, "account.gateway_monitoring"),
    ("pipeline_central_notification_rule", Template, "account.failure_report"),
    ("service_discovery_agent", Environment, "staging"),
    ("service_discovery_agent", Infrastructure("staging"), "eu_cluster"),
    ("slo", Environment, "production"),
    ("slo", Service, "search"),
    ("workspace", Connector, "account.aws account.vault"),
    ("workspace", Template, "standard_network"),
    ("workspace", VariableSet, "account.aws_defaults"),
];

/// Goes on top of [`platform`](super::platform), for the examples of one type.
pub fn named_by(type_name: &str, emulator: &Emulator) -> Result<()> {
    let short = type_name.trim_start_matches("harness_");
    for (_, kind, references) in NAMED.iter().filter(|row| short.starts_with(row.0)) {
        (references.split(' ')).try_for_each(|reference| add(emulator, *kind, reference))?;
    }
    Ok(())
}

fn add(emulator: &Emulator, kind: Kind, reference: &str) -> Result<()> {
    let (identifier, query, path, scope) = match reference.strip_prefix("account.") {
        Some(identifier) => (identifier, "", "", json!({})),
        None => (
            reference,
            "?orgIdentifier=default&projectIdentifier=shop",
            "/orgs/default/projects/shop",
            json!({"orgIdentifier": "default", "projectIdentifier": "shop"}),
        ),
    };
    let with = |more: Value| -> Value {
        let named = json!({"identifier": identifier, "name": identifier});
        let parts = [&named, &scope, &more].into_iter();
        let entries = parts.filter_map(Value::as_object).flatten();
        entries.map(|(k, v)| (k.clone(), v.clone())).collect()
    };
    let (route, body) = match kind {
        Agent => (
            "/gitops/api/v1/agents".to_owned(),
            with(json!({"type": "MANAGED_ARGO_PROVIDER", "metadata": {"namespace": "argocd"}})),
        ),
        Connector => {
            let spec = json!({"credential": {"type": "InheritFromDelegate"}, "delegateSelectors": ["any"]});
            let connector = with(json!({"type": "K8sCluster", "spec": spec}));
            ("/ng/api/connectors".into(), json!({"connector": connector}))
        }
        Environment => (
            "/ng/api/environmentsV2".into(),
            with(json!({"type": "PreProduction"})),
        ),
        Infrastructure(environment) => {
            let definition = with(json!({
                "environmentRef": environment, "type": "KubernetesDirect", "deploymentType": "Kubernetes",
                "spec": {"connectorRef": "<+input>", "namespace": "shop", "releaseName": "shop"},
            }));
            let yaml = json!({"infrastructureDefinition": definition}).to_string();
            let fields =
                json!({"environmentRef": environment, "type": "KubernetesDirect", "yaml": yaml});
            ("/ng/api/infrastructures".into(), with(fields))
        }
        Pipeline => {
            let yaml = json!({"pipeline": with(json!({"stages": []}))}).to_string();
            let body = json!({"identifier": identifier, "name": identifier, "pipeline_yaml": yaml});
            (format!("/v1{path}/pipelines"), body)
        }
        Secret => {
            let spec = json!({"secretManagerIdentifier": "harnessSecretManager", "valueType": "Inline", "value": "unused"});
            let secret = with(json!({"type": "SecretText", "spec": spec}));
            (
                format!("/ng/api/v2/secrets{query}"),
                json!({"secret": secret}),
            )
        }
        Service => ("/ng/api/servicesV2".into(), with(json!({}))),
        Template => {
            let spec = json!({"type": "Wait", "spec": {"duration": "1m"}});
            let template = with(json!({"versionLabel": "1", "type": "Step", "spec": spec}));
            let yaml = json!({"template": template}).to_string();
            (
                format!("/v1{path}/templates"),
                json!({"template_yaml": yaml}),
            )
        }
        VariableSet => (
            format!("/iacm/api{path}/variable-set"),
            json!({
                "identifier": identifier, "name": identifier, "connectors": [], "environment_variables": {},
                "terraform_variables": {}, "terraform_variable_files": [],
            }),
        ),
        Workspace => (
            format!("/iacm/api{path}/workspaces"),
            json!({
                "identifier": identifier, "name": identifier, "provisioner": "opentofu", "provisioner_version": "1.9.0",
                "repository": "infrastructure", "repository_branch": "main", "repository_path": "network",
                "repository_connector": "account.shop_repositories", "provider_connector": "account.aws",
                "environment_variables": {}, "terraform_variables": {}, "terraform_variable_files": [],
                "provider_connectors": [], "default_pipelines": {}, "tags": {},
            }),
        ),
    };
    create(emulator, &route, body)
}
