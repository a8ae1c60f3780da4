//! The `provider` block: the environment behind it, and the connection that it makes.

use super::{Engine, validate::validate};
use crate::catalog::Api;
use crate::diagnostic::listed;
use crate::document::scalar;
use crate::{Diagnostic, Error, Failure, Path, Result, Sources, Value};

const INVALID: &str = "Invalid provider setting";

pub(super) struct Configured {
    connection: Connection,
    pub default_tags: Value,
    yaml_tags: Value,
    gathers_reads: bool,
    checks_plans: bool,
    deletes_non_empty: bool,
}

enum Connection {
    Ready(Box<Api>),
    /// These settings are not known until apply.
    Pending(Vec<&'static str>),
    /// Reported when a type is first used, so that a provider with nothing to do needs no key.
    Incomplete(Error),
}

impl Engine {
    /// Leaves out the warnings that `configure` gives, which the CLI would show twice.
    pub fn validate_settings(&self, config: &Value) -> Vec<Diagnostic> {
        let (merged, mut diagnostics) = self.with_environment(config);
        diagnostics.retain(Diagnostic::is_error);
        diagnostics.extend((self.warn_of_settings)(&merged));
        diagnostics
    }

    pub fn configure(&self, config: &Value) -> Vec<Diagnostic> {
        let (merged, mut diagnostics) = self.with_environment(config);
        if diagnostics.iter().any(Diagnostic::is_error) {
            return diagnostics;
        }
        let conventions = &self.conventions;
        let names = self.catalog.settings.fields.iter().map(|field| field.name);
        let unknown: Vec<_> = names
            .filter(|&name| name != conventions.default_tags && !merged.get(name).is_wholly_known())
            .collect();
        let sources = Sources {
            block: config,
            merged: &merged,
        };
        let connection = if unknown.is_empty() {
            let connected = (self.connect)(sources, self.stop.clone());
            match connected.map_err(|error| error.advised(self.advise)) {
                Ok(api) => Connection::Ready(api),
                Err(error) if error.is(Failure::MissingSetting) => Connection::Incomplete(error),
                Err(error) => {
                    diagnostics.push(Diagnostic::failed(INVALID, &error, &Path::default()));
                    return diagnostics;
                }
            }
        } else {
            Connection::Pending(unknown)
        };
        let default_tags = merged.get(conventions.default_tags);
        let configured = Configured {
            yaml_tags: match merged.get(conventions.default_tags_in_yaml) {
                Value::Bool(true) if default_tags.is_wholly_known() => default_tags.clone(),
                Value::Bool(true) | Value::Unknown => Value::Unknown,
                _ => Value::Null,
            },
            connection,
            default_tags: default_tags.clone(),
            gathers_reads: *merged.get(conventions.gather_reads) != false.into(),
            checks_plans: *merged.get(conventions.plan_checks) != false.into(),
            deletes_non_empty: *merged.get(conventions.force_delete_all) == true.into(),
        };
        if self.configured.set(configured).is_err() {
            let detail = "A provider process is configured only once.";
            diagnostics.push(Diagnostic::error("Provider already configured", detail));
        }
        diagnostics
    }

    fn with_environment(&self, config: &Value) -> (Value, Vec<Diagnostic>) {
        let block = &*self.catalog.settings;
        let mut diagnostics = Vec::new();
        let merged = block.object(|field| {
            let written = config.get(field.name);
            let is_unset = written.is_null() || *written == "".into();
            let variable = field.env.filter(|_| is_unset);
            let Some((name, Ok(text))) = variable.map(|name| (name, std::env::var(name))) else {
                return written.clone();
            };
            scalar(&field.shape.kind, &text.trim().into()).unwrap_or_else(|| {
                let detail = format!("`{name}` is not a valid value for `{}`.", field.name);
                diagnostics.push(Diagnostic::error(INVALID, detail));
                Value::Null
            })
        });
        diagnostics.extend(validate(block, &merged));
        (merged, diagnostics)
    }

    /// The client, or why there is none.
    pub(super) fn api(&self) -> Result<&Api> {
        match self.connection() {
            Some(Connection::Ready(api)) => Ok(api.as_ref()),
            Some(Connection::Pending(names)) => Err(Error::new(format!(
                "The provider's {} will not be known until apply.",
                listed(names, "and")
            ))
            .with_hint("Add `depends_on` for what it comes from, or apply that first.")),
            Some(Connection::Incomplete(error)) => {
                let again = Error::new(error.to_string());
                let hint = error.advice().hint.clone();
                Err(hint.into_iter().fold(again, Error::with_hint))
            }
            None => Err(Error::new("The provider has not been configured.")),
        }
    }

    pub(super) fn is_pending(&self) -> bool {
        matches!(self.connection(), Some(Connection::Pending(_)))
    }

    pub(super) fn default_tags(&self) -> &Value {
        let configured = self.configured.get();
        configured.map_or(&Value::Null, |configured| &configured.default_tags)
    }

    /// The default tags, if they are to be added to YAML.
    pub(super) fn yaml_tags(&self) -> &Value {
        (self.configured.get()).map_or(&Value::Null, |configured| &configured.yaml_tags)
    }

    pub(super) fn gathers_reads(&self) -> bool {
        self.configured.get().is_some_and(|c| c.gathers_reads)
    }

    pub(super) fn checks_plans(&self) -> bool {
        self.configured.get().is_some_and(|c| c.checks_plans)
    }

    pub(super) fn deletes_non_empty(&self) -> bool {
        self.configured.get().is_some_and(|c| c.deletes_non_empty)
    }

    fn connection(&self) -> Option<&Connection> {
        Some(&self.configured.get()?.connection)
    }
}
