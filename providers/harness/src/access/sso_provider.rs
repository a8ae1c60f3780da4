use harness_first_gen_api::FirstGen;
use provider_core::{DataSource, Document, DocumentExt, Query, Result};

/// Finds an LDAP or SAML provider by its id or its name. The API key needs the permission
/// `MANAGE_AUTHENTICATION_SETTINGS`.
#[derive(DataSource)]
#[tf(name = "harness_sso_provider", exactly_one_of(id, name))]
pub struct SsoProvider {
    /// The id that Harness gave it.
    #[tf(server_default)]
    id: Option<String>,
    /// Its name.
    #[tf(server_default)]
    name: Option<String>,
    /// `LDAP` or `SAML`.
    #[tf(computed, at = "ssoType")]
    r#type: String,
}

impl Query for SsoProvider {
    type Api = FirstGen;

    async fn read(&self, api: &FirstGen) -> Result<Option<Document>> {
        if let Some(id) = &self.id {
            return Ok(api.sso_provider(id).await?);
        }
        let mut all = api.sso_providers().await?.into_iter();
        Ok(all.find(|provider| provider.text_at("name") == self.name.as_deref()))
    }
}
