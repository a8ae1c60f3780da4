//! The proxy that requests go through.

use redact::Secret;
use reqwest::{ClientBuilder, Proxy};
use url::Url;

use crate::request::encode;
use crate::settings::{invalid, non_blank};
use crate::{Error, Settings};

/// The variables that name a proxy for an `http://` address.
const PLAIN_PROXY_VARIABLES: [&str; 4] = ["HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy"];

/// How requests leave this machine.
pub(crate) enum Route {
    /// As `HTTPS_PROXY`, `NO_PROXY` and their like say.
    Environment,
    /// Through this proxy, whose address holds its credentials.
    Through(Url),
}

impl Route {
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let username = non_blank(settings.proxy_username.as_deref());
        let password = settings.proxy_password.as_ref().map(Secret::expose);
        // Spaces may belong to a password; the end of a line never does.
        let password = password.map(|password| password.trim_end_matches(['\r', '\n']));
        let password = password.filter(|password| !password.is_empty());

        let Some(proxy) = non_blank(settings.proxy.as_ref().map(Secret::expose)) else {
            return match username.or(password) {
                None => Ok(Self::Environment),
                Some(_) => Err(invalid(
                    "proxy",
                    "must be set when `proxy_username` or `proxy_password` is",
                )),
            };
        };
        let mut url = parse(proxy).ok_or_else(malformed)?;
        if let Some(username) = username {
            (url.set_username(&encode(username))).map_err(|()| malformed())?;
        }
        if let Some(password) = password {
            (url.set_password(Some(&encode(password)))).map_err(|()| malformed())?;
        }
        if let Some(password) = url.password() {
            if url.username().is_empty() {
                return Err(invalid("proxy_username", "must be set with a password"));
            }
            redact::register(password);
        }
        Ok(Self::Through(url))
    }

    /// Whether even a request to an `http://` address may start with a TLS handshake.
    pub fn uses_tls(&self) -> bool {
        match self {
            Self::Through(url) => url.scheme() == "https",
            Self::Environment => (PLAIN_PROXY_VARIABLES.iter())
                .filter_map(|name| std::env::var(name).ok())
                .any(|address| address.to_ascii_lowercase().starts_with("https:")),
        }
    }

    pub fn configure(self, builder: ClientBuilder) -> Result<ClientBuilder, Error> {
        match self {
            Self::Environment => Ok(builder),
            Self::Through(url) => Ok(builder.proxy(Proxy::all(url).map_err(|_| malformed())?)),
        }
    }
}

fn parse(text: &str) -> Option<Url> {
    let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "http" => "http",
        "https" => "https",
        // The proxy resolves names: behind one, this machine often cannot.
        "socks5" | "socks5h" => "socks5h",
        _ => return None,
    };
    let url = Url::parse(&format!("{scheme}://{rest}")).ok()?;
    // A `/`, `?` or `#` in a password would make the user name pass for the host.
    let ends_at_port = matches!(url.path(), "" | "/") && url.query().or(url.fragment()).is_none();
    (url.has_host() && ends_at_port).then_some(url)
}

fn malformed() -> Error {
    invalid(
        "proxy",
        "must be an http://, https:// or socks5:// address, such as http://proxy.example.com:3128",
    )
    .with_hint("A password with special characters is easiest to give in `proxy_password`.")
}
