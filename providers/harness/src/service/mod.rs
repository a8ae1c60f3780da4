//! Services. The kinds share one set of calls and one space of names in an application.

mod ami;
mod aws_codedeploy;
mod aws_lambda;
mod ecs;
mod helm;
mod kubernetes;
#[allow(clippy::module_inception, reason = "each type has a file of its name")]
mod service;
mod ssh;
mod tanzu;
mod winrm;

use harness_first_gen_api::{FirstGen, YamlKind};
use provider_core::{Block, Choice, Creation, Document, Lifecycle, Listing, Result, Set, Types};

use crate::common::{
    AppEntity, AppFile, Variable, list_files, listed_by, permission_cache_lock, require_distinct,
    variables_as_written,
};

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Services");
    types.resource::<ami::Ami>();
    types.resource::<aws_codedeploy::CodeDeploy>();
    types.resource::<aws_lambda::Lambda>();
    types.resource::<ecs::Ecs>();
    types.resource::<helm::Helm>();
    types.resource::<kubernetes::Kubernetes>();
    types.resource::<ssh::Ssh>();
    types.resource::<tanzu::Tanzu>();
    types.resource::<winrm::WinRm>();
    types.data_source::<service::AnyService>();
}

/// The part that every kind of service flattens.
#[derive(Block)]
#[tf(is = "type = SERVICE", check(Self::check, needs(variable)))]
pub struct Service {
    #[tf(flatten)]
    entity: AppEntity,
    /// What it is for.
    description: Option<String>,
    /// A value that its manifests and scripts can use, and that an environment can override.
    #[tf(at = "configVariables")]
    variable: Set<Variable>,
}

#[derive(Choice)]
enum HelmVersion {
    V2,
    V3,
    V380,
}

const VARIABLES: &str = "configVariables";

impl Lifecycle for Service {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{app_id}/{id}"];
    const LIST: Option<Listing> = listed_by(&["app_id"]);
    const CREATION: Creation = Creation::Overwrites;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let Some(mut service) = self.file().find(api).await? else {
            return Ok(None);
        };
        let written: Vec<_> = self.variable.iter().map(|own| (None, own)).collect();
        variables_as_written(api, &mut service, VARIABLES, &written).await?;
        Ok(Some(service))
    }

    async fn list(&self, api: &FirstGen, _: Option<usize>) -> Result<Vec<Document>> {
        list_files(api, YamlKind::Service, Some(&self.entity.app_id)).await
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        self.file().create(api, body).await
    }

    async fn after_create(&self, api: &FirstGen, body: Document) -> Result<()> {
        self.file().after_create(api, body).await
    }

    async fn update(&self, api: &FirstGen, body: Document, _: &Self) -> Result<Option<Document>> {
        let is_unmanaged = |key: &str| !["description", VARIABLES].contains(&key);
        self.file().update(api, body, is_unmanaged).await
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        self.file().delete(api).await
    }

    fn lock(&self) -> Option<String> {
        permission_cache_lock()
    }
}

impl Service {
    fn file(&self) -> AppFile<'_> {
        self.entity.file(YamlKind::Service)
    }

    fn check(&self) -> Result<()> {
        let names = self.variable.iter().map(|own| format!("`{}`", own.name));
        require_distinct("variable", names)
    }
}
