use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Block, Creation, Document, DocumentExt, Resource, Result};

use super::Place;
use crate::common::Account;
use crate::rest::Rest;

/// The service discovery settings of a scope. They take the place of any that are set already, and
/// destroying this resets them.
#[derive(Resource)]
#[tf(name = "harness_service_discovery_setting", data_source)]
pub struct Setting {
    /// The account, the organization and the project, with slashes between them.
    #[tf(computed)]
    id: String,
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    place: Place,
    /// Where agents pull their images from.
    image_registry: Option<ImageRegistry>,
    /// A text that goes with each request, by which Harness's support can find it.
    #[tf(local, lookup)]
    correlation_id: Option<String>,
    /// When they were first saved.
    #[tf(computed)]
    created_at: String,
    /// When they were last saved.
    #[tf(computed, volatile)]
    updated_at: String,
}

#[derive(Block)]
struct ImageRegistry {
    /// The registry's host, such as `docker.io`.
    server: String,
    /// The account or the path in the registry that holds the images.
    account: String,
    /// The Kubernetes secrets to pull with.
    secrets: Vec<String>,
}

impl Setting {
    fn with_id(api: &Api, mut setting: Document) -> Document {
        let (account, scope) = (api.account_id(), api.scope());
        let [org, project] =
            [&scope.org, &scope.project].map(|it| it.as_deref().unwrap_or_default());
        setting.put("id", format!("{account}/{org}/{project}"));
        setting.put("accountIdentifier", account);
        setting
    }
}

impl Rest for Setting {
    const OPERATIONS: Operations = Operations {
        create: Some(&operations::SAVE_DISCOVERY_SETTING),
        update: Some(&operations::SAVE_DISCOVERY_SETTING),
        delete: Some(&operations::RESET_DISCOVERY_SETTING),
        ..operations::DISCOVERY_SETTING
    };
    const IMPORT: &[&str] = &[
        "{account_id}",
        "{account_id}/{org_identifier}",
        "{account_id}/{org_identifier}/{project_identifier}",
    ];
    const CREATION: Creation = Creation::TakesOver;

    fn address(&self) -> Address {
        self.place
            .address()
            .correlation_id(self.correlation_id.as_ref())
    }

    /// A scope always has settings. Those that set a registry are gone once it has none.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let is_there =
            |it: &Document| self.image_registry.is_none() || it.at("imageRegistry").is_some();
        Ok(api
            .get()
            .await?
            .filter(is_there)
            .map(|it| Self::with_id(api, it)))
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        Ok(Self::with_id(api, api.create(body).await?))
    }

    /// The reply to a reset does not show that Harness was reached, so a read comes first.
    async fn delete(&self, api: &Api) -> Result<()> {
        if api.get().await?.is_some() {
            api.delete().await?;
        }
        Ok(())
    }
}
