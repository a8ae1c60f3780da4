//! Secrets, and the managers that store them.

mod encrypted_text;
mod manager;
mod ssh_credential;

use harness_first_gen_api::FirstGen;
use provider_core::Types;

pub fn types(types: &mut Types<FirstGen>) {
    types.family("Secrets");
    types.resource::<encrypted_text::EncryptedText>();
    types.resource::<ssh_credential::SshCredential>();
    types.data_source::<manager::SecretManager>();
}
