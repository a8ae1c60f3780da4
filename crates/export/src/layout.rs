//! What a provider says of its account as a whole, which no one type's declaration can.
//!
//! A type's name with a final `*` stands for all types of that prefix.

use provider_core::Value;
use provider_core::engine::ResourceType;

pub struct AccountLayout {
    /// The scopes below the account, from the top.
    pub levels: &'static [Level],
    /// Arguments of lists, each with the only types whose objects have such a list. By default, all
    /// that the argument may refer to have one.
    pub parents: &'static [(&'static str, &'static [&'static str])],
    /// The arguments of lists whose parent may be in a scope above its children's.
    pub inherited: &'static [&'static str],
    pub fixed: &'static [Fixed],
    /// Pairs of types. All that the first manages is in the second's objects too, so it is exported
    /// only where the second is not.
    pub covered: &'static [(&'static str, &'static str)],
    pub overlaps: &'static [Overlap],
    /// Whether an object of this type is one that the server has made, though its list shows it.
    pub is_built_in: fn(&str, &Value) -> bool,
    /// Types whose objects are versions of one identifier, each with the flag of the version that
    /// must be created first and destroyed last.
    pub versioned: &'static [(&'static str, &'static str)],
    /// The families that every account has. Another may be unlicensed or not installed.
    pub essential: &'static [&'static str],
    /// The flags that the server may turn on if they are omitted, so that `false` must be written.
    pub on_by_default: &'static [&'static str],
    pub in_git: Option<InGit>,
    pub upload: Option<Upload>,
    /// The properties that many replies have, and that no type has a use for.
    pub bookkeeping: &'static [&'static str],
    /// Types, each with the further properties of its replies that we know and no argument stands for.
    pub known: &'static [(&'static str, &'static [&'static str])],
    pub membership: Option<Membership>,
    pub caller: Option<Caller>,
    /// The data source that gives the account's id, and its attribute.
    pub account_id: Option<(&'static str, &'static str)>,
    /// What every summary says of the objects that no list has.
    pub unlisted: Option<&'static str>,
}

/// A kind of scope, such as the organization.
pub struct Level {
    pub noun: &'static str,
    pub type_name: &'static str,
    /// Its attribute that other objects hold.
    pub key: &'static str,
    /// What they call it.
    pub arguments: &'static [&'static str],
    /// How an object in such a scope refers to one in the scope just above.
    pub prefix_above: &'static str,
    /// The server's own, each by its keys from the top. Only their contents are exported.
    pub built_in: &'static [&'static [&'static str]],
    /// Whether its list shows those.
    pub lists_built_in: bool,
}

/// The kind of object that a type is listed under. The list's further arguments are the parent's
/// attributes of the same names.
#[derive(Clone, Copy)]
pub(crate) struct Parent {
    /// The children's argument that names the parent.
    pub argument: &'static str,
    pub types: &'static [&'static str],
    pub attribute: &'static str,
    pub may_be_above: bool,
}

/// An argument of a list that is neither a scope nor a parent, and is not to take each allowed value.
pub struct Fixed {
    pub type_name: &'static str,
    pub argument: &'static str,
    pub filler: Filler,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filler {
    /// Each of these in turn.
    Each(&'static [&'static str]),
    /// The account and the scope's keys, with slashes between them.
    ScopePath,
    /// Nothing, for which the list gives all objects.
    Nothing,
}

/// An object of `type_name` is left out if it shares a key with one of `with` in its scope, since
/// the two would manage the same thing.
pub struct Overlap {
    pub type_name: &'static str,
    pub keys: fn(&Value) -> Vec<String>,
    pub with: &'static str,
    pub their_keys: fn(&Value) -> Vec<String>,
}

/// A group lists its members, and each of those lists its groups. An export leaves it to the group.
pub struct Membership {
    pub group_type: &'static str,
    /// The group's argument, which holds the members' `member_key`.
    pub members: &'static str,
    pub member_type: &'static str,
    pub member_key: &'static str,
    /// The member's argument, which holds the groups' identifiers.
    pub groups: &'static str,
}

/// How to find the user whose key is in use, whom a module must not be able to remove.
pub struct Caller {
    pub data_source: &'static str,
    pub type_name: &'static str,
    /// An attribute of both.
    pub key: &'static str,
}

/// How an object says that its definition is in Git.
pub struct InGit {
    pub block: &'static str,
    /// The argument of that block which is set only then.
    pub path: &'static str,
}

/// A type that takes its content, which need not be text, from a local file.
pub struct Upload {
    pub type_name: &'static str,
    pub content: &'static str,
    /// The argument that names the local file.
    pub path: &'static str,
    /// Where a reply has the bytes in Base64, if `content` is not exactly them.
    pub bytes: &'static str,
}

impl AccountLayout {
    /// What the last of the list's arguments refers to, unless that is a scope.
    pub(crate) fn parent_of(&self, kind: &ResourceType) -> Option<Parent> {
        let argument = *kind.listing?.by.last()?;
        if self.is_scope(argument) || self.filler(kind, argument).is_some() {
            return None;
        }
        let target = kind.block.field(argument)?.targets().first()?;
        let narrowed = self.parents.iter().find(|(name, _)| *name == argument);
        Some(Parent {
            argument,
            types: narrowed.map_or(target.types, |(_, types)| types),
            attribute: target.by.first()?,
            may_be_above: self.inherited.contains(&argument),
        })
    }

    pub(crate) fn filler(&self, kind: &ResourceType, argument: &str) -> Option<Filler> {
        let is_it = |it: &&Fixed| matches(it.type_name, kind.name) && it.argument == argument;
        self.fixed.iter().find(is_it).map(|fixed| fixed.filler)
    }

    pub(crate) fn is_level(&self, kind: &ResourceType) -> bool {
        self.levels.iter().any(|level| level.type_name == kind.name)
    }

    pub(crate) fn is_scope(&self, argument: &str) -> bool {
        (self.levels.iter()).any(|level| level.arguments.contains(&argument))
    }

    /// Whether a property that no field declares is known all the same.
    pub(crate) fn knows(&self, kind: &ResourceType, path: &str) -> bool {
        let name = path.rsplit('.').next().unwrap_or(path);
        let mut own = self.known.iter().filter(|it| matches(it.0, kind.name));
        self.bookkeeping.contains(&name)
            || self.is_scope(name)
            || own.any(|(_, paths)| paths.contains(&path))
    }

    pub(crate) fn upload_of(&self, kind: &ResourceType) -> Option<&Upload> {
        self.upload.as_ref().filter(|it| it.type_name == kind.name)
    }
}

impl Parent {
    pub(crate) fn may_be(&self, kind: &ResourceType) -> bool {
        self.types.iter().any(|it| matches(it, kind.name))
    }
}

pub(crate) fn matches(pattern: &str, name: &str) -> bool {
    match pattern.strip_suffix('*') {
        Some(prefix) => name.starts_with(prefix),
        None => name == pattern,
    }
}
