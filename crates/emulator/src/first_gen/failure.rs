//! The ways in which Harness refuses a request.

use std::fmt::Display;

use crate::http::not_emulated;

pub type Outcome<T = ()> = Result<T, Failure>;

/// A refusal. REST shows all of it; GraphQL and config-as-code writes show only the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub status: u16,
    pub code: &'static str,
    pub message: String,
}

impl Failure {
    fn new(status: u16, code: &'static str, message: impl Display) -> Self {
        Self {
            status,
            code,
            message: message.to_string(),
        }
    }

    pub fn general(message: impl Display) -> Self {
        Self::new(400, "GENERAL_ERROR", message)
    }

    pub fn invalid_request(message: impl Display) -> Self {
        Self::new(
            400,
            "INVALID_REQUEST",
            format!("Invalid request: {message}"),
        )
    }

    pub fn invalid_argument(message: impl Display) -> Self {
        Self::new(
            400,
            "INVALID_ARGUMENT",
            format!("Invalid argument(s): {message}"),
        )
    }

    pub fn invalid_token() -> Self {
        Self::new(401, "INVALID_TOKEN", "Token is not valid.")
    }

    pub fn access_denied(reason: &str) -> Self {
        Self::new(
            403,
            "ACCESS_DENIED",
            format!("User not authorized: {reason}"),
        )
    }

    pub fn unexpected() -> Self {
        let message = "An error has occurred. Please contact the Harness support team.";
        Self::new(500, "DEFAULT_ERROR_CODE", message)
    }

    pub fn unknown_route(method: &str, path: &str) -> Self {
        Self::new(501, "NOT_EMULATED", not_emulated(method, path))
    }
}

/// Fails with `Invalid request: <message>` when `wrong` holds.
pub fn refuse_if(wrong: bool, message: impl Display) -> Outcome {
    if wrong {
        Err(Failure::invalid_request(message))
    } else {
        Ok(())
    }
}

/// Fails with the bare message when `wrong` holds.
pub fn fail_if(wrong: bool, message: impl Display) -> Outcome {
    if wrong {
        Err(Failure::general(message))
    } else {
        Ok(())
    }
}

/// Refuses white space at either end of a field that Harness checks for it.
pub fn refuse_padded(field: &str, text: &str) -> Outcome {
    refuse_if(
        text != text.trim(),
        format!("{field} should not contain leading and trailing spaces"),
    )
}
