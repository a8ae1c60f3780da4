use provider_core::Block;

/// How long Harness pauses before it repeats a call that AWS has throttled.
#[derive(Block)]
#[tf(at_most_one_of(
    equal_jitter_backoff_strategy,
    full_jitter_backoff_strategy,
    fixed_delay_backoff_strategy
))]
pub struct Backoff {
    /// Retries calls to AWS after growing pauses, of which half is random.
    #[tf(at = "spec", when = "type = EqualJitterBackoffStrategy")]
    equal_jitter_backoff_strategy: Option<Jitter>,
    /// Retries calls to AWS after growing pauses that are wholly random.
    #[tf(at = "spec", when = "type = FullJitterBackoffStrategy")]
    full_jitter_backoff_strategy: Option<Jitter>,
    /// Retries calls to AWS after pauses of one length.
    #[tf(at = "spec", when = "type = FixedDelayBackoffStrategy")]
    fixed_delay_backoff_strategy: Option<Fixed>,
}

#[derive(Block)]
struct Jitter {
    /// The first pause, in milliseconds.
    base_delay: Option<i64>,
    /// The longest pause, in milliseconds.
    max_backoff_time: Option<i64>,
    /// How often a call is repeated.
    retry_count: Option<i64>,
}

#[derive(Block)]
struct Fixed {
    /// The pause, in milliseconds.
    fixed_backoff: Option<i64>,
    /// How often a call is repeated.
    retry_count: Option<i64>,
}
