//! Account, organization and project settings. Only a value set at a scope is stored.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Platform;
use super::call::Call;
use super::error::{Error, Result};
use super::kind::{Kind, Refusal};
use super::scope::Scope;
use super::store::{Key, Object, merged};

pub(super) static SETTING: Kind = Kind {
    name: "setting",
    routes: &[
        ("GET /ng/api/settings", list),
        ("PUT /ng/api/settings", update),
        ("GET /ng/api/settings/{id}", get),
    ],
    missing: Refusal(
        Error::not_found_404,
        "Setting [{id}] is either invalid or is not applicable in scope {detail}",
    ),
    ..Kind::BASE
};

#[derive(Clone, Copy)]
struct Definition<'a> {
    identifier: &'a str,
    category: &'a str,
    values: Values,
    default: Option<&'static str>,
    account_only: bool,
}

#[derive(Clone, Copy)]
enum Values {
    Boolean,
    Number,
    Text,
    OneOf(&'static [&'static str]),
}

impl<'a> Definition<'a> {
    const fn new(
        identifier: &'a str,
        category: &'a str,
        values: Values,
        default: Option<&'static str>,
    ) -> Self {
        Self {
            identifier,
            category,
            values,
            default,
            account_only: false,
        }
    }

    const fn switch(identifier: &'a str, category: &'a str) -> Self {
        Self::new(identifier, category, Values::Boolean, Some("false"))
    }

    const fn account_only(self) -> Self {
        Self {
            account_only: true,
            ..self
        }
    }

    fn applies_to(&self, scope: &Scope) -> bool {
        !self.account_only || *scope == Scope::ACCOUNT
    }

    fn value_type(&self) -> &'static str {
        match self.values {
            Values::Boolean => "Boolean",
            Values::Number => "Number",
            Values::Text | Values::OneOf(_) => "String",
        }
    }

    fn accepts(&self, value: &str) -> bool {
        match self.values {
            Values::Boolean => value.parse::<bool>().is_ok(),
            Values::Number => value.parse::<f64>().is_ok(),
            Values::Text => true,
            Values::OneOf(allowed) => allowed.contains(&value),
        }
    }
}

static DEFINITIONS: &[Definition] = &[
    Definition::switch("enable_force_delete", "CORE").account_only(),
    Definition::switch("disable_harness_built_in_secret_manager", "CONNECTORS").account_only(),
    Definition::switch("service_override_v2", "CD"),
    Definition::switch("email_to_non_harness_users", "CD"),
    Definition::switch("native_helm_enable_steady_state_for_jobs", "CD"),
    Definition::switch("enforce_git_experience", "GIT_EXPERIENCE"),
    Definition::switch("enable_bi_directional_sync", "GIT_EXPERIENCE").account_only(),
    Definition::switch(
        "allow_different_repo_for_pipeline_and_input_sets",
        "GIT_EXPERIENCE",
    )
    .account_only(),
    Definition::new(
        "default_store_type_for_entities",
        "GIT_EXPERIENCE",
        Values::OneOf(&["INLINE", "REMOTE"]),
        Some("INLINE"),
    ),
    Definition::new(
        "default_connector_for_git_experience",
        "GIT_EXPERIENCE",
        Values::Text,
        None,
    ),
    Definition::new(
        "default_repo_for_git_experience",
        "GIT_EXPERIENCE",
        Values::Text,
        None,
    ),
    Definition::new(
        "git_experience_repo_allowlist",
        "GIT_EXPERIENCE",
        Values::Text,
        None,
    ),
    Definition::new("pipeline_timeout", "PMS", Values::Text, Some("1h")),
    Definition::new("stage_timeout", "PMS", Values::Text, Some("1h")),
    Definition::new("step_timeout", "PMS", Values::Text, Some("1h")),
    Definition::new(
        "concurrent_active_pipeline_executions",
        "PMS",
        Values::Number,
        Some("2"),
    )
    .account_only(),
    Definition::switch("mandate_webhook_secrets_for_github_triggers", "PMS"),
    Definition::switch("mandate_custom_webhook_authorization", "PMS"),
    Definition::switch("allow_user_to_mark_step_as_failed_explicitly", "PMS"),
    Definition::switch("enable_matrix_label_by_name", "PMS"),
    Definition::switch("export_service_variables_as_env_variables", "PMS"),
    Definition::new(
        "enable_slack_notification",
        "NOTIFICATIONS",
        Values::Boolean,
        Some("true"),
    )
    .account_only(),
    Definition::new(
        "email_notification_domain_allowlist",
        "NOTIFICATIONS",
        Values::Text,
        None,
    )
    .account_only(),
];

fn definitions(platform: &Platform) -> impl Iterator<Item = Definition<'_>> {
    let added = (platform.additions.settings.iter())
        .map(|(identifier, category)| Definition::new(identifier, category, Values::Text, None));
    let known: &[Definition] = DEFINITIONS;
    known.iter().copied().chain(added)
}

pub(super) fn is_defined(platform: &Platform, identifier: &str) -> bool {
    definitions(platform).any(|definition| definition.identifier == identifier)
}

