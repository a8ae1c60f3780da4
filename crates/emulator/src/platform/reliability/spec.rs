//! What is left of a spec once the server has read it into its class. It ignores other keys.

use serde_json::{Value, json};

use crate::platform::store::{at, merged};

/// The keys of any notification method.
pub(super) const METHOD: &[&str] = &[
    "userGroups",
    "recipients",
    "webhookUrl",
    "integrationKey",
    "msTeamKeys",
];

pub(super) const SIMPLE_SLO: &[&str] = &[
    "monitoredServiceRef",
    "healthSourceRef",
    "serviceLevelIndicators",
];

const QUERY: &[&str] = &[
    "identifier",
    "name",
    "groupName",
    "query",
    "queryParams",
    "liveMonitoringEnabled",
    "continuousVerificationEnabled",
    "sliEnabled",
    "metricThresholds",
    "riskProfile",
];

pub(super) fn keep_only(keys: &[&str], spec: Option<&mut Value>) {
    if let Some(Value::Object(spec)) = spec {
        spec.retain(|key, _| keys.contains(&key.as_str()));
    }
}

/// Reads the sources of the monitored service `service`.
pub(super) fn read_sources(service: &str, sources: &mut Value) {
    for source in each(sources, "/healthSources") {
        for query in each(source, "/spec/queryDefinitions") {
            keep_only(QUERY, Some(query));
        }
    }
    // Deployments by NextGen are always shown, and need no source.
    if let Some(Value::Array(changes)) = sources.get_mut("changeSources") {
        changes.retain(|source| at(source, "type") != "HarnessCDNextGen");
    }
    for source in each(sources, "/changeSources") {
        *source = change_source(service, source.take());
    }
}

/// Its category follows from its type, and a custom one is given a name and a webhook.
fn change_source(service: &str, source: Value) -> Value {
    let kind = at(&source, "type").as_str().unwrap_or_default();
    let category = match kind {
        "HarnessCD" | "CustomDeploy" => "Deployment",
        "PagerDuty" | "CustomIncident" => "Alert",
        "K8sCluster" | "CustomInfrastructure" => "Infrastructure",
        "CustomFF" => "FeatureFlag",
        _ => return source,
    };
    let mut spec = at(&source, "spec").clone();
    if kind.starts_with("Custom") {
        let id = at(&source, "identifier").as_str().unwrap_or_default();
        let url = format!(
            "https://harness.example.com/webhook/custom-change\
             ?monitoredServiceIdentifier={service}&changeSourceIdentifier={id}"
        );
        let requested = json!({
            "name": at(&source, "name"), "type": category,
            "webhookUrl": url, "webhookCurlCommand": format!("curl -X POST --url '{url}'"),
        });
        spec = merged(spec, requested);
    }
    merged(source, json!({"category": category, "spec": spec}))
}

fn each<'a>(value: &'a mut Value, pointer: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    let items = value.pointer_mut(pointer).and_then(Value::as_array_mut);
    items.into_iter().flatten()
}
