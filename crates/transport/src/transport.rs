//! Sending a request: the budget, the attempts, redirects and stopping.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, SystemTime};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use http::header::CONTENT_LENGTH;
use http::{Method, StatusCode};
use tokio_util::sync::CancellationToken;
use url::Url;

use crate::address::{Addresses, brief};
use crate::clock::Clock;
use crate::proxy::Route;
use crate::retry::Retries;
use crate::settings::invalid;
use crate::{
    DEFAULT_MAX_RETRIES, DEFAULT_REQUEST_TIMEOUT, Error, ErrorKind, MAX_REPLY_BYTES, Reply,
    Request, Settings, failure, log, reading, tls,
};

const MAX_REDIRECTS: usize = 5;
const LONGEST_CONNECT: Duration = Duration::from_secs(10);

/// Shorter than load balancers keep an idle connection: a write that meets one as it closes
/// cannot be sent again.
const LONGEST_IDLE: Duration = Duration::from_secs(20);

/// The connection to Harness. Clones share their connections and their request budget.
#[derive(Clone)]
pub struct Transport(Arc<Shared>);

struct Shared {
    client: reqwest::Client,
    addresses: Addresses,
    budget: Option<DefaultDirectRateLimiter>,
    max_retries: u32,
    /// How many requests have succeeded.
    successes: AtomicUsize,
    clock: Clock,
    stop: CancellationToken,
}

impl Transport {
    /// Checks the settings, and sends nothing.
    ///
    /// Cancelling `stop` ends every wait and every read. A write in flight is left to finish, so
    /// that the caller learns what it made.
    pub fn new(settings: Settings, stop: CancellationToken) -> Result<Self, Error> {
        let addresses = Addresses::new(&settings)?;
        Ok(Self(Arc::new(Shared {
            client: client(&settings, &addresses)?,
            addresses,
            budget: settings.requests_per_minute.map(budget),
            max_retries: settings.max_retries.unwrap_or(DEFAULT_MAX_RETRIES),
            successes: AtomicUsize::new(0),
            clock: Clock::default(),
            stop,
        })))
    }

    pub fn max_retries(&self) -> u32 {
        self.0.max_retries
    }

    /// What the server's clock showed when ours showed `local`, by its latest reply.
    pub fn server_time(&self, local: SystemTime) -> SystemTime {
        self.0.clock.server_time(local)
    }

    pub fn endpoint(&self) -> &Url {
        &self.0.addresses.endpoint
    }

    /// Sends `request`, again where that is safe, and gives the last reply whatever its status.
    pub async fn send(&self, request: Request) -> Result<Reply, Error> {
        if let Some(fault) = request.fault {
            return Err(fault);
        }
        let kept = reading::kept_reply(&request)?;
        let reply = self.follow_redirects(&request);
        match kept {
            Some(kept) => kept.get_or_try_init(|| Box::pin(reply)).await.cloned(),
            None => reply.await,
        }
    }

    async fn follow_redirects(&self, request: &Request) -> Result<Reply, Error> {
        let mut url = self.0.addresses.resolve(&request.path, &request.query);
        for _ in 0..MAX_REDIRECTS {
            let reply = self.retry(request, &url).await?;
            match safe_redirect(request, &reply) {
                Some(target) => url = target,
                None => return Ok(reply),
            }
        }
        self.retry(request, &url).await
    }

    async fn retry(&self, request: &Request, url: &Url) -> Result<Reply, Error> {
        let mut retries = Retries::new(self.0.max_retries, request.read_only);
        let mut successes = self.0.successes.load(Ordering::Relaxed);
        loop {
            self.unless_stopped(self.turn()).await?;
            let outcome = self.attempt(request, url).await;
            let status = outcome.as_ref().ok().map(|reply| reply.status);
            let succeeded = status.is_some_and(|status| status.is_success());
            let latest = (self.0.successes).fetch_add(succeeded.into(), Ordering::Relaxed);
            // Other requests have succeeded meanwhile, so the rate limit is not stuck. Keep retrying.
            if status == Some(StatusCode::TOO_MANY_REQUESTS) && latest != successes {
                retries.allow(self.0.max_retries);
            }
            successes = latest;
            if let (Ok(reply), Some(is_final)) = (&outcome, &request.is_final)
                && is_final(reply)
            {
                return outcome;
            }
            let Some(delay) = retries.after(&outcome) else {
                return outcome;
            };
            self.unless_stopped(tokio::time::sleep(delay)).await?;
        }
    }

    async fn turn(&self) {
        if let Some(budget) = &self.0.budget {
            budget.until_ready().await;
        }
    }

