//! What both providers share between the engine and the transport: the `provider` block, the
//! names with a fixed meaning, and the meaning of a failed call.

mod advice;
mod conventions;
mod credentials;
mod settings;

pub use advice::advise;
pub use conventions::CONVENTIONS;
pub use credentials::{Credentials, ROUTES_TO_NEXT_GEN};
pub use settings::Connection;
