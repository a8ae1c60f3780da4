//! Keys, and the accounts that they name.

use base64::prelude::*;
use provider_core::{Error, Failure, Result, Secret};

use crate::Connection;

/// For a NextGen user whom an upgrade of the Go provider has led to the FirstGen one.
pub const ROUTES_TO_NEXT_GEN: &str = "From 0.46.0, `harness/harness` serves only FirstGen. For \
    `harness_platform_*` and other NextGen types, run either\n  \
    `terraform-provider-harness-platform install --as harness/harness --dir .`, which edits no \
    module, or\n  \
    `terraform-provider-harness-platform migrate`, which changes `source` to \
    `harness/harness-platform`.\n\
    Until then, pin the version at 0.45.1.";

/// A key of the right generation, and its account.
pub struct Credentials {
    pub account_id: String,
    pub key: Secret,
}

/// What one generation's keys are called, and how one names its account.
struct Generation {
    name: &'static str,
    provider: &'static str,
    setting: &'static str,
    account_in: fn(&str) -> Option<String>,
    /// How a user gets to its provider from the other one.
    routes: Option<&'static str>,
}

const FIRST_GEN: Generation = Generation {
    name: "FirstGen",
    provider: "harness/harness",
    setting: "api_key",
    routes: None,
    account_in: |key| {
        let text = String::from_utf8(BASE64_STANDARD.decode(key).ok()?).ok()?;
        Some(text.split_once("::")?.0.to_owned())
    },
};

const NEXT_GEN: Generation = Generation {
    name: "NextGen",
    provider: "harness/harness-platform",
    setting: "platform_api_key",
    routes: Some(ROUTES_TO_NEXT_GEN),
    account_in: |token| match token.split('.').collect::<Vec<_>>().as_slice() {
        ["pat" | "sat", account, _id, _secret] => Some((*account).to_owned()),
        _ => None,
    },
};

impl Connection {
    pub fn first_gen_credentials(&self) -> Result<Credentials> {
        let keys = (&self.api_key, &self.platform_api_key);
        self.credentials(&FIRST_GEN, &NEXT_GEN, keys)
    }

    pub fn platform_credentials(&self) -> Result<Credentials> {
        let keys = (&self.platform_api_key, &self.api_key);
        self.credentials(&NEXT_GEN, &FIRST_GEN, keys)
    }

    fn credentials(
        &self,
        ours: &Generation,
        other: &Generation,
        (key, other_key): (&Option<Secret>, &Option<Secret>),
    ) -> Result<Credentials> {
        let setting = ours.setting;
        let mut which_goes_where = format!(
            "`{}` serves {} and takes `{setting}`. {} types are served by `{}`, which takes `{}`.",
            ours.provider, ours.name, other.name, other.provider, other.setting
        );
        which_goes_where.extend(other.routes.map(|routes| format!("\n\n{routes}")));
        // A key read from a file ends in a newline, and may start with a byte-order mark.
        let key = key
            .as_ref()
            .map(|key| key.expose().trim_matches('\u{feff}').trim());
        let Some(key) = key.filter(|key| !key.is_empty()) else {
            let error = missing(
                &format!("This is a {} type, so it needs", ours.name),
                setting,
            );
            return Err(match other_key {
                Some(_) => error.with_hint(which_goes_where),
                None => error,
            });
        };
        if (other.account_in)(key).is_some() {
            let message = format!("`{setting}` holds a {} key.", other.name);
            return Err(Error::new(message).at(setting).with_hint(which_goes_where));
        }

        let written = self.account_id.as_deref().map(str::trim);
        let account_id = match (written, (ours.account_in)(key)) {
            (Some(written), Some(named)) if written != named => {
                let message =
                    format!("`account_id` is {written:?}, but `{setting}` belongs to {named:?}.");
                return Err(Error::new(message).at("account_id"));
            }
            (Some(written), _) => written.to_owned(),
            (None, Some(named)) => named,
            (None, None) => return Err(missing("The key names no account, so set", "account_id")),
        };
        Ok(Credentials {
            account_id,
            key: Secret::new(key),
        })
    }
}

fn missing(lead: &str, setting: &str) -> Error {
    let variable = setting.to_uppercase();
    let message = format!("{lead} `{setting}` in the provider block, or `HARNESS_{variable}`.");
    Error::new(message).of_kind(Failure::MissingSetting)
}
