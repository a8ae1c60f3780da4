//! What Harness keeps of a registry's `config`, and the rules between registries.

use serde_json::{Value, json};

use super::registry::{REGISTRY, scope_of};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::store::{Key, Object, at, items, merged};

/// The sources whose address Harness knows.
const WELL_KNOWN: [&str; 7] = [
    "Crates",
    "Dockerhub",
    "GoProxy",
    "MavenCentral",
    "NpmJs",
    "NugetOrg",
    "PyPi",
];

/// The hook that checks a registry, and leaves in its `config` what counts.
pub(super) fn check(call: &Call, registry: &mut Object, old: Option<&Object>) -> Result<()> {
    let config = registry.get("config");
    let caches = ["metadataCacheTTL", "negativeCacheTTL"].map(|key| config.get(key).is_some());
    let package = registry.text("packageType");
    if caches.contains(&true) && package != "MAVEN" {
        return Err(Error::invalid(format!(
            "{package} registries have no cache settings"
        )));
    }
    let config = match at(config, "type").as_str() {
        // The server does not check that there is one.
        None => return Err(Error::unexpected()),
        Some("UPSTREAM") => of_upstream(call, config, old.is_some())?,
        Some(_) => of_virtual(call, registry, old.is_some()),
    };
    registry.set(json!({"config": config}));
    old.map_or(Ok(()), |old| check_access(call, registry, old))
}

fn of_upstream(call: &Call, sent: &Value, is_update: bool) -> Result<Value> {
    let text = |path| at(sent, path).as_str().unwrap_or_default();
    let kinds = ["Anonymous", "UserPassword", "AccessKeySecretKey"];
    let kind = one_of("authType", Some(text("authType")), &kinds)?;
    let url = match text("source") {
        "Custom" | "AwsEcr" if text("url").is_empty() => {
            return Err(Error::invalid("URL is required for upstream repository"));
        }
        source if is_update && WELL_KNOWN.contains(&source) => "",
        _ => text("url").trim_end_matches('/'),
    };
    let config = merged(json!({"firewallMode": "ALLOW"}), sent.clone());
    let auth = credentials(call, kind, at(sent, "auth"))?;
    Ok(merged(config, json!({"url": url, "auth": auth})))
}

/// The parts of `auth` that its kind uses. The secrets' scopes must exist, but the secrets need not.
fn credentials(call: &Call, kind: &str, auth: &Value) -> Result<Value> {
    let text = |name: &str| at(auth, name).as_str().filter(|text| !text.is_empty());
    let (needed, used): (_, &[&str]) = match kind {
        "Anonymous" => return Ok(Value::Null),
        "UserPassword" => ("secretIdentifier", &["userName", "secretSpacePath"]),
        _ if text("accessKey").is_some() => {
            ("accessKey", &["secretKeyIdentifier", "secretKeySpacePath"])
        }
        _ => (
            "accessKeySecretIdentifier",
            &[
                "accessKeySecretSpacePath",
                "secretKeyIdentifier",
                "secretKeySpacePath",
            ],
        ),
    };
    text(needed).ok_or_else(|| Error::field(needed, "is missing"))?;
    let paths = used.iter().filter(|name| name.ends_with("SpacePath"));
    for space in paths.filter_map(|name| text(name)) {
        let found = scope_of(call, space).and_then(|scope| call.require_scope(&scope));
        found.map_err(|_| Error::invalid("failed to get Space Path: resource not found"))?;
    }
    let names = used.iter().copied().chain([needed]);
    Ok(names.map(|name| (name, text(name).unwrap_or(""))).collect())
}

/// An upstream that is out of reach, or of another type of package, is dropped without a word. So
/// is every upstream of a new generic registry.
fn of_virtual(call: &Call, registry: &mut Object, is_update: bool) -> Value {
    let package = registry.text("packageType");
    let find = |name: &Value| {
        let mut scopes = registry.key.scope.upwards();
        scopes.find_map(|scope| call.find(&Key::new(&REGISTRY, &scope, name.as_str()?)))
    };
    let upstreams: Vec<_> = (items(&registry.fields, "config/upstreamProxies").iter())
        .filter_map(find)
        .filter(|found| found.text("packageType") == package && (is_update || package != "GENERIC"))
        .map(|found| found.key.clone())
        .collect();
    let mut config = registry.get("config").clone();
    if let Some(config) = config.as_object_mut() {
        config.retain(|name, _| !["source", "url", "authType", "auth"].contains(&name.as_str()));
    }
    let names: Value = upstreams.iter().map(|key| key.id.as_str()).collect();
    registry.references = upstreams;
    merged(config, json!({"upstreamProxies": names}))
}

/// A public registry may not lead to a private one. Only an update is checked, and it fails with a 500.
fn check_access(call: &Call, registry: &Object, old: &Object) -> Result<()> {
    let is_public = |registry: &Object| registry.get("isPublic") == true;
    if is_public(registry) == is_public(old) && registry.references == old.references {
        return Ok(());
    }
    let mut others = call.all(&REGISTRY);
    let fault = match is_public(registry) {
        true => others
            .find(|other| registry.references.contains(&other.key) && !is_public(other))
            .map(|other| ("has the private upstream", other)),
        false => others
            .find(|other| other.references.contains(&registry.key) && is_public(other))
            .filter(|_| is_public(old))
            .map(|other| ("is an upstream of the public registry", other)),
    };
    fault.map_or(Ok(()), |(relation, other)| {
        let message = format!("[{}] {relation} [{}]", registry.key.id, other.key.id);
        Err(Error::for_status(500, Some(&message)))
    })
}
