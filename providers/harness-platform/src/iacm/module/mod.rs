mod facts;
mod list;
mod testing;

use harness_platform_api::{Address, Api, Operations, Parse, Platform, Scope, operations};
use provider_core::{
    Dependents, Document, Error, Failure, Items, Listing, Resource, Result, Types,
};
use serde::Deserialize;

use self::facts::{HowTested, Onboarding};
use crate::common::{listed_by, with_name};
use crate::rest::{Rest, RestTypes};
use crate::to;

pub fn types(types: &mut Types<Platform>) {
    types.rest::<Module>();
    types.rest::<testing::Testing>();
    types.data_source::<list::Modules>();
}

/// The listing of a type whose items are the account's modules.
const MODULES: Option<Listing> = listed_by(&[], Items::Whole);

/// A module in the account's private registry. Its versions are the tags of its repository.
#[derive(Resource)]
#[tf(
    name = "harness_infra_module",
    rename_all = "snake_case",
    exactly_one_of(repository_branch, repository_commit),
    data_source(
        id,
        name,
        system,
        description,
        tags,
        repository,
        repository_branch,
        repository_commit,
        repository_connector,
        repository_path,
        repository_url,
        git_tag_style,
        storage_type,
        onboarding_pipeline,
        onboarding_pipeline_org,
        onboarding_pipeline_project,
        onboarding_pipeline_sync,
        created,
        synced,
        versions
    )
)]
pub struct Module {
    /// The id that Harness gives it. A data source takes this, or `name` and `system`.
    #[tf(computed)]
    id: String,
    /// The name in the module's source address.
    name: String,
    /// The provider that it is written for, in lowercase letters, such as `aws`.
    system: String,
    /// What it is for.
    description: Option<String>,
    /// Words to find it by, as one string.
    #[tf(server_default)]
    tags: Option<String>,
    /// The repository that holds it.
    repository: Option<String>,
    /// The branch from which its documentation is read.
    repository_branch: Option<String>,
    /// The tag from which its documentation is read.
    repository_commit: Option<String>,
    /// The connector to the repository. Leave it out for Harness Code.
    #[tf(refers_to = to::CONNECTOR_OF_MODULE)]
    repository_connector: Option<String>,
    /// The organization of that connector, unless it is the account's.
    #[tf(at = "org")]
    connector_org: Option<String>,
    /// The project of that connector, if it is a project's.
    #[tf(at = "project")]
    connector_project: Option<String>,
    /// Its folder in the repository.
    repository_path: Option<String>,
    /// Which tags are its versions, such as `network-*`, in a repository of several modules.
    #[tf(server_default)]
    git_tag_style: Option<String>,
    /// How Harness keeps its versions, such as `artifact`.
    #[tf(server_default)]
    storage_type: Option<String>,
    #[tf(flatten)]
    onboarding: Onboarding,
    /// The address of the repository.
    #[tf(set_by_server)]
    #[tf(follows(repository, repository_connector, connector_org, connector_project))]
    #[tf(warning = "Harness sets it, so leave it out.")]
    repository_url: Option<String>,
    /// The versions that Harness has found.
    #[tf(set_by_server, volatile, changes_when = Self::syncs)]
    #[tf(warning = "Harness sets it, so leave it out.")]
    versions: Vec<String>,
    /// When it was made, in Unix time.
    #[tf(set_by_server, warning = "Harness sets it, so leave it out.")]
    created: Option<i64>,
    /// When its tags were last read, in Unix time.
    #[tf(set_by_server, volatile, warning = "Harness sets it, so leave it out.")]
    synced: Option<i64>,
    /// The account that holds it.
    #[tf(data_source_only, lookup)]
    account: Option<String>,
    /// The same as `connector_org`.
    #[tf(data_source_only, lookup)]
    org: Option<String>,
    /// The same as `connector_project`.
    #[tf(data_source_only, lookup)]
    project: Option<String>,
    /// Why Harness could not read it, if it could not.
    #[tf(data_source_only, lookup)]
    module_error: Option<String>,
    /// When it last changed, in Unix time.
    #[tf(data_source_only, lookup)]
    updated: Option<i64>,
    /// Whether its pull requests are tested.
    #[tf(data_source_only, lookup)]
    testing_enabled: Option<bool>,
    #[tf(flatten)]
    tests: HowTested,
}

/// What tells the modules of one name apart.
#[derive(Deserialize)]
struct Key {
    id: Option<String>,
    system: Option<String>,
}

impl Rest for Module {
    const OPERATIONS: Operations = operations::INFRA_MODULE;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = MODULES;

    fn address(&self) -> Address {
        Address::new(Scope::ACCOUNT).identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if !self.id.is_empty() {
            return Ok(api.get().await?);
        }
        if self.name.is_empty() || self.system.is_empty() {
            return Err(Error::new("Give `id`, or `name` and `system`."));
        }
        let is_for_system = |key: Key| key.system.as_ref() == Some(&self.system);
        let mut modules = api.list(None).await?;
        modules.retain(|module| module.parse().is_ok_and(is_for_system));
        with_name(&self.name, modules)
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        self.sync_if_asked(api).await
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        api.update(body).await?;
        self.sync_if_asked(api).await?;
        Ok(None)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its testing", []))
    }
}

impl Module {
    fn syncs(_: &Self, planned: &Self) -> bool {
        planned.onboarding.onboarding_pipeline_sync == Some(true)
    }

    /// Saving a module does not read the tags that its repository has already.
    async fn sync_if_asked(&self, api: &Api) -> Result<()> {
        if self.onboarding.onboarding_pipeline_sync != Some(true) {
            return Ok(());
        }
        let id = match self.id.as_str() {
            "" => self.find(api).await?.unwrap_or_default().parse::<Key>()?.id,
            id => Some(id.to_owned()),
        };
        let missing = || Error::new("The registry does not list it.").of_kind(Failure::NotFound);
        let id = id.ok_or_else(missing)?;
        Ok(api.sync_infra_module().identifier(id).await?)
    }
}
