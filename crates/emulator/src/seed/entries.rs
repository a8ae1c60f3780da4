//! What each section of a seed file holds, and what that means to each generation.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Entry, Subject};
use crate::first_gen::{self, DelegateStatus, ExecutionStatus, SsoType};
use crate::platform::{AddedRole, Level, is_identifier};
use crate::{Options, Request, Snapshot};

/// `ORG` or `ORG/PROJECT`. None is the account.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Scope(Option<String>);

impl Scope {
    fn parts(&self) -> (Option<&str>, Option<&str>) {
        match self.0.as_deref().and_then(|path| path.split_once('/')) {
            Some((org, project)) => (Some(org), Some(project)),
            None => (self.0.as_deref(), None),
        }
    }

    /// Its organization and project, which must exist.
    fn within(&self, account: &Snapshot) -> Result<(Option<&str>, Option<&str>)> {
        let (org, project) = self.parts();
        ensure!(
            account.platform.has_scope(org, project),
            "there is no scope `{}`. List it under `organizations` or `projects`, or leave `scope` out for the account",
            self.0.as_deref().unwrap_or_default()
        );
        Ok((org, project))
    }

    fn qualify(&self, name: &str) -> String {
        match &self.0 {
            Some(scope) if !name.trim().is_empty() => format!("{name} in {scope}"),
            _ => name.to_owned(),
        }
    }
}

/// Calls NextGen, whose own checks then hold for the seed. Gives the reply's `data`.
fn call(
    account: &mut Snapshot,
    (method, path): (&str, &str),
    (org, project): (Option<&str>, Option<&str>),
    body: &Value,
) -> Result<Value> {
    let mut request = Request::new(method, path)
        .with_json(body)
        .with_credentials();
    for (name, value) in [("orgIdentifier", org), ("projectIdentifier", project)] {
        (request.query).extend(value.map(|value| (name.to_owned(), value.to_owned())));
    }
    let reply = account.handle(&request, &Options::default(), "").value();
    if let Some(message) = reply.get("message").and_then(Value::as_str) {
        bail!("{message}");
    }
    Ok(reply.get("data").cloned().unwrap_or_default())
}

