//! A listener on its own thread, and its record.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use anyhow::Result;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;

/// A server on a free port of 127.0.0.1. Dropping it closes the port and every connection.
pub struct Server {
    scheme: &'static str,
    address: SocketAddr,
    record: Record,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// A connection that a server let through.
#[derive(Clone, Debug)]
pub struct Passage {
    /// Where it led, as the client named it: `host:port`.
    pub target: String,
    /// What the client has sent there so far. Past a TLS front, this is the decrypted text.
    pub sent: Vec<u8>,
}

impl Server {
    /// Runs `serve` for each connection. Its failure ends that connection alone.
    pub(crate) fn start<Serving>(
        scheme: &'static str,
        serve: impl Fn(TcpStream, Record) -> Serving + Send + 'static,
    ) -> Result<Self>
    where
        Serving: Future<Output = Result<()>> + Send + 'static,
    {
        let listener = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let runtime = (tokio::runtime::Builder::new_current_thread().enable_all()).build()?;
        let listener = {
            let _entered = runtime.enter();
            TcpListener::from_std(listener)?
        };

        let record = Record::default();
        let shared = record.clone();
        let accept = async move {
            while let Ok((client, _)) = listener.accept().await {
                shared.lock().connections += 1;
                if client.set_nodelay(true).is_ok() {
                    tokio::spawn(serve(client, shared.clone()));
                }
            }
        };
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            runtime.spawn(accept);
            runtime.block_on(stopped).ok();
        });
        Ok(Self {
            scheme,
            address,
            record,
            running: Some((stop, thread)),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address with its scheme, such as `socks5://127.0.0.1:4321`.
    pub fn url(&self) -> String {
        format!("{}://{}", self.scheme, self.address)
    }

    /// How many clients have connected, those turned away included.
    pub fn connections(&self) -> usize {
        self.record.lock().connections
    }

    /// The connections let through, oldest first.
    pub fn passages(&self) -> Vec<Passage> {
        self.record.lock().passages.clone()
    }

    /// All that clients have sent through, as text.
    pub fn sent(&self) -> String {
        let bytes: Vec<_> = (self.passages().into_iter())
            .flat_map(|passage| passage.sent)
            .collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

/// What a server has seen, shared with its connections.
#[derive(Clone, Default)]
pub(crate) struct Record(Arc<Mutex<Seen>>);

#[derive(Default)]
struct Seen {
    connections: usize,
    passages: Vec<Passage>,
}

impl Record {
    /// Notes a new passage, and gives the function that adds to what it carried.
    pub fn open(self, target: &str) -> impl Fn(&[u8]) + use<> {
        let mut seen = self.lock();
        let index = seen.passages.len();
        seen.passages.push(Passage {
            target: target.to_owned(),
            sent: Vec::new(),
        });
        drop(seen);
        move |bytes| {
            if let Some(passage) = self.lock().passages.get_mut(index) {
                passage.sent.extend_from_slice(bytes);
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, Seen> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
