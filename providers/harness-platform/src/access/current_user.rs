use harness_platform_api::{Platform, Scope};
use provider_core::{DataSource, Document, Query, Result, Secret};

/// The user whose key the provider uses. A service account's key has no user, and gets an error.
#[derive(DataSource)]
#[tf(name = "harness_current_user")]
pub struct CurrentUser {
    /// Their user id.
    #[tf(computed)]
    uuid: String,
    /// The name that they chose.
    #[tf(computed)]
    name: String,
    /// The address with which they sign in.
    #[tf(computed)]
    email: String,
    /// Whether they have confirmed that address.
    #[tf(computed)]
    email_verified: bool,
    /// A session token, where Harness gives one.
    #[tf(computed)]
    token: Secret,
    /// The account that opens when they sign in.
    #[tf(computed)]
    default_account_id: String,
    /// Whether they are an administrator.
    #[tf(computed)]
    admin: bool,
    /// Whether they sign in with a second factor.
    #[tf(computed, at = "twoFactorAuthenticationEnabled")]
    is_two_factor_auth_enabled: bool,
    /// Whether failed sign-ins have locked them out.
    #[tf(computed)]
    locked: bool,
    /// The module that they signed up for.
    #[tf(computed)]
    intent: String,
    /// How they signed up, such as for a trial.
    #[tf(computed)]
    signup_action: String,
    /// The edition that they signed up for.
    #[tf(computed)]
    edition: String,
    /// The billing period that they signed up for.
    #[tf(computed)]
    billing_frequency: String,
}

impl Query for CurrentUser {
    type Api = Platform;
    const ID: &str = "{uuid}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        Ok(Some(api.at(&Scope::ACCOUNT).get_current_user().await?))
    }
}
