//! The account's id and keys: the same on every start, in the formats that Harness uses.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};

pub(crate) const ACCOUNT_ID: &str = "EmulatedAccount0000001";

pub(crate) static API_KEY: LazyLock<String> =
    LazyLock::new(|| BASE64_STANDARD.encode(format!("{ACCOUNT_ID}::{}", "Emulated00".repeat(8))));

pub(crate) static PLATFORM_API_KEY: LazyLock<String> =
    LazyLock::new(|| format!("pat.{ACCOUNT_ID}.{:024x}.EmulatedPlatformKey1", 1));

pub(crate) static BEARER_TOKEN: LazyLock<String> = LazyLock::new(|| {
    let parts = [
        r#"{"typ":"JWT","alg":"HS256"}"#,
        r#"{"iss":"Harness Inc","authToken":"emulated"}"#,
        "emulated signature",
    ];
    parts
        .map(|part| BASE64_URL_SAFE_NO_PAD.encode(part))
        .join(".")
});
