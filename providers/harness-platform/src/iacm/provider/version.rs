use harness_platform_api::{Error as ApiError, ErrorKind};

use super::*;

/// A version of a provider in the registry. Give it its files, and then publish it. Harness keeps
/// a published version until the provider is deleted, so destroying one only forgets it.
#[derive(Resource)]
#[tf(
    name = "harness_infra_provider_version",
    data_source,
    rename_all = "snake_case"
)]
pub struct Version {
    #[tf(flatten)]
    address: Address,
    /// The `key_id` of the signing key with which its checksums are signed.
    gpg_key_id: String,
    /// The plugin protocols that it speaks, such as `6.0`.
    #[tf(required, at = "protocol", read_at = "protocols", always)]
    protocols: Unordered<String>,
}

#[derive(Block)]
pub struct Address {
    /// The `id` of the provider.
    #[tf(key, unsent, unread)]
    pub provider_id: String,
    /// The number of the version, such as `1.2.0`.
    #[tf(key)]
    pub version: String,
}

impl Address {
    pub const FORM: &str = "{provider_id}/{version}";

    pub async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        Ok(registry(api)
            .get_provider_version()
            .identifier(&self.provider_id)
            .version(&self.version)
            .await
            .found()?)
    }

    /// What the provider says of this version: its files, and whether it is served.
    pub async fn summary(&self, api: &Platform) -> Result<Option<Document>> {
        let mut versions = self.all_versions(api).await?.into_iter();
        Ok(versions.find(|item| item.text_at("version") == Some(&self.version)))
    }

    async fn all_versions(&self, api: &Platform) -> Result<Vec<Document>> {
        let provider = read(api, &self.provider_id).await?.unwrap_or_default();
        Ok(objects_at(&provider, "versions").cloned().collect())
    }

    /// Passes over the refusal to delete what is published, or no destroy would reach the provider.
    pub async fn unless_published(
        &self,
        api: &Platform,
        deleted: Result<(), ApiError>,
    ) -> Result<()> {
        let is_refusal =
            |error: &ApiError| matches!(error.kind, ErrorKind::Refused | ErrorKind::AlreadyExists);
        if deleted.as_ref().is_err_and(is_refusal)
            && let Some(summary) = self.summary(api).await?
            && summary.at("synced") == Some(&true.into())
        {
            return Ok(());
        }
        Ok(deleted?)
    }
}

impl Lifecycle for Version {
    type Api = Platform;
    const IMPORT: &[&str] = &[Address::FORM];
    const ID: &str = Address::FORM;
    const LIST: Option<Listing> = Some(Listing {
        by: &["provider_id"],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        self.address.read(api).await
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        self.address.all_versions(api).await
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        registry(api)
            .create_provider_version()
            .identifier(&self.address.provider_id)
            .body(&body)
            .await?;
        Ok(Document::new())
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        let Address {
            provider_id,
            version,
        } = &self.address;
        body.remove("version");
        registry(api)
            .update_provider_version()
            .identifier(provider_id)
            .version(version)
            .body(&body)
            .await?;
        Ok(None)
    }

    fn dependents(&self, _: &Platform) -> Option<Dependents> {
        Some(Dependents::new("its files, unless it is published", []))
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let Address {
            provider_id,
            version,
        } = &self.address;
        let deleted = registry(api)
            .delete_provider_version()
            .identifier(provider_id)
            .version(version)
            .await;
        self.address.unless_published(api, deleted).await
    }
}
