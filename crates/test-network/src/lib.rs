//! TLS servers and proxies on loopback, for tests of connection settings.
//!
//! Each is a [`Server`] on its own thread, so blocking and async tests can both use it. Each stands
//! in front of a plain server, such as the emulator, and records what passed. None reaches beyond
//! loopback.

mod authority;
mod http_proxy;
mod relay;
mod server;
mod socks_proxy;
mod tls_front;

pub use authority::{Authority, Identity};
pub use http_proxy::http_proxy;
pub use server::{Passage, Server};
pub use socks_proxy::socks_proxy;
pub use tls_front::TlsFront;

/// The user name and password that a proxy demands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Login {
    pub username: String,
    pub password: String,
}

impl Login {
    pub fn new(username: &str, password: &str) -> Self {
        Self {
            username: username.to_owned(),
            password: password.to_owned(),
        }
    }
}
