//! The account's id and keys: the same on every start, in the formats that Harness uses.

use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};

use crate::http::Request;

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

impl Request {
    /// Adds the credentials and the account id where the request lacks them.
    pub(crate) fn with_credentials(mut self) -> Self {
        let bearer = format!("Bearer {}", *BEARER_TOKEN);
        let ((header, credential), account_parameter) = match self.is_first_gen() {
            true => (("authorization", &bearer), "accountId"),
            false => (("x-api-key", &*PLATFORM_API_KEY), "accountIdentifier"),
        };
        if self.header("x-api-key").is_none() && self.header("authorization").is_none() {
            self = self.with_header(header, credential);
        }
        if self.query(account_parameter).is_none() {
            (self.query).push((account_parameter.to_owned(), ACCOUNT_ID.to_owned()));
        }
        self.headers
            .entry("harness-account".to_owned())
            .or_insert_with(|| ACCOUNT_ID.to_owned());
        self
    }
}
