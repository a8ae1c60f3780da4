//! The error that a type's calls return, and what the engine needs to know about it.

use std::error::Error as StdError;
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Any failure. A client's error becomes one through `?`; the engine adds the operation and the
/// object when it reports it.
#[derive(Debug)]
pub struct Error {
    cause: Box<dyn StdError + Send + Sync>,
    advice: Advice,
}

/// What is known about a failure beside its message.
#[derive(Clone, Debug, Default)]
pub struct Advice {
    pub failure: Failure,
    /// It is how a service answers that is not licensed or not installed.
    pub is_unserved: bool,
    /// What the user might do, shown after the facts.
    pub hint: Option<String>,
    /// The top-level argument at fault.
    pub attribute: Option<&'static str>,
}

/// The kinds of failure that the engine treats differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Failure {
    #[default]
    Other,
    /// The server has said no, and done nothing.
    Refused,
    NotFound,
    AlreadyExists,
    /// Other objects refer to it.
    InUse,
    /// The key lacks a permission.
    Forbidden,
    /// The server would not say: the key is refused, or no request got through.
    NoAccess,
    /// The request may have taken effect.
    Uncertain,
    /// A setting that only requests need is not given.
    MissingSetting,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            cause: message.into().into(),
            advice: Advice::default(),
        }
    }

    /// Points the diagnostic at an argument of the block at hand.
    #[must_use]
    pub fn at(mut self, attribute: &'static str) -> Self {
        self.advice.attribute = Some(attribute);
        self
    }

    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.advice.hint = Some(hint.into());
        self
    }

    #[must_use]
    pub fn of_kind(mut self, failure: Failure) -> Self {
        self.advice.failure = failure;
        self
    }

    pub fn cause(&self) -> &(dyn StdError + 'static) {
        self.cause.as_ref()
    }

    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub(crate) fn is(&self, failure: Failure) -> bool {
        self.advice.failure == failure
    }

    /// Adds what the provider knows about its client's errors. What was said already stands.
    pub(crate) fn advised(mut self, advise: Adviser) -> Self {
        if let Some(advice) = advise(self.cause.as_ref()) {
            if self.is(Failure::Other) {
                self.advice.failure = advice.failure;
            }
            self.advice.is_unserved = advice.is_unserved;
            self.advice.hint = self.advice.hint.or(advice.hint);
            self.advice.attribute = self.advice.attribute.or(advice.attribute);
        }
        self
    }
}

pub(crate) type Adviser = fn(&(dyn StdError + 'static)) -> Option<Advice>;

impl<E: StdError + Send + Sync + 'static> From<E> for Error {
    fn from(cause: E) -> Self {
        Self {
            cause: Box::new(cause),
            advice: Advice::default(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(formatter)
    }
}
