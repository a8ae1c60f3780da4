use serde_json::json;

use super::{InEnvironment, TARGETS, in_project};
use crate::common::*;

/// A target group gathers the targets of feature flags, by name or by their attributes.
///
/// A list of targets that is left out stays as it is in Harness.
#[derive(Resource)]
#[tf(name = "harness_feature_flag_target_group")]
pub struct TargetGroup {
    #[tf(flatten)]
    of: InEnvironment,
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
    id: String,
}

impl Lifecycle for TargetGroup {
    type Api = Platform;
    const IMPORT: &[&str] = InEnvironment::IMPORT;
    const CREATED_AT: Option<&str> = CREATED_AT;
    const LIST: Option<Listing> = Some(Listing {
        by: InEnvironment::BY,
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let client = api.at(&self.of.place.scope());
        let reply = client
            .get_target_group()
            .identifier(&self.of.identifier)
            .environment_identifier(&self.of.environment);
        Ok(reply.await.found()?.map(|mut group| {
            group.put("account", api.account_id());
            group
        }))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.of.place.scope();
        let api = api.at(&scope).only(page);
        let listed = api
            .list_target_groups()
            .environment_identifier(&self.of.environment)
            .await?;
        Ok(each_with(
            "environment",
            &self.of.environment,
            placed_in(&scope, listed),
        ))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (
            api.at(&self.of.place.scope()),
            in_project(&self.of.place, body),
        );
        api.create_target_group().body(&body).await?;
        Ok(Document::new())
    }

    /// A list that is sent back could name a target that has just been deleted.
    fn filled_by_server(&self, _: &Document) -> &'static [&'static str] {
        &["included", "excluded"]
    }

    /// Harness takes only steps. They start from what it holds, so that none is made twice.
    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let (api, of) = (api.at(&self.of.place.scope()), &self.of);
        let held = api
            .get_target_group()
            .identifier(&of.identifier)
            .environment_identifier(&of.environment)
            .await?;
        let manages_rules = !(self.rule.is_empty() && prior.rule.is_empty());
        let steps = steps(&held, &body, manages_rules);
        if !steps.is_empty() {
            let body = Document::from_iter([("instructions".to_owned(), steps.into())]);
            let reply = api
                .patch_target_group()
                .identifier(&of.identifier)
                .environment_identifier(&of.environment)
                .body(&body);
            reply.await?;
        }
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.of.place.scope());
        let reply = api
            .delete_target_group()
            .identifier(&self.of.identifier)
            .environment_identifier(&self.of.environment);
        Ok(reply.await?)
    }
}

/// The instructions that turn the group `held` into `wanted`. Removals come first, since a target
/// cannot be on both lists.
fn steps(held: &Document, wanted: &Document, with_rules: bool) -> Vec<Json> {
    let step = |kind: &str, parameters: Json| json!({"kind": kind, "parameters": parameters});
    let (mut removals, mut additions) = (Vec::new(), Vec::new());
    if held.at("name") != wanted.at("name") {
        additions.push(step("updateName", json!({"name": wanted.at("name")})));
    }
    for (list, remove, add) in [
        ("included", "removeFromIncludeList", "addToIncludeList"),
        ("excluded", "removeFromExcludeList", "addToExcludeList"),
    ] {
        let Some(Json::Array(wanted)) = wanted.at(list) else {
            continue;
        };
        let held = objects_at(held, list).filter_map(|target| target.at("identifier"));
        let held: Vec<_> = held.cloned().collect();
        let beyond = |kind, these: &[Json], those: &[Json]| {
            let targets: Vec<_> = these.iter().filter(|it| !those.contains(it)).collect();
            (!targets.is_empty()).then(|| step(kind, json!({"targets": targets})))
        };
        removals.extend(beyond(remove, &held, wanted));
        additions.extend(beyond(add, wanted, &held));
    }
    if with_rules {
        let lacks = |group, rule| !objects_at(group, "rules").any(|it| test(it) == test(rule));
        let old = objects_at(held, "rules").filter(|rule| lacks(wanted, rule));
        removals.extend(old.map(|rule| step("removeClause", json!({"clauseID": rule.at("id")}))));
        let new = objects_at(wanted, "rules").filter(|rule| lacks(held, rule));
        additions.extend(new.map(|rule| step("addClause", test(rule))));
    }
    removals.into_iter().chain(additions).collect()
}

/// A rule without its id.
fn test(rule: &Document) -> Json {
    json!({
        "attribute": rule.at("attribute"),
        "op": rule.at("op"),
        "values": rule.at("values"),
        "negate": rule.at("negate") == Some(&true.into()),
    })
}
