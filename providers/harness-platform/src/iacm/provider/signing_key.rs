use harness_platform_api::{Address, Api, Operations, Parse, Scope, operations};
use provider_core::{Block, Creation, Document, Error, Items, Listing, Resource, Result, Secret};
use serde::Deserialize;

use crate::common::{listed_by, only_one};
use crate::rest::Rest;

/// A GPG public key, with which Terraform verifies the providers that it takes from the registry.
#[derive(Resource)]
#[tf(name = "harness_infra_provider_signing_key", data_source(id, key_id))]
pub struct SigningKey {
    #[tf(flatten)]
    details: Details,
    /// The public key, as `gpg --armor --export` prints it.
    #[tf(required, at = "ascii_armor")]
    ascii_armor: Option<Secret>,
}

#[derive(Block)]
#[tf(rename_all = "snake_case")]
pub struct Details {
    /// The id that Harness gives it.
    #[tf(computed)]
    id: String,
    /// GPG's id of the key, by which versions name it.
    #[tf(replace)]
    key_id: String,
    /// The name shown in Harness.
    #[tf(read_at = "name")]
    key_name: String,
    /// Who owns the key.
    user: String,
    /// When it was uploaded.
    #[tf(computed)]
    created_at: String,
    /// When it last changed.
    #[tf(computed, volatile)]
    updated_at: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Ids {
    id: String,
    key_id: String,
}

impl Rest for SigningKey {
    const OPERATIONS: Operations = operations::SIGNING_KEY;
    const IMPORT: &[&str] = &["{id}"];
    // The reply to a create is empty, so a new key can be told from others only by its `key_id`.
    const CREATION: Creation = Creation::Overwrites;
    const LIST: Option<Listing> = listed_by(&[], Items::Whole);

    fn address(&self) -> Address {
        Address::new(Scope::ACCOUNT).identifier(&self.details.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let Details { id, key_id, .. } = &self.details;
        if id.is_empty() && key_id.is_empty() {
            return Err(Error::new("Give `id` or `key_id`."));
        }
        let is_same = |other: Ids| match id.is_empty() {
            true => other.key_id == *key_id,
            false => other.id == *id,
        };
        let keys = api.list(None).await?.into_iter();
        only_one(keys.filter(|key| key.parse().is_ok_and(is_same)))
    }
}
