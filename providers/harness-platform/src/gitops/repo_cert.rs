use harness_platform_api::{Address, Api, Found, Operations, Parse, operations};
use provider_core::{Block, Creation, Document, DocumentExt, Listing, Resource, Result};
use serde::Deserialize;

use super::place::OnAgent;
use crate::common::wrapped;
use crate::rest::Rest;

/// TLS certificates and SSH host keys of repositories, for a GitOps agent to trust. The resource
/// manages only those that it lists, so an import takes over none until the next apply. The data
/// source gives all that the agent has.
#[derive(Resource)]
#[tf(name = "harness_gitops_repo_cert", data_source)]
pub struct RepoCert {
    #[tf(flatten)]
    on: OnAgent,
    /// Always `1234`: the certificates have no id.
    #[tf(computed)]
    id: String,
    /// The certificates.
    #[tf(inline)]
    request: Request,
}

#[derive(Block)]
struct Request {
    /// Their list.
    #[tf(merged)]
    certificates: Vec<Certificates>,
    /// Lets the create replace what the agent has for the same hosts.
    #[tf(suppress_diff, unread)]
    upsert: Option<bool>,
}

#[derive(Block)]
struct Certificates {
    /// A certificate or a host key.
    items: Vec<Certificate>,
    /// It has no effect.
    #[tf(no_effect, suppress_diff)]
    #[tf(warning = "It describes a page of a list, and is not sent.")]
    metadata: Option<Page>,
}

#[derive(Block, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Certificate {
    /// The host.
    server_name: Option<String>,
    /// `https` for a certificate, or `ssh` for a host key.
    cert_type: Option<String>,
    /// The algorithm, which a host key needs, such as `ssh-ed25519`.
    #[tf(kept)]
    cert_sub_type: Option<String>,
    /// The certificate in PEM form, or the host key, in base64. Argo CD does not list it, so a
    /// change made elsewhere does not show.
    #[tf(kept)]
    cert_data: Option<String>,
    /// A note on it. Argo CD puts its subject or its fingerprint in that place.
    #[tf(suppress_diff, unread)]
    cert_info: Option<String>,
}

#[derive(Block)]
struct Page {
    /// The address of the list.
    self_link: Option<String>,
    /// Its version.
    resource_version: Option<String>,
    /// The token of the next page.
    r#continue: Option<String>,
    /// How many items follow.
    remaining_item_count: Option<String>,
}

impl Certificate {
    /// Its host, its type and, since a host has a key of each, an SSH key's algorithm.
    fn key(&self) -> [Option<&str>; 3] {
        let kind = self.cert_type.as_deref();
        let algorithm = self
            .cert_sub_type
            .as_deref()
            .filter(|_| kind == Some("ssh"));
        [self.server_name.as_deref(), kind, algorithm]
    }

    fn among(&self, listed: &[Document]) -> Option<Document> {
        let is_same = |other: Self| {
            let mut parts = self.key().into_iter().zip(other.key());
            parts.all(|(part, other)| part.is_none() || part == other)
        };
        let found = listed.iter().find(|item| item.parse().is_ok_and(is_same));
        let mut found = found?.clone();
        // Argo CD works out the algorithm of a certificate, whatever was sent.
        found.retain(|name, _| name != "certSubType" || matches!(self.key(), [.., Some(_)]));
        Some(found)
    }
}

impl Rest for RepoCert {
    const OPERATIONS: Operations = operations::GITOPS_CERTIFICATE;
    const IMPORT: &[&str] = &[
        "{agent_id}/{id}",
        "{org_id}/{agent_id}/{id}",
        "{org_id}/{project_id}/{agent_id}/{id}",
    ];
    const CREATION: Creation = Creation::TakesOver;
    const LIST: Option<Listing> = None;

    fn address(&self) -> Address {
        self.on.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        let Some(listed) = api.list(None).await.found()? else {
            return Ok(None);
        };
        let managed = Vec::from_iter(self.items().filter_map(|item| item.among(&listed)));
        let is_gone = managed.is_empty() && self.items().next().is_some();
        Ok((!is_gone).then(|| self.wrap(api, managed)))
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        Ok(api.list(None).await.found()?.map(|all| self.wrap(api, all)))
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        api.create(body).await?;
        Ok(self.wrap(api, Vec::new()))
    }

    async fn update(
        &self,
        api: &Api,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let mut dropped = Vec::from_iter(prior.items());
        dropped.retain(|item| self.items().all(|planned| planned.key() != item.key()));
        self.remove(api, dropped).await?;
        body.put("upsert", true);
        api.create(body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        self.remove(api, self.items().collect()).await
    }
}

impl RepoCert {
    fn items(&self) -> impl Iterator<Item = &Certificate> {
        self.request
            .certificates
            .iter()
            .flat_map(|list| &list.items)
    }

    fn wrap(&self, api: &Api, items: Vec<Document>) -> Document {
        let mut found = self.on.named_in(api, wrapped("id", "1234"));
        found.put("certificates.items", items);
        found
    }

    async fn remove(&self, api: &Api, items: Vec<&Certificate>) -> Result<()> {
        for item in items {
            // With no host, the request would match every certificate of the agent.
            if let [Some(host), kind, algorithm] = item.key() {
                let reply = api
                    .delete_gitops_certificate()
                    .agent(&self.on.agent_id)
                    .query_cert_sub_type(algorithm)
                    .query_cert_type(kind)
                    .query_host_name_pattern(host);
                reply.await.found()?;
            }
        }
        Ok(())
    }
}
