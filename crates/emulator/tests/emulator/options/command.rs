//! The binary itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use harness_emulator::Snapshot;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use super::{PIPELINES, pipeline, seeded, serve, write};

/// Says where the emulator is, as the emulator does with no command.
const ANNOUNCE: &str = "echo HARNESS_ENDPOINT=$HARNESS_ENDPOINT";

fn emulator(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_harness-emulator"));
    command.current_dir(folder).args(arguments);
    command
}

struct Running {
    child: Child,
    address: String,
}

impl Running {
    fn start(folder: &Path, arguments: &[&str]) -> Self {
        let mut command = emulator(folder, arguments);
        let piped = (command.stdin(Stdio::piped()).stdout(Stdio::piped())).stderr(Stdio::piped());
        let mut running = Self {
            child: piped.spawn().unwrap(),
            address: String::new(),
        };
        running.address = running.line().split('/').nth(2).unwrap().to_owned();
        running
    }

    fn line(&mut self) -> String {
        let mut line = String::new();
        let mut output = BufReader::new(self.child.stdout.as_mut().unwrap());
        output.read_line(&mut line).unwrap();
        line
    }

    /// The whole reply, with its status line.
    fn call(&self, method: &str, target: &str, body: &Value) -> String {
        let (account, body) = (seeded(""), body.to_string());
        let key = match target.starts_with("/api/") {
            true => account.api_key(),
            false => account.platform_api_key(),
        };
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let (id, length) = (account.account_id(), body.len());
        let head = format!("x-api-key: {key}\r\nharness-account: {id}\r\ncontent-length: {length}");
        write!(
            stream,
            "{method} /gateway{target} HTTP/1.0\r\n{head}\r\n\r\n{body}"
        )
        .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    fn create_organization(&self, identifier: &str) {
        let body = json!({"organization": {"identifier": identifier, "name": identifier}});
        let reply = self.call("POST", "/ng/api/organizations", &body);
        assert!(reply.contains("SUCCESS"), "{reply}");
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Closes its input, and gives its exit status and its standard error.
    fn finish(&mut self) -> (Option<i32>, String) {
        let status = self.child.wait().unwrap();
        let mut errors = String::new();
        let stream = self.child.stderr.as_mut().unwrap();
        stream.read_to_string(&mut errors).unwrap();
        (status.code(), errors)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn has_saved(folder: &Path, organization: &str) -> bool {
    let account = Snapshot::load(&folder.join("account.json")).unwrap();
    (serve(account).objects()).contains_key(&format!("organization/{organization}"))
}

#[test]
fn a_series_of_runs_keeps_its_account_when_the_command_fails() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{ANNOUNCE}; read line; exit 3");
    let arguments = [
        "--load=account.json",
        "--save=account.json",
        "--",
        "sh",
        "-c",
        &script,
    ];
    for organization in ["first", "second"] {
        let mut running = Running::start(folder.path(), &arguments);
        running.create_organization(organization);
        assert_eq!(running.finish(), (Some(3), String::new()));
    }
    assert!(has_saved(folder.path(), "first") && has_saved(folder.path(), "second"));
}

#[test]
fn a_signal_saves_the_account() {
    // Tests that run under `nohup` cannot send a hangup.
    let probe = Command::new("sh").args(["-c", "kill -HUP $$"]).status();
    let hangup = (!probe.unwrap().success()).then_some(Signal::HUP);
    for signal in [Signal::TERM, Signal::INT].into_iter().chain(hangup) {
        let folder = tempfile::tempdir().unwrap();
        let mut running = Running::start(folder.path(), &["--save=account.json"]);
        running.create_organization("sales");
        running.signal(signal);
        assert_eq!(running.finish().0, Some(0));
        assert!(has_saved(folder.path(), "sales"));
    }
}

#[test]
fn sigterm_reaches_the_command_which_is_served_until_it_ends() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "trap 'echo stopping; read line; exit 5' TERM; {ANNOUNCE}; i=0; while [ $((i+=1)) -lt 300 ]; do sleep 0.1; done"
    );
    let arguments = ["--save=account.json", "--", "sh", "-c", &script];
    let mut running = Running::start(folder.path(), &arguments);
    running.create_organization("before");
    running.signal(Signal::TERM);
    assert_eq!(running.line(), "stopping\n");
    assert!(has_saved(folder.path(), "before"));
    running.create_organization("after");
    assert_eq!(running.finish().0, Some(5));
    assert!(has_saved(folder.path(), "after"));
}

#[test]
fn a_bad_option_stops_it_before_the_command_runs() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "seed.yaml", "users:\n  - email: ana\n");
    let damaged = write(folder.path(), "damaged.json", "{\"format_version\":1,");
    for (options, complaint) in [
        ("--seed seed.yaml --save new.json", "line 2: users: `ana`"),
        ("--seed absent.yaml", "cannot seed from absent.yaml"),
        ("--git definitions", "REPO=DIR"),
        ("--git a=absent", "cannot read absent"),
        ("--git a=. --git a=.", "names a twice"),
        ("--load absent.json", "cannot load absent.json"),
        ("--load damaged.json --save damaged.json", "is damaged"),
        ("--save seed.yaml", "would be lost"),
        ("--save absent/new.json", "cannot save to absent/new.json"),
        ("--save .", "not a regular file"),
    ] {
        let mut command = emulator(folder.path(), &Vec::from_iter(options.split(' ')));
        let output = command.args(["--", "echo", "ran"]).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(said.contains(complaint), "{said}");
    }
    assert_eq!(std::fs::read(damaged).unwrap(), b"{\"format_version\":1,");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

