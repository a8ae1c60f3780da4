use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{
    Block, Document, DocumentExt, Error, Failure, Items, Listing, Resource, Result, Text, TextKind,
};
use serde::Deserialize;

use super::place::{IMPORT, OnAgent, by_agent};
use crate::common::{objects_at, wrapped};
use crate::rest::Rest;

/// A GnuPG public key, with which a GitOps agent verifies signed commits.
#[derive(Resource)]
#[tf(name = "harness_gitops_gnupg", data_source(identifier, request))]
pub struct Gnupg {
    #[tf(flatten)]
    on: OnAgent,
    /// The id of the key, which follows from its data.
    #[tf(computed, kept, at = "publickey.keyID")]
    identifier: String,
    /// The key. Another key replaces the resource.
    #[tf(required, inline, merged, replace)]
    request: Vec<Request>,
}

#[derive(Block)]
struct Request {
    /// The public key.
    #[tf(merged)]
    publickey: Vec<PublicKey>,
    /// Lets the create take over a key that the agent has.
    #[tf(suppress_diff, unread)]
    upsert: Option<bool>,
}

#[derive(Block)]
struct PublicKey {
    /// The key as `gpg --armor --export` prints it.
    #[tf(kept)]
    key_data: Text<Armor>,
    /// Its id.
    #[tf(computed, at = "keyID")]
    key_id: String,
    /// Its fingerprint.
    #[tf(computed)]
    fingerprint: String,
    /// Whose it is.
    #[tf(computed)]
    owner: String,
    /// How far the agent's keyring trusts it.
    #[tf(computed)]
    trust: String,
    /// Its algorithm, such as `rsa4096`.
    #[tf(computed)]
    sub_type: String,
}

/// A key is the same whatever its headers, its checksum and its line ends.
struct Armor;

impl TextKind for Armor {
    fn canonical(text: &str) -> String {
        let is_data = |line: &&str| !line.contains(':') && !line.starts_with('=');
        text.trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim)
            .filter(is_data)
            .collect()
    }
}

/// A key as Argo CD gives it.
#[derive(Deserialize)]
struct Key {
    #[serde(rename = "keyID")]
    id: Option<String>,
    #[serde(rename = "keyData")]
    data: Option<String>,
}

#[derive(Deserialize)]
struct CreateReply {
    /// The ids of the keys that the agent had already.
    #[serde(default)]
    skipped: Vec<String>,
}

impl Rest for Gnupg {
    const OPERATIONS: Operations = operations::GITOPS_KEY;
    const IMPORT: &[&str] = IMPORT;
    const LIST: Option<Listing> = by_agent(Items::Summaries);

    fn address(&self) -> Address {
        self.on.address().identifier(&self.identifier)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if self.identifier.is_empty() {
            return self.find_by_data(api).await;
        }
        let mut found = get_key(api).await?;
        // The id proves that it is the same key. Argo CD returns it as GnuPG exports it anew.
        if let Some((key, data)) = found.as_mut().zip(self.key_data()) {
            key.put("keyData", data);
        }
        Ok(found.map(|key| self.wrap(api, key)))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let keys = api.list(None).await?.into_iter();
        Ok(keys.map(|key| self.wrap(api, key)).collect())
    }

    fn upserts(&self) -> bool {
        self.request
            .iter()
            .any(|request| request.upsert == Some(true))
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let reply = api.create(body).await?;
        let created = objects_at(&reply, "created.items").next();
        let mut key = created.cloned().unwrap_or_default();
        // Argo CD answers a key that it has with a success.
        if let Some(id) = reply.parse::<CreateReply>()?.skipped.first() {
            if !self.upserts() {
                let error = Error::new(format!("The agent has the key {id} already."));
                return Err(error.of_kind(Failure::AlreadyExists));
            }
            key.put("keyID", id.as_str());
        }
        Ok(self.wrap(api, key))
    }

    /// Nothing of a key changes in place.
    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }
}

impl Gnupg {
    fn wrap(&self, api: &Api, key: Document) -> Document {
        self.on.named_in(api, wrapped("publickey", key))
    }

    fn key_data(&self) -> Option<&str> {
        let mut keys = self.request.iter().flat_map(|request| &request.publickey);
        let data: &str = &keys.next()?.key_data;
        (!data.is_empty()).then_some(data)
    }

    /// The list leaves out the data, so each key is read.
    async fn find_by_data(&self, api: &Api) -> Result<Option<Document>> {
        let data = self.key_data();
        let data = data.ok_or_else(|| Error::new("Give `identifier`."))?;
        let data = Some(Armor::canonical(data));
        let keys: Vec<Key> = api.list(None).await?.parse()?;
        for id in keys.into_iter().filter_map(|key| key.id) {
            if let Some(key) = get_key(&api.for_identifier(&id)).await?
                && key.parse::<Key>()?.data.as_deref().map(Armor::canonical) == data
            {
                return Ok(Some(self.wrap(api, key)));
            }
        }
        Ok(None)
    }
}

async fn get_key(api: &Api) -> Result<Option<Document>> {
    match api.get().await {
        // Argo CD gives this no status of its own.
        Err(error) if error.to_string().contains("no such key") => Ok(None),
        reply => Ok(reply?),
    }
}
