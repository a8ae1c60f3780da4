//! A stateful local Harness, for both generations.
//!
//! It serves Harness's own routes, with Harness's own answers, and shares no types with any client.

mod credentials;
mod exchange;
mod fault;
pub mod first_gen;
mod folder;
pub mod http;
mod log;
mod options;
pub mod platform;
mod saved;
mod seed;
mod server;
mod state;
mod yaml;
mod yaml_schema;

use std::collections::BTreeMap;
use std::net::TcpListener;

use anyhow::Context as _;
use serde_json::Value;

pub use crate::exchange::Exchange;
pub use crate::fault::{Effect, Fault, Rewrite};
pub use crate::first_gen::FirstGen;
pub use crate::http::{Context, Part, Request, Response};
pub use crate::options::Options;
pub use crate::platform::Platform;
pub use crate::saved::AccountFile;
use crate::server::Server;
use crate::state::Shared;
pub use crate::state::Snapshot;
pub use crate::yaml_schema::YamlSchema;

/// A running emulator with one account. It needs no async runtime, and stops when dropped.
pub struct Emulator {
    state: Shared,
    endpoint: String,
    _server: Server,
}

impl Emulator {
    /// Serves a new account.
    pub fn start(options: Options) -> anyhow::Result<Self> {
        Self::serve(Snapshot::default(), options)
    }

    pub fn serve(account: Snapshot, options: Options) -> anyhow::Result<Self> {
        let listener = TcpListener::bind(options.listen)
            .with_context(|| format!("cannot listen on {}", options.listen))?;
        let base_url = format!("http://{}", listener.local_addr()?);
        let endpoint = format!("{base_url}/gateway");
        let state = Shared::new(account, options, base_url);
        let server = Server::start(listener, state.clone()).context("cannot start the server")?;
        Ok(Self {
            state,
            endpoint,
            _server: server,
        })
    }

    /// The address to give a client. It ends in `/gateway`.
    pub fn endpoint(&self) -> &str {
        &self.endpoint
    }

    pub fn account_id(&self) -> &str {
        credentials::ACCOUNT_ID
    }

    /// The FirstGen key.
    pub fn api_key(&self) -> &str {
        &credentials::API_KEY
    }

    /// The NextGen key.
    pub fn platform_api_key(&self) -> &str {
        &credentials::PLATFORM_API_KEY
    }

    /// The FirstGen login token.
    pub fn bearer_token(&self) -> &str {
        &credentials::BEARER_TOKEN
    }

    /// The environment variables that point both providers here.
    pub fn env(&self) -> Vec<(&'static str, String)> {
        vec![
            ("HARNESS_ENDPOINT", self.endpoint().to_owned()),
            ("HARNESS_ACCOUNT_ID", self.account_id().to_owned()),
            ("HARNESS_API_KEY", self.api_key().to_owned()),
            (
                "HARNESS_PLATFORM_API_KEY",
                self.platform_api_key().to_owned(),
            ),
            // Blank, so that an address from the user's shell does not take FME's calls elsewhere.
            ("FME_ADMIN_API_ENDPOINT", String::new()),
        ]
    }

    /// Changes how later requests are treated.
    pub fn configure(&self, change: impl FnOnce(&mut Options)) {
        change(&mut self.state.lock().options);
    }

    pub fn inject(&self, fault: Fault) {
        self.configure(|options| options.faults.push(fault));
    }

    pub fn clear_faults(&self) {
        self.configure(|options| options.faults.clear());
    }

    /// [`send`](Self::send) for JSON, giving the status and the reply.
    pub fn call(&self, method: &str, path_and_query: &str, body: Option<Value>) -> (u16, Value) {
        let request = Request::new(method, path_and_query);
        let response = self.send(match body {
            Some(body) => request.with_json(&body),
            None => request,
        });
        (response.status, response.value())
    }

    /// Acts as another user of the account: in-process, past faults and limits, and unrecorded.
    ///
    /// The credentials and the account id are added where the request lacks them.
    pub fn send(&self, request: Request) -> Response {
        self.state
            .lock()
            .answer_directly(&request.with_credentials())
    }

    /// Everything the account holds, secret values included, keyed like `connector/default/shop/github`.
    pub fn objects(&self) -> BTreeMap<String, Value> {
        let state = self.state.lock();
        let mut objects = state.account.first_gen.objects();
        objects.extend(state.account.platform.objects());
        objects
    }

    /// A message for each of the seed's outcomes that no run or connection test has met since the start.
    pub fn unmatched_outcomes(&self) -> Vec<String> {
        self.state.lock().account.unmatched_outcomes()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.state.lock().account.clone()
    }

    pub fn restore(&self, snapshot: &Snapshot) {
        self.state.lock().account = snapshot.clone();
    }

    /// Does to FirstGen what no API call can.
    pub fn first_gen<T>(&self, act: impl FnOnce(&mut FirstGen) -> T) -> T {
        act(&mut self.state.lock().account.first_gen)
    }

    /// Does to NextGen what no API call can, such as a commit made straight to Git.
    pub fn platform<T>(&self, act: impl FnOnce(&mut Platform) -> T) -> T {
        act(&mut self.state.lock().account.platform)
    }

    /// The requests that came over the network, oldest first.
    pub fn exchanges(&self) -> Vec<Exchange> {
        self.state.lock().exchanges.clone()
    }

    /// As [`exchanges`](Self::exchanges), and forgets them.
    pub fn take_exchanges(&self) -> Vec<Exchange> {
        std::mem::take(&mut self.state.lock().exchanges)
    }
}
