//! Roles. Harness's own belong to no scope, so they are not stored: each scope sees its level's.

use serde::Deserialize;
use serde_json::json;

use super::permission::{self, ACCOUNT, ANYWHERE, Levels, Permission};
use super::{level, scope_view, texts};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, as_set};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{Filter, Paging};
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object, merged};
use crate::platform::{Level, crud};

const GONE: Refusal = Refusal(Error::invalid, "Could not find the role {id} in the scope");

pub(in crate::platform) static ROLE: Kind = Kind {
    name: "role",
    routes: &[
        ("GET /authz/api/roles", list),
        ("POST /authz/api/roles", crud::create),
        ("GET /authz/api/roles/{id}", get),
        ("PUT /authz/api/roles/{id}", crud::update),
        ("DELETE /authz/api/roles/{id}", delete),
        ("GET /authz/api/permissions", permission::list),
    ],
    missing: Refusal(
        Error::not_found_400,
        "Role with identifier [{id}] is not found in the given scope",
    ),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "A role with identifier {id} in this scope is already present",
    ),
    fixed: &["allowedScopeLevels"],
    changed: Refusal(
        Error::invalid,
        "Cannot change the scopes at which this role can be used.",
    ),
    parse,
    view: |call, role| {
        json!({
            "role": role.fields, "scope": (!role.managed).then(|| scope_view(call, &role.key.scope)),
            "harnessManaged": role.managed, "createdAt": role.created, "lastModifiedAt": role.updated,
        })
    },
    ..Kind::BASE
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    #[serde(flatten)]
    common: Common,
    permissions: Option<Vec<String>>,
    allowed_scope_levels: Option<Vec<String>>,
}

fn parse(call: &Call) -> Result<Object> {
    let (body, scope) = (call.body::<Body>()?, call.scope()?);
    let mut role = body.common.object(&ROLE, &scope)?;
    if role.key.id.starts_with('_') {
        return Err(Error::field(
            "identifier",
            "cannot start with an underscore",
        ));
    }
    let mut levels = as_set(body.allowed_scope_levels.unwrap_or_default());
    if levels.is_empty() {
        levels.push(level(&scope).to_owned());
    }
    role.fields = role.pick(&["identifier", "name", "description", "tags"]);
    role.set(json!({"permissions": as_set(body.permissions.unwrap_or_default()), "allowedScopeLevels": levels}));

    let fits = |known: &Permission| {
        levels
            .iter()
            .all(|level| known.levels.contains(&level.as_str()))
    };
    let allowed: Vec<_> = permission::all(call.platform)
        .filter(fits)
        .map(|known| known.identifier())
        .collect();
    if let Some(stray) =
        texts(&role, "permissions").find(|asked| !allowed.iter().any(|known| known == asked))
    {
        return Err(Error::argument(format!(
            "Some of the specified permissions in the role are invalid or cannot be given at this scope: {stray}"
        )));
    }
    Ok(role)
}

/// A scope's own role, or one of Harness's.
pub(super) fn find(call: &Call, scope: &Scope, identifier: &str) -> Option<Object> {
    let stored = call.find(&Key::new(&ROLE, scope, identifier)).cloned();
    stored.or_else(|| managed(call, scope, |other| other == identifier).pop())
}

fn get(call: &mut Call) -> Result {
    let key = call.key()?;
    let role = find(call, &key.scope, &key.id).ok_or_else(|| ROLE.missing.of(&key))?;
    call.ok(call.view(&role))
}

fn list(call: &mut Call) -> Result {
    let filter = Filter::from_query(call)?;
    let built_in = managed(call, &filter.scope, |_| true);
    let admitted = built_in.iter().filter(|role| filter.admits(call, role));
    let roles = admitted.chain(filter.select(call)).collect();
    // The list forgets the flag, so only the missing scope marks a built-in role.
    Paging::INDEXED.reply(call, roles, |role| {
        merged(call.view(role), json!({"harnessManaged": false}))
    })
}

fn delete(call: &mut Call) -> Result {
    let role = crud::remove(call, &call.key()?)?;
    call.ok(call.view(&role))
}

struct BuiltIn {
    identifier: &'static str,
    name: &'static str,
    levels: Levels,
    /// Its permissions, by a rule that comes close to Harness's list.
    allows: fn(&Permission) -> bool,
}

impl BuiltIn {
    fn object(&self, call: &Call, scope: &Scope) -> Object {
        let fits =
            |known: &Permission| self.levels.iter().all(|level| known.levels.contains(level));
        let permissions = permission::all(call.platform)
            .filter(fits)
            .filter(self.allows);
        let fields = json!({
            "identifier": self.identifier, "name": self.name, "description": null, "tags": {},
            "permissions": as_set(permissions.map(|known| known.identifier())), "allowedScopeLevels": self.levels,
        });
        Object::built_in(Key::new(&ROLE, scope, self.identifier), fields)
    }
}

