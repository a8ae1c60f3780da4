//! API keys. GraphQL writes them but cannot read them.

use harness_transport::{Error, Found, Method};
use redact::Secret;
use serde::Deserialize;

use crate::FirstGen;
use crate::graphql::operations;

#[derive(Clone, Debug)]
pub struct ApiKey {
    pub name: String,
    pub user_group_ids: Vec<String>,
    pub value: Secret,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    name: String,
    user_group_ids: Option<Vec<String>>,
    decrypted_key: String,
}

impl FirstGen {
    /// Needs the bearer token.
    pub async fn api_key(&self, id: &str) -> Result<Option<ApiKey>, Error> {
        let request = self.bearer_request(Method::GET, &["api-keys", id], "Reading an API key")?;
        let stored = self.get::<Stored>(request.secret_reply()).await.found()?;
        Ok(stored.map(|stored| ApiKey {
            name: stored.name,
            user_group_ids: stored.user_group_ids.unwrap_or_default(),
            value: Secret::new(stored.decrypted_key),
        }))
    }

    /// Gives the new key's id. Harness does not check the groups.
    pub async fn create_api_key(&self, name: &str, group_ids: &[String]) -> Result<String, Error> {
        let input = create_api_key::CreateApiKeyInput {
            account_id: self.account_id().into(),
            name: name.into(),
            user_group_ids: group_ids.into(),
        };
        self.mutate::<CreateApiKey, _>(create_api_key::Variables { input }, "/uuid")
            .await
    }

    pub async fn update_api_key(
        &self,
        id: &str,
        name: &str,
        group_ids: &[String],
    ) -> Result<(), Error> {
        let input = update_api_key::UpdateApiKeyInput {
            account_id: self.account_id().into(),
            uuid: id.into(),
            name: name.into(),
            user_group_ids: group_ids.into(),
        };
        self.perform::<UpdateApiKey>(update_api_key::Variables { input })
            .await
    }

    pub async fn delete_api_key(&self, id: &str) -> Result<(), Error> {
        let input = delete_api_key::DeleteApiKeyInput {
            account_id: self.account_id().into(),
            uuid: id.into(),
        };
        self.remove::<DeleteApiKey>(delete_api_key::Variables { input })
            .await
    }
}

operations! {
    "graphql/api_key/schema.graphql", "graphql/api_key/operations.graphql":
    CreateApiKey, UpdateApiKey, DeleteApiKey,
}
