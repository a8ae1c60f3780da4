//! Whom the client trusts, and how it proves who it is.

use std::fs::File;
use std::io::Read;

use redact::Secret;
use reqwest::{Certificate, ClientBuilder, Identity, tls::Version};
use rustls::RootCertStore;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use rustls::sign::CertifiedKey;

use crate::settings::{invalid, non_blank};
use crate::{Error, Settings, TlsVersion};

const MAX_PEM_MIB: u64 = 4;

/// Applies the TLS settings. They are checked even when no connection will use TLS.
pub(crate) fn configure(
    builder: ClientBuilder,
    settings: &Settings,
    uses_tls: bool,
) -> Result<ClientBuilder, Error> {
    let authorities = non_blank(settings.cacert_file.as_deref()).map(authorities);
    let authorities = authorities.transpose()?.unwrap_or_default();
    // Reading the system's roots is most of the cost of starting.
    let builder = if uses_tls {
        builder.tls_certs_merge(authorities)
    } else {
        builder.tls_certs_only(authorities)
    };
    let builder = builder
        .tls_danger_accept_invalid_certs(settings.insecure)
        .tls_version_min(match settings.min_tls {
            Some(TlsVersion::V1_2) | None => Version::TLS_1_2,
            Some(TlsVersion::V1_3) => Version::TLS_1_3,
        });

    let key = settings.key.as_ref().map(Secret::expose);
    match (non_blank(settings.cert.as_deref()), non_blank(key)) {
        (Some(cert), Some(key)) => Ok(builder.identity(identity(cert, key)?)),
        (Some(_), None) => Err(invalid("key", "must be set when `cert` is")),
        (None, Some(_)) => Err(invalid("cert", "must be set when `key` is")),
        (None, None) => Ok(builder),
    }
}

fn authorities(source: &str) -> Result<Vec<Certificate>, Error> {
    let setting = "cacert_file";
    let unusable = || invalid(setting, "holds a damaged certificate");
    let mut trial = RootCertStore::empty();
    certificates(setting, &pem(setting, source)?)?
        .into_iter()
        .map(|der| {
            let certificate = Certificate::from_der(&der).map_err(|_| unusable())?;
            trial.add(der).map_err(|_| unusable())?;
            Ok(certificate)
        })
        .collect()
}

fn identity(cert: &str, key: &str) -> Result<Identity, Error> {
    let (cert, key) = (pem("cert", cert)?, pem("key", key)?);
    let chain = certificates("cert", &cert)?;
    let private = PrivateKeyDer::from_pem_slice(key.as_bytes()).map_err(|_| {
        invalid("key", "holds no unencrypted private key in PEM form")
            .with_hint("`openssl pkey -in FILE` prints a key without its passphrase.")
    })?;
    // The client's builder finds the same faults, but cannot say which setting has them.
    let provider = rustls::crypto::aws_lc_rs::default_provider();
    CertifiedKey::from_der(chain, private, &provider).map_err(|error| match error {
        rustls::Error::InconsistentKeys(_) => invalid("key", "is not the key of `cert`"),
        rustls::Error::InvalidCertificate(_) => invalid("cert", format!("is unusable: {error}")),
        _ => invalid("key", format!("is unusable: {error}")),
    })?;
    Identity::from_pem(format!("{cert}{key}").as_bytes())
        .map_err(|_| invalid("cert", "and `key` may hold only certificates and a key"))
}

fn certificates(setting: &'static str, pem: &str) -> Result<Vec<CertificateDer<'static>>, Error> {
    let found: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(pem.as_bytes()).collect();
    match found {
        Ok(found) if found.is_empty() => Err(invalid(setting, "holds no certificate in PEM form")),
        Ok(found) => Ok(found),
        Err(_) => Err(invalid(setting, "holds a damaged certificate")),
    }
}

/// The PEM text that `source` is or names, free of indentation, marks and blank lines.
fn pem(setting: &'static str, source: &str) -> Result<String, Error> {
    let text = if source.contains("-----BEGIN") {
        source.to_owned()
    } else {
        read(setting, source)?
    };
    let lines = text
        .split(['\r', '\n'])
        .filter_map(|line| non_blank(Some(line)));
    Ok(lines.flat_map(|line| [line, "\n"]).collect())
}

/// No fault quotes `path`, which may be a mangled key.
fn read(setting: &'static str, path: &str) -> Result<String, Error> {
    let limit = MAX_PEM_MIB << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            let fault = format!("is neither PEM text nor the path of a readable file: {error}");
            invalid(setting, fault)
        })?;
    if bytes.len() as u64 > limit {
        let fault = format!("names a file over the limit of {MAX_PEM_MIB} MiB");
        return Err(invalid(setting, fault));
    }
    String::from_utf8(bytes).map_err(|_| {
        invalid(setting, "names a file that is not PEM text in UTF-8")
            .with_hint("Convert a DER, PKCS #12 or UTF-16 file first.")
    })
}
