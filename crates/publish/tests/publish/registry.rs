//! A provider registry and a network mirror on loopback, which serve a release.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{StatusCode, Uri, header};
use harness_testkit::{Provider, Workspace};
use provider_command::host_platform;
use serde_json::{Value, json};
use test_network::{Authority, Server, TlsFront};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Registry {
    /// Served in place of the release's own files.
    replies: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
    authority: Authority,
    front: Server,
    _runtime: Runtime,
}

impl Registry {
    pub fn serve(dist: &Path) -> Result<Self> {
        let registry = Self::files(dist.to_owned())?;
        let services = json!({"providers.v1": "/v1/"});
        registry.put(".well-known/terraform.json", services.to_string());
        for provider in Provider::ALL {
            registry.list(dist, provider)?;
        }
        Ok(registry)
    }

    /// Only what `folder` holds, which is enough for a mirror.
    pub fn files(folder: PathBuf) -> Result<Self> {
        let replies = Arc::new(Mutex::new(BTreeMap::<String, Vec<u8>>::new()));
        let held = Arc::clone(&replies);
        let router = Router::new().fallback(move |uri: Uri| {
            let path = uri.path().trim_start_matches('/');
            let reply = held.lock().ok().and_then(|held| held.get(path).cloned());
            let reply = reply.or_else(|| fs::read(folder.join(path)).ok());
            let reply = reply.map(|body| ([(header::CONTENT_TYPE, "application/json")], body));
            async move { reply.ok_or(StatusCode::NOT_FOUND) }
        });
        let (runtime, authority) = (Runtime::new()?, Authority::new()?);
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0"))?;
        let front = TlsFront::new(authority.server()?).start(listener.local_addr()?)?;
        runtime.spawn(axum::serve(listener, router).into_future());
        Ok(Self {
            replies,
            authority,
            front,
            _runtime: runtime,
        })
    }

    pub fn host(&self) -> String {
        self.front.address().to_string()
    }

    pub fn put(&self, path: &str, body: impl Into<Vec<u8>>) {
        let mut replies = self.replies.lock().unwrap_or_else(PoisonError::into_inner);
        replies.insert(path.to_owned(), body.into());
    }

    /// A workspace whose CLI trusts the registry's certificate.
    pub fn workspace(&self) -> Result<Workspace> {
        let mut workspace = Workspace::bare()?;
        workspace.write("ca.pem", self.authority.cert())?;
        let authority = workspace.path().join("ca.pem");
        workspace.env("SSL_CERT_FILE", authority.to_string_lossy())?;
        Ok(workspace)
    }

    /// The same, whose CLI installs only from the folder `mirror`.
    pub fn mirrored_workspace(&self) -> Result<Workspace> {
        let (workspace, host) = (self.workspace()?, self.host());
        let method = format!(r#"network_mirror {{ url = "https://{host}/mirror/" }}"#);
        workspace.cli_config(&format!("provider_installation {{\n{method}\n}}\n"))?;
        Ok(workspace)
    }

    /// Does what a registry does with a new release: it reads the manifest and the checksums.
    fn list(&self, dist: &Path, provider: Provider) -> Result<()> {
        let read = |path: &str| fs::read_to_string(dist.join(path));
        let manifest: Value = serde_json::from_str(&read(&asset(provider, "manifest.json"))?)?;
        let protocols = manifest.pointer("/metadata/protocol_versions");
        let (platform, zip, sums) = (
            host_platform(),
            zip(provider),
            asset(provider, "SHA256SUMS"),
        );
        let (os, arch) = platform.split_once('_').context("no platform")?;
        let (_, filename) = zip.rsplit_once('/').context("no file name")?;
        let checksums = read(&sums)?;
        let shasum = checksums
            .lines()
            .find_map(|line| line.strip_suffix(filename));

        let base = format!("v1/acme/{}", provider.name());
        let platforms = json!([{"os": os, "arch": arch}]);
        let version = json!({"version": VERSION, "protocols": protocols, "platforms": platforms});
        self.put(
            &format!("{base}/versions"),
            json!({"versions": [version]}).to_string(),
        );
        let download = json!({
            "protocols": protocols,
            "os": os,
            "arch": arch,
            "filename": filename,
            "download_url": format!("/{zip}"),
            "shasums_url": format!("/{sums}"),
            "shasums_signature_url": format!("/{sums}.sig"),
            "shasum": shasum.map(str::trim),
            "signing_keys": {"gpg_public_keys": [{"ascii_armor": read("signing-key.asc")?}]},
        });
        self.put(
            &format!("{base}/{VERSION}/download/{os}/{arch}"),
            download.to_string(),
        );
        Ok(())
    }
}

/// A file's path within the release.
pub fn asset(provider: Provider, ending: &str) -> String {
    let name = provider.name();
    format!("{name}/assets/terraform-provider-{name}_{VERSION}_{ending}")
}

pub fn zip(provider: Provider) -> String {
    asset(provider, &format!("{}.zip", host_platform()))
}
