//! A plan in detail, read from `show -json`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

use crate::{Action, Run, json};

/// What the CLI would do. It displays as a short diff, for snapshots and failures.
#[derive(Debug)]
pub struct Plan {
    /// Every managed resource by address, unchanged ones included.
    pub resources: BTreeMap<String, Change>,
    /// What the refresh found changed or deleted outside.
    pub drift: BTreeMap<String, Change>,
    /// The attributes of the root module's data sources that were read while planning.
    pub data: BTreeMap<String, Value>,
    /// The `plan` command, with its warnings and its log.
    pub run: Run,
}

/// One resource before and after. Attributes are named by dotted path: `credentials.0.username`.
#[derive(Debug, Deserialize)]
pub struct Change {
    actions: Vec<Action>,
    #[serde(default)]
    pub before: Value,
    #[serde(default)]
    pub after: Value,
    #[serde(default)]
    after_unknown: Value,
    #[serde(default)]
    before_sensitive: Value,
    #[serde(default)]
    after_sensitive: Value,
    #[serde(default)]
    replace_paths: Vec<Vec<Value>>,
}

impl Plan {
    /// `shown` is what `show -json` says of the plan that `run` saved.
    pub fn new(run: Run, shown: &str) -> Result<Self> {
        let shown: Shown = serde_json::from_str(shown).context("cannot read the plan")?;
        let by_address = |all: Vec<Entry>| all.into_iter().map(|e| (e.address, e.change)).collect();
        let known = shown.prior_state.values.root_module.resources.into_iter();
        Ok(Self {
            resources: by_address(shown.resource_changes),
            drift: by_address(shown.resource_drift),
            data: known
                .filter(|resource| resource.address.starts_with("data."))
                .map(|resource| (resource.address, resource.values))
                .collect(),
            run,
        })
    }

    /// Whether no resource would change.
    pub fn is_empty(&self) -> bool {
        self.actions().is_empty()
    }

    /// The resources that would change, in order of address.
    pub fn actions(&self) -> Vec<(&str, Action)> {
        let all = self.resources.iter();
        all.map(|(address, change)| (address.as_str(), change.action()))
            .filter(|(_, action)| *action != Action::NoOp)
            .collect()
    }

    pub fn resource(&self, address: &str) -> Result<&Change> {
        let change = self.resources.get(address);
        change.with_context(|| format!("{address} is not in the plan:\n{self}"))
    }
}

impl Change {
    pub fn action(&self) -> Action {
        match self.actions.as_slice() {
            [] => Action::NoOp,
            [action] => *action,
            _ => Action::Replace,
        }
    }

    /// The attributes that get another value, known now.
    pub fn changed(&self) -> Vec<String> {
        let (before, after) = (json::leaves(&self.before), json::leaves(&self.after));
        let unknown = self.unknown();
        let paths: BTreeSet<_> = before.keys().chain(after.keys()).collect();
        paths
            .into_iter()
            .filter(|path| before.get(*path) != after.get(*path))
            .filter(|path| !json::is_within_any(path, &unknown))
            .cloned()
            .collect()
    }

    /// The attributes that are known only after the apply.
    pub fn unknown(&self) -> Vec<String> {
        json::marked(&self.after_unknown)
    }

    /// The attributes that the CLI hides.
    pub fn sensitive(&self) -> Vec<String> {
        let mut paths = json::marked(&self.before_sensitive);
        paths.extend(json::marked(&self.after_sensitive));
        paths.sort();
        paths.dedup();
        paths
    }

    /// The attributes that force a replacement.
    pub fn replaced_by(&self) -> Vec<String> {
        let dotted = |path: &Vec<Value>| path.iter().map(json::text).collect::<Vec<_>>().join(".");
        self.replace_paths.iter().map(dotted).collect()
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (address, change) in &self.drift {
            write!(f, "{address}: outside, {change}")?;
        }
        for (address, change) in &self.resources {
            if change.action() != Action::NoOp {
                write!(f, "{address}: {change}")?;
            }
        }
        if self.is_empty() {
            writeln!(f, "No changes.")?;
        }
        Ok(())
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.action())?;
        if self.action() == Action::Delete {
            return Ok(());
        }
        let (before, after) = (json::leaves(&self.before), json::leaves(&self.after));
        let (sensitive, replaced_by) = (self.sensitive(), self.replaced_by());
        for path in self.changed() {
            let show = |value: Option<&&Value>| match value {
                None => "null".to_owned(),
                Some(_) if json::is_within_any(&path, &sensitive) => "(sensitive)".to_owned(),
                Some(value) => value.to_string(),
            };
            let (old, new) = (show(before.get(&path)), show(after.get(&path)));
            write!(f, "  {path}: {old} -> {new}")?;
            if json::is_within_any(&path, &replaced_by) {
                write!(f, " (forces replacement)")?;
            }
            writeln!(f)?;
        }
        // Null against empty has no scalar to show, and is the usual cause of a puzzling update.
        for (name, new) in self.after.as_object().into_iter().flatten() {
            let old = self.before.get(name).unwrap_or(new);
            if old != new && json::leaves(old).is_empty() && json::leaves(new).is_empty() {
                writeln!(f, "  {name}: {old} -> {new}")?;
            }
        }
        (self.unknown().iter()).try_for_each(|path| writeln!(f, "  {path}: (known after apply)"))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Shown {
    resource_changes: Vec<Entry>,
    resource_drift: Vec<Entry>,
    prior_state: PriorState,
}

#[derive(Deserialize)]
struct Entry {
    address: String,
    change: Change,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PriorState {
    values: PriorValues,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PriorValues {
    root_module: PriorModule,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PriorModule {
    resources: Vec<PriorResource>,
}

#[derive(Deserialize)]
struct PriorResource {
    address: String,
    #[serde(default)]
    values: Value,
}
