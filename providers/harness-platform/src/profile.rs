//! Logins saved by the Harness CLI.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ini::{Ini, ParseOption};
use provider_core::{Error, Result, Secret, yaml};
use serde::Deserialize;

const TOKEN_KEYS: [&str; 3] = ["pat_token", "token", "sat_token"];

/// A token, and the only host that it may be sent to.
pub struct Login {
    pub endpoint: Option<String>,
    pub account_id: Option<String>,
    pub token: Secret,
}

#[derive(Deserialize)]
struct Config {
    #[serde(default)]
    profiles: BTreeMap<String, Profile>,
}

#[derive(Deserialize)]
struct Profile {
    api_url: Option<String>,
    account_id: Option<String>,
    auth_type: Option<String>,
}

pub fn load(name: &str) -> Result<Login> {
    let home = folder()?;
    let profile = profile(&home.join("config.yaml"), name)?;
    if (profile.auth_type.as_deref()).is_some_and(|kind| kind.eq_ignore_ascii_case("sso")) {
        let message = format!("The profile {name:?} signs in through SSO, whose tokens expire.");
        return Err(Error::new(message).with_hint("Use a profile with a `pat.` or `sat.` token."));
    }
    Ok(Login {
        endpoint: profile.api_url,
        account_id: profile.account_id.filter(|id| !id.is_empty()),
        token: token(&home.join("credentials"), name)?,
    })
}

/// The Harness CLI reads `HARNESS_API_KEY` before `HARNESS_PROFILE`, and we never send it.
/// A FirstGen key there is for the other provider, and that CLI would not act on it.
pub fn refuse_outranked(name: &str) -> Result<()> {
    let key = std::env::var("HARNESS_API_KEY").unwrap_or_default();
    if !matches!(key.trim().split_once('.'), Some(("pat" | "sat", _))) {
        return Ok(());
    }
    let message =
        format!("`HARNESS_PROFILE` names {name:?}, and `HARNESS_API_KEY` holds a NextGen token.");
    Err(Error::new(message).with_hint(
        "The Harness CLI would use the token and this provider the profile, which may be another \
         account's. Unset one of the two, or set `profile` in the provider block.",
    ))
}

/// The Harness CLI expands `~` itself, so a variable that no shell has expanded works there too.
fn folder() -> Result<PathBuf> {
    let chosen = std::env::var_os("HARNESS_CLI_HOME").filter(|folder| !folder.is_empty());
    let folder = PathBuf::from(chosen.unwrap_or_else(|| "~/.harness".into()));
    let Ok(within_home) = folder.strip_prefix("~") else {
        return Ok(folder);
    };
    let no_home = || Error::new("There is no home folder. Set `HARNESS_CLI_HOME` to a full path.");
    Ok(std::env::home_dir().ok_or_else(no_home)?.join(within_home))
}

fn profile(path: &Path, name: &str) -> Result<Profile> {
    let parsed = yaml::read(&read(path)?).and_then(|config| config.to_json());
    let parsed = parsed.map_err(|error| unusable(path, error))?;
    let config: Option<Config> = serde_json::from_value(parsed).map_err(|e| unusable(path, e))?;
    let mut profiles = config.map(|config| config.profiles).unwrap_or_default();
    profiles.remove(name).ok_or_else(|| {
        let names: Vec<_> = profiles.keys().collect();
        unusable(path, format!("it has no profile {name:?}, only {names:?}"))
    })
}

fn token(path: &Path, name: &str) -> Result<Secret> {
    let text = read(path)?;
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let options = ParseOption {
        enabled_escape: false,
        ..ParseOption::default()
    };
    // The parser's own message may quote a token.
    let file = Ini::load_from_str_opt(&lines.join("\n"), options)
        .map_err(|error| unusable(path, format!("line {} is not `key = value`", error.line)))?;
    let entries = file
        .section_all(Some(name))
        .flat_map(|section| section.iter());
    let mut tokens = entries.filter(|(key, _)| TOKEN_KEYS.contains(&key.to_lowercase().as_str()));
    let token = tokens.rfind(|(_, token)| !token.is_empty());
    let token = token.map(|(_, token)| Secret::new(token));
    token.ok_or_else(|| unusable(path, format!("it has no `pat_token` under `[{name}]`")))
}

fn read(path: &Path) -> Result<String> {
    let text = std::fs::read_to_string(path).map_err(|error| unusable(path, error))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn unusable(path: &Path, why: impl std::fmt::Display) -> Error {
    Error::new(format!("Cannot use {}: {why}", path.display()))
}
