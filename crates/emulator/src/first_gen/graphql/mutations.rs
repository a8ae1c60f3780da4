//! The fields of `Mutation`. Each takes its `input` and gives its payload.

use serde_json::{Value, json};

use crate::first_gen::account::Account;
use crate::first_gen::deletion;
use crate::first_gen::entities::{
    api_keys, applications, cloud_providers, delegates, executions, git_connectors, groups,
    permissions, secrets, triggers, users,
};
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

pub fn resolve(account: &mut Account, field: &str, input: &Value) -> Outcome<Value> {
    refuse_if(
        input.text("accountId").is_some_and(|id| id != account.id),
        "User not authorized",
    )?;
    let nothing = |()| json!({});
    let mut payload = match field {
        "createApplication" => json!({"application": applications::create(account, input)?}),
        "updateApplication" => json!({"application": applications::update(account, input)?}),
        "deleteApplication" => nothing(applications::delete(account, input)?),
        "updateApplicationGitSyncConfig" => {
            json!({"gitSyncConfig": applications::set_git_sync(account, input)?})
        }
        "updateApplicationGitSyncConfigStatus" => {
            json!({"gitSyncConfig": applications::switch_git_sync(account, input)?})
        }
        "removeApplicationGitSyncConfig" => {
            json!({"application": applications::remove_git_sync(account, input)?})
        }
        "attachTag" => json!({"tagLink": applications::attach_tag(account, input)?}),
        "detachTag" => nothing(applications::detach_tag(account, input)?),
        "createCloudProvider" => json!({"cloudProvider": cloud_providers::create(account, input)?}),
        "updateCloudProvider" => json!({"cloudProvider": cloud_providers::update(account, input)?}),
        "deleteCloudProvider" => nothing(deletion::delete(
            account,
            Kind::CloudProvider,
            input.string("cloudProviderId"),
        )?),
        "createConnector" => json!({"connector": git_connectors::create(account, input)?}),
        "updateConnector" => json!({"connector": git_connectors::update(account, input)?}),
        "deleteConnector" => nothing(git_connectors::delete(account, input)?),
        "createSecret" => json!({"secret": secrets::create(account, input)?}),
        "updateSecret" => json!({"secret": secrets::update(account, input)?}),
        "deleteSecret" => nothing(secrets::delete(account, input)?),
        "createUser" => json!({"user": users::create(account, input)?}),
        "updateUser" => json!({"user": users::update(account, input)?}),
        "deleteUser" => nothing(users::delete(account, input)?),
        "addUserToUserGroup" => json!({"userGroup": groups::add_user(account, input)?}),
        "removeUserFromUserGroup" => json!({"userGroup": groups::remove_user(account, input)?}),
        "createUserGroup" => json!({"userGroup": groups::create(account, input)?}),
        "updateUserGroup" => json!({"userGroup": groups::update(account, input)?}),
        "deleteUserGroup" => nothing(groups::delete(account, input)?),
        "updateUserGroupPermissions" => {
            json!({"permissions": permissions::replace(account, input)?})
        }
        "addAccountPermission" => {
            json!({"userGroup": permissions::add_for_account(account, input)?})
        }
        "addAppPermission" => {
            json!({"userGroup": permissions::add_for_application(account, input)?})
        }
        "createApiKey" => api_keys::create(account, input)?,
        "updateApiKey" => api_keys::update(account, input)?,
        "deleteApiKey" => nothing(api_keys::delete(account, input.string("uuid"))?),
        "delegateApproveReject" => {
            json!({"delegate": delegates::approve_or_reject(account, input)?})
        }
        "deleteDelegate" => {
            json!({"message": delegates::delete(account, input.string("delegateId"))?})
        }
        "addDelegegateScope" => {
            json!({"delegateScope": delegates::add_scope(account, input)?, "message": "Delegate scope added"})
        }
        "attachScopeToDelegate" => json!({"message": delegates::attach_scopes(account, input)}),
        "attachAllScopesToDelegate" => {
            json!({"message": delegates::attach_all_scopes(account, input)})
        }
        "createTrigger" => json!({"trigger": triggers::create(account, input)?}),
        "updateTrigger" => json!({"trigger": triggers::update(account, input)?}),
        "deleteTrigger" => nothing(triggers::delete(account, input)?),
        "startExecution" => executions::start(account, input)?,
        _ => return Err(Failure::unknown_route("The mutation", field)),
    };
    payload.merge(input.pick(&["clientMutationId"]));
    Ok(payload)
}
