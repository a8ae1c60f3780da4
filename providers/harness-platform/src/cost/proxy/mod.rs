//! The proxies and load balancers through which traffic reaches what AutoStopping manages.

mod aws_alb;
mod aws_proxy;
mod azure_gateway;
mod azure_proxy;
mod gcp_proxy;
mod machine;

use harness_platform_api::{Address, Api, Operations, Parse, Platform, operations};
use provider_core::{
    Block, Creation, Declared, Document, DocumentExt, Error, Items, Listing, Result, Types,
    Undeclared, scrub, wait_until,
};
use serde::{Deserialize, Serialize};

use super::service::{Handle, by_id, is_of, new_id};
use crate::common::listed_by;
use crate::rest::{Rest, RestTypes};
use crate::to;

pub(super) fn types(types: &mut Types<Platform>) {
    types.rest::<aws_proxy::AwsProxy>();
    types.rest::<aws_alb::AwsAlb>();
    types.rest::<azure_proxy::AzureProxy>();
    types.rest::<azure_gateway::AzureGateway>();
    types.rest::<gcp_proxy::GcpProxy>();
}

/// The part that every type flattens. `K` has the fields of its cloud and kind.
#[derive(Block)]
struct Balancer<K: Declared> {
    #[tf(flatten)]
    handle: Handle,
    /// The cost connector of the cloud account. A look-up by name needs it.
    #[tf(lookup, at = "cloud_account_id", refers_to = to::CONNECTOR)]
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

/// How far the cloud has got with making it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Provisioning {
    status: Option<String>,
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    error: Option<String>,
}

#[derive(Serialize)]
struct Deletion<'a> {
    ids: [&'a str; 1],
    with_resources: bool,
}

/// `metadata` is sent even when it is empty.
fn with_metadata(mut body: Document) -> Document {
    body.put("metadata", Document::new());
    body
}

async fn is_provisioned(api: &Api) -> Result<bool> {
    let Some(balancer) = api.get().await? else {
        return Ok(false);
    };
    let Provisioning { status, metadata } = balancer.parse()?;
    match status.as_deref() {
        Some("errored") => {
            let cause = metadata.error.as_deref();
            let cause = cause.map_or("Harness gives no reason".to_owned(), scrub);
            Err(Error::new(format!("Provisioning failed: {cause}")))
        }
        status => Ok(status.is_none_or(|status| status == "created")),
    }
}

impl<K: Declared + Send + Sync + 'static> Rest for Balancer<K> {
    const OPERATIONS: Operations = operations::LOAD_BALANCER;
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
    const LIST: Option<Listing> = listed_by(&["cloud_connector_id"], Items::Summaries);

    fn address(&self) -> Address {
        by_id(&self.handle.id).cloud_account_id(&self.cloud_connector_id)
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        self.handle.look_up(api, self.list(api, None)).await
    }

    async fn list(&self, api: &Api, _: Option<usize>) -> Result<Vec<Document>> {
        if self.cloud_connector_id.is_empty() {
            let message = "Give `identifier`, or `name` and `cloud_connector_id`.";
            return Err(Error::new(message));
        }
        let listed = api.list(None).await?;
        Ok(listed.into_iter().filter(is_of::<K>).collect())
    }

    async fn create(&self, api: &Api, body: Document) -> Result<Document> {
        new_id(&api.create(with_metadata(body)).await?, "id")
    }

    /// A rule cannot use it, and it has no addresses, until the cloud has made it.
    async fn after_create(&self, api: &Api, _: Document) -> Result<()> {
        let check = || async { Ok(is_provisioned(api).await?.then_some(())) };
        wait_until(&format!("{:?} to be provisioned", self.handle.id), check).await
    }

    async fn update(&self, api: &Api, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(api.update(with_metadata(body)).await?)
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        let deletion = Deletion {
            ids: [self.handle.id.as_str()],
            with_resources: self.delete_cloud_resources_on_destroy,
        };
        Ok(api.delete_load_balancers().body(&deletion).await?)
    }
}
