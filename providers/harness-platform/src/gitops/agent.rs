use std::collections::BTreeMap;

use harness_platform_api::{Address, Api, Operations, Parse, operations};
use provider_core::{
    Block, Document, DocumentExt, Error, Resource, Result, Secret, Text, TextKind, Undeclared,
    wait_until,
};
use serde::Deserialize;

use crate::common::{Account, AnyScope, Scoped};
use crate::rest::Rest;

/// A GitOps agent runs Argo CD in a cluster for Harness. This registers it; the manifest from
/// `harness_gitops_agent_deploy_yaml` installs it.
#[derive(Resource)]
#[tf(name = "harness_gitops_agent", data_source, on_read = Self::note_use_of_token)]
pub struct Agent {
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    place: AnyScope,
    /// The id by which other objects refer to it, unique within its scope.
    #[tf(key)]
    identifier: String,
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, by key.
    tags: BTreeMap<String, String>,
    /// `MANAGED_ARGO_PROVIDER` installs Argo CD with the agent. `CONNECTED_ARGO_PROVIDER` uses
    /// one that is there.
    r#type: String,
    /// What reconciles: `ARGO` or `FLAMINGO`.
    #[tf(server_default, replace)]
    operator: Option<Text<Operator>>,
    /// How it is installed.
    metadata: Option<Installation>,
    /// Makes a create or an update wait until the agent has connected, for as long as `timeouts`
    /// allows. What installs the agent must not wait for this resource: if it needs
    /// `agent_token`, turn this on in a later apply.
    #[tf(unsent, unread)]
    wait_for_connection: Option<bool>,
    /// The identifier with its scope's prefix, as `agent_id` takes it.
    #[tf(computed)]
    prefixed_identifier: String,
    /// The key with which the agent signs in. Harness stops showing it once the agent has used it.
    #[tf(computed, kept, at = "credentials.privateKey")]
    agent_token: Secret,
    /// Also asks for `agent_token` and `is_authenticated`.
    #[tf(data_source_only, lookup, unread)]
    with_credentials: Option<bool>,
    /// Whether the agent has used its token. Needs `with_credentials`.
    #[tf(data_source_only)]
    is_authenticated: bool,
}

/// An agent that names none runs Argo CD.
struct Operator;

impl TextKind for Operator {
    fn canonical(text: &str) -> String {
        match text {
            "" | "UNKNOWN" => "ARGO",
            other => other,
        }
        .to_owned()
    }
}

#[derive(Block)]
struct Installation {
    /// The Kubernetes namespace that it runs in.
    namespace: Option<String>,
    /// Whether it runs several replicas.
    high_availability: Option<bool>,
    /// Whether it is confined to its namespace, and so needs no rights over the cluster.
    is_namespaced: Option<bool>,
}

/// What a read of an agent tells of its token and its connection.
#[derive(Deserialize)]
pub struct Status {
    credentials: Option<Credentials>,
    health: Option<Health>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Credentials {
    private_key: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Health {
    connection_status: Option<String>,
}

impl Status {
    pub fn token(self) -> Option<Secret> {
        self.credentials?.private_key.map(Secret::new)
    }
}

impl Rest for Agent {
    const OPERATIONS: Operations = operations::GITOPS_AGENT;
    const UNDECLARED: Undeclared = Undeclared::within(&["metadata"]).except(&[
        "metadata.deployedApplicationCount",
        "metadata.mappedProjects",
    ]);

    fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identifier);
        address.with_credentials(self.with_credentials)
    }

    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        self.await_connection(api).await
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        let updated = api.update(body).await?;
        self.await_connection(api).await?;
        Ok(updated)
    }
}

impl Agent {
    async fn await_connection(&self, api: &Api) -> Result<()> {
        if self.wait_for_connection != Some(true) {
            return Ok(());
        }
        let what = format!("the agent {:?} to connect", self.identifier);
        let waited = wait_until(&what, || async {
            let Status { health, .. } = api.get().await?.unwrap_or_default().parse()?;
            let connection = health.and_then(|health| health.connection_status);
            Ok((connection.as_deref() == Some("CONNECTED")).then_some(()))
        });
        // The error loses its kind, or the engine would take it for a failure of the write.
        waited.await.map_err(|error| {
            let plain = Error::new(format!("It was saved, but has not connected. {error}"));
            let hint = error.advice().hint.iter();
            hint.fold(plain, Error::with_hint).at("wait_for_connection")
        })
    }

    fn note_use_of_token(agent: &mut Document) -> Result<()> {
        let Status { credentials, .. } = agent.parse()?;
        let is_used = credentials.is_some_and(|credentials| credentials.private_key.is_none());
        agent.put("isAuthenticated", is_used);
        Ok(())
    }
}
