//! The manifests that install an agent.

use harness_platform_api::{Client, Platform};
use provider_core::{Block, DataSource, Document, DocumentExt, Query, Result, Secret};
use serde::{Serialize, Serializer};

use super::agent::Status;
use crate::common::{Account, AnyScope, Scoped, wrapped};

/// The Kubernetes manifest that installs a GitOps agent.
#[derive(DataSource)]
#[tf(name = "harness_gitops_agent_deploy_yaml")]
pub struct DeployYaml {
    #[tf(flatten)]
    manifest: Manifest,
    /// Settings of the Argo CD that comes with it.
    argocd_settings: Option<ArgoSettings>,
}

/// The manifest from which Harness's Kubernetes operator installs a GitOps agent.
#[derive(DataSource)]
#[tf(name = "harness_gitops_agent_operator_yaml")]
pub struct OperatorYaml {
    #[tf(flatten)]
    manifest: Manifest,
}

#[derive(Block)]
struct Manifest {
    #[tf(flatten)]
    account: Account,
    #[tf(flatten)]
    place: AnyScope,
    /// The agent.
    identifier: String,
    /// The Kubernetes namespace to install it in.
    namespace: String,
    /// The agent's `agent_token`. Set it: without it, each read for an agent that has connected
    /// makes Harness issue a new token, and the running agent's stops working.
    private_key: Option<Secret>,
    /// Further certificate authorities for the agent to trust, in PEM form and then base64.
    ca_data: Option<String>,
    /// Leaves out the custom resource definitions, for a cluster that has them.
    skip_crds: Option<bool>,
    /// The proxy through which the agent reaches Harness.
    #[tf(merged)]
    proxy: Vec<Proxy>,
    /// The manifest. It holds the agent's token.
    #[tf(computed)]
    yaml: Secret,
}

#[derive(Block, Serialize)]
struct Proxy {
    /// Its address for HTTP.
    http: Option<String>,
    /// Its address for HTTPS.
    https: Option<String>,
    /// The user to sign in as.
    username: Option<String>,
    /// That user's password.
    #[serde(serialize_with = "expose")]
    password: Option<Secret>,
}

#[derive(Block, Serialize)]
#[serde(rename_all = "camelCase")]
struct ArgoSettings {
    /// Lets a Helm chart read value files outside its own folder.
    enable_helm_path_traversal: Option<bool>,
    /// The namespaces that may hold applications, with commas between them, or `*`.
    application_namespaces: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Request<'a> {
    namespace: &'a str,
    #[serde(serialize_with = "expose")]
    private_key: Option<Secret>,
    ca_data: Option<&'a str>,
    skip_crds: Option<bool>,
    proxy: Option<&'a Proxy>,
    argocd_settings: Option<&'a ArgoSettings>,
}

fn expose<S: Serializer>(secret: &Option<Secret>, serializer: S) -> Result<S::Ok, S::Error> {
    secret.as_ref().map(Secret::expose).serialize(serializer)
}

impl Query for DeployYaml {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let (api, manifest) = (api.at(&self.manifest.place.scope()), &self.manifest);
        let mut request = manifest.request(&api).await?;
        request.argocd_settings = self.argocd_settings.as_ref();
        let call = api.gitops_agent_manifest().identifier(&manifest.identifier);
        Manifest::found(&api, call.body(&request).await?)
    }
}

impl Query for OperatorYaml {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let (api, manifest) = (api.at(&self.manifest.place.scope()), &self.manifest);
        let request = manifest.request(&api).await?;
        let call = api.gitops_operator_manifest().body(&request);
        Manifest::found(&api, call.identifier(&manifest.identifier).await?)
    }
}

impl Manifest {
    async fn request(&self, api: &Client) -> Result<Request<'_>> {
        Ok(Request {
            namespace: &self.namespace,
            private_key: self.token(api).await?,
            ca_data: self.ca_data.as_deref(),
            skip_crds: self.skip_crds,
            proxy: self.proxy.first(),
            argocd_settings: None,
        })
    }

    /// Harness renews the token unless it is sent, so it is fetched for as long as it can be.
    async fn token(&self, api: &Client) -> Result<Option<Secret>> {
        if self.private_key.is_some() {
            return Ok(self.private_key.clone());
        }
        let call = api.get_gitops_agent().identifier(&self.identifier);
        Ok(call.with_credentials(true).parse::<Status>().await?.token())
    }

    fn found(api: &Client, yaml: Vec<u8>) -> Result<Option<Document>> {
        let mut found = wrapped("yaml", String::from_utf8(yaml)?);
        found.put("accountIdentifier", api.account_id());
        Ok(Some(found))
    }
}
