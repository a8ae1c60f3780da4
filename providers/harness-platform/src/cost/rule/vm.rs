use std::collections::BTreeMap;

use provider_core::{Block, Codec, Document, DocumentExt, Json, Resource, Result, Unordered};
use serde_json::json;

use super::Rule;
use super::routing::{Forwarding, ProxyPort, Routes, Through, Web};
use crate::common::objects_at;

use crate::cost::service::id_text;

/// An AutoStopping rule stops virtual machines while they are idle, and starts them when traffic
/// arrives.
#[derive(Resource)]
#[tf(name = "harness_autostopping_rule_vm", calls = Rule::<Machines>, data_source)]
pub(super) struct VmRule {
    #[tf(flatten)]
    rule: Rule<Machines>,
}

#[derive(Block)]
#[tf(under = "service", is = "service.kind = instance", on_read = Self::gather_ports)]
pub(super) struct Machines {
    /// Whether the machines are turned into spot instances.
    #[tf(default = false, lookup, at = "fulfilment", with = FULFILMENT)]
    use_spot: bool,
    /// Which machines it manages.
    #[tf(lookup, at = "routing.instance.filter")]
    filter: Filter,
    #[tf(flatten)]
    web: Web<Routes>,
    /// TCP traffic that keeps the machines up.
    #[tf(merged, lookup, at = "routing.tcp")]
    tcp: Vec<Through<Tcp>>,
    /// The port on the proxy for `ssh`, for `rdp`, and for the `port` of each `forward_rule`.
    #[tf(computed, follows(tcp))]
    connect: BTreeMap<String, i64>,
}

#[derive(Block)]
#[tf(at_least_one_of(vm_ids, tags))]
struct Filter {
    /// The ids that the cloud gave the machines.
    #[tf(at = "ids")]
    vm_ids: Unordered<String>,
    /// The tags that they must have in the cloud.
    #[tf(with = TAGS)]
    tags: Unordered<Tag>,
    /// The regions to look in.
    regions: Unordered<String>,
    /// The zones to look in.
    zones: Unordered<String>,
}

#[derive(Block)]
struct Tag {
    /// The tag's name.
    key: String,
    /// The value that it must have.
    value: String,
}

#[derive(Block)]
struct Tcp {
    /// Passes SSH on.
    #[tf(merged, at = "ssh_conf")]
    ssh: Vec<Ssh>,
    /// Passes Remote Desktop on.
    #[tf(merged, at = "rdp_conf")]
    rdp: Vec<Rdp>,
    #[tf(flatten)]
    others: Forwarding,
}

#[derive(Block)]
struct Ssh {
    #[tf(flatten)]
    source: ProxyPort,
    /// The machine's SSH port.
    #[tf(default = 22, at = "target")]
    port: i64,
}

#[derive(Block)]
struct Rdp {
    #[tf(flatten)]
    source: ProxyPort,
    /// The machine's Remote Desktop port.
    #[tf(default = 3389, at = "target")]
    port: i64,
}

const FULFILMENT: Codec = Codec {
    encode: |is_spot| Ok(if is_spot == true { "spot" } else { "ondemand" }.into()),
    decode: |fulfilment| Ok((fulfilment == "spot").into()),
};

const TAGS: Codec = Codec {
    encode: |tags| {
        let text = |tag: &Json, key| tag.get(key).and_then(Json::as_str).unwrap_or("").to_owned();
        let entry = |tag| (text(tag, "key"), text(tag, "value"));
        let tags = tags.as_array().into_iter().flatten();
        Ok(tags.map(entry).collect())
    },
    decode: |tags| {
        let tag = |(key, value)| json!({"key": key, "value": value});
        Ok((tags.as_object()).map_or_else(|| tags.clone(), |tags| tags.iter().map(tag).collect()))
    },
};

impl Machines {
    fn gather_ports(reply: &mut Document) -> Result<()> {
        let named = ["ssh", "rdp"].into_iter().filter_map(|name| {
            let source = reply.at(&format!("service.routing.tcp.{name}_conf.source"))?;
            Some((name.to_owned(), source.clone()))
        });
        let forwarded = objects_at(reply, "service.routing.tcp.custom_ports")
            .filter_map(|port| Some((id_text(port.at("target")?)?, port.at("source")?.clone())));
        let ports: Document = named.chain(forwarded).collect();
        reply.put("service.connect", ports);
        Ok(())
    }
}
