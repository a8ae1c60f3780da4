//! The variables that the CLI and its providers see.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use harness_emulator::Emulator;
use url::{Host, Url};

const ENDPOINT: &str = "HARNESS_ENDPOINT";
const FME_ENDPOINT: &str = "FME_ADMIN_API_ENDPOINT";
const ACCOUNT: &str = "HARNESS_ACCOUNT_ID";
const KEYS: [&str; 2] = ["HARNESS_API_KEY", "HARNESS_PLATFORM_API_KEY"];

/// Set to an account's id, it sends lifecycles to that account in place of the emulator.
const LIVE: &str = "HARNESS_TEST_LIVE_ACCOUNT";

/// All that is inherited. Keys, proxies and CLI settings of whoever runs the tests stay out.
const INHERITED: [&str; 5] = ["PATH", "SYSTEMROOT", "TEMP", "TMP", "TMPDIR"];

pub(crate) struct Environment(BTreeMap<String, OsString>);

impl Environment {
    /// The CLI's settings file, within the workspace.
    pub const CLI_CONFIG: &str = "cli.tfrc";

    /// The handshake is a third of a short run, so a workspace makes it only if it asks to.
    pub const NO_PLUGIN_TLS: &str = "TF_DISABLE_PLUGIN_TLS";

    pub fn new(workspace: &Path, emulator: &Emulator) -> Self {
        let own: [(&str, OsString); 6] = [
            ("HOME", workspace.into()),
            (
                "TF_CLI_CONFIG_FILE",
                workspace.join(Self::CLI_CONFIG).into(),
            ),
            ("TF_INPUT", "0".into()),
            ("CHECKPOINT_DISABLE", "1".into()),
            // The CLI's runs are short, and collecting garbage is a good part of each.
            ("GOGC", "800".into()),
            (Self::NO_PLUGIN_TLS, "1".into()),
        ];
        let inherited = INHERITED.into_iter();
        let inherited = inherited.filter_map(|name| Some((name, env::var_os(name)?)));
        let mut all: BTreeMap<_, _> = (inherited.chain(own))
            .map(|(name, value)| (name.to_owned(), value))
            .collect();
        for (name, value) in emulator.env() {
            all.insert(name.to_owned(), value.into());
        }
        Self(all)
    }

    pub fn set(&mut self, name: &str, value: Option<String>) -> Result<()> {
        let safe = match name {
            // Without an endpoint a provider would talk to Harness itself.
            ENDPOINT => value.as_deref().is_some_and(is_loopback),
            FME_ENDPOINT => value.as_deref().is_none_or(is_loopback),
            _ => true,
        };
        ensure!(safe, "{name} must stay on loopback");
        match value {
            Some(value) => self.0.insert(name.to_owned(), value.into()),
            None => self.0.remove(name),
        };
        Ok(())
    }

    /// Points the providers at the user's account, if the user asked for that.
    pub fn go_live_if_asked(&mut self) -> Result<bool> {
        let Some(account) = env::var_os(LIVE) else {
            return Ok(false);
        };
        let confirmed = env::var_os(ACCOUNT).is_some_and(|id| id == account && !id.is_empty());
        ensure!(confirmed, "{LIVE} must be the same as {ACCOUNT}");
        env::var_os(ENDPOINT).with_context(|| format!("{LIVE} needs {ENDPOINT} too"))?;
        for name in [ENDPOINT, FME_ENDPOINT, ACCOUNT].into_iter().chain(KEYS) {
            self.0.remove(name);
            (self.0).extend(env::var_os(name).map(|value| (name.to_owned(), value)));
        }
        Ok(true)
    }

    pub fn keys(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let keys = KEYS.into_iter();
        keys.filter_map(|name| Some((name, self.0.get(name)?.to_str()?)))
    }

    pub fn apply_to(&self, command: &mut Command) {
        command.env_clear().envs(&self.0);
    }
}

fn is_loopback(endpoint: &str) -> bool {
    Url::parse(endpoint).is_ok_and(|url| match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_endpoint_cannot_be_removed_or_leave_loopback() {
        let mut environment = Environment(BTreeMap::new());
        let mut set = |value: Option<&str>| environment.set(ENDPOINT, value.map(Into::into));
        assert!(set(None).is_err());
        assert!(set(Some("")).is_err());
        assert!(set(Some("https://localhost.invalid")).is_err());
        assert!(set(Some("https://localhost:8443/gateway")).is_ok());
    }

    #[test]
    fn the_address_of_fme_cannot_leave_loopback() {
        let mut environment = Environment(BTreeMap::new());
        let mut set = |value: Option<&str>| environment.set(FME_ENDPOINT, value.map(Into::into));
        assert!(set(Some("https://localhost.invalid/fme")).is_err());
        assert!(set(Some("http://127.0.0.1:8080/fme")).is_ok());
        assert!(set(None).is_ok());
    }
}
