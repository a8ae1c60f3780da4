//! Secrets, and the managers that store them.

mod encrypted_text;
mod manager;

use crate::common::*;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Secrets");
    types.resource::<encrypted_text::EncryptedText>();
    types.data_source::<manager::SecretManager>();
}
