//! The one engine that runs every type. It works on values, and knows nothing of the wire.

mod account;
mod action;
mod action_write_only;
mod address;
mod apply;
mod builtin;
mod completion;
mod consistency;
mod create;
mod data_source;
mod delete;
mod dependents;
mod derive;
mod destroying;
mod drift;
mod ephemeral;
mod function;
mod gather;
mod generate;
mod identity;
mod import;
mod listing;
mod merge;
mod missing_secrets;
mod operation;
mod ownership;
mod plan;
mod preflight;
mod private;
mod read;
mod reprints;
mod review;
mod secrets;
mod settings;
mod shared;
mod survey;
mod tags;
mod update;
mod upgrade;
mod validate;
mod write_only;
mod written;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::SystemTime;

use tokio_util::sync::CancellationToken;

pub use listing::Listed;
pub use plan::Plan;
pub use preflight::{Check, Preflight, nearest};
pub use private::Private;
pub use survey::Server;

use crate::catalog::Api;
pub use crate::catalog::id_form::show as show_form;
pub use crate::catalog::{ActionType, DataSourceType, EphemeralType, FunctionType, ResourceType};
use crate::error::Adviser;
use crate::{Attribute, Catalog, Conventions, Diagnostic, Provider, Result, Sources, Value};

/// A provider's types, and its connection once it is configured.
pub struct Engine {
    pub catalog: Catalog,
    conventions: Conventions,
    connect: fn(Sources<&Value>, CancellationToken) -> Result<Box<Api>>,
    warn_of_settings: fn(&Value) -> Option<Diagnostic>,
    advise: Adviser,
    account: fn(&Api) -> &str,
    endpoint: fn(&Api) -> &str,
    server_time: fn(&Api, SystemTime) -> SystemTime,
    configured: OnceLock<settings::Configured>,
    stop: CancellationToken,
    locks: Mutex<HashMap<String, Arc<tokio::sync::Mutex<()>>>>,
    list_cache: Mutex<gather::ListCache>,
    recent_creates: Mutex<consistency::RecentCreates>,
    creations: Mutex<ownership::Creations>,
    deletions: Mutex<dependents::Deletions>,
    /// The fingerprints of the objects that this process has read.
    refreshed: Mutex<HashSet<u64>>,
    leases: Mutex<ephemeral::Leases>,
    checks: preflight::Checks,
}

/// An object as the state holds it. Its `value` is null if there is none.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    pub value: Value,
    pub private: Private,
}

/// The result of an operation. A failed one still says what the state should hold.
#[derive(Debug)]
pub struct Outcome<T> {
    pub result: T,
    pub diagnostics: Vec<Diagnostic>,
}

impl<T> Outcome<T> {
    pub(crate) fn ok(result: T) -> Self {
        Self {
            result,
            diagnostics: Vec::new(),
        }
    }

    pub(crate) fn with(result: T, diagnostic: Diagnostic) -> Self {
        Self {
            result,
            diagnostics: vec![diagnostic],
        }
    }

    #[cfg(feature = "test-hooks")]
    pub fn failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

impl Engine {
    pub fn new<P: Provider>() -> Self {
        Self {
            catalog: Catalog::of::<P>(),
            conventions: P::CONVENTIONS,
            connect: |sources, stop| {
                let settings = Sources {
                    block: P::Settings::from_value(sources.block),
                    merged: P::Settings::from_value(sources.merged),
                };
                Ok(Box::new(P::connect(settings, stop)?))
            },
            warn_of_settings: P::warn_of_settings,
            advise: P::advise,
            account: |api| api.downcast_ref().map_or("", P::account),
            endpoint: |api| api.downcast_ref().map_or("", P::endpoint),
            server_time: |api, at| api.downcast_ref().map_or(at, |api| P::server_time(api, at)),
            configured: OnceLock::new(),
            stop: CancellationToken::new(),
            locks: Mutex::default(),
            list_cache: Mutex::default(),
            recent_creates: Mutex::default(),
            creations: Mutex::default(),
            deletions: Mutex::default(),
            refreshed: Mutex::default(),
            leases: Mutex::default(),
            checks: preflight::Checks::default(),
        }
    }

    /// Forgets what this run has created and deleted, for a caller that has put the server back.
    #[cfg(feature = "test-hooks")]
    pub fn forget_creations(&self) {
        *locked(&self.recent_creates) = Default::default();
        *locked(&self.creations) = Default::default();
        *locked(&self.deletions) = Default::default();
    }

    /// Ends every wait and back-off. Writes in flight finish, so that the state learns of them.
    pub fn stop(&self) {
        self.stop.cancel();
    }
}

/// What these locks guard is sound after any statement, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