const fn yes() -> bool {
    true
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Organization(String);

impl Entry for Organization {
    fn identity(&self) -> String {
        self.0.clone()
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        if !account.platform.has_scope(Some(&self.0), None) {
            let body = json!({"organization": {"identifier": self.0, "name": self.0}});
            call(
                account,
                ("POST", "/ng/api/organizations"),
                (None, None),
                &body,
            )?;
        }
        Ok(())
    }
}

/// `ORG/PROJECT`.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Project(String);

impl Entry for Project {
    fn identity(&self) -> String {
        self.0.clone()
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let Some((org, project)) = self.0.split_once('/') else {
            bail!("write `{}` as ORG/PROJECT, such as `default/shop`", self.0);
        };
        ensure!(
            account.platform.has_scope(Some(org), None),
            "there is no organization `{org}`. List it under `organizations`"
        );
        if !account.platform.has_scope(Some(org), Some(project)) {
            let body = json!({"project": {"identifier": project, "name": project}});
            call(
                account,
                ("POST", "/ng/api/projects"),
                (Some(org), None),
                &body,
            )?;
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a user, such as `email: ana@example.com`"
)]
pub struct User {
    email: String,
    name: Option<String>,
    #[serde(default)]
    scope: Scope,
}

impl Entry for User {
    fn identity(&self) -> String {
        self.scope.qualify(&self.email.to_lowercase())
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let email = self.email.to_lowercase();
        let is_address = !email.contains(char::is_whitespace)
            && (email.split_once('@'))
                .is_some_and(|(user, domain)| !user.is_empty() && domain.contains('.'));
        ensure!(is_address, "`{}` is not an email address", self.email);
        let (org, project) = self.scope.within(account)?;
        let name = self.name.as_deref();
        account.platform.add_user(org, project, &email, name);
        account.first_gen.add_user(&email, name);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a delegate, such as `name: builder`")]
pub struct Delegate {
    name: String,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    scope: Scope,
    /// Only FirstGen has approvals.
    #[serde(default = "yes")]
    approved: bool,
}

impl Entry for Delegate {
    fn identity(&self) -> String {
        self.scope.qualify(&self.name)
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let (org, project) = self.scope.within(account)?;
        ensure!(
            self.approved || org.is_none(),
            "only FirstGen has approvals, and its delegates have no scope"
        );
        let tags = Vec::from_iter(self.tags.iter().map(String::as_str));
        (account.platform).register_delegate_in(org, project, &self.name, &tags);
        if org.is_none() {
            account.first_gen.register_delegate(first_gen::Delegate {
                tags: self.tags.clone(),
                status: match self.approved {
                    true => DelegateStatus::Enabled,
                    false => DelegateStatus::WaitingForApproval,
                },
                ..first_gen::Delegate::new(&self.name)
            });
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a provider with `name` and `type`")]
pub struct SignInProvider {
    name: String,
    r#type: Protocol,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Protocol {
    #[serde(alias = "SAML")]
    Saml,
    #[serde(alias = "LDAP")]
    Ldap,
}

impl Entry for SignInProvider {
    fn identity(&self) -> String {
        self.name.clone()
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let kind = match self.r#type {
            Protocol::Saml => SsoType::Saml,
            Protocol::Ldap => SsoType::Ldap,
        };
        account.first_gen.add_sso_provider(&self.name, kind);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a setting with `identifier` and `value`"
)]
pub struct Setting {
    identifier: String,
    value: String,
    #[serde(default)]
    scope: Scope,
    #[serde(default = "yes")]
    allow_overrides: bool,
    /// Declares a setting that the emulator does not know.
    category: Option<String>,
}

impl Entry for Setting {
    fn identity(&self) -> String {
        self.scope.qualify(&self.identifier)
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let (identifier, scope) = (&self.identifier, self.scope.within(account)?);
        if !account.platform.has_setting(identifier) {
            let Some(category) = &self.category else {
                bail!(
                    "the emulator does not know the setting `{identifier}`. If Harness has it, give its `category`, such as CORE"
                );
            };
            (account.platform).add_setting(identifier, &category.to_uppercase());
        }
        // YAML has three spellings of each boolean, and Harness one.
        let value = match self.value.as_str() {
            "True" | "TRUE" => "true",
            "False" | "FALSE" => "false",
            other => other,
        };
        let change = json!([{
            "identifier": identifier, "value": value, "allowOverrides": self.allow_overrides,
            "updateType": "UPDATE",
        }]);
        let results = call(account, ("PUT", "/ng/api/settings"), scope, &change)?;
        match results.pointer("/0/errorMessage").and_then(Value::as_str) {
            Some(message) => bail!("{message}"),
            None => Ok(()),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Permission(String);

impl Entry for Permission {
    fn identity(&self) -> String {
        self.0.clone()
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let is_word = |part: &str| !part.is_empty() && part.chars().all(char::is_alphanumeric);
        ensure!(
            self.0.split('_').count() >= 3 && self.0.split('_').all(is_word),
            "write `{}` as MODULE_RESOURCE_ACTION, such as `core_pipeline_view`",
            self.0
        );
        account.platform.add_permission(&self.0);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a role with `identifier` and `permissions`"
)]
pub struct Role {
    identifier: String,
    name: Option<String>,
    #[serde(default)]
    permissions: Vec<String>,
    /// None means all.
    #[serde(default)]
    levels: Vec<Level>,
}

impl Entry for Role {
    fn identity(&self) -> String {
        self.identifier.clone()
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let is_unknown = |permission: &&String| !account.platform.has_permission(permission);
        if let Some(unknown) = self.permissions.iter().find(is_unknown) {
            bail!(
                "the emulator does not know the permission `{unknown}`. If Harness has it, list it under `permissions`"
            );
        }
        let role = AddedRole {
            name: self.name.as_ref().unwrap_or(&self.identifier).clone(),
            permissions: self.permissions.iter().cloned().collect(),
            levels: match self.levels.is_empty() {
                true => Level::ALL.into(),
                false => self.levels.iter().copied().collect(),
            },
        };
        account.platform.add_role(&self.identifier, role);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a run with `pipeline` and `outcome`")]
pub struct Run {
    /// An identifier in NextGen, and a name in FirstGen.
    pipeline: Option<String>,
    /// The name of a workflow or a pipeline in FirstGen.
    #[serde(skip_serializing_if = "Option::is_none")]
    workflow: Option<String>,
    outcome: Outcome,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Success,
    Failed,
    Aborted,
    Expired,
    Rejected,
    /// For an approval that never comes.
    Waiting,
}

impl Entry for Run {
    fn identity(&self) -> String {
        (self.pipeline.clone().or_else(|| self.workflow.clone())).unwrap_or_default()
    }

    fn subject(&self) -> Option<Subject> {
        Some(match self.pipeline {
            Some(_) => Subject::Pipeline,
            None => Subject::Workflow,
        })
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        let name = self.identity();
        match (&self.pipeline, &self.workflow) {
            (Some(_), Some(_)) => bail!("give `pipeline` or `workflow`, not both"),
            (Some(_), None) => ensure!(
                is_identifier(&name),
                "`{name}` is no identifier. Give the pipeline's, with no scope before it, or a FirstGen name as `workflow`"
            ),
            (None, _) => ensure!(
                !name.contains('/'),
                "give the name of `{name}` with no application before it"
            ),
        }
        let (next_gen, first_gen) = match self.outcome {
            Outcome::Success => ("Success", ExecutionStatus::Success),
            Outcome::Failed => ("Failed", ExecutionStatus::Failed),
            Outcome::Aborted => ("Aborted", ExecutionStatus::Aborted),
            Outcome::Expired => ("Expired", ExecutionStatus::Expired),
            Outcome::Rejected => ("ApprovalRejected", ExecutionStatus::Rejected),
            Outcome::Waiting => ("ApprovalWaiting", ExecutionStatus::Paused),
        };
        if self.pipeline.is_some() {
            (account.platform).script_execution(&name, &[next_gen]);
        }
        (account.first_gen).script_execution(&name, first_gen, Duration::ZERO);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "a test with `connector` and `outcome`"
)]
pub struct ConnectionTest {
    connector: String,
    outcome: Verdict,
    reason: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Success,
    Failed,
}

impl Entry for ConnectionTest {
    fn identity(&self) -> String {
        self.connector.clone()
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Connector)
    }

    fn apply(&self, account: &mut Snapshot) -> Result<()> {
        // It could never match, and the test would pass.
        ensure!(
            is_identifier(&self.connector),
            "`{}` is no identifier. Give the connector's, with no scope before it",
            self.connector
        );
        let failure = match self.outcome {
            Verdict::Success => None,
            Verdict::Failed => Some(self.reason.as_deref().unwrap_or("The connection failed")),
        };
        (account.platform).set_connection_failure(&self.connector, failure);
        Ok(())
    }
}
