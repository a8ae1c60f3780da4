use harness_platform_api::{Address, Api, Client, Found, Operations, operations};
use provider_core::{Document, DocumentExt, Json, Listing, Resource, Result, Set, Undeclared};
use serde_json::json;

use crate::common::{AnyScope, SUMMARIES_BY_SCOPE, Scoped, only_one};
use crate::rest::Rest;
use crate::to;

/// Lets chaos experiments run in a whole Kubernetes cluster, with the earlier kind of
/// infrastructure. For a new one, use `harness_chaos_infrastructure_v2`.
#[derive(Resource)]
#[tf(name = "harness_chaos_infrastructure", data_source)]
pub struct Infrastructure {
    /// The id by which experiments refer to it, unique within its environment.
    #[tf(key, at = "identity")]
    identifier: String,
    /// The name shown in Harness.
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`.
    tags: Set<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The environment that holds it.
    #[tf(key, at = "environmentID", refers_to = to::ENVIRONMENT)]
    environment_id: String,
    /// The namespace in which Harness runs its pods.
    #[tf(at = "infraNamespace")]
    namespace: String,
    /// The Kubernetes service account of those pods.
    service_account: String,
}

const TYPE: &str = "KUBERNETES";

impl Rest for Infrastructure {
    const OPERATIONS: Operations = operations::CHAOS_INFRASTRUCTURE;
    const IMPORT: &[&str] = &[
        "{org_id}/{project_id}/{identifier}",
        "{org_id}/{project_id}/{environment_id}/{identifier}",
    ];
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;
    const UNDECLARED: Undeclared = Undeclared::within(&[
        "annotation",
        "containers",
        "env",
        "insecureSkipVerify",
        "label",
        "mtls",
        "nodeSelector",
        "proxy",
        "resources",
        "runAsGroup",
        "runAsUser",
        "tolerations",
        "volumeMounts",
        "volumes",
    ]);

    fn address(&self) -> Address {
        let address = self.place.address().identifier(&self.identifier);
        address.environment(&self.environment_id)
    }

    /// An import id may lack the environment, which the list then tells.
    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        if !self.environment_id.is_empty() {
            return Ok(api.get().await?);
        }
        let listed = api.list(None).await?;
        let environments = (listed.iter())
            .filter(|item| item.text_at("identity") == Some(&self.identifier))
            .filter_map(|item| item.text_at("environmentID"));
        let advice = "Import it as `<org_id>/<project_id>/<environment_id>/<identifier>`.";
        let Some(environment) = only_one(environments).map_err(|it| it.with_hint(advice))? else {
            return Ok(None);
        };
        let get = api.get_chaos_infrastructure().identifier(&self.identifier);
        Ok(get.environment(environment).await.found()?)
    }

    async fn create(&self, api: &Api, mut body: Document) -> Result<Document> {
        body.put("infraType", TYPE);
        body.put("infraScope", "CLUSTER");
        register(api, &self.identifier, body).await
    }

    fn manages(&self, item: &Document) -> bool {
        item.text_at("infraType") == Some(TYPE)
    }

    /// A read has these under other names than an update.
    fn preserve(&self, current: &Document, body: &mut Document) {
        for (read, sent) in [
            ("isAIEnabled", "aiEnabled"),
            ("isAutopilotEnabled", "autopilotEnabled"),
        ] {
            body.extend(current.at(read).map(|on| (sent.to_owned(), on.clone())));
        }
    }
}

/// Creates an infrastructure of either kind.
pub(super) async fn register(api: &Api, id: &str, mut body: Document) -> Result<Document> {
    body.put("infraID", id);
    body.put("identifier", identifiers(api));
    Ok(api.create(body).await?)
}

/// The account and the scope, as an infrastructure and its registry have them.
pub(super) fn identifiers(api: &Client) -> Json {
    json!({
        "accountIdentifier": api.account_id(),
        "orgIdentifier": api.scope().org,
        "projectIdentifier": api.scope().project,
    })
}
