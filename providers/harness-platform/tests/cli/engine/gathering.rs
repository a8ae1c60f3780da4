//! Many refreshes are answered from a list, and say just what single reads would.

use harness_testkit::{Emulator, Fault};
use provider_core::Value;
use provider_core::engine::Stored;
use serde_json::{Value as Json, json};

use super::in_process::{Process, account, sent};

const SECRET: &str = "harness_secret_text";
const LIST: &str = "POST list";

/// Saves the secret with this number, as another user.
fn save(emulator: &Emulator, method: &str, number: usize, description: &str) {
    let identifier = format!("s{number}");
    let secret = json!({"secret": {
        "type": "SecretText", "orgIdentifier": "retail", "identifier": identifier, "name": identifier,
        "description": description,
        "spec": {"secretManagerIdentifier": "harnessSecretManager", "valueType": "Inline", "value": "x"},
    }});
    let own = if method == "PUT" {
        format!("/{identifier}")
    } else {
        String::new()
    };
    let path = format!("/ng/api/v2/secrets{own}?orgIdentifier=retail");
    assert_eq!(emulator.call(method, &path, Some(secret)).0, 200);
}

fn delete(emulator: &Emulator, number: usize) {
    let path = format!("/ng/api/v2/secrets/s{number}?orgIdentifier=retail");
    assert_eq!(emulator.call("DELETE", &path, None).0, 200);
}

/// An account with so many secrets, and their states in the order of the list: newest first.
async fn secrets(count: usize) -> (Emulator, Vec<Stored>) {
    let emulator = account();
    (0..count)
        .rev()
        .for_each(|number| save(&emulator, "POST", number, "as applied"));
    let process = Process::new(&emulator);
    let place = Value::from_iter([("org_id", "retail".into())]);
    let listed = process
        .0
        .list(process.kind(SECRET), &place, count, true)
        .await;
    let states = listed.unwrap().into_iter().map(|listed| Stored {
        value: listed.object,
        ..Stored::default()
    });
    (emulator, states.collect())
}

/// The positions at which a refresh has changed the state.
fn changed(before: &[Stored], after: &[Stored]) -> Vec<usize> {
    assert_eq!(before.len(), after.len());
    (0..before.len())
        .filter(|&at| before[at].value != after[at].value)
        .collect()
}

#[tokio::test]
async fn drift_in_any_of_a_thousand_objects_is_seen_with_a_few_requests() {
    let (emulator, mut states) = secrets(1000).await;
    save(&emulator, "PUT", 537, "edited");
    delete(&emulator, 538);
    let after = Process::new(&emulator).refresh(SECRET, &states).await;
    assert_eq!(changed(&states, &after), [537, 538]);
    assert!(after[538].value.is_null());
    assert!(sent(&emulator).len() <= 25);

    // Every one in another way, and asked for in an order that is not the list's.
    states.remove(538);
    states.sort_by_key(|state| {
        state
            .value
            .get("name")
            .text()
            .chars()
            .rev()
            .collect::<String>()
    });
    for number in (0..1000).filter(|number| *number != 538) {
        save(&emulator, "PUT", number, &format!("s{number}"));
    }
    for state in Process::new(&emulator).refresh(SECRET, &states).await {
        assert_eq!(
            state.value.get("description"),
            state.value.get("identifier")
        );
    }
    // A read confirms each.
    assert!(sent(&emulator).len() <= states.len() + 50);
}

#[tokio::test]
async fn an_object_that_its_list_hides_is_read_itself() {
    let (emulator, states) = secrets(30).await;
    let hide = |reply: &mut Json| {
        let items = reply["data"]["content"].as_array_mut().unwrap();
        items.retain(|item| item["secret"]["identifier"] != "s20");
    };
    emulator.inject(Fault::rewrite(hide).path("/list"));
    let after = Process::new(&emulator).refresh(SECRET, &states).await;
    assert_eq!(changed(&states, &after), [0; 0]);
    assert_eq!(sent(&emulator)[10..], [LIST, LIST, "GET s20"]);
}

#[tokio::test]
async fn an_object_that_moves_to_a_page_already_read_is_not_dropped() {
    let (emulator, states) = secrets(120).await;
    let process = Process::new(&emulator);
    process.refresh(SECRET, &states[..100]).await;
    delete(&emulator, 0);
    emulator.take_exchanges();
    let after = process.refresh(SECRET, &states[100..]).await;
    assert_eq!(changed(&states[100..], &after), [0; 0]);
    assert_eq!(sent(&emulator), [LIST, "GET s100"]);
}

