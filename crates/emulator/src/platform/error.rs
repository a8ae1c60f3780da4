//! The ways in which NextGen says no, and how each service writes them.

use serde_json::{Value, json};

use crate::http::{Request, Response, not_emulated};

pub(crate) type Result<T = Response> = std::result::Result<T, Error>;

pub(super) const CORRELATION_ID: &str = "00000000-0000-4000-8000-000000000001";

/// A refusal, before it is put in the envelope of the service that was called.
#[derive(Clone, Debug)]
pub(crate) struct Error {
    pub status: u16,
    pub code: &'static str,
    pub message: String,
    shape: Shape,
    metadata: Option<Box<Value>>,
}

#[derive(Clone, Debug)]
enum Shape {
    Error,
    Failure,
    Field { name: String, problem: String },
}

impl Error {
    /// Any code, in the `ERROR` shape.
    pub fn new(status: u16, code: &'static str, message: impl Into<String>) -> Self {
        Self {
            status,
            code,
            message: message.into(),
            shape: Shape::Error,
            metadata: None,
        }
    }

    /// What the `ERROR` shape says beside its message.
    pub fn with_metadata(self, metadata: Value) -> Self {
        Self {
            metadata: Some(metadata.into()),
            ..self
        }
    }

    /// Any code, in the `FAILURE` shape.
    pub fn failure(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            shape: Shape::Failure,
            ..Self::new(400, code, message)
        }
    }

    /// "Not found", under status 400.
    pub fn not_found_400(message: impl Into<String>) -> Self {
        Self::failure("RESOURCE_NOT_FOUND_EXCEPTION", message)
    }

    pub fn not_found_404(message: impl Into<String>) -> Self {
        Self::new(404, "ENTITY_NOT_FOUND", message)
    }

    pub fn resource_not_found(message: impl Into<String>) -> Self {
        Self::new(
            404,
            "RESOURCE_NOT_FOUND",
            format!("Resource not found: {}", message.into()),
        )
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Self::new(
            400,
            "INVALID_REQUEST",
            format!("Invalid request: {}", message.into()),
        )
    }

    pub fn argument(message: impl Into<String>) -> Self {
        Self::new(
            400,
            "INVALID_ARGUMENT",
            format!("Invalid argument(s): {}", message.into()),
        )
    }

    pub fn duplicate(message: impl Into<String>) -> Self {
        Self::new(400, "DUPLICATE_FIELD", message)
    }

    pub fn referenced(message: impl Into<String>) -> Self {
        Self::new(400, "ENTITY_REFERENCE_EXCEPTION", message)
    }

    /// The 500 of an exception that the server does not expect, and so does not describe.
    pub fn unexpected() -> Self {
        Self::new(
            500,
            "UNKNOWN_ERROR",
            "Oops, something went wrong on our end. Please contact Harness Support.",
        )
    }

    /// A route that the emulator lacks.
    pub fn not_emulated(request: &Request) -> Self {
        let message = not_emulated(&request.method, &request.path);
        Self::new(501, "NOT_EMULATED", message)
    }

    /// A field that breaks a rule.
    pub fn field(name: &str, problem: impl Into<String>) -> Self {
        let problem = problem.into();
        let message = format!("{name}: {problem}");
        Self {
            shape: Shape::Field {
                name: name.to_owned(),
                problem,
            },
            ..Self::new(400, "INVALID_REQUEST", message)
        }
    }

    /// A body that cannot be read into the server's classes.
    pub fn unreadable(cause: impl std::fmt::Display) -> Self {
        Self::failure(
            "INVALID_REQUEST",
            format!("Unable to process JSON: {cause}"),
        )
    }

    /// What Harness usually says with this status.
    pub fn for_status(status: u16, message: Option<&str>) -> Self {
        let usual = match status {
            401 => Self::new(status, "INVALID_TOKEN", "Token is not valid."),
            403 => Self::new(
                status,
                "NG_ACCESS_DENIED",
                "Missing permission on the resource",
            ),
            404 => Self::not_found_404("The entity was not found"),
            429 => Self::new(status, "TOO_MANY_REQUESTS", "Too many requests"),
            ..500 => Self::invalid("The request was refused"),
            _ => Self::unexpected(),
        };
        Self {
            status,
            message: message.map_or(usual.message, str::to_owned),
            ..usual
        }
    }

    pub fn reply_to(&self, request: &Request) -> Response {
        let (status, body) = match request.path.split('/').nth(1) {
            Some("v1") => self.for_v1(),
            Some("pm" | "iacm" | "provider") => (self.status, self.for_goa()),
            Some("fme") => (self.status, super::fme::error_body(self)),
            Some("gitops") => (self.status, self.for_grpc()),
            Some("dashboard") => (self.status, json!({"error": self.message})),
            Some("cf" | "har") => (
                self.status,
                json!({"code": self.status.to_string(), "message": self.message}),
            ),
            Some("chaos" | "servicediscovery") => (self.status, super::chaos::error_body(self)),
            Some("code") => (self.status, json!({"message": self.message})),
            Some("lw") => (
                self.status,
                json!({"success": false, "errors": [self.message]}),
            ),
            _ => (self.status, self.enveloped()),
        };
        Response::json(status, &body)
    }

    fn enveloped(&self) -> Value {
        let Self { code, message, .. } = self;
        let errors = match &self.shape {
            Shape::Error => {
                return json!({
                    "status": "ERROR", "code": code, "message": message, "correlationId": CORRELATION_ID,
                    "detailedMessage": null, "metadata": self.metadata,
                    "responseMessages": [{"code": code, "level": "ERROR", "message": message}],
                });
            }
            Shape::Failure => Value::Null,
            Shape::Field { name, problem } => json!([{"fieldId": name, "error": problem}]),
        };
        json!({"status": "FAILURE", "code": code, "message": message, "correlationId": CORRELATION_ID, "errors": errors})
    }

    fn for_v1(&self) -> (u16, Value) {
        let message = &self.message;
        match (&self.shape, self.code) {
            (Shape::Field { name, problem }, _) => (
                400,
                json!({"message": message, "errors": [{"field_name": name, "message": problem}]}),
            ),
            (_, "RESOURCE_NOT_FOUND_EXCEPTION") => (
                404,
                json!({"message": message, "code": "RESOURCE_NOT_FOUND"}),
            ),
            (_, "DUPLICATE_FIELD") => (409, json!({"message": message})),
            (_, "INVALID_REQUEST") => (self.status, json!({"message": message})),
            _ if self.status == 400 => (400, self.enveloped()),
            (_, code) => (self.status, json!({"message": message, "code": code})),
        }
    }

    fn for_goa(&self) -> Value {
        let name = match self.status {
            401 => "Unauthorized",
            403 => "Forbidden",
            404 => "NotFound",
            409 => "Conflict",
            ..500 => "BadRequest",
            _ => "InternalServerError",
        };
        let fault = self.status >= 500;
        json!({"name": name, "id": "emulated", "message": self.message, "temporary": false, "timeout": false, "fault": fault})
    }

    fn for_grpc(&self) -> Value {
        let code = match self.status {
            401 => 16,
            403 => 7,
            404 => 5,
            409 => 6,
            429 => 8,
            ..500 => 3,
            _ => 13,
        };
        json!({"error": self.message, "code": code, "message": self.message, "details": []})
    }
}
