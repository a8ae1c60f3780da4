use std::collections::BTreeMap;

use super::{Cloud, Governed};
use crate::common::*;
use crate::cost::service::shift;

/// An enforcement runs governance rules on a schedule, in the accounts and regions that it names.
/// Harness may ignore a change to its description.
#[derive(Resource)]
#[tf(name = "harness_governance_rule_enforcement", data_source, check = Self::check)]
pub(super) struct Enforcement {
    #[tf(flatten)]
    governed: Governed,
    /// The same as `id`.
    #[tf(computed, kept, lookup, at = "uuid")]
    enforcement_id: String,
    #[tf(flatten)]
    ids: Ids,
    #[tf(flatten)]
    names: Names,
    /// When it runs, as a cron expression that starts with the seconds, such as `0 0 2 * * ?`.
    #[tf(read_at = "schedule")]
    execution_schedule: String,
    /// The zone of that schedule, such as `Europe/London`.
    #[tf(always)]
    execution_timezone: String,
    /// The AWS accounts, Azure subscriptions or Google Cloud projects that it runs in. Harness
    /// drops any that has no cost connector.
    #[tf(required, read_at = "accounts")]
    target_accounts: Unordered<String>,
    /// The regions that it runs in. AWS and Azure need them, and Google Cloud ignores them.
    #[tf(always, read_at = "regions")]
    target_regions: Unordered<String>,
    /// Whether it runs.
    #[tf(default = true)]
    is_enabled: bool,
    /// Only reports what the rules would do.
    #[tf(default = false)]
    is_dry_run: bool,
}

/// What it runs, as the resource has it.
#[derive(Block)]
#[tf(at_least_one_of(rule_ids, rule_set_ids))]
struct Ids {
    /// The ids of the rules that it runs.
    #[tf(resource_only, always, with = KEYS)]
    rule_ids: Unordered<String>,
    /// The ids of the rule sets that it runs.
    #[tf(resource_only, always, at = "ruleSetIDs", read_at = "ruleSetIds", with = KEYS)]
    rule_set_ids: Unordered<String>,
}

/// What it runs, as the data source shows it.
#[derive(Block)]
struct Names {
    /// The names of the rules that it runs, by id.
    #[tf(data_source_only, computed)]
    rule_ids: BTreeMap<String, String>,
    /// The names of the rule sets that it runs, by id.
    #[tf(data_source_only, computed)]
    rule_set_ids: BTreeMap<String, String>,
}

/// A list that is read back as the keys of an object.
const KEYS: Codec = Codec {
    encode: Ok,
    decode: |held| match held {
        Json::Object(names) => Ok(names.keys().cloned().collect()),
        other => Ok(other.clone()),
    },
};

const KEY: &str = "ruleEnforcement";

impl Enforcement {
    fn check(&self) -> Result<()> {
        if self.target_regions.is_empty() && !matches!(self.governed.cloud_provider, Cloud::Gcp) {
            return Err(Error::new("AWS and Azure need `target_regions`.").at("target_regions"));
        }
        Ok(())
    }
}

impl Lifecycle for Enforcement {
    type Api = Platform;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let id = match self.governed.known_id(&self.enforcement_id) {
            Some(id) => id.to_owned(),
            None => {
                let named = self.governed.named(self.list(api, None).await?)?;
                let Some(id) = named.as_ref().and_then(|named| named.text_at("uuid")) else {
                    return Ok(None);
                };
                id.to_owned()
            }
        };
        let api = api.at(&Scope::ACCOUNT);
        let details = api.get_enforcement().enforcement_id(&id).await.found()?;
        Ok(details.map(|mut details| {
            shift(&mut details, "enforcementName", "name");
            details.put("uuid", id);
            // Harness drops the regions of Google Cloud, which is no drift.
            if matches!(self.governed.cloud_provider, Cloud::Gcp) {
                let written = self.target_regions.iter().cloned();
                if details.get("regions").and_then(|it| it.get(0)).is_none() {
                    details.insert("regions".to_owned(), written.collect());
                }
            }
            details
        }))
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        Ok(api.at(&Scope::ACCOUNT).list_enforcements().await?)
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&Scope::ACCOUNT), wrapped(KEY, body));
        Ok(api.create_enforcement().body(&body).await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, body) = (api.at(&Scope::ACCOUNT), self.governed.addressed(KEY, body));
        api.update_enforcement().body(&body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api
            .delete_enforcement()
            .identifier(&self.governed.id)
            .await?)
    }
}
