use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Choice, Document, DocumentExt, Error, Json, Listing, Resource, Result, Set};
use serde::Serialize;

use super::content::{DynamicGroup, Group, GroupHeader, PluginOptions};
use super::edits::Edits;
use super::{Tagged, Variable, check_keys};
use crate::common::{InProject, SUMMARIES_BY_SCOPE, Scoped, to_document};
use crate::iacm::{no_repeats, variables_in};
use crate::rest::Rest;

/// The hosts on which Ansible playbooks run: listed by hand, found among the resources of
/// workspaces, or found by an inventory plugin.
#[derive(Resource)]
#[tf(
    name = "harness_iacm_ansible_inventory",
    data_source,
    rename_all = "snake_case",
    check(Self::check, needs(r#type, groups, dynamic_groups, vars))
)]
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

/// An inventory, laid out as in the body of a create.
#[derive(Serialize)]
struct Unpacked {
    #[serde(flatten)]
    header: Document,
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<UnpackedGroup>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dynamic_groups: Option<Vec<UnpackedGroup>>,
    plugin_options: Option<Json>,
    vars: Json,
}

#[derive(Serialize)]
struct UnpackedGroup {
    #[serde(flatten)]
    settings: Document,
    identifier: String,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hosts: Option<Vec<String>>,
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
        let (mut groups, mut dynamic_groups) = (None, None);
        match data.take("groups") {
            Some(Json::Object(stored)) => {
                let stored = stored.iter().map(|(key, group)| self.group(key, group));
                groups = Some(stored.collect::<Result<_>>()?);
            }
            Some(Json::Array(stored)) => {
                let stored = stored.iter().map(|group| {
                    let identifier = group.get("identifier").and_then(Json::as_str);
                    self.group(identifier.unwrap_or_default(), group)
                });
                dynamic_groups = Some(stored.collect::<Result<_>>()?);
            }
            _ => {}
        }
        to_document(Unpacked {
            header: reply,
            groups,
            dynamic_groups,
            plugin_options: data.take("plugin_options"),
            vars: variables_in(&data.take("vars").unwrap_or_default())?,
        })
    }

    fn group(&self, identifier: &str, stored: &Json) -> Result<UnpackedGroup> {
        let mut group = stored.as_object().cloned().unwrap_or_default();
        for name in ["vars", "dynamic_vars"] {
            if let Some(variables) = group.get_mut(name) {
                *variables = variables_in(variables)?;
            }
        }
        let hosts = group.take_object("hosts");
        let known = self.headers().find(|group| group.identifier == identifier);
        Ok(UnpackedGroup {
            settings: group,
            identifier: identifier.to_owned(),
            name: known.map_or(identifier, |group| &group.name).to_owned(),
            hosts: hosts.map(|hosts| hosts.keys().cloned().collect()),
        })
    }
}

impl Rest for Inventory {
    const OPERATIONS: Operations = operations::INVENTORY;
    const IMPORT: &[&str] = InProject::IMPORT;
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.tagged.named.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let found = api.get().await?;
        found.map(|reply| self.unpacked(reply)).transpose()
    }

    async fn update(&self, api: &Api, body: Document, prior: &Self) -> Result<Option<Document>> {
        let inventory: &str = &self.tagged.named.identifier;
        let read = || api.get_inventory().identifier(inventory);
        let edits = Edits {
            api,
            inventory,
            planned: &body,
        };
        let stored = read().await?;
        edits.header(&stored).await?;
        let mut current = prior.unpacked(stored)?;
        // A group's hosts go with it, and some of them may be planned for other groups.
        if edits.remove_groups(&current).await? {
            current = prior.unpacked(read().await?)?;
        }
        edits.content(&current).await?;
        Ok(None)
    }
}
