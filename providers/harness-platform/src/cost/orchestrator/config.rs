use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{Block, Creation, Document, DocumentExt, Json, Resource, Result, Undeclared};

use super::consolidation::Binpacking;
use super::replacement::Replacement;
use crate::rest::Rest;

use crate::cost::service::{bad_reply, by_id};
use crate::to;

/// The settings of a cluster orchestrator. Destroying this leaves them as they are.
#[derive(Resource)]
#[tf(
    name = "harness_cluster_orchestrator_config",
    rename_all = "snake_case",
    data_source
)]
pub(super) struct Config {
    /// The id of the orchestrator.
    #[tf(key, unsent, unread, refers_to = to::ORCHESTRATOR)]
    orchestrator_id: String,
    /// Whether the orchestrator is switched off. Harness does not tell, so a change made there is
    /// not seen.
    #[tf(default = false, lookup, unsent, unread)]
    disabled: bool,
    /// How replicas are spread over spot and on-demand nodes.
    #[tf(inline, lookup)]
    distribution: Distribution,
    /// How workloads are packed onto fewer nodes.
    #[tf(lookup, at = "consolidation")]
    binpacking: Option<Binpacking>,
    /// How long nodes live.
    #[tf(inline, lookup)]
    node_preferences: Option<NodePreferences>,
    /// Whether reserved instances and savings plans are used before spot nodes.
    #[tf(lookup)]
    commitment_integration: Option<Commitments>,
    /// When nodes may be replaced.
    #[tf(lookup, at = "replacement_window")]
    replacement_schedule: Option<Replacement>,
}

#[derive(Block)]
#[tf(on_send = Self::split)]
struct Distribution {
    /// How many replicas of a workload always run on demand.
    #[tf(at = "base_on_demand_capacity")]
    base_ondemand_capacity: Option<i64>,
    /// The share of the other replicas that run on demand, as a percentage. Harness takes whole
    /// ones, so a fraction is rounded down.
    #[tf(unsent, read_at = "on_demand_split")]
    ondemand_replica_percentage: f64,
    /// Which workloads may run on spot nodes, such as `ALL`.
    #[tf(at = "spot_distribution")]
    selector: Option<String>,
    /// How spot nodes are chosen, such as `CostOptimized`.
    #[tf(at = "distribution_strategy")]
    strategy: Option<String>,
}

#[derive(Block)]
struct NodePreferences {
    /// How long a node may run before it is replaced, such as `48h` or `Never`.
    #[tf(at = "consolidation.node_expiry")]
    ttl: Option<String>,
    /// How often to try going back to spot nodes after falling back to on-demand ones, such as `6h`.
    #[tf(
        at = "reverse_fallback.retry_interval",
        when = "reverse_fallback.enabled = true"
    )]
    reverse_fallback_interval: Option<String>,
}

#[derive(Block)]
struct Commitments {
    /// Whether they are used.
    enabled: bool,
    /// The AWS management account that holds them.
    #[tf(at = "cloud_account_id")]
    master_account_id: String,
}

impl Distribution {
    fn on_demand(&self) -> i64 {
        self.ondemand_replica_percentage as i64
    }

    fn split(&self, body: &mut Document) -> Result<()> {
        body.put("on_demand_split", self.on_demand());
        body.put("spot_split", 100_i64.saturating_sub(self.on_demand()));
        Ok(())
    }

    /// The fraction that was not sent is no drift.
    fn with_fraction(&self, mut config: Document) -> Document {
        let stored = config.at("on_demand_split").map_or(Some(0), Json::as_i64);
        let share = self.ondemand_replica_percentage;
        if stored == Some(self.on_demand()) && share.fract() != 0.0 {
            config.put("on_demand_split", share);
        }
        config
    }
}

impl Rest for Config {
    const OPERATIONS: Operations = Operations {
        get: Some(&operations::GET_ORCHESTRATOR),
        create: Some(&operations::CONFIGURE_ORCHESTRATOR),
        ..Operations::NONE
    };
    const IMPORT: &[&str] = &["{orchestrator_id}"];
    const ID: &str = "{orchestrator_id}";
    const CREATION: Creation = Creation::Idempotent;
    const UNDECLARED: Undeclared = Undeclared::ALL;

    fn address(&self) -> Address {
        by_id(&self.orchestrator_id)
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        match super::get(api).await?.unwrap_or_default().take("config") {
            Some(Json::Object(config)) => Ok(Some(self.distribution.with_fraction(config))),
            Some(_) => Err(bad_reply("holds no `config`")),
            None => Ok(None),
        }
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        let toggle = api.toggle_orchestrator().identifier(&self.orchestrator_id);
        Ok(toggle.disabled(self.disabled).await?)
    }

    /// An update makes the same two writes as a create.
    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        api.create(body).await?;
        self.after_create(api, Document::new()).await.map(|()| None)
    }

    async fn delete(&self, _: &Api) -> Result<()> {
        Ok(())
    }
}
