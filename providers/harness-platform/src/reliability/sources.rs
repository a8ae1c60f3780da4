//! Where a monitored service learns of its health, of changes, and of the services that it needs.

use provider_core::{Block, Document, Json, Set};
use serde_json::json;

use super::spec::{SPEC, Spec, keep_spelling};
use crate::common::objects_in;
use crate::to;

#[derive(Block)]
pub struct Sources {
    /// The metrics and logs that tell how it is doing.
    #[tf(always, at = "sources.healthSources")]
    health_sources: Set<HealthSource>,
    /// The deployments, incidents and other events to show beside its health.
    #[tf(always, at = "sources.changeSources")]
    change_sources: Set<ChangeSource>,
    /// The monitored services that it needs.
    #[tf(always)]
    dependencies: Set<Dependency>,
}

#[derive(Block)]
struct HealthSource {
    /// The id by which SLOs refer to it.
    identifier: String,
    /// The health source's name in Harness.
    name: String,
    /// The tool that is asked, such as `Prometheus`, `ElasticSearch` or `DatadogMetrics`.
    r#type: String,
    /// `v2` for the types that take `queryDefinitions`.
    #[tf(kept)]
    version: Option<String>,
    /// The connector and the queries, as JSON.
    #[tf(with = SPEC)]
    spec: Spec,
}

#[derive(Block)]
struct ChangeSource {
    /// Its id, unique within the monitored service.
    identifier: String,
    /// The change source's name in Harness.
    name: String,
    /// Where events come from, such as `PagerDuty`, `K8sCluster` or `CustomDeploy`. Harness needs no
    /// source for `HarnessCDNextGen`, and stores none.
    r#type: String,
    /// What the events are: `Deployment`, `Infrastructure`, `Alert` or `FeatureFlag`. Harness goes
    /// by `type` alone.
    category: String,
    /// Whether its events are taken.
    enabled: Option<bool>,
    /// The settings that its type needs, as JSON.
    #[tf(always, with = SPEC)]
    spec: Option<Spec>,
}

#[derive(Block)]
struct Dependency {
    /// The monitored service that is needed.
    #[tf(refers_to = to::MONITORED_SERVICE)]
    monitored_service_identifier: String,
    /// The kind of dependency. Harness has only `KUBERNETES`.
    #[tf(kept)]
    r#type: String,
    /// The `namespace` and the `workload` there, as JSON.
    #[tf(always, with = SPEC)]
    dependency_metadata: Option<Spec>,
}

impl Sources {
    pub fn keep_spelling(&self, service: &mut Document) {
        if let Some(Json::Object(sources)) = service.get_mut("sources") {
            for source in self.health_sources.iter() {
                if let Some(current) =
                    item(sources, "healthSources", "identifier", &source.identifier)
                {
                    keep_spelling(current, "spec", Some(&source.spec));
                }
            }
            if let Some(Json::Array(current)) = sources.get_mut("changeSources") {
                for source in self.change_sources.iter() {
                    source.keep_spelling(current);
                }
            }
        }
        for needed in self.dependencies.iter() {
            let id = &needed.monitored_service_identifier;
            if let Some(current) = item(service, "dependencies", "monitoredServiceIdentifier", id) {
                let metadata = needed.dependency_metadata.as_ref();
                keep_spelling(current, "dependencyMetadata", metadata);
            }
        }
    }
}

/// What Harness works out for a custom source, whatever its spec says.
const WORKED_OUT: [&str; 3] = ["name", "webhookUrl", "webhookCurlCommand"];

impl ChangeSource {
    /// Puts back into the `current` sources what Harness drops or overwrites of this one.
    fn keep_spelling(&self, current: &mut Vec<Json>) {
        let spec = (self.spec.as_ref()).and_then(|spec| spec.parse::<Json>().ok());
        let id = Json::from(self.identifier.as_str());
        let is_same = |source: &&mut Json| source.get("identifier") == Some(&id);
        let Some(Json::Object(source)) = current.iter_mut().find(is_same) else {
            if self.r#type == "HarnessCDNextGen" {
                current.push(json!({
                    "identifier": self.identifier, "name": self.name, "type": self.r#type,
                    "category": self.category, "enabled": self.enabled, "spec": spec,
                }));
            }
            return;
        };
        if let Some(category) = source.get_mut("category") {
            *category = self.category.as_str().into();
        }
        for key in WORKED_OUT
            .iter()
            .filter(|_| self.r#type.starts_with("Custom"))
        {
            let stored = source.get_mut("spec").and_then(|spec| spec.get_mut(key));
            if let Some((stored, written)) =
                stored.zip(spec.as_ref().and_then(|spec| spec.get(key)))
            {
                stored.clone_from(written);
            }
        }
        keep_spelling(source, "spec", self.spec.as_ref());
    }
}

/// The item of `list` whose `key` is `id`.
fn item<'a>(holder: &'a mut Document, list: &str, key: &str, id: &str) -> Option<&'a mut Document> {
    objects_in(holder, list).find(|item| item.get(key).is_some_and(|value| value == id))
}
