//! Waiting for the end of a run.

use harness_first_gen_api::{ExecutionStatus, FirstGen};
use provider_core::{Error, Result, report, scrub, wait_until};

/// Fails unless the run succeeds. A failure gives `url`, and one of the wait itself `advice` too.
pub async fn await_success(api: &FirstGen, id: &str, url: &str, advice: &str) -> Result<()> {
    let what = format!("the run {id} to end");
    let ended = wait_until(&what, || async {
        let run = api.execution(id).await?;
        let Some((status, cause)) = run.and_then(|run| Some((run.status?, run.failure_details)))
        else {
            return Ok(None);
        };
        report(spelled(status));
        Ok(status.has_ended().then_some((status, cause)))
    });
    let (status, cause) = ended
        .await
        .map_err(|error| error.with_hint(format!("The run goes on in Harness: {url}\n{advice}")))?;
    if status == ExecutionStatus::Success {
        return Ok(());
    }
    let cause = cause.map_or("no cause is given".to_owned(), |cause| scrub(&cause));
    let error = Error::new(format!("The run ended as {}: {cause}", spelled(status)));
    Err(error.with_hint(format!("Its page is {url}")))
}

fn spelled(status: ExecutionStatus) -> String {
    format!("{status:?}").to_uppercase()
}