/// Those of Harness's roles at a scope whose identifiers are `wanted`.
fn managed(call: &Call, scope: &Scope, wanted: impl Fn(&str) -> bool) -> Vec<Object> {
    let added = &call.platform.additions.roles;
    let built_in = BUILT_IN
        .iter()
        .filter(|role| wanted(role.identifier) && !added.contains_key(role.identifier))
        .filter(|role| role.levels.contains(&level(scope)))
        .map(|role| role.object(call, scope));
    let added = added
        .iter()
        .filter(|(identifier, role)| wanted(identifier) && role.levels.contains(&Level::of(scope)))
        .map(|(identifier, role)| {
            let fields = json!({
                "identifier": identifier, "name": role.name, "description": null, "tags": {},
                "permissions": role.permissions, "allowedScopeLevels": role.levels,
            });
            Object::built_in(Key::new(&ROLE, scope, identifier), fields)
        });
    built_in.chain(added).collect()
}

fn reads(permission: &Permission) -> bool {
    matches!(permission.action, "view" | "list" | "apiKeyView")
}

const fn role(
    identifier: &'static str,
    name: &'static str,
    levels: Levels,
    allows: fn(&Permission) -> bool,
) -> BuiltIn {
    BuiltIn {
        identifier,
        name,
        levels,
        allows,
    }
}

const ORGANIZATION: Levels = &["organization"];
const PROJECT: Levels = &["project"];

#[rustfmt::skip]
static BUILT_IN: &[BuiltIn] = &[
    role("_account_admin", "Account Admin", ACCOUNT, |_| true),
    role("_account_viewer", "Account Viewer", ACCOUNT, reads),
    role("_account_basic", "Account Basic", ACCOUNT, |p| reads(p) && matches!(p.subject, "core_account" | "core_license")),
    role("_organization_admin", "Organization Admin", ORGANIZATION, |_| true),
    role("_organization_viewer", "Organization Viewer", ORGANIZATION, reads),
    role("_organization_basic", "Organization Basic", ORGANIZATION, |p| reads(p) && p.subject == "core_organization"),
    role("_project_admin", "Project Admin", PROJECT, |_| true),
    role("_project_viewer", "Project Viewer", PROJECT, reads),
    role("_project_basic", "Project Basic", PROJECT, |p| reads(p) && p.subject == "core_project"),
    role("_pipeline_executor", "Pipeline Executor", PROJECT, |p| p.subject.starts_with("core_") && matches!(p.action, "view" | "access" | "execute" | "copy")),
    role("_billing_admin", "Billing Admin", ACCOUNT, |p| p.subject == "core_license"),
    role("_ccm_admin", "CCM Admin", ACCOUNT, |p| p.subject.starts_with("ccm_")),
    role("_ccm_viewer", "CCM Viewer", ACCOUNT, |p| reads(p) && p.subject.starts_with("ccm_")),
    role("_cet_admin", "CET Admin", ANYWHERE, |p| p.subject.starts_with("cet_")),
    role("_chaos_admin", "Chaos Admin", ANYWHERE, |p| p.subject.starts_with("chaos_") || p.subject.starts_with("core_environment")),
    role("_code_admin", "Code Admin", ANYWHERE, |p| p.subject == "code_repo"),
    role("_dashboard_admin", "Dashboard Admin", ACCOUNT, |p| p.subject == "core_dashboards"),
    role("_dashboard_viewer", "Dashboard Viewer", ACCOUNT, |p| reads(p) && p.subject == "core_dashboards"),
    role("_feature_flag_admin_role", "Feature Flag Admin Role", ANYWHERE, |p| p.subject.starts_with("ff_") && !matches!(p.action, "delete" | "apiKeyDelete")),
    role("_feature_flag_manage_role", "Feature Flag Manage Role", ANYWHERE, |p| p.subject.starts_with("ff_") && (reads(p) || p.action == "edit")),
    role("_fme_administrator", "FME Administrator Role", ANYWHERE, |p| p.subject.starts_with("fme_")),
    role("_gitops_admin_role", "Gitops Admin Role", ANYWHERE, |p| p.subject.starts_with("gitops_")),
    role("_idp_admin", "IDP Admin", ACCOUNT, |p| p.subject.starts_with("idp_")),
    role("_idp_platform_engineer", "IDP Platform Engineer", ACCOUNT, |p| matches!(p.subject, "idp_plugin" | "idp_scorecard" | "idp_advancedconfiguration")),
    role("_idp_workflow_executor", "IDP Workflow Executor", ANYWHERE, |p| p.subject == "idp_workflow" && matches!(p.action, "view" | "execute")),
    role("_sei_admin", "SEI Admin", ACCOUNT, |p| p.subject.starts_with("sei_")),
    role("_sei_collections_admin", "SEI Collections Admin", ANYWHERE, |p| matches!((p.subject, p.action), ("sei_seicollections", "view" | "edit") | ("sei_seiinsights", "view"))),
    role("_sei_viewer", "SEI Viewer", ANYWHERE, |p| reads(p) && matches!(p.subject, "sei_seicollections" | "sei_seiinsights")),
    role("_sto_developer_role", "Security Testing Developer Role", ANYWHERE, |p| p.subject.starts_with("sto_") && p.action != "approve"),
    role("_sto_secops_role", "Security Testing SecOps Role", ANYWHERE, |p| p.subject.starts_with("sto_")),
];
