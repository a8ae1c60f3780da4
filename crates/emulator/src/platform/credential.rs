//! What makes an issued token work as a key.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// No reply shows it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Credential {
    /// Of the value, which Harness does not keep either.
    digest: String,
    /// How far behind the real time a `validTo` is that the emulator chose on its own clock.
    pub lag: u64,
}

impl Credential {
    pub fn set_value(&mut self, value: &str) {
        self.digest = digest(value);
    }

    /// A test for the credential that has this value.
    pub fn with_value(value: &str) -> impl Fn(&Self) -> bool + use<> {
        let wanted = digest(value);
        move |credential| credential.digest == wanted
    }
}

fn digest(value: &str) -> String {
    hex::encode(Sha256::digest(value))
}
