//! The fields of `Query`. Each gives an id or a list of ids.

use serde_json::Value;

use super::listing::list;
use crate::first_gen::account::{Account, Object};
use crate::first_gen::entities::{applications, executions, secrets, triggers, users};
use crate::first_gen::failure::{Failure, Outcome};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

pub fn resolve(account: &Account, field: &str, arguments: &Value) -> Outcome<Value> {
    let argument = |key| arguments.string(key);
    let id = |object: &Object| Value::from(object.id.as_str());
    let found =
        |kind: Kind, object: Option<&Object>| object.map(id).ok_or_else(|| kind.missing(""));
    let by_id = |kind, key| account.get(kind, argument(key)).map(id);
    let by_name = |kind| found(kind, account.named(kind, None, argument("name")));
    let child = |kind, parent, name| {
        found(
            kind,
            account.named(kind, Some(argument(parent)), argument(name)),
        )
    };
    let all = |kind| Ok(list(account, &[kind], arguments));
    match field {
        "application" => by_id(Kind::Application, "applicationId"),
        "applicationByName" => applications::by_name(account, argument("name")).map(id),
        "applications" => all(Kind::Application),
        "service" => by_id(Kind::Service, "serviceId"),
        "services" => all(Kind::Service),
        "environment" => by_id(Kind::Environment, "environmentId"),
        "environments" => all(Kind::Environment),
        "infrastructureDefinition" => by_id(Kind::InfrastructureDefinition, "infrastructureId"),
        "infrastructureDefinitionByName" => child(
            Kind::InfrastructureDefinition,
            "environmentId",
            "infrastructureName",
        ),
        "infrastructureDefinitions" => all(Kind::InfrastructureDefinition),
        "workflow" => by_id(Kind::Workflow, "workflowId"),
        "workflowByName" => child(Kind::Workflow, "applicationId", "workflowName"),
        "workflows" => all(Kind::Workflow),
        "pipeline" => by_id(Kind::Pipeline, "pipelineId"),
        "pipelineByName" => child(Kind::Pipeline, "applicationId", "pipelineName"),
        "pipelines" => all(Kind::Pipeline),
        "cloudProvider" => by_id(Kind::CloudProvider, "cloudProviderId"),
        "cloudProviderByName" => by_name(Kind::CloudProvider),
        "cloudProviders" => all(Kind::CloudProvider),
        "connector" => found(
            Kind::GitConnector,
            Kind::CONNECTORS
                .iter()
                .find_map(|kind| account.find(*kind, argument("connectorId"))),
        ),
        "connectors" => Ok(list(account, Kind::CONNECTORS, arguments)),
        "secret" => by_id(secrets::kind(arguments)?, "secretId"),
        "secretByName" => by_name(secrets::kind(arguments)?),
        "secretManager" => by_id(Kind::SecretManager, "secretManagerId"),
        "secretManagerByName" => by_name(Kind::SecretManager),
        "secretManagers" => all(Kind::SecretManager),
        "user" => by_id(Kind::User, "id"),
        "userByEmail" => found(Kind::User, users::by_email(account, argument("email"))),
        "userByName" => found(
            Kind::User,
            account
                .all(Kind::User)
                .into_iter()
                .find(|user| user.fields.string("name") == argument("name")),
        ),
        "users" => all(Kind::User),
        "userGroup" => by_id(Kind::UserGroup, "userGroupId"),
        "userGroupByName" => by_name(Kind::UserGroup),
        "userGroups" => all(Kind::UserGroup),
        "ssoProvider" => by_id(Kind::SsoProvider, "ssoProviderId"),
        "ssoProviders" => all(Kind::SsoProvider),
        "delegateList" => all(Kind::Delegate),
        "delegateScopeList" => all(Kind::DelegateScope),
        "trigger" => triggers::by_id(account, argument("triggerId")),
        "triggerByName" => {
            triggers::by_name(account, argument("applicationId"), argument("triggerName")).map(id)
        }
        "triggers" => all(Kind::Trigger),
        "execution" => by_id(Kind::Execution, "executionId"),
        "executionInputs" => executions::inputs(account, arguments),
        _ => Err(Failure::unknown_route("The query", field)),
    }
}
