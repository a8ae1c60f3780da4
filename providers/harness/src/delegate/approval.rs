use harness_first_gen_api::{DelegateApproval, DelegateStatus, FirstGen};
use provider_core::{
    Creation, Document, DocumentExt, Error, Lifecycle, Resource, Result, wait_until,
};

/// Approves or rejects a delegate, once it has registered. It waits for that until the `create`
/// timeout. A delegate that already has the wanted status is left as it is.
///
/// Harness cannot undo either decision, so destroying this changes nothing there.
#[derive(Resource)]
#[tf(name = "harness_delegate_approval", on_read = Self::read_decision)]
pub struct Approval {
    /// The delegate to decide on.
    #[tf(key, unread)]
    delegate_id: String,
    /// `true` lets it run tasks. `false` rejects it, which shuts it down.
    #[tf(replace)]
    approve: bool,
    /// `ENABLED` once it is approved, and `DELETED` once it is rejected.
    #[tf(computed)]
    status: String,
}

impl Lifecycle for Approval {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{delegate_id}"];
    const ID: &str = "{delegate_id}";
    const CREATION: Creation = Creation::Idempotent;

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        Ok(match api.delegate(&self.delegate_id).await? {
            Some(delegate) if status(&delegate)? == DelegateStatus::WaitingForApproval => None,
            // Harness forgets a rejected delegate in time, and the rejection stands.
            None if self.status == "DELETED" => {
                Some(Document::from_iter([("status".into(), "DELETED".into())]))
            }
            found => found,
        })
    }

    async fn create(&self, api: &FirstGen, _: Document) -> Result<Document> {
        let id = &self.delegate_id;
        let what = format!("the delegate {id:?} to register");
        let delegate = wait_until(&what, || async { Ok(api.delegate(id).await?) }).await?;
        let decision = match (status(&delegate)?, self.approve) {
            (DelegateStatus::WaitingForApproval, true) => DelegateApproval::Activate,
            (DelegateStatus::WaitingForApproval, false) => DelegateApproval::Reject,
            (DelegateStatus::Enabled, true) | (DelegateStatus::Deleted, false) => {
                return Ok(delegate);
            }
            (DelegateStatus::Enabled, false) => return Err(decided("approved")),
            (DelegateStatus::Deleted, true) => return Err(decided("rejected")),
        };
        Ok(api.decide_on_delegate(id, decision).await?)
    }

    async fn update(&self, _: &FirstGen, _: Document, _: &Self) -> Result<Option<Document>> {
        Ok(None)
    }

    async fn delete(&self, _: &FirstGen) -> Result<()> {
        Ok(())
    }
}

impl Approval {
    fn read_decision(delegate: &mut Document) -> Result<()> {
        delegate.put("approve", status(delegate)? == DelegateStatus::Enabled);
        Ok(())
    }
}

fn status(delegate: &Document) -> Result<DelegateStatus> {
    let status = delegate.at("status").cloned().unwrap_or_default();
    serde_json::from_value(status).map_err(|_| Error::new("The delegate has no known status."))
}

fn decided(outcome: &str) -> Error {
    Error::new(format!(
        "It is already {outcome}, and Harness cannot undo that."
    ))
    .at("approve")
}
