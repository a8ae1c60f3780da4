//! Who is in which group. If both sides said so, an edit of one would be undone by the other.

use std::collections::{HashMap, HashSet};

use provider_core::{Path, Step, Value};

use super::links::{Argument, Link};
use super::object::Object;
use crate::layout::AccountLayout;

/// Takes out of each member's configuration the groups that list that member themselves.
pub fn leave_to_groups(layout: &AccountLayout, objects: &mut [Object<'_>]) {
    let Some(membership) = &layout.membership else {
        return;
    };
    let mut listed = HashSet::new();
    for group in (objects.iter()).filter(|it| it.entry.kind.name == membership.group_type) {
        let (scope, identifier) = (
            &group.entry.scope.keys,
            group.state.get("identifier").text(),
        );
        let members = group.config.get(membership.members).items().iter();
        listed.extend(members.map(|it| (scope, identifier.to_owned(), it.text().to_lowercase())));
    }
    for member in (objects.iter_mut()).filter(|it| it.entry.kind.name == membership.member_type) {
        let scope = &member.entry.scope.keys;
        let key = member
            .state
            .get(membership.member_key)
            .text()
            .to_lowercase();
        let groups = member.config.get(membership.groups).items().iter().cloned();
        let (theirs, own): (Vec<_>, Vec<_>) =
            groups.partition(|it| listed.contains(&(scope, it.text().to_owned(), key.clone())));
        if !theirs.is_empty() {
            member.config.set(membership.groups, Value::List(own));
            // An import finds them all, and the plan would take the member out of the rest.
            member.ignored = Some(membership.groups);
        }
    }
}

/// Makes each group refer to its members, since it can take only those who are in its scope already.
pub fn link(layout: &AccountLayout, objects: &[Object<'_>], links: &mut [Vec<Link>]) {
    let Some(membership) = &layout.membership else {
        return;
    };
    let mut members = HashMap::new();
    for (at, Object { entry, state, .. }) in objects.iter().enumerate() {
        if entry.kind.name == membership.member_type {
            let key = state.get(membership.member_key).text().to_lowercase();
            members.insert((&entry.scope.keys, key), at);
        }
    }
    let all = objects.iter().zip(links);
    for (group, links) in all.filter(|(it, _)| it.entry.kind.name == membership.group_type) {
        let keys = group.config.get(membership.members).items().iter();
        links.extend(keys.enumerate().filter_map(|(at, key)| {
            let to = *members.get(&(&group.entry.scope.keys, key.text().to_lowercase()))?;
            let argument = Some(Argument {
                path: Path([Step::Attribute(membership.members), Step::Index(at)].into()),
                prefix: String::new(),
                attribute: membership.member_key,
            });
            Some(Link { to, argument })
        }));
    }
}
