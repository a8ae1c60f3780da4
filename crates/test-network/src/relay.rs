//! Carrying bytes between a client and a server on loopback.

use std::net::SocketAddr;

use anyhow::{Result, ensure};
use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::server::Record;

/// Connects `client` to `target` until both have finished. `first` goes ahead of the client's bytes.
pub(crate) async fn relay(
    client: impl AsyncRead + AsyncWrite,
    first: &[u8],
    target: &str,
    record: Record,
) -> Result<()> {
    let server = TcpStream::connect(loopback(target)?).await?;
    server.set_nodelay(true)?;
    let note = record.open(target);
    let (mut from_server, mut to_server) = server.into_split();
    let (from_client, mut to_client) = io::split(client);

    let outward = async {
        let mut from_client = first.chain(from_client);
        let mut chunk = Vec::with_capacity(16 << 10);
        while from_client.read_buf(&mut chunk).await? > 0 {
            note(&chunk);
            to_server.write_all(&chunk).await?;
            chunk.clear();
        }
        to_server.shutdown().await
    };
    let inward = async {
        io::copy(&mut from_server, &mut to_client).await?;
        to_client.shutdown().await
    };
    tokio::try_join!(outward, inward)?;
    Ok(())
}

/// Asks no resolver, so a test with a wrong address cannot reach another machine.
fn loopback(target: &str) -> Result<SocketAddr> {
    let address: SocketAddr = target.replace("localhost:", "127.0.0.1:").parse()?;
    ensure!(address.ip().is_loopback(), "{target} is not on loopback");
    Ok(address)
}
