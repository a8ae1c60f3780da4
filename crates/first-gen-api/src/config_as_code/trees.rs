//! Each tree is fetched once between writes, and again only for something that it lacks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use harness_transport::Error;
use tokio::sync::OnceCell;

use super::Tree;
use crate::FirstGen;
use crate::client::locked;

/// By the id of the application.
#[derive(Default)]
pub(crate) struct Trees(Mutex<HashMap<Option<String>, Arc<OnceCell<Tree>>>>);

impl Trees {
    pub(crate) fn clear(&self) {
        locked(&self.0).clear();
    }
}

impl FirstGen {
    /// The tree. Only the application `app_id` has its files in it.
    pub async fn tree(&self, app_id: Option<&str>) -> Result<Tree, Error> {
        Ok(self.kept_tree(app_id).await?.0)
    }

    /// What `find` makes of the tree. Only a new tree can say that something is missing, since it
    /// may have been made, or have become visible, a moment ago.
    pub async fn find_in_tree<T, E: From<Error>>(
        &self,
        app_id: Option<&str>,
        find: impl Fn(&Tree) -> Result<Option<T>, E>,
    ) -> Result<Option<T>, E> {
        let (tree, is_new) = self.kept_tree(app_id).await?;
        match (find(&tree), self.trees()) {
            (Ok(None) | Err(_), Some(trees)) if !is_new => {
                locked(&trees.0).remove(&app_id.map(str::to_owned));
            }
            (outcome, _) => return outcome,
        }
        find(&self.tree(app_id).await?)
    }

    /// The tree, and whether this call has fetched it.
    async fn kept_tree(&self, app_id: Option<&str>) -> Result<(Tree, bool), Error> {
        let cell = self.trees().map_or_else(Arc::default, |trees| {
            Arc::clone(
                locked(&trees.0)
                    .entry(app_id.map(str::to_owned))
                    .or_default(),
            )
        });
        let mut is_new = false;
        let fetch = || {
            is_new = true;
            self.fetch_tree(app_id)
        };
        let tree = cell.get_or_try_init(fetch).await?.clone();
        Ok((tree, is_new))
    }
}
