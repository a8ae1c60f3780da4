//! What went wrong with one list or one object.

use std::fmt;

use provider_core::{Error, Failure, scrub};

pub struct Problem {
    pub type_name: &'static str,
    /// The object or the place, in the account's own words.
    pub subject: String,
    pub fault: Fault,
    /// What the server or the engine said, which may quote the account.
    pub detail: String,
}

/// It displays with no word of the account's.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The module is not licensed or not installed, which is no failure.
    Unserved,
    Forbidden(Call),
    /// With the reply's status, if there was one.
    Failed(Call, Option<u16>),
    NoImportId,
    /// The list has it, and a read does not find it.
    Gone,
    Undecodable(Call, Vec<String>),
    ListDiffers(Vec<String>),
    Invalid(Vec<String>),
    PlansAChange(Vec<String>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Call {
    List,
    Read,
}

/// A fault, with its [`Problem::detail`].
pub type Flaw = (Fault, String);

pub fn failed(call: Call, error: &Error) -> Flaw {
    let fault = match error.advice().failure {
        Failure::Forbidden => Fault::Forbidden(call),
        _ => Fault::Failed(call, status(error)),
    };
    (fault, scrub(&error.to_string()))
}

pub fn status(error: &Error) -> Option<u16> {
    let cause = error.cause().downcast_ref::<harness_transport::Error>()?;
    Some(cause.status?.as_u16())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = |paths: &[String]| match paths {
            [] => String::new(),
            _ => format!(" at {}", paths.join(", ")),
        };
        match self {
            Self::Unserved => write!(f, "its module is not licensed or not installed"),
            Self::Forbidden(call) => write!(f, "the {call} is forbidden to this key"),
            Self::Failed(call, None) => write!(f, "the {call} failed"),
            Self::Failed(call, Some(status)) => write!(f, "the {call} failed with status {status}"),
            Self::NoImportId => write!(f, "no import id can be made from the list's item"),
            Self::Gone => write!(f, "the list has it, and a read does not find it"),
            Self::Undecodable(call, paths) => write!(f, "the {call} does not decode{}", at(paths)),
            Self::ListDiffers(paths) => write!(f, "the list differs from a read{}", at(paths)),
            Self::Invalid(paths) => write!(f, "its configuration would be refused{}", at(paths)),
            Self::PlansAChange(paths) => write!(f, "its export would plan a change{}", at(paths)),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::List => "list",
            Self::Read => "read",
        })
    }
}

/// What to say where a list of scopes has failed.
pub fn skipped(noun: &str) -> String {
    format!("Each {noun} that could not be listed was skipped, with all that it holds.")
}

/// `1 object`, `2 objects`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
