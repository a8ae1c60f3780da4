use harness_platform_api::{ErrorKind, Form, Git, Scope};
use serde_json::json;

use crate::server::{KEY, Server, document, scope, success};

#[tokio::test]
async fn each_call_sends_as_much_of_the_scope_as_it_takes() {
    let server = Server::start().await;
    let (project, org) = (
        server.api.at(&scope("o", "p")),
        server.api.at(&scope("o", "")),
    );
    project
        .delete_connector()
        .identifier("c")
        .force_delete(true)
        .await
        .unwrap();
    org.delete_connector().identifier("c").await.unwrap();
    project.delete_project().identifier("p").await.unwrap();
    project.delete_organization().identifier("o").await.unwrap();
    project.delete_pipeline().identifier("b").await.unwrap();
    org.delete_gitx_webhook().identifier("w").await.unwrap();
    server
        .api
        .at(&Scope::ACCOUNT)
        .delete_gitx_webhook()
        .identifier("w")
        .await
        .unwrap();
    project.delete_ip_allowlist().identifier("i").await.unwrap();
    assert_eq!(
        server.take_lines(),
        [
            "DELETE /ng/api/connectors/c?accountIdentifier=acc&orgIdentifier=o&projectIdentifier=p&forceDelete=true",
            "DELETE /ng/api/connectors/c?accountIdentifier=acc&orgIdentifier=o",
            "DELETE /ng/api/projects/p?accountIdentifier=acc&orgIdentifier=o",
            "DELETE /ng/api/organizations/o?accountIdentifier=acc",
            "DELETE /v1/orgs/o/projects/p/pipelines/b",
            "DELETE /v1/orgs/o/gitx-webhooks/w",
            "DELETE /v1/gitx-webhooks/w",
            "DELETE /v1/ip-allowlist/i",
        ]
    );
}

#[tokio::test]
async fn a_call_carries_the_key_and_its_body_and_can_be_spawned() {
    let server = Server::start().await;
    let client = server.replying(201, json!({"identifier": "b"}));
    let call = async move {
        client
            .create_pipeline()
            .body(&document(json!({"name": "B"})))
            .await
    };
    assert_eq!(
        tokio::spawn(call).await.unwrap().unwrap()["identifier"],
        "b"
    );
    let request = server.take_requests().remove(0);
    assert_eq!(request.headers()["x-api-key"], KEY);
    assert_eq!(request.headers()["harness-account"], "acc");
    assert_eq!(request.headers()["content-type"], "application/json");
    assert!(!request.headers().contains_key("api-version"));
    assert_eq!(request.body(), r#"{"name":"B"}"#);
}

#[tokio::test]
async fn text_stays_one_segment_of_the_path() {
    let server = Server::start().await;
    for (text, sent) in [
        ("a/../b", "a%2F..%2Fb"),
        ("..\\b", "..%5Cb"),
        ("%2e%2e", "%252e%252e"),
        ("a b+?#;é\n", "a%20b%2B%3F%23%3B%C3%A9%0A"),
    ] {
        server
            .api
            .at(&scope(text, "p"))
            .delete_pipeline()
            .identifier(text)
            .await
            .unwrap();
        assert_eq!(
            server.take_lines(),
            [format!(
                "DELETE /v1/orgs/{sent}/projects/p/pipelines/{sent}"
            )]
        );
    }
}

#[tokio::test]
async fn a_name_that_would_change_the_route_is_not_sent() {
    let server = Server::start().await;
    let client = server.api.at(&scope("o", "p"));
    let mut results = Vec::new();
    for name in ["", ".", ".."] {
        results.push(client.delete_pipeline().identifier(name).await);
        results.push(client.delete_template().identifier(name).version("1").await);
        results.push(client.delete_template().identifier("t").version(name).await);
        results.push(client.download_file().identifier(name).await.map(drop));
        results.push(
            server
                .api
                .at(&scope(name, "p"))
                .delete_pipeline()
                .identifier("b")
                .await,
        );
    }
    for result in results {
        assert_eq!(result.unwrap_err().kind, ErrorKind::Refused);
    }
    assert_eq!(server.take_lines(), [""; 0]);
}

#[tokio::test]
async fn each_call_takes_its_own_git_parameters() {
    let server = Server::start().await;
    let git = Git {
        branch: Some("next/a&b".into()),
        commit_message: Some("Add".into()),
        base_branch: Some(String::new()),
        is_new_branch: Some(false),
        load_from_cache: Some(true),
        ..Git::default()
    };
    let client = server.replying(200, success(json!({}))).in_git(&git);
    client.create_service().await.unwrap();
    assert_eq!(
        server.take_lines(),
        [
            "POST /ng/api/servicesV2?accountIdentifier=acc&branch=next%2Fa%26b&commitMsg=Add&isNewBranch=false"
        ]
    );

    server
        .replying(200, json!({"identifier": "b"}))
        .in_git(&git)
        .get_pipeline()
        .identifier("b")
        .await
        .unwrap();
    let request = server.take_requests().remove(0);
    assert_eq!(request.uri().query(), Some("branch_name=next%2Fa%26b"));
    assert_eq!(request.headers()["load-from-cache"], "true");
}

#[tokio::test]
async fn yaml_is_sent_as_written() {
    let server = Server::start().await;
    let yaml = "trigger:\r\n  name: \"é\" # kept\n";
    let client = server.replying(200, success(json!({})));
    client
        .update_trigger()
        .identifier("t")
        .target_identifier("b")
        .if_match("W/3")
        .body(yaml)
        .await
        .unwrap();
    let request = server.take_requests().remove(0);
    assert_eq!(request.headers()["content-type"], "application/yaml");
    assert_eq!(request.headers()["if-match"], "W/3");
    assert_eq!(request.body(), yaml);
}

#[tokio::test]
async fn files_go_as_forms_and_come_back_as_bytes() {
    let server = Server::start().await;
    let fields = document(json!({"name": "a", "tags": [{"key": "k"}], "path": null}));
    let client = server.replying(200, success(json!({"path": "/a"})));
    let file = client
        .update_file()
        .identifier("a")
        .body(Form::file(&fields, Some(b"text".into())))
        .await
        .unwrap();
    assert_eq!(file["path"], "/a");
    let form = server.take_requests().remove(0).into_body();
    for part in [
        "name=\"name\"\r\n\r\na\r\n",
        "\r\n[{\"key\":\"k\"}]\r\n",
        "name=\"content\"; filename",
        "\r\ntext\r\n",
    ] {
        assert!(form.contains(part), "{part} is not in {form}");
    }
    assert!(!form.contains("path"));
    assert_eq!(
        server
            .replying(200, "<html>")
            .download_file()
            .identifier("a")
            .await
            .unwrap(),
        b"<html>"
    );
}
