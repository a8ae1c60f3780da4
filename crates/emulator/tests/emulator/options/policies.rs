use harness_emulator::Emulator;
use serde_json::{Value, json};

use super::{PIPELINES, SHOP, import, ok, pipeline, pipeline_yaml, seeded, with_shop};

const NEEDS_TIMEOUT: &str = "package pipeline\ndeny[\"No timeout\"] { not input.pipeline.timeout }";

pub fn policy(rego: &str) -> Value {
    json!({"identifier": "rule", "name": "Rule", "rego": rego})
}

/// A set in `scope` that holds one policy. `changes` are made to an enabled one for saved pipelines.
pub fn enforce(emulator: &Emulator, scope: &str, rego: &str, changes: Value) {
    ok(
        emulator,
        "POST",
        &format!("/pm/api/v1/policies?{scope}"),
        policy(rego),
    );
    let set = json!({"identifier": "set", "name": "Set", "type": "pipeline", "action": "onsave", "enabled": true});
    ok(
        emulator,
        "POST",
        &format!("/pm/api/v1/policysets?{scope}"),
        set,
    );
    for change in [
        json!({"policies": [{"identifier": "rule", "severity": "error"}]}),
        changes,
    ] {
        ok(
            emulator,
            "PATCH",
            &format!("/pm/api/v1/policysets/set?{scope}"),
            change,
        );
    }
}

pub fn save(emulator: &Emulator, rest: &str) -> (u16, Value) {
    emulator.call("POST", PIPELINES, Some(pipeline("build", rest)))
}

#[test]
fn rego_that_does_not_parse_is_neither_stored_nor_committed() {
    let emulator = with_shop();
    let broken = "package a\n\ndeny[x] { x := }";
    let mut in_git = policy(broken);
    (in_git["git_repo"], in_git["git_path"]) = (json!("rules"), json!("a.rego"));
    for body in [policy(broken), in_git.clone()] {
        let (status, reply) = emulator.call("POST", "/pm/api/v1/policies", Some(body));
        assert_eq!(status, 400);
        assert!(
            reply["message"].as_str().unwrap().contains("rule.rego:3:"),
            "{reply}"
        );
    }
    assert_eq!(
        emulator.platform(|it| it.git().file("rules", "main", "a.rego")),
        None
    );

    emulator.platform(|it| it.git().commit("rules", "main", "a.rego", broken));
    in_git["rego"] = json!("package a");
    let imported = emulator.call("POST", "/pm/api/v1/policies?git_import=true", Some(in_git));
    assert_eq!(imported.0, 400);

    ok(
        &emulator,
        "POST",
        "/pm/api/v1/policies",
        policy("package a"),
    );
    let updated = emulator.call("PATCH", "/pm/api/v1/policies/rule", Some(policy(broken)));
    assert_eq!(
        (updated.0, &emulator.objects()["policy/rule"]["rego"]),
        (400, &json!("package a"))
    );
}

#[test]
fn a_function_that_calls_itself_is_refused() {
    for rules in [
        "f(x) = f(x)",
        "f(x) { g(x) }\ng(x) { x == 1 }\ng(x) { data.a.f(x) }",
    ] {
        let body = policy(&format!("package a\n{rules}"));
        let (_, reply) = with_shop().call("POST", "/pm/api/v1/policies", Some(body));
        assert!(reply.to_string().contains("`f` is recursive"), "{reply}");
    }
}

#[test]
fn a_set_at_or_above_the_project_denies_a_create_and_an_update() {
    for scope in ["", "orgIdentifier=default", SHOP] {
        let emulator = with_shop();
        enforce(&emulator, scope, NEEDS_TIMEOUT, json!({}));
        let before = emulator.objects();
        let (status, reply) = save(&emulator, "");
        assert_eq!(
            (status, &reply["code"]),
            (400, &json!("POLICY_EVALUATION_FAILURE"))
        );
        assert_eq!(emulator.objects(), before);

        assert_eq!(save(&emulator, "timeout: 1h").0, 201);
        let before = emulator.objects();
        let update = emulator.call(
            "PUT",
            &format!("{PIPELINES}/build"),
            Some(pipeline("build", "")),
        );
        assert_eq!(update, (400, reply));
        assert_eq!(emulator.objects(), before);
    }
}

#[test]
fn other_sets_and_warnings_deny_nothing() {
    for (scope, changes) in [
        ("orgIdentifier=default&projectIdentifier=other", json!({})),
        (SHOP, json!({"enabled": false})),
        (SHOP, json!({"action": "onrun"})),
        (SHOP, json!({"type": "connector"})),
        (
            SHOP,
            json!({"policies": [{"identifier": "rule", "severity": "warning"}]}),
        ),
    ] {
        let emulator = seeded("projects: [default/shop, default/other]");
        enforce(&emulator, scope, NEEDS_TIMEOUT, changes.clone());
        assert_eq!(save(&emulator, "").0, 201, "{scope} {changes}");
    }
}

