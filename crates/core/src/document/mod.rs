//! The mapping between a type's values and the JSON documents of its API.

pub mod codec;
mod coerce;
mod decode;
mod encode;
mod location;
mod undeclared;
mod unknown;

pub use codec::Codec;
pub(crate) use coerce::scalar;
pub(crate) use decode::{decode, decode_only, is_of_block, undecodable};
pub(crate) use encode::encode;
pub use location::{Constant, DocumentExt, Location};
pub use undeclared::Undeclared;
pub(crate) use undeclared::preserve_undeclared;
pub(crate) use unknown::unknown_properties;

pub type Json = serde_json::Value;

/// An object as the API takes or gives it.
pub type Document = serde_json::Map<String, Json>;