/// Its exit status and its standard error.
fn run(folder: &Path, arguments: &str) -> (Option<i32>, String) {
    let output = emulator(folder, &Vec::from_iter(arguments.split(' '))).output();
    let output = output.unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn only_the_account_that_was_loaded_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, "seed.yaml", "organizations: [sales]");
    run(folder, "--seed seed.yaml --save account.json -- true");
    run(folder, "--save other.json -- true");
    for options in ["", "--load other.json "] {
        let (status, said) = run(folder, &format!("{options}--save account.json -- true"));
        assert!(status == Some(1) && said.contains("--load"), "{said}");
        assert!(has_saved(folder, "sales"));
    }
}

#[test]
fn a_command_that_cannot_start_saves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (_, said) = run(folder.path(), "--save account.json -- ./absent");
    assert!(said.contains("cannot start"), "{said}");
    assert!(!folder.path().join("account.json").exists());
}

#[test]
fn one_file_may_be_spelt_in_two_ways() {
    let folder = tempfile::tempdir().unwrap();
    for _ in ["absent", "there"] {
        let ended = run(folder.path(), "--load ./a.json --save a.json -- true");
        assert_eq!(ended, (Some(0), String::new()));
    }
}

#[test]
fn an_empty_file_is_no_account() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "a.json", "");
    let (status, said) = run(folder.path(), "--load a.json --save a.json -- true");
    assert!(status == Some(1) && said.contains("it is empty"), "{said}");
}

#[test]
fn a_command_that_a_signal_ends_gives_the_status_that_a_shell_would() {
    let mut command = emulator(Path::new("."), &["--", "sh", "-c", "kill -TERM $$"]);
    assert_eq!(command.status().unwrap().code(), Some(143));
}

#[test]
fn a_hangup_that_was_ignored_stays_ignored() {
    let mut command = Command::new("nohup");
    command.arg(env!("CARGO_BIN_EXE_harness-emulator"));
    let output = command.args(["--", "sh", "-c", "kill -HUP $$"]).output();
    assert_eq!(output.unwrap().status.code(), Some(0));
}

#[test]
fn outcomes_that_nothing_met_are_named_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let seed = "projects: [default/shop]
runs:
  - {pipeline: build, outcome: failed}
  - {pipeline: biuld, outcome: failed}
  - {workflow: Roll out, outcome: failed}
connection_tests:
  - {connector: harnessSecretManager, outcome: success}
  - {connector: github, outcome: failed}";
    write(folder.path(), "seed.yaml", seed);
    let mut running = Running::start(folder.path(), &["--seed=seed.yaml"]);
    running.call("POST", PIPELINES, &pipeline("build", ""));
    let account = format!("accountIdentifier={}", seeded("").account_id());
    for target in [
        format!(
            "/pipeline/api/pipeline/execute/build?{account}&{}",
            super::SHOP
        ),
        format!("/ng/api/connectors/testConnection/harnessSecretManager?{account}"),
    ] {
        running.call("POST", &target, &Value::Null);
    }
    running.signal(Signal::TERM);
    assert_eq!(
        running.finish().1,
        "warning: seed.yaml: line 4: runs: nothing matched `biuld`\n\
         warning: seed.yaml: line 5: runs: nothing matched `Roll out`\n\
         warning: seed.yaml: line 8: connection_tests: nothing matched `github`\n"
    );
}

