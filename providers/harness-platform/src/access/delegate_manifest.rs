use harness_platform_api::{Address, Api, Client, ErrorKind, Operations, Platform, omit};
use provider_core::{
    Block, Choice, Creation, DataSource, Document, Error, Json, Query, Resource, Result, Secret,
    Set,
};
use serde::Serialize;

use crate::common::{AnyScope, Scoped, to_document, wrapped};
use crate::rest::Rest;
use crate::to;

/// The YAML that installs a delegate, kept in the state from the time that it is made.
///
/// Harness gives it only until a delegate of that name has registered. So to change an argument
/// after the install, change `name` too or first delete the delegate in Harness. A destroy only
/// forgets the manifest, and it cannot be imported.
#[derive(Resource)]
#[tf(name = "harness_delegate_manifest")]
pub struct KeptManifest {
    #[tf(flatten)]
    manifest: Manifest,
}

/// The YAML that installs a delegate which does not exist yet.
///
/// Once the delegate has registered, Harness refuses to give it again and this fails. In a
/// configuration that is planned after the install, use the resource of the same name.
#[derive(DataSource)]
#[tf(name = "harness_delegate_manifest")]
pub struct FreshManifest {
    #[tf(flatten)]
    manifest: Manifest,
}

#[derive(Block)]
#[tf(check(Self::check, needs(runtime, permissions, namespace)))]
struct Manifest {
    /// The delegate's name, unique in the whole account.
    #[tf(key, unread)]
    name: String,
    #[tf(flatten)]
    place: AnyScope,
    /// Where it runs. For Docker, the manifest is a Compose file.
    #[tf(replace, unread, unsent, default = "kubernetes")]
    runtime: Runtime,
    /// What the delegate is for.
    #[tf(replace, unread, unsent)]
    description: Option<String>,
    /// The tags by which connectors and steps select it.
    #[tf(replace, unread, unsent)]
    selectors: Set<String>,
    /// The delegate token that it registers with, which must be active and of the same scope. The
    /// default is the scope's first.
    #[tf(replace, unread, unsent, refers_to = to::DELEGATE_TOKEN)]
    token_name: Option<String>,
    /// On Kubernetes, how many replicas it has and what they ask for. The default is `LAPTOP`.
    #[tf(replace, unread, unsent)]
    size: Option<Size>,
    /// On Kubernetes, what it may do in the cluster. The default is `CLUSTER_ADMIN`.
    #[tf(replace, unread, unsent)]
    permissions: Option<Permissions>,
    /// The namespace that it runs in and manages, for `NAMESPACE_ADMIN`.
    #[tf(replace, unread, unsent)]
    namespace: Option<String>,
    /// The manifest, which holds the value of the delegate token.
    #[tf(computed, kept)]
    yaml: Secret,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "snake_case")]
enum Runtime {
    Kubernetes,
    Docker,
}

#[derive(Choice)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Size {
    Laptop,
    Small,
    Medium,
    Large,
}

#[derive(Choice, PartialEq)]
#[tf(rename_all = "SCREAMING_SNAKE_CASE")]
enum Permissions {
    ClusterAdmin,
    ClusterViewer,
    NamespaceAdmin,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Setup<'a> {
    name: &'a str,
    description: Option<&'a str>,
    tags: &'a [String],
    token_name: Option<&'a str>,
    size: Option<String>,
    cluster_permission_type: Option<String>,
    custom_cluster_namespace: Option<&'a str>,
}

impl Manifest {
    /// Harness would ignore what does not apply.
    fn check(&self) -> Result<()> {
        if self.runtime == Runtime::Docker && (self.size.is_some() || self.permissions.is_some()) {
            let message = "`size` and `permissions` apply only to `kubernetes`.";
            return Err(Error::new(message).at("runtime"));
        }
        if self.namespace.is_some() != (self.permissions == Some(Permissions::NamespaceAdmin)) {
            let message = "`namespace` and `permissions = \"NAMESPACE_ADMIN\"` go together.";
            return Err(Error::new(message).at("namespace"));
        }
        Ok(())
    }

    async fn download(&self, api: &Client) -> Result<Document> {
        let mut body = to_document(&Setup {
            name: &self.name,
            description: self.description.as_deref(),
            tags: &self.selectors,
            token_name: self.token_name.as_deref(),
            size: self.size.as_ref().map(Size::to_string),
            cluster_permission_type: self.permissions.as_ref().map(Permissions::to_string),
            custom_cluster_namespace: self.namespace.as_deref(),
        })?;
        omit(&mut body, Json::is_null);

        let reply = match self.runtime {
            Runtime::Kubernetes => api.download_kubernetes_manifest().body(&body).await,
            Runtime::Docker => api.download_docker_manifest().body(&body).await,
        };
        let yaml = match reply {
            Err(error)
                if error.kind == ErrorKind::Refused
                    && error.to_string().contains("same name exists") =>
            {
                return Err(Error::from(error).at("name").with_hint(
                    "Harness gives a manifest only until its delegate has registered. The resource \
                     `harness_delegate_manifest` keeps one that was made before then.",
                ));
            }
            reply => String::from_utf8(reply?)?,
        };
        // A proxy's sign-in page, say, must not be kept as the manifest.
        if !yaml.contains(&self.name) {
            return Err(Error::new(
                "Harness's reply is no manifest of this delegate.",
            ));
        }
        Ok(wrapped("yaml", yaml))
    }
}

impl Rest for KeptManifest {
    const OPERATIONS: Operations = Operations::NONE;
    const IMPORT: &[&str] = &[];
    const ID: &str = "{name}";
    const CREATION: Creation = Creation::Idempotent;

    fn address(&self) -> Address {
        self.manifest.place.address()
    }

    /// Harness stores nothing, so the state is all that there is.
    async fn find(&self, _: &Api) -> Result<Option<Document>> {
        Ok(Some(Document::new()))
    }

    async fn create(&self, api: &Api, _: Document) -> Result<Document> {
        self.manifest.download(api).await
    }

    async fn update(&self, _: &Api, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, _: &Api) -> Result<()> {
        Ok(())
    }
}

impl Query for FreshManifest {
    type Api = Platform;
    const ID: &str = "{name}";

    async fn read(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.manifest.place.scope());
        self.manifest.download(&api).await.map(Some)
    }
}
