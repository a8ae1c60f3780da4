//! Lists: which objects, in what order, and in which of the page shapes.

use serde_json::{Value, json};

use super::call::Call;
use super::error::{Error, Result};
use super::scope::Scope;
use super::store::Object;

/// The handler of a list whose filters are all in the query.
pub(super) fn list(call: &mut Call) -> Result {
    let objects = Filter::from_query(call)?.select(call);
    call.kind.listing.paging.views(call, objects)
}

/// The query parameters of a kind's list.
#[derive(Clone, Copy)]
pub(super) struct Listing {
    pub paging: Paging,
    pub identifiers: &'static str,
    /// The flag that adds the scopes above.
    pub parents: &'static str,
    /// The flag that adds the scopes below.
    pub children: &'static str,
    /// Whether the filter by identifier ignores case.
    pub ignores_case: bool,
}

impl Listing {
    pub const fn new(paging: Paging, identifiers: &'static str) -> Self {
        Self {
            paging,
            identifiers,
            parents: "",
            children: "",
            ignores_case: false,
        }
    }
}

pub(super) struct Filter {
    pub scope: Scope,
    pub parent: Option<String>,
    /// Empty for any.
    pub identifiers: Vec<String>,
    pub search: Option<String>,
    pub parents: bool,
    pub children: bool,
}

impl Filter {
    /// The scope and parent are those of the kind's `key`, as for a read.
    pub fn from_query(call: &Call) -> Result<Self> {
        let key = call.key()?;
        Ok(Self {
            parent: key.parent,
            ..Self::within(call, key.scope)
        })
    }

    pub fn within(call: &Call, scope: Scope) -> Self {
        let listing = call.kind.listing;
        Self {
            scope,
            parent: None,
            identifiers: call
                .request
                .query_all(listing.identifiers)
                .into_iter()
                .map(str::to_owned)
                .collect(),
            search: call
                .query(if call.is_v1() {
                    "search_term"
                } else {
                    "searchTerm"
                })
                .map(str::to_owned),
            parents: call.flag(listing.parents),
            children: call.flag(listing.children),
        }
    }

    /// The visible objects of the call's kind that pass, in the order asked for or else newest first.
    pub fn select<'a>(&self, call: &'a Call) -> Vec<&'a Object> {
        let mut objects: Vec<_> = call
            .all(call.kind)
            .filter(|object| self.admits(call, object))
            .collect();
        let (field, ascending) = order(call);
        match field {
            "name" => objects.sort_by_key(|object| object.text("name").to_lowercase()),
            "identifier" | "slug" => {
                objects.sort_by(|a, b| a.text("identifier").cmp(b.text("identifier")))
            }
            "lastModifiedAt" | "lastUpdatedAt" | "updated" => {
                objects.sort_by_key(|object| object.last_write)
            }
            _ => objects.sort_by_key(|object| object.first_write),
        }
        if !ascending {
            objects.reverse();
        }
        objects
    }

    pub fn admits(&self, call: &Call, object: &Object) -> bool {
        let (scope, identifier) = (&object.key.scope, object.text("identifier"));
        let in_scope = *scope == self.scope
            || (self.parents && scope.contains(&self.scope))
            || (self.children && self.scope.contains(scope));
        let is_named = |wanted: &String| {
            wanted == identifier
                || (call.kind.listing.ignores_case && wanted.eq_ignore_ascii_case(identifier))
        };
        let mentions = |term: &String| {
            let tags = object.get("tags").as_object().into_iter().flatten();
            let tags =
                tags.flat_map(|(key, value)| [key.as_str(), value.as_str().unwrap_or_default()]);
            [identifier, object.text("name")]
                .into_iter()
                .chain(tags)
                .any(|text| text.to_lowercase().contains(&term.to_lowercase()))
        };
        in_scope
            && (self.parent.is_none() || self.parent == object.key.parent)
            && (self.identifiers.is_empty() || self.identifiers.iter().any(is_named))
            && self.search.as_ref().is_none_or(mentions)
    }
}

/// Whether a value passes a filter that lists the values wanted, or is empty for any.
pub(super) fn is_among(wanted: &[impl AsRef<str>], value: &str) -> bool {
    wanted.is_empty() || wanted.iter().any(|wanted| wanted.as_ref() == value)
}

