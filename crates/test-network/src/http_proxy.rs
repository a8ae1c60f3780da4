//! An HTTP proxy.

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use url::{Position, Url};

use crate::relay::relay;
use crate::server::Record;
use crate::{Login, Server};

const LOGIN_REQUIRED: &[u8] = b"HTTP/1.1 407 Proxy Authentication Required\r\n\
    Proxy-Authenticate: Basic\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";

/// Starts a proxy that tunnels `CONNECT` and forwards plain requests, for those who know `login`.
///
/// The first request of a connection decides its login and its target.
pub fn http_proxy(login: Option<Login>) -> Result<Server> {
    Server::start("http", move |client, record| {
        serve(client, login.clone(), record)
    })
}

async fn serve(client: TcpStream, login: Option<Login>, record: Record) -> Result<()> {
    let mut client = BufReader::new(client);
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        ensure!(client.read_line(&mut head).await? > 0, "the client left");
    }
    if login.is_some_and(|login| !presents(&head, &login)) {
        client.write_all(LOGIN_REQUIRED).await?;
        return Ok(());
    }

    let target = head.split(' ').nth(1).context("no request target")?;
    if head.starts_with("CONNECT ") {
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
        return relay(client, &[], target, record).await;
    }
    // Every HTTP/1.1 server accepts the absolute address that a proxy is sent.
    let url = Url::parse(target)?;
    let target = &url[Position::BeforeHost..Position::AfterPort];
    relay(client, head.as_bytes(), target, record).await
}

fn presents(head: &str, login: &Login) -> bool {
    let pair = BASE64_STANDARD.encode(format!("{}:{}", login.username, login.password));
    let mut headers = head.lines().filter_map(|line| line.split_once(": "));
    headers.any(|(name, value)| {
        name.eq_ignore_ascii_case("proxy-authorization") && value == format!("Basic {pair}")
    })
}
