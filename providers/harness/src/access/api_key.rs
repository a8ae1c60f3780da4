use harness_first_gen_api::FirstGen;
use provider_core::{Creation, Document, DocumentExt, Lifecycle, Resource, Result, Secret, Set};

use crate::to;

/// A key for the FirstGen API, with the permissions of its groups.
///
/// Harness shows a key only to a login token. Without the provider's `bearer_token`, `value` stays
/// empty, a change or a deletion made in Harness is not seen, and a key cannot be imported.
#[derive(Resource)]
#[tf(name = "harness_api_key")]
pub struct ApiKey {
    /// The id that Harness gave it.
    #[tf(computed)]
    id: String,
    /// Its name, unique in the account.
    name: String,
    /// The groups whose permissions it has. Harness does not check that they exist.
    #[tf(refers_to = to::USER_GROUP)]
    user_group_ids: Set<String>,
    /// The key itself, if the provider has a `bearer_token`. Otherwise copy it from Harness.
    #[tf(computed, kept)]
    value: Secret,
}

impl Lifecycle for ApiKey {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{id}"];
    // No look-up by name could find a key whose id was lost with the reply.
    const CREATION: Creation = Creation::Unrepeatable;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        let is_import = self.name.is_empty();
        if !api.has_bearer_token() && !is_import {
            return Ok(Some(document(&self.id, &self.name, &self.user_group_ids)));
        }
        Ok(api.api_key(&self.id).await?.map(|key| {
            let mut found = document(&self.id, &key.name, &key.user_group_ids);
            found.put("value", key.value.expose());
            found
        }))
    }

    async fn create(&self, api: &FirstGen, _: Document) -> Result<Document> {
        let id = api.create_api_key(&self.name, &self.user_group_ids).await?;
        Ok(document(&id, &self.name, &self.user_group_ids))
    }

    async fn update(&self, api: &FirstGen, _: Document, _: &Self) -> Result<Option<Document>> {
        (api.update_api_key(&self.id, &self.name, &self.user_group_ids)).await?;
        Ok(None)
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_api_key(&self.id).await?)
    }
}

fn document(id: &str, name: &str, group_ids: &[String]) -> Document {
    let mut key = Document::new();
    key.put("id", id);
    key.put("name", name);
    key.put("userGroupIds", group_ids);
    key
}
