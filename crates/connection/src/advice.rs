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
            Some(400 | 402..=405 | 501) => true,
            // The web interface answers any route that no service has.
            Some(_) => error.kind == ErrorKind::BadReply,
            None => false,
        },
        hint: error.hint.clone(),
        attribute: None,
    })
}
