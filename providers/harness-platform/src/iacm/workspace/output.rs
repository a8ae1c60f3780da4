use std::collections::BTreeMap;

use harness_platform_api::{Found, Platform};
use provider_core::{Block, DataSource, Document, DocumentExt, Json, Query, Result};

use crate::common::{InProject, Scoped, objects_at};

/// The outputs of a workspace's last apply.
#[derive(DataSource)]
#[tf(name = "harness_workspace_output")]
pub struct Outputs {
    /// The identifier of the workspace.
    #[tf(key)]
    identifier: String,
    #[tf(flatten)]
    place: InProject,
    /// Every output.
    #[tf(computed)]
    outputs: Vec<Output>,
    /// The values of the outputs that are not sensitive, by name. Plans show these.
    #[tf(computed)]
    nonsensitive_values: BTreeMap<String, String>,
}

#[derive(Block)]
struct Output {
    /// The label of its `output` block.
    #[tf(computed)]
    name: String,
    /// Its value as text. Plans hide it, since any output may be a credential.
    #[tf(computed, sensitive)]
    value: String,
    /// Whether the workspace's code marks it as sensitive.
    #[tf(computed)]
    sensitive: bool,
}

impl Query for Outputs {
    type Api = Platform;

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let call = api.at(&self.place.scope()).get_workspace_resources();
        let reply = call.identifier(&self.identifier).await.found()?;
        Ok(reply.map(|mut reply| {
            let nonsensitive = objects_at(&reply, "outputs")
                .filter(|output| output.at("sensitive") == Some(&false.into()));
            let values: Json = nonsensitive
                .filter_map(|output| Some((output.text_at("name")?, output.at("value")?.clone())))
                .collect();
            reply.put("nonsensitiveValues", values);
            reply
        }))
    }
}
