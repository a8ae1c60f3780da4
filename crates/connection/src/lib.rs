//! What both providers share between the engine and the transport: the `provider` block, and the
//! meaning of a failed call.

mod advice;
mod credentials;
mod settings;

pub use advice::advise;
pub use credentials::Credentials;
pub use settings::Connection;
