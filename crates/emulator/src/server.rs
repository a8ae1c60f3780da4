//! The network side: turns HTTP into [`Request`]s and back.

use std::io;
use std::net::Shutdown;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use axum::body::{Body, Bytes};
use axum::extract::connect_info::Connected;
use axum::extract::{ConnectInfo, DefaultBodyLimit, State};
use axum::http::header::{CONTENT_LENGTH, TRANSFER_ENCODING};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::IntoResponse;
use axum::serve::{IncomingStream, Listener};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;

use crate::http::{Request, Response};
use crate::state::Shared;

const MAX_BODY_BYTES: usize = 32 << 20;

/// Serves on a thread of its own until dropped.
pub(crate) struct Server {
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(listener: std::net::TcpListener, state: Shared) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        listener.set_nonblocking(true)?;
        let listener = {
            let _inside = runtime.enter();
            Sockets(TcpListener::from_std(listener)?)
        };
        let router = axum::Router::new()
            .fallback(answer)
            .layer(DefaultBodyLimit::max(MAX_BODY_BYTES));
        let service = router
            .with_state(state)
            .into_make_service_with_connect_info::<Socket>();
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new()
            .name("harness-emulator".into())
            .spawn(move || {
                runtime.block_on(async {
                    tokio::select! {
                        _ = axum::serve(listener, service).into_future() => {}
                        _ = stopped => {}
                    }
                });
            })?;
        Ok(Self {
            running: Some((stop, thread)),
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            // A panic on that thread has been printed already.
            let _ = thread.join();
        }
    }
}

async fn answer(
    State(state): State<Shared>,
    ConnectInfo(socket): ConnectInfo<Socket>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: Bytes,
) -> axum::response::Response {
    let mut request = Request::new(
        method.as_str(),
        uri.path_and_query().map_or("/", |target| target.as_str()),
    );
    request.body = body.into();
    for (name, value) in &headers {
        request = request.with_header(name.as_str(), &String::from_utf8_lossy(value.as_bytes()));
    }

    // The load balancer in front of Harness turns these away before any service sees them.
    let states_length = [CONTENT_LENGTH, TRANSFER_ENCODING].map(|name| headers.contains_key(name));
    if matches!(method, Method::POST | Method::PUT) && !states_length.contains(&true) {
        let refusal = Response::nginx(411);
        state.lock().log(&request, Some(&refusal));
        return to_http(refusal);
    }

    // A task of its own, because Harness finishes a request whose client has stopped waiting.
    let work = tokio::spawn(async move {
        let (effect, delay) = state.lock().admit(&request);
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
        state.lock().answer(&request, effect)
    });
    match work.await {
        Ok(Some(response)) => to_http(response),
        Ok(None) | Err(_) => {
            socket.close();
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    }
}

fn to_http(response: Response) -> axum::response::Response {
    let builder = axum::http::Response::builder().status(response.status);
    let builder = response
        .headers
        .iter()
        .fold(builder, |builder, (name, value)| {
            builder.header(name, value)
        });
    builder
        .body(Body::from(response.body))
        .unwrap_or_else(|error| {
            (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()).into_response()
        })
}

/// A listener that gives each handler a way to close its connection with no reply.
struct Sockets(TcpListener);

#[derive(Clone, Debug)]
struct Socket(Option<Arc<std::net::TcpStream>>);

impl Socket {
    fn share(stream: TcpStream) -> io::Result<(TcpStream, Self)> {
        stream.set_nodelay(true)?;
        let stream = stream.into_std()?;
        let socket = Self(Some(Arc::new(stream.try_clone()?)));
        Ok((TcpStream::from_std(stream)?, socket))
    }

    fn close(&self) {
        if let Some(stream) = &self.0 {
            // This fails only when the client has closed it first.
            let _ = stream.shutdown(Shutdown::Both);
        }
    }
}

impl Listener for Sockets {
    type Io = TcpStream;
    type Addr = Socket;

    async fn accept(&mut self) -> (TcpStream, Socket) {
        loop {
            let (stream, _) = Listener::accept(&mut self.0).await;
            if let Ok(shared) = Socket::share(stream) {
                return shared;
            }
        }
    }

    fn local_addr(&self) -> io::Result<Socket> {
        Ok(Socket(None))
    }
}

impl Connected<IncomingStream<'_, Sockets>> for Socket {
    fn connect_info(stream: IncomingStream<'_, Sockets>) -> Self {
        stream.remote_addr().clone()
    }
}
