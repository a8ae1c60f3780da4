//! FirstGen, called in-process with a clock that each test moves itself.

mod config_as_code;
mod delegates;
mod deployments;
mod infrastructure;
mod people;
mod secrets;
mod transport;

use std::time::{Duration, Instant};

use harness_emulator::{Context, FirstGen, Request, Response};
use serde_json::{Value, json};

const SHOP: &str = "Setup/Applications/shop";
const SERVICE: &str = "type: SERVICE\nartifactType: DOCKER\ndeploymentType: KUBERNETES\n";
const CLUSTER: &str =
    "type: KUBERNETES_CLUSTER\nuseKubernetesDelegate: true\ndelegateSelectors: [a]\n";

struct Harness {
    server: FirstGen,
    context: Context,
    /// The id of the application `shop`, which has the service `web` and the environment `qa`.
    shop: String,
}

impl Harness {
    fn new() -> Self {
        let server = FirstGen::new("account");
        let context = Context {
            now: Instant::now(),
            visibility_delay: Duration::ZERO,
            account_id: "account".into(),
            api_key: "key".into(),
            bearer_token: "token".into(),
            base_url: "http://127.0.0.1:1".into(),
            graphql_per_minute: None,
            rest_per_minute: None,
        };
        let mut harness = Self {
            server,
            context,
            shop: String::new(),
        };
        harness.shop = harness.create("createApplication", "application", r#"name: "shop""#);
        harness.write("Services/web/Index.yaml", SERVICE);
        harness.write("Environments/qa/Index.yaml", "type: ENVIRONMENT");
        harness
    }

    fn wait(&mut self, seconds: u64) {
        self.context.now += Duration::from_secs(seconds);
    }

    fn send(&mut self, request: Request) -> Response {
        self.server
            .handle(&request.with_header("x-api-key", "key"), &self.context)
    }

    fn rest(&mut self, method: &str, path: &str, body: Value) -> Response {
        self.send(Request::new(method, &format!("/api/{path}")).with_json(&body))
    }

    fn graphql(&mut self, query: &str) -> Value {
        self.rest("POST", "graphql?accountId=account", json!({"query": query}))
            .value()
    }

    /// The value of the one field of an operation, or the cause of its error.
    fn field(&mut self, operation: &str) -> Result<Value, String> {
        let reply = self.graphql(operation);
        match reply["errors"][0]["message"].as_str() {
            Some(message) => Err(message
                .split_once(") : ")
                .map_or(message, |(_, cause)| cause)
                .to_owned()),
            None => Ok(reply["data"]
                .as_object()
                .unwrap()
                .values()
                .next()
                .unwrap()
                .clone()),
        }
    }

    fn query(&mut self, field: &str) -> Result<Value, String> {
        self.field(&format!("{{ {field} }}"))
    }

    fn mutate(&mut self, name: &str, input: &str) -> Result<Value, String> {
        self.field(&format!(
            "mutation {{ {name}(input: {{{input}}}) {{ clientMutationId }} }}"
        ))
    }

    fn create(&mut self, name: &str, result: &str, input: &str) -> String {
        let payload = self.field(&format!(
            "mutation {{ {name}(input: {{{input}}}) {{ {result} {{ id }} }} }}"
        ));
        payload.unwrap()[result]["id"].as_str().unwrap().to_owned()
    }

    fn secret(&mut self, name: &str) -> String {
        let input = format!(
            r#"secretType: ENCRYPTED_TEXT, encryptedText: {{name: "{name}", value: "hush"}}"#
        );
        self.create("createSecret", "secret", &input)
    }

    fn on_server(&self, key: &str) -> Value {
        self.server
            .objects()
            .remove(&format!("first-gen/{key}"))
            .unwrap_or_default()
    }

    fn id(&self, key: &str) -> String {
        self.on_server(key)["id"].as_str().unwrap().to_owned()
    }

    fn upsert(&mut self, path: &str, yaml: &str) -> Result<Value, String> {
        let body = format!(
            "--b\r\nContent-Disposition: form-data; name=\"yamlContent\"\r\n\r\n{yaml}\r\n--b--\r\n"
        );
        let request = Request::new(
            "POST",
            &format!(
                "/api/setup-as-code/yaml/upsert-entity?yamlFilePath={}",
                full(path)
            ),
        );
        let response = self.send(request.with_body("multipart/form-data; boundary=b", body));
        assert_eq!(response.status, 200);
        let status = response.value()["resource"].take();
        match status["status"].as_str() {
            Some("SUCCESS") => Ok(status["entityId"].clone()),
            _ => Err(status["errorMssg"].as_str().unwrap().to_owned()),
        }
    }

    fn write(&mut self, path: &str, yaml: &str) {
        self.upsert(path, yaml).unwrap();
    }

    fn yaml(&mut self, method: &str, route: &str, body: Value) -> Value {
        self.rest(method, &format!("setup-as-code/yaml/{route}"), body)
            .value()["resource"]
            .take()
    }

    fn read(&mut self, path: &str) -> String {
        let file = self.yaml(
            "GET",
            &format!("yaml-content?yamlFilePath={}", full(path)),
            Value::Null,
        );
        file["yaml"].as_str().unwrap().to_owned()
    }

    /// The cause of the refusal, which is empty on success.
    fn delete(&mut self, path: &str, yaml: &str) -> String {
        let result = self.yaml(
            "DELETE",
            "delete-entities-v2",
            json!([{"filePath": full(path), "fileContent": yaml}]),
        );
        result["filesStatus"][0]["errorMssg"]
            .as_str()
            .unwrap()
            .to_owned()
    }
}

/// A path is inside the application `shop` unless it starts with `Setup`.
fn full(path: &str) -> String {
    if path.starts_with("Setup") {
        path.to_owned()
    } else {
        format!("{SHOP}/{path}")
    }
}
