//! What the descriptions say of each operation, beyond its signature.

use harness_transport::Method;

use crate::git::{Git, Parameter};
use crate::{Error, ErrorKind};

/// The fields are the `x-` keys that `openapi/common.yaml` explains.
pub(crate) struct Operation {
    pub id: &'static str,
    pub method: Method,
    pub path: &'static str,
    pub about: &'static [&'static str],
    pub level: Level,
    pub address: Option<&'static [&'static str]>,
    pub git: &'static [(&'static str, GitField)],
    pub paging: Option<(&'static str, &'static str)>,
    pub read_only: bool,
    pub secret_reply: bool,
    pub routing_id: bool,
    pub yaml_body: bool,
    /// Whether the caller reads the reply's body.
    pub has_result: bool,
}

type GitField = fn(&Git) -> Option<String>;

#[derive(Clone, Copy)]
pub(crate) enum Level {
    Account,
    Org,
    Project,
}

static OPERATIONS: &[Operation] = include!(concat!(env!("OUT_DIR"), "/operations.rs"));

impl Operation {
    pub fn named(id: &str) -> Result<&'static Self, Error> {
        let operation = OPERATIONS.iter().find(|operation| operation.id == id);
        operation.ok_or_else(|| Error::new(ErrorKind::Refused, format!("{id} is not described")))
    }

    /// The number that its service gives to the first page of a list.
    pub fn first_page(&self) -> usize {
        usize::from(self.path.starts_with("/iacm/") || self.path.starts_with("/code/"))
    }

    /// Whether this is the read of one object, and not a list.
    pub fn reads_one(&self) -> bool {
        self.method == Method::GET && self.path.ends_with('}')
    }
}
