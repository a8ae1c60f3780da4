//! Where a request goes.

use std::collections::BTreeMap;

use url::{Position, Url};

use crate::settings::{DEFAULT_ENDPOINT, invalid, non_blank};
use crate::{Error, Settings};

/// Harness's services, each named by the first segment of its paths.
pub const SERVICES: &[&str] = &[
    "api",
    "authz",
    "ccm",
    "cf",
    "chaos",
    "code",
    "cv",
    "dashboard",
    "gitops",
    "har",
    "iacm",
    "lw",
    "ng",
    "pipeline",
    "pm",
    "po",
    "resourcegroup",
    "servicediscovery",
    "template",
    "v1",
];

/// How the paths of Feature Management and Experimentation start. It is not behind the gateway.
const FME: &str = "fme/";

/// The endpoint, and the addresses that stand in for it.
pub(crate) struct Addresses {
    pub endpoint: Url,
    overrides: BTreeMap<String, Url>,
    fme: Url,
}

impl Addresses {
    pub fn new(settings: &Settings) -> Result<Self, Error> {
        let endpoint = non_blank(settings.endpoint.as_deref()).unwrap_or(DEFAULT_ENDPOINT);
        let endpoint = base(endpoint).map_err(|fault| invalid("endpoint", fault))?;

        let mut overrides = BTreeMap::new();
        for (service, address) in &settings.endpoint_overrides {
            let blame = |fault| invalid("endpoint_overrides", fault);
            if !SERVICES.contains(&service.as_str()) {
                return Err(blame(format!("names the unknown service {service:?}"))
                    .with_hint(format!("The services are {}.", SERVICES.join(", "))));
            }
            let address = base(address).map_err(|fault| blame(format!("for {service} {fault}")))?;
            overrides.insert(service.clone(), address);
        }
        let fme = match non_blank(settings.fme_admin_api_endpoint.as_deref()) {
            Some(text) => base(text).map_err(|fault| invalid("fme_admin_api_endpoint", fault))?,
            None => beside_the_gateway(&endpoint),
        };
        Ok(Self {
            endpoint,
            overrides,
            fme,
        })
    }

    /// The address of an encoded `path`, which has no leading slash, and `query`.
    pub fn resolve(&self, path: &str, query: &str) -> Url {
        let service = path.split('/').next().unwrap_or_default();
        let (base, path) = match path.strip_prefix(FME) {
            Some(rest) => (&self.fme, rest),
            None => (self.overrides.get(service).unwrap_or(&self.endpoint), path),
        };
        // Setting the parts, unlike joining, cannot change the host.
        let mut url = base.clone();
        url.set_path(&format!("{}/{path}", base.path().trim_end_matches('/')));
        url.set_query((!query.is_empty()).then_some(query));
        url
    }

    pub fn any_https(&self) -> bool {
        let mut all = self.overrides.values().chain([&self.endpoint, &self.fme]);
        all.any(|url| url.scheme() == "https")
    }
}

/// The endpoint less any `/gateway`, and then `/fme`.
fn beside_the_gateway(endpoint: &Url) -> Url {
    let path = endpoint.path().trim_end_matches('/');
    let root = path.strip_suffix("/gateway").unwrap_or(path);
    let mut url = endpoint.clone();
    url.set_path(&format!("{root}/fme"));
    url
}

/// An address as errors give it: the query is noise there, and may hold a credential.
pub(crate) fn brief(url: &Url) -> String {
    let place = &url[Position::BeforeHost..Position::AfterPath];
    format!("{}://{place}", url.scheme())
}

/// The fault does not quote `text`, which may be a key put in the wrong setting.
fn base(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).ok();
    let Some(mut url) = url.filter(|url| matches!(url.scheme(), "http" | "https")) else {
        return Err(format!(
            "must be an https:// or http:// address, such as {DEFAULT_ENDPOINT}"
        ));
    };
    if !url.username().is_empty() || url.password().is_some() {
        return Err("must not hold a user name or a password".into());
    }
    if url.query().is_some() || url.fragment().is_some() {
        return Err("must end before any `?` or `#`".into());
    }
    let path = url.path().trim_end_matches('/').to_owned();
    url.set_path(&path);
    Ok(url)
}
