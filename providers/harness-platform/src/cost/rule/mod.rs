//! AutoStopping rules. Each kind declares what it stops and how traffic reaches it.

mod ecs;
mod k8s;
mod list;
mod rds;
mod routing;
mod scale_group;
mod vm;

use super::service::{Handle, client, found, is_of, items, new_id, shift};
use crate::common::*;

pub(super) fn types(types: &mut Types<Platform>) {
    types.resource::<vm::VmRule>();
    types.resource::<ecs::EcsRule>();
    types.resource::<rds::RdsRule>();
    types.resource::<scale_group::ScaleGroupRule>();
    types.resource::<k8s::K8sRule>();
    types.data_source::<list::Rules>();
}

/// The part that every type of rule flattens. `K` has the fields of its kind.
#[derive(Block)]
#[tf(under = "service", rename_all = "snake_case")]
struct Rule<K: Declared> {
    #[tf(flatten, at = "service")]
    handle: Handle,
    /// The cost connector of the cloud account that holds the resources.
    #[tf(lookup, at = "cloud_account_id")]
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
    #[tf(at = "dep_id")]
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
const WRITTEN_HEALTH: &str = "service.routing.http.health";
const HELD_HEALTH: &str = "service.health_check";

/// The rules of every kind, each without its `service` wrapper.
pub(super) async fn all(api: &Platform) -> Result<Vec<Document>> {
    let api = api.at(&Scope::ACCOUNT);
    items(&api.list_stopping_rules().await?, "response")
}

async fn get(api: &Platform, id: &str) -> Result<Option<Document>> {
    let api = api.at(&Scope::ACCOUNT);
    let rule = found(api.get_stopping_rule().identifier(id).await)?;
    Ok(rule.map(|mut rule| {
        if rule.at("service.routing.http.proxy").is_some() {
            shift(&mut rule, HELD_HEALTH, WRITTEN_HEALTH);
        }
        rule
    }))
}

fn complete(mut body: Document, account: &str) -> Document {
    shift(&mut body, WRITTEN_HEALTH, HELD_HEALTH);
    body.put("service.account_identifier", account);
    body.put("service.routing", Document::new());
    if body.at("service.fulfilment").is_none() {
        body.put("service.fulfilment", "ondemand");
    }
    body
}

impl<K: Declared + Send + Sync + 'static> Lifecycle for Rule<K> {
    type Api = Platform;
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
    const LIST: Option<Listing> = Some(Listing {
        by: &[],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        get(api, &self.handle.id).await
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        let listed = async { each_unwrapped("service", self.list(api, None).await?) };
        match self.handle.resolve(listed).await? {
            Some(id) => get(api, &id).await,
            None => Ok(None),
        }
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        let rules = all(api).await?.into_iter();
        let rules = rules.map(|rule| wrapped("service", rule));
        Ok(rules.filter(is_of::<K>).collect())
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, account) = client(api);
        let body = complete(body, account);
        let reply = api.create_stopping_rule().body(&body).await?;
        new_id(&reply, "response.id", "service.id")
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let (api, account) = client(api);
        let body = complete(body, account);
        let reply = api
            .update_stopping_rule()
            .identifier(&self.handle.id)
            .body(&body);
        reply.await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        let reply = api.delete_stopping_rule().identifier(&self.handle.id);
        Ok(reply.await?)
    }
}
