//! The account as another user sees and changes it, past the provider.

use anyhow::{Context, ensure};
use harness_emulator::Request;
use harness_testkit::{Result, Workspace};
use serde_json::{Value, json};

/// Looks up the seeded application, as `data.harness_application.shop`.
pub const SHOP: &str = r#"
    data "harness_application" "shop" {
      name = "shop"
    }"#;

/// What the server holds at a key such as `service/shop/web`.
pub fn on_server(workspace: &Workspace, key: &str) -> Result<Value> {
    let object = (workspace.emulator().objects()).remove(&format!("first-gen/{key}"));
    object.with_context(|| format!("the server has no {key}"))
}

/// Runs a mutation such as `deleteApplication` with its one input.
pub fn mutate(workspace: &Workspace, field: &str, input: Value) -> Result<()> {
    let (initial, rest) = field.split_at(1);
    let kind = format!("{}{rest}Input", initial.to_uppercase());
    let query = format!("mutation($input: {kind}!) {{ {field}(input: $input) {{ __typename }} }}");
    let body = json!({"query": query, "variables": {"input": input}});
    let (status, reply) = (workspace.emulator()).call("POST", "/api/graphql", Some(body));
    let is_accepted = status == 200 && reply.get("errors").is_none();
    ensure!(is_accepted, "{field}: {reply}");
    Ok(())
}

/// Writes a config-as-code file in `shop`, at a path such as `Services/web/Index.yaml`.
pub fn upsert(workspace: &Workspace, path: &str, content: &str) -> Result<()> {
    let route = format!(
        "/api/setup-as-code/yaml/upsert-entity?yamlFilePath=Setup/Applications/shop/{path}"
    );
    let form = format!(
        "--edge\r\nContent-Disposition: form-data; name=\"yamlContent\"\r\n\r\n\
         {content}\r\n--edge--\r\n"
    );
    let request =
        Request::new("POST", &route).with_body("multipart/form-data; boundary=edge", form);
    let reply = workspace.emulator().send(request).value();
    ensure!(reply["resource"]["status"] == "SUCCESS", "{path}: {reply}");
    Ok(())
}

/// Deletes a service or an environment of `shop`, by the path of its `Index.yaml`.
pub fn delete(workspace: &Workspace, path: &str) -> Result<()> {
    let route =
        format!("/api/setup-as-code/yaml/delete-entities?filePaths=Setup/Applications/shop/{path}");
    let (_, reply) = workspace.emulator().call("DELETE", &route, None);
    let is_deleted = reply["resource"]["responseStatus"] == "SUCCESS";
    ensure!(is_deleted, "{path}: {reply}");
    Ok(())
}

/// Makes a Kubernetes service in `shop`.
pub fn add_service(workspace: &Workspace, name: &str) -> Result<()> {
    let yaml = "{type: SERVICE, deploymentType: KUBERNETES, artifactType: DOCKER}";
    upsert(workspace, &format!("Services/{name}/Index.yaml"), yaml)
}
