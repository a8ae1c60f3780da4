use std::collections::BTreeSet;

use super::links::{self, RuleLink};
use super::sources::Sources;
use super::spec::restore_unwritten;
use super::{Address, Described, LIST};
use crate::common::*;

/// A monitored service watches the health of a service in an environment.
#[derive(Resource)]
#[tf(name = "harness_monitored_service", data_source)]
pub struct MonitoredService {
    #[tf(flatten)]
    address: Address,
    /// What is watched, and how. Another type, service or environment replaces the monitored service.
    #[tf(server_default, inline, replace_when = Request::watches_another)]
    request: Option<Request>,
}

#[derive(Block)]
#[tf(on_send = Self::drop_unnamed_template)]
struct Request {
    #[tf(flatten)]
    described: Described,
    /// `Application` for a service in one environment, or `Infrastructure` for one that others run on.
    #[tf(kept)]
    r#type: String,
    /// The service.
    #[tf(kept)]
    service_ref: String,
    /// The environment that it runs in.
    #[tf(kept)]
    environment_ref: String,
    /// The environments of an `Infrastructure` service. They take the place of `environment_ref`.
    #[tf(always, kept)]
    environment_ref_list: Unordered<String>,
    #[tf(flatten)]
    sources: Sources,
    /// The template that it was made from. Harness notes this when it is made, and never again.
    #[tf(suppress_diff, kept, at = "template.templateRef")]
    template_ref: Option<String>,
    /// The version of that template.
    #[tf(suppress_diff, kept, at = "template.versionLabel")]
    version_label: Option<String>,
    /// Has no effect.
    #[tf(no_effect, deprecated = "Turn monitoring on or off in Harness.")]
    enabled: Option<bool>,
}

impl Request {
    fn watches_another(old: &Option<Self>, new: &Option<Self>) -> bool {
        old.as_ref().zip(new.as_ref()).is_some_and(|(old, new)| {
            (&old.r#type, &old.service_ref) != (&new.r#type, &new.service_ref)
                || old.environments() != new.environments()
        })
    }

    fn environments(&self) -> BTreeSet<&String> {
        match self.environment_ref_list.is_empty() {
            true => BTreeSet::from([&self.environment_ref]),
            false => self.environment_ref_list.iter().collect(),
        }
    }

    fn drop_unnamed_template(&self, body: &mut Document) -> Result<()> {
        if body.at("template.templateRef").is_none() {
            body.remove("template");
        }
        Ok(())
    }
}

impl MonitoredService {
    fn links(&self) -> &[RuleLink] {
        (self.request.as_ref()).map_or(&[], |request| &request.described.notification_rule_refs)
    }
}

const KEY: &str = "monitoredService";
const ENVIRONMENTS: &str = "environmentRefList";

impl Lifecycle for MonitoredService {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["dependencies", "notificationRuleRefs", "sources"]);
    const LIST: Option<Listing> = LIST;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.address.place.scope());
        let reply = api
            .get_monitored_service()
            .identifier(&self.address.identifier);
        let Some(mut reply) = reply.await.found()? else {
            return Ok(None);
        };
        if let (Some(request), Some(held)) = (&self.request, reply.get_mut(KEY)) {
            request.sources.keep_spelling(held);
        }
        // Harness keeps only the list, and fills in both forms from it.
        let mut held = unwrapped(KEY, reply)?;
        match &self.request {
            Some(request) if !request.environment_ref_list.is_empty() => {
                held.put("environmentRef", request.environment_ref.clone());
            }
            _ if held.at("environmentRefList.1").is_none() => drop(held.remove(ENVIRONMENTS)),
            _ => {}
        }
        Ok(Some(held))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = api.at(&self.address.place.scope()).only(page);
        each_unwrapped(KEY, api.list_monitored_services().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let api = api.at(&self.address.place.scope());
        api.create_monitored_service().body(&body).await?;
        Ok(Document::new())
    }

    fn preserve(&self, _: &Document, body: &mut Document) {
        restore_unwritten(body);
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let api = api.at(&self.address.place.scope());
        let reply = api.update_monitored_service().identifier(&self.address.identifier).body(&body);
        let dropped = links::dropped(prior.links(), self.links());
        links::sparing(&api, dropped, reply.into_future()).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let rules = links::named_by(self.find(api).await?);
        let api = api.at(&self.address.place.scope());
        let reply = api.delete_monitored_service().identifier(&self.address.identifier);
        links::sparing(&api, rules, reply.into_future()).await
    }
}
