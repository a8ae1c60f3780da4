//! What each object refers to among the others. The CLI orders its creates and deletes by that.

use std::collections::HashMap;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use provider_core::Path;
use provider_core::schema::Reference;

use super::membership;
use super::object::Object;
use crate::layout::AccountLayout;

pub struct Link {
    /// The position of the object that is referred to.
    pub to: usize,
    /// `None` if no argument can show it, as when it is inside YAML.
    pub argument: Option<Argument>,
}

/// An argument that is `prefix`, and then an attribute of the other object.
pub struct Argument {
    pub path: Path,
    pub prefix: String,
    pub attribute: &'static str,
}

/// The links of each object. They form no cycle.
pub fn of(layout: &AccountLayout, objects: &[Object<'_>]) -> Vec<Vec<Link>> {
    let mut finder = Finder::new(layout, objects);
    let mut links = Vec::from_iter(objects.iter().map(|object| finder.links(object)));
    membership::link(layout, objects, &mut links);
    break_cycles(layout, objects, &mut links);
    links
}

/// The types of a target, the attributes that name its objects, and those that place them.
type Sought = [&'static [&'static str]; 3];

/// A place and a name, with the positions of the objects that have them.
type Named = HashMap<(Vec<String>, String), Vec<usize>>;

struct Finder<'a> {
    objects: &'a [Object<'a>],
    /// The objects that are scopes, by their keys from the top.
    scopes: HashMap<Vec<String>, usize>,
    /// By their positions in the inventory.
    listed: HashMap<usize, usize>,
    /// The versions that come before the others, by type, scope and identifier.
    first_versions: HashMap<(&'a str, &'a [String], &'a str), usize>,
    named: HashMap<Sought, Named>,
}

impl<'a> Finder<'a> {
    fn new(layout: &AccountLayout, objects: &'a [Object<'a>]) -> Self {
        let mut finder = Self {
            objects,
            scopes: HashMap::new(),
            listed: HashMap::new(),
            first_versions: HashMap::new(),
            named: HashMap::new(),
        };
        for (at, object) in objects.iter().enumerate() {
            finder.listed.insert(object.position, at);
            (finder.scopes).extend(object.as_scope(layout).map(|keys| (keys, at)));
            if is_first_version(layout, object) {
                finder.first_versions.insert(version_key(object), at);
            }
        }
        finder
    }

    /// Where two links are for one argument, the first is written.
    fn links(&mut self, object: &'a Object<'a>) -> Vec<Link> {
        let (entry, mut links) = (object.entry, Vec::new());
        for reference in entry.kind.block.all_references(&object.config) {
            links.extend(self.by_reference(&reference));
        }
        let keys = &entry.scope.keys;
        let mut outer = (1..=keys.len()).rev().filter_map(|end| keys.get(..end));
        let scope = outer.find_map(|keys| self.scopes.get(keys));
        let first_version = self.first_versions.get(&version_key(object));
        let parent = entry.parent.and_then(|parent| self.listed.get(&parent));
        let unseen = [scope, parent, first_version].into_iter().flatten();
        links.extend(unseen.map(|&to| Link { to, argument: None }));
        links
    }

    fn by_reference(&mut self, reference: &Reference) -> Vec<Link> {
        let (target, objects) = (reference.target, self.objects);
        let Ok(referent) = &reference.referent else {
            return Vec::new();
        };
        let within = target.within.get(..referent.place.parts.len());
        let within = within.unwrap_or(target.within);
        let sought = [target.types, target.by, within];
        let named = self.named.entry(sought).or_insert_with(|| {
            let mut named = Named::new();
            for (at, Object { entry, state, .. }) in objects.iter().enumerate() {
                for by in target.by.iter().filter(|_| target.covers(entry.kind.name)) {
                    // A parent may be written with a prefix.
                    let bare = |name| state.get(name).text().rsplit('.').next().map(str::to_owned);
                    let place = within.iter().copied().filter_map(bare).collect();
                    let name = state.get(by).text().to_owned();
                    named.entry((place, name)).or_default().push(at);
                }
            }
            named
        });
        let place = referent.place.parts.iter().take(within.len()).cloned();
        let found = named.get(&(place.collect(), referent.name.clone()));
        let link = |&to: &usize| {
            let Object { entry, state, .. } = objects.get(to)?;
            let attribute = reference.names(entry.kind.name, state)?;
            let is_shown = reference.is_whole && reference.text.ends_with(&referent.name);
            let argument = is_shown.then(|| Argument {
                path: reference.path.clone(),
                prefix: reference.prefix().to_owned(),
                attribute,
            });
            Some(Link { to, argument })
        };
        found.into_iter().flatten().filter_map(link).collect()
    }
}

fn version_key<'a>(object: &'a Object<'a>) -> (&'a str, &'a [String], &'a str) {
    let (entry, identifier) = (object.entry, object.state.get("identifier").text());
    (entry.kind.name, &entry.scope.keys, identifier)
}

fn is_first_version(layout: &AccountLayout, object: &Object<'_>) -> bool {
    (layout.versioned.iter()).any(|(type_name, flag)| {
        *type_name == object.entry.kind.name && !object.state.get(flag).is_zero()
    })
}

/// Among objects that refer to each other, only the links to earlier ones stay. An object counts as
/// later than its scope, its parent and its first version, so those links always stay.
fn break_cycles(layout: &AccountLayout, objects: &[Object<'_>], links: &mut [Vec<Link>]) {
    let mut graph = DiGraph::<(), (), usize>::with_capacity(links.len(), 0);
    for _ in 0..links.len() {
        graph.add_node(());
    }
    for (from, links) in links.iter().enumerate() {
        for link in links {
            graph.add_edge(NodeIndex::new(from), NodeIndex::new(link.to), ());
        }
    }
    let mut components = HashMap::new();
    for (component, nodes) in kosaraju_scc(&graph).into_iter().enumerate() {
        components.extend(nodes.into_iter().map(|node| (node.index(), component)));
    }
    let by_position: HashMap<_, _> = objects.iter().map(|it| (it.position, it)).collect();
    let rank = |at: usize| {
        let object = objects.get(at)?;
        let parent = |it: &&Object<'_>| by_position.get(&it.entry.parent?).copied();
        Some((
            !layout.is_level(&object.entry.kind),
            object.entry.scope.keys.len(),
            std::iter::successors(Some(object), parent).count(),
            !is_first_version(layout, object),
            at,
        ))
    };
    for (from, links) in links.iter_mut().enumerate() {
        let is_apart = |to: usize| components.get(&to) != components.get(&from);
        links.retain(|link| is_apart(link.to) || rank(link.to) < rank(from));
    }
}
