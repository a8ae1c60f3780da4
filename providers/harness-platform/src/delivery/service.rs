use harness_platform_api::{Address, Api, Found, Operations, operations};
use provider_core::{
    Dependents, Document, DocumentExt, Layout, Prior, Resource, Result, Tags, Value,
};

use super::header::{Defined, Header};
use crate::common::{Definition, IDENTIFIER, NAME, Scoped, preserve_yaml};
use crate::review;

use crate::git::{GitArguments, GitAware, GitStored, ImportBesideDetails};

/// A service is what a pipeline deploys: its manifests, artifacts and variables. Once its YAML has
/// a deployment type or `gitOpsEnabled`, a change to either replaces it.
#[derive(Resource)]
#[tf(name = "harness_service", calls = GitAware::<Self>, data_source)]
pub struct Service {
    #[tf(flatten)]
    header: Header<Service>,
    /// Tags, each `key:value` or `key`. The default is those in `yaml`.
    #[tf(derived = Self::tags_in_yaml, follows(yaml, git_details))]
    tags: Tags,
    /// Reads an omitted `yaml` with the templates that it refers to filled in.
    #[tf(local)]
    fetch_resolved_yaml: Option<bool>,
}

const KEY: &str = "service";

impl Defined for Service {
    type Storage = ImportBesideDetails;
    /// A service's definition has no keys for its scope.
    const LAYOUT: Layout = Layout {
        names: &[IDENTIFIER, NAME],
        review: |document, _| review::entity(document, KEY),
        ..Layout::new(KEY)
    };
    const KEEPS_DESCRIPTION: bool = false;

    fn needs_replacing(old: &Definition, new: &Definition) -> bool {
        let changes = |path| {
            old.text(path)
                .zip(new.text(path))
                .is_some_and(|(a, b)| a != b)
        };
        changes("serviceDefinition.type") || changes("gitOpsEnabled")
    }
}

impl Service {
    fn tags_in_yaml(&self, prior: &Prior<'_>) -> Result<Option<Value>> {
        self.header.tags_in_yaml(prior)
    }
}

impl GitStored for Service {
    const OPERATIONS: Operations = operations::SERVICE;

    fn address(&self) -> Address {
        self.header.address()
    }

    fn storage(&self) -> &impl GitArguments {
        &self.header.storage
    }

    async fn refresh(&self, api: &Api) -> Result<Option<Document>> {
        if !self.is_expanded() {
            return self.get(api).await;
        }
        // Templates that are filled in are no drift from the text that refers to them.
        if let Ok(own) = self.header.definition()
            && let Some(written) = self.header.yaml.as_deref()
        {
            let stored = self.get(api).await?;
            let text = stored.as_ref().and_then(|service| service.text_at("yaml"));
            let text = text.map(|text| Self::LAYOUT.without_names(written, text, |_, _| true));
            if Definition::read(text.as_deref(), KEY).is_ok_and(|stored| own.is_same_as(&stored)) {
                return Ok(stored);
            }
        }
        let get = api.get_service().identifier(self.header.identifier()?);
        Ok(get.fetch_resolved_yaml(true).await.found()?)
    }

    fn is_expanded(&self) -> bool {
        self.fetch_resolved_yaml == Some(true)
    }

    fn preserve_yaml(&self, current: &Document, body: &mut Document) -> Result<()> {
        preserve_yaml(KEY, current, body, &["name", "description", "tags"])
    }

    fn dependents(&self) -> Option<Dependents> {
        let (place, id) = (&self.header.place, self.header.identifier().ok()?);
        let overrides = place.children("harness_overrides", "service_id", id);
        Some(Dependents::new(
            "its overrides, in every environment",
            [overrides],
        ))
    }
}
