//! AutoStopping rules. Each kind declares what it stops and how traffic reaches it.

mod ecs;
mod k8s;
mod list;
mod rds;
mod routing;
mod scale_group;
mod vm;

use harness_platform_api::{Address, Api, Operations, Platform, operations};
use provider_core::{
    Block, Creation, Declared, Document, DocumentExt, Items, Json, Listing, Result, Types,
    Undeclared, Unordered,
};
use serde::Deserialize;

use super::service::{Handle, by_id, is_of, new_id, shift};
use crate::common::{listed_by, wrapped};
use crate::rest::{Rest, RestTypes};
use crate::to;

pub(super) fn types(types: &mut Types<Platform>) {
    types.rest::<vm::VmRule>();
    types.rest::<ecs::EcsRule>();
    types.rest::<rds::RdsRule>();
    types.rest::<scale_group::ScaleGroupRule>();
    types.rest::<k8s::K8sRule>();
    types.data_source::<list::Rules>();
}

/// The part that every type of rule flattens. `K` has the fields of its kind.
#[derive(Block)]
#[tf(under = "service", rename_all = "snake_case")]
struct Rule<K: Declared> {
    #[tf(flatten, at = "service")]
    handle: Handle,
    /// The cost connector of the cloud account that holds the resources.
    #[tf(lookup, at = "cloud_account_id", refers_to = to::CONNECTOR)]
    cloud_connector_id: String,
    /// How many minutes without traffic pass before they are stopped.
    #[tf(default = 15, lookup)]
    idle_time_mins: i64,
    /// Only records what would be stopped and started.
    #[tf(default = false, lookup, at = "opts.dry_run")]
    dry_run: bool,
    #[tf(flatten)]
    kind: K,
    /// The rules whose resources are started before its own.
    #[tf(lookup, at = "/deps")]
    depends: Unordered<Dependency>,
}

#[derive(Block)]
#[tf(on_read = Self::spell_no_delay)]
struct Dependency {
    /// The id of the other rule.
    #[tf(at = "dep_id", refers_to = to::AUTOSTOPPING_RULE)]
    rule_id: i64,
    /// How many seconds to wait once its resources are up.
    #[tf(default = 5, at = "delay_secs")]
    delay_in_sec: i64,
}

impl Dependency {
    /// A reply may leave out 0, which is not the default here.
    fn spell_no_delay(reply: &mut Document) -> Result<()> {
        reply.entry("delay_secs").or_insert(0.into());
        Ok(())
    }
}

/// Users write the health check inside `http`, and the API has it on the rule.
const CONFIG_HEALTH: &str = "service.routing.http.health";
const API_HEALTH: &str = "service.health_check";

/// An item of the list of all rules, which has no `service` wrapper.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ListedRule {
    pub id: Json,
    pub cloud_account_id: Option<String>,
    name: String,
    kind: String,
}

fn complete(mut body: Document, account: &str) -> Document {
    shift(&mut body, CONFIG_HEALTH, API_HEALTH);
    body.put("service.account_identifier", account);
    body.put("service.routing", Document::new());
    if body.at("service.fulfilment").is_none() {
        body.put("service.fulfilment", "ondemand");
    }
    body
}

impl<K: Declared + Send + Sync + 'static> Rest for Rule<K> {
    const OPERATIONS: Operations = operations::STOPPING_RULE;
    const IMPORT: &'static [&'static str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const UNDECLARED: Undeclared = Undeclared::within(&["service", "deps"]).except(&[
        "deps.service_id",
        "service.created_at",
        "service.host_name",
        "service.metadata.service_errors",
        "service.metadata.target_group_details",
        "service.status",
        // What the cloud says of a scaling group, which may be another one after the update.
        "service.routing.instance.scale_group.cloud_account_id",
        "service.routing.instance.scale_group.meta",
        "service.routing.instance.scale_group.mixed_instance",
        "service.routing.instance.scale_group.provider_name",
        "service.routing.instance.scale_group.spot",
        "service.routing.instance.scale_group.status",
        "service.routing.instance.scale_group.target_groups",
    ]);
    const LIST: Option<Listing> = listed_by(&[], Items::Summaries);

    fn address(&self) -> Address {
        by_id(&self.handle.id)
    }

    fn normalize(&self, mut rule: Document) -> Document {
        if rule.at("service.routing.http.proxy").is_some() {
            shift(&mut rule, API_HEALTH, CONFIG_HEALTH);
        }
        rule
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let listed = async {
            let rules = self.list(api, None).await?.into_iter();
            Ok(Vec::from_iter(
                rules.filter_map(|mut rule| rule.take_object("service")),
            ))
        };
        let rule = self.handle.look_up(api, listed).await?;
        Ok(rule.map(|rule| self.normalize(rule)))
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        let rules = api.list(None).await?.into_iter();
        let rules = rules.map(|rule| wrapped("service", rule));
        Ok(rules.filter(is_of::<K>).collect())
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        let reply = api.create(complete(body, api.account_id())).await?;
        Ok(wrapped("service", new_id(&reply, "id")?))
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(api.update(complete(body, api.account_id())).await?)
    }
}
