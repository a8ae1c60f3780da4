use harness_platform_api::{Address, Operations, Scope, operations};
use provider_core::{
    Block, Document, DocumentExt, Items, Listing, Resource, Result, Unordered, Url,
};

use crate::common::{Identifier, InAccount, Scoped, listed_by};
use crate::rest::Rest;
use crate::to;

/// The OAuth application through which users link their own Bitbucket Server accounts to Harness,
/// so that their commits carry their names. It belongs to the account.
#[derive(Resource)]
#[tf(name = "harness_provider", data_source, on_read = Self::copy_type)]
pub struct OauthProvider {
    /// The id by which other objects refer to it, unique within the account.
    #[tf(key)]
    identifier: Identifier,
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    description: Option<String>,
    /// The server, and the application that is registered there.
    #[tf(read_at = "providerResponseInfo")]
    spec: Spec,
    /// The same as `spec.type`.
    #[tf(computed)]
    r#type: String,
    /// When it was last changed, in milliseconds since 1970.
    #[tf(computed, volatile)]
    last_modified_at: i64,
}

#[derive(Block)]
struct Spec {
    /// The kind of server. Harness has only `BITBUCKET_SERVER`.
    r#type: String,
    /// The server's address, such as `https://bitbucket.example.com`.
    domain: Option<Url>,
    /// The application's client id.
    client_id: Option<String>,
    /// The secret that holds the application's client secret.
    #[tf(refers_to = to::SECRET)]
    client_secret_ref: Option<String>,
    /// The secret manager that keeps the users' tokens.
    #[tf(refers_to = to::CONNECTOR)]
    secret_manager_ref: Option<String>,
    /// The tags of the delegates that can reach the server.
    delegate_selectors: Unordered<String>,
}

impl OauthProvider {
    /// A reply has the type beside the other details, and not always among them.
    fn copy_type(provider: &mut Document) -> Result<()> {
        if let Some(kind) = provider.text_at("type").map(str::to_owned) {
            provider.put("providerResponseInfo.type", kind);
        }
        Ok(())
    }
}

impl Rest for OauthProvider {
    const OPERATIONS: Operations = operations::PROVIDER;
    const IMPORT: &[&str] = InAccount::IMPORT;
    const LIST: Option<Listing> = listed_by(&[], Items::Whole);
    const CREATED_AT: Option<&str> = None;

    fn address(&self) -> Address {
        Address::new(Scope::ACCOUNT).identifier(&self.identifier)
    }
}
