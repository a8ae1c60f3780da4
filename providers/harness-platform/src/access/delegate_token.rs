use harness_platform_api::{Address, Api, Client, ErrorKind, Operations, Parse, Scope, operations};
use provider_core::{Choice, Document, DocumentExt, Resource, Result, Secret};
use serde::Deserialize;

use super::parts::item_with;
use crate::common::{Account, AnyScope, Scoped};
use crate::rest::Rest;

/// The credential with which delegates register. Revoking it stops them, and cannot be undone.
///
/// Destroying it revokes it and then deletes it. An older Harness cannot delete one, and keeps
/// the name taken for 30 days: there, give a replacement a new name.
#[derive(Resource)]
#[tf(name = "harness_delegatetoken", data_source, on_read = Self::respell)]
pub struct DelegateToken {
    /// Its name, unique in the whole account.
    #[tf(key)]
    name: String,
    #[tf(flatten)]
    place: AnyScope,
    #[tf(flatten)]
    account: Account,
    /// Set it to `REVOKED` to revoke the token. Going back to `ACTIVE` replaces it.
    #[tf(server_default, lookup, at = "status", replace_when = is_revival)]
    token_status: Option<Status>,
    /// When Harness revokes it, in milliseconds since 1970. That can happen up to an hour late.
    #[tf(server_default, replace)]
    revoke_after: Option<i64>,
    /// The token, in Base64. Harness shows it only to a key that may edit delegates.
    #[tf(set_by_server, kept)]
    #[tf(warning = "Harness chooses this value, so it cannot be set.")]
    value: Option<Secret>,
    /// When it was made, in milliseconds since 1970.
    #[tf(set_by_server)]
    #[tf(warning = "Harness chooses this value, so it cannot be set.")]
    created_at: Option<i64>,
    /// The `type`, `name` and other details of whoever made it. Empty if Harness does not say.
    #[tf(set_by_server)]
    #[tf(warning = "Harness chooses this value, so it cannot be set.")]
    created_by: std::collections::BTreeMap<String, String>,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Status {
    Active,
    Revoked,
}

fn is_revival(prior: &Option<Status>, _: &Option<Status>) -> bool {
    *prior == Some(Status::Revoked)
}

/// What decides how a token is treated.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    status: Option<String>,
    owner_identifier: Option<String>,
}

impl Rest for DelegateToken {
    const OPERATIONS: Operations = operations::DELEGATE_TOKEN;
    const IMPORT: &[&str] = &["{name}", "{org_id}/{name}", "{org_id}/{project_id}/{name}"];
    const ID: &str = "{name}";
    const SET_AFTER_CREATE: &[&str] = &["token_status"];

    fn address(&self) -> Address {
        let until = self.revoke_after.filter(|time| *time != 0);
        let address = self.place.address().token_name(self.name.trim());
        address.revoke_after(until)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        match self.find_in_any_scope(api).await? {
            Some(token) if self.is_in_scope(api, &token).await? => Ok(Some(token)),
            _ => Ok(None),
        }
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let wanted = self.token_status.as_ref().map(Status::to_string);
        match self.find_in_any_scope(api).await? {
            Some(token) if wanted.is_some() && token.parse::<Summary>()?.status != wanted => {
                Ok(None)
            }
            found => Ok(found),
        }
    }

    fn manages(&self, token: &Document) -> bool {
        let built_in = owner(&self.place.scope()).map_or("default_token".to_owned(), |owner| {
            format!("default_token_{owner}")
        });
        token.text_at("name") != Some(&built_in)
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        match self.token_status {
            Some(Status::Revoked) => revoke(api, self.name.trim()).await,
            _ => Ok(()),
        }
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        self.after_create(api, body).await.map(|()| None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.find_in_any_scope(api).await? {
            Some(token) if !self.is_in_scope(api, &token).await? => Ok(()),
            _ => retire(api, self.name.trim()).await,
        }
    }
}

/// What Harness calls `scope`, as the owner of a token.
fn owner(scope: &Scope) -> Option<String> {
    let levels = [&scope.org, &scope.project].into_iter().flatten();
    levels
        .cloned()
        .reduce(|org, project| format!("{org}/{project}"))
}

/// The token of this name, in whichever scope it is.
pub(super) async fn named(api: &Client, name: &str) -> Result<Option<Document>> {
    let listed = api.list_delegate_tokens().name(name).await?;
    item_with(listed, "name", |found| found == name)
}

/// Harness refuses to revoke a token twice, and may have revoked this one by itself.
async fn revoke(api: &Client, name: &str) -> Result<()> {
    let current: Summary = named(api, name).await?.unwrap_or_default().parse()?;
    if current.status.as_deref() != Some("REVOKED") {
        api.revoke_delegate_token().token_name(name).await?;
    }
    Ok(())
}

/// Revokes a token, and then deletes it.
pub(super) async fn retire(api: &Client, name: &str) -> Result<()> {
    revoke(api, name).await?;
    match api.delete_delegate_token().token_name(name).await {
        // An older Harness has no such call, and the token is as dead as it can be.
        Err(error) if error.kind == ErrorKind::Refused => Ok(()),
        deleted => Ok(deleted?),
    }
}

impl DelegateToken {
    async fn find_in_any_scope(&self, api: &Api) -> Result<Option<Document>> {
        let mut found = named(api, self.name.trim()).await?;
        if let Some(token) = &mut found {
            // Harness trims the name.
            token.put("name", self.name.as_str());
        }
        Ok(found)
    }

    /// If the token does not name this scope as its owner, the scope's own list decides.
    async fn is_in_scope(&self, api: &Api, token: &Document) -> Result<bool> {
        if token.parse::<Summary>()?.owner_identifier == owner(api.scope()) {
            return Ok(true);
        }
        let listed = api.list(None).await?;
        Ok(item_with(listed, "name", |name| name == self.name.trim())?.is_some())
    }

    /// The reply has its own name for the account, and spreads the creator over two levels.
    fn respell(reply: &mut Document) -> Result<()> {
        let mut creator = reply.take_object("createdByNgUser").unwrap_or_default();
        let claims = creator.take_object("jwtclaims").unwrap_or_default();
        creator.retain(|key, _| key == "type" || key == "name");
        creator.extend(claims);
        creator.retain(|_, value| value.is_string());
        reply.insert("createdBy".to_owned(), creator.into());
        let account = reply.take("accountId");
        reply.put("accountIdentifier", account);
        Ok(())
    }
}
