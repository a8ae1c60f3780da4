use std::collections::BTreeSet;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Document, DocumentExt, Listing, Resource, Result, Undeclared, Unordered,
};

use super::links::{self, RuleLink};
use super::sources::Sources;
use super::spec::restore_unwritten;
use super::{Details, Key, LIST};
use crate::common::{InProject, Scoped};
use crate::rest::Rest;
use crate::to;

/// A monitored service watches the health of a service in an environment.
#[derive(Resource)]
#[tf(name = "harness_monitored_service", data_source)]
pub struct MonitoredService {
    #[tf(flatten)]
    key: Key,
    /// What is watched, and how. Another type, service or environment replaces the monitored service.
    #[tf(server_default, inline, replace_when = Request::watches_another)]
    request: Option<Request>,
}

#[derive(Block)]
#[tf(on_send = Self::drop_unnamed_template)]
struct Request {
    #[tf(flatten)]
    details: Details,
    /// `Application` for a service in one environment, or `Infrastructure` for one that others run on.
    #[tf(kept)]
    r#type: String,
    /// The service.
    #[tf(kept, refers_to = to::SERVICE)]
    service_ref: String,
    /// The environment that it runs in.
    #[tf(kept, refers_to = to::ENVIRONMENT)]
    environment_ref: String,
    /// The environments of an `Infrastructure` service. They take the place of `environment_ref`.
    #[tf(always, kept)]
    environment_ref_list: Unordered<String>,
    #[tf(flatten)]
    sources: Sources,
    /// The template that it was made from. Harness notes this when it is made, and never again.
    #[tf(suppress_diff, kept, at = "template.templateRef")]
    #[tf(refers_to = to::TEMPLATE)]
    template_ref: Option<String>,
    /// The version of that template.
    #[tf(suppress_diff, kept, at = "template.versionLabel")]
    version_label: Option<String>,
    /// Has no effect.
    #[tf(no_effect, deprecated = "Turn monitoring on or off in Harness.")]
    enabled: Option<bool>,
}

impl Request {
    fn watches_another(prior: &Option<Self>, planned: &Option<Self>) -> bool {
        prior
            .as_ref()
            .zip(planned.as_ref())
            .is_some_and(|(prior, planned)| {
                (&prior.r#type, &prior.service_ref) != (&planned.r#type, &planned.service_ref)
                    || prior.environments() != planned.environments()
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
        (self.request.as_ref()).map_or(&[], |request| &request.details.notification_rule_refs)
    }
}

impl Rest for MonitoredService {
    const OPERATIONS: Operations = operations::MONITORED_SERVICE;
    const IMPORT: &[&str] = InProject::IMPORT;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["dependencies", "notificationRuleRefs", "sources"]);
    const LIST: Option<Listing> = LIST;

    fn address(&self) -> Address {
        self.key.address()
    }

    fn normalize(&self, mut current: Document) -> Document {
        if let Some(request) = &self.request {
            request.sources.keep_spelling(&mut current);
        }
        // Harness keeps only the list, and fills in both forms from it.
        match &self.request {
            Some(request) if !request.environment_ref_list.is_empty() => {
                current.put("environmentRef", request.environment_ref.clone());
            }
            _ if current.at("environmentRefList.1").is_none() => {
                current.remove("environmentRefList");
            }
            _ => {}
        }
        current
    }

    fn preserve(&self, _: &Document, body: &mut Document) {
        restore_unwritten(body);
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let dropped = links::dropped(prior.links(), self.links());
        links::sparing(api, dropped, api.update(body)).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        links::delete(api).await
    }
}
