//! A SOCKS5 proxy (RFC 1928), with passwords (RFC 1929).

use std::net::{Ipv4Addr, Ipv6Addr};

use anyhow::{Result, bail, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::relay::relay;
use crate::server::Record;
use crate::{Login, Server};

const VERSION: u8 = 5;
const LOGIN_VERSION: u8 = 1;
const CONNECT: u8 = 1;
const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;

const METHOD_OPEN: u8 = 0;
const METHOD_PASSWORD: u8 = 2;
const METHOD_NONE_ACCEPTABLE: u8 = 0xff;

const ADDRESS_V4: u8 = 1;
const ADDRESS_NAME: u8 = 3;
const ADDRESS_V6: u8 = 4;

/// Starts a SOCKS5 proxy for those who know `login`.
pub fn socks_proxy(login: Option<Login>) -> Result<Server> {
    Server::start("socks5", move |client, record| {
        serve(client, login.clone(), record)
    })
}

async fn serve(mut client: TcpStream, login: Option<Login>, record: Record) -> Result<()> {
    admit(&mut client, login).await?;

    let [_version, command, _reserved, address_kind] = client.read_u32().await?.to_be_bytes();
    ensure!(command == CONNECT, "unsupported command {command}");
    let host = match address_kind {
        ADDRESS_V4 => Ipv4Addr::from(client.read_u32().await?).to_string(),
        ADDRESS_NAME => String::from_utf8(counted(&mut client).await?)?,
        ADDRESS_V6 => format!("[{}]", Ipv6Addr::from(client.read_u128().await?)),
        other => bail!("unknown kind of address {other}"),
    };
    let target = format!("{host}:{}", client.read_u16().await?);
    let granted = [VERSION, SUCCESS, 0, ADDRESS_V4, 0, 0, 0, 0, 0, 0];
    client.write_all(&granted).await?;
    relay(client, &[], &target, record).await
}

async fn admit(client: &mut TcpStream, login: Option<Login>) -> Result<()> {
    ensure!(client.read_u8().await? == VERSION, "not SOCKS5");
    let method = login.as_ref().map_or(METHOD_OPEN, |_| METHOD_PASSWORD);
    if !counted(client).await?.contains(&method) {
        client.write_all(&[VERSION, METHOD_NONE_ACCEPTABLE]).await?;
        bail!("no method in common");
    }
    client.write_all(&[VERSION, method]).await?;

    let Some(login) = login else { return Ok(()) };
    ensure!(client.read_u8().await? == LOGIN_VERSION, "not a login");
    let presented = Login {
        username: String::from_utf8(counted(client).await?)?,
        password: String::from_utf8(counted(client).await?)?,
    };
    let verdict = if presented == login { SUCCESS } else { FAILURE };
    client.write_all(&[LOGIN_VERSION, verdict]).await?;
    ensure!(verdict == SUCCESS, "wrong login");
    Ok(())
}

/// Reads bytes that follow their count.
async fn counted(client: &mut TcpStream) -> Result<Vec<u8>> {
    let mut bytes = vec![0; client.read_u8().await?.into()];
    client.read_exact(&mut bytes).await?;
    Ok(bytes)
}
