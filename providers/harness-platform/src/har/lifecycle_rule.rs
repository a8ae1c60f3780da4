use harness_platform_api::{Address, Api, Operations, Scope, operations};
use provider_core::{
    Block, Choice, Creation, Document, Json, Resource, Result, Undeclared, Unordered,
};

use super::leave_out_empties;
use crate::common::{Account, AnyScope, Scoped, with_name};
use crate::rest::Rest;
use crate::to;

/// A rule that deletes old versions from a scope's registries, or protects versions from such rules.
#[derive(Resource)]
#[tf(name = "harness_har_lifecycle_rule")]
pub struct LifecycleRule {
    /// The id that Harness gives it.
    #[tf(computed, kept)]
    id: String,
    /// The same as `id`.
    #[tf(computed, kept, at = "id")]
    rule_id: String,
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    place: AnyScope,
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    description: Option<String>,
    /// What it does to the versions that match.
    action: Effect,
    /// The only type of package that it looks at, such as `DOCKER`.
    package_type: Option<String>,
    /// The registries that it looks at.
    apply_to: Reach,
    /// Which versions match, by their number or their age.
    criteria: Option<Criteria>,
    /// Which packages and versions match, by their names.
    filter_config: Option<Filter>,
    /// When it runs.
    schedule: Option<Schedule>,
    /// Whether it is in force.
    #[tf(set_by_server)]
    #[tf(warning = "It has no effect. A rule is switched on and off in Harness.")]
    enabled: Option<bool>,
    /// When it was made, in milliseconds since 1970.
    #[tf(computed)]
    created_at: i64,
    /// When it last changed, in milliseconds since 1970.
    #[tf(computed, volatile)]
    updated_at: i64,
    /// When it last ran, in milliseconds since 1970.
    #[tf(computed)]
    last_run_at: i64,
    /// When it runs next, in milliseconds since 1970.
    #[tf(computed, follows(schedule))]
    next_run_at: i64,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Effect {
    Delete,
    Protect,
}

#[derive(Block)]
struct Reach {
    /// Every registry of the scope, or those in `registries`.
    mode: Mode,
    /// For `EXPLICIT`: the identifiers of the registries.
    #[tf(refers_to = to::REGISTRY)]
    registries: Unordered<String>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Mode {
    AllInScope,
    Explicit,
}

#[derive(Block)]
struct Criteria {
    /// How many of `rules` a version must meet.
    r#match: Quantifier,
    /// The tests.
    #[tf(required)]
    rules: Vec<Criterion>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Quantifier {
    All,
    Any,
}

#[derive(Block)]
struct Criterion {
    /// What is measured: a version's place among the newest, its age, or its time without a pull.
    r#type: Measure,
    /// The number of versions, or of `unit`s.
    #[tf(at = "config.value")]
    value: Option<i64>,
    /// For `AGE_BASED` and `UNUSED_FOR`: what `value` counts.
    #[tf(at = "config.unit")]
    unit: Option<Unit>,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Measure {
    KeepLastN,
    AgeBased,
    UnusedFor,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Unit {
    Days,
    Months,
    Years,
}

#[derive(Block)]
#[tf(on_send = Self::on_send)]
struct Filter {
    /// The type of package, which decides the patterns that count.
    package_type: String,
    /// Except for `HUGGINGFACE`: globs of package or image names.
    package_name_allowed_pattern: Unordered<String>,
    /// Except for `DOCKER`: globs of versions.
    version_name_allowed_pattern: Unordered<String>,
    /// For `DOCKER`: globs of tags.
    tag_name_allowed_pattern: Unordered<String>,
    /// For `MAVEN`: globs of group ids.
    group_id_allowed_pattern: Unordered<String>,
    /// For `HUGGINGFACE`: globs of model names.
    model_allowed_pattern: Unordered<String>,
    /// For `HUGGINGFACE`: globs of data set names.
    dataset_allowed_pattern: Unordered<String>,
}

impl Filter {
    /// The patterns that do not count for its type of package, each with its key in the API.
    fn unused_patterns(&self) -> Vec<(&'static str, &Unordered<String>)> {
        let package = (
            "packageNameAllowedPattern",
            &self.package_name_allowed_pattern,
        );
        let version = (
            "versionNameAllowedPattern",
            &self.version_name_allowed_pattern,
        );
        let tag = ("tagNameAllowedPattern", &self.tag_name_allowed_pattern);
        let group = ("groupIdAllowedPattern", &self.group_id_allowed_pattern);
        let model = ("modelAllowedPattern", &self.model_allowed_pattern);
        let dataset = ("datasetAllowedPattern", &self.dataset_allowed_pattern);
        match self.package_type.as_str() {
            "DOCKER" => vec![version, group, model, dataset],
            "MAVEN" => vec![tag, model, dataset],
            "HUGGINGFACE" => vec![package, tag, group],
            _ => vec![tag, group, model, dataset],
        }
    }

    fn on_send(&self, body: &mut Document) -> Result<()> {
        for (key, _) in self.unused_patterns() {
            body.remove(key);
        }
        leave_out_empties(self, body)
    }
}

#[derive(Block)]
struct Schedule {
    /// A cron expression, such as `0 2 * * *`.
    expression: String,
    /// The time zone in which to read it, such as `UTC` or `Europe/Berlin`.
    timezone: String,
}

impl Rest for LifecycleRule {
    const OPERATIONS: Operations = operations::LIFECYCLE_RULE;
    const IMPORT: &[&str] = &[
        "{account_id}/{id}",
        "{account_id}/{org_id}/{id}",
        "{account_id}/{org_id}/{project_id}/{id}",
    ];
    const CREATION: Creation = Creation::Unrepeatable;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["applyTo", "criteria", "filterConfig", "schedule"]);

    fn address(&self) -> Address {
        self.place.address().identifier(&self.id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        match self.id.is_empty() {
            true => with_name(&self.name, api.list(None).await?),
            false => Ok(api.get().await?.map(|rule| self.normalize(rule))),
        }
    }

    /// Patterns that do not count are never sent, so only the state holds them.
    fn normalize(&self, mut rule: Document) -> Document {
        let current = rule.get_mut("filterConfig").and_then(Json::as_object_mut);
        if let Some((current, filter)) = current.zip(self.filter_config.as_ref()) {
            for (key, patterns) in filter.unused_patterns() {
                current.insert(key.to_owned(), patterns.iter().cloned().collect());
            }
        }
        rule
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        Ok(api.delete_lifecycle_rule().identifier(&self.id).await?)
    }
}
