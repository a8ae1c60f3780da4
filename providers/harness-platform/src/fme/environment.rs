use harness_platform_api::{Address, Api, Found, Operations, operations};
use provider_core::{
    Block, Codec, Dependents, Document, DocumentExt, Json, Resource, Result, Secret, codec,
};
use serde_json::json;

use super::{IMPORT_BY_ID, find_by_id_or_name};
use crate::common::{InProject, Scoped};
use crate::rest::Rest;

/// An FME environment, such as staging, in which each flag and segment has a definition of its own.
/// The data source finds one by `name` or by `id`.
///
/// Harness makes API keys with each environment, and a destroy revokes them first. It names them
/// only once, so revoke those of an imported environment yourself before you destroy it.
#[derive(Resource)]
#[tf(name = "harness_fme_environment", data_source)]
pub struct Environment {
    /// The id that Harness gives it.
    #[tf(computed, lookup, kept)]
    id: String,
    #[tf(flatten)]
    place: InProject,
    /// Its name, of at most 20 characters.
    #[tf(lookup)]
    name: String,
    /// Whether it serves real users.
    #[tf(default = false)]
    production: bool,
    /// Who may approve changes. Harness never returns this, so a change made elsewhere does not show.
    #[tf(unread, resource_only)]
    change_permissions: Option<ChangePermissions>,
    /// The same as `id`.
    #[tf(computed, at = "id")]
    environment_id: String,
    /// The ids of the API keys that Harness made with it, which may be the keys themselves. Empty
    /// after an import.
    #[tf(computed, kept, sensitive, resource_only, at = "apiTokens", with = IDS)]
    bootstrap_api_token_ids: Vec<String>,
}

#[derive(Block)]
struct ChangePermissions {
    /// Whether a flag may be killed without an approval.
    allow_kills: Option<bool>,
    /// Whether a change waits for an approval.
    are_approvals_required: Option<bool>,
    /// Whether only `approvers` may approve.
    are_approvers_restricted: Option<bool>,
    /// Those who may approve a change.
    approvers: Vec<Principal>,
    /// Those whose changes need no approval.
    approval_skippable_by: Vec<Principal>,
}

#[derive(Block)]
struct Principal {
    /// The id of the user, the group or the service account.
    id: String,
    /// Its name, for display.
    name: Option<String>,
    /// `user`, `group`, or `api_key` for a service account.
    r#type: String,
}

const PERMISSIONS: &str = "changePermissions";
const SWITCHES: [&str; 3] = [
    "allowKills",
    "areApprovalsRequired",
    "areApproversRestricted",
];

/// The ids of a list of keys, in order.
const IDS: Codec = Codec {
    encode: Ok,
    decode: |json| match json {
        Json::Array(keys) => {
            let mut ids = Vec::from_iter(keys.iter().filter_map(|key| key.get("id")?.as_str()));
            ids.sort_unstable();
            Ok(ids.into())
        }
        other => codec::unchanged(other),
    },
};

impl Rest for Environment {
    const OPERATIONS: Operations = operations::FME_ENVIRONMENT;
    const IMPORT: &[&str] = IMPORT_BY_ID;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        find_by_id_or_name(api, &self.id, &self.name).await
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        if self.change_permissions.is_some() {
            let permissions = take_permissions(&mut body);
            body.insert(PERMISSIONS.to_owned(), permissions);
        }
        Ok(api.create(body).await?)
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let replace = |path, value: Json| json!({"op": "replace", "path": path, "value": value});
        let mut patch = vec![
            replace("/name", self.name.as_str().into()),
            replace("/production", self.production.into()),
        ];
        if self.change_permissions.is_some() || prior.change_permissions.is_some() {
            patch.push(replace("/changePermissions", take_permissions(&mut body)));
        }
        let update = api.update_fme_environment().identifier(&self.id);
        update.body(&patch).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        for key in self.bootstrap_api_token_ids.iter().map(Secret::new) {
            let revoke = api.delete_fme_api_key().identifier(key.expose());
            revoke.await.found()?;
        }
        Ok(api.delete().await?)
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        let summary = "the definitions that flags and segments have in it";
        Some(Dependents::new(summary, []))
    }
}

/// With each switch that the configuration omits set to `false`.
fn take_permissions(body: &mut Document) -> Json {
    let mut permissions = body.take_object(PERMISSIONS).unwrap_or_default();
    for switch in SWITCHES {
        permissions.entry(switch).or_insert(false.into());
    }
    permissions.into()
}
