//! A group's permissions as Harness holds them: two sets, to compare, to join and to take apart.

use std::collections::BTreeSet;

use provider_core::{Document, DocumentExt, Error, Json, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;

type Names = BTreeSet<String>;

const ACCOUNT_TYPES: &str = "accountPermissions.accountPermissionTypes";

/// Harness gives these to new groups, and shows them only to accounts with cost management.
const VIEW_COSTS: &str = "VIEW_CE";
const ADMINISTER_COSTS: &str = "ADMINISTER_CE";

/// What Harness adds to `EXECUTE`.
const EXECUTE: [&str; 4] = [
    "ABORT_WORKFLOW",
    "EXECUTE_PIPELINE",
    "EXECUTE_WORKFLOW",
    "ROLLBACK_WORKFLOW",
];

/// A rule's type, the key of its filter, and the key of the ids in that filter.
const FILTERS: [(&str, &str, &str); 7] = [
    ("DEPLOYMENT", "deployments", "envIds"),
    ("ENV", "environments", "envIds"),
    ("PIPELINE", "pipelines", "envIds"),
    ("PROVISIONER", "provisioners", "provisionerIds"),
    ("SERVICE", "services", "serviceIds"),
    ("TEMPLATE", "templates", "templateIds"),
    ("WORKFLOW", "workflows", "workflowIds"),
];

#[derive(Default)]
pub struct Granted {
    account: Names,
    rules: Vec<Rule>,
}

/// One application permission. It keeps the keys that no argument has, so that a rule which was
/// made in Harness can be written back whole.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Rule {
    permission_type: String,
    actions: Names,
    #[serde(flatten)]
    filters: Document,
}

impl Granted {
    pub(super) fn new(
        account: impl IntoIterator<Item = String>,
        rules: impl IntoIterator<Item = Rule>,
    ) -> Self {
        Self {
            account: account.into_iter().collect(),
            rules: rules.into_iter().collect(),
        }
    }

    /// A reply without permissions is refused: to write back what it says would revoke them all.
    pub fn of_group(group: &Document) -> Result<Self> {
        let Some(Json::Object(permissions)) = group.at("permissions").map(tidy) else {
            return Err(Error::new("The reply lacks the group's permissions."));
        };
        let list = |path| permissions.at(path).cloned().unwrap_or(json!([]));
        Ok(Self {
            account: serde_json::from_value(list(ACCOUNT_TYPES))?,
            rules: serde_json::from_value(list("appPermissions"))?,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.account.is_empty() && self.rules.is_empty()
    }

    pub fn with(self, other: &Self) -> Self {
        let mut joined = self.without(other);
        joined.account.extend(other.account.iter().cloned());
        joined.rules.extend(other.rules.iter().cloned());
        joined
    }

    pub fn without(mut self, other: &Self) -> Self {
        self.account.retain(|name| !other.account.contains(name));
        self.rules.retain(|rule| !other.has(rule));
        self
    }

    /// The part of `self` that `current` has too.
    pub fn within(mut self, current: &Self) -> Self {
        let may_be_hidden = |name: &str| [VIEW_COSTS, ADMINISTER_COSTS].contains(&name);
        (self.account).retain(|name| current.account.contains(name) || may_be_hidden(name));
        self.rules.retain(|rule| current.has(rule));
        self
    }

    /// All of `self` but what Harness adds by itself, in the words of `written` where they agree.
    pub fn spelt_as(mut self, written: Self) -> Self {
        let common = written.within(&self);
        self.account.remove(VIEW_COSTS);
        if self.account.contains("ADMINISTER_OTHER_ACCOUNT_FUNCTIONS") {
            self.account.remove(ADMINISTER_COSTS);
        }
        self.with(&common)
    }

    /// As the API takes it.
    pub fn to_input(&self) -> Document {
        let mut input = Document::new();
        input.put(ACCOUNT_TYPES, json!(self.account));
        input.put("appPermissions", json!(self.rules));
        input
    }

    /// As [`super::Permissions`] reads it.
    pub fn to_blocks(&self) -> Document {
        let mut blocks = Document::new();
        blocks.put("accountPermissions", json!(self.account));
        for rule in &self.rules {
            let path = format!("appPermissions.{}", rule.permission_type);
            let count = blocks
                .at(&path)
                .and_then(Json::as_array)
                .map_or(0, Vec::len);
            blocks.put(&format!("{path}.{count}"), rule.to_block());
        }
        blocks
    }

    fn has(&self, rule: &Rule) -> bool {
        let meaning = rule.meaning();
        self.rules.iter().any(|own| own.meaning() == meaning)
    }
}

impl Rule {
    /// The rule as Harness would give it back.
    pub fn new(
        kind: &str,
        actions: &[String],
        app_ids: &[String],
        ids: &[String],
        filter_types: &[String],
    ) -> Self {
        let sorted = |names: &[String]| tidy(&json!(names));
        let applications = match app_ids {
            [] => json!({"filterType": "ALL"}),
            _ => json!({"filterType": "SELECTED", "appIds": sorted(app_ids)}),
        };
        let mut filters = Document::new();
        filters.put("applications", applications);
        if let Some((key, ids_key)) = filter_keys(kind) {
            let filter = match (ids, filter_types) {
                ([], []) => json!({"filterType": "ALL"}),
                _ => tidy(&json!({ids_key: ids, "filterTypes": filter_types})),
            };
            filters.put(key, filter);
        }
        Self {
            permission_type: kind.to_owned(),
            actions: actions.iter().cloned().collect(),
            filters,
        }
    }

    fn meaning(&self) -> Self {
        let mut rule = self.clone();
        if rule.actions.contains("EXECUTE") {
            rule.actions.extend(EXECUTE.map(str::to_owned));
        }
        // Without ids, this filter lets every workflow and pipeline through.
        let elements = "deployments.executableElementFilter";
        if rule.filters.at(&format!("{elements}.ids")).is_none() {
            rule.filters.take(elements);
        }
        rule
    }

    fn to_block(&self) -> Json {
        let (key, ids_key) = filter_keys(&self.permission_type).unwrap_or_default();
        let excludes = self.filters.text_at("applications.filterType") == Some("EXCLUDE_SELECTED");
        json!({
            "actions": self.actions,
            "appIds": self.filters.at("applications.appIds").filter(|_| !excludes),
            "ids": self.filters.at(&format!("{key}.{ids_key}")),
            "filters": self.filters.at(&format!("{key}.filterTypes")),
        })
    }
}

fn filter_keys(kind: &str) -> Option<(&'static str, &'static str)> {
    let (_, key, ids_key) = FILTERS.iter().find(|(of, ..)| *of == kind)?;
    Some((key, ids_key))
}

/// Sorts every list, and leaves out nulls and empty lists: Harness refuses an empty list of ids.
fn tidy(json: &Json) -> Json {
    match json {
        Json::Array(items) => {
            let mut items: Vec<_> = items.iter().map(tidy).collect();
            items.sort_by_cached_key(Json::to_string);
            items.into()
        }
        Json::Object(fields) => (fields.iter())
            .filter(|(_, value)| !value.is_null() && **value != json!([]))
            .map(|(key, value)| (key.as_str(), tidy(value)))
            .collect(),
        scalar => scalar.clone(),
    }
}
