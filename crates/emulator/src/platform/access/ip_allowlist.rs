//! The addresses that may reach the account. The emulator turns nobody away.

use std::net::IpAddr;

use serde::Deserialize;
use serde_json::json;

use crate::platform::call::Call;
use crate::platform::crud;
use crate::platform::error::{Error, Result};
use crate::platform::fields::{Common, as_set, one_of, required};
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list::{self, Listing, Paging};
use crate::platform::scope::Scope;
use crate::platform::store::Object;

const GONE: Refusal = Refusal(
    Error::not_found_400,
    "IP Allowlist config with identifier [{id}] not found.",
);

pub(in crate::platform) static IP_ALLOWLIST: Kind = Kind {
    name: "ip_allowlist",
    routes: &[
        ("GET /v1/ip-allowlist", list::list),
        ("POST /v1/ip-allowlist", crud::create),
        ("GET /v1/ip-allowlist/{id}", crud::get),
        ("PUT /v1/ip-allowlist/{id}", crud::update),
        ("DELETE /v1/ip-allowlist/{id}", crud::delete),
    ],
    listing: Listing::new(Paging::V1, ""),
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "IP Allowlist config with identifier [{id}] already exists.",
    ),
    parse,
    view: |_, entry| json!({"ip_allowlist_config": entry.fields, "created": entry.created, "updated": entry.updated}),
    ..Kind::BASE
};

#[derive(Deserialize)]
struct Body {
    ip_allowlist_config: Entry,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(flatten)]
    common: Common,
    ip_address: Option<String>,
    allowed_source_type: Option<Vec<String>>,
    enabled: Option<bool>,
}

fn parse(call: &Call) -> Result<Object> {
    let body = call.body::<Body>()?.ip_allowlist_config;
    let address = required("ip_address", &body.ip_address)?;
    if !is_address_or_block(address) {
        return Err(Error::invalid(format!(
            "IP Address [{address}] is invalid. Please pass a valid IPv4 or IPv6 address/block."
        )));
    }
    let sources = body
        .allowed_source_type
        .filter(|requested| !requested.is_empty());
    let sources = sources.map_or_else(|| vec!["API".to_owned(), "UI".to_owned()], as_set);
    for source in &sources {
        one_of("allowed_source_type", Some(source), &["UI", "API"])?;
    }
    let mut entry = body.common.object(&IP_ALLOWLIST, &Scope::ACCOUNT)?;
    entry.fields = entry.pick(&["identifier", "name", "description", "tags"]);
    Ok(entry.with(json!({"ip_address": address, "allowed_source_type": sources, "enabled": body.enabled.unwrap_or_default()})))
}

fn is_address_or_block(text: &str) -> bool {
    let (address, prefix) = text.split_once('/').unwrap_or((text, "0"));
    match (address.parse::<IpAddr>(), prefix.parse::<u8>()) {
        (Ok(address), Ok(prefix)) => prefix <= if address.is_ipv4() { 32 } else { 128 },
        _ => false,
    }
}
