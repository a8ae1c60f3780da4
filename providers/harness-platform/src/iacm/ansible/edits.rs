//! The calls that change an inventory, each of whose parts has routes of its own.
//!
//! They start from what Harness holds, so an update that stopped half way can be sent again.

use std::collections::BTreeMap;

use super::*;

pub struct Edits<'a> {
    pub api: &'a Client,
    pub inventory: &'a str,
    /// The body that would create the inventory.
    pub wanted: &'a Document,
}

impl Edits<'_> {
    /// Its name, description and tags. That route also overwrites `data`, which is carried over.
    pub async fn header(&self, stored: &Document) -> Result<()> {
        let mut body = self.wanted.clone();
        body.retain(|name, _| ["name", "description", "tags"].contains(&name.as_str()));
        if body.keys().any(|name| self.differs(stored, name)) {
            body.put(
                "data",
                stored
                    .at("data")
                    .cloned()
                    .unwrap_or_else(|| Document::new().into()),
            );
            self.api
                .update_inventory()
                .identifier(self.inventory)
                .body(&body)
                .await?;
        }
        Ok(())
    }

    /// Says whether there was any to remove.
    pub async fn remove_groups(&self, held: &Document) -> Result<bool> {
        let (wanted, mut unwanted) = (groups(self.wanted), groups(held));
        unwanted.retain(|identifier, _| !wanted.contains_key(identifier));
        for identifier in unwanted.keys() {
            self.api
                .delete_inventory_group()
                .identifier(self.inventory)
                .group(identifier)
                .await?;
        }
        Ok(!unwanted.is_empty())
    }

    pub async fn content(&self, held: &Document) -> Result<()> {
        self.groups_and_hosts(held).await?;
        let part = |name| {
            let value = self.wanted.at(name).cloned();
            document([(name, value.unwrap_or_else(|| Document::new().into()))])
        };
        if self.differs(held, "plugin_options") {
            self.api
                .update_inventory_plugin()
                .identifier(self.inventory)
                .body(&part("plugin_options"))
                .await?;
        }
        if self.differs(held, "vars") {
            self.api
                .update_inventory_vars()
                .identifier(self.inventory)
                .body(&part("vars"))
                .await?;
        }
        Ok(())
    }

    async fn groups_and_hosts(&self, held: &Document) -> Result<()> {
        let Self { api, inventory, .. } = *self;
        let (old_hosts, new_hosts) = (hosts(held), hosts(self.wanted));
        // This takes a host out of every group, so it is only for one that stays in none.
        for host in old_hosts
            .keys()
            .filter(|host| !new_hosts.contains_key(*host))
        {
            api.delete_inventory_host()
                .identifier(inventory)
                .host(host)
                .await?;
        }
        let (old_groups, mut changed) = (groups(held), Vec::new());
        for (identifier, group) in groups(self.wanted) {
            let old = old_groups
                .get(identifier)
                .map(|old| gist(&(*old).clone().into()));
            let mut bare = group.clone();
            bare.remove("hosts");
            if old.is_none() {
                api.create_inventory_group()
                    .identifier(inventory)
                    .body(&bare)
                    .await?;
            }
            if old.unwrap_or_else(|| gist(&bare.into())) != gist(&group.clone().into()) {
                changed.push((identifier, as_update(group.clone())));
            }
        }
        for (host, groups) in new_hosts
            .into_iter()
            .filter(|(host, _)| !old_hosts.contains_key(host))
        {
            let body = document([("host_address", host.into()), ("groups", groups.into())]);
            api.create_inventory_host()
                .identifier(inventory)
                .body(&body)
                .await?;
        }
        for (identifier, body) in changed {
            api.update_inventory_group()
                .identifier(inventory)
                .group(identifier)
                .body(&body)
                .await?;
        }
        Ok(())
    }

    fn differs(&self, held: &Document, name: &str) -> bool {
        let gist_in = |inventory: &Document| {
            gist(&document([(name, inventory.get(name).cloned().into())]).into())
        };
        gist_in(held) != gist_in(self.wanted)
    }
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
        let listed = group
            .at("hosts")
            .and_then(Json::as_array)
            .into_iter()
            .flatten();
        for host in listed.filter_map(Json::as_str) {
            hosts.entry(host).or_default().push(identifier);
        }
    }
    hosts
}

/// The values in `json` with their places, less empty text, the server's ids and the order of sets.
fn gist(json: &Json) -> BTreeSet<String> {
    let is_ordered = |name: &str| name == "selectors";
    match json {
        Json::Object(fields) => (fields.iter().filter(|(name, _)| *name != "uuid"))
            .flat_map(|(name, value)| match value {
                Json::Array(items) if is_ordered(name) && !items.is_empty() => {
                    vec![format!("{name}={value}")]
                }
                _ => gist(value)
                    .iter()
                    .map(|leaf| format!("{name}.{leaf}"))
                    .collect(),
            })
            .collect(),
        Json::Array(items) => items
            .iter()
            .map(|item| format!("{:?}", gist(item)))
            .collect(),
        Json::Null => BTreeSet::new(),
        Json::String(text) if text.is_empty() => BTreeSet::new(),
        scalar => BTreeSet::from([scalar.to_string()]),
    }
}