#[test]
fn an_import_and_yaml_of_version_1_are_not_judged() {
    let emulator = with_shop();
    enforce(&emulator, SHOP, NEEDS_TIMEOUT, json!({}));
    let yaml = pipeline_yaml("build", "");
    emulator.platform(|it| it.git().commit("definitions", "main", "a.yaml", &yaml));
    assert_eq!(import(&emulator, "build", "a.yaml").0, 200);
    let newer =
        json!({"identifier": "newer", "name": "New", "pipeline_yaml": "version: 1\npipeline: {}"});
    ok(&emulator, "POST", PIPELINES, newer);
}

#[test]
fn rego_is_read_as_teams_write_it() {
    let (denied, failed) = (
        "POLICY_EVALUATION_FAILURE",
        "Exception while evaluating OPA rules",
    );
    for (rules, expected) in [
        (
            "import rego.v1\ndeny contains \"no\" if input.pipeline.name == \"build\"",
            denied,
        ),
        ("deny contains \"no\" if { some x in [1]; x == 1 }", denied),
        ("import future.keywords.if\ndeny[\"no\"] if true", denied),
        (
            "deny[m] {\r\n  m := sprintf(\"%s\", [input.pipeline.name])\r\n}\r\n",
            denied,
        ),
        (
            "deny[\"no\"] { semver.compare(\"1.0.0\", \"2.0.0\") < 0; time.now_ns() > input.date }",
            denied,
        ),
        ("allow { true }", "identifier"),
        (
            "deny[\"no\"] { startswith(input.pipeline, 1) }",
            "identifier",
        ),
        ("deny[\"no\"] { absent.function(1) }", failed),
        ("deny[\"no\"] { deny[_] }", failed),
        (
            "match(x) { regex.match(\"match(.)\", x) }\ndeny[\"no\"] { match(\"match1\") }",
            denied,
        ),
    ] {
        let emulator = with_shop();
        enforce(
            &emulator,
            SHOP,
            &format!("\u{feff}package team.rules\n{rules}"),
            json!({}),
        );
        let reply = save(&emulator, "").1.to_string();
        assert!(reply.contains(expected), "{rules}: {reply}");
    }
}

#[test]
fn a_policy_sees_templates_and_references_filled_in() {
    let emulator = with_shop();
    let place = "orgIdentifier: default, projectIdentifier: shop";
    let create = |route: &str, mut body: Value| {
        (body["orgIdentifier"], body["projectIdentifier"]) = (json!("default"), json!("shop"));
        ok(&emulator, "POST", &format!("/ng/api/{route}"), body);
    };
    create("servicesV2", json!({"identifier": "web", "name": "Web"}));
    create(
        "environmentsV2",
        json!({"identifier": "live", "name": "Live", "type": "Production"}),
    );
    let cluster = format!(
        "infrastructureDefinition: {{{place}, identifier: eu, name: EU, environmentRef: live, type: KubernetesDirect,
           spec: {{connectorRef: harnessSecretManager, namespace: <+input>}}}}"
    );
    create("infrastructures", json!({"yaml": cluster}));
    let template = format!(
        "template: {{{place}, identifier: deploy, name: Deploy, versionLabel: v1, type: Stage,
           spec: {{type: Deployment, spec: {{service: {{serviceRef: web}}, environment: <+input>}}}}}}"
    );
    let template =
        json!({"identifier": "deploy", "name": "Deploy", "label": "v1", "template_yaml": template});
    ok(
        &emulator,
        "POST",
        "/v1/orgs/default/projects/shop/templates",
        template,
    );

    let rego = r#"package pipeline
        deny["all is as expected"] {
          one := input.pipeline.stages[0].stage
          one.template.templateRef == "deploy"
          one.spec.service == {"service": one.spec.service.service}
          one.spec.service.service.name == "Web"
          one.spec.environment.environmentRef == "live"
          one.spec.infrastructure.environment.type == "Production"
          one.spec.infrastructure.infrastructureDefinition.spec.namespace == "shop"
          one.spec.infrastructure.infrastructureDefinition.spec.connector.type == "GcpKms"
          several := input.pipeline.stages[1].stage.spec
          several.service.serviceRef == "<+input>"
          several.environments.values[0].type == "Production"
          several.environments.values[0].infrastructures[0].type == "KubernetesDirect"
        }"#;
    enforce(&emulator, SHOP, rego, json!({}));
    let live = "{environmentRef: live, infrastructureDefinitions: [{identifier: eu, inputs: {spec: {namespace: shop}}}]}";
    let stages = format!(
        "stages:
    - stage: {{identifier: a, template: {{templateRef: deploy, versionLabel: v1, templateInputs: {{spec: {{environment: {live}}}}}}}}}
    - stage: {{identifier: b, type: Deployment, spec: {{service: {{serviceRef: <+input>}}, environments: {{values: [{live}]}}}}}}"
    );
    let reply = save(&emulator, &stages).1;
    assert_eq!(reply["code"], "POLICY_EVALUATION_FAILURE", "{reply}");
    assert_eq!(
        save(
            &emulator,
            &stages.replace("namespace: shop", "namespace: b")
        )
        .0,
        201
    );
}
