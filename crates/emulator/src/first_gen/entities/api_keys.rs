//! API keys. Only REST, with a login token, shows a key's value.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object, token};
use crate::first_gen::failure::{Failure, Outcome};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

pub fn create(account: &mut Account, input: &Value) -> Outcome<Value> {
    let mut key = account.draft(Kind::ApiKey, None, input.string("name"));
    let random = ["first", "second"]
        .map(|half| token(&format!("{half} {}", key.id), 40))
        .concat()
        .replace(['-', '_'], "0");
    key.fields.set(
        "decryptedKey",
        BASE64_STANDARD.encode(format!("{}::{random}", account.id)),
    );
    write(account, key, input)
}

pub fn update(account: &mut Account, input: &Value) -> Outcome<Value> {
    let key = Object {
        name: input.string("name").to_owned(),
        ..existing(account, input.string("uuid"))?.clone()
    };
    write(account, key, input)
}

pub fn delete(account: &mut Account, id: &str) -> Outcome {
    existing(account, id)?;
    account.remove(id);
    Ok(())
}

pub fn existing<'a>(account: &'a Account, id: &str) -> Outcome<&'a Object> {
    account
        .find(Kind::ApiKey, id)
        .ok_or_else(|| Failure::general(format!("apiKeyEntry is null for id: {id}")))
}

fn write(account: &mut Account, mut key: Object, input: &Value) -> Outcome<Value> {
    key.fields
        .set("userGroupIds", input.strings("userGroupIds"));
    Ok(json!({"uuid": account.save(key)?, "name": input.at("name")}))
}
