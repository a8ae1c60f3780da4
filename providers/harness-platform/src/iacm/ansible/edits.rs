//! The calls that change an inventory, each of whose parts has routes of its own.
//!
//! They start from what Harness holds, so an update that stopped half way can be sent again.

use std::collections::{BTreeMap, BTreeSet};

use harness_platform_api::Api;
use provider_core::{Document, DocumentExt, Json, Result};
use serde::Serialize;

use crate::common::{objects_at, wrapped};

pub struct Edits<'a> {
    pub api: &'a Api,
    pub inventory: &'a str,
    /// The body that would create the inventory.
    pub planned: &'a Document,
}

#[derive(Serialize)]
struct Host<'a> {
    host_address: &'a str,
    groups: Vec<&'a str>,
}

impl Edits<'_> {
    /// Its name, description and tags. That route also overwrites `data`, which is carried over.
    pub async fn header(&self, stored: &Document) -> Result<()> {
        let is_changed = |name| self.planned.contains_key(name) && self.differs(stored, name);
        if ["name", "description", "tags"].into_iter().any(is_changed) {
            let mut body = self.planned.clone();
            body.put("data", part(stored, "data"));
            self.api.update(body).await?;
        }
        Ok(())
    }

    /// Removes the groups that are not planned, and says whether there were any.
    pub async fn remove_groups(&self, current: &Document) -> Result<bool> {
        let (planned, mut removed) = (groups(self.planned), groups(current));
        removed.retain(|identifier, _| !planned.contains_key(identifier));
        for identifier in removed.keys() {
            let call = self.api.delete_inventory_group().identifier(self.inventory);
            call.group(identifier).await?;
        }
        Ok(!removed.is_empty())
    }

    pub async fn content(&self, current: &Document) -> Result<()> {
        let Self { api, inventory, .. } = *self;
        self.groups_and_hosts(current).await?;
        let body = |name| wrapped(name, part(self.planned, name));
        if self.differs(current, "plugin_options") {
            let call = api.update_inventory_plugin().identifier(inventory);
            call.body(&body("plugin_options")).await?;
        }
        if self.differs(current, "vars") {
            let call = api.update_inventory_vars().identifier(inventory);
            call.body(&body("vars")).await?;
        }
        Ok(())
    }

    async fn groups_and_hosts(&self, current: &Document) -> Result<()> {
        let Self { api, inventory, .. } = *self;
        let (current_hosts, planned_hosts) = (hosts(current), hosts(self.planned));
        // This takes a host out of every group, so it is only for one that stays in none.
        for host in current_hosts.keys() {
            if !planned_hosts.contains_key(host) {
                let call = api.delete_inventory_host().identifier(inventory);
                call.host(host).await?;
            }
        }
        let (current_groups, mut changed) = (groups(current), Vec::new());
        for (identifier, group) in groups(self.planned) {
            let existing = match current_groups.get(identifier) {
                Some(&existing) => existing.clone(),
                None => {
                    let mut empty = group.clone();
                    empty.remove("hosts");
                    let call = api.create_inventory_group().identifier(inventory);
                    call.body(&empty).await?;
                    empty
                }
            };
            if leaves(&existing.into()) != leaves(&group.clone().into()) {
                changed.push((identifier, group));
            }
        }
        for (host_address, groups) in planned_hosts {
            if !current_hosts.contains_key(host_address) {
                let host = Host {
                    host_address,
                    groups,
                };
                let call = api.create_inventory_host().identifier(inventory);
                call.body(&host).await?;
            }
        }
        for (identifier, group) in changed {
            let call = api.update_inventory_group().identifier(inventory);
            call.group(identifier).body(group).await?;
        }
        Ok(())
    }

    fn differs(&self, current: &Document, name: &str) -> bool {
        let leaves_in =
            |inventory: &Document| leaves(&wrapped(name, inventory.get(name).cloned()).into());
        leaves_in(current) != leaves_in(self.planned)
    }
}

/// The property `name`, or an empty object.
fn part(inventory: &Document, name: &str) -> Json {
    let value = inventory.at(name).cloned();
    value.unwrap_or_else(|| Document::new().into())
}

/// By identifier.
fn groups(inventory: &Document) -> BTreeMap<&str, &Document> {
    let all = objects_at(inventory, "groups").chain(objects_at(inventory, "dynamic_groups"));
    all.filter_map(|group| Some((group.text_at("identifier")?, group)))
        .collect()
}

/// Each host, with the groups that it is in.
fn hosts(inventory: &Document) -> BTreeMap<&str, Vec<&str>> {
    let mut hosts = BTreeMap::<_, Vec<_>>::new();
    for (identifier, group) in groups(inventory) {
        let listed = group.at("hosts").and_then(Json::as_array);
        for host in listed.into_iter().flatten().filter_map(Json::as_str) {
            hosts.entry(host).or_default().push(identifier);
        }
    }
    hosts
}

/// The values in `json` with their places, less empty text, the server's ids and the order of sets.
fn leaves(json: &Json) -> BTreeSet<String> {
    let is_ordered = |name: &str| name == "selectors";
    match json {
        Json::Object(fields) => (fields.iter().filter(|(name, _)| *name != "uuid"))
            .flat_map(|(name, value)| match value {
                Json::Array(items) if is_ordered(name) && !items.is_empty() => {
                    vec![format!("{name}={value}")]
                }
                _ => leaves(value)
                    .iter()
                    .map(|leaf| format!("{name}.{leaf}"))
                    .collect(),
            })
            .collect(),
        Json::Array(items) => items
            .iter()
            .map(|item| format!("{:?}", leaves(item)))
            .collect(),
        Json::Null => BTreeSet::new(),
        Json::String(text) if text.is_empty() => BTreeSet::new(),
        scalar => BTreeSet::from([scalar.to_string()]),
    }
}
