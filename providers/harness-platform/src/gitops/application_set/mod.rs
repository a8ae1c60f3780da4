mod generator;
mod pull_request;
mod scm;
mod spec;
mod template;

use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{Block, Document, DocumentExt, Items, Listing, Resource, Result, Undeclared};
use serde::Deserialize;

use super::argo::metadata::{Metadata, Object, Revision, undeclared_in};
use super::place::{OnAgent, by_agent};
use crate::common::InProject;
use crate::rest::Rest;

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

#[derive(Deserialize)]
struct Item {
    appset: Object,
}

impl Rest for ApplicationSet {
    const OPERATIONS: Operations = operations::GITOPS_APPLICATION_SET;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{agent_id}/{identifier}"];
    const UNDECLARED: Undeclared = undeclared_in!("applicationset");
    const LIST: Option<Listing> = by_agent(Items::Summaries);

    fn address(&self) -> Address {
        self.on.address().identifier(&self.identifier)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if !self.identifier.is_empty() {
            return Ok(api.get().await?);
        }
        let name = self.applicationset.metadata.common.name.as_deref();
        let is_same = |item: Item| name.is_some() && item.appset.name().as_deref() == name;
        let mut sets = api.list(None).await?.into_iter();
        Ok(sets.find(|set| set.parse().is_ok_and(is_same)))
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let uid = prior.applicationset.metadata.revision.uid.as_str();
        body.put("applicationset.metadata.uid", uid);
        Ok(api.update(body).await?)
    }
}
