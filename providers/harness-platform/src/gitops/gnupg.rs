use super::place::{IMPORT, OnAgent, by_agent};
use super::wire::{holding, request};
use crate::common::*;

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

impl Lifecycle for Gnupg {
    type Api = Platform;
    const IMPORT: &[&str] = IMPORT;
    const LIST: Option<Listing> = by_agent(Items::Summaries);

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        if self.identifier.is_empty() {
            return self.find_by_data(api).await;
        }
        let mut found = self.fetch(api, &self.identifier).await?;
        // The id proves that it is the same key. Argo CD returns it as GnuPG exports it anew.
        if let Some((found, data)) = found.as_mut().zip(self.key_data()) {
            found.put("publickey.keyData", data);
        }
        Ok(found)
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let reply = self
            .on
            .client(api)
            .list_gitops_keys()
            .agent(&self.on.agent_id)
            .await?;
        Ok(objects_at(&reply, "items")
            .map(|key| self.described(api, key.clone()))
            .collect())
    }

    fn upserts(&self) -> bool {
        self.request.iter().any(|it| it.upsert == Some(true))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (client, body) = (self.on.client(api), request(body, &["publickey", "upsert"]));
        let reply = client
            .create_gitops_key()
            .agent(&self.on.agent_id)
            .body(&body)
            .await?;
        let mut key = objects_at(&reply, "created.items")
            .next()
            .cloned()
            .unwrap_or_default();
        // Argo CD answers a key that it has with a success.
        if let Some(id) = reply.text_at("skipped.0") {
            if !self.upserts() {
                let error = Error::new(format!("The agent has the key {id} already."));
                return Err(error.of_kind(Failure::AlreadyExists));
            }
            key.put("keyID", id);
        }
        Ok(self.described(api, key))
    }

    /// Nothing of a key changes in place.
    async fn update(&self, _: &Platform, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = self.on.client(api);
        Ok(api
            .delete_gitops_key()
            .agent(&self.on.agent_id)
            .identifier(&self.identifier)
            .await?)
    }
}

impl Gnupg {
    fn described(&self, api: &Platform, key: Document) -> Document {
        self.on.named_in(api, wrapped("publickey", key))
    }

    fn key_data(&self) -> Option<&str> {
        let mut keys = self.request.iter().flat_map(|request| &request.publickey);
        let data: &str = &keys.next()?.key_data;
        (!data.is_empty()).then_some(data)
    }

    async fn fetch(&self, api: &Platform, id: &str) -> Result<Option<Document>> {
        let client = self.on.client(api);
        let found = match client
            .get_gitops_key()
            .agent(&self.on.agent_id)
            .identifier(id)
            .await
        {
            // Argo CD gives this no status of its own.
            Err(error) if error.to_string().contains("no such key") => None,
            reply => reply.found()?,
        };
        found
            .map(|key| Ok(self.described(api, holding("keyID", key)?)))
            .transpose()
    }

    /// The list leaves out the data, so each key is read.
    async fn find_by_data(&self, api: &Platform) -> Result<Option<Document>> {
        let data = self.key_data();
        let data = data.ok_or_else(|| Error::new("Give `identifier`."))?;
        let wanted = Some(Armor::canonical(data));
        let is_it =
            |held: &Document| held.text_at("publickey.keyData").map(Armor::canonical) == wanted;
        for listed in &self.list(api, None).await? {
            if let Some(id) = listed.text_at("publickey.keyID")
                && let Some(key) = self.fetch(api, id).await?.filter(is_it)
            {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }
}
