//! What the descriptions say of each operation.

use crate::Git;
use crate::service::Service;

/// One method on one path. `openapi/common.yaml` explains the fields.
pub struct Operation {
    pub id: &'static str,
    pub method: &'static str,
    pub path: &'static str,
    pub(crate) service: &'static Service,
    pub(crate) about: &'static [&'static str],
    pub(crate) level: Level,
    pub(crate) address: Option<&'static [&'static str]>,
    pub(crate) parameters: &'static [Parameter],
    pub(crate) git: &'static [(&'static str, GitField)],
    pub(crate) paging: Option<(&'static str, &'static str)>,
    pub(crate) read_only: bool,
    pub(crate) secret_reply: bool,
    pub(crate) routing_id: bool,
    /// The media type of its body.
    pub(crate) takes: Option<&'static str>,
    pub(crate) body: BodyRules,
    pub(crate) content: Content,
    pub(crate) reply: ReplyRules,
}

type GitField = fn(&Git) -> Option<String>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Level {
    Account,
    Org,
    Project,
}

pub(crate) struct Parameter {
    pub name: &'static str,
    /// Its name in Rust.
    pub argument: &'static str,
    pub place: Place,
    pub required: bool,
    pub constant: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Path,
    Query,
    Header,
}

/// Keys, each with the argument whose value it gets.
pub(crate) type Additions = &'static [(&'static str, &'static str)];

pub(crate) struct BodyRules {
    pub wrapper: Option<&'static str>,
    pub only: &'static [&'static str],
    pub without: &'static [&'static str],
    pub add: Additions,
    /// A JSON object.
    pub constants: &'static str,
    pub keep_empties: bool,
}

pub(crate) struct ReplyRules {
    pub wrapper: Option<&'static str>,
    pub lift: &'static [&'static str],
    pub add: Additions,
    pub requires: Option<&'static str>,
    pub partial: bool,
}

/// What a successful reply carries, and the JSON pointer to that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Content {
    Nothing,
    Object(&'static str),
    List(&'static str),
    Text(&'static str),
    /// Bytes of this media type.
    File(&'static str),
}

impl Operation {
    /// Whether this is the read of one object, and not a list.
    pub(crate) fn reads_one(&self) -> bool {
        // The path of one of FME's lists ends with its parent.
        let is_list = self.service.paging.by_offset && matches!(self.content, Content::List(_));
        self.method == "GET" && self.path.ends_with('}') && !is_list
    }

    /// Whether its reply holds all that a read of the object would.
    pub(crate) const fn returns_object(&self) -> bool {
        matches!(self.content, Content::Object(_)) && !self.reply.partial
    }

    /// The names under which the account, the organization and the project go in the query or in
    /// headers, as far as they do.
    pub(crate) fn address_names(&self) -> &'static [&'static str] {
        self.address.unwrap_or(self.service.address)
    }

    /// Its path, with `/orgs/{org}/projects/{project}` in it if the service takes the scope there
    /// and as far as `depth` goes.
    pub(crate) fn path_at(&self, depth: usize) -> String {
        let prefix = self.service.scope_in_path_after;
        match prefix.and_then(|prefix| Some((prefix, self.path.strip_prefix(prefix)?))) {
            Some((prefix, rest)) => {
                let levels = ["/orgs/{org}", "/projects/{project}"].into_iter();
                format!("{prefix}{}{rest}", String::from_iter(levels.take(depth)))
            }
            None => self.path.to_owned(),
        }
    }

    /// Its path at the deepest scope that it takes.
    pub fn deepest_path(&self) -> String {
        self.path_at(self.level as usize)
    }

    /// The query parameters and headers that the client adds to those that are described.
    pub fn added_parameters(&self) -> Vec<&'static str> {
        let address = self.address_names().iter().take(1 + self.level as usize);
        let paging = self.paging.filter(|_| !self.pages_in_body());
        (address.flat_map(|names| names.split(' ')))
            .chain(self.routing_id.then_some("routingId"))
            .chain(self.git.iter().map(|(name, _)| *name))
            .chain(paging.into_iter().flat_map(<[_; 2]>::from))
            .collect()
    }

    pub(crate) fn pages_in_body(&self) -> bool {
        self.service.paging.in_body && self.takes.is_some()
    }
}
