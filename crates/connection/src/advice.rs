//! What a failed call means to the engine.

use std::error::Error as StdError;

use harness_transport::{Error, ErrorKind};
use provider_core::{Advice, Failure};

pub fn advise(cause: &(dyn StdError + 'static)) -> Option<Advice> {
    let error = cause.downcast_ref::<Error>()?;
    let failure = match error.kind {
        ErrorKind::NotFound => Failure::NotFound,
        ErrorKind::AlreadyExists => Failure::AlreadyExists,
        ErrorKind::InUse => Failure::InUse,
        // A write whose reply makes no sense may well have been made.
        ErrorKind::Uncertain | ErrorKind::BadReply => Failure::Uncertain,
        ErrorKind::Unauthenticated
        | ErrorKind::Unavailable
        | ErrorKind::Setting(_)
        | ErrorKind::Stopped => Failure::NoAccess,
        ErrorKind::Forbidden => Failure::Forbidden,
        ErrorKind::Refused if error.status.is_some() => Failure::Refused,
        ErrorKind::Refused => Failure::Other,
    };
    Some(Advice {
        failure,
        is_unserved: match error.status.map(|status| status.as_u16()) {
            Some(402 | 404 | 405 | 501) => true,
            // A key that may not list a module's objects may still delete them with their project.
            Some(400 | 403) => speaks_of_a_licence(error),
            // The web interface answers any route that no service has.
            Some(_) => error.kind == ErrorKind::BadReply,
            None => false,
        },
        hint: error.hint.clone(),
        attribute: None,
    })
}

fn speaks_of_a_licence(error: &Error) -> bool {
    let said = format!(
        "{} {}",
        error.code.as_deref().unwrap_or_default(),
        error.message
    );
    let said = said.to_lowercase().replace('_', " ");
    let words = ["licen", "subscription", "not enabled"];
    words.iter().any(|word| said.contains(word))
}
