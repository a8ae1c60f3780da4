//! Where a monitored service learns of its health, of changes, and of the services that it needs.

use serde_json::json;

use super::spec::{SPEC, Spec, keep_spelling};
use crate::common::*;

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
    monitored_service_identifier: String,
    /// The kind of dependency. Harness has only `KUBERNETES`.
    #[tf(kept)]
    r#type: String,
    /// The `namespace` and the `workload` there, as JSON.
    #[tf(always, with = SPEC)]
    dependency_metadata: Option<Spec>,
}

impl Sources {
    pub fn keep_spelling(&self, held: &mut Json) {
        for source in self.health_sources.iter() {
            let item = item(
                held,
                "/sources/healthSources",
                "identifier",
                &source.identifier,
            );
            keep_spelling(item, "spec", Some(&source.spec));
        }
        for source in self.change_sources.iter() {
            if let Some(Json::Array(sources)) = held.pointer_mut("/sources/changeSources") {
                source.keep_spelling(sources);
            }
        }
        for needed in self.dependencies.iter() {
            let id = &needed.monitored_service_identifier;
            let item = item(held, "/dependencies", "monitoredServiceIdentifier", id);
            keep_spelling(
                item,
                "dependencyMetadata",
                needed.dependency_metadata.as_ref(),
            );
        }
    }
}

/// What Harness works out for a custom source, whatever its spec says.
const WORKED_OUT: [&str; 3] = ["name", "webhookUrl", "webhookCurlCommand"];

impl ChangeSource {
    /// Puts back into the `held` sources what Harness drops or overwrites of this one.
    fn keep_spelling(&self, held: &mut Vec<Json>) {
        let spec = (self.spec.as_ref()).and_then(|spec| spec.parse::<Json>().ok());
        let is_it = |it: &&mut Json| {
            it.get("identifier")
                .is_some_and(|id| *id == self.identifier)
        };
        let Some(source) = held.iter_mut().find(is_it) else {
            if self.r#type == "HarnessCDNextGen" {
                held.push(json!({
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
            let given = source.get_mut("spec").and_then(|spec| spec.get_mut(key));
            if let Some((given, written)) = given.zip(spec.as_ref().and_then(|it| it.get(key))) {
                given.clone_from(written);
            }
        }
        keep_spelling(Some(source), "spec", self.spec.as_ref());
    }
}

/// The item of the list at `pointer` whose `key` is `id`.
fn item<'a>(held: &'a mut Json, pointer: &str, key: &str, id: &str) -> Option<&'a mut Json> {
    let mut items = held.pointer_mut(pointer)?.as_array_mut()?.iter_mut();
    items.find(|item| item.get(key).is_some_and(|own| own == id))
}
