//! The YAML that installs a delegate: the outline of Harness's, which installs nothing that runs.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};

use super::delegate::{DELEGATE, VERSION};
use super::delegate_token::{self, DELEGATE_TOKEN};
use crate::http::Response;
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{non_empty, one_of, required};
use crate::platform::yaml;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Wanted {
    name: Option<String>,
    description: Option<String>,
    #[serde(default)]
    tags: Vec<String>,
    token_name: Option<String>,
    size: Option<String>,
    cluster_permission_type: Option<String>,
    custom_cluster_namespace: Option<String>,
}

pub(super) fn docker(call: &mut Call) -> Result {
    let wanted: Wanted = call.body()?;
    let token = ("DELEGATE_TOKEN", wanted.token(call)?);
    let variables = (wanted.variables(call).into_iter().chain([token]))
        .map(|(name, value)| format!("{name}={value}"));
    reply(&[
        json!({"version": "3.7", "services": {"harness-ng-delegate": {
            "restart": "unless-stopped", "image": image(), "environment": Value::from_iter(variables),
        }}}),
    ])
}

pub(super) fn kubernetes(call: &mut Call) -> Result {
    let wanted: Wanted = call.body()?;
    let token = BASE64_STANDARD.encode(wanted.token(call)?);
    let sizes = ["LAPTOP", "SMALL", "MEDIUM", "LARGE"];
    let size = one_of("size", non_empty(&wanted.size).or(Some("LAPTOP")), &sizes)?;
    let replicas = 1 << sizes.iter().take_while(|other| **other != size).count();
    let access = one_of(
        "clusterPermissionType",
        non_empty(&wanted.cluster_permission_type).or(Some("CLUSTER_ADMIN")),
        &["CLUSTER_ADMIN", "CLUSTER_VIEWER", "NAMESPACE_ADMIN"],
    )?;
    let (namespace, binding, role) = match (access, non_empty(&wanted.custom_cluster_namespace)) {
        ("CLUSTER_ADMIN", _) => ("harness-delegate-ng", "ClusterRoleBinding", "cluster-admin"),
        ("CLUSTER_VIEWER", _) => ("harness-delegate-ng", "ClusterRoleBinding", "view"),
        (_, Some(namespace)) => (namespace, "RoleBinding", "namespace-admin"),
        (_, None) => {
            return Err(Error::invalid(
                "Cluster namespace must be provided for permission type NAMESPACE_ADMIN.",
            ));
        }
    };
    let name = required("name", &wanted.name)?;
    let secret = format!("{name}-account-token");
    let variables = wanted.variables(call);
    let variables = variables.map(|(name, value)| json!({"name": name, "value": value}));
    let container = json!({
        "name": "delegate", "image": image(), "env": variables, "envFrom": [{"secretRef": {"name": secret}}],
    });
    reply(&[
        json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
        json!({
            "apiVersion": "rbac.authorization.k8s.io/v1", "kind": binding,
            "metadata": {"name": format!("{namespace}-{role}")}, "roleRef": {"name": role},
        }),
        json!({
            "apiVersion": "v1", "kind": "Secret", "metadata": {"name": secret, "namespace": namespace},
            "data": {"DELEGATE_TOKEN": token},
        }),
        json!({
            "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name, "namespace": namespace},
            "spec": {"replicas": replicas, "template": {"spec": {"containers": [container]}}},
        }),
    ])
}

impl Wanted {
    /// The value of the token that the delegate will register with, if it can be installed.
    fn token(&self, call: &Call) -> Result<String> {
        let (name, scope) = (required("name", &self.name)?, call.scope()?);
        if call.all(&DELEGATE).any(|other| other.text("name") == name) {
            return Err(Error::invalid(
                "Delegate with same name exists. Delegate name must be unique across account.",
            ));
        }
        let default = delegate_token::default_name(&scope);
        let token_name = non_empty(&self.token_name).unwrap_or(&default);
        let mut tokens = call.all(&DELEGATE_TOKEN);
        let found = tokens.find(|token| token.key.id == token_name);
        let problem = match found.filter(|token| token.text("status") == "ACTIVE") {
            Some(token) if token.key.scope == scope => return Ok(delegate_token::value(token)),
            Some(_) => {
                let [org, project] =
                    [&scope.org, &scope.project].map(|name| name.as_deref().unwrap_or("null"));
                format!("does not belong to org {org} and project {project}.")
            }
            None => "does not exists or has been revoked. Please specify a valid delegate token."
                .to_owned(),
        };
        Err(Error::invalid(format!(
            "Can not use {token_name} delegate token. This token {problem}"
        )))
    }

    fn variables(&self, call: &Call) -> [(&'static str, String); 5] {
        let text = |text: &Option<String>| text.clone().unwrap_or_default();
        [
            ("ACCOUNT_ID", call.context.account_id.clone()),
            ("MANAGER_HOST_AND_PORT", call.context.base_url.clone()),
            ("DELEGATE_NAME", text(&self.name)),
            ("DELEGATE_DESCRIPTION", text(&self.description)),
            ("DELEGATE_TAGS", self.tags.join(",")),
        ]
    }
}

fn image() -> String {
    format!("harness/delegate:{VERSION}")
}

fn reply(documents: &[Value]) -> Result {
    let documents: Vec<_> = documents.iter().map(yaml::print).collect();
    Ok(Response::text(200, documents.join("---\n")))
}