#[tokio::test]
async fn a_list_that_fails_is_tried_once_and_changes_nothing() {
    let (emulator, states) = secrets(40).await;
    save(&emulator, "PUT", 30, "edited");
    for fault in [
        Fault::status(403),
        Fault::status(500),
        Fault::reply(200, "{}"),
    ] {
        emulator.clear_faults();
        emulator.inject(fault.path("/list"));
        let after = Process::new(&emulator).refresh(SECRET, &states).await;
        assert_eq!(changed(&states, &after), [30]);
        assert_eq!(sent(&emulator).len(), 41);
    }
}

#[tokio::test]
async fn nothing_listed_before_a_write_is_served_after_it() {
    let (emulator, states) = secrets(20).await;
    let process = Process::new(&emulator);
    process.refresh(SECRET, &states[..15]).await;
    assert!(sent(&emulator).contains(&LIST.to_owned()));

    // It takes the secrets with it.
    let organization = process.kind("harness_organization");
    let mut remote = process
        .refresh(organization.name, &[organization.import("retail").unwrap()])
        .await;
    remote[0].value.set("force_delete", true.into());
    let deleted = process
        .0
        .apply(organization, remote[0].clone(), &Value::Null, &Value::Null)
        .await;
    assert!(!deleted.failed(), "{:?}", deleted.diagnostics);
    let after = process.refresh(SECRET, &states[15..]).await;
    assert!(after.iter().all(|state| state.value.is_null()));
}

#[tokio::test]
async fn no_list_is_read_for_ten_objects_or_with_the_setting_off() {
    let (emulator, states) = secrets(30).await;
    for (setting, count) in [(Value::Null, 10), (false.into(), 30)] {
        Process::gathering(setting, &emulator)
            .refresh(SECRET, &states[..count])
            .await;
        let sent = sent(&emulator);
        assert_eq!(sent.len(), count);
        assert!(!sent.contains(&LIST.to_owned()));
    }
}

#[tokio::test]
async fn a_commit_made_straight_to_git_is_seen() {
    let emulator = account();
    let yaml = |id: &str, replicas: u8| {
        format!("service: {{identifier: {id}, name: {id}, replicas: {replicas}}}")
    };
    let (process, mut states) = (Process::new(&emulator), Vec::new());
    for number in 0..15 {
        let id = format!("s{number}");
        let mut config = json!({"identifier": id, "name": id, "yaml": yaml(&id, 1)});
        if number == 13 {
            config["git_details"] = json!([{
                "connector_ref": "account.shop_repositories", "repo_name": "deployments",
                "file_path": ".harness/s13.yaml", "branch": "main",
            }]);
        }
        states.push(process.create("harness_service", config).await);
    }
    let edited = yaml("s13", 2);
    emulator.platform(|all| {
        all.git()
            .commit("deployments", "main", ".harness/s13.yaml", &edited)
    });
    let after = Process::new(&emulator)
        .refresh("harness_service", &states)
        .await;
    assert_eq!(after[13].value.get("yaml").text(), edited);
    assert_eq!(sent(&emulator)[10..], ["GET servicesV2", "GET s13"]);
}

#[tokio::test]
async fn a_pipeline_is_read_only_if_it_has_been_saved_since() {
    let (emulator, name) = (account(), "harness_pipeline");
    let pipeline = |number: usize, timeout: &str| {
        let id = format!("p{number}");
        let names = format!(
            "orgIdentifier: default, projectIdentifier: shop, identifier: {id}, name: {id}"
        );
        let yaml = format!("pipeline: {{{names}, timeout: {timeout}}}");
        json!({"org_id": "default", "project_id": "shop", "identifier": id, "name": id, "yaml": yaml})
    };
    let (process, mut states) = (Process::new(&emulator), Vec::new());
    for number in 0..15 {
        states.push(process.create(name, pipeline(number, "1h")).await);
    }
    process
        .apply(name, states[12].clone(), pipeline(12, "2h"))
        .await;
    let after = Process::new(&emulator).refresh(name, &states).await;
    assert_eq!(changed(&states, &after), [12]);
    assert_eq!(sent(&emulator)[10..], ["GET pipelines", "GET p12"]);
}

#[tokio::test]
async fn a_template_version_that_loses_the_stable_flag_is_read() {
    let (emulator, name) = (account(), "harness_template");
    let version = |number: usize| {
        let yaml = format!(
            "template: {{identifier: wait, name: wait, versionLabel: v{number}, type: Step, spec: {{type: Wait}}}}"
        );
        json!({"identifier": "wait", "name": "wait", "version": format!("v{number}"), "template_yaml": yaml, "is_stable": true})
    };
    let (process, mut states) = (Process::new(&emulator), Vec::new());
    for number in 0..15 {
        states.push(process.create(name, version(number)).await);
    }
    let states = process.refresh(name, &states).await;
    process.create(name, version(15)).await;
    let after = Process::new(&emulator).refresh(name, &states).await;
    assert_eq!(changed(&states, &after), [14]);
    assert_eq!(sent(&emulator)[10..], ["GET templates", "GET v14"]);
}
