//! Which scope a reference means.

use provider_core::{Located, Place, Referent, Site, Target, Value};

use super::{ORGANIZATION, PROJECT};

/// What the families call the arguments of a scope.
const ARGUMENTS: [[&str; 2]; 3] = [
    ["org_id", "project_id"],
    ["org", "project"],
    ["org_identifier", "project_identifier"],
];

/// Each level is `""` if the object is above it, and `None` if it is unknown.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    org: Option<&'a str>,
    project: Option<&'a str>,
}

impl<'a> Scope<'a> {
    const ACCOUNT: Self = Self {
        org: Some(""),
        project: Some(""),
    };

    /// `None` if the object has no such arguments.
    pub fn of(object: &'a Value, [org, project]: [&str; 2]) -> Option<Self> {
        let level = |name| Some(object.get(name)).filter(|it| !it.is_unknown());
        object.entries().contains_key(org).then(|| Self {
            org: level(org).map(Value::text),
            project: level(project).map(Value::text),
        })
    }

    /// The referrer's own. A type with no such arguments is of the account.
    fn at(site: &Site<'a>) -> Self {
        let mut scopes = ARGUMENTS.iter().map(|names| Self::of(site.object, *names));
        scopes.find_map(|scope| scope).unwrap_or(Self::ACCOUNT)
    }

    fn organization(self) -> Self {
        Self {
            project: Some(""),
            ..self
        }
    }

    fn place(self) -> Option<Place> {
        let (org, project) = (self.org?, self.project?);
        Some(Place {
            parts: vec![org.to_owned(), project.to_owned()],
            description: match (org, project) {
                ("", _) => "the account".to_owned(),
                (_, "") => format!("the organization `{org}`"),
                _ => format!("the project `{org}/{project}`"),
            },
        })
    }

    /// The object `name` of this very scope.
    fn holding(self, name: &str) -> Option<Located> {
        let (place, name) = (self.place()?, name.to_owned());
        is_literal(&name).then_some(Located::At(Referent { place, name }))
    }

    /// What `text` names from here. With no prefix, that is in this scope.
    pub fn find(self, text: &str) -> Option<Located> {
        if !is_literal(text) {
            return None;
        }
        let Some((prefix, name)) = text.split_once('.') else {
            return self.holding(text);
        };
        let why = match prefix.to_lowercase().as_str() {
            _ if name.is_empty() || name.contains('.') => {
                "It is not an identifier with at most one prefix."
            }
            "account" => return Self::ACCOUNT.holding(name),
            "org" if self.org != Some("") => return self.organization().holding(name),
            "org" => "It names an object of an organization, which one of the account cannot use.",
            _ => "Its prefix is no scope.",
        };
        Some(self.invalid(why))
    }

    /// `why`, with the prefixes that any argument of this scope takes.
    fn invalid(self, why: &str) -> Located {
        let advice = match (self.org, self.project) {
            (Some(""), _) => "`account.` before the identifier",
            (_, Some("")) => "`org.` or `account.` before the identifier",
            _ => {
                "`org.` or `account.` before the identifier, or nothing for an object of the same \
                 project"
            }
        };
        Located::Invalid(format!("{why} Write {advice}."))
    }
}

/// An expression, a runtime input or an address is resolved only when it is used.
fn is_literal(text: &str) -> bool {
    !["<+", "${", "://"].iter().any(|mark| text.contains(mark))
}

pub fn prefixed(site: &Site<'_>) -> Option<Located> {
    Scope::at(site).find(site.text)
}

/// For an argument in which no prefix always means a project.
pub fn prefixed_strictly(site: &Site<'_>) -> Option<Located> {
    let (scope, text) = (Scope::at(site), site.text);
    if scope.project != Some("") || text.contains('.') || !is_literal(text) {
        return scope.find(text);
    }
    let holder = match scope.org {
        Some("") => "the account",
        _ => "an organization",
    };
    Some(scope.invalid(&format!(
        "With no prefix, it names an object of a project, which one of {holder} cannot use."
    )))
}

/// A prefix is not expected here, and is left for Harness to judge.
pub fn in_own_scope(site: &Site<'_>) -> Option<Located> {
    (!site.text.contains('.')).then(|| Scope::at(site).holding(site.text))?
}

/// At the `level` that another argument gives, or else in the referrer's own scope.
pub fn at_level(site: &Site<'_>, level: &Value) -> Option<Located> {
    let scope = match level.text().to_lowercase().as_str() {
        _ if level.is_unknown() || site.text.contains('.') => return None,
        "account" => Scope::ACCOUNT,
        "organization" | "organisation" | "org" => Scope::at(site).organization(),
        _ => Scope::at(site),
    };
    scope.holding(site.text)
}

/// In the scope that the sibling `path` gives as `ACCOUNT/ORG/PROJECT`, or else in the registry's.
pub fn in_space(site: &Site<'_>, path: &str) -> Option<Located> {
    let given = Some(site.block.get(path)).filter(|space| !space.is_zero());
    let Value::String(space) = given.unwrap_or(site.object.get("parent_ref")) else {
        return None;
    };
    let mut levels = space.split('/').skip(1);
    let [org, project] = [(); 2].map(|()| levels.next().or(Some("")));
    Scope { org, project }.holding(site.text)
}

/// In the scope of its parent, which the first of `arguments` that is set names.
pub fn under(site: &Site<'_>, noun: &str, arguments: &[&str]) -> Option<Located> {
    let holders = [site.block, site.object].into_iter();
    let mut parents = holders.flat_map(|holder| arguments.iter().map(|name| holder.get(name)));
    let parent = parents.find(|it| !it.is_zero())?.text();
    let located = Scope::at(site).find(parent).filter(|_| !parent.is_empty());
    let Located::At(Referent { mut place, name }) = located? else {
        return None;
    };
    place.description = format!("the {noun} `{name}` of {}", place.description);
    place.parts.push(name);
    let name = site.text.to_owned();
    (is_literal(&name) && !name.contains('.')).then_some(Located::At(Referent { place, name }))
}

/// In the object of the account that the `argument` names.
pub fn in_parent(site: &Site<'_>, argument: &str) -> Option<Located> {
    let parent = Some(site.object.get(argument).text()).filter(|it| !it.is_empty())?;
    let place = Place {
        parts: vec![parent.to_owned()],
        description: format!("`{parent}`"),
    };
    let name = site.text.to_owned();
    Some(Located::At(Referent { place, name }))
}

/// For a name that is unique in the account.
pub fn anywhere(site: &Site<'_>) -> Option<Located> {
    Scope::ACCOUNT.holding(site.text)
}

/// A project of the organization beside it.
pub fn project(site: &Site<'_>) -> Option<Located> {
    let scope = (ARGUMENTS.iter()).find_map(|names| Scope::of(site.block, *names))?;
    (scope.org != Some("")).then(|| scope.organization().holding(site.text))?
}

/// The project or the organization that a place is in.
pub fn container(place: &Place) -> Option<(&'static Target, Referent)> {
    let (target, scope, name) = match place.parts.as_slice() {
        [org, project, ..] if !project.is_empty() => {
            let scope = Scope {
                org: Some(org),
                project: Some(""),
            };
            (&PROJECT, scope, project)
        }
        [org, ..] if !org.is_empty() => (&ORGANIZATION, Scope::ACCOUNT, org),
        _ => return None,
    };
    let (place, name) = (scope.place()?, name.clone());
    Some((target, Referent { place, name }))
}