/// The field to sort on, and whether upwards: from `name,ASC`, or from two parameters under `/v1`.
fn order<'a>(call: &Call<'a>) -> (&'a str, bool) {
    let Some(sort) = call.query("sort").or(call.query("sortOrders")) else {
        return ("createdAt", false);
    };
    let usual = if call.is_v1() {
        call.query("order").unwrap_or("DESC")
    } else {
        "ASC"
    };
    let (field, direction) = sort.split_once(',').unwrap_or((sort, usual));
    (field, direction.eq_ignore_ascii_case("ASC"))
}

#[derive(Clone, Copy)]
pub(super) struct Paging {
    pub page: &'static str,
    pub size: &'static str,
    pub default: usize,
    pub max: usize,
    pub shape: PageShape,
}

#[derive(Clone, Copy)]
pub(super) enum PageShape {
    /// With `pageIndex` and `totalItems`.
    Harness,
    /// With `number` and `totalElements`.
    Spring,
    /// A bare array, with the counts in headers.
    V1,
    /// The same, with the policy service's names for the headers.
    Policy,
    /// A bare array with no counts, whose pages count from 1.
    Code,
    /// With `pageCount`, and the items under this name.
    Flags(&'static str),
}

impl Paging {
    /// Harness declares a maximum of 100 here, but does not check it.
    pub const INDEXED: Self = Self {
        page: "pageIndex",
        size: "pageSize",
        default: 50,
        max: usize::MAX,
        shape: PageShape::Harness,
    };
    pub const V1: Self = Self {
        page: "page",
        size: "limit",
        default: 30,
        max: 100,
        shape: PageShape::V1,
    };

    /// By `page` and `size`.
    pub const fn sized(default: usize) -> Self {
        Self {
            page: "page",
            size: "size",
            default,
            ..Self::INDEXED
        }
    }

    pub const fn at_most(self, max: usize) -> Self {
        Self { max, ..self }
    }

    pub const fn spring(self) -> Self {
        Self {
            shape: PageShape::Spring,
            ..self
        }
    }

    /// The page asked for, of objects shown as a read shows them.
    pub fn views(self, call: &Call, objects: Vec<&Object>) -> Result {
        self.reply(call, objects, |object| call.view(object))
    }

    /// The page asked for.
    pub fn reply<T>(self, call: &Call, all: Vec<T>, show: impl Fn(T) -> Value) -> Result {
        let number = |name, default| match call.query(name) {
            Some(text) => text
                .parse::<usize>()
                .map_err(|_| Error::field(name, "must be a number, 0 or more")),
            None => Ok(default),
        };
        let (page, size) = (number(self.page, 0)?, number(self.size, self.default)?);
        let page = match self.shape {
            PageShape::Code => page.saturating_sub(1),
            _ => page,
        };
        if size == 0 {
            return Err(Error::argument("Page size must not be less than one!"));
        }
        if size > self.max {
            return Err(Error::field(
                self.size,
                format!("must be less than or equal to {}", self.max),
            ));
        }
        let (total, pages) = (all.len(), all.len().div_ceil(size));
        let content: Vec<_> = all
            .into_iter()
            .skip(page.saturating_mul(size))
            .take(size)
            .map(show)
            .collect();
        let count = content.len();
        match self.shape {
            PageShape::Harness => call.ok(json!({
                "content": content, "pageIndex": page, "pageSize": size, "pageItemCount": count,
                "totalItems": total, "totalPages": pages, "empty": count == 0,
            })),
            PageShape::Spring => call.ok(json!({
                "content": content, "number": page, "size": size, "numberOfElements": count, "totalElements": total,
                "totalPages": pages, "first": page == 0, "last": page.saturating_add(1) >= pages, "empty": count == 0,
            })),
            PageShape::Code => call.ok(content.into()),
            PageShape::Flags(name) => call.ok(json!({
                name: content, "pageIndex": page, "pageSize": size, "itemCount": total, "pageCount": pages,
            })),
            PageShape::Policy => Ok(call
                .ok(content.into())?
                .with_header("x-total-items", &total.to_string())
                .with_header("x-total-pages", &pages.to_string())
                .with_header("x-page-index", &page.to_string())
                .with_header("x-page-size", &size.to_string())),
            PageShape::V1 => Ok(call
                .ok(content.into())?
                .with_header("x-total-elements", &total.to_string())
                .with_header("x-page-number", &page.to_string())
                .with_header("x-page-size", &size.to_string())),
        }
    }
}
