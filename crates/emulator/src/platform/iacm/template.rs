//! What a workspace takes from its template. The evidence is the Go provider's tests.

use super::*;
use crate::platform::pipeline::template::TEMPLATE;
use crate::platform::yaml;

pub(super) const REVISIONS: [&str; 3] =
    ["repository_branch", "repository_commit", "repository_sha"];

/// A workspace's field, and its place in a template's `spec`.
const SUPPLIED: [(&str, &str); 5] = [
    ("cost_estimation_enabled", "cost_estimation/enabled"),
    ("provisioner_version", "provisioner/version"),
    ("repository", "repository/name"),
    ("repository_branch", "repository/branch"),
    ("repository_connector", "repository/connector"),
];

/// A part of `spec`, and the fields that its `locked` covers.
const LOCKS: [(&str, &str); 3] = [
    ("cost_estimation", "cost_estimation_enabled"),
    ("provisioner", "provisioner_version"),
    (
        "repository",
        "repository repository_branch repository_commit repository_sha repository_connector \
         repository_path",
    ),
];

/// The `spec` of a version of a template. It is null if there is no such version.
pub(super) struct Template(Value);

impl Template {
    /// `link` has `template_id` and `version`.
    pub fn named_by(call: &Call, from: &Scope, link: &Value) -> Self {
        let [id, label] = ["template_id", "version"].map(|key| at(link, key).as_str());
        let key = (id.and_then(|id| from.resolve(id)).zip(label))
            .map(|((scope, id), label)| Key::new(&TEMPLATE, &scope, label).under(id));
        let found = key.and_then(|key| yaml::parse(call.find(&key)?.text("yaml")).ok());
        Self(at(&found.unwrap_or_default(), "template/spec").clone())
    }

    /// Its value for each field that `workspace` leaves out.
    pub fn supplies(&self, workspace: &Object) -> Value {
        let is_own = |name: &str| !workspace.get(name).is_null();
        let has_revision = REVISIONS.into_iter().any(is_own);
        (SUPPLIED.into_iter())
            .filter(|(name, _)| !(is_own(name) || (has_revision && REVISIONS.contains(name))))
            .map(|(name, place)| (name, at(&self.0, place).clone()))
            .filter(|(_, value)| !is_empty(value))
            .collect()
    }

    pub fn refuse_locked(&self, workspace: &Object) -> Result<()> {
        let sent: Vec<_> = (LOCKS.into_iter())
            .filter(|(part, _)| *at(at(&self.0, part), "locked") == true)
            .flat_map(|(_, names)| names.split_whitespace())
            .filter(|name| !workspace.get(name).is_null())
            .collect();
        match sent.is_empty() {
            true => Ok(()),
            false => Err(Error::invalid(format!(
                "Attempted to update locked fields: {}",
                sent.join(", ")
            ))),
        }
    }
}
