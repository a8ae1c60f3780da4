use harness_platform_api::{Address, Api, Operations, operations};
use provider_core::{
    Dependents, Diagnostic, Document, DocumentExt, Error, Listing, Resource, Result, warn,
};

use super::BY_IDENTITY;
use crate::common::{AnyScope, SUMMARIES_BY_SCOPE, Scoped, with_name};
use crate::rest::Rest;
use crate::to;

/// A chaos hub holds templates of faults, probes, actions and experiments.
///
/// Harness refuses to delete a hub that still has templates. It also keeps a project's last hub, so
/// destroying that one only takes it out of the state, with a warning.
#[derive(Resource)]
#[tf(name = "harness_chaos_hub_v2", data_source(identity))]
pub struct Hub {
    /// The id by which templates refer to it, unique within its scope.
    #[tf(key)]
    identity: String,
    /// The name shown in Harness.
    #[tf(lookup)]
    name: String,
    /// What it is for.
    description: Option<String>,
    /// Tags, each `key:value` or `key`.
    tags: Vec<String>,
    #[tf(flatten)]
    place: AnyScope,
    /// The connector of a Git repository. Harness does not yet read templates from one.
    #[tf(replace, kept, refers_to = to::CONNECTOR)]
    connector_ref: Option<String>,
    /// The name of that repository.
    #[tf(replace)]
    repo_name: Option<String>,
    /// Its branch.
    #[tf(replace)]
    repo_branch: Option<String>,
    /// The id that Harness gave it.
    #[tf(computed)]
    hub_id: String,
    /// The account that holds it.
    #[tf(computed, at = "accountID")]
    account_id: String,
    /// The identifier of the connector, without its scope.
    #[tf(computed)]
    connector_id: String,
    /// The address of the repository.
    #[tf(computed)]
    repo_url: String,
    /// Whether it is the default hub.
    #[tf(computed)]
    is_default: bool,
    /// Whether it has been deleted.
    #[tf(computed)]
    is_removed: bool,
    /// When it was created, as a Unix time.
    #[tf(computed)]
    created_at: i64,
    /// Who created it.
    #[tf(computed)]
    created_by: String,
    /// When it was last changed, as a Unix time.
    #[tf(computed, volatile)]
    updated_at: i64,
    /// Who last changed it.
    #[tf(computed, volatile)]
    updated_by: String,
    /// When it was last read from its repository, as a Unix time.
    #[tf(computed)]
    last_synced_at: i64,
    /// How many action templates it holds.
    #[tf(computed)]
    action_template_count: i64,
    /// How many experiment templates it holds.
    #[tf(computed)]
    experiment_template_count: i64,
    /// How many fault templates it holds.
    #[tf(computed)]
    fault_template_count: i64,
    /// How many probe templates it holds.
    #[tf(computed)]
    probe_template_count: i64,
}

const TEMPLATES: [&str; 4] = [
    "harness_chaos_action_template",
    "harness_chaos_experiment_template",
    "harness_chaos_fault_template",
    "harness_chaos_probe_template",
];

impl Rest for Hub {
    const OPERATIONS: Operations = Operations {
        list: Some(&operations::LIST_CHAOS_HUBS_V2),
        ..operations::CHAOS_HUB_V2
    };
    const IMPORT: &[&str] = BY_IDENTITY;
    const ID: &str = "{identity}";
    const LIST: Option<Listing> = SUMMARIES_BY_SCOPE;

    fn address(&self) -> Address {
        self.place.address().identifier(&self.identity)
    }

    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        match (self.identity.is_empty(), self.name.is_empty()) {
            (false, _) => self.find(api).await,
            (true, false) => {
                Ok(with_name(&self.name, api.list(None).await?)?.map(|hub| self.normalize(hub)))
            }
            (true, true) => Err(Error::new("Give `identity` or `name`.")),
        }
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        match api.delete().await {
            // To fail would also keep the project from being destroyed.
            Err(error) if error.message.contains("at least one hub") => {
                warn(Diagnostic::warning(
                    format!("Harness keeps the hub {:?}", self.identity),
                    "A project must have one hub. This one is no longer in the state.",
                ));
                Ok(())
            }
            deleted => Ok(deleted?),
        }
    }

    fn dependents(&self, _: &Api) -> Option<Dependents> {
        let held = TEMPLATES.map(|name| self.place.children(name, "hub_identity", &self.identity));
        Some(Dependents {
            block_delete: true,
            ..Dependents::new("its templates", held)
        })
    }

    /// A reply has the connector's identifier and its scope apart.
    fn normalize(&self, mut hub: Document) -> Document {
        let written = (self.connector_ref.as_deref()).and_then(|it| it.rsplit('.').next());
        if let Some(id) = (hub.text_at("connectorId")).and_then(|it| it.rsplit('.').next())
            && written != Some(id)
        {
            let reference = match hub.text_at("connectorScope") {
                Some("ACCOUNT") => format!("account.{id}"),
                Some("ORGANISATION") => format!("org.{id}"),
                _ => id.to_owned(),
            };
            hub.put("connectorRef", reference);
        }
        hub
    }
}
