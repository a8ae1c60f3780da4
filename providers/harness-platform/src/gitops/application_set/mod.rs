mod generator;
mod pull_request;
mod scm;
mod spec;
mod template;

use super::argo::metadata::{Metadata, Revision, undeclared_in};
use super::place::{OnAgent, by_agent};
use super::wire::{holding, request};
use crate::common::*;

/// An Argo CD application set makes an application from a template for each result of its
/// generators.
#[derive(Resource)]
#[tf(name = "harness_gitops_applicationset")]
pub struct ApplicationSet {
    #[tf(flatten)]
    on: OnAgent<InProject>,
    /// The id that Harness gave the set.
    #[tf(computed, kept)]
    identifier: String,
    /// The set as Argo CD knows it.
    #[tf(read_at = "appset")]
    applicationset: Manifest,
    /// Lets the create overwrite a set that exists.
    #[tf(suppress_diff, unread)]
    upsert: Option<bool>,
}

#[derive(Block)]
struct Manifest {
    /// Its Kubernetes metadata.
    metadata: SetMetadata,
    /// Which applications it makes, and how it keeps them.
    spec: spec::SetSpec,
}

#[derive(Block)]
struct SetMetadata {
    #[tf(flatten)]
    common: Metadata,
    #[tf(flatten)]
    revision: Revision,
}

const NAME: &str = "appset.metadata.name";

impl Lifecycle for ApplicationSet {
    type Api = Platform;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{agent_id}/{identifier}"];
    const UNDECLARED: Undeclared = undeclared_in!("applicationset");
    const LIST: Option<Listing> = by_agent(Items::Summaries);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        if self.identifier.is_empty() {
            let name = self.applicationset.metadata.common.name.as_deref();
            let mut listed = self.list(api, None).await?.into_iter();
            return Ok(listed.find(|set| name.is_some() && set.text_at(NAME) == name));
        }
        let api = self.on.client(api);
        let reply = api
            .get_gitops_application_set()
            .identifier(&self.identifier)
            .agent_identifier(&self.on.agent_id);
        let found = reply.await.found()?;
        found.map(|found| holding(NAME, found)).transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let api = self.on.client(api).only(page);
        Ok(api
            .list_gitops_application_sets()
            .agent(&self.on.agent_id)
            .await?)
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (
            self.on.client(api),
            request(body, &["applicationset", "upsert"]),
        );
        Ok(api
            .create_gitops_application_set()
            .agent_identifier(&self.on.agent_id)
            .body(&body)
            .await?)
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        body.put(
            "applicationset.metadata.uid",
            prior.applicationset.metadata.revision.uid.as_str(),
        );
        let (api, body) = (
            self.on.client(api),
            request(body, &["applicationset", "upsert"]),
        );
        Ok(Some(
            api.update_gitops_application_set()
                .agent_identifier(&self.on.agent_id)
                .body(&body)
                .await?,
        ))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = self.on.client(api);
        Ok(api
            .delete_gitops_application_set()
            .identifier(&self.identifier)
            .agent_identifier(&self.on.agent_id)
            .await?)
    }
}
