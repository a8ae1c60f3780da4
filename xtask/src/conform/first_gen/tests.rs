use serde_json::{Value, json};

use super::*;

const SCHEMA: &str = "
    type Query { node: Node }
    type Mutation { save(input: SaveInput!): Node }
    type Node { id: String, next: Node }
    input SaveInput { name: String!, inner: InnerInput }
    input InnerInput { kind: Kind }
    enum Kind { PLAIN }";

const SERVICE: &str = "Setup/Applications/shop/Services/web/Index.yaml";
const INFRASTRUCTURE: &str =
    "Setup/Applications/shop/Environments/qa/Infrastructure Definitions/k.yaml";

fn request(method: &str, path: &str, query: &[(&str, &str)], body: &str) -> Exchange {
    let query = [&[("accountId", "A")], query].concat();
    Exchange {
        method: method.into(),
        path: path.into(),
        query: query
            .iter()
            .map(|&(name, value)| (name.into(), value.into()))
            .collect(),
        headers: Default::default(),
        body: body.into(),
        status: 200,
        reply: String::new(),
    }
}

fn graphql(query: &str, variables: Value) -> Exchange {
    let body = json!({ "query": query, "variables": variables });
    request("POST", "/api/graphql", &[], &body.to_string())
}

fn upsert(path: &str, yaml: &str) -> Exchange {
    let head = "Content-Disposition: form-data; name=\"yamlContent\"";
    let form = format!("--edge\r\n{head}\r\n\r\n{yaml}\r\n--edge--\r\n");
    request(
        "POST",
        "/api/setup-as-code/yaml/upsert-entity",
        &[("yamlFilePath", path)],
        &form,
    )
}

fn report(exchange: Exchange) -> Report {
    let mut report = Report::default();
    check_exchanges(
        &FullSchema::parse(SCHEMA).unwrap(),
        &[exchange],
        &mut report,
    )
    .unwrap();
    report
}

#[track_caller]
fn assert_passes(exchange: Exchange) {
    let report = report(exchange);
    assert_eq!((report.checked, report.failures.len()), (1, 0), "{report}");
}

#[track_caller]
fn assert_fails(exchange: Exchange, word: &str) {
    let report = report(exchange);
    assert!(
        report.failures.iter().any(|failure| failure.contains(word)),
        "{report}"
    );
}

#[test]
fn a_misspelt_field_fails() {
    assert_passes(graphql("{ node { id } }", json!({})));
    assert_fails(graphql("{ node { idd } }", json!({})), "idd");
}

#[test]
fn variables_must_fit_the_input_type_at_every_depth() {
    let save = |input| {
        graphql(
            "mutation($i: SaveInput!) { save(input: $i) { id } }",
            json!({ "i": input }),
        )
    };
    assert_passes(save(json!({ "name": "a", "inner": { "kind": "PLAIN" } })));
    assert_fails(
        save(json!({ "name": "a", "inner": { "knid": "PLAIN" } })),
        "knid",
    );
    assert_fails(
        save(json!({ "name": "a", "inner": { "kind": "PLANE" } })),
        "PLANE",
    );
    assert_fails(save(json!({})), "SaveInput.name");
}

#[test]
fn depth_counts_through_fragments_and_stops_at_ten() {
    let nested = |levels| {
        let (open, close) = ("next { ".repeat(levels), "} ".repeat(levels));
        graphql(
            &format!("{{ node {{ ...F }} }} fragment F on Node {{ {open} id {close} }}"),
            json!({}),
        )
    };
    assert_passes(nested(8));
    assert_fails(nested(9), "depth is 11");
}

#[test]
fn a_misspelt_yaml_key_fails_at_every_depth() {
    assert_passes(upsert(
        SERVICE,
        "type: SERVICE\ntags: {any: x}\nconfigVariables: [{name: a}]",
    ));
    assert_fails(
        upsert(SERVICE, "type: SERVICE\nartefactType: DOCKER"),
        "SERVICE.artefactType",
    );
    assert_fails(
        upsert(SERVICE, "type: SERVICE\nconfigVariables: [{nmae: a}]"),
        "configVariables.nmae",
    );
    assert_fails(upsert(SERVICE, "type: SERVISE"), "SERVISE");
}

#[test]
fn infrastructure_keys_depend_on_the_items_type() {
    let item = |item| {
        upsert(
            INFRASTRUCTURE,
            &format!("type: INFRA_DEFINITION\ninfrastructure: [{item}]"),
        )
    };
    assert_passes(item("{type: AZURE_VMSS, userName: a}"));
    assert_fails(item("{type: AZURE_VMSS, username: a}"), "username");
    assert_fails(item("{type: AZURE_WEBAPP, userName: a}"), "userName");
    assert_fails(item("{type: KUBERNETES_GCP}"), "KUBERNETES_GCP");
}

#[test]
fn yaml_that_nothing_describes_is_listed() {
    for (path, yaml) in [
        (
            "Setup/Applications/shop/Workflows/w.yaml",
            "type: BASIC\nphases: [{anything: 1}]",
        ),
        (
            "Setup/Applications/shop/Pipelines/p.yaml",
            "type: PIPELINE\nanything: 1",
        ),
        (
            "Setup/Applications/shop/Environments/qa/Values/values.yaml",
            "{{ not YAML",
        ),
    ] {
        let report = report(upsert(path, yaml));
        assert_eq!(
            (report.undescribed.len(), report.failures.len()),
            (1, 0),
            "{report}"
        );
    }
}

#[test]
fn an_unknown_route_parameter_or_property_fails() {
    let file = "/api/setup-as-code/yaml/services/S";
    assert_passes(request("GET", file, &[("appId", "B")], ""));
    assert_fails(
        request("GET", file, &[("applicationId", "B")], ""),
        "applicationId",
    );
    assert_fails(request("POST", file, &[], ""), "no such route");
    assert_fails(
        request("GET", "/api/setup-as-code/yaml/service/S", &[], ""),
        "no such route",
    );
    assert_fails(
        request("POST", "/api/delegate-scopes", &[], r#"{"taskType": []}"#),
        "taskType",
    );
}
