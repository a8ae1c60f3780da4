//! The proxies and load balancers through which traffic reaches what AutoStopping manages.

mod aws_alb;
mod aws_proxy;
mod azure_gateway;
mod azure_proxy;
mod gcp_proxy;
mod machine;

use super::service::{Handle, client, found, is_of, items, new_id};
use crate::common::*;

pub(super) fn types(types: &mut Types<Platform>) {
    types.resource::<aws_proxy::AwsProxy>();
    types.resource::<aws_alb::AwsAlb>();
    types.resource::<azure_proxy::AzureProxy>();
    types.resource::<azure_gateway::AzureGateway>();
    types.resource::<gcp_proxy::GcpProxy>();
}

/// The part that every type flattens. `K` has the fields of its cloud and kind.
#[derive(Block)]
struct Balancer<K: Declared> {
    #[tf(flatten)]
    handle: Handle,
    /// The cost connector of the cloud account. A look-up by name needs it.
    #[tf(lookup, at = "cloud_account_id")]
    cloud_connector_id: String,
    /// The region that it runs in.
    #[tf(lookup)]
    region: String,
    /// The network that it runs in.
    #[tf(lookup)]
    vpc: String,
    #[tf(flatten)]
    kind: K,
    /// Whether a destroy also deletes it in the cloud, for good. Otherwise only Harness forgets it.
    #[tf(local, lookup)]
    delete_cloud_resources_on_destroy: bool,
}

async fn get(api: &Platform, id: &str) -> Result<Option<Document>> {
    let api = api.at(&Scope::ACCOUNT);
    found(api.get_load_balancer().identifier(id).await)
}

fn complete(mut body: Document, account: &str) -> Document {
    body.put("account_id", account);
    body.put("metadata", Document::new());
    body
}

/// Whether the cloud has finished making it.
async fn is_provisioned(api: &Platform, id: &str) -> Result<bool> {
    let Some(balancer) = get(api, id).await? else {
        return Ok(false);
    };
    match balancer.text_at("status") {
        Some("errored") => {
            let cause = balancer.text_at("metadata.error");
            let cause = cause.map_or("Harness gives no reason".to_owned(), scrub);
            Err(Error::new(format!("Provisioning failed: {cause}")))
        }
        status => Ok(status.is_none_or(|status| status == "created")),
    }
}

impl<K: Declared + Send + Sync + 'static> Lifecycle for Balancer<K> {
    type Api = Platform;
    const IMPORT: &'static [&'static str] = &["{id}"];
    const CREATION: Creation = Creation::Unrepeatable;
    const UNDECLARED: Undeclared = Undeclared::ALL.except(&[
        "created_at",
        "editables",
        "metadata.error",
        // The same as those in `metadata`, which are declared.
        "security_groups",
        "status",
        "updated_at",
    ]);
    const LIST: Option<Listing> = Some(Listing {
        by: &["cloud_connector_id"],
        items: Items::Summaries,
    });

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        get(api, &self.handle.id).await
    }

    async fn look_up(&self, api: &Platform) -> Result<Option<Document>> {
        match self.handle.resolve(self.list(api, None)).await? {
            Some(id) => get(api, &id).await,
            None => Ok(None),
        }
    }

    async fn list(&self, api: &Platform, _: Option<usize>) -> Result<Vec<Document>> {
        if self.cloud_connector_id.is_empty() {
            let message = "Give `identifier`, or `name` and `cloud_connector_id`.";
            return Err(Error::new(message));
        }
        let api = api.at(&Scope::ACCOUNT);
        let reply = api
            .list_load_balancers()
            .cloud_account_id(&self.cloud_connector_id);
        let listed = items(&reply.await?, "response")?;
        Ok(listed.into_iter().filter(is_of::<K>).collect())
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        let (api, account) = client(api);
        let body = complete(body, account);
        let reply = api.create_load_balancer().body(&body).await?;
        new_id(&reply, "response.id", "id")
    }

    /// A rule cannot use it, and it has no addresses, until the cloud has made it.
    async fn after_create(&self, api: &Platform, _: Document) -> Result<()> {
        let id = &self.handle.id;
        let check = || async { Ok(is_provisioned(api, id).await?.then_some(())) };
        wait_until(&format!("{id:?} to be provisioned"), check).await
    }

    async fn update(
        &self,
        api: &Platform,
        mut body: Document,
        _: &Self,
    ) -> Result<Option<Document>> {
        let (api, account) = client(api);
        body.put("id", self.handle.id.as_str());
        let body = complete(body, account);
        api.update_load_balancer().body(&body).await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&Scope::ACCOUNT);
        let mut body = Document::new();
        body.put("ids.0", self.handle.id.as_str());
        body.put("with_resources", self.delete_cloud_resources_on_destroy);
        Ok(api.delete_load_balancers().body(&body).await?)
    }
}
