use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Document, Listing, Printed, Resource, Result, Text, yaml};

use super::target::{Target, cannot, preserve};
use crate::common::SUMMARIES_BY_SCOPE;

use crate::git::{GitArguments, GitAware, GitStored};
use crate::to;

/// What differs in an environment, an infrastructure or a cluster, for one service or for all.
/// Harness prints the YAML anew when it is read, so an import has none of its comments. An override
/// that Harness stores cannot be moved to Git.
#[derive(Resource)]
#[tf(name = "harness_service_overrides_v2", calls = GitAware::<Self>, data_source)]
pub struct ServiceOverridesV2 {
    #[tf(flatten)]
    target: Target,
    /// The `variables`, `manifests` and `configFiles` to override. Leave it out to edit them in
    /// Harness or in Git.
    #[tf(server_default, reprinted, at = "yamlInternal")]
    #[tf(mentions = to::in_yaml)]
    yaml: Option<Text<Spec>>,
}

struct Spec;

impl Printed for Spec {
    const PRINTER: yaml::Printer = yaml::Printer::new(yaml::Reading::Classes);
}

impl GitStored for ServiceOverridesV2 {
    const OPERATIONS: Operations = operations::SERVICE_OVERRIDE;
    /// A read prints the YAML anew, and the list does not.
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;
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
        preserve("yamlInternal", current, body);
        Ok(())
    }

    async fn move_to_git(&self, _: &Api) -> Result<()> {
        Err(cannot("move an override from Harness to Git"))
    }
}
