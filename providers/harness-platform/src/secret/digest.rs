//! A digest of a secret file that can lie in the state.

use std::num::NonZeroU32;

use aws_lc_rs::pbkdf2;
use sha2::{Digest, Sha256};

const PREFIX: &str = "pbkdf2-sha256:";

/// Each plan pays for these once for each file, and a guess costs as much.
const ROUNDS: NonZeroU32 = NonZeroU32::MIN.saturating_add(99_999);

/// `salt` keeps one table of guesses from serving for two secrets.
pub fn of(content: &[u8], salt: &str) -> String {
    let (algorithm, mut digest) = (pbkdf2::PBKDF2_HMAC_SHA256, [0; 32]);
    pbkdf2::derive(algorithm, ROUNDS, salt.as_bytes(), content, &mut digest);
    format!("{PREFIX}{}", hex::encode(digest))
}

/// Whether `digest` is the plain SHA-256 that the first release stored of `content`.
pub fn is_plain(digest: &str, content: &[u8]) -> bool {
    digest == hex::encode(Sha256::digest(content))
}
