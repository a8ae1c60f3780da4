//! TLS in front of a plain server.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use rustls::server::WebPkiClientVerifier;
use rustls::{RootCertStore, ServerConfig, SupportedProtocolVersion};
use tokio::io::{self, AsyncWriteExt};
use tokio_rustls::TlsAcceptor;

use crate::relay::relay;
use crate::{Authority, Identity, Server};

/// Ends TLS and passes the plain bytes on. In front of an HTTP proxy, it makes an HTTPS proxy.
pub struct TlsFront {
    identity: Identity,
    client_authority: Option<String>,
    versions: Vec<&'static SupportedProtocolVersion>,
}

impl TlsFront {
    /// A front that presents `identity`.
    pub fn new(identity: Identity) -> Self {
        Self {
            identity,
            client_authority: None,
            versions: rustls::ALL_VERSIONS.to_vec(),
        }
    }

    /// Demands a client certificate from `authority`.
    #[must_use]
    pub fn demanding_client_of(mut self, authority: &Authority) -> Self {
        self.client_authority = Some(authority.cert());
        self
    }

    /// Speaks nothing newer than TLS 1.2.
    #[must_use]
    pub fn only_tls_1_2(mut self) -> Self {
        self.versions = vec![&rustls::version::TLS12];
        self
    }

    /// Starts serving in front of `upstream`.
    pub fn start(self, upstream: SocketAddr) -> Result<Server> {
        let acceptor = TlsAcceptor::from(Arc::new(self.config()?));
        Server::start("https", move |client, record| {
            let handshake = acceptor.accept(client).into_fallible();
            async move {
                match handshake.await {
                    Ok(client) => relay(client, &[], &upstream.to_string(), record).await,
                    Err((error, mut client)) => {
                        // Closing with bytes unread resets the connection, and loses the alert.
                        client.shutdown().await?;
                        io::copy(&mut client, &mut io::sink()).await?;
                        Err(error.into())
                    }
                }
            }
        })
    }

    fn config(&self) -> Result<ServerConfig> {
        let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
        let verifier = match &self.client_authority {
            Some(authority) => {
                let mut roots = RootCertStore::empty();
                roots.add(CertificateDer::from_pem_slice(authority.as_bytes())?)?;
                WebPkiClientVerifier::builder_with_provider(roots.into(), provider.clone())
                    .build()?
            }
            None => WebPkiClientVerifier::no_client_auth(),
        };
        let cert = CertificateDer::from_pem_slice(self.identity.cert.as_bytes())?;
        let key = PrivateKeyDer::from_pem_slice(self.identity.key.as_bytes())?;
        Ok(ServerConfig::builder_with_provider(provider)
            .with_protocol_versions(&self.versions)?
            .with_client_cert_verifier(verifier)
            .with_single_cert(vec![cert], key)?)
    }
}
