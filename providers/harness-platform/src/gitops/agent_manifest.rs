//! The manifests that install an agent.

use serde_json::json;

use super::wire::request;
use crate::common::*;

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

#[derive(Block)]
struct Proxy {
    /// Its address for HTTP.
    http: Option<String>,
    /// Its address for HTTPS.
    https: Option<String>,
    /// The user to sign in as.
    username: Option<String>,
    /// That user's password.
    password: Option<Secret>,
}

#[derive(Block)]
struct ArgoSettings {
    /// Lets a Helm chart read value files outside its own folder.
    enable_helm_path_traversal: Option<bool>,
    /// The namespaces that may hold applications, with commas between them, or `*`.
    application_namespaces: Option<String>,
}

impl Query for DeployYaml {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let settings = self.argocd_settings.as_ref().map(|settings| {
            json!({
                "enableHelmPathTraversal": settings.enable_helm_path_traversal,
                "applicationNamespaces": settings.application_namespaces,
            })
        });
        let (client, manifest) = (api.at(&self.manifest.place.scope()), &self.manifest);
        let query = manifest.query(api, settings).await?;
        Manifest::found(
            api,
            client
                .gitops_agent_manifest()
                .identifier(&manifest.identifier)
                .body(&query)
                .await?,
        )
    }
}

impl Query for OperatorYaml {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let (client, manifest) = (api.at(&self.manifest.place.scope()), &self.manifest);
        let query = manifest.query(api, None).await?;
        Manifest::found(
            api,
            client
                .gitops_operator_manifest()
                .identifier(&manifest.identifier)
                .body(&query)
                .await?,
        )
    }
}

impl Manifest {
    async fn query(&self, api: &Platform, settings: Option<Json>) -> Result<Document> {
        let proxy = self.proxy.first().map(|proxy| {
            let password = proxy.password.as_ref().map(Secret::expose);
            json!({"http": proxy.http, "https": proxy.https, "username": proxy.username, "password": password})
        });
        let token = self.token(api).await?;
        let parts = [
            ("accountIdentifier", json!(api.account_id())),
            ("orgIdentifier", json!(self.place.org_id)),
            ("projectIdentifier", json!(self.place.project_id)),
            ("namespace", json!(self.namespace)),
            ("privateKey", json!(token.as_ref().map(Secret::expose))),
            ("caData", json!(self.ca_data)),
            ("skipCrds", json!(self.skip_crds)),
            ("proxy", json!(proxy)),
            ("argocdSettings", json!(settings)),
        ];
        let names = parts.each_ref().map(|(name, _)| *name);
        let query = parts
            .into_iter()
            .map(|(name, part)| (name.to_owned(), part));
        Ok(request(query.collect(), &names))
    }

    /// Harness renews the token unless it is sent, so it is fetched for as long as it can be.
    async fn token(&self, api: &Platform) -> Result<Option<Secret>> {
        if self.private_key.is_some() {
            return Ok(self.private_key.clone());
        }
        let api = api.at(&self.place.scope());
        let agent = api
            .get_gitops_agent()
            .identifier(&self.identifier)
            .with_credentials(true)
            .await?;
        Ok(agent.text_at("credentials.privateKey").map(Secret::new))
    }

    fn found(api: &Platform, yaml: Vec<u8>) -> Result<Option<Document>> {
        let mut found = in_account(Document::new(), api);
        found.put("yaml", String::from_utf8(yaml)?);
        Ok(Some(found))
    }
}
