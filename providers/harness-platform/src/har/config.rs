//! Where a registry's artifacts come from.

use harness_platform_api::Parse;
use provider_core::{
    Block, Document, DocumentExt, Error, Json, Result, Text, TextKind, Unordered, Url,
};
use serde::Deserialize;

use super::auth::{Auth, AuthType};
use super::leave_out_empties;
use crate::to;

#[derive(Block)]
#[tf(check(Self::check, needs(r#type, source, auth_type, auth, "auth.auth_type")), on_send = Self::on_send, on_read = Self::on_read)]
pub struct Config {
    /// A `VIRTUAL` registry stores what is pushed to it. An `UPSTREAM` one caches a registry
    /// elsewhere. A change replaces the registry.
    #[tf(replace_when = is_another)]
    r#type: Text<RegistryType>,
    /// For `VIRTUAL`: the upstream registries to ask, in order, for what it lacks. Each has
    /// this type of package, and is in this scope or above. If this registry is public, so is each.
    #[tf(refers_to = to::REGISTRY)]
    upstream_proxies: Vec<String>,
    /// For a `VIRTUAL` registry of `DEBIAN` packages: how its index is built.
    debian_config: Option<Debian>,
    /// For `UPSTREAM`: a well-known registry, or `Custom` with a `url`.
    source: Option<Text<Source>>,
    /// For `UPSTREAM`: the address of the other registry. `HELM` always needs one.
    url: Option<Url>,
    /// For a `Custom` source of `PYTHON` packages: the index's path, in place of `simple`.
    remote_url_suffix: Option<Text<PathSuffix>>,
    /// For `UPSTREAM`: how to sign in. The default is that of `auth`.
    #[tf(server_default, follows(auth))]
    auth_type: Option<Text<AuthType>>,
    /// For `UPSTREAM`: the credentials. Their secrets must be in Harness's own secret manager.
    pub auth: Option<Auth>,
    /// For `UPSTREAM`, except with `DOCKER` and `HELM`: `ALLOW` checks no download against
    /// policies, `ENABLED` checks each, and `QUARANTINE` also holds back those that fail.
    #[tf(server_default)]
    pub firewall_mode: Option<Text<FirewallMode>>,
    /// For an `UPSTREAM` registry of `MAVEN` packages: for how many seconds metadata is cached.
    #[tf(at = "metadataCacheTTL", between = 0..=604_800)]
    metadata_cache_ttl: Option<i64>,
    /// For the same: for how many seconds it remembers that something was not found.
    #[tf(at = "negativeCacheTTL", between = 0..=604_800)]
    negative_cache_ttl: Option<i64>,
}

#[derive(Block)]
struct Debian {
    /// The architectures to index from upstream registries. Harness indexes `amd64`, `i386` and
    /// `arm64` if none is given.
    remote_indexed_architectures: Unordered<String>,
    /// Further compressions of the index files. Harness knows `.xz`.
    optional_index_compression_formats: Unordered<String>,
}

/// A registry as it was just read.
#[derive(Deserialize)]
struct Current {
    url: Option<String>,
    #[serde(default)]
    config: CurrentConfig,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct CurrentConfig {
    source: Option<String>,
    url: Option<String>,
    auth_type: Option<String>,
}

impl Config {
    fn is_upstream(&self) -> bool {
        &*self.r#type == "UPSTREAM"
    }

    fn contradicts_auth(&self) -> bool {
        let stated = self.auth_type.as_deref().zip(self.auth.as_ref());
        stated.is_some_and(|(kind, auth)| kind != auth.kind())
    }

    fn check(&self) -> Result<()> {
        let has_auth = self.auth.is_some() || self.auth_type.is_some();
        let is_for_virtual = !self.upstream_proxies.is_empty() || self.debian_config.is_some();
        let fault = match self.is_upstream() {
            true if self.source.is_none() => "An `UPSTREAM` registry needs `source`.",
            true if !has_auth => "An `UPSTREAM` registry needs `auth_type` or `auth`.",
            true if is_for_virtual => {
                "Only a `VIRTUAL` registry takes `upstream_proxies` and `debian_config`."
            }
            true if self.contradicts_auth() => "`auth_type` and `auth.auth_type` must be the same.",
            false if self.firewall_mode.is_some() || self.remote_url_suffix.is_some() => {
                "Only an `UPSTREAM` registry takes `firewall_mode` and `remote_url_suffix`."
            }
            false if has_auth || self.source.is_some() || self.url.is_some() => {
                "Only an `UPSTREAM` registry takes `source`, `url`, `auth_type` and `auth`."
            }
            _ => return Ok(()),
        };
        Err(Error::new(fault))
    }

