use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Creation, Document, DocumentExt, Error, Items, Listing, Resource, Result, Undeclared,
    wait_until,
};

use super::argo::metadata::{ManagedFields, Metadata, undeclared_in};
use super::argo::project::Rules;
use super::place::{OnAgent, by_agent};
use crate::common::wrapped;
use crate::rest::Rest;

/// An Argo CD project limits what its applications may deploy, from where, to where and when.
#[derive(Resource)]
#[tf(name = "harness_gitops_app_project", data_source)]
pub struct AppProject {
    #[tf(flatten)]
    on: OnAgent,
    /// Its name, by which the data source finds it. The resource takes it from `metadata`.
    #[tf(server_default, lookup, suppress_diff, unsent, kept)]
    #[tf(at = "project.metadata.name")]
    query_name: Option<String>,
    /// The project as Argo CD knows it.
    project: Manifest,
    /// Lets the create overwrite a project that exists.
    #[tf(suppress_diff, unread)]
    upsert: Option<bool>,
}

#[derive(Block)]
struct Manifest {
    /// Its Kubernetes metadata.
    metadata: ProjectMetadata,
    /// What its applications may do.
    spec: Rules,
}

#[derive(Block)]
struct ProjectMetadata {
    #[tf(flatten)]
    common: Metadata,
    /// Its labels.
    labels: BTreeMap<String, String>,
    /// What must finish before Kubernetes deletes it.
    finalizers: Vec<String>,
    /// The cluster that holds the object. Current versions of Kubernetes ignore it.
    #[tf(kept)]
    cluster_name: Option<String>,
    /// Its version in Kubernetes, which changes with each write.
    #[tf(set_by_server, volatile, warning = "Kubernetes chooses this value.")]
    resource_version: Option<String>,
    /// It has no effect.
    #[tf(no_effect, suppress_diff)]
    #[tf(warning = "Kubernetes keeps these records itself.")]
    managed_fields: Vec<ManagedFields>,
}

impl Rest for AppProject {
    const OPERATIONS: Operations = operations::GITOPS_PROJECT;
    const IMPORT: &[&str] = &[
        "{agent_id}/{query_name}",
        "{org_id}/{agent_id}/{query_name}",
        "{org_id}/{project_id}/{agent_id}/{query_name}",
    ];
    const ID: &str = "{query_name}";
    // Argo CD answers with a project that exists, if its specification is the same.
    const CREATION: Creation = Creation::Overwrites;
    const UNDECLARED: Undeclared = undeclared_in!("project");
    const LIST: Option<Listing> = by_agent(Items::Whole);

    /// The calls that take the name add it, since it may be missing.
    fn address(&self) -> Address {
        self.on.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = api.for_identifier(self.name()?).get().await?;
        Ok(found.map(|project| self.wrap(api, project)))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let projects = api.list(None).await?.into_iter();
        Ok(projects.map(|project| self.wrap(api, project)).collect())
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(self.wrap(api, api.create(body).await?))
    }

    /// Kubernetes takes an update only of the version that it holds, which Argo CD changes too.
    fn preserve(&self, current: &Document, body: &mut Document) {
        const VERSION: &str = "project.metadata.resourceVersion";
        body.put(VERSION, current.at(VERSION).cloned());
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        let updated = api.for_identifier(self.name()?).update(body).await?;
        Ok(updated.map(|project| self.wrap(api, project)))
    }

    /// An application outlives its own delete for as long as its finalizers take.
    async fn delete(&self, api: &Api) -> Result<()> {
        let name = self.name()?;
        let what = format!("the applications of the project {name:?} to be deleted");
        wait_until(&what, || async {
            match api.for_identifier(name).delete().await {
                Err(error) if error.to_string().contains("project is referenced by") => Ok(None),
                reply => Ok(Some(reply?)),
            }
        })
        .await
    }
}

impl AppProject {
    fn name(&self) -> Result<&str> {
        let name = self.project.metadata.common.name.as_deref();
        let name = name.or(self.query_name.as_deref());
        name.ok_or_else(|| Error::new("Give the project's name."))
    }

    fn wrap(&self, api: &Api, project: Document) -> Document {
        self.on.named_in(api, wrapped("project", project))
    }
}
