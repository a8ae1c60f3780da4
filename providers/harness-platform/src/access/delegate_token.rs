use harness_platform_api::{Client, ErrorKind};

use super::parts::item_with;
use crate::common::*;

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

fn is_revival(old: &Option<Status>, _: &Option<Status>) -> bool {
    *old == Some(Status::Revoked)
}

impl Lifecycle for DelegateToken {
    type Api = Platform;
    const IMPORT: &[&str] = &["{name}", "{org_id}/{name}", "{org_id}/{project_id}/{name}"];
    const ID: &str = "{name}";
    const CREATED_AT: Option<&str> = CREATED_AT;
    const SET_AFTER_CREATE: &[&str] = &["token_status"];
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        match self.namesake(api).await? {
            Some(token) if self.is_in_scope(api, &token).await? => Ok(Some(token)),
            _ => Ok(None),
        }
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let wanted = self.token_status.as_ref().map(Status::to_string);
        let found = self.namesake(api).await?;
        Ok(found.filter(|token| wanted.is_none() || token.text_at("status") == wanted.as_deref()))
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.place.scope();
        let mut listed = api.at(&scope).list_delegate_tokens().await?;
        let built_in = owner(&scope).map_or("default_token".to_owned(), |owner| {
            format!("default_token_{owner}")
        });
        listed.retain(|token| token.text_at("name") != Some(&built_in));
        Ok(placed_in(&scope, listed))
    }

    async fn create(&self, api: &Platform, _: Document) -> Result<Document> {
        let (api, until) = (
            api.at(&self.place.scope()),
            self.revoke_after.filter(|time| *time != 0),
        );
        Ok(api
            .create_delegate_token()
            .revoke_after(until)
            .token_name(self.name.trim())
            .await?)
    }

    async fn after_create(&self, api: &Platform, _: Document) -> Result<()> {
        match self.token_status {
            Some(Status::Revoked) => revoke(&api.at(&self.place.scope()), self.name.trim()).await,
            _ => Ok(()),
        }
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        self.after_create(api, body).await.map(|()| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        match self.namesake(api).await? {
            Some(token) if !self.is_in_scope(api, &token).await? => Ok(()),
            _ => retire(&api.at(&self.place.scope()), self.name.trim()).await,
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
    let found = named(api, name).await?;
    if found.is_none_or(|token| token.text_at("status") != Some("REVOKED")) {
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
    async fn namesake(&self, api: &Platform) -> Result<Option<Document>> {
        let mut found = named(&api.at(&self.place.scope()), self.name.trim()).await?;
        if let Some(token) = &mut found {
            // Harness trims the name.
            token.put("name", self.name.as_str());
        }
        Ok(found)
    }

    /// If the token does not name this scope as its owner, the scope's own list decides.
    async fn is_in_scope(&self, api: &Platform, token: &Document) -> Result<bool> {
        let scope = self.place.scope();
        if token.text_at("ownerIdentifier") == owner(&scope).as_deref() {
            return Ok(true);
        }
        let listed = api.at(&scope).list_delegate_tokens().await?;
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
