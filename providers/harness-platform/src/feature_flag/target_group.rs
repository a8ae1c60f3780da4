use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{Block, Document, Items, Json, Listing, Resource, Result, Unordered};
use serde::{Deserialize, Serialize};

use super::{InEnvironment, TARGETS};
use crate::common::{listed_by, wrapped};
use crate::rest::Rest;

/// A target group gathers the targets of feature flags, by name or by their attributes.
///
/// A list of targets that is left out stays as it is in Harness.
#[derive(Resource)]
#[tf(name = "harness_feature_flag_target_group")]
pub struct TargetGroup {
    #[tf(flatten)]
    key: InEnvironment,
    /// Targets that are in it whatever the rules say.
    #[tf(server_default, follows(excluded), with = TARGETS)]
    included: Unordered<String>,
    /// Targets that are never in it.
    #[tf(server_default, follows(included), with = TARGETS)]
    excluded: Unordered<String>,
    /// A target that passes any rule is in it. Removing the last block removes its rule. While there
    /// is none, rules that are set in Harness stay.
    #[tf(server_default, at = "rules")]
    rule: Unordered<Clause>,
}

#[derive(Block)]
struct Clause {
    /// The attribute to test: `identifier`, `name` or one of the target's own.
    attribute: String,
    /// The test, such as `equal`, `in`, `starts_with` or `contains`.
    op: String,
    /// What the attribute is held against.
    #[tf(required)]
    values: Vec<String>,
    /// Whether a target passes when the test fails. Without this, a new rule is not negated and one
    /// that exists stays as it is.
    #[tf(server_default, always)]
    negate: Option<bool>,
    /// The id that Harness gave the rule.
    #[tf(set_by_server)]
    #[tf(warning = "Harness chooses a rule's id, so this has no effect.")]
    id: Option<String>,
}

impl Rest for TargetGroup {
    const OPERATIONS: Operations = operations::TARGET_GROUP;
    const IMPORT: &[&str] = InEnvironment::IMPORT;
    const LIST: Option<Listing> = listed_by(InEnvironment::BY, Items::Summaries);

    fn address(&self) -> Address {
        self.key.address()
    }

    /// A list that is sent back could name a target that has just been deleted.
    fn filled_by_server(&self, _: &Document) -> &'static [&'static str] {
        &["included", "excluded"]
    }

    /// Harness takes only instructions. They start from the current group, so that none is repeated.
    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let get = api.get_target_group().identifier(&self.key.identifier);
        let current: Group<Member> = get.environment(&self.key.environment).parse().await?;
        let planned: Group<String> = body.parse()?;
        let manages_rules = !(self.rule.is_empty() && prior.rule.is_empty());
        let instructions = instructions(&current, &planned, manages_rules);
        if !instructions.is_empty() {
            let instructions = serde_json::to_value(instructions)?;
            api.update(wrapped("instructions", instructions)).await?;
        }
        Ok(None)
    }
}

/// A group whose targets are each a `T`: an identifier in a body, and a [`Member`] in a reply.
#[derive(Deserialize)]
struct Group<T> {
    name: Option<String>,
    included: Option<Vec<T>>,
    excluded: Option<Vec<T>>,
    #[serde(default)]
    rules: Vec<Rule>,
}

#[derive(Deserialize)]
struct Member {
    identifier: String,
}

#[derive(Deserialize)]
struct Rule {
    id: Option<String>,
    #[serde(flatten)]
    test: Test,
}

#[derive(Deserialize, PartialEq, Serialize)]
struct Test {
    attribute: Option<String>,
    op: Option<String>,
    values: Option<Json>,
    #[serde(default)]
    negate: bool,
}

#[derive(Serialize)]
struct Instruction<'a> {
    kind: &'static str,
    parameters: Parameters<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Parameters<'a> {
    Name(&'a Option<String>),
    Targets(Vec<&'a String>),
    #[serde(rename = "clauseID")]
    ClauseId(&'a Option<String>),
    #[serde(untagged)]
    Clause(&'a Test),
}

/// The instructions that turn the group `current` into `planned`. Removals come first, since a
/// target cannot be on both lists.
fn instructions<'a>(
    current: &'a Group<Member>,
    planned: &'a Group<String>,
    with_rules: bool,
) -> Vec<Instruction<'a>> {
    let step = |kind: &'static str, parameters: Parameters<'a>| Instruction { kind, parameters };
    let (mut removals, mut additions) = (Vec::new(), Vec::new());
    if current.name != planned.name {
        additions.push(step("updateName", Parameters::Name(&planned.name)));
    }
    let lists = [
        (&current.included, &planned.included),
        (&current.excluded, &planned.excluded),
    ];
    let kinds = [
        ("removeFromIncludeList", "addToIncludeList"),
        ("removeFromExcludeList", "addToExcludeList"),
    ];
    for ((current, planned), (remove, add)) in lists.into_iter().zip(kinds) {
        let Some(planned) = planned else {
            continue;
        };
        let current = Vec::from_iter(current.iter().flatten().map(|target| &target.identifier));
        let planned = Vec::from_iter(planned);
        let beyond = |kind: &'static str, these: &[&'a String], those: &[&'a String]| {
            let targets = Vec::from_iter(these.iter().copied().filter(|id| !those.contains(id)));
            (!targets.is_empty()).then(|| step(kind, Parameters::Targets(targets)))
        };
        removals.extend(beyond(remove, &current, &planned));
        additions.extend(beyond(add, &planned, &current));
    }
    if with_rules {
        let lack = |rules: &[Rule], rule: &Rule| rules.iter().all(|other| other.test != rule.test);
        for rule in current
            .rules
            .iter()
            .filter(|rule| lack(&planned.rules, rule))
        {
            removals.push(step("removeClause", Parameters::ClauseId(&rule.id)));
        }
        for rule in planned
            .rules
            .iter()
            .filter(|rule| lack(&current.rules, rule))
        {
            additions.push(step("addClause", Parameters::Clause(&rule.test)));
        }
    }
    removals.into_iter().chain(additions).collect()
}
