//! The objects to write: each read if its list holds too little, and each under one type only.

use std::collections::HashSet;

use base64::prelude::*;
use provider_core::{DocumentExt, Value};

use crate::configuration::configuration;
use crate::inventory::Entry;
use crate::layout::{AccountLayout, Overlap, matches};
use crate::problem::{Call, Flaw, Problem};
use crate::session::{Session, each};

pub struct Object<'a> {
    pub entry: &'a Entry,
    /// The entry's position in the inventory.
    pub position: usize,
    pub state: Value,
    pub config: Value,
    /// The content of an [`Upload`](crate::Upload), if the state's text is not exactly that.
    pub bytes: Option<Vec<u8>>,
    /// An argument of which `config` has less than the state, since another object manages the rest.
    pub ignored: Option<&'static str>,
}

impl Object<'_> {
    /// The keys of the scope that it is, if it is one.
    pub fn as_scope(&self, layout: &AccountLayout) -> Option<Vec<String>> {
        let level = (layout.levels.iter()).find(|it| it.type_name == self.entry.kind.name)?;
        let own = self.state.get(level.key).text().to_owned();
        Some([self.entry.scope.keys.clone(), vec![own]].concat())
    }
}

/// They are in an order that does not depend on the server's.
pub async fn read_all<'a>(
    session: &Session,
    entries: &'a [Entry],
    problems: &mut Vec<Problem>,
) -> Vec<Object<'a>> {
    let mut wanted = Vec::from_iter(entries.iter().enumerate().filter(|(_, it)| it.is_wanted));
    wanted.sort_by_key(|&(_, entry)| (&entry.scope.keys, entry.kind.name, &entry.id));
    let reads = (wanted.iter()).map(|&(position, entry)| read(session, entry, position));
    let mut objects = Vec::new();
    for ((_, entry), outcome) in wanted.iter().zip(each("Reading", reads).await) {
        match outcome {
            Ok(object) if (session.layout.is_built_in)(entry.kind.name, &object.state) => {}
            Ok(object) => objects.push(object),
            Err(flaw) => problems.push(entry.problem(flaw)),
        }
    }
    for overlap in session.layout.overlaps {
        drop_overlapping(session.layout, overlap, &mut objects);
    }
    objects
}

async fn read<'a>(
    session: &Session,
    entry: &'a Entry,
    position: usize,
) -> Result<Object<'a>, Flaw> {
    let (engine, layout, kind) = (&session.engine, session.layout, &entry.kind);
    let (call, reply) = match kind.item_as_reply(&entry.address, &entry.item) {
        Some(reply) => (Call::List, reply),
        None => (Call::Read, entry.read(engine).await?),
    };
    let stored = entry.imported(engine, call, &reply)?;
    let bytes = (layout.upload_of(kind)).and_then(|upload| reply.text_at(upload.bytes));
    Ok(Object {
        entry,
        position,
        config: configuration(engine, layout, kind, &stored)?,
        state: stored.value,
        bytes: bytes.and_then(|text| BASE64_STANDARD.decode(text).ok()),
        ignored: None,
    })
}

fn drop_overlapping(layout: &AccountLayout, overlap: &Overlap, objects: &mut Vec<Object<'_>>) {
    let mut taken = HashSet::new();
    for object in objects.iter() {
        let type_name = object.entry.kind.name;
        if type_name != overlap.type_name && matches(overlap.with, type_name) {
            let scope = (object.as_scope(layout)).unwrap_or(object.entry.scope.keys.clone());
            let keys = (overlap.their_keys)(&object.state).into_iter();
            taken.extend(keys.map(|key| (scope.clone(), key)));
        }
    }
    objects.retain(|Object { entry, state, .. }| {
        let is_taken = |key: String| taken.contains(&(entry.scope.keys.clone(), key));
        entry.kind.name != overlap.type_name || !(overlap.keys)(state).into_iter().any(is_taken)
    });
}
