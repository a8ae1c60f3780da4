mod auth;
mod runner;
mod target;

use harness_platform_api::{Address, Api, Found, Operations, operations};
use provider_core::{
    AnyCase, Block, Creation, Document, DocumentExt, Listing, Resource, Result, Undeclared,
};

use super::template::{self, Declaration, Header, History, VARIABLE_TYPE};
use crate::rest::Rest;

/// A template of a fault that experiments inject. The data source finds one by `identity` or by
/// `name`, and leaves its passwords and keys empty.
///
/// Destroying it deletes all its revisions. An experiment that uses it leaves a fault behind in its
/// project, even once it is deleted, and Harness refuses to delete the template until you have
/// deleted that fault in Harness.
#[derive(Resource)]
#[tf(name = "harness_chaos_fault_template", data_source(identity))]
#[tf(on_send = Self::complete)]
pub struct FaultTemplate {
    #[tf(flatten)]
    header: Header,
    /// The name of its revision. The default is `v1`, or the latest if there is none of that name.
    #[tf(server_default, lookup)]
    revision: Option<String>,
    /// The kind of fault, such as `Custom`.
    r#type: Option<String>,
    /// The categories that it is shown under, such as `Kubernetes`.
    category: Vec<String>,
    /// The kinds of infrastructure that it runs on, such as `KubernetesV2`.
    #[tf(at = "infras")]
    infrastructures: Vec<String>,
    /// The permissions that it needs there: `Basic` or `Advanced`.
    permissions_required: Option<String>,
    /// Words by which a search finds it.
    keywords: Vec<String>,
    /// The platforms that it supports, such as `GKE`.
    platforms: Vec<String>,
    /// The version of its manifest's format. Harness's own templates have none.
    api_version: Option<String>,
    /// The kind of its manifest. Harness's own templates have none.
    kind: Option<String>,
    /// A page that tells more about it.
    links: Vec<Link>,
    /// A variable that an experiment can set.
    variables: Vec<Variable>,
    /// What it does, and to what.
    spec: Option<Spec>,
    /// Its hub, as Harness refers to it.
    #[tf(computed)]
    hub_ref: String,
    #[tf(flatten)]
    history: History,
    /// The same as `fault_name` in `spec`.
    #[tf(computed, data_source_only, at = "spec.chaos.faultName")]
    fault_name: String,
    /// The one kind of infrastructure that an older template names.
    #[tf(computed, data_source_only, at = "infraType")]
    infrastructure_type: String,
    /// Whether the revision is the default one.
    #[tf(computed, data_source_only)]
    is_default: bool,
}

#[derive(Block)]
struct Link {
    /// Its title.
    name: String,
    /// Its address.
    url: String,
}

#[derive(Block)]
struct Variable {
    #[tf(flatten)]
    declaration: Declaration,
    /// The type of its value, such as `string`, `number` or `boolean`.
    #[tf(with = VARIABLE_TYPE)]
    r#type: Option<AnyCase>,
}

#[derive(Block)]
struct Spec {
    /// What is injected.
    chaos: Option<Chaos>,
    /// What it is injected into.
    target: Option<target::Target>,
}

#[derive(Block)]
struct Chaos {
    /// The fault that the runner carries out. `byoc-injector` runs your own container. Harness may
    /// answer with that name whichever was sent, which is no change.
    fault_name: Option<String>,
    /// A parameter of the fault.
    params: Vec<Parameter>,
    /// The pod that injects it.
    kubernetes: Option<runner::Runner>,
    /// How the status of the targets is polled.
    status_check_timeouts: Option<StatusCheck>,
    /// How it signs in to its target. Harness stores these values in the template.
    auth: Option<auth::Auth>,
    /// How its connections are secured.
    tls: Option<auth::Tls>,
}

#[derive(Block)]
struct Parameter {
    /// Its name, such as `TOTAL_CHAOS_DURATION`.
    name: String,
    /// Its value.
    value: String,
}

#[derive(Block)]
struct StatusCheck {
    /// The seconds between two polls.
    delay: Option<i64>,
    /// The seconds after which it gives up.
    timeout: Option<i64>,
}

const FIRST_REVISION: &str = "v1";
const FAULT_NAME: &str = "spec.chaos.faultName";
const OWN_CONTAINER: &str = "byoc-injector";
/// What a read has only in the manifest, `fault`, and not in the record beside it.
const IN_MANIFEST: [&str; 6] = [
    "apiVersion",
    "keywords",
    "kind",
    "platforms",
    "spec",
    "variables",
];

impl FaultTemplate {
    /// Harness needs a revision and a `spec`.
    fn complete(&self, body: &mut Document) -> Result<()> {
        body.put("revision", self.revision());
        body.put("spec", Document::new());
        Ok(())
    }

    fn revision(&self) -> &str {
        self.revision.as_deref().unwrap_or(FIRST_REVISION)
    }

    /// Without a `revision`, the latest.
    async fn read(
        &self,
        api: &Api,
        identity: &str,
        revision: Option<&str>,
    ) -> Result<Option<Document>> {
        let call = api.get_chaos_fault_template().identifier(identity);
        let call = call.hub_identity(&self.header.hub_identity);
        let found = call.revision(revision).await.found()?;
        Ok(found
            .filter(template::is_present)
            .map(|it| self.normalize(it)))
    }

    /// The template exists as long as any of its revisions does.
    async fn read_any(&self, api: &Api, identity: &str) -> Result<Option<Document>> {
        match self.read(api, identity, Some(self.revision())).await? {
            None => self.read(api, identity, None).await,
            found => Ok(found),
        }
    }
}

impl Rest for FaultTemplate {
    const OPERATIONS: Operations = operations::CHAOS_FAULT_TEMPLATE;
    const IMPORT: &[&str] = template::IN_HUB;
    const ID: &str = "{org_id}/{project_id}/{hub_identity}/{identity}";
    const LIST: Option<Listing> = template::BY_HUB;
    /// Harness would add a revision to another's template, which a destroy would then delete whole.
    const CREATION: Creation = Creation::Overwrites;
    const UNDECLARED: Undeclared =
        Undeclared::within(&["infraType", "isDefault", "links", "spec", "variables"]);

    fn address(&self) -> Address {
        self.header.address()
    }

    async fn find(&self, api: &Api) -> Result<Option<Document>> {
        self.read_any(api, &self.header.identity).await
    }

    /// A secret may have been given as a write-only value, which must be in no state.
    async fn look_up(&self, api: &Api) -> Result<Option<Document>> {
        let found = match (self.header.identify(api).await?, self.revision.as_deref()) {
            (None, _) => Ok(None),
            (Some(identity), None) => self.read_any(api, &identity).await,
            (Some(identity), revision) => self.read(api, &identity, revision).await,
        };
        Ok(found?.map(|mut fault| {
            for path in auth::SECRETS {
                fault.take(path);
            }
            fault
        }))
    }

    fn normalize(&self, mut record: Document) -> Document {
        let mut manifest = record.take_object("fault").unwrap_or_default();
        for key in IN_MANIFEST {
            record.extend(manifest.take(key).map(|value| (key.to_owned(), value)));
        }
        let chaos = self.spec.as_ref().and_then(|spec| spec.chaos.as_ref());
        if let Some(sent) = chaos.and_then(|chaos| chaos.fault_name.as_deref())
            && record.text_at(FAULT_NAME) == Some(OWN_CONTAINER)
        {
            record.put(FAULT_NAME, sent);
        }
        record
    }
}