    /// Refuses what does not suit the registry's type of `package`.
    pub fn check_against(&self, package: &str) -> Result<()> {
        let is_custom = self.source.as_deref() == Some("Custom") && self.url.is_some();
        // An import reads `ALLOW` for any type of package.
        let has_firewall = self
            .firewall_mode
            .as_deref()
            .is_some_and(|mode| mode != "ALLOW");
        let fault = if self.debian_config.is_some() && package != "DEBIAN" {
            "`debian_config` is only for `DEBIAN` packages."
        } else if self.remote_url_suffix.is_some() && !(package == "PYTHON" && is_custom) {
            "`remote_url_suffix` is only for `PYTHON` packages from a `Custom` source with a `url`."
        } else if self.is_upstream() && package == "HELM" && self.url.is_none() {
            "An `UPSTREAM` registry of `HELM` packages needs `url`."
        } else if has_firewall && matches!(package, "DOCKER" | "HELM") {
            "A registry of `DOCKER` or `HELM` packages has no firewall, so leave out `firewall_mode`."
        } else {
            return Ok(());
        };
        Err(Error::new(fault).at("config"))
    }

    /// Puts back in `registry` what Harness has dropped because it has no use for it.
    pub fn restore_unused(&self, registry: &mut Document) -> Result<()> {
        let Current { url, config } = registry.parse()?;
        let source = config.source.as_deref();
        let is_well_known = source == self.source.as_deref() && source != Some("Custom");
        let is_dropped = is_well_known && config.url.is_none();
        if let Some(configured) = self.url.as_deref().filter(|_| is_dropped) {
            registry.put("config.url", configured);
            if url.is_none() {
                registry.put("url", configured.trim_end_matches('/'));
            }
        }
        if let Some(auth) = &self.auth
            && config.auth_type.as_deref() == Some(auth.kind())
        {
            let mut current = registry.take_object("config.auth").unwrap_or_default();
            auth.restore_unused(&mut current);
            registry.put("config.auth", current);
        }
        Ok(())
    }

    /// Whether it caches another place than `other` does.
    pub fn has_other_source(&self, other: &Self) -> bool {
        self.url.as_deref() != other.url.as_deref()
            || self.source.as_deref() != other.source.as_deref()
    }

    /// The API has the type of `auth` beside it.
    fn on_send(&self, body: &mut Document) -> Result<()> {
        // Credentials that were set in Harness give way to another `auth_type`.
        if self.contradicts_auth() {
            body.remove("auth");
        }
        if let Some(kind) = body.take("auth.authType") {
            body.put("authType", kind);
        }
        if let Some(suffix) = &self.remote_url_suffix {
            body.put("remoteUrlSuffix", PathSuffix::canonical(suffix));
        }
        if self.is_upstream() {
            body.entry("url").or_insert("".into());
        }
        leave_out_empties(self, body)
    }

    fn on_read(config: &mut Document) -> Result<()> {
        if config.at("auth").is_some_and(Json::is_object) {
            config.put("auth.authType", config.at("authType").cloned());
        }
        Ok(())
    }
}

fn is_another(prior: &str, planned: &str) -> bool {
    !prior.is_empty() && !planned.is_empty()
}

struct RegistryType;

impl TextKind for RegistryType {
    const ALLOWED: &[&str] = &["VIRTUAL", "UPSTREAM"];
}

struct Source;

impl TextKind for Source {
    const ALLOWED: &[&str] = &[
        "Alpine",
        "Anaconda",
        "AwsEcr",
        "ConanCenter",
        "CRAN",
        "Crates",
        "Custom",
        "Dockerhub",
        "GoProxy",
        "HelmChartRepo",
        "HuggingFace",
        "MavenCentral",
        "NpmJs",
        "NugetOrg",
        "Packagist",
        "Pubdev",
        "PuppetForge",
        "PyPi",
        "RubyGems",
        "Wolfi",
    ];
}

pub struct FirewallMode;

impl TextKind for FirewallMode {
    const ALLOWED: &[&str] = &["ALLOW", "ENABLED", "QUARANTINE"];
}

struct PathSuffix;

impl TextKind for PathSuffix {
    fn canonical(text: &str) -> String {
        text.trim_matches('/').to_owned()
    }
}
