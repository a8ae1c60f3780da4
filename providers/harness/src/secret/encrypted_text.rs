use harness_first_gen_api::{FirstGen, SecretType};
use provider_core::{Document, Error, Json, Lifecycle, Resource, Result, Secret};

use crate::common::{Scoped, Trimmed, comes_or_goes, require_id_or_name};

/// A secret string, such as a password or a token.
///
/// Harness returns neither `value` nor `scoped_to_account`, so a change made to them outside
/// Terraform is not seen, and an import leaves them unset. It cannot turn a stored value into a
/// reference or back, so such a change replaces the secret.
#[derive(Resource)]
#[tf(name = "harness_encrypted_text", data_source(id, name))]
#[tf(
    exactly_one_of(value, secret_reference),
    check(
        Self::check,
        needs(inherit_scopes_from_secret_manager, scoped_to_account)
    )
)]
pub struct EncryptedText {
    /// The id that Harness gave it.
    #[tf(computed)]
    id: String,
    /// Its name, unique in the account.
    name: Trimmed,
    /// The secret manager that stores it. Without this, the account's default one does.
    #[tf(server_default, replace)]
    secret_manager_id: Option<String>,
    /// The secret itself. It is sent only when it changes.
    #[tf(unread, omit_unchanged)]
    value: Option<Secret>,
    /// Where the secret already is in HashiCorp Vault, AWS Secrets Manager, Azure Key Vault or
    /// Google Secret Manager, such as `shop/database#password`. Adding or removing
    /// it replaces the object.
    #[tf(replace_when = comes_or_goes)]
    secret_reference: Option<String>,
    /// Keeps it for the account's own use, such as in delegate profiles, and from all applications.
    #[tf(default = false, unread)]
    scoped_to_account: bool,
    /// Makes it usable wherever its secret manager is, in place of `usage_scope` or
    /// `scoped_to_account`.
    #[tf(default = false, at = "inheritScopesFromSM")]
    inherit_scopes_from_secret_manager: bool,
    #[tf(flatten)]
    scope: Scoped,
}

const KIND: SecretType = SecretType::EncryptedText;

impl Lifecycle for EncryptedText {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{id}"];

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        require_id_or_name(&self.id, &self.name)?;
        Ok(match self.id.as_str() {
            "" => api.secret_by_name(KIND, &self.name).await?,
            id => api.secret(KIND, id).await?,
        })
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.create_secret(KIND, self.with_scope(body)).await?)
    }

    async fn update(
        &self,
        api: &FirstGen,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        body.remove("secretManagerId");
        let body = self.with_scope(body);
        Ok(Some(api.update_secret(KIND, &self.id, body).await?))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_secret(KIND, &self.id).await?)
    }
}

impl EncryptedText {
    /// Beside an inherited scope, Harness refuses even an empty one.
    fn with_scope(&self, mut body: Document) -> Document {
        if self.inherit_scopes_from_secret_manager {
            body.insert("usageScope".to_owned(), Json::Null);
        }
        body
    }

    fn check(&self) -> Result<()> {
        let has_scope = self.scoped_to_account || !self.scope.usage_scope.is_empty();
        if self.inherit_scopes_from_secret_manager && has_scope {
            let message = "A secret that inherits its scope can have none of its own.";
            return Err(Error::new(message)
                .with_hint("Remove `usage_scope` and `scoped_to_account`, or this argument.")
                .at("inherit_scopes_from_secret_manager"));
        }
        Ok(())
    }
}
