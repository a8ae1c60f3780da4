use std::collections::BTreeSet;

use harness_platform_api::{Address, Api, Operations, Scope, operations};
use provider_core::{
    Block, Document, DocumentExt, Listing, Prior, Resource, Result, Set, Unordered,
};
use serde::{Deserialize, Serialize};

use super::Named;
use crate::common::{SUMMARIES_BY_SCOPE, objects_at};
use crate::rest::Rest;
use crate::to;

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

#[derive(Block, Serialize)]
struct Link {
    /// The policy. One of a higher scope has the prefix `account.` or `org.`.
    #[tf(refers_to = to::POLICY)]
    identifier: String,
    /// With `error` a failure stops the action, and with `warning` it does not.
    severity: String,
}

/// A policy in a reply. Each level that it is above is `""`, which `parse` would drop.
#[derive(Deserialize, Serialize)]
struct LinkedPolicy {
    identifier: Option<String>,
    severity: Option<String>,
    org_id: Option<String>,
    project_id: Option<String>,
}

const POLICIES: &str = "policies";

impl Rest for PolicySet {
    const OPERATIONS: Operations = operations::POLICY_SET;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.named.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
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

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let Some(mut set) = api.get().await? else {
            return Ok(None);
        };
        let (scope, mut links) = (api.scope(), Vec::new());
        for policy in objects_at(&set, POLICIES) {
            let mut link = LinkedPolicy::deserialize(policy)?;
            link.identifier = link
                .reference(scope)
                .map(|read| self.as_written(read, scope));
            link.severity.take_if(|severity| severity.is_empty());
            links.push(serde_json::to_value(link)?);
        }
        set.insert("policy_references".to_owned(), links.clone().into());
        set.insert(POLICIES.to_owned(), links.into());
        Ok(Some(set))
    }

    /// A set is made empty.
    async fn after_create(&self, api: &Api, body: Document) -> Result<()> {
        if !self.links().is_empty() {
            self.update(api, body, self).await?;
        }
        Ok(())
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let had_links = prior.attached_policies.iter().flatten().next().is_some();
        if had_links || !self.links().is_empty() {
            body.put(POLICIES, serde_json::to_value(self.links())?);
        }
        Ok(api.update(body).await?)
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
        let prefix = scope.by_level(["account.", "org.", ""]);
        let prefixed = format!("{prefix}{reference}");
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

impl LinkedPolicy {
    /// How a set in `scope` refers to it.
    fn reference(&self, scope: &Scope) -> Option<String> {
        let identifier = self.identifier.as_ref().filter(|id| !id.is_empty())?;
        let prefix = match (self.org_id.as_deref(), self.project_id.as_deref()) {
            _ if identifier.contains('.') => "",
            (Some(""), _) if scope.org.is_some() => "account.",
            (_, Some("")) if scope.project.is_some() => "org.",
            _ => "",
        };
        Some(format!("{prefix}{identifier}"))
    }
}
