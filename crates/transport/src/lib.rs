//! The HTTP layer that every request to Harness passes through.
//!
//! A [`Transport`] owns TLS, proxies, retries, the request budget and the log of each exchange.
//! It knows nothing of Terraform, and leaves the meaning of a body to the clients.

mod address;
mod clock;
mod error;
mod failure;
mod log;
mod multipart;
mod pages;
mod proxy;
mod reading;
mod reply;
mod request;
mod retry;
mod settings;
mod tls;
mod transport;

pub use address::SERVICES;
pub use error::{Error, ErrorKind, Found};
pub use http::{Method, StatusCode};
pub use multipart::Part;
pub use pages::{MAX_PAGES, Pages};
pub use reading::only_reading;
pub use reply::{MAX_REPLY_BYTES, Reply};
pub use request::Request;
pub use settings::{
    DEFAULT_ENDPOINT, DEFAULT_MAX_RETRIES, DEFAULT_REQUEST_TIMEOUT, Settings, TlsVersion,
};
pub use transport::{Transport, despite_stop};
