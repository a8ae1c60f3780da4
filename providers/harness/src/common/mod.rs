//! What every type's file imports: the engine's vocabulary, the client, and the parts that
//! several families share.

pub use harness_first_gen_api::FirstGen;
pub use provider_core::*;
