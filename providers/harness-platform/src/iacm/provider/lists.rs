//! The data sources that list what the provider registry holds.

use harness_platform_api::{Found, Platform, Scope};
use provider_core::{Block, DataSource, Document, Query, Result, Secret};

use super::signing_key::Details;
use super::{Summary, summaries};
use crate::common::wrapped;

/// Lists the providers in the account's private registry.
#[derive(DataSource)]
#[tf(name = "harness_infra_providers")]
pub struct Providers {
    /// The providers that the key may view.
    #[tf(computed)]
    providers: Vec<Summary>,
}

impl Query for Providers {
    type Api = Platform;
    const ID: &str = "providers";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let mut providers = summaries(&api.at(&Scope::ACCOUNT), None).await?;
        // The list may not tell, for which the Go provider has 0.
        for provider in &mut providers {
            provider.entry("created").or_insert(0.into());
        }
        Ok(Some(wrapped("providers", providers)))
    }
}

/// Lists the versions of a provider that Terraform can install from the private registry.
#[derive(DataSource)]
#[tf(name = "harness_infra_provider_versions")]
pub struct PublishedVersions {
    /// The id of the account that holds the provider.
    #[tf(key)]
    account: String,
    /// The provider's name in a source address.
    #[tf(key)]
    r#type: String,
    /// Its published versions.
    #[tf(computed)]
    versions: Vec<Published>,
}

#[derive(Block)]
struct Published {
    /// The number of the version.
    #[tf(computed)]
    version: String,
    /// The plugin protocols that it speaks.
    #[tf(computed)]
    protocols: Vec<String>,
    /// What it is built for.
    #[tf(computed)]
    platforms: Vec<Target>,
}

#[derive(Block)]
struct Target {
    /// The operating system, such as `linux`.
    #[tf(computed)]
    os: String,
    /// The processor, such as `amd64`.
    #[tf(computed)]
    arch: String,
}

impl Query for PublishedVersions {
    type Api = Platform;
    const ID: &str = "{account}/{type}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let call = api.at(&Scope::ACCOUNT).list_published_provider_versions();
        Ok(call.name(&self.r#type).await.found()?)
    }
}

/// Lists the GPG keys of the account's private registry.
#[derive(DataSource)]
#[tf(name = "harness_infra_provider_signing_keys")]
pub struct SigningKeys {
    /// The keys that the caller may view.
    #[tf(computed)]
    signing_keys: Vec<Key>,
}

#[derive(Block)]
struct Key {
    #[tf(flatten)]
    details: Details,
    /// The public key.
    #[tf(computed, at = "ascii_armor")]
    ascii_armor: Secret,
}

impl Query for SigningKeys {
    type Api = Platform;
    const ID: &str = "signing_keys";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let keys = api.at(&Scope::ACCOUNT).list_signing_keys().await?;
        Ok(Some(wrapped("signingKeys", keys)))
    }
}
