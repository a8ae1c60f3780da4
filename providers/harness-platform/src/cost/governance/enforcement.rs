use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Block, Codec, Document, DocumentExt, Error, Items, Json, Listing, Resource, Result, Unordered,
};

use super::{Cloud, Governed};
use crate::common::listed_by;
use crate::rest::Rest;

use crate::cost::service::{by_id, shift};
use crate::to;

/// An enforcement runs governance rules on a schedule, in the accounts and regions that it names.
/// Harness may ignore a change to its description.
#[derive(Resource)]
#[tf(
    name = "harness_governance_rule_enforcement",
    data_source,
    check(Self::check, needs(cloud_provider, target_regions))
)]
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
    #[tf(resource_only, always, with = KEYS, refers_to = to::GOVERNANCE_RULE)]
    rule_ids: Unordered<String>,
    /// The ids of the rule sets that it runs.
    #[tf(resource_only, always, at = "ruleSetIDs", read_at = "ruleSetIds", with = KEYS)]
    #[tf(refers_to = to::GOVERNANCE_RULE_SET)]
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
    decode: |stored| match stored {
        Json::Object(names) => Ok(names.keys().cloned().collect()),
        other => Ok(other.clone()),
    },
};

impl Enforcement {
    fn check(&self) -> Result<()> {
        if self.target_regions.is_empty() && !matches!(self.governed.cloud_provider, Cloud::Gcp) {
            return Err(Error::new("AWS and Azure need `target_regions`.").at("target_regions"));
        }
        Ok(())
    }
}

impl Rest for Enforcement {
    const OPERATIONS: Operations = operations::ENFORCEMENT;
    const IMPORT: &[&str] = &["{id}"];
    const LIST: Option<Listing> = listed_by(&[], Items::Summaries);

    fn address(&self) -> Address {
        by_id(&self.governed.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let api = match self.governed.known_id(&self.enforcement_id) {
            Some(id) => api.for_identifier(id),
            None => {
                let named = self.governed.named(api.list(None).await?)?;
                let Some(id) = named.as_ref().and_then(|named| named.text_at("uuid")) else {
                    return Ok(None);
                };
                api.for_identifier(id)
            }
        };
        Ok(api.get().await?.map(|mut details| {
            shift(&mut details, "enforcementName", "name");
            // Harness drops the regions of Google Cloud, which is no drift.
            if matches!(self.governed.cloud_provider, Cloud::Gcp)
                && details.at("regions.0").is_none()
            {
                let written = self.target_regions.iter().cloned();
                details.insert("regions".to_owned(), written.collect());
            }
            details
        }))
    }
}
