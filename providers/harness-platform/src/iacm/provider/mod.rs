mod lists;
mod signing_key;
mod version;
mod version_file;
mod version_publish;

use harness_platform_api::{Address, Api, Client, Operations, Parse, Platform, Scope, operations};
use provider_core::{
    Block, Dependents, Document, DocumentExt, Error, Items, Listing, Resource, Result, Types,
};
use serde::Deserialize;

use crate::common::listed_by;
use crate::rest::{Rest, RestTypes};

pub fn types(types: &mut Types<Platform>) {
    types.rest::<InfraProvider>();
    types.rest::<signing_key::SigningKey>();
    types.rest::<version::Version>();
    types.rest::<version_file::File>();
    types.rest::<version_publish::Publication>();
    types.data_source::<lists::Providers>();
    types.data_source::<lists::PublishedVersions>();
    types.data_source::<lists::SigningKeys>();
}

/// A provider in the account's private registry. Destroying it deletes all of its versions, the
/// published ones too.
#[derive(Resource)]
#[tf(name = "harness_infra_provider", data_source(id, "type"))]
pub struct InfraProvider {
    #[tf(flatten)]
    summary: Summary,
    /// Its versions, published or not.
    #[tf(computed)]
    versions: Vec<VersionSummary>,
}

#[derive(Block)]
struct Summary {
    /// The id that Harness gives it.
    #[tf(computed)]
    id: String,
    /// Its name in a source address, such as `inventory`.
    #[tf(replace, unsent)]
    r#type: String,
    /// What it is for. Harness cannot change it, so a change replaces the provider and so deletes
    /// its versions.
    #[tf(replace)]
    description: Option<String>,
    /// The account that holds it.
    #[tf(computed)]
    account: String,
    /// When it was made, in Unix time.
    #[tf(computed)]
    created: i64,
    /// When it last changed, in Unix time.
    #[tf(computed)]
    updated: i64,
}

#[derive(Block, Default, Deserialize)]
#[serde(default)]
struct VersionSummary {
    /// The number of the version.
    #[tf(computed)]
    version: String,
    /// Whether the registry serves it.
    #[tf(computed)]
    synced: bool,
    /// The names of its files.
    #[tf(computed)]
    files: Vec<String>,
}

/// What a look-up needs of an item of the list.
#[derive(Deserialize)]
struct Key {
    id: Option<String>,
    r#type: Option<String>,
}

impl Rest for InfraProvider {
    const OPERATIONS: Operations = operations::INFRA_PROVIDER;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = listed_by(&[], Items::Summaries);

    fn address(&self) -> Address {
        let address = Address::new(Scope::ACCOUNT).identifier(&self.summary.id);
        address.name(&self.summary.r#type)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let Summary { id, r#type, .. } = &self.summary;
        if !id.is_empty() {
            return Ok(api.get().await?);
        }
        if r#type.is_empty() {
            return Err(Error::new("Give `id` or `type`."));
        }
        let keys: Vec<Key> = summaries(api, None).await?.parse()?;
        let named = keys.iter().find(|key| key.r#type.as_ref() == Some(r#type));
        match named.and_then(|key| key.id.as_deref()) {
            Some(id) => Ok(api.for_identifier(id).get().await?),
            None => Ok(None),
        }
    }

    async fn list(&self, api: &Api, page: Option<usize>) -> Result<Vec<Document>> {
        summaries(api, page).await
    }

    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Err(Error::new("Harness cannot change a provider."))
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        Some(Dependents::new("its versions and their files", []))
    }
}

/// The list, with its fields named as those of a read are.
async fn summaries(api: &Client, page: Option<usize>) -> Result<Vec<Document>> {
    let mut listed = api.only(page).list_infra_providers().await?;
    for item in &mut listed {
        for (in_list, in_read) in [
            ("identifier", "id"),
            ("accountIdentifier", "account"),
            ("lastModifiedAt", "updated"),
        ] {
            if let Some(value) = item.take(in_list) {
                item.put(in_read, value);
            }
        }
    }
    Ok(listed)
}
