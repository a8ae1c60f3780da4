use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Document, DocumentExt, Error, Items, Json, Listing, Resource, Result, Undeclared,
};

use super::Place;
use super::agent_config::Config;
use super::installation::Installation;
use crate::common::{listed_by, only_one};
use crate::rest::Rest;
use crate::to;

/// An agent that Harness installs in a Kubernetes infrastructure, to find the services that run
/// there. The data source finds one by `identity` or by `name`.
#[derive(Resource)]
#[tf(
    name = "harness_service_discovery_agent",
    data_source(infra_identifier)
)]
pub struct Agent {
    /// The id that Harness gives it.
    #[tf(computed, kept)]
    id: String,
    #[tf(flatten)]
    place: Place,
    /// The environment of its infrastructure.
    #[tf(key, refers_to = to::ENVIRONMENT)]
    environment_identifier: String,
    /// The infrastructure in which it runs.
    #[tf(key, read_at = "identity", refers_to = to::INFRASTRUCTURE)]
    infra_identifier: String,
    /// What names it within the environment, which is the identifier of its infrastructure.
    #[tf(computed, lookup)]
    identity: String,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// How it is installed, and what it collects.
    #[tf(required, merged)]
    config: Vec<Config>,
    /// Whether it stays in the cluster between runs.
    #[tf(server_default, replace)]
    permanent_installation: Option<bool>,
    /// The address of its webhook.
    #[tf(server_default, replace, at = "webhookURL")]
    webhook_url: Option<String>,
    /// How Harness installs it.
    #[tf(
        set_by_server,
        warning = "Only Harness sets this, so the value has no effect."
    )]
    installation_type: Option<String>,
    /// A text that goes with each request, by which Harness's support can find it.
    #[tf(server_default, local, lookup)]
    correlation_id: Option<String>,
    /// Its latest installation.
    #[tf(computed, follows(config))]
    installation_details: Option<Installation>,
    /// What it is for.
    #[tf(computed)]
    description: String,
    /// Its tags.
    #[tf(computed)]
    tags: Vec<String>,
    /// How many network maps it has.
    #[tf(computed)]
    network_map_count: i64,
    /// How many services it has found.
    #[tf(computed)]
    service_count: i64,
    /// When it was made.
    #[tf(computed)]
    created_at: String,
    /// Who made it.
    #[tf(computed)]
    created_by: String,
    /// When it was last changed.
    #[tf(computed, volatile)]
    updated_at: String,
    /// Who last changed it.
    #[tf(computed)]
    updated_by: String,
    /// Always false, since an agent that is removed counts as gone.
    #[tf(computed)]
    removed: bool,
    /// When it was removed.
    #[tf(computed)]
    removed_at: String,
}

impl Rest for Agent {
    const OPERATIONS: Operations = operations::DISCOVERY_AGENT;
    const IMPORT: &[&str] = &[
        "{environment_identifier}/{infra_identifier}",
        "{org_identifier}/{environment_identifier}/{infra_identifier}",
        "{org_identifier}/{project_identifier}/{environment_identifier}/{infra_identifier}",
    ];
    const LIST: Option<Listing> =
        listed_by(&["org_identifier", "project_identifier"], Items::Summaries);
    const UNDECLARED: Undeclared = Undeclared::within(&["config"]);

    fn address(&self) -> Address {
        // Without an environment, the list has the agents of all.
        let environment = Some(&self.environment_identifier).filter(|it| !it.is_empty());
        (self.place.address().identifier(&self.infra_identifier))
            .environment(environment)
            .correlation_id(self.correlation_id.as_ref())
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.get().await?.filter(|agent| self.manages(agent)))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let given = [&self.identity, &self.infra_identifier];
        if let Some(identity) = given.into_iter().find(|it| !it.is_empty()) {
            return self.find(&api.for_identifier(identity)).await;
        }
        if self.name.is_empty() {
            return Err(Error::new("Give `identity` or `name`."));
        }
        let agents = self.list(api, None).await?.into_iter();
        only_one(agents.filter(|agent| agent.text_at("name") == Some(&self.name))).map_err(
            |error| {
                Error::new(error.to_string())
                    .with_hint("Look it up by `identity`, which is unique.")
            },
        )
    }

    fn manages(&self, agent: &Document) -> bool {
        agent.get("removed") != Some(&Json::Bool(true))
    }
}
