//! A stored object as its GraphQL type. The schema decides which of the keys a client can select.

use heck::ToUpperCamelCase;
use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object, ids};
use crate::first_gen::entities::{
    cloud_providers, credentials, delegates, executions, git_connectors, groups, inputs, triggers,
    users,
};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

pub fn of(account: &Account, object: &Object) -> Value {
    let tags: Vec<_> = object
        .tags
        .iter()
        .map(|(name, value)| json!({"name": name, "value": value}))
        .collect();
    let mut view = json!({
        "id": object.id,
        "uuid": object.id,
        "name": object.name,
        "createdAt": object.created_at,
        "application": object.application,
        "tags": tags,
        "usageScope": object.scope.to_graphql(),
    });
    view.merge(object.fields.clone());
    view.merge(particulars(account, object));
    view
}

fn particulars(account: &Account, object: &Object) -> Value {
    let children = |kind| ids(account.children(kind, &object.id));
    let fields = &object.fields;
    match object.kind {
        Kind::Application => json!({
            "services": children(Kind::Service),
            "environments": children(Kind::Environment),
            "workflows": children(Kind::Workflow),
            "pipelines": children(Kind::Pipeline),
        }),
        Kind::Service => json!({"artifactSources": children(Kind::ArtifactSource)}),
        Kind::ArtifactSource if fields.string("type") == "DOCKER" => {
            json!({"__typename": "DockerArtifactSource", "dockerConnectorId": fields.at("serverName")})
        }
        Kind::ArtifactSource => json!({"__typename": "CustomArtifactSource"}),
        Kind::Environment => json!({
            "type": fields.at("environmentType"),
            "infrastructureDefinitions": children(Kind::InfrastructureDefinition),
        }),
        Kind::InfrastructureDefinition => {
            json!({"environment": object.parent, "scopedToServices": fields.at("scopedServices")})
        }
        Kind::Workflow => json!({"workflowVariables": inputs::variables(account, object)}),
        Kind::Pipeline => json!({"pipelineVariables": inputs::variables(account, object)}),
        Kind::CloudProvider => cloud_providers::view(object),
        Kind::GitConnector => git_connectors::view(account, object),
        Kind::ArtifactServer | Kind::CollaborationProvider | Kind::VerificationProvider => {
            let stem = match fields.string("type") {
                "SMB" => "SMB".to_owned(),
                "GCS_HELM_REPO" => "GCSHelmRepo".to_owned(),
                "SERVICENOW" => "ServiceNow".to_owned(),
                regular => regular.to_upper_camel_case(),
            };
            json!({"__typename": format!("{stem}Connector")})
        }
        Kind::EncryptedText => {
            json!({"__typename": "EncryptedText", "secretType": "ENCRYPTED_TEXT", "scopedToAccount": false})
        }
        Kind::SshCredential => credentials::ssh_view(object),
        Kind::WinrmCredential => {
            json!({"__typename": "WinRMCredential", "secretType": "WINRM_CREDENTIAL"})
        }
        Kind::User => users::view(account, object),
        Kind::UserGroup => groups::view(object),
        Kind::Delegate => delegates::view(account, object),
        Kind::Trigger => triggers::view(account, object),
        Kind::Execution => executions::view(account, object),
        _ => Value::Null,
    }
}
