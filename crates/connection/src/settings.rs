//! The settings that both providers take.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use harness_transport::{Settings, TlsVersion, Transport};
use provider_core::{Block, CancellationToken, Choice, Duration, Result, Secret};

/// Both keys and the FME address are accepted by both providers, so that a block written for the
/// Go provider can stay as it is.
#[derive(Block)]
#[tf(all_or_none_of(cert, key))]
pub struct Connection {
    /// The address that every path goes after. Defaults to `https://app.harness.io/gateway`; a
    /// self-managed installation may have no `/gateway`.
    #[tf(env = "HARNESS_ENDPOINT")]
    pub endpoint: Option<String>,
    /// The account. It may be left out, since a key names its account.
    #[tf(env = "HARNESS_ACCOUNT_ID")]
    pub account_id: Option<String>,
    /// A FirstGen API key, for `harness/harness`.
    #[tf(env = "HARNESS_API_KEY")]
    pub api_key: Option<Secret>,
    /// A NextGen token (`pat.` or `sat.`), for `harness/harness-platform`.
    #[tf(env = "HARNESS_PLATFORM_API_KEY")]
    pub platform_api_key: Option<Secret>,
    /// The address of the admin API of Feature Management and Experimentation, for
    /// `harness/harness-platform`. Defaults to `endpoint`, with `/fme` in place of its `/gateway`.
    #[tf(env = "FME_ADMIN_API_ENDPOINT")]
    pub fme_admin_api_endpoint: Option<String>,
    /// An address to use in place of `endpoint` for a service, which is the first segment of a
    /// path, such as `ng` or `pipeline`.
    pub endpoint_overrides: BTreeMap<String, String>,

    /// Certificate authorities to trust beside the system's, as a path or as PEM text.
    #[tf(env = "HARNESS_CACERT_FILE")]
    cacert_file: Option<String>,
    /// A client certificate, as a path or as PEM text.
    #[tf(env = "HARNESS_CERT")]
    cert: Option<String>,
    /// The private key of `cert`, as a path or as PEM text.
    #[tf(env = "HARNESS_KEY")]
    key: Option<Secret>,
    /// Accepts any server certificate. Prefer `cacert_file`.
    #[tf(env = "HARNESS_INSECURE", optional)]
    #[tf(
        warning = "The server's certificate is not checked, so anyone on the way can read the key."
    )]
    insecure: bool,
    /// The oldest version of TLS to accept. Defaults to `1.2`.
    #[tf(env = "HARNESS_MIN_TLS")]
    min_tls: Option<MinTls>,

    /// An `http://`, `https://` or `socks5://` proxy. Without it, `HTTPS_PROXY` and `NO_PROXY` apply.
    #[tf(env = "HARNESS_PROXY")]
    proxy: Option<Secret>,
    /// The user name for `proxy`.
    #[tf(env = "HARNESS_PROXY_USERNAME")]
    proxy_username: Option<String>,
    /// The password for `proxy`.
    #[tf(env = "HARNESS_PROXY_PASSWORD")]
    proxy_password: Option<Secret>,

    /// How often a request may be sent again after a rate limit or a failed connection. Defaults
    /// to `10`.
    #[tf(env = "HARNESS_MAX_RETRIES", between = 0..=1000)]
    max_retries: Option<i64>,
    /// How long one request may take, such as `90s`. Defaults to `60s`.
    #[tf(env = "HARNESS_REQUEST_TIMEOUT")]
    request_timeout: Option<Duration>,
    /// Spaces requests so that the run makes no more than this many a minute.
    #[tf(env = "HARNESS_REQUESTS_PER_MINUTE", between = 1..=1_000_000)]
    requests_per_minute: Option<i64>,
    /// Whether a plan reads many objects with one request where it can. Defaults to `true`.
    #[tf(env = "HARNESS_GATHER_READS")]
    pub gather_reads: Option<bool>,
    /// Whether a plan asks Harness about what it is to create or change, such as whether a
    /// reference names anything. Defaults to `true`.
    #[tf(env = "HARNESS_PLAN_CHECKS")]
    plan_checks: Option<bool>,
}

#[derive(Choice)]
enum MinTls {
    #[tf(name = "1.2")]
    V1_2,
    #[tf(name = "1.3")]
    V1_3,
}

impl Connection {
    /// `product` names the provider in the `User-Agent` header.
    pub fn transport(self, product: &str, stop: CancellationToken) -> Result<Transport> {
        let count = |number: Option<i64>| u32::try_from(number?).ok();
        let settings = Settings {
            endpoint: self.endpoint,
            endpoint_overrides: self.endpoint_overrides,
            fme_admin_api_endpoint: self.fme_admin_api_endpoint,
            cacert_file: self.cacert_file,
            cert: self.cert,
            key: self.key,
            insecure: self.insecure,
            min_tls: self.min_tls.map(|version| match version {
                MinTls::V1_2 => TlsVersion::V1_2,
                MinTls::V1_3 => TlsVersion::V1_3,
            }),
            proxy: self.proxy,
            proxy_username: self.proxy_username,
            proxy_password: self.proxy_password,
            max_retries: count(self.max_retries),
            request_timeout: self.request_timeout.and_then(|timeout| timeout.length()),
            requests_per_minute: count(self.requests_per_minute).and_then(NonZeroU32::new),
            user_agent: format!("{product}/{}", env!("CARGO_PKG_VERSION")),
        };
        Ok(Transport::new(settings, stop)?)
    }
}
