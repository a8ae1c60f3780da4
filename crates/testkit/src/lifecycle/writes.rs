//! Telling the subject's requests from those of the resources that it needs.

use std::collections::BTreeSet;

use harness_emulator::Exchange;

use super::server_state::is_in_word;
use crate::{Instance, State};

/// The `writes` that name the subject as it is in one of `states`. The others come in no fixed
/// order, and are in their own types' transcripts.
pub fn of_subject<'a>(
    writes: &[&'a Exchange],
    subject: &str,
    states: [&State; 2],
) -> Vec<&'a Exchange> {
    let (mut own, mut others) = (BTreeSet::new(), BTreeSet::new());
    for (address, instance) in states.into_iter().flat_map(State::instances) {
        let found = if address == subject {
            &mut own
        } else {
            &mut others
        };
        found.extend(names(instance));
    }
    let naming = |wanted: BTreeSet<&str>| -> Vec<_> {
        let named = |write: &&Exchange| wanted.iter().any(|name| mentions(write, name));
        writes.iter().copied().filter(named).collect()
    };
    let unambiguous = naming(&own - &others);
    if unambiguous.is_empty() {
        naming(own)
    } else {
        unambiguous
    }
}

fn names(instance: &Instance) -> impl Iterator<Item = &str> {
    let attributes = ["id", "identifier", "name", "flag_name", "segment_name"].into_iter();
    (attributes.filter_map(|name| instance.get(name).as_str())).filter(|name| !name.is_empty())
}

fn mentions(write: &Exchange, name: &str) -> bool {
    let query = write.query.iter().map(|(_, value)| value);
    [&write.path, &write.body]
        .into_iter()
        .chain(query)
        .any(|text| {
            text.match_indices(name).any(|(start, _)| {
                let (before, rest) = text.split_at(start);
                let after = rest.strip_prefix(name).unwrap_or_default();
                !before.ends_with(is_in_word) && !after.starts_with(is_in_word)
            })
        })
}
