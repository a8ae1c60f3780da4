//! A seed file: what an account has before any configuration is applied to it.

mod entries;
mod line;
mod unmatched;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::entries::{
    ConnectionTest, Delegate, Organization, Permission, Project, Role, Run, Setting,
    SignInProvider, User,
};
pub(crate) use self::unmatched::Awaited;
use self::unmatched::Subject;
use crate::Snapshot;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "sections such as `users:`")]
struct Seed {
    organizations: Vec<Organization>,
    projects: Vec<Project>,
    users: Vec<User>,
    delegates: Vec<Delegate>,
    sign_in_providers: Vec<SignInProvider>,
    settings: Vec<Setting>,
    permissions: Vec<Permission>,
    roles: Vec<Role>,
    runs: Vec<Run>,
    connection_tests: Vec<ConnectionTest>,
}

/// One item of a section.
trait Entry: Serialize {
    /// What no other item of its section may share.
    fn identity(&self) -> String;

    /// For an outcome, what its identity names.
    fn subject(&self) -> Option<Subject> {
        None
    }

    /// Adds it to the account, in place of what has the same identity.
    fn apply(&self, account: &mut Snapshot) -> Result<()>;
}

/// The entries that an account has taken, by section and identity.
pub(crate) type Applied = BTreeMap<String, Value>;

impl Snapshot {
    /// Adds what a seed file lists. A loaded account takes only the entries that are new or have
    /// changed, and so keeps what was done to the others.
    pub fn seed(&mut self, path: &Path) -> Result<()> {
        let mut plant = || -> Result<()> {
            let text = fs::read_to_string(path)?;
            let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
            line::refuse_repeats(text)?;
            let seed = yaml_serde::from_str::<Option<Seed>>(text)
                .map_err(|error| with_line(error, text))?;
            seed.unwrap_or_default().apply(File { path, text }, self)
        };
        plant().with_context(|| format!("cannot seed from {}", path.display()))
    }
}

#[derive(Clone, Copy)]
struct File<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Seed {
    /// A section may refer to those before it here, wherever they are in the file.
    fn apply(&self, file: File, account: &mut Snapshot) -> Result<()> {
        apply("organizations", &self.organizations, file, account)?;
        apply("projects", &self.projects, file, account)?;
        apply("users", &self.users, file, account)?;
        apply("delegates", &self.delegates, file, account)?;
        apply("sign_in_providers", &self.sign_in_providers, file, account)?;
        apply("settings", &self.settings, file, account)?;
        apply("permissions", &self.permissions, file, account)?;
        apply("roles", &self.roles, file, account)?;
        apply("runs", &self.runs, file, account)?;
        apply("connection_tests", &self.connection_tests, file, account)
    }
}

fn apply(section: &str, entries: &[impl Entry], file: File, account: &mut Snapshot) -> Result<()> {
    let mut seen = BTreeSet::new();
    for (index, entry) in entries.iter().enumerate() {
        let mistake = |cause: String| match line::of_item(file.text, section, index) {
            Some(line) => anyhow!("line {line}: {section}: {cause}"),
            None => anyhow!("{section}: {cause}"),
        };
        let identity = entry.identity();
        if identity.trim().is_empty() {
            return Err(mistake("this entry names nothing".to_owned()));
        }
        if identity.trim() != identity {
            return Err(mistake(format!("{identity:?} has white space at an end")));
        }
        if !seen.insert(identity.clone()) {
            return Err(mistake(format!("{identity} is listed twice")));
        }
        if let Some(subject) = entry.subject() {
            let unmatched = mistake(format!("nothing matched `{identity}`"));
            account.outcomes.push(Awaited {
                subject,
                name: identity.clone(),
                warning: format!("{}: {unmatched}", file.path.display()),
            });
        }
        let (key, written) = (format!("{section}/{identity}"), json!(entry));
        if account.seeded.get(&key) != Some(&written) {
            (entry.apply(account)).map_err(|cause| mistake(cause.to_string()))?;
            account.seeded.insert(key, written);
        }
    }
    Ok(())
}

/// Words a parser's error as the other mistakes are, with the line first.
fn with_line(error: yaml_serde::Error, text: &str) -> anyhow::Error {
    let Some(place) = error.location() else {
        return error.into();
    };
    let (line, column) = (place.line(), place.column());
    // The parser does not say which character it refuses, and this one cannot be seen.
    if (text.get(place.index()..)).is_some_and(|rest| rest.starts_with('\t')) {
        return anyhow!("line {line}: YAML is indented with spaces, and this line has a tab");
    }
    let own_place = format!(" at line {line} column {column}");
    let cause = error.to_string().replacen(&own_place, "", 1);
    anyhow!("line {line}: {cause}")
}