#[test]
fn the_log_has_a_line_for_each_request_and_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let mut running = Running::start(folder.path(), &["--log", "--fault=drop&path=/projects"]);
    running.create_organization("sesame");
    let query = json!({"operationName": "Users", "query": "query Users { users(limit: 1) { nodes { id } } }"});
    running.call("POST", "/api/graphql", &query);
    for (method, target) in [
        ("GET", "/ng/api/invites?orgIdentifier=default&token=sesame"),
        ("GET", "/ng/api/projects"),
        ("DELETE", "/ng/api/apiKeys/sesame"),
    ] {
        running.call(method, target, &Value::Null);
    }
    running.signal(Signal::TERM);
    assert_eq!(
        running.finish().1,
        "emulator: 200 POST /ng/api/organizations\n\
         emulator: 200 POST /api/graphql | Users\n\
         emulator: 200 GET /ng/api/invites?orgIdentifier=default\n\
         emulator: dropped GET /ng/api/projects\n\
         emulator: 501 DELETE /ng/api/apiKeys/***\n"
    );
}

#[test]
fn the_log_tells_a_policys_warning_on_the_line_of_its_request() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "seed.yaml", "projects: [default/shop]");
    let mut running = Running::start(folder.path(), &["--log", "--seed=seed.yaml"]);
    let rego = r#"package a
        deny["Too\nslow"] { true }"#;
    let fields = json!({
        "identifier": "a", "name": "A", "rego": rego, "type": "pipeline", "action": "onsave", "enabled": true,
        "policies": [{"identifier": "a", "severity": "warning"}],
    });
    running.call("POST", "/pm/api/v1/policies", &fields);
    running.call("POST", "/pm/api/v1/policysets", &fields);
    running.call("PATCH", "/pm/api/v1/policysets/a", &fields);
    running.call("POST", PIPELINES, &pipeline("build", ""));
    running.call("GET", PIPELINES, &Value::Null);
    running.signal(Signal::TERM);
    let log = running.finish().1;
    let end =
        format!("201 POST {PIPELINES} | policy a warns: Too slow\nemulator: 200 GET {PIPELINES}\n");
    assert!(log.ends_with(&end), "{log}");
}

#[test]
fn a_route_that_is_not_served_says_so_in_every_service() {
    let emulator = seeded("");
    let services = "api ng/api v1 pm iacm fme gitops dashboard cf har chaos code lw elsewhere";
    let routes = (services.split(' ')).map(|service| ("GET", format!("/{service}/absent")));
    for (method, path) in routes.chain([("PATCH", "/ng/api/projects".to_owned())]) {
        let (status, reply) = emulator.call(method, &path, None);
        let said = format!("{method} {path} is not emulated");
        assert!(
            status == 501 && reply.to_string().contains(&said),
            "{reply}"
        );
    }
}

#[test]
fn pipelines_are_held_to_the_schema_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let pipeline = json!({"required": ["stages"], "additionalProperties": false});
    // With the two slips that Harness's own schema has.
    let schema = json!({"minLength": null, "properties": {"pipeline": pipeline, "odd": []}});
    write(folder.path(), "schema.json", format!("\u{feff}{schema}"));
    let running = Running::start(folder.path(), &["--yaml-schema", "schema.json"]);
    let project = json!({"project": {"identifier": "shop", "name": "Shop"}});
    running.call("POST", "/ng/api/projects?orgIdentifier=default", &project);

    let route = format!(
        "/pipeline/api/pipelines/validate-yaml-with-schema?accountIdentifier={}&{}",
        seeded("").account_id(),
        super::SHOP
    );
    let verdict = |pipeline| running.call("POST", &route, &json!({"pipeline": pipeline}));
    let refused = verdict(json!({"identifier": "ship"}));
    let missing = r#""messageWithFQN":"$.pipeline.stages: is missing but it is required""#;
    assert!(refused.contains(missing), "{refused}");
    // Harness passes over keys that its schema does not know.
    let taken = verdict(json!({"identifier": "ship", "stages": []}));
    assert!(taken.contains(r#""data":"ship""#), "{taken}");

    write(folder.path(), "schema.json", r#"{"type": 5}"#);
    let mut broken = emulator(
        folder.path(),
        &["--yaml-schema", "schema.json", "--", "true"],
    );
    let said = String::from_utf8(broken.output().unwrap().stderr).unwrap();
    assert!(said.contains("it is not a JSON Schema"), "{said}");
}
