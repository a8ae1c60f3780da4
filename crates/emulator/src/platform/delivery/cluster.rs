//! Links from an environment to GitOps clusters.

use serde::Deserialize;
use serde_json::json;

use super::environment;
use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::Result;
use crate::platform::fields::{Common, required};
use crate::platform::kind::Kind;
use crate::platform::list::{self, Listing, Paging};
use crate::platform::store::{Key, Object, merged};

pub(in crate::platform) static CLUSTER_LINK: Kind = Kind {
    name: "cluster_link",
    routes: &[
        ("GET /ng/api/gitops/clusters", list::list),
        ("POST /ng/api/gitops/clusters/batch", link),
        ("POST /ng/api/gitops/clusters/batchunlink", unlink),
    ],
    listing: Listing::new(Paging::sized(100), "identifiers"),
    key: |call| environment::child_key(call, ""),
    view: |call, link| {
        let fields = link.pick(&[
            "clusterRef",
            "name",
            "agentIdentifier",
            "scope",
            "envRef",
            "orgIdentifier",
            "projectIdentifier",
        ]);
        merged(
            fields,
            json!({"accountIdentifier": call.context.account_id, "linkedAt": link.created}),
        )
    },
    ..Kind::BASE
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Batch {
    #[serde(flatten)]
    common: Common,
    env_ref: Option<String>,
    unlink_all_clusters: Option<bool>,
    clusters: Option<Vec<Cluster>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cluster {
    identifier: String,
    agent_identifier: Option<String>,
    name: Option<String>,
    scope: Option<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Level {
    Account,
    Organization,
    Project,
}

impl Batch {
    fn environment(&self, call: &Call) -> Result<Key> {
        environment::parent(
            call,
            &self.common.scope()?,
            required("envRef", &self.env_ref)?,
        )
    }

    fn links(&self, environment: &Key) -> Vec<Object> {
        self.clusters
            .iter()
            .flatten()
            .map(|cluster| cluster.link(environment))
            .collect()
    }
}

impl Cluster {
    /// Harness takes the name from GitOps. With no GitOps here, it is the one sent.
    fn link(&self, environment: &Key) -> Object {
        let (prefix, level) = match self.scope {
            Some(Level::Account) => ("account.", "ACCOUNT"),
            Some(Level::Organization) => ("org.", "ORGANIZATION"),
            Some(Level::Project) | None => ("", "PROJECT"),
        };
        let reference = format!("{prefix}{}", self.identifier);
        let id = format!(
            "{}/{reference}",
            self.agent_identifier.as_deref().unwrap_or_default()
        );
        let fields = json!({
            "identifier": reference, "clusterRef": reference, "name": self.name, "agentIdentifier": self.agent_identifier,
            "scope": level, "envRef": environment.id,
            "orgIdentifier": environment.scope.org, "projectIdentifier": environment.scope.project,
        });
        let key = Key::new(&CLUSTER_LINK, &environment.scope, &id).under(&environment.id);
        Object {
            owners: vec![environment.clone()],
            ..Object::new(key, fields)
        }
    }
}

/// Adds links, and leaves alone those that exist.
fn link(call: &mut Call) -> Result {
    let batch: Batch = call.body()?;
    let mut linked = 0;
    for link in batch.links(&batch.environment(call)?) {
        if call.find_stored(&link.key).is_none() {
            crud::store_new(call, link);
            linked += 1;
        }
    }
    call.ok(json!({"linked": linked, "unlinked": 0}))
}

fn unlink(call: &mut Call) -> Result {
    let batch: Batch = call.body()?;
    let environment = batch.environment(call)?;
    let named = batch.links(&environment);
    let is_meant = |link: &Object| {
        link.key.kind == CLUSTER_LINK.name
            && link.owners.contains(&environment)
            && (batch.unlink_all_clusters == Some(true)
                || named.iter().any(|named| named.key == link.key))
    };
    let unlinked = call
        .platform
        .store
        .iter()
        .filter(|link| is_meant(link))
        .count();
    call.platform.store.remove(call.context, is_meant);
    call.ok(json!({"linked": 0, "unlinked": unlinked}))
}
