use std::thread::sleep;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};

use super::{issue_token, ok, seeded, works_as_key};

const OWNER: &str = "apiKeyType=SERVICE_ACCOUNT&parentIdentifier=deployer&apiKeyIdentifier=key";
const HOUR: u128 = 3_600_000;

fn now() -> u128 {
    UNIX_EPOCH.elapsed().unwrap().as_millis()
}

#[test]
fn a_token_works_until_it_or_its_owner_is_deleted() {
    for target in ["token/ci", "apikey/key", "serviceaccount/deployer"] {
        let emulator = seeded("");
        let token = issue_token(&emulator, "ci", json!({}));
        assert!(works_as_key(&emulator, &token));
        assert!(!works_as_key(&emulator, &format!("{token}x")) && !works_as_key(&emulator, ""));
        ok(
            &emulator,
            "DELETE",
            &format!("/ng/api/{target}?{OWNER}"),
            Value::Null,
        );
        assert!(!works_as_key(&emulator, &token));

        let namesake = issue_token(&emulator, "ci", json!({}));
        assert!(works_as_key(&emulator, &namesake) && !works_as_key(&emulator, &token));
    }
}

#[test]
fn a_token_works_only_between_its_times() {
    let emulator = seeded("");
    let key = json!({
        "identifier": "key", "name": "key", "accountIdentifier": emulator.account_id(), "apiKeyType": "SERVICE_ACCOUNT",
        "parentIdentifier": "deployer", "defaultTimeToExpireToken": 1,
    });
    let lasting = issue_token(&emulator, "lasting", json!({"validTo": now() + HOUR}));
    let early = issue_token(&emulator, "early", json!({"validFrom": now() + HOUR}));
    ok(&emulator, "PUT", "/ng/api/apikey/key", key);
    let by_default = issue_token(&emulator, "by_default", json!({}));
    let brief = issue_token(&emulator, "brief", json!({"validTo": now() + 1000}));
    sleep(Duration::from_millis(1001));
    assert_eq!(
        [lasting, early, by_default, brief].map(|token| works_as_key(&emulator, &token)),
        [true, false, false, false]
    );
}

#[test]
fn a_rotated_token_works_until_the_end_that_it_was_given() {
    for (end, still_works) in [(now() + HOUR, true), (now(), false)] {
        let emulator = seeded("");
        let old = issue_token(&emulator, "ci", json!({}));
        let target = format!("/ng/api/token/rotate/ci?{OWNER}&rotateTimestamp={end}");
        let new = ok(&emulator, "POST", &target, Value::Null)["data"].take();
        assert!(works_as_key(&emulator, new.as_str().unwrap()));
        assert_eq!(works_as_key(&emulator, &old), still_works);
    }
}
