//! A provider that does nothing. A plan with it takes what the CLI and the protocol need.

use provider_core::*;

fn main() -> std::process::ExitCode {
    serve::<Floor>()
}

struct Floor;

/// Does nothing.
#[derive(Block)]
struct Settings {}

impl Provider for Floor {
    type Settings = Settings;
    type Api = ();

    const SOURCE: &'static str = "harness/floor";
    const VERSION: &'static str = env!("CARGO_PKG_VERSION");

    fn types(types: &mut Types<()>) {
        types.resource::<Nothing>();
    }

    fn connect(_: Sources<Settings>, _: CancellationToken) -> Result<()> {
        Ok(())
    }

    fn advise(_: &(dyn std::error::Error + 'static)) -> Option<Advice> {
        None
    }
}

/// Exists only in the state.
#[derive(Resource)]
#[tf(name = "harness_nothing")]
struct Nothing {
    /// Any text.
    #[tf(key)]
    identifier: String,
}

impl Lifecycle for Nothing {
    type Api = ();
    const IMPORT: &[&str] = &[];
    const ID: &str = "{identifier}";

    async fn find(&self, (): &()) -> Result<Option<Document>> {
        let identifier = ("identifier".to_owned(), self.identifier.as_str().into());
        Ok(Some(Document::from_iter([identifier])))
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
