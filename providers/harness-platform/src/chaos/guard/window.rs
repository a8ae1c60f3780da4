//! When a rule applies, in both APIs.

use provider_core::{Block, Choice, Document, DocumentExt, Duration, Error, Result};

#[derive(Block)]
#[tf(at_least_one_of(duration, end_time))]
#[tf(check(Self::check, needs(start_time)), on_send = Self::send_one_end)]
pub struct Window {
    /// The time zone in which it recurs, such as `Europe/Berlin`.
    time_zone: String,
    /// When it starts, as a Unix time in milliseconds.
    start_time: i64,
    /// How long it lasts, such as `30m` or `8h`. Without it, Harness works it out from `end_time`.
    #[tf(server_default)]
    duration: Option<Duration>,
    /// When it ends, as a Unix time in milliseconds, at most a year after its start. Without it,
    /// Harness works it out from `duration`.
    #[tf(server_default)]
    end_time: Option<i64>,
    /// How it repeats.
    recurrence: Option<Recurrence>,
}

#[derive(Block)]
#[tf(on_send = Self::day_for_months)]
struct Recurrence {
    /// How often.
    r#type: Period,
    /// When it stops repeating, as a Unix time in milliseconds, or `-1` for never.
    #[tf(at = "spec.until")]
    until: i64,
    /// For `Monthly`, the day of the month.
    #[tf(at = "spec.value")]
    value: Option<i64>,
}

#[derive(Choice)]
enum Period {
    None,
    Daily,
    Weekly,
    Monthly,
    Yearly,
}

impl Window {
    /// The milliseconds between the ends that `duration` and `end_time` give, if both are set.
    fn disagreement(&self) -> Option<u128> {
        let length = i128::try_from(self.duration.as_ref()?.length()?.as_millis()).ok()?;
        Some((i128::from(self.end_time?) - i128::from(self.start_time)).abs_diff(length))
    }

    /// A duration that Harness has worked out may be rounded.
    fn check(&self) -> Result<()> {
        match self.disagreement() {
            Some(60_000..) => Err(Error::new("`duration` and `end_time` give different ends.")
                .with_hint("Set just one of them.")),
            _ => Ok(()),
        }
    }

    /// An update knows both, and Harness takes one. A `duration` that it worked out may be rounded.
    fn send_one_end(&self, body: &mut Document) -> Result<()> {
        match self.disagreement() {
            Some(0) => body.remove("endTime"),
            Some(_) => body.remove("duration"),
            None => None,
        };
        Ok(())
    }
}

impl Recurrence {
    /// `Monthly` always has a `value`, and to the others a zero means none.
    fn day_for_months(&self, body: &mut Document) -> Result<()> {
        match (&self.r#type, self.value.unwrap_or_default()) {
            (Period::Monthly, day) => body.put("spec.value", day),
            (_, 0) => drop(body.take("spec.value")),
            _ => {}
        }
        Ok(())
    }
}