/// The value in force at a scope: its own, the nearest above it, or the default.
pub(super) fn value<'a>(call: &'a Call, scope: &Scope, identifier: &str) -> Option<&'a str> {
    match nearest(call, scope, identifier) {
        Some(set) => set.get("value").as_str(),
        None => {
            DEFINITIONS
                .iter()
                .find(|definition| definition.identifier == identifier)?
                .default
        }
    }
}

pub(super) fn force_delete_is_on(call: &Call) -> bool {
    value(call, &Scope::ACCOUNT, "enable_force_delete") == Some("true")
}

fn nearest<'a>(call: &'a Call, scope: &Scope, identifier: &str) -> Option<&'a Object> {
    scope
        .upwards()
        .find_map(|scope| call.find(&Key::new(&SETTING, &scope, identifier)))
}

fn is_editable(call: &Call, scope: &Scope, identifier: &str) -> bool {
    let above = scope
        .parent()
        .and_then(|parent| nearest(call, &parent, identifier));
    above.is_none_or(|set| *set.get("allowOverrides") == true)
}

fn level(scope: &Scope) -> String {
    scope.level().to_uppercase()
}

fn definition<'a>(call: &'a Call, key: &Key) -> Result<Definition<'a>> {
    let found = definitions(call.platform)
        .find(|definition| definition.identifier == key.id && definition.applies_to(&key.scope));
    found.ok_or_else(|| SETTING.missing.detailed(key, &level(&key.scope)))
}

fn view(call: &Call, scope: &Scope, definition: Definition) -> Value {
    let identifier = definition.identifier;
    let set = nearest(call, scope, identifier);
    let allowed = if let Values::OneOf(allowed) = definition.values {
        Some(allowed)
    } else {
        None
    };
    json!({
        "setting": {
            "identifier": identifier, "name": identifier.replace('_', " "), "category": definition.category,
            "orgIdentifier": scope.org, "projectIdentifier": scope.project,
            "valueType": definition.value_type(), "allowedValues": allowed,
            "value": value(call, scope, identifier), "defaultValue": definition.default,
            "allowOverrides": set.is_none_or(|set| *set.get("allowOverrides") == true),
            "settingSource": set.map_or("DEFAULT".to_owned(), |set| level(&set.key.scope)),
            "isSettingEditable": is_editable(call, scope, identifier),
        },
        "lastModifiedAt": set.map(|set| set.updated),
    })
}

fn get(call: &mut Call) -> Result {
    let key = call.key()?;
    call.ok(json!({"valueType": definition(call, &key)?.value_type(), "value": value(call, &key.scope, &key.id)}))
}

fn list(call: &mut Call) -> Result {
    let (scope, category) = (call.scope()?, call.required_query("category")?);
    let definitions = definitions(call.platform)
        .filter(|definition| definition.category == category && definition.applies_to(&scope));
    call.ok(definitions
        .map(|definition| view(call, &scope, definition))
        .collect())
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Change {
    identifier: String,
    value: Option<String>,
    allow_overrides: bool,
    update_type: UpdateType,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum UpdateType {
    Update,
    Restore,
}

/// A change that fails is reported in its own item, under status 200.
fn update(call: &mut Call) -> Result {
    let scope = call.scope()?;
    call.require_scope(&scope)?;
    let mut results = Vec::new();
    for change in call.body::<Vec<Change>>()? {
        let result = match apply(call, &scope, &change) {
            Ok(setting) => merged(setting, json!({"updateStatus": true})),
            Err(error) => json!({"updateStatus": false, "errorMessage": error.message}),
        };
        results.push(merged(result, json!({"identifier": change.identifier})));
    }
    call.ok(results.into())
}

/// Gives the setting as it then is.
fn apply(call: &mut Call, scope: &Scope, change: &Change) -> Result<Value> {
    let key = Key::new(&SETTING, scope, &change.identifier);
    let defined = definition(call, &key)?;
    if !is_editable(call, scope, &key.id) {
        return Err(Error::invalid(format!(
            "Setting- {} cannot be overridden at the current scope",
            key.id
        )));
    }
    let value = match (&change.update_type, &change.value) {
        (UpdateType::Update, Some(value)) if defined.accepts(value) => Some(value.clone()),
        (UpdateType::Update, value) => {
            let value = value.as_deref().unwrap_or("null");
            return Err(Error::invalid(format!(
                "The value [{value}] is not allowed for the setting {}",
                key.id
            )));
        }
        (UpdateType::Restore, _) => None,
    };
    // Forbidding overrides also removes those that exist.
    let forbids = value.is_some() && !change.allow_overrides;
    let is_below =
        |other: &Key| other.kind == key.kind && other.id == key.id && scope.contains(&other.scope);
    call.platform.store.remove(call.context, |set| {
        set.key == key || (forbids && is_below(&set.key))
    });
    if let Some(value) = value {
        let fields =
            json!({"identifier": key.id, "value": value, "allowOverrides": change.allow_overrides});
        call.platform.store.put(Object::new(key.clone(), fields));
    }
    Ok(view(call, scope, definition(call, &key)?))
}
