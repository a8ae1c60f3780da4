//! Source addresses.

use std::str::FromStr;

use anyhow::{Error, Result, bail, ensure};

/// Where Terraform and OpenTofu each look for an address that names no host.
pub(crate) const PUBLIC_HOSTS: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];

/// A source address without the provider's name: `[HOST/]NAMESPACE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namespace {
    host: Option<String>,
    name: String,
}

impl Namespace {
    /// A namespace of the public registries.
    pub fn public(name: &str) -> Self {
        Self {
            host: None,
            name: name.to_owned(),
        }
    }

    /// What `required_providers` calls the provider.
    pub fn source(&self, provider: &str) -> String {
        match &self.host {
            Some(host) => format!("{host}/{}/{provider}", self.name),
            None => format!("{}/{provider}", self.name),
        }
    }

    /// The provider's full addresses, which are also its folders in a mirror.
    pub fn addresses(&self, provider: &str) -> Vec<String> {
        let hosts = self
            .host
            .as_deref()
            .map_or(PUBLIC_HOSTS.into(), |h| vec![h]);
        let address = |host| format!("{host}/{}/{provider}", self.name);
        hosts.into_iter().map(address).collect()
    }

    /// The block that a module needs in order to use the provider.
    pub fn requirement(&self, provider: &str, version: &str) -> String {
        let source = self.source(provider);
        format!(
            r#"terraform {{
  required_providers {{
    harness = {{ source = "{source}", version = "~> {version}" }}
  }}
}}
"#
        )
    }
}

impl FromStr for Namespace {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // The CLI ignores case, and looks for folders in lower case.
        let text = text.trim().to_lowercase();
        let (host, name) = match text.split('/').collect::<Vec<_>>()[..] {
            [name] => (None, name),
            [host, name] => (Some(host), name),
            _ => bail!("expected HOST/NAMESPACE, with no scheme and no provider name"),
        };
        ensure!(
            is_label(name),
            "the namespace `{name}` must be letters, digits and inner dashes"
        );
        if let Some(host) = host {
            let (domain, port) = host.split_once(':').unwrap_or((host, "443"));
            let is_host = domain.split('.').all(is_label) && port.parse::<u16>().is_ok();
            ensure!(is_host, "`{host}` is not a host name");
        }
        Ok(Self {
            host: host.map(|host| host.trim_end_matches(":443").to_owned()),
            name: name.to_owned(),
        })
    }
}

/// A whole source address: `[HOST/]NAMESPACE/NAME`.
#[derive(Clone)]
pub(crate) struct Source {
    pub namespace: Namespace,
    pub name: String,
}

impl Source {
    pub fn addresses(&self) -> Vec<String> {
        self.namespace.addresses(&self.name)
    }
}

impl FromStr for Source {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((namespace, name)) = text.trim().rsplit_once('/') else {
            bail!("expected NAMESPACE/NAME, as in a module's `source`");
        };
        Ok(Self {
            namespace: namespace.parse()?,
            name: name.to_lowercase(),
        })
    }
}

fn is_label(text: &str) -> bool {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    is_plain && !text.is_empty() && text.trim_matches('-') == text
}
