use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Document, Resource, Result, Yaml};

use super::target::{Target, cannot, preserve};

use crate::git::{GitArguments, GitAware, GitStored};
use crate::to;

/// What differs in an environment, an infrastructure or a cluster, through the API that returns
/// the YAML as it was written. It manages the same objects as `harness_service_overrides_v2`. An
/// override cannot be moved to Git, or to another file.
#[derive(Resource)]
#[tf(name = "harness_overrides", calls = GitAware::<Self>, data_source)]
pub struct Overrides {
    #[tf(flatten)]
    target: Target,
    /// The `variables`, `manifests` and `configFiles` to override. Leave it out to edit them in
    /// Harness or in Git.
    #[tf(server_default, mentions = to::in_yaml)]
    yaml: Option<Yaml>,
}

impl GitStored for Overrides {
    const OPERATIONS: Operations = Operations {
        list: Some(&operations::LIST_SERVICE_OVERRIDES),
        ..operations::OVERRIDE
    };
    const CREATED_AT: Option<&str> = None;

    fn address(&self) -> Address {
        self.target.address()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.target.storage
    }

    async fn get(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?.map(|it| self.target.with_own_prefixes(it)))
    }

    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()> {
        preserve("yaml", current, body);
        Ok(())
    }

    async fn move_to_git(&self, _: &Api) -> Result<()> {
        Err(cannot("move an override from Harness to Git"))
    }

    async fn relocate(&self, _: &Api) -> Result<()> {
        Err(cannot("point an override at another file"))
    }

    fn normalize(&self, found: Document) -> Document {
        self.target.with_own_prefixes(found)
    }
}
