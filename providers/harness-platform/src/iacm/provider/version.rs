use harness_platform_api::{
    Address, Api, Error as ApiError, ErrorKind, Found, Operations, Parse, Scope, operations,
};
use provider_core::{Block, Dependents, Document, Items, Listing, Resource, Result, Unordered};

use super::VersionSummary;
use crate::common::{listed_by, objects_at};
use crate::rest::Rest;
use crate::to;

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
    key: VersionKey,
    /// The `key_id` of the signing key with which its checksums are signed.
    #[tf(refers_to = to::SIGNING_KEY)]
    gpg_key_id: String,
    /// The plugin protocols that it speaks, such as `6.0`.
    #[tf(required, at = "protocol", read_at = "protocols", always)]
    protocols: Unordered<String>,
}

#[derive(Block)]
pub struct VersionKey {
    /// The `id` of the provider.
    #[tf(key, unsent, unread, refers_to = to::REGISTRY_PROVIDER)]
    pub provider_id: String,
    /// The number of the version, such as `1.2.0`.
    #[tf(key, refers_to = to::PROVIDER_VERSION)]
    pub version: String,
}

impl VersionKey {
    pub const FORM: &str = "{provider_id}/{version}";

    pub fn address(&self) -> Address {
        let address = Address::new(Scope::ACCOUNT).identifier(&self.provider_id);
        address.version(&self.version)
    }

    /// What the provider says of this version: its files, and whether it is served.
    pub(super) async fn summary(&self, api: &Api) -> Result<Option<VersionSummary>> {
        let versions: Vec<VersionSummary> = self.all_versions(api).await?.parse()?;
        let mut versions = versions.into_iter();
        Ok(versions.find(|summary| summary.version == self.version))
    }

    async fn all_versions(&self, api: &Api) -> Result<Vec<Document>> {
        let call = api.get_infra_provider().identifier(&self.provider_id);
        let provider = call.await.found()?.unwrap_or_default();
        Ok(objects_at(&provider, "versions").cloned().collect())
    }

    /// Passes over the refusal to delete what is published, or no destroy would reach the provider.
    pub async fn delete_unless_published(&self, api: &Api) -> Result<()> {
        let deleted = api.delete().await;
        let is_refusal =
            |error: &ApiError| matches!(error.kind, ErrorKind::Refused | ErrorKind::AlreadyExists);
        if deleted.as_ref().is_err_and(is_refusal)
            && let Some(summary) = self.summary(api).await?
            && summary.synced
        {
            return Ok(());
        }
        Ok(deleted?)
    }
}

impl Rest for Version {
    const OPERATIONS: Operations = operations::PROVIDER_VERSION;
    const IMPORT: &[&str] = &[VersionKey::FORM];
    const ID: &str = VersionKey::FORM;
    const LIST: Option<Listing> = listed_by(&["provider_id"], Items::Summaries);

    fn address(&self) -> Address {
        self.key.address()
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        self.key.all_versions(api).await
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its files, unless it is published", []))
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        self.key.delete_unless_published(api).await
    }
}
