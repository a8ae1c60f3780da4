use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Block, Document, Json, Listing, Resource, Result, Set, Undeclared, Unordered};

use super::links::{self, RuleLink};
use super::spec::{SPEC, Spec, keep_spelling};
use super::{Details, Key, LIST};
use crate::common::{InProject, Scoped};
use crate::rest::Rest;

/// A service level objective says how reliable a monitored service should be over a period.
#[derive(Resource)]
#[tf(name = "harness_slo", data_source)]
pub struct Slo {
    #[tf(flatten)]
    key: Key,
    /// What is measured, and what is aimed for. Another `type` replaces the SLO.
    #[tf(server_default, inline, replace_when = Request::is_of_another_type)]
    request: Option<Request>,
}

#[derive(Block)]
struct Request {
    #[tf(flatten)]
    details: Details,
    /// The user journeys that it stands for.
    #[tf(required)]
    user_journey_refs: Unordered<String>,
    /// `Simple` for one with its own indicator, or `Composite` for a weighted sum of others.
    #[tf(kept)]
    r#type: String,
    /// The monitored service and the indicator, or the objectives and their weights, as JSON.
    #[tf(with = SPEC)]
    spec: Spec,
    /// The aim.
    #[tf(required, merged, between = 1..=1)]
    slo_target: Set<Target>,
}

#[derive(Block)]
struct Target {
    /// The kind of period: `Rolling`, or `Calender` as Harness spells it.
    r#type: String,
    /// The share of the period, or of its requests, that must be good.
    slo_target_percentage: f64,
    /// The period, as JSON.
    #[tf(with = SPEC)]
    spec: Spec,
}

impl Request {
    fn is_of_another_type(prior: &Option<Self>, planned: &Option<Self>) -> bool {
        (prior.as_ref().zip(planned.as_ref()))
            .is_some_and(|(prior, planned)| prior.r#type != planned.r#type)
    }
}

impl Slo {
    fn links(&self) -> &[RuleLink] {
        (self.request.as_ref()).map_or(&[], |request| &request.details.notification_rule_refs)
    }
}

impl Rest for Slo {
    const OPERATIONS: Operations = operations::SLO;
    const IMPORT: &[&str] = InProject::IMPORT;
    const UNDECLARED: Undeclared = Undeclared::within(&["notificationRuleRefs", "sloTarget"]);
    const LIST: Option<Listing> = LIST;

    fn address(&self) -> Address {
        self.key.address()
    }

    fn normalize(&self, mut current: Document) -> Document {
        if let Some(request) = &self.request {
            if let Some(Json::Object(target)) = current.get_mut("sloTarget") {
                let period = request.slo_target.first().map(|target| &target.spec);
                keep_spelling(target, "spec", period);
            }
            keep_spelling(&mut current, "spec", Some(&request.spec));
        }
        current
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let dropped = links::dropped(prior.links(), self.links());
        links::sparing(api, dropped, api.update(body)).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        links::delete(api).await
    }
}
