use harness_platform_api::{Address, Api, Operations, Parse};
use provider_core::{Creation, Document, DocumentExt, Error, Listing, Resource, Result};
use serde::{Deserialize, Serialize};

use crate::common::{AnyScope, SUMMARIES_BY_SCOPE, Scoped};
use crate::rest::Rest;

/// The value of one of Harness's default settings in the account, an organization or a project.
/// Destroying it brings back the value that the scope inherits.
///
/// The data source gives the value in force, wherever it is set.
#[derive(Resource)]
#[tf(name = "harness_setting", data_source)]
pub struct Setting {
    /// Which setting, such as `enable_force_delete` or `pipeline_timeout`.
    #[tf(key)]
    identifier: String,
    #[tf(flatten)]
    place: AnyScope,
    /// Its value, as text: `true`, `10` or `2h`.
    #[tf(always)]
    value: String,
    /// Whether the scopes below may set their own. Turning it off removes those that they have set.
    #[tf(default = true)]
    allow_overrides: bool,
    /// The group that Harness lists it in, such as `CORE` or `PMS`. Giving it spares a search of
    /// the groups, which takes a request for each.
    #[tf(server_default, lookup, unsent)]
    category: Option<String>,
    /// Where the value is set: `DEFAULT`, `ACCOUNT`, `ORG` or `PROJECT`.
    #[tf(computed, data_source_only, at = "settingSource")]
    source: String,
}

const CATEGORIES: &str = "CORE PMS CD GIT_EXPERIENCE CONNECTORS NOTIFICATIONS CI CE CV CF STO \
                          TEMPLATESERVICE GOVERNANCE CHAOS SCIM EULA SUPPLY_CHAIN_ASSURANCE";

/// What Harness says of a setting.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    identifier: String,
    setting_source: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Change<'a> {
    identifier: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<&'a str>,
    allow_overrides: bool,
    update_type: &'a str,
}

/// A change that fails is reported here, under status 200.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    update_status: Option<bool>,
    error_message: Option<String>,
}

impl Rest for Setting {
    const OPERATIONS: Operations = Operations::NONE;
    const CREATION: Creation = Creation::TakesOver;
    const CREATE_RETURNS_OBJECT: bool = true;
    /// Its items are whole, but a list costs more requests than the reads that it would spare.
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.place.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        match self.look_up(api).await? {
            Some(setting) if self.is_set_here(&setting)? => Ok(Some(setting)),
            _ => Ok(None),
        }
    }

    /// Only a category's list tells where a value is set.
    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let known = self.category.as_deref();
        let others = CATEGORIES.split(' ').filter(|other| Some(*other) != known);
        for category in known.into_iter().chain(others).collect::<Vec<_>>() {
            for setting in api.list_settings().category(category).await? {
                if setting.parse::<Summary>()?.identifier == self.identifier {
                    return Ok(Some(setting));
                }
            }
        }
        Ok(None)
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let mut own = Vec::new();
        for category in CATEGORIES.split(' ') {
            for setting in api.list_settings().category(category).await? {
                if self.is_set_here(&setting)? {
                    own.push(setting);
                }
            }
        }
        Ok(own)
    }

    async fn create(&self, api: &Api, _: Document) -> Result<Document> {
        self.set(api, Some(&self.value)).await
    }

    async fn update(&self, api: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        self.set(api, Some(&self.value)).await.map(|_| None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match self.set(api, None).await {
            // A scope above that forbids overrides has removed this one, and refuses the call.
            Err(error) if self.find(api).await?.is_some() => Err(error),
            _ => Ok(()),
        }
    }
}

impl Setting {
    fn is_set_here(&self, setting: &Document) -> Result<bool> {
        let level = self.place.scope().by_level(["ACCOUNT", "ORG", "PROJECT"]);
        Ok(setting.parse::<Summary>()?.setting_source == level)
    }

    /// With no `value`, the scope inherits one again.
    async fn set(&self, api: &Api, value: Option<&str>) -> Result<Document> {
        let change = Change {
            identifier: &self.identifier,
            value,
            allow_overrides: self.allow_overrides || value.is_none(),
            update_type: value.map_or("RESTORE", |_| "UPDATE"),
        };
        let mut results = api.update_settings().body(&[change]).await?;
        let mut result = results.pop().unwrap_or_default();
        let outcome: Outcome = result.parse()?;
        if outcome.update_status == Some(false) {
            let reason = outcome.error_message.as_deref();
            return Err(Error::new(reason.unwrap_or("Harness refused the change.")));
        }
        Ok(result.take_object("setting").unwrap_or_default())
    }
}
