use super::place::OnAgent;
use super::wire::request;
use crate::common::*;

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

#[derive(Block)]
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
    fn address(&self) -> [Option<&str>; 3] {
        let kind = self.cert_type.as_deref();
        let algorithm = self
            .cert_sub_type
            .as_deref()
            .filter(|_| kind == Some("ssh"));
        [self.server_name.as_deref(), kind, algorithm]
    }

    fn among(&self, listed: &[Document]) -> Option<Document> {
        let parts = || {
            ["serverName", "certType", "certSubType"]
                .into_iter()
                .zip(self.address())
        };
        let is_it =
            |held: &&Document| parts().all(|(at, part)| part.is_none() || held.text_at(at) == part);
        let mut found = listed.iter().find(is_it)?.clone();
        // Argo CD works out the algorithm of a certificate, whatever was sent.
        found.retain(|name, _| name != "certSubType" || matches!(self.address(), [.., Some(_)]));
        Some(found)
    }
}

impl Lifecycle for RepoCert {
    type Api = Platform;
    const IMPORT: &[&str] = &[
        "{agent_id}/{id}",
        "{org_id}/{agent_id}/{id}",
        "{org_id}/{project_id}/{agent_id}/{id}",
    ];
    const CREATION: Creation = Creation::TakesOver;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let Some(listed) = self.all(api).await? else {
            return Ok(None);
        };
        let ours: Vec<_> = self
            .items()
            .filter_map(|item| item.among(&listed))
            .collect();
        let is_gone = ours.is_empty() && self.items().next().is_some();
        Ok((!is_gone).then(|| self.described(api, ours)))
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        Ok(self.all(api).await?.map(|all| self.described(api, all)))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (client, body) = (
            self.on.client(api),
            request(body, &["certificates", "upsert"]),
        );
        client
            .create_gitops_certificates()
            .agent(&self.on.agent_id)
            .body(&body)
            .await?;
        Ok(self.described(api, Vec::new()))
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        prior: &Self,
    ) -> Result<Option<Document>> {
        let is_dropped =
            |old: &&Certificate| self.items().all(|new| new.address() != old.address());
        let dropped: Vec<_> = prior.items().filter(is_dropped).collect();
        self.remove(api, dropped).await?;
        body.put("upsert", true);
        self.create(api, body).await.map(|_| None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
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

    async fn all(&self, api: &Platform) -> Result<Option<Vec<Document>>> {
        let api = self.on.client(api);
        let reply = api
            .list_gitops_certificates()
            .agent(&self.on.agent_id)
            .await
            .found()?;
        Ok(reply.map(|reply| objects_at(&reply, "items").cloned().collect()))
    }

    fn described(&self, api: &Platform, items: Vec<Document>) -> Document {
        let mut found = self.on.named_in(api, Document::new());
        found.put("id", "1234");
        found.put("certificates.items", items);
        found
    }

    async fn remove(&self, api: &Platform, items: Vec<&Certificate>) -> Result<()> {
        let api = self.on.client(api);
        for item in items {
            // With no host, the request would match every certificate of the agent.
            if let [Some(host), kind, algorithm] = item.address() {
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
