use super::links::{self, RuleLink};
use super::spec::{SPEC, Spec, keep_spelling};
use super::{Address, Described, LIST};
use crate::common::*;

/// A service level objective says how reliable a monitored service should be over a period.
#[derive(Resource)]
#[tf(name = "harness_slo", data_source)]
pub struct Slo {
    #[tf(flatten)]
    address: Address,
    /// What is measured, and what is aimed for. Another `type` replaces the SLO.
    #[tf(server_default, inline, replace_when = Request::is_of_another_type)]
    request: Option<Request>,
}

#[derive(Block)]
struct Request {
    #[tf(flatten)]
    described: Described,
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
    fn is_of_another_type(old: &Option<Self>, new: &Option<Self>) -> bool {
        (old.as_ref().zip(new.as_ref())).is_some_and(|(old, new)| old.r#type != new.r#type)
    }
}

impl Slo {
    fn links(&self) -> &[RuleLink] {
        (self.request.as_ref()).map_or(&[], |request| &request.described.notification_rule_refs)
    }
}

const KEY: &str = "serviceLevelObjectiveV2";

impl Lifecycle for Slo {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const UNDECLARED: Undeclared = Undeclared::within(&["notificationRuleRefs", "sloTarget"]);
    const LIST: Option<Listing> = LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let Address { identifier, place } = &self.address;
        let client = api.at(&place.scope());
        let reply = client.get_slo().identifier(identifier);
        let Some(mut reply) = reply.await.found()? else {
            return Ok(None);
        };
        if let (Some(request), Some(held)) = (&self.request, reply.get_mut(KEY)) {
            let period = request.slo_target.first().map(|target| &target.spec);
            keep_spelling(held.get_mut("sloTarget"), "spec", period);
            keep_spelling(Some(held), "spec", Some(&request.spec));
        }
        unwrapped(KEY, reply).map(Some)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.address.place.scope()).only(page);
        each_unwrapped(KEY, api.list_slos().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let place = &self.address.place;
        let client = api.at(&place.scope());
        let reply = client.create_slo().body(&body);
        reply.await?;
        Ok(Document::new())
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let Address { identifier, place } = &self.address;
        let (account, client) = (api.account_id(), api.at(&place.scope()));
        let reply = client.update_slo().identifier(identifier).body(&body);
        let dropped = links::dropped(prior.links(), self.links());
        links::sparing(&client, dropped, reply.into_future()).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let rules = links::named_by(self.find(api).await?);
        let Address { identifier, place } = &self.address;
        let (account, client) = (api.account_id(), api.at(&place.scope()));
        let reply = client.delete_slo().identifier(identifier);
        links::sparing(&client, rules, reply.into_future()).await
    }
}
