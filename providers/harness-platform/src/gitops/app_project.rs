use std::collections::BTreeMap;

use super::argo::metadata::{ManagedFields, Metadata, undeclared_in};
use super::argo::project::Rules;
use super::place::{OnAgent, by_agent};
use super::wire::{holding, request};
use crate::common::*;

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

impl Lifecycle for AppProject {
    type Api = Platform;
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

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let client = self.on.client(api);
        let reply = client
            .get_gitops_project()
            .agent(&self.on.agent_id)
            .identifier(self.name()?);
        let found = reply.await.found()?;
        found
            .map(|found| Ok(self.described(api, holding("metadata.name", found)?)))
            .transpose()
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let reply = self
            .on
            .client(api)
            .list_gitops_projects()
            .agent(&self.on.agent_id)
            .await?;
        Ok(objects_at(&reply, "items")
            .map(|item| self.described(api, item.clone()))
            .collect())
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (client, body) = (self.on.client(api), request(body, &["project", "upsert"]));
        let reply = client
            .create_gitops_project()
            .agent(&self.on.agent_id)
            .body(&body)
            .await?;
        Ok(self.described(api, reply))
    }

    /// Kubernetes takes an update only of the version that it holds, which Argo CD changes too.
    fn preserve(&self, current: &Document, body: &mut Document) {
        const VERSION: &str = "project.metadata.resourceVersion";
        body.put(VERSION, current.at(VERSION).cloned());
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (client, body) = (self.on.client(api), request(body, &["project"]));
        let reply = client
            .update_gitops_project()
            .agent(&self.on.agent_id)
            .identifier(self.name()?)
            .body(&body);
        Ok(Some(self.described(api, reply.await?)))
    }

    /// An application outlives its own delete for as long as its finalizers take.
    async fn delete(&self, api: &Platform) -> Result<()> {
        let (api, name) = (self.on.client(api), self.name()?);
        let what = format!("the applications of the project {name:?} to be deleted");
        wait_until(&what, || async {
            match api
                .delete_gitops_project()
                .agent(&self.on.agent_id)
                .identifier(name)
                .await
            {
                Err(error) if error.to_string().contains("project is referenced by") => Ok(None),
                reply => Ok(Some(reply?)),
            }
        })
        .await
    }
}

impl AppProject {
    fn name(&self) -> Result<&str> {
        let name = self
            .project
            .metadata
            .common
            .name
            .as_deref()
            .or(self.query_name.as_deref());
        name.ok_or_else(|| Error::new("Give the project's name."))
    }

    fn described(&self, api: &Platform, project: Document) -> Document {
        self.on.named_in(api, wrapped("project", project))
    }
}
