//! Everything behind the emulator's one lock.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::credentials::{ACCOUNT_ID, API_KEY, BEARER_TOKEN};
use crate::first_gen::FirstGen;
use crate::http::{Context, Request, Response};
use crate::platform::Platform;
use crate::{Effect, Exchange, Options, folder, log, seed};

#[derive(Clone)]
pub(crate) struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub fn new(account: Snapshot, options: Options, base_url: String) -> Self {
        Self(Arc::new(Mutex::new(State {
            account,
            options,
            exchanges: Vec::new(),
            base_url,
        })))
    }

    /// A test whose closure panicked has failed already, so a poisoned lock is of no interest.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct State {
    pub account: Snapshot,
    pub options: Options,
    pub exchanges: Vec<Exchange>,
    pub base_url: String,
}

/// All that the account holds at one moment.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) first_gen: FirstGen,
    pub(crate) platform: Platform,
    pub(crate) seeded: seed::Applied,
    #[serde(skip)]
    pub(crate) outcomes: Vec<seed::Awaited>,
    /// What the folder of each repository held when it was last read.
    pub(crate) folders: BTreeMap<String, folder::Files>,
}

/// A new account.
impl Default for Snapshot {
    fn default() -> Self {
        Self {
            first_gen: FirstGen::new(ACCOUNT_ID),
            platform: Platform::new(),
            seeded: seed::Applied::new(),
            outcomes: Vec::new(),
            folders: BTreeMap::new(),
        }
    }
}

impl State {
    /// The fault that strikes this request, if any, and how long to wait before answering.
    pub fn admit(&mut self, request: &Request) -> (Option<Effect>, Duration) {
        let effect = self
            .options
            .faults
            .iter_mut()
            .find_map(|fault| fault.fire(request));
        let delay = match effect {
            Some(Effect::Delay(delay)) => delay,
            _ => Duration::ZERO,
        };
        (effect, self.options.latency.saturating_add(delay))
    }

    /// Answers a request from the network. No response means that the connection is to be dropped.
    pub fn answer(&mut self, request: &Request, effect: Option<Effect>) -> Option<Response> {
        let mut work = || self.account.handle(request, &self.options, &self.base_url);
        let response = match effect {
            Some(effect) => effect.apply(request, work),
            None => Some(work()),
        };
        self.log(request, response.as_ref());
        if self.options.record {
            self.exchanges
                .push(Exchange::new(request, response.as_ref()));
        }
        response
    }

    pub fn log(&mut self, request: &Request, response: Option<&Response>) {
        let remarks = std::mem::take(&mut self.account.platform.remarks);
        if self.options.log {
            log::print(request, response, &remarks);
        }
    }

    /// Answers with no fault, limit, delay or record.
    pub fn answer_directly(&mut self, request: &Request) -> Response {
        let response = (self.account).handle(request, &Options::default(), &self.base_url);
        self.account.platform.remarks.clear();
        response
    }
}

impl Snapshot {
    pub(crate) fn handle(
        &mut self,
        request: &Request,
        options: &Options,
        base_url: &str,
    ) -> Response {
        let context = Context {
            now: Instant::now(),
            visibility_delay: options.visibility_delay,
            account_id: ACCOUNT_ID.to_owned(),
            api_key: API_KEY.clone(),
            bearer_token: BEARER_TOKEN.clone(),
            base_url: base_url.to_owned(),
            graphql_per_minute: options.graphql_per_minute,
            rest_per_minute: options.rest_per_minute,
        };
        if request.is_first_gen() {
            self.first_gen.handle(request, &context)
        } else {
            self.platform.handle(request, &context, options)
        }
    }
}
