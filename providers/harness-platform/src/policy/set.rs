use std::collections::BTreeSet;

use serde_json::json;

use super::{Named, as_patch};
use crate::common::*;

/// A policy set evaluates its policies whenever something happens to a type of object.
///
/// A set that has never listed any policies here keeps those that are attached in Harness.
#[derive(Resource)]
#[tf(name = "harness_policyset", data_source, rename_all = "snake_case")]
pub struct PolicySet {
    #[tf(flatten)]
    named: Named,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    /// The type of object that it judges, such as `pipeline`, `connector` or `secret`.
    #[tf(lookup)]
    r#type: String,
    /// When it is evaluated, such as `onsave`, `onrun` or `onstep`.
    #[tf(lookup)]
    action: String,
    /// Whether it is in force. A new set is not, unless this is set.
    #[tf(always, lookup)]
    enabled: Option<bool>,
    /// Its policies. An import fills in this one.
    #[tf(server_default, lookup, unsent)]
    policy_references: Set<Link>,
    /// The same, as a list. It counts only if there are no `policy_references`.
    #[tf(server_default, lookup, unsent)]
    policies: Unordered<Link>,
    /// The identifiers of the policies that were attached or imported here.
    #[tf(computed, kept, resource_only, derived = Self::attached)]
    #[tf(follows(policy_references, policies))]
    attached_policies: Option<Vec<String>>,
}

#[derive(Block)]
struct Link {
    /// The policy. One of a higher scope has the prefix `account.` or `org.`.
    identifier: String,
    /// With `error` a failure stops the action, and with `warning` it does not.
    severity: String,
}

const POLICIES: &str = "policies";

impl Lifecycle for PolicySet {
    type Api = Platform;
    const IMPORT: &[&str] = AnyScope::IMPORT;
    const CREATED_AT: Option<&str> = Some("created");
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let Some(mut set) = self.look_up(api).await? else {
            return Ok(None);
        };
        // An import, which has no name yet, takes over the policies that are there.
        if self.named.name.is_empty() {
            let linked = objects_at(&set, POLICIES).filter_map(|link| link.text_at("identifier"));
            set.put("attached_policies", sorted(linked));
        }
        // The Go provider never sent the description that its state has.
        let is_inherited = self.attached_policies.is_none();
        if is_inherited && set.text_at("description").is_none() {
            set.put("description", self.description.clone());
        }
        if self.policies.is_empty() {
            set.remove(POLICIES);
        }
        Ok(Some(set))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let scope = self.named.place.scope();
        let reply = api
            .at(&scope)
            .get_policy_set()
            .identifier(&self.named.identifier)
            .await;
        Ok(reply.found()?.map(|mut set| {
            let link = |policy: &Document| {
                let identifier =
                    reference(policy, &scope).map(|read| self.as_written(read, &scope));
                json!({"identifier": identifier, "severity": policy.text_at("severity")})
            };
            let links: Json = objects_at(&set, POLICIES).map(link).collect();
            set.insert("policy_references".to_owned(), links.clone());
            set.insert(POLICIES.to_owned(), links);
            set
        }))
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.named.place.scope();
        let api = api.at(&scope).only(page);
        Ok(placed_in(&scope, api.list_policy_sets().await?))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, body) = (api.at(&self.named.place.scope()), unscoped(body));
        Ok(api.create_policy_set().body(&body).await?)
    }

    /// A set is made empty.
    async fn after_create(&self, api: &Platform, body: Document) -> Result<()> {
        if !self.links().is_empty() {
            self.update(api, body, self).await?;
        }
        Ok(())
    }

    async fn update(
        &self,
        api: &Platform,
        body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let (api, mut body) = (api.at(&self.named.place.scope()), as_patch(body));
        let had_links = prior
            .attached_policies
            .as_ref()
            .is_some_and(|it| !it.is_empty());
        if had_links || !self.links().is_empty() {
            let links = self.links().iter();
            let links =
                links.map(|link| json!({"identifier": link.identifier, "severity": link.severity}));
            body.put(POLICIES, links.collect::<Json>());
        }
        api.update_policy_set()
            .identifier(&self.named.identifier)
            .body(&body)
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.named.place.scope());
        Ok(api
            .delete_policy_set()
            .identifier(&self.named.identifier)
            .await?)
    }
}

impl PolicySet {
    fn links(&self) -> &[Link] {
        if self.policy_references.is_empty() {
            &self.policies
        } else {
            &self.policy_references
        }
    }

    /// A policy of the set's own scope may be written with that scope's prefix.
    fn as_written(&self, reference: String, scope: &Scope) -> String {
        let prefixed = match (&scope.org, &scope.project) {
            (None, _) => format!("account.{reference}"),
            (Some(_), None) => format!("org.{reference}"),
            (Some(_), Some(_)) => return reference,
        };
        let is_written = self.links().iter().any(|link| link.identifier == prefixed);
        if is_written { prefixed } else { reference }
    }

    /// Blocks that are left out are no change, so it takes this to see that the last one went.
    fn attached(&self, _: &Prior<'_>) -> Result<Option<Vec<String>>> {
        Ok(Some(sorted(
            self.links().iter().map(|link| &*link.identifier),
        )))
    }
}

fn sorted<'a>(identifiers: impl Iterator<Item = &'a str>) -> Vec<String> {
    let distinct: BTreeSet<_> = identifiers.collect();
    distinct.into_iter().map(str::to_owned).collect()
}

/// How a set in `scope` refers to a policy, which a reply gives with its own scope.
fn reference(policy: &Document, scope: &Scope) -> Option<String> {
    let identifier = policy.text_at("identifier")?;
    let is_above =
        |own: &Option<String>, level| own.is_some() && policy.at(level) == Some(&json!(""));
    let prefix = match (
        is_above(&scope.org, "org_id"),
        is_above(&scope.project, "project_id"),
    ) {
        _ if identifier.contains('.') => "",
        (true, _) => "account.",
        (_, true) => "org.",
        _ => "",
    };
    Some(format!("{prefix}{identifier}"))
}
