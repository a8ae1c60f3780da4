use super::*;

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

impl Lifecycle for SigningKey {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    // The reply to a create is empty, so a new key can be told from others only by its `key_id`.
    const CREATION: Creation = Creation::Overwrites;
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Whole,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let (field, value) = match (&*self.details.id, &*self.details.key_id) {
            ("", "") => return Err(Error::new("Give `id` or `key_id`.")),
            ("", key_id) => ("key_id", key_id),
            (id, _) => ("id", id),
        };
        let keys = self.list(api, None).await?.into_iter();
        only_one(keys.filter(|key| key.text_at(field) == Some(value)))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        Ok(registry(api).only(page).list_signing_keys().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        registry(api).create_signing_key().body(&body).await?;
        Ok(Document::new())
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        registry(api)
            .update_signing_key()
            .identifier(&self.details.id)
            .body(&body)
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        Ok(registry(api)
            .delete_signing_key()
            .identifier(&self.details.id)
            .await?)
    }
}
