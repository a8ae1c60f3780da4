//! A plain HTTP server that follows a script, and can misbehave.

use std::net::SocketAddr;
use std::sync::Arc;

use harness_transport::Settings;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, watch};

/// What the server does once it has read a request.
#[derive(Clone)]
pub enum Step {
    Send(String),
    /// Closes the connection without a word.
    Drop,
    /// Sends 200 once notified.
    Hold(Arc<Notify>),
    /// Sends a body with no stated length and no end.
    Endless,
}

pub fn status(code: u16) -> Step {
    reply(code, "", "{}")
}

/// Each line of `headers` ends in CRLF.
pub fn reply(code: u16, headers: &str, body: &str) -> Step {
    Step::Send(response(code, headers, body))
}

pub fn never() -> Step {
    Step::Hold(Arc::default())
}

fn response(code: u16, headers: &str, body: &str) -> String {
    let length = body.len();
    format!(
        "HTTP/1.1 {code} X\r\nconnection: close\r\ncontent-length: {length}\r\n{headers}\r\n{body}"
    )
}

pub struct Upstream {
    pub address: SocketAddr,
    seen: watch::Sender<Vec<String>>,
}

impl Upstream {
    /// The last step repeats.
    pub async fn start(script: impl Into<Vec<Step>>) -> Self {
        Self::on(TcpListener::bind("127.0.0.1:0").await.unwrap(), script)
    }

    pub fn on(listener: TcpListener, script: impl Into<Vec<Step>>) -> Self {
        let script = script.into();
        let address = listener.local_addr().unwrap();
        let seen = watch::Sender::default();
        let record = seen.clone();
        tokio::spawn(async move {
            for step in script
                .iter()
                .chain(std::iter::repeat(script.last().unwrap()))
            {
                let (client, _) = listener.accept().await.unwrap();
                tokio::spawn(serve(client, step.clone(), record.clone()));
            }
        });
        Self { address, seen }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn settings(&self) -> Settings {
        crate::at(self.url())
    }

    /// Each request as it came, head and body.
    pub fn requests(&self) -> Vec<String> {
        self.seen.borrow().clone()
    }

    /// The method and target of each request.
    pub fn targets(&self) -> Vec<String> {
        let target = |request: &String| request.split(" HTTP/").next().unwrap().to_owned();
        self.requests().iter().map(target).collect()
    }

    pub async fn has_seen(&self, count: usize) {
        let mut seen = self.seen.subscribe();
        seen.wait_for(|seen| seen.len() >= count).await.unwrap();
    }
}

async fn serve(
    client: TcpStream,
    step: Step,
    seen: watch::Sender<Vec<String>>,
) -> std::io::Result<()> {
    let mut client = BufReader::new(client);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        if client.read_line(&mut head).await? == 0 {
            return Ok(());
        }
    }
    let length = head
        .lines()
        .find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
    client.read_exact(&mut body).await?;
    seen.send_modify(|seen| seen.push(head + &String::from_utf8_lossy(&body)));

    match step {
        Step::Send(text) => client.write_all(text.as_bytes()).await,
        Step::Drop => Ok(()),
        Step::Hold(release) => {
            release.notified().await;
            client.write_all(response(200, "", "{}").as_bytes()).await
        }
        Step::Endless => {
            client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
            let chunk = vec![b' '; 1 << 20];
            loop {
                client.write_all(&chunk).await?;
            }
        }
    }
}
