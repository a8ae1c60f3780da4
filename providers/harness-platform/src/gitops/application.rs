use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{
    Block, Document, DocumentExt, Error, Items, Listing, Resource, Result, Undeclared, Unordered,
};

use super::argo::metadata::{Metadata, Object, Revision, undeclared_in};
use super::argo::renderers::{Ksonnet, Variable};
use super::argo::spec::{Source, Spec, SyncPolicy};
use super::place::{OnAgent, by_agent};
use crate::common::{InProject, wrapped};
use crate::rest::Rest;
use crate::to;

/// An Argo CD application keeps a cluster in step with manifests in a repository.
#[derive(Resource)]
#[tf(name = "harness_gitops_applications", data_source, check(Self::check, needs(name)), on_send = Self::put_name)]
pub struct Application {
    #[tf(flatten)]
    on: OnAgent<InProject>,
    /// Its name, in Harness and in Kubernetes.
    #[tf(key)]
    name: String,
    /// The `harness_gitops_cluster` that it deploys to, with its scope's prefix.
    #[tf(at = "clusterIdentifier", refers_to = to::CLUSTER)]
    cluster_id: String,
    /// The `harness_gitops_repository` of its `source`, with its scope's prefix.
    #[tf(at = "repoIdentifier", refers_to = to::GITOPS_REPOSITORY)]
    repo_id: Option<String>,
    /// The repositories of its `sources`, each with its scope's prefix.
    #[tf(at = "repoIdentifiers", refers_to = to::GITOPS_REPOSITORY)]
    repo_ids: Unordered<String>,
    /// Lets it use repositories that Harness does not know, in place of `repo_id` or `repo_ids`.
    skip_repo_validation: Option<bool>,
    /// The application as Argo CD knows it.
    #[tf(read_at = "app")]
    application: Manifest,
    /// Lets the create overwrite an application that exists.
    #[tf(suppress_diff, kept)]
    upsert: Option<bool>,
    /// Has Argo CD check the sources and the destination before it saves.
    #[tf(suppress_diff, kept)]
    validate: Option<bool>,
    #[tf(flatten)]
    deletion: Deletion,
    #[tf(flatten)]
    unused: Unused,
}

#[derive(Block)]
struct Deletion {
    /// Makes a destroy delete what the application has deployed too.
    #[tf(local, read_at = "cascade")]
    request_cascade: Option<bool>,
    /// How that goes: `foreground` or `background`. It counts only with `request_cascade`.
    #[tf(local, read_at = "propagationPolicy")]
    request_propagation_policy: Option<String>,
    /// Makes a destroy remove the application's finalizers first.
    #[tf(local, read_at = "removeExistingFinalizers")]
    options_remove_existing_finalizers: Option<bool>,
    /// Makes a destroy remove it from Harness even if the agent cannot delete it.
    #[tf(local)]
    force_delete: Option<bool>,
}

#[derive(Block)]
struct Unused {
    /// It has no effect.
    #[tf(no_effect, suppress_diff, lookup)]
    #[tf(deprecated = "`name` identifies an application.")]
    identifier: Option<String>,
    /// It has no effect.
    #[tf(no_effect, read_at = "kind")]
    #[tf(warning = "Harness is not sent this value.")]
    kind: Option<String>,
    /// It has no effect.
    #[tf(no_effect, read_at = "project")]
    #[tf(warning = "Set `application.spec.project` in its place.")]
    project: Option<String>,
}

#[derive(Block)]
struct Manifest {
    /// Its Kubernetes metadata.
    metadata: ApplicationMetadata,
    /// What it deploys, where to, and when.
    spec: Option<Spec<ApplicationSource, SyncPolicy>>,
}

#[derive(Block)]
struct ApplicationMetadata {
    #[tf(flatten)]
    common: Metadata,
    #[tf(flatten)]
    revision: Revision,
    /// What must finish before Kubernetes deletes it, such as
    /// `resources-finalizer.argocd.argoproj.io`.
    #[tf(server_default)]
    finalizers: Vec<String>,
    /// A prefix for a generated name. Kubernetes ignores it, since the application has a name.
    #[tf(kept)]
    generate_name: Option<String>,
    /// The cluster that holds the object. Current versions of Kubernetes ignore it.
    #[tf(server_default, kept)]
    cluster_name: Option<String>,
    /// A Kubernetes object whose deletion deletes the application.
    #[tf(server_default)]
    owner_references: Vec<Owner>,
}

#[derive(Block)]
struct Owner {
    /// The owner's API version.
    api_version: Option<String>,
    /// Its kind.
    kind: Option<String>,
    /// Its name.
    name: Option<String>,
    /// Its Kubernetes id.
    uid: Option<String>,
    /// Whether it is the controller of the application.
    controller: Option<bool>,
    /// Whether its deletion in the foreground waits for that of the application.
    block_owner_deletion: Option<bool>,
}

#[derive(Block)]
struct ApplicationSource {
    #[tf(flatten)]
    common: Source<ExternalVariables>,
    /// The name that Argo CD shows for it, among `sources`.
    name: Option<String>,
    /// Renders it with Ksonnet, which current versions of Argo CD lack.
    #[tf(merged)]
    ksonnet: Vec<Ksonnet>,
}

#[derive(Block)]
struct ExternalVariables {
    /// An external variable.
    ext_vars: Vec<Variable>,
}

impl Rest for Application {
    const OPERATIONS: Operations = operations::GITOPS_APPLICATION;
    const IMPORT: &[&str] = &["{org_id}/{project_id}/{agent_id}/{name}"];
    const ID: &str = "{name}";
    const UNDECLARED: Undeclared = undeclared_in!("application");
    const LIST: Option<Listing> = by_agent(Items::Summaries);

    /// Argo CD cascades a delete unless it is told not to, so each flag is always sent. It refuses
    /// a propagation policy where it does not cascade.
    fn address(&self) -> Address {
        let deletion = &self.deletion;
        let cascades = deletion.request_cascade.unwrap_or_default();
        let policy = deletion.request_propagation_policy.as_deref();
        (self.on.address().identifier(&self.name))
            .cluster_identifier(&self.cluster_id)
            .repo_identifier(self.repo_id.as_deref())
            .repo_identifiers(self.repo_ids.iter())
            .skip_repo_validation(self.skip_repo_validation)
            .force_delete(deletion.force_delete.unwrap_or_default())
            .remove_finalizers(deletion.options_remove_existing_finalizers == Some(true))
            .cascade(cascades)
            .propagation_policy(policy.filter(|_| cascades))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let items: Vec<Object> = api.list(None).await?.parse()?;
        let names = items.into_iter().filter_map(Object::name);
        let summary = |name| self.on.named_in(api, wrapped("name", name));
        Ok(names.map(summary).collect())
    }

    fn upserts(&self) -> bool {
        self.upsert == Some(true)
    }
}

impl Application {
    /// Harness would store it under one name, and be asked for it under the other.
    fn check(&self) -> Result<()> {
        match &self.application.metadata.common.name {
            Some(inner) if *inner != self.name => {
                let message = format!(
                    "`name` is `{}`, but `metadata.name` is `{inner}`.",
                    self.name
                );
                Err(Error::new(message)
                    .at("name")
                    .with_hint("Make the two the same."))
            }
            _ => Ok(()),
        }
    }

    fn put_name(&self, body: &mut Document) -> Result<()> {
        body.put("application.metadata.name", self.name.as_str());
        Ok(())
    }
}
