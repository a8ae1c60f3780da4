//! What a CLI command reported, read from its `-json` output.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::{Diagnostic, Diagnostics};

/// A finished CLI command.
#[derive(Debug)]
pub struct Run {
    pub command: String,
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
    /// What `TF_LOG` and its relatives asked for.
    pub log: String,
    pub diagnostics: Diagnostics,
    /// What was planned, by address. An apply reports its plan too.
    pub changes: BTreeMap<String, Action>,
    /// What the refresh found changed or deleted outside, by address.
    pub drift: BTreeMap<String, Action>,
}

/// What happens to one resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    #[serde(alias = "no-op")]
    NoOp,
    Create,
    Read,
    Update,
    Replace,
    Delete,
    Import,
    Move,
    /// OpenTofu lists an ephemeral resource among the changes.
    Open,
    #[serde(alias = "remove")]
    Forget,
}

impl Run {
    pub(crate) fn new(
        command: String,
        succeeded: bool,
        stdout: String,
        stderr: String,
        log: String,
    ) -> Result<Self> {
        let mut diagnostics = Vec::new();
        let (mut changes, mut drift) = (BTreeMap::new(), BTreeMap::new());
        for line in stdout.lines().filter(|l| l.starts_with(r#"{"@level""#)) {
            match serde_json::from_str(line).with_context(|| format!("cannot read {line}"))? {
                Event::Diagnostic { diagnostic } => diagnostics.push(diagnostic),
                Event::PlannedChange { change } => {
                    changes.insert(change.resource.addr, change.action);
                }
                Event::ResourceDrift { change } => {
                    drift.insert(change.resource.addr, change.action);
                }
                Event::ActionProgress { .. } | Event::Other => {}
            }
        }
        Ok(Self {
            command,
            succeeded,
            stdout,
            stderr,
            log,
            diagnostics: Diagnostics::new(diagnostics),
            changes,
            drift,
        })
    }

    /// What the actions said of their progress, in order.
    pub fn progress(&self) -> Vec<String> {
        let events = self.stdout.lines().map(serde_json::from_str);
        let messages = events.filter_map(|event| match event {
            Ok(Event::ActionProgress { hook }) => Some(hook.message),
            _ => None,
        });
        messages.collect()
    }

    /// What was planned for `address`.
    pub fn action(&self, address: &str) -> Action {
        self.changes.get(address).copied().unwrap_or(Action::NoOp)
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = if self.succeeded {
            "succeeded"
        } else {
            "failed"
        };
        writeln!(f, "`{}` {outcome}", self.command)?;
        if self.diagnostics.is_empty() {
            write!(f, "{}", self.stdout)?;
        }
        write!(f, "{}{}", self.diagnostics, self.stderr)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Event {
    Diagnostic {
        diagnostic: Diagnostic,
    },
    PlannedChange {
        change: EventChange,
    },
    ResourceDrift {
        change: EventChange,
    },
    ActionProgress {
        hook: Progress,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Progress {
    message: String,
}

#[derive(Deserialize)]
struct EventChange {
    resource: EventResource,
    action: Action,
}

#[derive(Deserialize)]
struct EventResource {
    addr: String,
}
