//! Where a registry's artifacts come from.

use super::leave_out_empties;
use crate::common::*;

#[derive(Block)]
#[tf(check = Self::check, on_send = Self::on_send, on_read = Self::on_read)]
pub struct Config {
    /// A `VIRTUAL` registry stores what is pushed to it. An `UPSTREAM` one caches a registry
    /// elsewhere. A change replaces the registry.
    #[tf(replace_when = is_another)]
    r#type: Text<RegistryType>,
    /// For `VIRTUAL`: the upstream registries to ask, in order, for what it lacks.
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
    auth: Option<Auth>,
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

#[derive(Block)]
#[tf(check = Self::check)]
struct Auth {
    /// How to sign in, which decides the arguments that count.
    #[tf(default = "Anonymous")]
    auth_type: Option<Text<AuthType>>,
    /// For `UserPassword`: the user.
    user_name: Option<String>,
    /// For `UserPassword`: the secret that holds the password.
    secret_identifier: Option<String>,
    /// The scope of that secret, written as `parent_ref` is.
    secret_space_path: Option<String>,
    /// For `AccessKeySecretKey`: the access key, as text.
    access_key: Option<Secret>,
    /// For `AccessKeySecretKey`: the secret that holds the access key.
    #[tf(at = "accessKeySecretIdentifier")]
    access_key_identifier: Option<String>,
    /// The scope of the access key's secret.
    #[tf(at = "accessKeySecretSpacePath")]
    access_key_secret_path: Option<String>,
    /// For `AccessKeySecretKey`: the secret that holds the secret key.
    secret_key_identifier: Option<String>,
    /// The scope of the secret key's secret.
    #[tf(at = "secretKeySpacePath")]
    secret_key_secret_path: Option<String>,
}

impl Auth {
    fn kind(&self) -> &str {
        self.auth_type.as_deref().unwrap_or("Anonymous")
    }

    fn check(&self) -> Result<()> {
        let lacking = match self.kind() {
            "UserPassword" if self.user_name.is_none() => "user_name",
            "UserPassword" if self.secret_identifier.is_none() => "secret_identifier",
            "AccessKeySecretKey" if self.secret_key_identifier.is_none() => "secret_key_identifier",
            _ => return Ok(()),
        };
        Err(Error::new(format!("`{}` needs `{lacking}`.", self.kind())))
    }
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
            _ => return Ok(()),
        };
        Err(Error::new(fault))
    }

    /// Refuses what does not suit the registry's type of `package`.
    pub fn check_against(&self, package: &str) -> Result<()> {
        let is_custom = self.source.as_deref() == Some("Custom") && self.url.is_some();
        let fault = if self.debian_config.is_some() && package != "DEBIAN" {
            "`debian_config` is only for `DEBIAN` packages."
        } else if self.remote_url_suffix.is_some() && !(package == "PYTHON" && is_custom) {
            "`remote_url_suffix` is only for `PYTHON` packages from a `Custom` source with a `url`."
        } else if self.is_upstream() && package == "HELM" && self.url.is_none() {
            "An `UPSTREAM` registry of `HELM` packages needs `url`."
        } else {
            return Ok(());
        };
        Err(Error::new(fault).at("config"))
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

fn is_another(old: &str, new: &str) -> bool {
    !old.is_empty() && !new.is_empty()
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

struct AuthType;

impl TextKind for AuthType {
    const ALLOWED: &[&str] = &["Anonymous", "UserPassword", "AccessKeySecretKey"];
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
