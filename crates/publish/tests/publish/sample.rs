//! A small provider, in a checkout of its own.

use std::error::Error;
use std::fs;
use std::sync::Arc;

use harness_publish::{Product, Project};
use provider_core::engine::ResourceType;
use provider_core::{
    Advice, Block, CancellationToken, Choice, Document, Lifecycle, Provider, Resource, Result,
    Secret, Sources, Types,
};
use tempfile::TempDir;

pub struct Checkout {
    pub project: Project,
    _folder: TempDir,
}

impl Checkout {
    pub fn new() -> anyhow::Result<Self> {
        let folder = TempDir::new()?;
        let checkout = Self {
            project: Project {
                root: folder.path().to_owned(),
                target: folder.path().join("target"),
                version: "0.46.0".parse()?,
                products: vec![Product::of::<Sample>("Sample", "harness_queue")],
            },
            _folder: folder,
        };
        checkout.write("LICENSE", "The license.\n")?;
        for (file, text) in EXAMPLES {
            checkout.write(&format!("examples/harness/{file}"), text)?;
        }
        Ok(checkout)
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
        let path = self.project.root.join(path);
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(fs::write(path, content)?)
    }

    pub fn read(&self, path: &str) -> anyhow::Result<String> {
        Ok(fs::read_to_string(self.project.root.join(path))?)
    }

    pub fn has(&self, path: &str) -> bool {
        self.project.root.join(path).exists()
    }
}

/// The sample's one resource, which can be changed once it has a single name.
pub fn queue(project: &mut Project) -> Option<&mut ResourceType> {
    let resources = &mut project.products.first_mut()?.catalog.resources;
    resources.remove("harness_old_queue");
    Arc::get_mut(resources.get_mut("harness_queue")?)
}

/// The whole message of a failure, or nothing.
pub fn refusal(result: anyhow::Result<()>) -> String {
    result.err().map(|e| format!("{e:#}")).unwrap_or_default()
}

const EXAMPLES: [(&str, &str); 5] = [
    (
        "resources/harness_queue/resource.tf",
        "## A queue for mail\n\nresource \"harness_queue\" \"example\" {\n  identifier = \"mail\"\n}\n",
    ),
    (
        "resources/harness_queue/full.tf",
        "resource \"harness_queue\" \"example\" {\n  order = \"Newest\"\n}\n",
    ),
    (
        "resources/harness_queue/shown/private.tf",
        "## With a token\n\nresource \"harness_queue\" \"example\" {\n  token = file(\"${path.module}/token.txt\")\n}\n",
    ),
    ("resources/harness_queue/token.txt", "a ``` fence\n"),
    (
        "data-sources/harness_queue/data-source.tf",
        "## Look up by identifier\n\ndata \"harness_queue\" \"example\" {\n  identifier = \"mail\"\n}\n",
    ),
];

struct Sample;

impl Provider for Sample {
    type Settings = Settings;
    type Api = ();

    const SOURCE: &'static str = "harness/harness";
    const VERSION: &'static str = "0.46.0";

    fn types(types: &mut Types<()>) {
        types.family("Queues: basic").resource::<Queue>();
    }

    fn alias(type_name: &str) -> Option<String> {
        Some(type_name.replace("harness_", "harness_old_"))
    }

    fn connect(_: Sources<Settings>, _: CancellationToken) -> Result<()> {
        Ok(())
    }

    fn advise(_: &(dyn Error + 'static)) -> Option<Advice> {
        None
    }
}

/// Manages queues.
#[derive(Block)]
struct Settings {
    /// The server.
    #[tf(env = "HARNESS_ENDPOINT")]
    endpoint: Option<String>,
}

/// A queue holds "messages".
#[derive(Resource)]
#[tf(name = "harness_queue", data_source, at_most_one_of(token, retry))]
struct Queue {
    /// Its id.
    #[tf(key)]
    identifier: String,
    /// Its organization.
    #[tf(key)]
    org_id: Option<String>,
    /// Which message is next.
    #[tf(default = "Oldest")]
    order: Option<Next>,
    /// Where it is.
    #[tf(server_default)]
    region: Option<String>,
    /// Lets a client in.
    #[tf(unread)]
    token: Option<Secret>,
    /// What follows a failure.
    retry: Option<Retry>,
    /// How many messages it holds.
    #[tf(computed)]
    length: i64,
}

#[derive(Choice)]
enum Next {
    Oldest,
    Newest,
}

#[derive(Block)]
struct Retry {
    /// How often to try.
    #[tf(between = 1..=5)]
    attempts: i64,
}

impl Lifecycle for Queue {
    type Api = ();

    const IMPORT: &[&str] = &["{identifier}", "{org_id}/{identifier}"];

    async fn find(&self, (): &()) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn create(&self, (): &(), body: Document) -> Result<Document> {
        Ok(body)
    }

    async fn update(&self, (): &(), body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(Some(body))
    }

    async fn delete(&self, (): &()) -> Result<()> {
        Ok(())
    }
}
