//! The checks of one object.

use std::collections::BTreeSet;

use provider_core::engine::Stored;
use provider_core::{Document, DocumentExt, Items};

use crate::configuration::{configuration, differences};
use crate::inventory::Entry;
use crate::problem::{Call, Fault};
use crate::session::Session;

#[derive(Default)]
pub struct Findings {
    pub faults: Vec<Fault>,
    /// The paths of the properties that no field declares.
    pub unknown: BTreeSet<String>,
}

pub async fn examine(session: &Session, entry: &Entry) -> Findings {
    let (engine, layout, kind) = (&session.engine, session.layout, &entry.kind);
    let mut findings = Findings::default();
    let reply = match entry.read(engine).await {
        Ok(reply) => reply,
        Err((fault, _)) => {
            findings.faults.push(fault);
            return findings;
        }
    };
    findings.unknown = kind.unknown_properties(&reply);
    findings.unknown.retain(|path| !layout.knows(kind, path));
    match entry.imported(engine, Call::Read, &reply) {
        Ok(stored) => {
            (findings.faults).extend(compare_with_item(session, entry, &reply, &stored));
            let flaw = configuration(engine, layout, kind, &stored).err();
            findings.faults.extend(flaw.map(|(fault, _)| fault));
        }
        Err((fault, _)) => findings.faults.push(fault),
    }
    findings
}

/// An item must agree with the read in all that a plan takes from it.
fn compare_with_item(
    session: &Session,
    entry: &Entry,
    reply: &Document,
    stored: &Stored,
) -> Option<Fault> {
    let kind = &entry.kind;
    let paths = match kind.item_as_reply(&entry.address, &entry.item) {
        Some(item) => match entry.imported(&session.engine, Call::List, &item) {
            Ok(listed) => differences(&kind.block, &listed.value, &stored.value),
            Err((fault, _)) => return Some(fault),
        },
        None => {
            let stamp = match kind.listing?.items {
                Items::Stamped(paths) => paths,
                Items::Whole | Items::Summaries => &[],
            };
            let stamp = stamp.iter().filter(|it| entry.item.at(it) != reply.at(it));
            let name = entry.get("name");
            let is_renamed = !name.is_zero() && name != *stored.value.get("name");
            let paths = stamp.copied().chain(is_renamed.then_some("name"));
            paths.map(str::to_owned).collect()
        }
    };
    (!paths.is_empty()).then_some(Fault::ListDiffers(paths))
}
