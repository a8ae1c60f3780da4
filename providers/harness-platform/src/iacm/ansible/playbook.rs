use super::*;

/// An Ansible playbook in Git, with the variables for its runs.
#[derive(Resource)]
#[tf(name = "harness_iacm_ansible_playbook", data_source, rename_all = "snake_case", check = Self::check)]
pub struct Playbook {
    #[tf(flatten)]
    tagged: Tagged,
    /// Harness has no place for it, so only the state holds it.
    #[tf(no_effect, read_at = "description")]
    #[tf(warning = "Harness keeps no description of a playbook.")]
    description: Option<String>,
    #[tf(flatten)]
    repository: Repository,
    /// The path of the playbook in the repository, such as `ansible/site.yml`.
    repository_path: String,
    /// Installs roles and collections from Ansible Galaxy before a run.
    ansible_galaxy: Option<bool>,
    /// The path of the file that lists them.
    ansible_galaxy_requirements_file: Option<String>,
    /// A variable of the playbook.
    #[tf(with = BY_KEY)]
    vars: Set<Variable>,
    /// A variable of Ansible's environment.
    #[tf(with = BY_KEY)]
    env_vars: Set<Variable>,
}

impl Playbook {
    fn check(&self) -> Result<()> {
        check_keys("vars", &self.vars)?;
        check_keys("env_vars", &self.env_vars)
    }
}

impl Lifecycle for Playbook {
    type Api = Platform;
    const IMPORT: &[&str] = InProject::IMPORT;
    const CREATE_RETURNS_OBJECT: bool = true;
    const LIST: Option<Listing> = BY_SCOPE;

    async fn find(&self, api: &Platform) -> Result<Option<Document>> {
        let api = api.at(&self.tagged.scope());
        Ok(api
            .get_playbook()
            .identifier(self.tagged.identifier())
            .await
            .found()?)
    }

    async fn list(&self, api: &Platform, page: Option<usize>) -> Result<Vec<Document>> {
        let scope = self.tagged.scope();
        Ok(placed(
            &scope,
            api.at(&scope).only(page).list_playbooks().await?,
        ))
    }

    async fn create(&self, api: &Platform, body: Document) -> Result<Document> {
        Ok(api
            .at(&self.tagged.scope())
            .create_playbook()
            .body(&unscoped(body))
            .await?)
    }

    async fn update(&self, api: &Platform, body: Document, _: &Self) -> Result<Option<Document>> {
        let api = api.at(&self.tagged.scope());
        api.update_playbook()
            .identifier(self.tagged.identifier())
            .body(&as_update(body))
            .await?;
        Ok(None)
    }

    async fn delete(&self, api: &Platform) -> Result<()> {
        let api = api.at(&self.tagged.scope());
        Ok(api
            .delete_playbook()
            .identifier(self.tagged.identifier())
            .await?)
    }
}
