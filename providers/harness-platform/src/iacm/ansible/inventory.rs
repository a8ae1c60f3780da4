use super::content::{DynamicGroup, Group, GroupHeader, PluginOptions};
use super::edits::Edits;
use super::*;

/// The hosts on which Ansible playbooks run: listed by hand, found among the resources of
/// workspaces, or found by an inventory plugin.
#[derive(Resource)]
#[tf(name = "harness_iacm_ansible_inventory", data_source, rename_all = "snake_case", check = Self::check)]
pub struct Inventory {
    #[tf(flatten)]
    tagged: Tagged,
    /// What it is for.
    #[tf(always)]
    description: Option<String>,
    /// How its hosts are found.
    #[tf(replace)]
    r#type: Source,
    /// A group of hosts, in a `manual` inventory.
    groups: Set<Group>,
    /// A group whose hosts are looked up at each run, in a `dynamic` inventory.
    dynamic_groups: Set<DynamicGroup>,
    /// The plugin of a `plugin` inventory.
    plugin_options: Option<PluginOptions>,
    /// A variable of every host.
    #[tf(always)]
    vars: Set<Variable>,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "snake_case")]
enum Source {
    Manual,
    Dynamic,
    Plugin,
}

impl Inventory {
    fn check(&self) -> Result<()> {
        for (block, is_set, source, name) in [
            ("groups", !self.groups.is_empty(), Source::Manual, "manual"),
            (
                "dynamic_groups",
                !self.dynamic_groups.is_empty(),
                Source::Dynamic,
                "dynamic",
            ),
            (
                "plugin_options",
                self.plugin_options.is_some(),
                Source::Plugin,
                "plugin",
            ),
        ] {
            if is_set && self.r#type != source {
                return Err(Error::new(format!("`{block}` needs `type = \"{name}\"`.")).at(block));
            }
        }
        let block = if self.groups.is_empty() {
            "dynamic_groups"
        } else {
            "groups"
        };
        if self.headers().any(|group| group.identifier.is_empty()) {
            return Err(Error::new("A group's `identifier` cannot be empty.").at(block));
        }
        no_repeats(
            block,
            "identifier",
            self.headers().map(|group| &*group.identifier),
        )?;
        self.headers().try_for_each(|group| {
            check_keys("vars", &group.vars).map_err(|error| error.at(block))
        })?;
        (self.dynamic_groups.iter()).try_for_each(|group| {
            check_keys("dynamic_vars", &group.dynamic_vars).map_err(|error| error.at(block))
        })?;
        check_keys("vars", &self.vars)
    }

    fn headers(&self) -> impl Iterator<Item = &GroupHeader> {
        let manual = self.groups.iter().map(|group| &group.header);
        manual.chain(self.dynamic_groups.iter().map(|group| &group.header))
    }

    /// A reply, with its `data` laid out as in the body of a create.
    fn unpacked(&self, mut reply: Document) -> Result<Document> {
        let mut data = reply.take_object("data").unwrap_or_default();
        match data.take("groups") {
            Some(Json::Object(groups)) => {
                let groups = groups
                    .into_iter()
                    .map(|(identifier, group)| self.group(&identifier, &group));
                reply.put("groups", groups.collect::<Result<Vec<_>>>()?);
            }
            Some(Json::Array(groups)) => {
                let groups = groups.iter().map(|group| {
                    self.group(
                        group
                            .get("identifier")
                            .and_then(Json::as_str)
                            .unwrap_or_default(),
                        group,
                    )
                });
                reply.put("dynamic_groups", groups.collect::<Result<Vec<_>>>()?);
            }
            _ => {}
        }
        reply.put("plugin_options", data.take("plugin_options"));
        reply.put(
            "vars",
            variables_in(&data.take("vars").unwrap_or_default())?,
        );
        Ok(reply)
    }

    fn group(&self, identifier: &str, stored: &Json) -> Result<Document> {
        let mut group = stored.as_object().cloned().unwrap_or_default();
        for name in ["vars", "dynamic_vars"] {
            if let Some(variables) = group.get_mut(name) {
                *variables = variables_in(variables)?;
            }
        }
        if let Some(hosts) = group.take_object("hosts") {
            group.put("hosts", hosts.keys().cloned().collect::<Json>());
        }
        let known = self.headers().find(|group| group.identifier == identifier);
        group.put("name", known.map_or(identifier, |group| &group.name));
        group.put("identifier", identifier);
        Ok(group)
    }
}

impl Lifecycle for Inventory {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
    const LIST: Option<Listing> = SUMMARIES;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.tagged.scope());
        let reply = api
            .get_inventory()
            .identifier(self.tagged.identifier())
            .await
            .found()?;
        reply.map(|reply| self.unpacked(reply)).transpose()
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.tagged.scope();
        Ok(placed(
            &scope,
            api.at(&scope).only(page).list_inventories().await?,
        ))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        api.at(&self.tagged.scope())
            .create_inventory()
            .body(&unscoped(body))
            .await?;
        Ok(Document::new())
    }

    async fn update(
        &self,
        api: &Platform,
        wanted: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let (api, inventory) = (&api.at(&self.tagged.scope()), self.tagged.identifier());
        let read = || async { api.get_inventory().identifier(inventory).await };
        let edits = Edits {
            api,
            inventory,
            wanted: &wanted,
        };
        let stored = read().await?;
        edits.header(&stored).await?;
        let mut held = prior.unpacked(stored)?;
        // A group's hosts go with it, and some of them may be wanted in other groups.
        if edits.remove_groups(&held).await? {
            held = prior.unpacked(read().await?)?;
        }
        edits.content(&held).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.tagged.scope());
        Ok(api
            .delete_inventory()
            .identifier(self.tagged.identifier())
            .await?)
    }
}
