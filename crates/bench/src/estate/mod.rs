//! The configurations that are measured: so many objects of each type, in each of some groups.

mod first_gen;
mod platform;
mod sizes;

pub use first_gen::{files_and_trees, first_gen};
pub use platform::{few, mix, one, plain};
pub use sizes::{BLOCKS, EMAILS, SECRETS, Size};

/// The label of every resource, and part of every group's name. A copy of an estate changes it.
pub const NAME: &str = "estate";

#[derive(Clone)]
pub struct Estate {
    /// The last part of the provider's address.
    pub provider: &'static str,
    /// The number of projects or applications.
    groups: usize,
    /// What the resources share, or a whole configuration.
    preamble: String,
    /// Each with the number of its objects in one group.
    kinds: Vec<(&'static Kind, usize)>,
}

struct Kind {
    type_name: &'static str,
    /// The types that must exist first.
    after: &'static [&'static Kind],
    /// In it `{group}` is the number of the object's group, `{n}` its number within the group, and
    /// `{parent}` the number of its parent, which it shares with one other.
    body: &'static str,
}

const NOTHING: Kind = Kind {
    type_name: "harness_nothing",
    after: &[],
    body: r#"identifier = "nothing_{n}""#,
};

impl Estate {
    pub fn floor(objects: usize) -> Self {
        Self {
            provider: "floor",
            groups: 1,
            preamble: String::new(),
            kinds: vec![(&NOTHING, objects)],
        }
    }

    pub fn config(&self) -> String {
        let groups = self.groups;
        let resources = self.kinds.iter().map(|(kind, each)| {
            let body = (kind.body)
                .replace("{group}", &format!("${{count.index % {groups}}}"))
                .replace("{n}", &format!("${{floor(count.index / {groups})}}"))
                .replace("{parent}", &format!("${{floor(count.index / {groups} / 2)}}"));
            let after = Vec::from_iter(kind.after.iter().map(|k| format!("{}.{NAME}", k.type_name)));
            let (type_name, count, after) = (kind.type_name, groups * each, after.join(", "));
            format!("resource {type_name:?} {NAME:?} {{\ncount = {count}\ndepends_on = [{after}]\n{body}\n}}\n")
        });
        self.preamble.clone() + &resources.collect::<String>()
    }
}
