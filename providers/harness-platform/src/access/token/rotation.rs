//! A rotation. Harness renames the old token and gives it an end, and then makes a copy of it
//! with a new value. The two steps are no transaction.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use harness_platform_api::{self as client, Api, ErrorKind, Found};
use provider_core::{Document, DocumentExt, Error, Result};

use super::{Token, is_below};
use crate::rest::Rest;

const USUAL_GRACE_PERIOD: Duration = Duration::from_secs(60 * 60);

/// How many tokens an API key may hold, unless Harness has raised that for the account.
const MOST_TOKENS: usize = 5;

const START: &str = "validFrom";
const SCHEDULED_END: &str = "scheduledExpireTime";

impl Token {
    pub(super) fn rotates(prior: &Self, config: &Self) -> bool {
        config.rotation_trigger.is_some() && config.rotation_trigger != prior.rotation_trigger
    }

    /// Gives the new token, with its value.
    pub(super) async fn update_and_rotate(
        &self,
        api: &Api,
        body: Document,
        prior: &Self,
    ) -> Result<Document> {
        let held = held_by_key(api).await?;
        require_room(held.len())?;
        // The new token is a copy of the old, so any other change is made first.
        let mut old = body.clone();
        old.entry(START).or_insert(prior.valid_from.into());
        let updated = api.update(old).await?;
        let value = self.rotate(api, &body, &held).await?;

        // Nothing may fail from here on, or the only copy of the value would be lost. What is left
        // undone shows in the next plan.
        if body.contains_key(START) {
            api.update(body.clone()).await.ok();
        }
        let found = self.find(api).await.ok().flatten();
        let mut token = found.or(updated).unwrap_or(body);
        token.put("value", value);
        Ok(token)
    }

    /// Gives the new value. `held` are the key's tokens beforehand.
    async fn rotate(&self, api: &Api, body: &Document, held: &[Document]) -> Result<String> {
        let end = self.end_of_grace(api)?;
        let rotation = (api.rotate_token().identifier(&self.entity.identifier))
            .api_key_type(&self.owner.apikey_type)
            .parent_identifier(&self.owner.parent_id)
            .api_key_identifier(&self.apikey_id)
            .rotate_timestamp(end);
        let error = match rotation.await {
            Ok(value) => return Ok(value),
            Err(error) if matches!(error.kind, ErrorKind::Uncertain | ErrorKind::BadReply) => error,
            Err(error) => return Err(error.into()),
        };
        let is_our_old_one = |token: &Document| {
            let is_same = |earlier: &Document| earlier.at("identifier") == token.at("identifier");
            is_retired(token)
                && token.at(SCHEDULED_END).is_some_and(|time| *time == end)
                && !held.iter().any(is_same)
        };
        match held_by_key(api).await {
            Ok(tokens) if tokens.iter().any(is_our_old_one) => {
                reissue(api, body).await.map_err(unfinished)
            }
            _ => Err(unfinished(error)),
        }
    }

    /// In milliseconds. Harness would let this time outrank `valid_to`.
    fn end_of_grace(&self, api: &Api) -> Result<i64> {
        let millis = |time: Duration| i64::try_from(time.as_millis()).unwrap_or(i64::MAX);
        let now = api.platform().server_time(SystemTime::now());
        let now = millis(now.duration_since(UNIX_EPOCH)?);
        let grace = (self.rotation_grace_period.as_ref()).and_then(|period| period.length());
        let end = now.saturating_add(millis(grace.unwrap_or(USUAL_GRACE_PERIOD)));
        let expiry = self.valid_to.filter(|expiry| *expiry > now);
        Ok(expiry.map_or(end, |expiry| expiry.min(end)))
    }
}

/// Whether it is what a rotation has left of an old token.
pub(super) fn is_retired(token: &Document) -> bool {
    let identifier = token.text_at("identifier").unwrap_or_default();
    identifier.starts_with("rotated_") && token.at(SCHEDULED_END).is_some()
}

async fn held_by_key(api: &Api) -> Result<Vec<Document>> {
    let mut held = api.list(None).await?;
    held.retain(|token| !is_below(api.scope(), token));
    Ok(held)
}

/// Harness retires the old token before it finds that the key has no room for the new one.
fn require_room(count: usize) -> Result<()> {
    if count < MOST_TOKENS {
        return Ok(());
    }
    let fault = format!("Its API key holds {count} tokens, and a rotation needs room for another.");
    let hint = "It was not rotated. Delete one of the others, or wait until the grace period of an \
        earlier rotation has ended.";
    Err(Error::new(fault).at("rotation_trigger").with_hint(hint))
}

/// Makes the new token afresh, since nobody has the value that a lost reply held.
async fn reissue(api: &Api, body: &Document) -> Result<String, client::Error> {
    api.delete().await.found()?;
    api.create_token().body(body).await
}

/// As a plain error it is not tried again, which could fill the key with retired tokens.
fn unfinished(error: client::Error) -> Error {
    Error::new(error.to_string()).with_hint(
        "The rotation may have arrived. The value in the state then works only until the grace \
         period ends, so apply again before that.",
    )
}
