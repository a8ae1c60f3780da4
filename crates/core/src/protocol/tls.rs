//! Mutual TLS with the CLI. Each side trusts the one certificate that the other has announced.

use std::sync::Arc;

use base64::prelude::*;
use rustls::client::danger::HandshakeSignatureValid;
use rustls::crypto::{CryptoProvider, aws_lc_rs, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{CertificateError, DigitallySignedStruct, DistinguishedName, SignatureScheme};
use tokio_rustls::TlsAcceptor;

use crate::Result;

/// An acceptor for the CLI whose certificate is `client_pem`, and our own certificate for the
/// handshake line, where base64 padding is fatal.
pub(super) fn acceptor(client_pem: &str) -> Result<(TlsAcceptor, String)> {
    // The CLI's key is on P-521, which ring lacks.
    let crypto = Arc::new(aws_lc_rs::default_provider());
    let only_the_cli = OnlyClient {
        expected: CertificateDer::from_pem_slice(client_pem.as_bytes())?,
        crypto: Arc::clone(&crypto),
    };
    let identity = rcgen::generate_simple_self_signed(["localhost".to_owned()])?;
    let certificate = identity.cert.der();
    let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());

    let mut config = rustls::ServerConfig::builder_with_provider(crypto)
        .with_safe_default_protocol_versions()?
        .with_client_cert_verifier(Arc::new(only_the_cli))
        .with_single_cert(vec![certificate.clone()], key)?;
    config.alpn_protocols = vec![b"h2".into()];
    let announced = BASE64_STANDARD_NO_PAD.encode(certificate);
    Ok((TlsAcceptor::from(Arc::new(config)), announced))
}

/// The CLI marks its certificate as a CA, so chain validation would refuse it. It is compared
/// byte for byte instead, and the handshake signature proves that the peer holds its key.
#[derive(Debug)]
struct OnlyClient {
    expected: CertificateDer<'static>,
    crypto: Arc<CryptoProvider>,
}

type Verified<T> = Result<T, rustls::Error>;

impl ClientCertVerifier for OnlyClient {
    fn verify_client_cert(
        &self,
        offered: &CertificateDer<'_>,
        _intermediates: &[CertificateDer<'_>],
        _now: UnixTime,
    ) -> Verified<ClientCertVerified> {
        (*offered == self.expected)
            .then(ClientCertVerified::assertion)
            .ok_or(CertificateError::ApplicationVerificationFailure.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        signer: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        let algorithms = &self.crypto.signature_verification_algorithms;
        verify_tls13_signature(message, signer, signed, algorithms)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        signer: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        let algorithms = &self.crypto.signature_verification_algorithms;
        verify_tls12_signature(message, signer, signed, algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        (self.crypto.signature_verification_algorithms).supported_schemes()
    }

    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }
}
