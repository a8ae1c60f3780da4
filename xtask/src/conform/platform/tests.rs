use serde_json::{Value, json};

use super::exceptions::{Exception, Undescribed};
use super::*;

const EXCEPTIONS: &[Exception] = &[
    Exception {
        what: Undescribed::Properties {
            schemas: &["Github"],
            names: &["proxy"],
        },
        source: "the server",
    },
    Exception {
        what: Undescribed::Route {
            route: "POST /v1{scope}/things",
            parameters: &[],
            request: &["git.branch"],
        },
        source: "the client",
    },
];

fn reference() -> Reference {
    let connector = json!({"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Connector"}}}});
    let form = json!({"type": "object", "properties": {"name": {"type": "string"}}});
    let query = |name, kind| json!({"name": name, "in": "query", "schema": {"type": kind}});
    let variants = json!({"Github": "#/components/schemas/Github", "Anonymous": null});
    let file = json!({
        "paths": {
            "/connectors/{identifier}": {"post": {
                "parameters": [query("accountIdentifier", "string"), query("force", "boolean")],
                "requestBody": connector,
                "responses": {"2XX": connector},
            }},
            "/files": {"post": {"requestBody": {"content": {"multipart/form-data": {"schema": form}}}}},
        },
        "components": {"schemas": {
            "Connector": {"type": "object", "properties": {
                "type": {"type": "string"},
                "tags": {"type": "object", "additionalProperties": {"type": "string"}},
                "spec": {"x-spec-by": {"field": "type", "map": variants}},
            }},
            "Github": {"type": "object", "properties": {
                "url": {"type": "string"},
                "selectors": {"type": "array", "items": {"type": "string"}},
            }},
        }},
    });
    Reference(vec![("/ng", file)])
}

fn post(path: &str, body: &Value) -> Exchange {
    Exchange {
        method: "POST".into(),
        path: path.into(),
        query: Vec::new(),
        headers: [("content-type".into(), "application/json".into())].into(),
        body: body.to_string(),
        status: 200,
        reply: String::new(),
    }
}

fn github(spec: Value) -> Exchange {
    post(
        "/ng/connectors/a",
        &json!({"type": "Github", "tags": {"any": "b"}, "spec": spec}),
    )
}

fn report(check: impl FnOnce(&mut Checker)) -> Report {
    let reference = reference();
    let mut checker = Checker::new(&reference, &[EXCEPTIONS]);
    check(&mut checker);
    checker.report
}

#[track_caller]
fn assert_fails(report: &Report, expected: &str) {
    let failures: Vec<_> = report.failures.iter().collect();
    assert!(
        matches!(failures[..], [only] if only.contains(expected)),
        "{expected}: {report}"
    );
}

#[test]
fn a_true_exchange_passes() {
    let report =
        report(|checker| checker.exchange(&github(json!({"url": "u", "selectors": null}))));
    assert_eq!(report.to_string(), "1 checked, 0 undescribed, 0 failed\n");
}

#[test]
fn whatever_the_files_do_not_know_fails() {
    let connector = |body| post("/ng/connectors/a", &body);
    let with_query = |name: &str, value: &str| Exchange {
        query: vec![(name.into(), value.into())],
        ..github(json!({}))
    };
    let form = Exchange {
        headers: [(
            "content-type".into(),
            "multipart/form-data; boundary=b".into(),
        )]
        .into(),
        body: "--b\r\nContent-Disposition: form-data; name=\"nane\"\r\n\r\nx\r\n--b--\r\n".into(),
        ..post("/ng/files", &Value::Null)
    };
    let reply = Exchange {
        reply: r#"{"typ": "Github"}"#.into(),
        ..github(json!({}))
    };
    for (exchange, expected) in [
        (
            github(json!({"ulr": "u"})),
            "Github.ulr is not a known property",
        ),
        (
            github(json!({"selectors": [1]})),
            "Github.selectors is not of type string",
        ),
        (
            connector(json!({"tags": {"a": true}})),
            "is not of type string",
        ),
        (
            connector(json!({"type": "GitHub", "spec": {}})),
            "spec[GitHub] is not a known variant",
        ),
        (
            connector(json!({"type": "Anonymous", "spec": {"url": "u"}})),
            "no payload",
        ),
        (reply, "Connector.typ is not a known property, in the reply"),
        (
            with_query("forse", "true"),
            "forse is not a known parameter",
        ),
        (with_query("force", "yes"), "force cannot be \"yes\""),
        (form, "nane is not a known property"),
        (post("/ng/connector/a", &json!({})), "is not a known route"),
        (
            post("/v1/things", &json!({"git": {"brunch": "b"}})),
            "git.brunch is not a known property",
        ),
    ] {
        assert_fails(&report(|checker| checker.exchange(&exchange)), expected);
    }
}

#[test]
fn exceptions_are_listed_with_their_sources() {
    let report = report(|checker| {
        checker.exchange(&github(json!({"proxy": true})));
        checker.exchange(&post("/v1/orgs/o/things", &json!({"git": {"branch": "b"}})));
    });
    let expected = "2 checked, 2 undescribed, 0 failed
  undescribed: Github.proxy (the server)
  undescribed: POST /v1{scope}/things (the client)
";
    assert_eq!(report.to_string(), expected);
}

#[test]
fn our_descriptions_may_say_only_what_the_files_say() {
    let force = json!([{"name": "force", "in": "query", "schema": {"type": "string"}}]);
    for (path, operation, expected) in [
        ("/ng/connectors/lsit", json!({}), "is not a known route"),
        (
            "/ng/connectors/{id}",
            json!({"x-added-parameters": ["orgIdentifier"]}),
            "orgIdentifier is not a known",
        ),
        (
            "/ng/connectors/{id}",
            json!({"x-added-parameters": ["branch"]}),
            "branch is not a known",
        ),
        (
            "/ng/connectors/{id}",
            json!({"parameters": force}),
            "force is not of type boolean",
        ),
    ] {
        let ours = json!({"paths": {path: {"post": operation}}});
        assert_fails(&report(|checker| checker.description(&ours)), expected);
    }
}
