use harness_first_gen_api::FirstGen;
use provider_core::{DataSource, Document, Error, Query, Result, Set};

use crate::common::UsageScope;

/// Finds a secret manager by its id, by its name, or as the account's default.
#[derive(DataSource)]
#[tf(name = "harness_secret_manager", exactly_one_of(id, name, default))]
pub struct SecretManager {
    /// The id that Harness gave it.
    #[tf(server_default)]
    id: Option<String>,
    /// Its name.
    #[tf(server_default)]
    name: Option<String>,
    /// Finds the one that stores a secret for which no manager is named.
    #[tf(unread)]
    default: Option<bool>,
    /// Where it may be used.
    #[tf(server_default, at = "usageScope.appEnvScopes")]
    usage_scope: Set<UsageScope>,
}

impl Query for SecretManager {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        Ok(match (&self.id, &self.name, self.default) {
            (Some(id), ..) => api.secret_manager(id).await?,
            (_, Some(name), _) => api.secret_manager_by_name(name).await?,
            (.., Some(true)) => match api.default_secret_manager_id().await? {
                Some(id) => api.secret_manager(&id).await?,
                None => None,
            },
            _ => return Err(Error::new("Give `id`, `name` or `default = true`.")),
        })
    }
}
