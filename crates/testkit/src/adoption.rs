//! Adopting what is on the server with `terraform query`, as the guides tell users to.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::{Provider, State, Workspace, paths};

impl Workspace {
    /// Forgets the configuration and the state, and runs the commands of the provider's guide with
    /// `query`, which must hold all of the guide's own. Gives the new state.
    pub fn adopt(&mut self, provider: Provider, query: Option<&str>) -> Result<State> {
        let guide = format!("docs/guides/{}/adopting-an-account.md", provider.name());
        let guide = fs::read_to_string(paths::root().join(guide))?;
        let sample = |language: &str| {
            let rest = guide.split_once(&format!("```{language}\n"));
            let sample = rest.and_then(|(_, rest)| rest.split("```").next());
            sample.with_context(|| format!("the guide has no {language}"))
        };
        let query = query.map_or_else(|| sample("hcl"), Ok)?;
        ensure!(
            query.contains(sample("hcl")?),
            "the guide has another query"
        );

        for entry in fs::read_dir(self.path())? {
            let path = entry?.path();
            if path
                .extension()
                .is_some_and(|end| end == "tf" || end == "tfstate" || end == "tfvars")
            {
                fs::remove_file(path)?;
            }
        }
        self.set_plugins([(provider.name(), provider.plugin()?)])?;
        self.on_newest_terraform()?.config("")?;
        self.write("account.tfquery.hcl", query)?;
        self.emulator().take_exchanges();
        for command in sample("shell")?.lines() {
            let mut words: Vec<_> = command.split(' ').skip(1).collect();
            words.extend((words == ["apply"]).then_some("-auto-approve"));
            self.run(&words)?;
        }
        ensure!(self.writes().is_empty(), "it wrote {:#?}", self.writes());
        self.assert_settles()?;
        self.state()
    }
}

impl State {
    /// The type and the `id` of each managed object, sorted.
    pub fn objects(&self) -> Vec<(&str, &str)> {
        let managed =
            (self.resources.iter()).filter(|resource| resource.mode == crate::Mode::Managed);
        let mut objects = Vec::new();
        for resource in managed {
            let ids = resource
                .instances
                .iter()
                .filter_map(|i| i.get("id").as_str());
            objects.extend(ids.map(|id| (resource.type_name.as_str(), id)));
        }
        objects.sort_unstable();
        objects
    }
}
