//! Where the CLI finds us: a Unix socket where one can be made, and otherwise a port on loopback.

use std::{env, future, io};

use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt};
use tempfile::TempDir;
use tokio::io::{AsyncRead, AsyncWrite};
use tonic::transport::server::{Connected, TcpIncoming};

use crate::{Error, Result};

pub(super) trait Duplex: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Duplex for T {}

/// Of any kind, so that the server compiles once.
pub(super) type Connection = Box<dyn Duplex>;

impl Connected for Connection {
    type ConnectInfo = ();

    fn connect_info(&self) {}
}

pub(super) type Connections = BoxStream<'static, Connection>;

/// The connections that could be made. One that fails is no reason to stop listening.
pub(super) fn succeeded<T: Duplex + 'static>(
    attempts: impl Stream<Item = io::Result<T>> + Send + 'static,
) -> Connections {
    let boxed = |connection: T| Box::new(connection) as Connection;
    (attempts.filter_map(move |attempt| future::ready(attempt.ok().map(boxed)))).boxed()
}

pub(super) struct Listener {
    /// `unix` or `tcp`.
    pub network: &'static str,
    pub address: String,
    pub connections: Connections,
    /// Holds the socket, and goes when it is dropped.
    pub folder: Option<TempDir>,
}

impl Listener {
    pub fn open() -> Result<Self> {
        #[cfg(unix)]
        if let Some(listener) = Self::on_socket() {
            return Ok(listener);
        }
        Self::on_port()
    }

    #[cfg(unix)]
    fn on_socket() -> Option<Self> {
        // A socket's path has room for about 100 bytes, which a sandbox's `TMPDIR` may exceed.
        let parents = match env::var_os("PLUGIN_UNIX_SOCKET_DIR").filter(|it| !it.is_empty()) {
            Some(chosen) => vec![std::path::PathBuf::from(chosen)],
            None => vec![env::temp_dir(), "/tmp".into()],
        };
        parents.iter().find_map(|parent| Self::on_socket_in(parent))
    }

    #[cfg(unix)]
    fn on_socket_in(parent: &std::path::Path) -> Option<Self> {
        use std::os::unix::fs::PermissionsExt;

        let mut private = tempfile::Builder::new();
        private.permissions(std::fs::Permissions::from_mode(0o700));
        let folder = private.prefix("plugin").tempdir_in(parent).ok()?;
        let path = folder.path().join("socket");
        // The handshake is one line, with `|` between its parts.
        let address = path.to_str().filter(|it| !it.contains(['|', '\n']))?;
        let socket = tokio::net::UnixListener::bind(address).ok()?;
        let attempts = futures_util::stream::poll_fn(move |context| {
            (socket.poll_accept(context)).map(|attempt| Some(attempt.map(|(stream, _)| stream)))
        });
        Some(Self {
            network: "unix",
            address: address.to_owned(),
            connections: succeeded(attempts),
            folder: Some(folder),
        })
    }

    /// With no range it is port 0, for which the system picks one.
    fn on_port() -> Result<Self> {
        let (least, most) = (port("PLUGIN_MIN_PORT")?, port("PLUGIN_MAX_PORT")?);
        let mut failure = "`PLUGIN_MIN_PORT` is greater than `PLUGIN_MAX_PORT`.".to_owned();
        for port in least..=most {
            match TcpIncoming::bind(([127, 0, 0, 1], port).into()) {
                Ok(socket) => {
                    return Ok(Self {
                        network: "tcp",
                        address: socket.local_addr()?.to_string(),
                        connections: succeeded(socket.with_nodelay(Some(true))),
                        folder: None,
                    });
                }
                Err(error) => {
                    failure = format!("It can listen on no port from {least} to {most}: {error}");
                }
            }
        }
        Err(Error::new(failure))
    }
}

fn port(variable: &str) -> Result<u16> {
    match env::var(variable).unwrap_or_default().as_str() {
        "" => Ok(0),
        text => (text.parse()).map_err(|_| Error::new(format!("`{variable}` is not a port."))),
    }
}