    async fn attempt(&self, request: &Request, url: &Url) -> Result<Reply, Error> {
        let logged = log::Exchange::begin(request, url);
        let exchange = self.exchange(request, url);
        let outcome = if request.read_only {
            self.unless_stopped(exchange).await.flatten()
        } else {
            exchange.await
        };
        if let Some(logged) = logged {
            logged.end(&outcome);
        }
        outcome
    }

    async fn exchange(&self, request: &Request, url: &Url) -> Result<Reply, Error> {
        let mut outgoing = reqwest::Request::new(request.method.clone(), url.clone());
        *outgoing.headers_mut() = request.headers.clone();
        *outgoing.body_mut() = request.body.clone().map(Into::into);
        // Harness's load balancer answers 411 to a write that states no length.
        let takes_body = matches!(request.method, Method::POST | Method::PUT | Method::PATCH);
        if takes_body && request.body.as_ref().is_none_or(|body| body.is_empty()) {
            outgoing.headers_mut().insert(CONTENT_LENGTH, 0.into());
        }

        let explain = |error| failure::explain(error, url);
        let sent = SystemTime::now();
        let mut response = self.0.client.execute(outgoing).await.map_err(explain)?;
        self.0.clock.observe(sent, response.headers());
        if response.content_length() > Some(MAX_REPLY_BYTES as u64) {
            return Err(too_large(url));
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(explain)? {
            if body.len() + chunk.len() > MAX_REPLY_BYTES {
                return Err(too_large(url));
            }
            body.extend_from_slice(&chunk);
        }
        Ok(Reply {
            status: response.status(),
            headers: std::mem::take(response.headers_mut()),
            body: body.into(),
            url: url.clone(),
        })
    }

    async fn unless_stopped<T>(&self, work: impl Future<Output = T>) -> Result<T, Error> {
        if CLEANING_UP.try_with(|()| ()).is_ok() {
            return Ok(work.await);
        }
        tokio::select! {
            biased;
            () = self.0.stop.cancelled() => {
                Err(Error::new(ErrorKind::Stopped, "The run was interrupted"))
            }
            done = work => Ok(done),
        }
    }
}

tokio::task_local! {
    static CLEANING_UP: ();
}

/// Lets the requests of `work` go out after a stop too, as those that revoke a credential must.
pub async fn despite_stop<T>(work: impl Future<Output = T>) -> T {
    CLEANING_UP.scope((), work).await
}

fn client(settings: &Settings, addresses: &Addresses) -> Result<reqwest::Client, Error> {
    let timeout = settings.request_timeout.unwrap_or(DEFAULT_REQUEST_TIMEOUT);
    if timeout.is_zero() {
        return Err(invalid("request_timeout", "must be longer than zero"));
    }
    let user_agent = http::HeaderValue::try_from(&settings.user_agent)
        .map_err(|_| invalid("user_agent", "holds a character that HTTP forbids"))?;
    let builder = reqwest::Client::builder()
        .user_agent(user_agent)
        .timeout(timeout)
        // Ends first, so that a connection never made is not taken for a lost reply.
        .connect_timeout(LONGEST_CONNECT.min(timeout / 2))
        .pool_idle_timeout(LONGEST_IDLE)
        // With a connection each, one dropped connection leaves only one write in doubt.
        .http1_only()
        .redirect(reqwest::redirect::Policy::none())
        .retry(reqwest::retry::never());

    let route = Route::new(settings)?;
    let builder = tls::configure(builder, settings, addresses.any_https() || route.uses_tls())?;
    route.configure(builder)?.build().map_err(|error| {
        let cause = failure::causes(&error).last().map(ToString::to_string);
        let cause = cause.unwrap_or_default();
        let message = format!("The trusted certificates cannot be loaded: {cause}");
        Error::new(ErrorKind::Setting("cacert_file"), message)
            .with_hint("Install the system's CA certificates, or set `cacert_file`.")
    })
}

/// Spaces requests evenly. A burst on top of the rate would overrun Harness's sliding window.
fn budget(per_minute: NonZeroU32) -> DefaultDirectRateLimiter {
    RateLimiter::direct(Quota::per_minute(per_minute).allow_burst(NonZeroU32::MIN))
}

/// Where `reply` redirects to, if the same request may go there.
///
/// Another origin must not see the key or the body. A redirect that turns a write into a GET would
/// report success for work never done.
fn safe_redirect(request: &Request, reply: &Reply) -> Option<Url> {
    let keeps_method = match reply.status {
        StatusCode::TEMPORARY_REDIRECT | StatusCode::PERMANENT_REDIRECT => true,
        _ => request.method == Method::GET,
    };
    (reply.location()).filter(|target| keeps_method && target.origin() == reply.url.origin())
}

fn too_large(url: &Url) -> Error {
    let (address, mib) = (brief(url), MAX_REPLY_BYTES >> 20);
    let message = format!("The reply from {address} is over the size limit of {mib} MiB");
    Error::new(ErrorKind::BadReply, message)
}
